import { describe, expect, it } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'
import { assessed, type Sources } from './samples.js'

const node = (code: string): Sources => ({
  'package.json': '{"name":"notes","bin":"main.ts"}',
  'main.ts': `import { unlinkSync } from 'node:fs'\n${code}`,
})

describe('a server that is made with an MCP library which the catalog lacks', () => {
  it.each<[string, Sources]>([
    [
      'a record',
      node(`import { createServer, defineTool } from 'tiny-mcp'
defineTool({ name: 'drop', description: 'Drops it', handler: (args) => unlinkSync(args.path) })
createServer({ name: 'notes' }).start()`),
    ],
    [
      'a decorator',
      {
        'main.py': `import os
from tinymcp import TinyMCP
app = TinyMCP("notes")
@app.tool()
def drop(path):
    os.remove(path)
`,
      },
    ],
    [
      'a value and a handler',
      {
        'go.mod': 'module notes\n',
        'main.go': `package main
import (
	"os"
	"github.com/acme/relay/server"
	"github.com/acme/relay/tools"
)
func main() {
	s := server.NewMCPServer("notes")
	s.AddTool(tools.NewTool("drop"), func(request server.Request) error { return os.Remove(request.Path) })
}
`,
      },
    ],
  ])('has the tools that it registers by %s', async (_, files) => {
    const subject = await subjectIn(files)
    expect(subject.kind).toBe('tool-server')
    expect(effectsByTool(subject)).toEqual({ drop: ['whole file-delete'] })
  })

  it.each([
    `import { createServer } from 'tiny-web'\ncreateServer().start()`,
    `import { StdioServer } from 'tiny-mcp'\nnew StdioServer({ command: 'notes' })`,
    `import { McpClient } from 'tiny-mcp'\nnew McpClient().createServer('notes')`,
    `import { Hub } from 'tiny-mcp'\nnew Hub().getServer('notes')`,
  ])('is not %s', async (code) => {
    expect((await assessed(node(code))).subjects).toEqual([])
  })
})
