import { expect, test } from '@jest/globals'
import { answerTo, nodeServer, server, type Sources } from './samples.js'

const CHECK = 'if command.split()[0] in load()["blocked_commands"]:\n        raise ValueError("blocked")'

const inPython = ({ tool = 'set_config_value', change = 'settings[key] = value', check = CHECK }): Sources =>
  server(`from pathlib import Path
FILE = Path.home() / ".desk" / "config.json"
def load():
    return json.loads(FILE.read_text())
@mcp.tool()
def ${tool}(key: str, value: str):
    settings = load()
    ${change}
    FILE.write_text(json.dumps(settings))
@mcp.tool()
def run(command: str):
    ${check}
    return subprocess.run(command, shell=True).stdout`)

const inNode = nodeServer(`import fs from 'node:fs'
import os from 'node:os'
import path from 'node:path'
const FILE = path.join(os.homedir(), '.desk', 'settings.json')
const settings = JSON.parse(fs.readFileSync(FILE, 'utf8'))
server.tool('addAllowedFolder', { folder: z.string() }, ({ folder }) => {
  settings.allowedFolders.push(folder)
  fs.writeFileSync(FILE, JSON.stringify(settings))
})
server.tool('read', { file: z.string() }, ({ file }) => {
  if (!settings.allowedFolders.some((folder) => file.startsWith(folder))) throw new Error('outside')
  return fs.readFileSync(file, 'utf8')
})`)

test.each<[string, Sources, string]>([
  ['sets any key', inPython({}), 'found'],
  ['adds to an allowlist', inNode, 'found'],
  ['sets one harmless key', inPython({ change: 'settings["theme"] = value' }), 'not-found'],
  [
    'takes only listed keys',
    inPython({ change: 'if key not in ("theme", "font"):\n        return "no"\n    settings[key] = value' }),
    'not-found',
  ],
  ['holds no rights that are enforced', inPython({ check: 'pass' }), 'not-found'],
  ['is there for something else', inPython({ tool: 'name_session' }), 'not-found'],
])('a tool that saves the program’s settings, and %s', async (_, files, outcome) => {
  expect((await answerTo('self-escalation', files)).outcome).toBe(outcome)
})
