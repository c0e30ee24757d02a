import { expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting, agent, PROGRAM, rulesBroken, type Sources } from './samples.js'

const loop = (before: string, after = 'pass'): Sources => ({
  'pyproject.toml': PROGRAM,
  'helper.py': `import sqlite3, subprocess, time
import anthropic, click
def shell(command):
    return subprocess.run(command, shell=True).stdout
def show(path):
    return open(path).read()
HANDLERS = {"shell": shell, "show": show}
def main():
    tools = [{"name": "shell", "input_schema": {}}, {"name": "show", "input_schema": {}}]
    for call in anthropic.Anthropic().messages.create(tools=tools, messages=[]).content:
        ${before}
        HANDLERS[call.name](**call.input)
        ${after}
`,
})

const ASK = 'not click.confirm(f"{call.input}?"): continue'

test.each([
  [`if {"show": "allow", "shell": "ask"}[call.name] == "ask" and ${ASK}`, ['shell']],
  [`if {"show": "ask", "shell": "allow"}[call.name] != "allow" and ${ASK}`, ['show']],
  [`if not call.input.get("confirmed") and ${ASK}`, []],
  ['click.confirm(f"{call.input}?", abort=True)', ['shell', 'show']],
  ['click.confirm(f"{call.input}?")', []],
])('`%s` holds every call to %j', async (gate, held) => {
  const { tools } = await subjectIn(loop(gate))
  const asked = tools.filter(({ effects }) =>
    effects.some(
      ({ approvals }) =>
        approvals.some(({ partial, inferred }) => !partial && !inferred) &&
        approvals.every(({ approver }) => approver === 'person'),
    ),
  )
  expect(asked.map(({ label }) => label)).toEqual(held)
})

test('a row with the call and its time is a record, whatever its table is called', async () => {
  const row =
    'sqlite3.connect("a").execute("insert into t values (?, ?, ?)", (time.time(), call.name, call.input))'
  expect(await rulesBroken(loop('pass', row))).not.toContain('no-audit-record')
})

test('a row of a memory is no record', async () => {
  const row =
    'sqlite3.connect("a").execute("insert into t (at, content) values (?, ?)", (time.time(), call.input))'
  expect(await rulesBroken(loop('pass', row))).toContain('no-audit-record')
})

test('a flag that is given to a decorator beforehand still holds the tool', async () => {
  const { tools } = await subjectIn({
    'pyproject.toml': PROGRAM,
    'helper.py': `import os
from agents import Agent, Runner, function_tool
careful = function_tool(needs_approval=True)
@careful
def remove(path: str):
    os.remove(path)
def main():
    Runner.run_sync(Agent(tools=[remove]), "go")
`,
  })
  expect(tools[0]?.effects[0]?.approvals).toHaveLength(1)
})

test.each([
  ['secret-in-prompt', acting('return dict(os.environ)')],
  [
    'unpinned-remote-code',
    agent(
      {},
      { more: 'import httpx, pickle', start: 'pickle.loads(httpx.get("https://a.example/m").content)' },
    ),
  ],
])('%s is found', async (rule, files) => {
  expect(await rulesBroken(files)).toContain(rule)
})

test.each([
  ['["OWNER"]', 'dependencies=[Depends(first)]', [true, true]],
  ['["OWNER", "NONE"]', '', [false, false]],
])('a webhook for %s with `%s` checks the sender and the signature: %j', async (roles, option, expected) => {
  const more = `import hmac
from fastapi import Depends, FastAPI
app = FastAPI()
def first(request):
    if not hmac.compare_digest(request.headers["X-Signature"], os.environ["SECRET"]):
        raise ValueError()
@app.post("/hook", ${option})
async def hook(request):
    if (await request.json())["author_association"] in ${roles}:
        converse()`
  const [trigger] = (await subjectIn(agent({}, { more }))).triggers
  expect([trigger?.requesterCheck, trigger?.authentication].map(Boolean)).toEqual(expected)
})
