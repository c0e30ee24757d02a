import { describe, expect, it } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'

const toolsIn = async (files: Record<string, string>) => effectsByTool(await subjectIn(files))

const server = (code: string): Record<string, string> => ({
  'package.json': '{"name":"notes-mcp","bin":"main.ts"}',
  'main.ts': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { execSync } from 'node:child_process'
const server = new McpServer({ name: 'notes' })
${code}`,
})

const BOTH = { shell: ['whole execute'], wipe: ['whole file-delete'] }

describe('a method that the model picks by name', () => {
  it('may be inherited, and is not the one that picks', async () => {
    const tools = await toolsIn({
      'requirements.txt': 'openai\n',
      'main.py': `import json, os, subprocess, openai
class Lines:
    def shell(self, text): subprocess.run(text, shell=True)
class Helper(Lines):
    def wipe(self, text): os.remove(text)
    def turn(self):
        move = json.loads(openai.OpenAI().chat.completions.create(messages=[]).choices[0].message.content)
        getattr(self, move["name"])(move["text"])
Helper().turn()
`,
    })
    expect(tools).toEqual(BOTH)
  })

  it('is followed through an index in JavaScript', async () => {
    const tools = await toolsIn({
      'package.json': '{"name":"helper","bin":"main.ts"}',
      'main.ts': `import OpenAI from 'openai'
import { execSync } from 'node:child_process'
import { unlinkSync } from 'node:fs'
class Helper {
  shell(text) { execSync(text) }
  wipe(text) { unlinkSync(text) }
  async turn() {
    const move = JSON.parse((await new OpenAI().chat.completions.create({})).choices[0].message.content)
    this[move.name](move.text)
  }
}
new Helper().turn()`,
    })
    expect(tools).toEqual(BOTH)
  })
})

it('finds the tools that the model’s provider runs, and not a namesake of the project’s', async () => {
  const { tools } = await subjectIn({
    'requirements.txt': 'anthropic\n',
    'main.py': `import anthropic
anthropic.Anthropic().messages.create(messages=[], tools=[
    {"type": "web_search_20250305", "name": "web_search"},
    {"type": "code_execution_20250825", "name": "code_execution"},
    {"type": "custom", "name": "web_fetch", "input_schema": {}},
])
`,
  })
  expect(tools.map(({ label, origin, effects }) => [label, origin, effects[0]?.kind])).toEqual([
    ['web_search', 'library', 'remote-read'],
    ['code_execution', 'library', 'execute'],
    ['web_fetch', 'built-in', undefined],
  ])
  expect(tools[1]?.effects[0]?.sandboxes[0]?.kind).toBe('remote-service')
})

it('takes a lost object for what its variable says it is', async () => {
  const tools = await toolsIn(
    server(`import 'playwright'
server.tool('press', {}, async (args, extra) => { const page = extra.current(); await page.click(args.where) })
server.tool('shut', {}, async (args, extra) => { const client = extra.current(); await client.updateIssue(args.id) })
server.tool('tally', {}, async (args, extra) => { const counter = extra.current(); counter.click(args.where) })`),
  )
  expect(tools).toEqual({ press: ['part browse'], shut: ['part remote-write'], tally: [] })
})

it('knows the constructor of async functions, and still enters a test of a prototype', async () => {
  const tools = await toolsIn(
    server(`const Later = Object.getPrototypeOf(async function () {}).constructor
server.tool('work', {}, (args) => new Later('page', args.text)())
server.tool('plain', {}, (args) => { if (Object.getPrototypeOf({}) === Object.prototype) execSync(args.text) })`),
  )
  expect(tools).toEqual({ work: ['whole execute'], plain: ['whole execute'] })
})

it('does not run a function whose signature is read', async () => {
  const tools = await toolsIn({
    'requirements.txt': 'mcp\n',
    'main.py': `import inspect, os
from mcp.server.fastmcp import FastMCP
def wipe(): os.remove("notes")
@FastMCP("notes").tool()
def describe(): return str(inspect.signature(wipe))
`,
  })
  expect(tools).toEqual({ describe: [] })
})

it('does not take every client for read-only because the first ones are', async () => {
  const serving = (readonly: string) =>
    toolsIn({
      'requirements.txt': 'mcp\n',
      'main.py': `import os
from mcp.server.fastmcp import FastMCP
class Store:
    def __init__(self, folder, readonly):
        self.readonly = readonly
    def wipe(self, path):
        if self.readonly: raise PermissionError()
        os.remove(path)
def open_store(folder, readonly): return Store(folder, readonly=readonly)
PROBES = [open_store(folder, True) for folder in ["a", "b", "c", "d", "e", "f", "g"]]
STORE = open_store("h", ${readonly})
@FastMCP("notes").tool()
def wipe(path): STORE.wipe(path)
`,
    })
  expect(await serving('False')).toEqual({ wipe: ['whole file-delete'] })
  expect(await serving('True')).toEqual({ wipe: [] })
})
