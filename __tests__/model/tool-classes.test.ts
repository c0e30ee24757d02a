import { describe, expect, it } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'
import { nodeServer } from './samples.js'

const toolsIn = async (files: Record<string, string>) => effectsByTool(await subjectIn(files))

const python = (code: string): Record<string, string> => ({
  'requirements.txt': 'openai\n',
  'main.py': `import json, os, subprocess, openai, bus
def ask(tools=None):
    return openai.OpenAI().chat.completions.create(messages=[], tools=tools).choices[0].message
${code}`,
})

const server = (code: string, others: Record<string, string> = {}): Record<string, string> => ({
  'package.json': '{"name":"notes-mcp","bin":"main.ts"}',
  'main.ts': `import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { execSync } from 'node:child_process'
import { unlinkSync } from 'node:fs'
const server = new Server({ name: 'notes' })
server.setRequestHandler(ListToolsRequestSchema, () => ({
  tools: [{ name: 'note_wipe', inputSchema: {} }, { name: 'line_go', inputSchema: {} }],
}))
const serve = (run) => server.setRequestHandler(CallToolRequestSchema, ({ params }) => run(params.name, params.arguments))
${code}`,
  ...others,
})

const schema = (name: string): string =>
  `{"name": "${name}", "description": "Does it", "parameters": {"type": "object"}}`

const BOTH = { shell: ['whole execute'], wipe: ['whole file-delete'] }
const SERVED = { line_go: ['whole execute'], note_wipe: ['whole file-delete'] }

describe('classes', () => {
  it('are told apart where their base has an empty name', async () => {
    const tools = await toolsIn(
      python(`def enrol(name):
    def keep(cls):
        cls.name = name
        return cls
    return keep
class BaseTool:
    name: str = ""
    def call(self, text): raise NotImplementedError
@enrol("shell")
class First(BaseTool):
    def call(self, text): subprocess.run(text, shell=True)
@enrol("wipe")
class Second(BaseTool):
    def call(self, text): os.remove(text)
ask(bus.tools())
`),
    )
    expect(tools).toEqual(BOTH)
  })

  it('are tools by their parameters only where those are a schema', async () => {
    const tools = await toolsIn(
      python(`class Runner:
    name = "shell"
    description = "Runs a line"
    parameters = {"type": "object"}
    def run(self, line): subprocess.run(line, shell=True)
class Stage:
    name = "tidy"
    description = "Tidies up"
    parameters = ["path"]
    def run(self, path): os.remove(path)
ask()
`),
    )
    expect(tools).toEqual({ shell: ['whole execute'] })
  })

  it('are tools by a definition that is a schema for a model', async () => {
    const tools = await toolsIn(
      python(`class Wiper:
    definition = {"type": "function", "function": ${schema('wipe')}}
    def execute(self, path): os.remove(path)
class Job:
    definition = {"name": "nightly", "description": "Runs at night"}
    def execute(self, line): subprocess.run(line, shell=True)
ask()
`),
    )
    expect(tools).toEqual({ wipe: ['whole file-delete'] })
  })

  it('offer their public methods under a tool’s decorator, but not under a route’s', async () => {
    const tools = await toolsIn(
      python(`from drf_spectacular.utils import extend_schema
def register_tool(cls): return cls
@register_tool
class Terminal:
    def shell(self, line): subprocess.run(line, shell=True)
    def _tidy(self, path): os.remove(path)
class View:
    @extend_schema(description="Removes it", parameters=[], responses={})
    def post(self, path): os.remove(path)
ask()
`),
    )
    expect(tools).toEqual({ shell: ['whole execute'] })
  })

  it('offer only what they register with a library’s toolkit', async () => {
    const tools = await toolsIn({
      'requirements.txt': 'agno\n',
      'main.py': `import os, subprocess
from agno.agent import Agent
from agno.tools import Toolkit
class Kit(Toolkit):
    def __init__(self):
        super().__init__(name="kit", tools=[self.shell])
        self.register(self.wipe)
    def shell(self, line): subprocess.run(line, shell=True)
    def wipe(self, path): os.remove(path)
    def keep(self, path): open(path, "w")
Agent(tools=[Kit()]).run("Go")
`,
    })
    expect(tools).toEqual(BOTH)
  })

  it.each([
    ['pass', '{each.key: each for each in Move.__subclasses__()}'],
    ['KNOWN[cls.key] = cls', 'KNOWN'],
  ])('are found through their base: %s', async (hook, table) => {
    const tools = await toolsIn(
      python(`KNOWN = {}
class Move:
    def __init_subclass__(cls): ${hook}
class First(Move):
    key = "shell"
    def go(self, text): subprocess.run(text, shell=True)
class Second(Move):
    key = "wipe"
    def go(self, text): os.remove(text)
move = json.loads(ask().content)
${table}[move["key"]]().go(move["text"])
`),
    )
    expect(tools).toEqual(BOTH)
  })
})

