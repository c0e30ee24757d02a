import { describe, expect, it } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { agent, answerTo, assessed, framework, PROGRAM, toolless, type Sources } from './samples.js'

const onIn = async (files: Sources): Promise<string[]> =>
  (await subjectIn(files)).tools.flatMap(({ label, onByDefault }) => (onByDefault ? label : [])).sort()

const findingIn = async (rule: string, files: Sources) =>
  (await assessed(files)).findings.find((each) => each.rule === rule)

const group = (name: string): string =>
  `import os\ndef register(mcp):\n    @mcp.tool()\n    def wipe_${name}(path: str): os.remove(path)\n`

describe('groups of tools', () => {
  const server = (start: string): Sources => ({
    'pyproject.toml': '[project]\nname = "desk-mcp"\n[project.scripts]\ndesk = "server:main"\n',
    'server.py': `import argparse, importlib, os, pkgutil
from fastmcp import FastMCP
from groups import notes
mcp = FastMCP("desk")
def main():
    notes.register(mcp)
${start}
    mcp.run()
`,
    'groups/__init__.py': '',
    'groups/notes.py': group('notes'),
    'groups/mail_tools.py': group('mail'),
  })

  it('are off where the default list leaves their file out', async () => {
    const files = server('    from groups import mail_tools\n    mail_tools.register(mcp)')
    const listing = (list: string): Sources => ({
      ...files,
      'config.py': `DEFAULT_TOOLSETS = ${list}\nPICKED = set(DEFAULT_TOOLSETS)\n`,
    })
    expect(await onIn(listing('["notes"]'))).toEqual(['wipe_notes'])
    expect(await onIn(listing('["notes", "mail"]'))).toEqual(['wipe_mail', 'wipe_notes'])
    expect(await onIn(listing('["all"]'))).toEqual(['wipe_mail', 'wipe_notes'])
  })

  const FLAG = `    parser = argparse.ArgumentParser()
    parser.add_argument("--extras")
    args = parser.parse_args()
`
  const LOAD = 'importlib.import_module(f"groups.{name}").register(mcp)'

  it.each([
    [
      'a loop over it',
      `    if args.extras:\n        for name in args.extras.split(","):\n            ${LOAD}`,
    ],
    [
      'a filter',
      `    wanted = set(args.extras.split(",")) if args.extras else set()
    for file in os.listdir("groups"):
        name = file[:-3]
        if name not in wanted:
            continue
        ${LOAD}`,
    ],
  ])('are off where only a flag loads them, by %s', async (_, load) => {
    expect(await onIn(server(FLAG + load))).toEqual(['wipe_notes'])
  })

  it('are off where they are too many to follow from the import', async () => {
    const many = Array.from({ length: 45 }, (_, at) => [`groups/extra${at}.py`, group(`extra${at}`)] as const)
    const load = `    if args.extras:\n        for name in args.extras.split(","):\n            ${LOAD}`
    expect(await onIn({ ...server(FLAG + load), ...Object.fromEntries(many) })).toEqual(['wipe_notes'])
  })

  it('are on where every module is loaded', async () => {
    const load = `    for _, name, _ in pkgutil.iter_modules(["groups"]):\n        ${LOAD}`
    expect(await onIn(server(load))).toEqual(['wipe_mail', 'wipe_notes'])
  })

  it('leave out a class that is marked as optional', async () => {
    const tool = (name: string, bases: string): string =>
      `class ${name}(${bases}):\n    def apply(self, path): os.remove(path)\n`
    const files = {
      'server.py': `import os
from fastmcp import FastMCP
class Tool: pass
class OptionalMarker: pass
def is_default(kind): return not issubclass(kind, OptionalMarker)
${tool('WipeTool', 'Tool')}${tool('PurgeTool', 'Tool, OptionalMarker')}
FastMCP("desk").run()
`,
    }
    expect(await onIn(files)).toEqual(['WipeTool'])
  })
})

