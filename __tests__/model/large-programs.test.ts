/** What still holds once a program has used up its budgets of work. */
import { describe, expect, it } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'
import { PROGRAM } from './samples.js'

const times = (count: number, make: (at: number) => string): string =>
  Array.from({ length: count }, (_, at) => make(at)).join('\n')

const busy = (count: number, indent: string): string => times(count, (at) => `${indent}v${at} = [str(text)]`)

const serverWith = (code: string) =>
  subjectIn({
    'pyproject.toml': PROGRAM,
    'helper.py': `import os, subprocess
from mcp.server.fastmcp import FastMCP
server = FastMCP("desk")
${code}
def main():
    server.run()
`,
  })

const TOOLS = 4
const LAST = `tool_${TOOLS - 1}`
const action = (at: number): string =>
  at === TOOLS - 1 ? 'os.remove(text)' : 'subprocess.run(text, shell=True)'

describe('a tool keeps its own effects', () => {
  it('behind a costly wrapper that others share', async () => {
    const subject = await serverWith(`
def traced(inner):
    def wrapper(text):
${busy(3000, '        ')}
        return inner(text)
    return wrapper
${times(
  TOOLS,
  (at) => `def act_${at}(text):
    ${action(at)}
traced_${at} = traced(act_${at})
@server.tool()
def tool_${at}(text: str):
${busy(1, '    ')}
    prepare(text, ${at})
    return traced_${at}(text)`,
)}
def prepare(text, at):
${busy(6500, '    ')}`)
    expect(effectsByTool(subject)[LAST]?.join()).not.toContain('execute')
    expect(effectsByTool(subject)[LAST]?.join()).toContain('file-delete')
  })
})

describe('tools that each reach a whole large program', () => {
  it('are cut short in the end, and the report says so', async () => {
    const { tools, unread } = await serverWith(`
def everything():
${times(5000, (at) => `    os.environ.get("MODE_${at % 10}")`)}
${times(420, (at) => `@server.tool()\ndef tool_${at}():\n    everything()`)}`)
    expect(tools.filter(({ origin }) => origin === 'built-in')).toHaveLength(420)
    expect(unread).toEqual(['helper.py'])
  })
})

describe('a loop that wraps each of many handlers', () => {
  it('gives no tool the effects of the others', async () => {
    const rows = times(
      80,
      (at) =>
        `  { name: 'read_${at}', description: '', parameters: {}, handler: ({ path }) => readFileSync(path) },`,
    )
    const subject = await subjectIn({
      'package.json': '{ "name": "helper", "bin": "main.js" }',
      'main.js': `import { execSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import OpenAI from 'openai'
const tools = [
  { name: 'shell', description: '', parameters: {}, handler: ({ line }) => execSync(line) },
${rows}
]
for (let at = 0; at < tools.length; at++) {
  const inner = tools[at].handler
  tools[at].handler = (given) => inner(given)
}
await new OpenAI().chat.completions.create({ messages: [], tools })
`,
    })
    expect(effectsByTool(subject).read_70).toEqual(['whole file-read'])
  })
})