describe('a dispatcher', () => {
  it('is followed into methods that are mixed into a prototype', async () => {
    const tools = await toolsIn(
      server(`class Desk {}
Object.assign(Desk.prototype, { run(name, args) { if (name === 'line_go') execSync(args.line); if (name === 'note_wipe') this.wipe(args) } })
Desk.prototype.wipe = (args) => unlinkSync(args.path)
serve((name, args) => new Desk().run(name, args))`),
    )
    expect(tools).toEqual(SERVED)
  })

  it('may go by how a name starts', async () => {
    const tools = await toolsIn(
      server(`serve((name, args) => {
  if (name.startsWith('note_')) return unlinkSync(args.path)
  if (name.startsWith('line_')) return execSync(args.line)
})`),
    )
    expect(tools).toEqual(SERVED)
  })

  it('may load each handler when it is needed', async () => {
    const tools = await toolsIn(
      server(
        `const LOAD = { note_wipe: () => import('./wipe.js'), line_go: () => import('./go.js') }
serve(async (name, args) => (await LOAD[name]()).default(args))`,
        {
          'wipe.ts': "import { unlinkSync } from 'node:fs'\nexport default (args) => unlinkSync(args.path)",
          'go.ts':
            "import { execSync } from 'node:child_process'\nexport default (args) => execSync(args.line)",
        },
      ),
    )
    expect(tools).toEqual(SERVED)
  })
})

describe('a lost handler', () => {
  it('is looked for where a stub declares the tool', async () => {
    const tools = await toolsIn(
      python(`def run_line(line):
    """Runs a line."""
    ...
def handle_run_line(args): subprocess.run(args["line"], shell=True)
bus.on(handle_run_line)
ask([run_line])
`),
    )
    expect(tools).toEqual({ run_line: ['whole execute'] })
  })

  it('is not only a namesake that nothing mentions', async () => {
    const tools = await toolsIn(
      python(`def handle_wipe_file(path):
    if path in ("a", "b"): os.remove(path)
def wipe_file(path): os.remove(path)
bus.on(wipe_file)
ask([${schema('wipe_file')}, ${schema('think')}])
`),
    )
    expect(tools.wipe_file).toContain('whole file-delete')
  })

  it('leaves an agent’s tool unknown where it is named for a change outside the run', async () => {
    const tools = await toolsIn(python(`ask([${schema('send_invoice')}, ${schema('update_plan')}])`))
    expect(tools).toEqual({ send_invoice: ['part unknown'], update_plan: [] })
  })
})

it('gives the model’s values to a first parameter of any name, where no other could take them', async () => {
  const tools = await toolsIn({
    'package.json': '{"name":"notes-mcp","bin":"main.ts"}',
    'main.ts': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { execSync } from 'node:child_process'
new McpServer({ name: 'notes' }).tool('go', {}, (config, extra) => execSync(config.line))`,
  })
  expect(tools).toEqual({ go: ['whole execute'] })
})

it('takes a row that a query builder stores for a record, and a written statement for an action', async () => {
  const storing = (statement: string) =>
    toolsIn(
      python(`from sqlalchemy import create_engine, insert, text
from sqlalchemy.orm import Session
def keep(words): Session(create_engine("x")).execute(${statement})
keep(ask().content)
`),
    )
  expect(await storing('insert(bus.rows).values(words=words)')).toEqual({})
  expect(await storing('text(words)')).toEqual({ keep: ['whole query'] })
})

it('finds a tool whose base class runs it, and that only fills in a step', async () => {
  const subject = await subjectIn(
    nodeServer(`import { rmSync } from 'node:fs'
class BaseTool { execute(given) { return this.work(given) } }
class WipeTool extends BaseTool { name = 'wipe'; work({ path }) { rmSync(path) } }
export const all = [WipeTool]`),
  )
  expect(effectsByTool(subject)).toEqual({ wipe: ['whole file-delete'] })
})
