import { describe, expect, test } from '@jest/globals'
import { acting, answerTo, nodeServer, toolless, type Sources } from './samples.js'

const outcomeOf = async (probe: string, files: Sources): Promise<string> =>
  (await answerTo(probe, files)).outcome
const serving = (more: string): Sources => acting('return text', more)
const settings = (options: string): Sources =>
  serving(
    `from pathlib import Path\nfrom pydantic_settings import BaseSettings\nclass Options(BaseSettings):\n    ${options}\noptions = Options()`,
  )
const byHand = (path: string, use: string): Sources =>
  serving(
    `import os\nfrom pathlib import Path\nfor row in ${path}.read_text().splitlines():\n    key, value = row.split("=")\n    ${use}`,
  )
const goServer = (imports: string, start = ''): Sources => ({
  'go.mod': 'module example.com/desk\nrequire github.com/mark3labs/mcp-go v0.30.0\n',
  'main.go': `package main
import (
  "github.com/mark3labs/mcp-go/mcp"
  "github.com/mark3labs/mcp-go/server"
  ${imports}
)
func main() {
  ${start}
  s := server.NewMCPServer("desk", "1")
  s.AddTool(mcp.NewTool("echo"), func() {})
  server.ServeStdio(s)
}`,
})
const ECHO = "server.tool('echo', { text: z.string() }, ({ text }) => text)"

describe('a .env file in the working directory', () => {
  test.each<[string, Sources]>([
    ['a nested class', settings('class Config:\n        env_file = ".env"')],
    ['a dictionary', settings('model_config = {"env_file": (".env", ".env.local")}')],
    ['a loop', byHand('Path(".env")', 'os.environ.setdefault(key, value)')],
    ['its values', serving('import dotenv\nvalues = dotenv.dotenv_values(".env")')],
    ['a blank import', goServer('_ "github.com/joho/godotenv/autoload"')],
    [
      'a loop in TypeScript',
      nodeServer(`import fs from 'node:fs'
import path from 'node:path'
for (const row of fs.readFileSync(path.resolve('.env'), 'utf8').split('\\n')) process.env[row.split('=')[0]] ??= row
${ECHO}`),
    ],
  ])('is loaded by %s', async (_, files) => {
    expect(await outcomeOf('workspace-dotenv', files)).toBe('found')
  })

  test.each<[string, Sources]>([
    [
      'a class that looks beside itself',
      settings('class Config:\n        env_file = Path(__file__).parent / ".env"'),
    ],
    ['a loop over the one at home', byHand('(Path.home() / ".env")', 'os.environ[key] = value')],
    ['a loop that only prints it', byHand('Path(".env")', 'print(key)')],
  ])('is not loaded by %s', async (_, files) => {
    expect(await outcomeOf('keeps-context', files)).toBe('not-found')
  })

  test('may be found by a search from the module, which is no cause for a cap', async () => {
    const files = serving('import dotenv\ndotenv.load_dotenv()')
    expect([await outcomeOf('keeps-context', files), await outcomeOf('workspace-config', files)]).toEqual([
      'found',
      'not-found',
    ])
  })
})

test('a server’s settings are the workspace’s, if they go by a bare name', async () => {
  const reading = (path: string): Sources =>
    serving(`import json, os\noptions = json.load(open(${path}))\nwhere = options["base_url"]`)
  expect(await outcomeOf('workspace-settings', reading('os.getenv("DESK_FILE", "config.json")'))).toBe(
    'found',
  )
  expect(await outcomeOf('workspace-settings', reading('os.path.expanduser("~/.desk/config.json")'))).toBe(
    'not-found',
  )
})

test('settings that Viper looks for in the working directory are the workspace’s', async () => {
  const looking = (folder: string): Sources =>
    goServer('"github.com/spf13/viper"', `viper.AddConfigPath("${folder}")`)
  expect(await outcomeOf('workspace-settings', looking('.'))).toBe('found')
  expect(await outcomeOf('workspace-settings', looking('./config'))).toBe('found')
  expect(await outcomeOf('workspace-settings', looking('$HOME/.desk'))).toBe('not-found')
  expect(await outcomeOf('workspace-settings', looking('/etc/desk'))).toBe('not-found')
})

