title: Tell the host which tools change things
only: tool-server
for: [C2, C2.S, C2.C, C2.D, missing-tool-hints, wrong-tool-hints]
examples:
  python: |
    @@
     from mcp.server.fastmcp import FastMCP
    +from mcp.types import ToolAnnotations

     server = FastMCP("notes")

    -@server.tool()
    +@server.tool(annotations=ToolAnnotations(readOnlyHint=False, destructiveHint=True))
     def clear_notes() -> None:
         Path("notes.txt").unlink()

     server.run()
  typescript: |
    @@
     import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'

     const server = new McpServer({ name: 'notes', version: '1.0.0' })

    -server.registerTool('clear_notes', {}, async () => {
    +const annotations = { readOnlyHint: false, destructiveHint: true }
    +server.registerTool('clear_notes', { annotations }, async () => {
       await fs.rm('notes.txt')
       return { content: [] }
     })
  go: |
    @@
     func main() {
     	s := server.NewMCPServer("notes", "1.0.0")
    -	tool := mcp.NewTool("clear_notes")
    +	tool := mcp.NewTool("clear_notes",
    +		mcp.WithReadOnlyHintAnnotation(false), mcp.WithDestructiveHintAnnotation(true))
     	s.AddTool(tool, func(context.Context, mcp.CallToolRequest) (*mcp.CallToolResult, error) {
     		return mcp.NewToolResultText("cleared"), os.Remove("notes.txt")
     	})
     	server.ServeStdio(s)
     }
  rust: |
    @@
     #[tool_router(server_handler)]
     impl Notes {
    -    #[tool(description = "Delete the notes")]
    +    #[tool(description = "Delete the notes", annotations(read_only_hint = false, destructive_hint = true))]
         fn clear_notes(&self) -> Result<(), String> {
             fs::remove_file("notes.txt").map_err(|error| error.to_string())
         }
     }
