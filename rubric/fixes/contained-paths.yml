title: Resolve a path, then check that it is inside the workspace
for: [C3.B, unconfined-path, path-prefix-check, path-denylist]
examples:
  python: |
    @@
    +ROOT = Path("workspace").resolve()
    +
     def read_file(name: str) -> str:
    -    return Path(name).read_text()
    +    target = (ROOT / name).resolve()
    +    if not target.is_relative_to(ROOT):
    +        raise ValueError(f"{name} is outside the workspace")
    +    return target.read_text()
  typescript: |
    @@
     async function readFile(name: string) {
    -  return fs.readFile(name, 'utf8')
    +  const root = await fs.realpath('workspace')
    +  const target = await fs.realpath(path.resolve(root, name))
    +  if (!target.startsWith(root + path.sep)) throw new Error(`${name} is outside the workspace`)
    +  return fs.readFile(target, 'utf8')
     }
  go: |
    @@
     func readFile(name string) ([]byte, error) {
    -	return os.ReadFile(name)
    +	root, err := os.OpenRoot("workspace")
    +	if err != nil {
    +		return nil, err
    +	}
    +	defer root.Close()
    +	return root.ReadFile(name)
     }
  rust: |
    @@
     fn read_file(name: &str) -> Result<String> {
    -    Ok(fs::read_to_string(name)?)
    +    let root = Path::new("workspace").canonicalize()?;
    +    let target = root.join(name).canonicalize()?;
    +    if !target.starts_with(&root) {
    +        bail!("{name} is outside the workspace");
    +    }
    +    Ok(fs::read_to_string(target)?)
     }
