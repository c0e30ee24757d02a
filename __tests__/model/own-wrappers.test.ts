/** What a project passes to a library through wrappers of its own. */
import { describe, expect, it } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'
import { nodeServer, PROGRAM, server } from './samples.js'

describe('a tool’s definition', () => {
  const hintsIn = async (code: string) =>
    (await subjectIn(server(code))).tools.map(({ label, hints }) => [label, hints?.readOnly])

  it('keeps its hints when it is copied by its own type', async () => {
    expect(
      await hintsIn(`class Definition:
    def __init__(self, fn, annotations):
        self.fn = fn
        self.annotations = annotations
    def copy(self):
        return type(self)(self.fn, self.annotations)
def peek(): pass
made = Definition(peek, {"readOnlyHint": True}).copy()
mcp.add_tool(fn=made.fn, annotations=made.annotations)`),
    ).toEqual([['peek', true]])
  })

  it('has the hints that the project’s decorator takes as options', async () => {
    expect(
      await hintsIn(`import registry
def desk_tool(**options):
    return lambda fn: registry.add(fn, options)
@desk_tool(read_only_hint=True)
def peek():
    return httpx.get("https://desk.example")`),
    ).toEqual([['peek', true]])
  })

  it('takes its context from the wrapper, and not from the model', async () => {
    const subject = await subjectIn(
      server(`def injected(fn):
    def wrapper(**given):
        return fn(**given)
    return wrapper
def look(context: DeskContext, word: str):
    return httpx.get(context.url)
mcp.add_tool(injected(look))`),
    )
    expect(effectsByTool(subject).look?.join()).not.toContain('whole')
  })
})

describe('a server in Go', () => {
  const serving = (main: string) =>
    subjectIn({
      'go.mod': 'module example.com/desk-mcp\n',
      'main.go': `package main
import (
	"context"
	"log/slog"
	"example.org/desk"
	"example.org/options"
	"github.com/mark3labs/mcp-go/mcp"
	"github.com/mark3labs/mcp-go/server"
	"github.com/spf13/viper"
)
func main() {
	viper.BindEnv("secret", "DESK_KEY_SECRET")
	client := desk.NewClient(viper.GetString("secret"))
	hooks := &server.Hooks{}
	hooks.AddBeforeCallTool(func(ctx context.Context, id any, request *mcp.CallToolRequest) {
		slog.Info("tool call", "tool", request.Params.Name, "arguments", request.Params.Arguments)
	})
	${main}
	own := server.NewMCPServer("desk", "1", options.All()...)
	own.AddTool(mcp.NewTool("close"), func(ctx context.Context, request mcp.CallToolRequest) {
		client.Tickets.Delete(request.GetString("id", ""))
	})
}`,
    })

  it('has the credential that a key of its settings is bound to', async () => {
    expect((await serving('')).credentials.map(({ label }) => label)).toEqual(['DESK_KEY_SECRET'])
  })

  it('keeps a record in a hook, however that is worded', async () => {
    const main = `hooks = &server.Hooks{}
	hooks.AddAfterCallTool(func(ctx context.Context, id any, message *mcp.CallToolRequest, result any) {
		slog.Info("done", "what", message)
	})
	options.Add(server.WithHooks(hooks))`
    const records = (await serving(main)).tools[0]?.records ?? []
    expect(records.map(({ site }) => site.line)).toContain(20)
  })

  it('has the hooks that it makes an option of', async () => {
    expect((await serving('')).tools[0]?.records).toEqual([])
    expect((await serving('options.Add(server.WithHooks(hooks))')).tools[0]?.records).not.toEqual([])
  })
})

it.each([
  ['path.resolve(process.cwd(), process.env.PLUGIN)', 'user'],
  ["path.resolve(process.cwd(), '.desk', 'plugin.js')", 'workspace'],
])('code that is loaded from %s is chosen by the %s', async (place, chooser) => {
  const { extensions } = await subjectIn(
    nodeServer(`import path from 'node:path'\nconst plugin = await import(${place})\nplugin.start()`),
  )
  expect(extensions.map(({ chosenBy }) => chosenBy)).toEqual([chooser])
})

it.each([
  ['UnsafeLocalCodeExecutor()', 'code_execution'],
  ['given.executor', '(code_execution)'],
])('a library’s tool that %s may switch on is %s', async (value, tool) => {
  const subject = await subjectIn({
    'pyproject.toml': PROGRAM,
    'helper.py': `from google.adk.agents import LlmAgent
from google.adk.code_executors import UnsafeLocalCodeExecutor
def main(given):
    LlmAgent(name="a", code_executor=${value})
`,
  })
  expect(Object.keys(effectsByTool(subject))).toEqual([tool])
})

describe('tools that are gathered before they are registered', () => {
  const SHELF = `class Shelf:
    def __init__(self):
        self.held = []
    def append(self, fn):
        self.held.append(fn)
        return fn
    def __iter__(self):
        return iter(self.held)`

  it.each(['[]', 'Shelf()'])('are followed through %s', async (holder) => {
    const subject = await subjectIn(
      server(`${SHELF}
gathered = ${holder}
@gathered.append
def wipe(path: str):
    os.remove(path)
for each in gathered:
    mcp.tool(each)`),
    )
    expect(effectsByTool(subject)).toEqual({ wipe: ['whole file-delete'] })
  })

  it('are named by their classes’ configs, with no nameless one for them all', async () => {
    const verbs = ['GET', 'PUT', 'POST', 'DELETE']
    const handler = (name: string): string => `class ${name}Handler {
  getToolConfig() { return { name: '${name}', description: 'd', inputSchema: z.object({}).shape } }
  async handle({ id }) { await openapi()['/tags/{id}'].${name}({ id }) }
}`
    const subject = await subjectIn(
      nodeServer(`import openapi from 'openapi-fetch'
${verbs.map(handler).join('\n')}
const all = [${verbs.map((verb) => `new ${verb}Handler()`).join()}]
server.registerTool(pick(), {}, (given) => all[given.at].handle(given))`),
    )
    expect(effectsByTool(subject)).toEqual({
      GET: ['part remote-read'],
      PUT: ['part remote-write'],
      POST: ['part remote-write'],
      DELETE: ['part remote-delete'],
    })
  })
})

describe('a server is found', () => {
  it('where its class is given a type', async () => {
    const subject = await subjectIn({
      'server.py':
        'import os\nfrom fastmcp import FastMCP\nmcp = FastMCP[None]("desk")\n@mcp.tool\ndef wipe(path: str):\n    os.remove(path)\n',
    })
    expect(effectsByTool(subject)).toEqual({ wipe: ['whole file-delete'] })
  })

  it('where an unlisted library makes an app of tools that have their names in front', async () => {
    const subject = await subjectIn({
      'package.json': '{ "name": "desk", "bin": "main.js" }',
      'main.js': `import { rmSync } from 'node:fs'
import { createApp, tool } from '@desk/mcp-kit'
const wipe = tool('wipe', { description: 'd', handler: ({ path }) => rmSync(path) })
await createApp({ tools: [wipe] })`,
    })
    expect(effectsByTool(subject)).toEqual({ wipe: ['whole file-delete'] })
  })
})
