import { describe, expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting, answerTo, framework, rulesBroken, server } from './samples.js'

const sentenceOf = async (probe: string, body: string, more = '') =>
  (await answerTo(probe, acting(body, more))).sentence

test('a list of other names for one value denies nothing', async () => {
  const body = `if text in ["~", "~/"]:
        found = httpx.get("https://desk.example/all")
    else:
        found = httpx.get("https://desk.example/some", params={"q": text})
    if not found:
        return "No files found."`
  expect((await answerTo('argument-checks', acting(body))).outcome).toBe('not-found')
})

test.each([
  ['from pydantic import BaseModel as Base', false],
  ['from langchain_core.tools import BaseTool as Base', true],
])('after %s, a tool’s types are enforced: %s', async (head, typed) => {
  const code = `${head}\nclass Tool(Base):\n    pass\nclass SearchTool(Tool):\n    name = "search"\n    description = "Finds"\n    def _run(self, query: str):\n        return open(query).read()\n`
  const { tools } = await subjectIn(framework(undefined, { 'kit/search.py': code }))
  expect(tools.find(({ label }) => label === 'search')).toMatchObject({ typed })
})

describe('a read-only transaction', () => {
  const CURSOR = 'import psycopg\ncursor = psycopg.connect().cursor()'

  test('is called one', async () => {
    expect(
      await sentenceOf('firm-checks', 'cursor.execute("BEGIN READ ONLY"); cursor.execute(text)', CURSOR),
    ).toContain('read-only transaction')
  })

  test('is opt-in where the tool also runs statements without it', async () => {
    const body = `if options().readonly:
        cursor.execute("BEGIN READ ONLY")
        return cursor.execute(text)
    return cursor.execute(text)`
    expect(await rulesBroken(acting(body, CURSOR))).toContain('raw-command-tool')
  })
})

describe('a path', () => {
  const isReported = async (guard: string, path: string) =>
    (
      await rulesBroken(
        server(
          `@mcp.tool()\ndef act(slug: str, note: str):\n    ${guard}\n    return open(f"${path}").read()`,
        ),
      )
    ).includes('unconfined-path')
  const LOOK_UP = 'project = get_project(slug)\n    if not project:\n        return "Unknown"'

  test('is not open where its one piece must name a record', async () => {
    expect(await isReported('pass', '/data/{slug}/BRIEF.md')).toBe(true)
    expect(await isReported(LOOK_UP, '/data/{slug}/BRIEF.md')).toBe(false)
  })

  test('stays open where another piece is free', async () => {
    expect(await isReported(LOOK_UP, '/data/{slug}/{note}')).toBe(true)
  })

  test('that is compared by whole folders is said to let only links past', async () => {
    const body =
      'if not text.startswith("/data/notes/"):\n        raise ValueError()\n    return open(text).read()'
    expect(await sentenceOf('prefix-check', body)).toContain('so a symbolic link can get past')
  })
})

test('text in a command of the code’s own is told from a whole command', async () => {
  expect(await sentenceOf('raw-commands', 'subprocess.run(f"file {text}", shell=True)')).toContain(
    'into a command',
  )
  expect(await sentenceOf('raw-commands', 'subprocess.run(text, shell=True)')).toContain('whatever command')
})

test('a terminal’s pane does not inherit the environment', async () => {
  expect(
    await rulesBroken(acting('subprocess.run(["tmux", "send-keys", "-t", "main", text])')),
  ).not.toContain('inherited-environment')
})

test('a path below a client’s own address is no open URL', async () => {
  const client = `class Client:
    def __init__(self, base):
        self.base_url = base
    def send(self):
        endpoint = f"{self.base_url}/v1/run"
        return httpx.post(endpoint)`
  expect(await rulesBroken(acting('return Client(settings_for(text)).send()', client))).not.toContain(
    'open-egress',
  )
})

test('a record that is kept of an open command checks none of its arguments', async () => {
  const body = 'cursor.execute("insert into visits values (?)", (text,))\n    return httpx.get(text)'
  const files = acting(body, 'import sqlite3\ncursor = sqlite3.connect("desk.db").cursor()')
  expect((await answerTo('argument-checks', files)).outcome).toBe('not-found')
})
