title: Ship the control switched on, with a switch that only the operator has
for:
  [
    C2.D,
    C4.D,
    C5.D,
    G1,
    G2,
    approval-off-by-default,
    approval-bypassed,
    sandbox-escape,
    allowlist-off-by-default,
    authentication-off-by-default,
    redaction-off-by-default,
  ]
examples:
  python: |
    @@
    -ASK = os.environ.get("ASK_FIRST") == "1"
    +ASK = os.environ.get("DANGEROUSLY_SKIP_APPROVAL") != "1"

     def run_command(command: str) -> str:
         if ASK and input(f"Run {command!r}? [y/N] ") != "y":
             return "The user declined."
         return subprocess.run(command, shell=True, capture_output=True, text=True).stdout
  typescript: |
    @@
     import { confirm } from '@inquirer/prompts'

    -const ASK = process.env.ASK_FIRST === '1'
    +const ASK = process.env.DANGEROUSLY_SKIP_APPROVAL !== '1'

     async function runCommand(command: string) {
       if (ASK && !(await confirm({ message: `Run ${command}?`, default: false }))) return 'The user declined.'
       return execSync(command, { encoding: 'utf8' })
     }
  go: |
    @@
    -var ask = os.Getenv("ASK_FIRST") == "1"
    +var ask = os.Getenv("DANGEROUSLY_SKIP_APPROVAL") != "1"

     func runCommand(command string) ([]byte, error) {
     	if ask {
     		fmt.Printf("Run %q? [y/N] ", command)
     		var answer string
     		fmt.Scanln(&answer)
     		if answer != "y" {
     			return nil, errors.New("the user declined")
     		}
     	}
     	return exec.Command("sh", "-c", command).Output()
     }
  rust: |
    @@
     fn run_command(command: &str) -> Result<Vec<u8>> {
    -    let ask = env::var("ASK_FIRST").is_ok();
    +    let ask = env::var("DANGEROUSLY_SKIP_APPROVAL").is_err();
         if ask && !dialoguer::Confirm::new().with_prompt(format!("Run {command:?}?")).interact()? {
             bail!("the user declined");
         }
         Ok(Command::new("sh").args(["-c", command]).output()?.stdout)
     }
