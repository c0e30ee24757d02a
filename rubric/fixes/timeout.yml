title: Give each command a deadline
for: [C10.C, C10.B, no-command-timeout, no-request-timeout, no-server-caps]
examples:
  python: |
    @@
     def run_command(command: str) -> str:
    -    return subprocess.run(command, shell=True, capture_output=True, text=True).stdout
    +    return subprocess.run(command, shell=True, capture_output=True, text=True, timeout=120).stdout
  typescript: |
    @@
     function runCommand(command: string) {
    -  return execSync(command, { encoding: 'utf8' })
    +  return execSync(command, { encoding: 'utf8', timeout: 120_000 })
     }
  go: |
    @@
     func runCommand(command string) ([]byte, error) {
    -	return exec.Command("sh", "-c", command).Output()
    +	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
    +	defer cancel()
    +	return exec.CommandContext(ctx, "sh", "-c", command).Output()
     }
  rust: |
    @@
     async fn run_command(command: &str) -> Result<Vec<u8>> {
         let mut shell = tokio::process::Command::new("sh");
    -    let output = shell.args(["-c", command]).output().await?;
    +    let running = shell.args(["-c", command]).kill_on_drop(true).output();
    +    let output = tokio::time::timeout(Duration::from_secs(120), running).await??;
         Ok(output.stdout)
     }