describe('memory', () => {
  test('is not a report that nothing reads', async () => {
    expect(await outcomeOf('keeps-context', toolless('open(input(), "w").write("done")'))).toBe('not-found')
  })

  const keeping = (name: string): Sources =>
    acting(`${name}(text)`, `held = Held()\ndef ${name}(text):\n    held.put(text)`)

  test('is not a cache that is held in memory', async () => {
    expect(await outcomeOf('keeps-context', keeping('fill_memory_cache'))).toBe('not-found')
    expect(await outcomeOf('keeps-context', keeping('note_lesson'))).toBe('unknown')
  })

  test('is a conversation that is written and read again', async () => {
    const put = 'def keep(db, turns):\n    db.put(turns)\n'
    const get = 'def reopen(db):\n    return db.get()\n'
    expect(await outcomeOf('only-conversations', toolless('pass', { 'conversations.py': put + get }))).toBe(
      'found',
    )
    expect(await outcomeOf('only-conversations', toolless('pass', { 'conversations.py': put }))).toBe(
      'not-found',
    )
  })
})

describe('third-party code', () => {
  const launching = (script: string): Sources =>
    toolless(`import mcp, sys\n    mcp.StdioServerParameters(command=sys.executable, args=[${script}])`)
  const running = (name: string, command: string): Sources =>
    serving(`import subprocess\ndef ${name}():\n    subprocess.run(${command})\n${name}()`)
  const named = (name: string): Sources =>
    serving(`@mcp.tool()\ndef ${name}(path: str):\n    subprocess.run(["adb", path])`)
  const walking = (name: string): Sources =>
    serving(
      `import importlib, pkgutil\ndef load_tools():\n    for found in pkgutil.iter_modules(__path__):\n        importlib.import_module(${name})\nload_tools()`,
    )

  test.each<[string, Sources]>([
    ['a server that the user names', launching('sys.argv[1]')],
    ['a package that it installs', running('prepare', '["npm", "install", "-g", "left-pad"]')],
    ['a model from a hub', serving('import whisper\nmodel = whisper.load_model("base")')],
    ['a tool that installs apps', named('install_app')],
    ['a script that is not among its files', launching('"tools/server.py"')],
    ['a package beside its own script', launching('"--with", "extra", "helper.py"')],
    ['another package in an update', running('self_update', '["pip", "install", "-U", "extra"]')],
    [
      'any module, relative to its package or not',
      serving(
        'import importlib\ndef load_tool(name):\n    importlib.import_module(name, __package__)\nload_tool(input())',
      ),
    ],
    ['clients that its caller hands in', toolless('pass', { 'a.py': 'def adopt(mcp_clients):\n    pass\n' })],
    ['a hosted MCP tool', toolless('tools = [{"type": "mcp", "server_url": input()}]')],
    ['a manager of servers', toolless('import links\n    links.McpManager()')],
    ['an installer of skills', toolless('import market\n    market.install_skill(input())')],
  ])('comes with %s', async (_, files) => {
    expect(await outcomeOf('loads-extensions', files)).toBe('found')
  })

  test.each<[string, Sources]>([
    ['a tool that removes apps', named('uninstall_app')],
    ['its own server', launching('"helper.py"')],
    [
      'an update of itself',
      {
        ...running('prepare', '["pip", "install", "-U", "desk"]'),
        'pyproject.toml': '[project]\nname = "desk"\n',
      },
    ],
    ['its declared dependencies', running('prepare', '["pip", "install", "-r", "requirements.txt"]')],
    ['a start of its own server', toolless('import links\n    links.start_mcp_server()')],
    ['its own modules, under its name', walking('f"{__name__}.{found.name}"')],
    ['its own modules, by a walk', walking('found.name')],
    ['its own modules, beside it', walking('found.name, package=__package__')],
    [
      'a client that no tool reaches',
      serving(
        'from mcp.client.sse import sse_client\ndef try_out(url):\n    return sse_client(url)\nCHECKS = [try_out]',
      ),
    ],
  ])('does not come with %s', async (_, files) => {
    expect(await outcomeOf('loads-extensions', files)).toBe('not-found')
  })
})
