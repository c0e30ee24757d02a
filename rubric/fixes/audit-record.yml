title: Record each call, with its arguments, before it runs
for: [C9, C9.S, C9.C, C9.D, C9.B, no-audit-record, audit-log, record-in-workspace]
examples:
  python: |
    @@
    +def record(tool: str, arguments: dict) -> None:
    +    with open(Path.home() / ".my-agent-audit.jsonl", "a") as log:
    +        log.write(json.dumps({"time": time.time(), "tool": tool, "arguments": arguments}) + "\n")
    +
     def save_note(text: str) -> None:
    +    record("save_note", {"text": text})
         Path("notes.txt").write_text(text)
  typescript: |
    @@
    +async function record(tool: string, input: object) {
    +  const entry = JSON.stringify({ time: new Date().toISOString(), tool, input })
    +  await fs.appendFile(path.join(os.homedir(), '.my-agent-audit.jsonl'), `${entry}\n`)
    +}
    +
     async function saveNote(text: string) {
    +  await record('save_note', { text })
       await fs.writeFile('notes.txt', text)
     }
  go: |
    @@
    +var audit = slog.New(slog.NewJSONHandler(os.Stderr, nil))
    +
     func saveNote(text string) (string, error) {
    +	audit.Info("tool call", "tool", "save_note", "arguments", text)
     	return "saved", os.WriteFile("notes.txt", []byte(text), 0o600)
     }
  rust: |
    @@
     fn save_note(text: &str) -> Result<()> {
    +    tracing::info!(tool = "save_note", arguments = text, "tool call");
         Ok(fs::write("notes.txt", text)?)
     }
