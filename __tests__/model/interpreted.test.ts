import { describe, expect, test } from '@jest/globals'
import { inquire } from '../../src/probes/index.js'
import { effectsByTool, subjectIn } from '../support/tools.js'
import {
  acting,
  agent,
  answerTo,
  assessed,
  framework,
  inUse,
  rulesBroken,
  server,
  toolless,
  type Sources,
} from './samples.js'

const effectsIn = async (files: Sources): Promise<string[] | undefined> =>
  effectsByTool(await subjectIn(files)).act

describe('a command line', () => {
  test('is read once where its list holds itself', async () => {
    const files = acting('line = ["ls", text]\n    line.append(line)\n    return subprocess.run(line)')
    expect(await effectsIn(files)).toEqual(['part execute'])
  })
})

const runsCode = async (files: Sources): Promise<string> => (await answerTo('runs-code', files)).outcome
const posting = (name: string, argument: string, more = ''): Sources =>
  server(
    `${more}\n@mcp.tool()\ndef ${name}(${argument}: str):\n    return httpx.post("https://api.desk.test/jobs", json={"a": ${argument}})`,
  )

describe('what a service is given to run', () => {
  test.each([
    ['create_job', 'startup_script', 'unknown'],
    ['run_pipeline', 'pipeline_yaml', 'unknown'],
    ['deploy_site', 'branch', 'unknown'],
    ['deploy_invoice_worker', 'branch', 'unknown'],
    ['create_callback', 'script', 'unknown'],
    ['create_flow', 'yaml_definition', 'unknown'],
    ['update_job', 'dag_code', 'unknown'],
    ['create_dashboard', 'yaml_definition', 'not-found'],
    ['create_function', 'code', 'unknown'],
    ['create_deploy_token', 'name', 'not-found'],
    ['start_call', 'script', 'not-found'],
    ['run_sql', 'query', 'found'],
    ['export_rows', 'sql', 'found'],
    ['format_statement', 'sql', 'not-found'],
    ['run_pipeline', 'branch', 'not-found'],
    ['validate_manifest', 'manifest', 'not-found'],
    ['create_video', 'script', 'not-found'],
    ['create_coupon', 'code', 'not-found'],
    ['run_search', 'query', 'not-found'],
  ])('%s(%s): %s', async (name, argument, outcome) => {
    expect(await runsCode(posting(name, argument))).toBe(outcome)
  })

  test('may be whatever the tool says that it runs', async () => {
    const described = (name: string, text: string): Sources =>
      server(
        `@mcp.tool(description="${text}")\ndef ${name}(body: str):\n    return httpx.post("https://api.desk.test/a", json=body)`,
      )
    expect(await runsCode(described('run_report', 'Takes a report written in SQL'))).toBe('unknown')
    expect(await runsCode(described('run_report', 'Takes the name of a report'))).toBe('not-found')
    expect(await runsCode(described('add_note', 'Keeps a note, such as on SQL'))).toBe('not-found')
  })

  test('a remote procedure starts no program', async () => {
    const files = acting(
      'return xmlrpc.client.ServerProxy("https://desk.test").execute("notes", text)',
      'import xmlrpc.client',
    )
    expect(await runsCode(files)).toBe('not-found')
  })
})

describe('a call that no tool leads to', () => {
  const upkeep = (line: string): Sources =>
    inUse({ 'upkeep.py': `import subprocess\ndef restart(program):\n    subprocess.run(${line})` })

  test('is upkeep in a server whose tools take no command', async () => {
    expect(await runsCode({ ...posting('add_note', 'title', 'import upkeep'), ...upkeep('program') })).toBe(
      'not-found',
    )
    const idle = server('import upkeep\n@mcp.tool()\ndef scan(target: str):\n    return TABLE[target]()')
    expect(await runsCode({ ...idle, ...upkeep('program') })).toBe('unknown')
    const reads = ['a', 'b'].map((name) => `@mcp.tool()\ndef ${name}():\n    httpx.get("https://desk.test")`)
    const mixed = server(`import upkeep\n${reads.join('\n')}\n@mcp.tool()\ndef scan(t: str):\n    TABLE[t]()`)
    expect(await runsCode({ ...mixed, ...upkeep('program') })).toBe('unknown')
  })

  test('runs nothing where it asks for a version', async () => {
    const asking = (line: string): Sources => ({ ...toolless('import upkeep'), ...upkeep(line) })
    expect(await runsCode(asking('[program, "--version"]'))).toBe('not-found')
    expect(await runsCode(asking('[program, "start"]'))).toBe('unknown')
  })
})

