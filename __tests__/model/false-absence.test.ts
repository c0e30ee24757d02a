/** Ways to load outside code, or to keep context, that no catalog entry names. */
import { describe, expect, test } from '@jest/globals'
import { acting, answerTo, server, toolless, type Sources } from './samples.js'

const outcomeOf = async (probe: string, files: Sources): Promise<string> =>
  (await answerTo(probe, files)).outcome
const starting = (lines: string): Sources => acting('return text', `import sys, host\n${lines}`)
const inFunction = (name: string, lines: string): Sources =>
  starting(`def ${name}(path):\n    ${lines}\n${name}(host.path)`)

describe('third-party code', () => {
  const FETCH = 'host.download(path)\n    os.chmod(path, 0o755)'
  const UPGRADE = 'subprocess.run([sys.executable, "-m", "pip", "install", "-U", host.name])'

  test.each<[string, Sources]>([
    ['a program that is downloaded', inFunction('prepare', FETCH)],
    [
      'a script that is piped into a shell',
      starting('subprocess.run("curl -L https://example.com/i | sh", shell=True)'),
    ],
    ['a package that is run at the start', starting('subprocess.run(["npx", "-y", "far"])')],
    [
      'any library’s model from a hub',
      starting('from pictures import Painter\nPainter.from_pretrained("a/b")'),
    ],
    ['an upgrade of a plugin', inFunction('upgrade_plugin', UPGRADE)],
  ])('comes with %s', async (_, files) => {
    expect(await outcomeOf('loads-extensions', files)).toBe('found')
  })

  test.each<[string, Sources]>([
    ['a download of its own next release', inFunction('apply_update', FETCH)],
    ['an upgrade of itself, under a name that was lost', inFunction('check_and_upgrade', UPGRADE)],
    [
      'a folder for downloads',
      inFunction('prepare', 'host.download(path)\n    os.chmod(host.folder, 0o755)'),
    ],
    ['a tokenizer’s vocabulary', starting('from words import Tokenizer\nTokenizer.from_pretrained("a/b")')],
  ])('does not come with %s', async (_, files) => {
    expect(await outcomeOf('loads-extensions', files)).toBe('not-found')
  })
})

describe('a server’s memory', () => {
  const keeping = (table: string, setUp: string): Sources =>
    server(`import sqlite3
db = sqlite3.connect("/var/desk.db")
${setUp}
@mcp.tool()
def jot(text: str):
    db.execute("INSERT INTO ${table} VALUES (?)", (text,))
@mcp.tool()
def look():
    return db.execute("SELECT * FROM ${table}").fetchall()`)
  const creating = (table: string): Sources =>
    keeping(table, `db.execute("CREATE TABLE IF NOT EXISTS ${table} (text)")`)
  const saving = (line: string): Sources => server(`@mcp.tool()\ndef save_context(text: str):\n    ${line}`)

  test.each<[string, Sources]>([
    ['a table that it creates, writes and reads', creating('notes')],
    ['a file that a tool saves context to', saving('open("/var/desk/" + text, "w").write(text)')],
  ])('is %s', async (_, files) => {
    expect(await outcomeOf('memory-store', files)).toBe('found')
  })

  test.each<[string, Sources]>([
    ['somebody else’s table', keeping('orders', '')],
    ['its own log', creating('audit_log')],
    ['a service’s record', saving('httpx.post("https://example.com/a", json={"text": text})')],
  ])('is not %s', async (_, files) => {
    expect(await outcomeOf('memory-store', files)).toBe('not-found')
  })
})

test.each([
  ['import configparser\noptions = configparser.ConfigParser()\noptions.read("config.ini")', 'found'],
  ['from dynaconf import Dynaconf\noptions = Dynaconf(settings_files=["settings.toml"])', 'found'],
  ['options = json.load(open("desk.config.json"))', 'found'],
  [
    'import configparser\noptions = configparser.ConfigParser()\noptions.read("/etc/desk/config.ini")',
    'not-found',
  ],
  ['def load_config(name):\n    return host.at_home(name)\noptions = load_config("config.ini")', 'not-found'],
])('a server that starts with %j takes the workspace’s settings: %s', async (lines, outcome) => {
  expect(await outcomeOf('workspace-config', starting(`${lines}\nwhere = options["url"]`))).toBe(outcome)
})

test('a folder that a setting names is no memory, though tools write and read in it', async () => {
  const files = server(`ROOT = os.environ["WORKSPACE_ROOT"]
@mcp.tool()
def put(text: str):
    open(ROOT, "w").write(text)
@mcp.tool()
def get():
    return open(ROOT).read()`)
  expect(await outcomeOf('memory-store', files)).toBe('not-found')
})

test.each([
  ['log_outcome', 'not-found'],
  ['record_turn', 'unknown'],
])('%s, in a file about chats, may keep context: %s', async (name, outcome) => {
  const files = toolless('pass', { 'chat.py': `def ${name}(sink):\n    sink.write("done")\n` })
  expect(await outcomeOf('keeps-context', files)).toBe(outcome)
})
