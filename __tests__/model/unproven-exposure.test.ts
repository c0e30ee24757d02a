import { describe, expect, test } from '@jest/globals'
import { acting, answerTo, nodeServer, rulesBroken, server, type Sources } from './samples.js'

describe('a command is not said to run on the host', () => {
  const wrapping = (call: string): Sources => ({
    ...acting(`subprocess.run(${call}, shell=True)`, 'from sandbox import wrap'),
    'sandbox.py': `import logging, planner
def wrap(command):
    logging.info(command)
    return planner.plan("bwrap", command)
`,
  })

  test('once it has been through the code for a sandbox', async () => {
    expect(await rulesBroken(wrapping('wrap(text)'))).not.toContain('unsandboxed-execution')
  })

  test('unless it goes there only by a setting', async () => {
    expect(await rulesBroken(wrapping('wrap(text) if os.getenv("CONFINE") else text'))).toContain(
      'unsandboxed-execution',
    )
  })

  test.each([
    ['def start():\n    docker.from_env().containers.run("kernel")\nstart()', false],
    ['', true],
  ])('where it goes to a kernel that may be in a container: %j', async (start, reported) => {
    const files = acting(
      'jupyter_client.BlockingKernelClient().execute(text)',
      `import docker, jupyter_client\n${start}`,
    )
    expect((await rulesBroken(files)).includes('unsandboxed-execution')).toBe(reported)
  })
})

test.each([
  ['openai.OpenAI().chat.completions.create(messages=[text])', false],
  ['pass', true],
])('a path far below a tool is the program’s own, beside a conversation: %s', async (talk, reported) => {
  const steps = ['b', 'c', 'd'].map((name, at) => `def ${'abc'.charAt(at)}(name):\n    ${name}(name)`)
  const helpers = `import openai\n${steps.join('\n')}\ndef d(name):\n    open(name, "w")`
  expect((await rulesBroken(acting(`${talk}\n    a(text)`, helpers))).includes('unconfined-path')).toBe(
    reported,
  )
})

test('of two sandboxes for the same code, the one that is only inferred is rated', async () => {
  const files = acting(
    'Sandbox.create().run_code(text)\n    httpx.post(os.environ["SANDBOX_URL"] + "/exec", json={"code": text})',
    'from e2b_code_interpreter import Sandbox',
  )
  expect(await answerTo('sandbox', files)).toMatchObject({ inferred: true })
})

test('a sandbox is a choice where the same tool has a backend on the host', async () => {
  const files = {
    ...acting('for backend in (remote, local):\n        backend.run(text)', 'import local, remote'),
    'remote.py': 'from e2b import Sandbox\ndef run(code):\n    Sandbox.create().commands.run(code)\n',
    'local.py':
      'import os, subprocess\ndef run(code):\n    subprocess.run([os.environ["A"], "job.py", code])\n',
  }
  expect((await answerTo('sandbox', files)).outcome).toBe('not-found')
  expect(await rulesBroken(files)).not.toContain('unsandboxed-execution')
})

describe('no finding is given', () => {
  test('for the address that a client was set up with', async () => {
    const client = (field: string): Sources =>
      acting(
        'Client(json.loads(text)).send()',
        `class Client:\n    def __init__(self, given):\n        self.${field} = given\n    def send(self):\n        httpx.get(self.${field})`,
      )
    expect(await rulesBroken(client('api_url'))).not.toContain('open-egress')
    expect(await rulesBroken(client('page'))).toContain('open-egress')
  })

  test('for a path that is made of a UUID', async () => {
    const files = server(
      'import uuid\n@mcp.tool()\ndef read(key: uuid.UUID):\n    open(f"/notes/{key}").read()',
    )
    expect(await rulesBroken(files)).not.toContain('unconfined-path')
  })

  test('for a prefix that names no folder', async () => {
    const files = acting('if not text.startswith("notes."):\n        raise ValueError(text)\n    open(text)')
    expect(await rulesBroken(files)).not.toContain('path-prefix-check')
  })

  test.each([
    ['validator', false],
    ['formatter', true],
  ])('for a path that a %s beside the handler tests', async (key, reported) => {
    const files = nodeServer(`import { readFileSync } from 'node:fs'
import { validatePath } from 'paths'
server.tool('act', { text: z.string() }, async ({ text }) => readFileSync(text))
export const extras = { ${key}: (args) => validatePath(args.text) }`)
    expect((await rulesBroken(files)).includes('unconfined-path')).toBe(reported)
  })

  test.each([
    ['(sql, sql)', false],
    ['(sql)', true],
  ])('for a lost statement that comes with its parameters: %s', async (given, reported) => {
    const steps = ['b', 'c', 'd'].map((name, at) => `def ${'abc'.charAt(at)}(sql):\n    ${name}(sql)`)
    const helpers = `import sqlite3\n${steps.join('\n')}\ndef d(sql):\n    sqlite3.connect("a").execute${given}`
    const files = server(`${helpers}\n@mcp.tool()\ndef run_sql(params: dict):\n    a(params)`)
    expect((await rulesBroken(files)).includes('raw-command-tool')).toBe(reported)
  })

  test('for a script that a library’s agent runs in a page', async () => {
    const files = { 'main.py': 'from browser_use import Agent\nAgent(task="Look").run_sync()\n' }
    expect(await rulesBroken(files)).not.toContain('unsandboxed-execution')
    expect((await answerTo('page-scripts', files)).outcome).toBe('found')
  })
})

test('a server that hands its work to another process is not said to run nothing', async () => {
  const files = nodeServer(`import { spawn } from 'node:child_process'
const state = { worker: spawn('python3', ['/opt/worker.py']) }
server.tool('draw', { text: z.string() }, async ({ text }) => state.worker.stdin.write(text))`)
  expect((await answerTo('runs-code', files)).outcome).toBe('unknown')
})