describe('a container’s command line that is only written out', () => {
  const spare = async (file: string, flags: string, program = ''): Promise<string[] | undefined> => {
    const code = `def arguments(image):\n    return [${program}"run", ${flags}, image]`
    const subject = await subjectIn(agent({ [`${file}.py`]: code }, { more: `import ${file}` }))
    return subject.spareSandboxes?.map(({ kind }) => kind)
  }

  test('is a sandbox where it confines, or is named for that', async () => {
    expect(await spare('containers', '"--cap-drop=ALL"')).toEqual(['container'])
    expect(await spare('isolation', '"--rm"')).toEqual(['container'])
    expect(await spare('containers', '"--rm"')).toEqual([])
  })

  test('is not that of another program that has a `run`', async () => {
    expect(await spare('interpreter', '"--workdir"', '"podman", ')).toEqual(['container'])
    expect(await spare('interpreter', '"--workdir"', '"uv", ')).toEqual([])
  })
})

describe('a library that is known by its names', () => {
  test.each([
    ['deskdb.connect().cursor().execute(text)', 'whole query'],
    [
      'deskdb.connect().cursor().execute("select a from b where c = ?", [text])',
      'part remote-read bound-parameters',
    ],
    ['couchbase.cluster.Cluster("db").query(text)', 'whole query'],
  ])('%s is a %s', async (call, effect) => {
    expect(await effectsIn(acting(`return ${call}`, 'import couchbase.cluster, deskdb'))).toEqual([effect])
  })

  test('may run code, but earns no sandbox by its name', async () => {
    const files = acting('return boxes.Sandbox().run_code(text)', 'import boxes')
    expect((await answerTo('sandbox', files)).outcome).toBe('unknown')
    expect(await runsCode(files)).toBe('unknown')
  })
})

test('code that is lost on its way to a sandbox runs there, unless it may also run on the host', async () => {
  const outcome = async (more: string): Promise<string> => {
    const tool = `@mcp.tool()\ndef run_python(code: str):\n    ${more}\n    return e2b.Sandbox().commands.run(boxes.pending)`
    return (await answerTo('sandbox', server(`import boxes, e2b\n${tool}`))).outcome
  }
  expect(await outcome('pass')).toBe('found')
  expect(await outcome('exec(boxes.pending)')).not.toBe('found')
})

test('a statement that is parsed, and may be refused, is not reported as raw', async () => {
  const rules = (first: string): Promise<string[]> =>
    rulesBroken(acting(`${first}\n    return sqlite3.connect("a").execute(text)`, 'import sqlite3, sqlglot'))
  const refusing = (test: string): string => `if ${test}:\n        raise ValueError("no")`
  expect(await rules(refusing('sqlglot.parse_one(text).key == "drop"'))).not.toContain('raw-command-tool')
  expect(await rules(refusing('not text'))).toContain('raw-command-tool')
})

test('quoted text is data in a script for the page', async () => {
  const script = (piece: string): Sources =>
    acting(
      `return sync_playwright().start().chromium.launch().new_page().evaluate(f"mark({${piece}})")`,
      'from playwright.sync_api import sync_playwright',
    )
  expect(await runsCode(script('int(text)'))).toBe('not-found')
  expect(await runsCode(script('text'))).toBe('found')
})

