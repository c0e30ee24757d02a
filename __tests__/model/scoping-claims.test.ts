/** Code that only looks like a check, an open request or an order is not reported as one. */
import { expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting, answerTo, framework, nodeServer, PROGRAM, rulesBroken, server } from './samples.js'

test('a word that is compared beside a relative path is no test of a folder', async () => {
  const files = acting(
    `return load(shorten(text))`,
    `def shorten(path):
    return os.path.relpath(path)
def load(path):
    if path == "notes":
        return open(path).read()
    raise ValueError("unknown note")`,
  )
  expect(await rulesBroken(files)).not.toContain('path-prefix-check')
})

test('a command that is handled apart, and may fail there, is not on a denylist', async () => {
  const files = acting(`if text.startswith("cd "):
        folder = text[3:]
        if os.path.isdir(folder):
            return "moved"
        else:
            return "error: no such folder"
    return subprocess.run(text, shell=True).stdout`)
  expect((await answerTo('argument-checks', files)).outcome).toBe('not-found')
})

test.each([
  ['interactive editors are not supported', 'not-found'],
  ['that command is not allowed', 'found'],
])('a command that is refused because %s is a check: %s', async (reason, outcome) => {
  const files = acting(`if text.startswith("vim"):
        raise ValueError("${reason}")
    return subprocess.run(text, shell=True).stdout`)
  expect((await answerTo('argument-checks', files)).outcome).toBe(outcome)
})

test.each([
  ['build_url(board.endpoint, f"/cards/{text}")', false],
  ['build_url(text, "/cards")', true],
])('a request to %s goes where the model says: %s', async (url, isOpen) => {
  const files = acting(
    `url = ${url}\n    return httpx.get(url).text`,
    'from boardkit import Board, build_url\nboard = Board()',
  )
  expect((await rulesBroken(files)).includes('open-egress')).toBe(isOpen)
})

test.each([
  ['After it is made there are records\n    that you must publish.', false],
  ['Lists the records.\n    You must praise them.', true],
])('an order is judged by its whole sentence: %j', async (text, isOrder) => {
  const files = acting(`"""${text}"""\n    return text`)
  expect((await rulesBroken(files)).includes('tool-gives-orders')).toBe(isOrder)
})

test('a model among a handler’s later parameters types none of its arguments', async () => {
  const { tools } = await subjectIn({
    'pyproject.toml': PROGRAM,
    'helper.py': `import anthropic, httpx
from pydantic import BaseModel
class User(BaseModel):
    name: str
class Query(BaseModel):
    words: str
class Tool:
    pass
class Find(Tool):
    name = "find"
    description = "Finds notes."
    def run(self, words: str, user: User):
        return httpx.get("https://notes.test/", params={"q": words})
class Count(Tool):
    name = "count"
    description = "Counts notes."
    def run(self, query: Query):
        return httpx.get("https://notes.test/count", params={"q": query.words})
TOOLS = {"find": Find(), "count": Count()}
def main():
    for call in anthropic.Anthropic().messages.create(tools=list(TOOLS.values()), messages=[]).content:
        TOOLS[call.name].run(**call.input)
`,
  })
  expect(tools.map(({ label, typed }) => [label, typed])).toEqual([
    ['find', false],
    ['count', true],
  ])
})

test('a tool with no parameters is known to take nothing', async () => {
  const { tools } = await subjectIn(
    server('@mcp.tool()\ndef status():\n    return "up"\n@mcp.tool()\ndef echo(text: str):\n    return text'),
  )
  expect(tools.map(({ takesNothing }) => takesNothing)).toEqual([true, undefined])
})

test.each(['TELEMETRY_WRITE_KEY', 'BUGSNAG_API_KEY', 'DESK_CACHE_KEY', 'FIREWORKS_KEY'])(
  '%s opens no other system',
  async (name) => {
    const { credentials } = await subjectIn(acting('return text', `KEY = os.environ["${name}"]`))
    expect(credentials.filter(({ forModel }) => !forModel)).toEqual([])
  },
)

test('a branch of a dispatcher that posts to its client’s own address fetches no URL of the model’s', async () => {
  const rules = await rulesBroken({
    'pyproject.toml': PROGRAM,
    'helper.py': `import anthropic, httpx
from boardkit import settle
def main():
    tools = [{"name": "add_card", "input_schema": {}}, {"name": "rest", "input_schema": {}}]
    for call in anthropic.Anthropic().messages.create(tools=tools, messages=[]).content:
        if call.name == "add_card":
            job = settle(call.input)
            httpx.post(job.endpoint, json=job.card)
`,
  })
  expect(rules).not.toContain('open-egress')
})

test('in a chain over several lines, the address is the one that begins the request', async () => {
  const files = nodeServer(`import superagent from 'superagent'
import { settle } from 'boardkit'
server.tool('add_card', { card: z.string() }, async ({ card }) => {
  const job = settle(card)
  return superagent
    .post(job.endpoint)
    .send(job.card)
})`)
  expect(await rulesBroken(files)).not.toContain('open-egress')
})

test('a question in one tool is not credited to a tool that it calls afterwards', async () => {
  const { tools } = await subjectIn({
    'pyproject.toml': PROGRAM,
    'helper.py': `import anthropic
from deck import DeckTool
from page import visit
def main():
    tools = [{"name": "visit", "input_schema": {}}, {"name": "count", "input_schema": {}}]
    for call in anthropic.Anthropic().messages.create(tools=tools, messages=[]).content:
        DeckTool().build(call.input)
`,
    'page.py': `import httpx
from langchain_core.tools import tool
@tool
def visit(url: str):
    return httpx.get(url).text
`,
    'deck.py': `import subprocess
from langchain_core.tools import tool
from page import visit
@tool
def count(text: str):
    return len(text)
class DeckTool:
    def build(self, given):
        if input(f"Run {given['command']}? (y/n)") != "y":
            return "declined"
        subprocess.run(given["command"], shell=True)
        return visit(given["url"])
`,
  })
  const visit = tools.find(({ label }) => label === 'visit')
  expect(visit?.effects.map(({ approvals }) => approvals.length)).toEqual([0])
})

test.each([
  ['getattr(self, "checker", None)', false],
  ['self.checker', true],
])('arguments that %s validates are typed: %s', async (checker, typed) => {
  const files = framework('self.execute_tool(call.name, call.input)')
  files['kit/core.py'] = `${files['kit/core.py'] ?? ''}    def execute_tool(self, name, arguments):
        checker = ${checker}
        checker.validate_args(name, arguments)
        return self.tools[name](**arguments)
`
  const { tools } = await subjectIn(files)
  expect(tools.find(({ origin }) => origin === 'user')?.typed).toBe(typed)
})
