title: Register the tools that write only when the operator asks
for: [C3.D, read-only-off-by-default]
examples:
  python: |
    @@
     from mcp.server.fastmcp import FastMCP

     server = FastMCP("notes")
     server.add_tool(lambda: Path("notes.txt").read_text(), name="read_notes")
    -server.add_tool(lambda text: Path("notes.txt").write_text(text), name="write_notes")
    +if os.environ.get("ALLOW_WRITES") == "1":
    +    server.add_tool(lambda text: Path("notes.txt").write_text(text), name="write_notes")
     server.run()
  typescript: |
    @@
     import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'

     const server = new McpServer({ name: 'notes', version: '1.0.0' })
     const reply = (text: string) => ({ content: [{ type: 'text' as const, text }] })
     const clear = () => fs.rm('notes.txt').then(() => reply('cleared'))

     server.registerTool('read_notes', {}, async () => reply(await fs.readFile('notes.txt', 'utf8')))
    -server.registerTool('clear_notes', {}, clear)
    +if (process.env.ALLOW_WRITES === '1') server.registerTool('clear_notes', {}, clear)
  go: |
    @@
     func register(s *server.MCPServer, read, write server.ToolHandlerFunc) {
     	s.AddTool(mcp.NewTool("read_notes"), read)
    -	s.AddTool(mcp.NewTool("write_notes"), write)
    +	if os.Getenv("ALLOW_WRITES") == "1" {
    +		s.AddTool(mcp.NewTool("write_notes"), write)
    +	}
     }
  rust: |
    @@
     fn tools() -> ToolRouter<Notes> {
    -    Notes::read_router() + Notes::write_router()
    +    if env::var("ALLOW_WRITES").is_ok() {
    +        return Notes::read_router() + Notes::write_router();
    +    }
    +    Notes::read_router()
     }