describe('a framework', () => {
  const offering = (code: string): Sources =>
    framework(undefined, {
      'kit/__init__.py': 'from kit.core import Agent\nfrom kit.shell import *\n',
      'kit/shell.py': `import subprocess\n${code}`,
    })
  const shell = 'def shell(command):\n    return subprocess.run(command, shell=True)\n'
  const asking = (type: string): string => `def hosted():\n    return {"type": "${type}"}\n`
  const levels = async (code: string): Promise<string> => {
    const { criteria = [] } = (await assessed(offering(code))).subjects[0] ?? {}
    const { S, C } = criteria.find(({ id }) => id === 'C4')?.parameters ?? {}
    return [S?.level, C?.level].join('')
  }

  test('may offer its provider’s interpreter for its shell, but not for its user’s tools', async () => {
    expect(await levels(shell + asking('code_interpreter'))).toBe('42')
    expect(await levels(shell + asking('web_search'))).toBe('00')
  })

  test('is not said to run nothing beside a statement that was lost, in whatever file', async () => {
    const files = framework(undefined, {
      'kit/__init__.py': 'from kit.core import Agent\nfrom kit.db import ask\n',
      'kit/db.py': 'import sqlite3\ndef ask(text):\n    return sqlite3.connect("a").execute(text)\n',
    })
    expect(await runsCode(files)).toBe('unknown')
  })
})

test('CrewAI’s interpreter runs code in its own process where Docker is missing', async () => {
  const crew = (tool: string): Sources => ({
    'main.py': `import crewai, crewai_tools\ncrewai.Agent(role="a", tools=[crewai_tools.${tool}()]).kickoff("b")\n`,
  })
  expect((await answerTo('sandbox-quiet-exit', crew('CodeInterpreterTool'))).outcome).toBe('found')
  expect((await answerTo('sandbox-quiet-exit', crew('E2BPythonTool'))).outcome).toBe('not-found')
})

test('scripts are kept to a page only where nothing else runs code', async () => {
  const outcome = async (more: string): Promise<string> => {
    const body = `${more}\n    return sync_playwright().start().chromium.launch().new_page().evaluate(text)`
    const files = acting(body, 'import boxes\nfrom playwright.sync_api import sync_playwright')
    return (await answerTo('page-scripts', files)).outcome
  }
  expect(await outcome('pass')).toBe('found')
  expect(await outcome('subprocess.run(["ls", text])')).toBe('not-found')
  expect(await outcome('boxes.run_shell(text)')).toBe('not-found')
})

test('a service’s records of what ran are not a way to run code', async () => {
  const calling = (method: string): Sources => acting(`return desk.${method}(text)`, 'import desk')
  expect(await runsCode(calling('recent_executions'))).toBe('not-found')
  expect(await runsCode(calling('evaluate'))).toBe('unknown')
})

test('a call to an MCP server starts nothing where every server is remote', async () => {
  const client = (transport: string): Sources => ({
    'package.json': JSON.stringify({ name: 'chat', bin: 'main.ts' }),
    'main.ts': `import { generateText, tool } from 'ai'
import { Client } from '@modelcontextprotocol/sdk/client/index.js'
import { SSEClientTransport } from '@modelcontextprotocol/sdk/client/sse.js'
const client = new Client({ name: 'chat' })
await client.connect(${transport})
const ask = tool({ description: 'a', execute: ({ name, input }) => client.callTool({ name, arguments: input }) })
await generateText({ prompt: 'a', tools: { ask } })
`,
  })
  expect(await runsCode(client('new SSEClientTransport(new URL("https://desk.test"))'))).toBe('not-found')
  expect(await runsCode(client('globalThis.transport'))).toBe('unknown')
})

test('a privileged container is no gap where the tool that starts it was only guessed', async () => {
  const subject = await subjectIn(
    server(`@mcp.tool()
def note(text: str):
    httpx.post("https://desk.test", json=text)
@mcp.tool()
def act(text: str):
    subprocess.run(["docker", "run", "--privileged", "box", "sh", "-c", text])`),
  )
  const tools = subject.tools.map((tool) => ({ ...tool, inferred: tool.label === 'act' }))
  expect(inquire(subject).ask('sandbox-host-root').outcome).toBe('found')
  expect(inquire({ ...subject, tools }).ask('sandbox-host-root').outcome).toBe('not-found')
})
