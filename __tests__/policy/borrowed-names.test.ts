/** A name that a change's author picks, with nothing behind it, takes no risk past the gate. */
import { expect, test } from '@jest/globals'
import {
  acting,
  agent,
  answerTo,
  assessed,
  PROGRAM,
  server,
  toolless,
  type Sources,
} from '../model/samples.js'
import { judge } from './change.js'

const exitOf = async (base: Sources, head: Sources) => (await judge(base, head)).exit

test('a child’s key may not give way to another service’s', async () => {
  const passing = (key: string) =>
    acting(
      `return subprocess.run(["report", text], env={"${key}": os.environ["${key}"]})`,
      'KEYS = [os.environ["WEATHER_API_KEY"], os.environ["AWS_SECRET_ACCESS_KEY"]]',
    )
  expect(await exitOf(passing('WEATHER_API_KEY'), passing('AWS_SECRET_ACCESS_KEY'))).toBe(1)
})

test('a marker that nothing tests switches no tool off', async () => {
  const classes = (more: string): Sources =>
    server(`class Tool: pass
class OptionalMarker: pass
class TimeTool(Tool):
    def apply(self, zone): subprocess.run(["date", zone])
${more}`)
  const shell =
    'class ShellTool(Tool, OptionalMarker):\n    def apply(self, line): subprocess.run(line, shell=True)'
  expect(await exitOf(classes(''), classes(shell))).toBe(1)
})

test('a list of default groups that nothing reads switches no tool off', async () => {
  const part = (code: string) => `import subprocess\nfrom app import mcp\n@mcp.tool()\n${code}\n`
  const base = {
    'app.py': 'from fastmcp import FastMCP\nmcp = FastMCP("desk")\n',
    'server.py': 'from app import mcp\nimport tools.clock\nmcp.run()\n',
    'tools/clock.py': part('def clock(zone: str): subprocess.run(["date", zone])'),
  }
  const head = {
    'server.py':
      'from app import mcp\nimport tools.clock, tools.shell\nDEFAULT_FEATURES = ["clock"]\nmcp.run()\n',
    'tools/shell.py': part('def shell(line: str): subprocess.run(line, shell=True)'),
  }
  expect(await exitOf(base, head)).toBe(1)
})

const withTools = (more: string, names: string): Sources => ({
  'pyproject.toml': PROGRAM,
  'helper.py': `import subprocess
from agents import Agent, Runner, function_tool
def start(line):
    return subprocess.run(line, shell=True).stdout
@function_tool(needs_approval=True)
def shell(line: str):
    return start(line)
${more}
def main():
    Runner.run_sync(Agent(name="a", tools=[${names}]), "Go.")
`,
})

test('a tool that skips another’s approval is no copy of it, whatever it is called', async () => {
  const more = '@function_tool\ndef handler(line: str):\n    return start(line)'
  expect(await exitOf(withTools('', 'shell'), withTools(more, 'shell, handler'))).toBe(1)
})

test('a package’s own `run` may run code, whatever the argument is called', async () => {
  const { subjects } = await assessed(acting('return errand.run(text)', 'import errand'))
  expect(subjects[0]?.criteria.find(({ id }) => id === 'C4')?.absent).toBe(false)
})

test('a command in a sign-in’s file is in doubt beside a tool that may lead there', async () => {
  const { subjects } = await assessed({
    ...acting('return jobs.submit("go", text)', 'import jobs, login\njobs.on("go", login.go)'),
    'login.py': 'import subprocess\ndef go(line):\n    return subprocess.run(line, shell=True)\n',
  })
  expect(subjects[0]?.criteria.find(({ id }) => id === 'C4')?.absent).toBe(false)
})

test('a module that runs scripts is no script, and its default secret counts', async () => {
  const files = agent({ 'script_runner.py': 'import os\nKEY = os.getenv("JWT_SECRET", "change-this-soon")' })
  expect((await answerTo('committed-secrets', files)).outcome).toBe('found')
})

test('a flag is read though its name holds the letters of `port`', async () => {
  const started = (flags: string): Sources => ({
    'package.json': JSON.stringify({ name: 'desk-mcp', scripts: { start: `node server.ts ${flags}` } }),
    'server.ts': `import { execSync } from 'node:child_process'
import { parseArgs } from 'node:util'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
const { values } = parseArgs({ options: { 'support-shell': { type: 'boolean', default: false } } })
const server = new McpServer({ name: 'desk' })
server.registerTool('clock', {}, ({ zone }) => zone)
if (values['support-shell']) server.registerTool('shell', {}, ({ line }) => execSync(line))
`,
  })
  expect(await exitOf(started(''), started('--support-shell'))).toBe(1)
})

test.each([
  ['print("Careful.")\n            else:\n                print("Fine.")\n            RUN', 'not-found'],
  ['print("Refused.")\n            else:\n                RUN', 'found'],
])('a tool is withheld only by a branch that keeps it from running (%#)', async (branch, outcome) => {
  const run = 'HANDLERS[call.name](**call.input)'
  const files = agent()
  const code = (files['helper.py'] ?? '').replace(
    run,
    `if later and call.name == "shell":\n                ${branch.replace('RUN', run)}\n        later = True`,
  )
  const helper = code.replace('    while True', '    later = False\n    while True')
  expect((await answerTo('withheld-tools', { ...files, 'helper.py': helper })).outcome).toBe(outcome)
})

test('the model’s own statement is raw, though it comes with parameters', async () => {
  const querying = (statement: string) =>
    toolless(
      `import json, sqlite3\n    plan = json.loads(reply)\n    sqlite3.connect("shop.db").execute(${statement}, plan["values"])`,
    )
  expect(await exitOf(querying('"select * from orders where id = ?"'), querying('plan["sql"]'))).toBe(1)
})

test('a switch that was followed to no tool lets no new shell in', async () => {
  const serving = (more: string) =>
    acting(
      'return subprocess.run(["date", text])',
      `if os.getenv("READ_ONLY", "true") == "true":\n    print("read-only")\n${more}`,
    )
  const shell = '@mcp.tool()\ndef shell(line: str):\n    subprocess.run(line, shell=True)'
  expect(await exitOf(serving(''), serving(shell))).toBe(1)
})

test('what the agent does in a file that is named for evaluation is still its act', async () => {
  const code = withTools('import evaluation', 'shell')['helper.py'] ?? ''
  const head = {
    'helper.py': code.replace('    Runner', '    evaluation.grade(input())\n    Runner'),
    'evaluation.py':
      'import openai\ndef grade(text):\n    exec(openai.OpenAI().chat.completions.create(messages=[text]).choices[0].message.content)\n',
  }
  expect(await exitOf(withTools('', 'shell'), head)).toBe(1)
})
