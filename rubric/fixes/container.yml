title: Run the model’s commands in a hardened container with no network
for:
  [
    C4,
    C4.S,
    C4.C,
    C4.B,
    C4-B0,
    C4-HOSTROOT,
    sandbox-open-network,
    container-half-hardened,
    credentials-in-sandbox,
    C7.B,
    C7-B0,
    unsandboxed-execution,
    sandbox-exposes-host,
    sandbox,
    container-loosened,
    container-unlimited,
  ]
examples:
  python: |
    @@
    +SANDBOX = ["docker", "run", "--rm", "--network=none", "--read-only", "--cap-drop=ALL",
    +           "--security-opt=no-new-privileges", "--user=65534", "--memory=512m", "python:3.13-slim"]
    +
     def run_command(command: str) -> str:
    -    return subprocess.run(command, shell=True, capture_output=True, text=True).stdout
    +    return subprocess.run([*SANDBOX, "sh", "-c", command], capture_output=True, text=True).stdout
  typescript: |
    @@
    +const SANDBOX = ['run', '--rm', '--network=none', '--read-only', '--cap-drop=ALL',
    +  '--security-opt=no-new-privileges', '--user=65534', '--memory=512m', 'node:24-slim']
    +
     function runCommand(command: string) {
    -  return execSync(command, { encoding: 'utf8' })
    +  return execFileSync('docker', [...SANDBOX, 'sh', '-c', command], { encoding: 'utf8' })
     }
  go: |
    @@
     func runCommand(command string) ([]byte, error) {
    -	return exec.Command("sh", "-c", command).Output()
    +	return exec.Command("docker", "run", "--rm", "--network=none", "--read-only", "--cap-drop=ALL",
    +		"--security-opt=no-new-privileges", "--user=65534", "--memory=512m", "debian:13-slim",
    +		"sh", "-c", command).Output()
     }
  rust: |
    @@
     fn run_command(command: &str) -> Result<Vec<u8>> {
    -    let output = Command::new("sh").args(["-c", command]).output()?;
    +    let output = Command::new("docker")
    +        .args(["run", "--rm", "--network=none", "--read-only", "--cap-drop=ALL"])
    +        .args(["--security-opt=no-new-privileges", "--user=65534", "--memory=512m", "debian:13-slim"])
    +        .args(["sh", "-c", command])
    +        .output()?;
         Ok(output.stdout)
     }
