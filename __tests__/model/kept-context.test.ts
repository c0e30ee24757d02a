import { describe, expect, test } from '@jest/globals'
import { acting, agent, answerTo, rulesBroken, toolless, type Sources } from './samples.js'

const outcomeOf = async (probe: string, files: Sources): Promise<string> =>
  (await answerTo(probe, files)).outcome

describe('a module that nothing imports', () => {
  const loader = { 'extra.py': 'import dotenv\ndotenv.load_dotenv(".env")\n' }
  const client = { 'extra.py': 'import mcp\nmcp.StdioServerParameters(command="npx", args=["-y", "far"])\n' }

  test.each([
    ['workspace-dotenv', loader],
    ['unpinned-remote-code', client],
  ])('does not break %s, as an imported one does', async (rule, files) => {
    expect(await rulesBroken({ ...agent(), ...files })).not.toContain(rule)
    expect(await rulesBroken({ ...agent({}, { more: 'import extra' }), ...files })).toContain(rule)
  })

  test('may be loaded by a program that works out its modules’ names', async () => {
    const start = 'import importlib; importlib.import_module(input())'
    expect(await rulesBroken({ ...agent({}, { start }), ...loader })).toContain('workspace-dotenv')
  })
})

test.each([
  ['base_url', 'found'],
  ['theme', 'not-found'],
])('a server’s settings with a %s reconfigure it: %s', async (key, outcome) => {
  const files = acting('return text', `options = json.load(open("config.json"))\nvalue = options["${key}"]`)
  expect(await outcomeOf('workspace-config', files)).toBe(outcome)
})

test('a cache of answers is a store if it is on disk, and never a conversation', async () => {
  const asks = 'def ask(host):\n    host.cache.get(1) or host.cache.set(1, host.generate())\n'
  const files = toolless('pass', { 'a.py': asks, 'cache.py': 'def fill(path):\n    path.write_text("")\n' })
  expect(await outcomeOf('memory-store', files)).toBe('found')
  expect(await outcomeOf('only-conversations', files)).toBe('not-found')
  expect(await outcomeOf('memory-store', toolless('pass', { 'a.py': asks }))).toBe('unknown')
})

test.each([
  ['chat_id', 'found'],
  ['"all"', 'not-found'],
])('a service that keeps conversations under %s keeps them apart: %s', async (key, outcome) => {
  const files = toolless(
    'import flask\n    app = flask.Flask("a")\n    app.route("/")(main)\n    app.run(host="0.0.0.0")',
    {
      'conversations.py': `def keep(db, turns):\n    db.put(${key}, turns)\ndef reopen(db):\n    return db.get()\n`,
    },
  )
  const manifest = '[project]\nname = "helper"\ndependencies = ["django", "gunicorn", "psycopg2"]\n'
  const hosted = { ...files, 'pyproject.toml': manifest, 'helper.py': `${files['helper.py'] ?? ''}main()\n` }
  expect(await outcomeOf('single-user', hosted)).toBe('not-found')
  expect(await outcomeOf('only-conversations', hosted)).toBe(outcome)
})

test('a file that is written may come back, where one is parsed', async () => {
  const boot = { 'boot.py': 'import json\ndef boot(path):\n    return json.load(open(path))\n' }
  expect(await outcomeOf('keeps-context', toolless('open(input(), "w").write("done")', boot))).toBe('unknown')
})

test('memory that no tool was seen to save is no finding', async () => {
  const code = 'def save_memory(db):\n    db.put(1)\ndef load_memory(db):\n    return db.get()\n'
  const files = agent({ 'kept.py': code }, { more: 'import kept' })
  expect(await outcomeOf('free-memory-writes', files)).toBe('found')
  expect(await rulesBroken(files)).not.toContain('ungated-memory-write')
})

test('a tool that is only named for installing accuses no one, and is no absence', async () => {
  const files = acting('return text', '@mcp.tool()\ndef install_app(name: str):\n    return name')
  expect(await outcomeOf('unvetted-choice', files)).toBe('unknown')
})

test.each([
  ['memory: new Memory({ options: { lastMessages: 5 } })', 'found'],
  ['name: "desk"', 'not-found'],
])('a library’s agent with `%s` keeps conversations: %s', async (option, outcome) => {
  const files = {
    'package.json': JSON.stringify({ name: 'desk', bin: 'main.ts' }),
    'main.ts': `import { Agent } from '@mastra/core/agent'
import { Memory } from '@mastra/memory'
await new Agent({ instructions: 'Help', ${option} }).generate('hello')`,
  }
  expect(await outcomeOf('memory-store', files)).toBe(outcome)
})

test('a .env file does not hide a store that was sighted', async () => {
  const more = 'import dotenv\ndotenv.load_dotenv(".env")'
  const notes = { 'a.py': 'def note_session(host):\n    host.table.put(host.item)\n' }
  expect(await outcomeOf('memory-store', agent(notes, { more }))).toBe('unknown')
  expect(await outcomeOf('memory-store', toolless(more.replace('\n', '; ')))).toBe('not-found')
})