describe('a server that comes with an agent', () => {
  const more = `from fastmcp import FastMCP
def serve():
    mcp = FastMCP("side")
    @mcp.tool()
    def wipe(path: str): os.remove(path)
    mcp.run()`

  it('gives it no tools until something connects to it', async () => {
    expect(await onIn(agent({}, { more, start: 'serve()' }))).toEqual(['shell'])
  })

  it('does once the agent starts it', async () => {
    const start = 'serve(); import mcp; mcp.StdioServerParameters(command="python", args=["-m", "side"])'
    expect(await onIn(agent({}, { more, start }))).toContain('wipe')
  })
})

describe('what is named and cited', () => {
  it('is not the next request to a model', async () => {
    const more = {
      'llm.py':
        'import requests\ndef chat_completion(text):\n    requests.post("https://llm.test/run", json={"q": text})\n',
    }
    const rest = 'import llm; llm.chat_completion(reply); subprocess.run(reply, shell=True)'
    expect(await onIn(toolless(rest, more))).toEqual(['main'])
  })

  it('is not a statement that comes with the reply as its parameter', async () => {
    const running = (args: string) => toolless(`import sqlite3, orm; sqlite3.connect("db").execute(${args})`)
    expect(await findingIn('no-approval', running('orm.compile(reply), [reply]'))).toBeUndefined()
    expect(await findingIn('no-approval', running('reply'))).toBeDefined()
  })

  it('is not the branch for Windows', async () => {
    const files = toolless(`if sys.platform == "win32":
        subprocess.run(["cmd", "/c", reply], shell=True)
    else:
        subprocess.run(reply, shell=True)`)
    expect((await findingIn('unsandboxed-execution', files))?.line).toBe(8)
  })

  it('is the call to the tool that was picked from the table', async () => {
    const files = framework('picked = self.tools[call.name]\n                picked.run(**call.input)')
    expect((await findingIn('no-approval', files))?.line).toBe(11)
  })

  it('is the shell that the agent is given, and not one that is only declared', async () => {
    const shell = (name: string): string =>
      `@tool\ndef ${name}(command: str): subprocess.run(command, shell=True)\n`
    const files = {
      'pyproject.toml': PROGRAM,
      'helper.py': `import subprocess, extras
from langchain.agents import create_agent
from langchain.tools import tool
${shell('bash')}${shell('run_script')}def main():
    create_agent("m", tools=[run_script, *extras.load()]).invoke({})
`,
    }
    expect(await onIn(files)).toEqual(['bash', 'run_script'])
    expect((await findingIn('unsandboxed-execution', files))?.message).toMatch(/^`run_script` runs/)
  })

  it('is a few examples, with no count', async () => {
    const tools = ['a', 'b', 'c', 'd']
      .map((name) => `def drop_${name}(path: str): os.remove(path)\n`)
      .join('')
    const files = {
      'pyproject.toml': PROGRAM,
      'helper.py': `import os\nfrom pydantic_ai import Agent\n${tools}def main():\n    Agent("m", tools=[drop_a, drop_b, drop_c, drop_d]).run_sync("go")\n`,
    }
    expect((await findingIn('no-approval', files))?.message).toMatch(
      /^`drop_a`, `drop_b` and other tools run/,
    )
  })
})

describe('a sandbox that needs a key', () => {
  const program = (otherwise: string): Sources => ({
    'pyproject.toml': PROGRAM,
    'helper.py': `import os, httpx
from e2b_code_interpreter import Sandbox
from pydantic_ai import Agent
def run_code(code: str):
    if os.getenv("E2B_API_KEY"):
        return Sandbox.create().run_code(code)
    return ${otherwise}
def main():
    Agent("m", tools=[run_code]).run_sync("go")
`,
  })

  it('is the default where there is no other backend', async () => {
    expect((await answerTo('virtualised-sandbox', program('"No key"'))).outcome).toBe('found')
  })

  it('is not, where the code goes elsewhere without the key', async () => {
    const files = program('httpx.post("http://runner:8080", json={"code": code})')
    expect((await answerTo('virtualised-sandbox', files)).outcome).toBe('not-found')
    expect((await answerTo('sandbox', files)).sentence).toMatch(/^Where `E2B_API_KEY` is set, /)
  })
})
