title: Give child processes a short list of variables
for: [C1, C1.C, C1.D, C8.C, inherited-environment, extension-gets-environment, least-privilege, key-in-shell]
examples:
  python: |
    @@
     def run_tests(target: str) -> str:
    -    done = subprocess.run(["pytest", target], capture_output=True, text=True)
    +    env = {name: os.environ[name] for name in ("PATH", "LANG")}
    +    done = subprocess.run(["pytest", target], capture_output=True, text=True, env=env)
         return done.stdout
  typescript: |
    @@
     function runTests(target: string) {
    -  return execFileSync('npx', ['vitest', 'run', target], { encoding: 'utf8' })
    +  const env = { PATH: process.env.PATH, LANG: process.env.LANG }
    +  return execFileSync('npx', ['vitest', 'run', target], { encoding: 'utf8', env })
     }
  go: |
    @@
     func runTests(target string) ([]byte, error) {
     	cmd := exec.Command("go", "test", target)
    +	cmd.Env = []string{"PATH=" + os.Getenv("PATH"), "HOME=" + os.Getenv("HOME")}
     	return cmd.Output()
     }
  rust: |
    @@
     fn run_tests(target: &str) -> Result<Vec<u8>> {
         let output = Command::new("cargo")
             .args(["test", target])
    +        .env_clear()
    +        .env("PATH", env::var("PATH")?)
             .output()?;
         Ok(output.stdout)
     }
