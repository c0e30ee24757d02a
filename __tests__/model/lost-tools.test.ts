import { describe, expect, it } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'

const toolsIn = async (files: Record<string, string>) => effectsByTool(await subjectIn(files))

const NAMES = ['one', 'two', 'three', 'four', 'five', 'six', 'seven', 'eight', 'nine']
const PYTHON = { 'requirements.txt': 'mcp\nopenai\n' }
const NODE = { 'package.json': '{"name":"notes-mcp","bin":"main.ts"}' }
const SERVER = `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { readFileSync, unlinkSync } from 'node:fs'
const server = new McpServer({ name: 'notes' })
`
const schema = (name: string): string =>
  `{"name": "${name}", "description": "Does it", "parameters": {"type": "object"}}`

const agentWith = (code: string): Record<string, string> => ({
  ...PYTHON,
  'main.py': `import os, subprocess, openai, bus
TOOLS = [${schema('run_line')}, ${schema('drop_note')}]
${code}
client = openai.OpenAI()
while True:
    reply = client.chat.completions.create(model="m", messages=[], tools=TOOLS)
    bus.topic.emit()
`,
})

describe('tools whose dispatch was lost', () => {
  it('are traced from their branch of a dispatcher', async () => {
    const tools = await toolsIn(
      agentWith(`def carry_out(config, name, args):
    if name == "run_line":
        subprocess.run(args["line"], shell=True)
    elif name == "drop_note":
        os.remove(args["path"])
`),
    )
    expect(tools).toMatchObject({ run_line: ['whole execute'], drop_note: ['whole file-delete'] })
  })

  it('are traced from the function that is named after them, and from no other', async () => {
    const tools = await toolsIn(
      agentWith(`def handle_drop_note(path):
    os.remove(path)
def run_line_counter(line):
    subprocess.run(line, shell=True)
`),
    )
    expect(tools).toMatchObject({ run_line: [], drop_note: ['whole file-delete'] })
  })
})

describe('tools that are registered from a table', () => {
  it('keep their names through a wrapper', async () => {
    const tools = await toolsIn({
      ...PYTHON,
      'main.py': `import functools, os
from mcp.server.fastmcp import FastMCP
def logged(job):
    @functools.wraps(job)
    def wrapper(**given):
        return job(**given)
    return wrapper
def drop(path): os.remove(path)
def show(path): return open(path).read()
server = FastMCP("notes")
for each in [drop, show]:
    server.add_tool(logged(each))
server.run()
`,
    })
    expect(tools).toEqual({ drop: ['whole file-delete'], show: ['whole file-read'] })
  })

  it('are all found where each row becomes an object', async () => {
    const tools = await toolsIn({
      ...PYTHON,
      'main.py': `from dataclasses import dataclass
from mcp.server.fastmcp import FastMCP
@dataclass
class Row:
    title: str
    level: int
    func: object
${NAMES.map((name) => `def ${name}(): return 1`).join('\n')}
server = FastMCP("notes")
for row in [Row(title=f.__doc__, level=1, func=f) for f in [${NAMES.join(', ')}]]:
    server.tool()(row.func)
server.run()
`,
    })
    expect(Object.keys(tools)).toEqual(NAMES)
  })

  it('are found in a list that is named for them, where the loader was lost', async () => {
    const tools = await toolsIn({
      ...PYTHON,
      'main.py': `import os, loader
from mcp.server.fastmcp import FastMCP
def drop(path): os.remove(path)
def tidy(path): os.rmdir(path)
NOTE_TOOLS = [drop]
CLEANUPS = [tidy]
server = FastMCP("notes")
loader.attach(server, __name__)
server.run()
`,
    })
    expect(tools).toEqual({ drop: ['whole file-delete'] })
  })
})

describe('handlers behind a library', () => {
  it('are followed through a proxy and a wrapper, and kept apart without their names', async () => {
    const tools = await toolsIn({
      ...NODE,
      'main.ts': `${SERVER}import { names, withAudit } from 'house-kit'
const seen = new Proxy(server, {})
function drop({ path }) { unlinkSync(path) }
function show({ path }) { return readFileSync(path) }
seen.registerTool(names.drop, {}, withAudit(drop))
seen.registerTool(names.show, {}, withAudit(show))
`,
    })
    expect(tools).toEqual({ drop: ['whole file-delete'], show: ['whole file-read'] })
  })

  it('reach the class that a lost client is named after', async () => {
    const tools = await toolsIn({
      ...NODE,
      'main.ts': `${SERVER}export class NoteClient { delete(path) { unlinkSync(path) } }
server.registerTool('first', {}, ({ path }, { noteClient }) => noteClient.delete(path))
server.registerTool('second', {}, ({ path }, { seen }) => seen.delete(path))
`,
    })
    expect(tools).toEqual({ first: ['whole file-delete'], second: [] })
  })
})

describe('a class that is a tool by its shape', () => {
  it('may hold its handler in a field, and needs a schema', async () => {
    const tools = await toolsIn({
      ...NODE,
      'main.ts': `${SERVER}export class Drop {
  name = 'drop'; description = 'Drops'; inputSchema = {}
  execute = async ({ path }) => unlinkSync(path)
}
export class Migration {
  name = 'migrate'; description = 'Moves'
  execute = async ({ path }) => unlinkSync(path)
}
`,
    })
    expect(tools).toEqual({ drop: ['whole file-delete'] })
  })
})

describe('tools that show only by their parts', () => {
  const PARTS = `description: 'Drops', parameters: { type: 'object' }`
  const RUN = '({ path }) => unlinkSync(path)'
  const found = (code: string) => toolsIn({ ...NODE, 'main.ts': `${SERVER}import kit from 'kit'\n${code}` })

  it.each([
    `export const a = { definition: { name: 'drop', ${PARTS} }, handler: ${RUN} }`,
    `export const all = { drop: { ${PARTS}, execute: ${RUN} } }`,
    `kit.define('drop', { ${PARTS}, execute: ${RUN} })`,
    `kit.register('drop', 'Drops a note', { type: 'object' }, ${RUN})`,
    `kit.register({ name: 'drop', ${PARTS} }, ${RUN})`,
    `export class DropTool { definition = { name: 'drop', ${PARTS} }; execute = ${RUN} }`,
    `export const a = { name: 'drop', ${PARTS} }\nconst rm = ${RUN}\nexport const handlers = { drop: rm }`,
    `const add = server.registerTool.bind(server)\nadd('drop', {}, ${RUN})`,
    `export const make = () => ({ dropNote: ${RUN} })
server.registerTool('drop', {}, (given, { deps }) => deps.dropNote(given))`,
  ])('are found in %s', async (code) => {
    expect(await found(code)).toEqual({ drop: ['whole file-delete'] })
  })

  it.each([
    `kit.register('drop', 'Drops a note', ${RUN})`,
    `export const commands = { drop: { description: 'Drops', handler: ${RUN} } }`,
  ])('do not include %s', async (code) => {
    expect(await found(code)).not.toHaveProperty('drop')
  })
})
