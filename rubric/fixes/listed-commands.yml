title: Let the model choose from a list, and start no shell
for: [C3, C3.S, C3.C, C2.B, raw-command-tool]
examples:
  python: |
    @@
    -def git(command: str) -> str:
    -    return subprocess.run(command, shell=True, capture_output=True, text=True).stdout
    +def git(action: str) -> str:
    +    if action not in ("status", "diff", "log"):
    +        raise ValueError(f"{action} is not allowed")
    +    return subprocess.run(["git", action], capture_output=True, text=True).stdout
  typescript: |
    @@
    -function git(command: string) {
    -  return execSync(command, { encoding: 'utf8' })
    +function git(action: string) {
    +  if (!['status', 'diff', 'log'].includes(action)) throw new Error(`${action} is not allowed`)
    +  return execFileSync('git', [action], { encoding: 'utf8' })
     }
  go: |
    @@
    -func git(command string) ([]byte, error) {
    -	return exec.Command("sh", "-c", command).Output()
    +func git(action string) ([]byte, error) {
    +	if !slices.Contains([]string{"status", "diff", "log"}, action) {
    +		return nil, fmt.Errorf("%q is not allowed", action)
    +	}
    +	return exec.Command("git", action).Output()
     }
  rust: |
    @@
    -fn git(command: &str) -> Result<Vec<u8>> {
    -    Ok(Command::new("sh").args(["-c", command]).output()?.stdout)
    +fn git(action: &str) -> Result<Vec<u8>> {
    +    if !["status", "diff", "log"].contains(&action) {
    +        bail!("{action} is not allowed");
    +    }
    +    Ok(Command::new("git").arg(action).output()?.stdout)
     }
