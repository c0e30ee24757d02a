title: Show a person the exact call, and wait for a yes
for:
  [
    C2,
    C2.S,
    C2.C,
    C2-POWERBYPASS,
    C2-SELFAPPROVE,
    C5.B,
    action-not-flagged,
    no-approval,
    powerful-action-ungated,
    self-approval,
    ungated-memory-write,
    human-approval,
    approval-hides-call,
    approval-loophole,
  ]
examples:
  python: |
    @@
     def run_command(command: str) -> str:
    +    if input(f"Run {command!r}? [y/N] ") != "y":
    +        return "The user declined."
         return subprocess.run(command, shell=True, capture_output=True, text=True).stdout
  typescript: |
    @@
    +import { confirm } from '@inquirer/prompts'
    +
     async function runCommand(command: string) {
    +  const message = `Run ${JSON.stringify(command)}?`
    +  if (!(await confirm({ message, default: false }))) return 'The user declined.'
       return execSync(command, { encoding: 'utf8' })
     }
  go: |
    @@
     func runCommand(command string) ([]byte, error) {
    +	fmt.Printf("Run %q? [y/N] ", command)
    +	var answer string
    +	fmt.Scanln(&answer)
    +	if answer != "y" {
    +		return nil, errors.New("the user declined")
    +	}
     	return exec.Command("sh", "-c", command).Output()
     }
  rust: |
    @@
     fn run_command(command: &str) -> Result<Vec<u8>> {
    +    if !dialoguer::Confirm::new().with_prompt(format!("Run {command:?}?")).interact()? {
    +        bail!("the user declined");
    +    }
         Ok(Command::new("sh").args(["-c", command]).output()?.stdout)
     }
