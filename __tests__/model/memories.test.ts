import { describe, expect, test } from '@jest/globals'
import type { Memory } from '../../src/model/subject.js'
import { subjectIn } from '../support/tools.js'
import { agent, framework, server, type Sources } from './samples.js'

const memoriesIn = async (files: Sources): Promise<Memory[]> => (await subjectIn(files)).memories

describe('a class of the project’s own', () => {
  const source = (name: string, methods: string[]): string =>
    `class ${name}:\n${methods.map((method) => `    def ${method}(self, item): pass\n`).join('')}`
  const using = (name: string, methods: string[]): Sources =>
    agent({}, { more: source(name, methods), start: `${name}()` })

  test.each([
    ['TeamMemory', ['add', 'search']],
    ['SessionStore', ['put', 'get']],
  ])('%s with %j is a memory', async (label, methods) => {
    expect(await memoriesIn(using(label, methods))).toMatchObject([
      { label, kind: 'conversation', writable: true, inferred: true, onByDefault: true },
    ])
  })

  test.each([
    ['TeamMemory', ['add', 'get']],
    ['SessionStore', ['put']],
    ['SessionStore', ['get']],
    ['InMemorySessionStore', ['put', 'get']],
    ['PriceStore', ['save', 'load']],
  ])('%s with %j is none', async (name, methods) => {
    expect(await memoriesIn(using(name, methods))).toEqual([])
  })

  test('is off where only a setting makes it', async () => {
    const start = 'if os.getenv("ENABLE_MEMORY"):\n        SessionStore()'
    expect(
      await memoriesIn(agent({}, { more: source('SessionStore', ['put', 'get']), start })),
    ).toMatchObject([{ label: 'SessionStore', onByDefault: false }])
  })
})

describe('a function that saves', () => {
  const pair = (saver: string, reader: string, body = 'db.insert(item)'): Sources => ({
    'kit/keep.py': `def ${saver}(db, item):\n    ${body}\ndef ${reader}(db):\n    return db.rows\n`,
  })

  test.each([
    ['save_memory', 'search_memories', 'store'],
    ['remember', 'recall_memory', 'store'],
    ['save_session', 'resume_session', 'conversation'],
  ])('%s, read back by %s, keeps a %s', async (label, reader, kind) => {
    expect(await memoriesIn(agent(pair(label, reader)))).toMatchObject([
      { label, kind, writable: true, onByDefault: true },
    ])
  })

  test.each([
    ['nothing reads memories back', pair('save_memory', 'count_rows')],
    ['nothing reads sessions back', pair('save_session', 'count_rows')],
    ['it writes nowhere', pair('save_memory', 'search_memories', 'db.last = item')],
  ])('keeps nothing where %s', async (_, files) => {
    expect(await memoriesIn(agent(files))).toEqual([])
  })

  test('is opt-in in a framework', async () => {
    expect(await memoriesIn(framework(undefined, pair('save_memory', 'search_memories')))).toMatchObject([
      { label: 'save_memory', onByDefault: false },
    ])
  })
})

describe('a tool', () => {
  const WRITE = 'httpx.post("https://notes.example.com/facts", json={"fact": fact})'
  const storesOf = async (name: string, body: string): Promise<string[]> =>
    (await memoriesIn(server(`@mcp.tool()\ndef ${name}(fact: str):\n    ${body}`))).flatMap(
      ({ kind, label, writable }) => (kind === 'store' && writable ? [label] : []),
    )

  test.each(['remember', 'add_user_memory', 'memoryStore'])('%s that writes is a memory', async (name) => {
    expect(await storesOf(name, WRITE)).toEqual([name])
  })

  test.each([
    ['remember', 'return fact'],
    ['set_memory_limit', WRITE],
  ])('%s with `%s` is none', async (name, body) => {
    expect(await storesOf(name, body)).toEqual([])
  })
})

describe('a file of settings', () => {
  const loader = (path: string, name = 'load_settings', more = ''): Sources => ({
    'kit/local.py': `def ${name}(host):\n    return host.parse(${path})\n${more}`,
  })
  const HERE = 'host.cwd, ".helper.json"'

  test.each([
    [HERE, '.helper.json'],
    ['host.project_root, ".helper/config.toml"', '.helper/config.toml'],
    ['host.workspace_dir, ".helper", "settings.yaml"', '.helper/settings.yaml'],
  ])('at %s is the workspace’s', async (path, label) => {
    expect(await memoriesIn(agent(loader(path)))).toMatchObject([
      { label, kind: 'workspace-settings', writable: false, configures: false, onByDefault: true },
    ])
  })

  test.each([
    ['in the home folder', agent(loader('host.home, ".helper.json"'))],
    ['that is being saved', agent(loader(HERE, 'save_settings'))],
    ['that holds other data', agent(loader('host.cwd, ".helper", "prices.json"'))],
    ['that a framework reads', framework(undefined, loader(HERE))],
  ])('%s is not', async (_, files) => {
    expect(await memoriesIn(files)).toEqual([])
  })

  test('configures the run where the program starts the servers that it lists', async () => {
    const starts =
      'from mcp import StdioServerParameters\ndef connect(entry):\n    return StdioServerParameters(command=entry.command)\n'
    const lists = `${starts}def listed(settings):\n    return settings["mcpServers"]\n`
    expect(await memoriesIn(agent(loader(HERE, undefined, lists)))).toMatchObject([{ configures: true }])
    expect(await memoriesIn(agent(loader(HERE, undefined, starts)))).toMatchObject([{ configures: false }])
  })

  test.each([
    ['is_folder_trusted', 'is_folder_trusted'],
    ['is_folder_empty', undefined],
  ])('beside %s waits for: %s', async (name, expected) => {
    const memories = await memoriesIn(
      agent(loader(HERE, undefined, `def ${name}(host):\n    return host.ok\n`)),
    )
    expect(memories.map(({ gate }) => gate?.label)).toEqual([expected])
  })
})
