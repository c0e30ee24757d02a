title: Take secrets out of what is logged, sent or shown to the model
for:
  [
    C8,
    C8.S,
    C8.D,
    logged-secret,
    unredacted-tool-result,
    content-telemetry,
    redaction,
    no-log-filter,
    no-result-filter,
  ]
examples:
  python: |
    @@
    +def redact(text: str) -> str:
    +    return re.sub(r"(?i)(token|password|api[_-]?key)\s*[:=]\s*\S+", r"\1=[REDACTED]", text)
    +
     def read_logs(service: str) -> str:
         text = subprocess.run(["journalctl", "--unit", service], capture_output=True, text=True).stdout
    -    return text
    +    return redact(text)
  typescript: |
    @@
    +const redact = (text: string) => text.replace(/(token|password|api[_-]?key)\s*[:=]\s*\S+/gi, '$1=[REDACTED]')
    +
     function readLogs(service: string) {
       const text = execFileSync('journalctl', ['--unit', service], { encoding: 'utf8' })
    -  return text
    +  return redact(text)
     }
  go: |
    @@
    +var secret = regexp.MustCompile(`(?i)(token|password|api[_-]?key)\s*[:=]\s*\S+`)
    +
    +func redact(text string) string { return secret.ReplaceAllString(text, "${1}=[REDACTED]") }
    +
     func readLogs(service string) (string, error) {
     	text, err := exec.Command("journalctl", "--unit", service).Output()
    -	return string(text), err
    +	return redact(string(text)), err
     }
  rust: |
    @@
    +fn redact(text: &str) -> Result<String> {
    +    let secret = regex::Regex::new(r"(?i)(token|password|api[_-]?key)\s*[:=]\s*\S+")?;
    +    Ok(secret.replace_all(text, "${1}=[REDACTED]").into_owned())
    +}
    +
     fn read_logs(service: &str) -> Result<String> {
         let text = String::from_utf8(Command::new("journalctl").args(["--unit", service]).output()?.stdout)?;
    -    Ok(text)
    +    redact(&text)
     }
