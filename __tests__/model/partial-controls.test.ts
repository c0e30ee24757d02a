import { expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting, assessed, PROGRAM, rulesBroken, type Sources } from './samples.js'

const agent = (tools: string, run = 'Runner.run_sync(agent, "go")'): Sources => ({
  'pyproject.toml': PROGRAM,
  'tools.py': `import httpx\nfrom agents import function_tool\n${tools}\n`,
  'helper.py': `from agents import Agent, Runner
from tools import first, second
def main():
    agent = Agent(name="helper", tools=[first, second])
    ${run}
`,
})

const tool = (name: string, options = ''): string =>
  `@function_tool(${options})\ndef ${name}(row: str):\n    httpx.delete(f"https://ledger.example/${name}/{row}")`
const HELD = 'needs_approval=True'

test.each([
  [HELD, HELD, []],
  [HELD, '', ['action-not-flagged tools.py']],
  ['', '', ['no-approval tools.py']],
])('tools flagged with %j and %j give %j', async (one, other, expected) => {
  const { findings } = await assessed(agent(`${tool('first', one)}\n${tool('second', other)}`))
  const ofGates = findings.filter(({ criterion }) => criterion === 'C2')
  expect(ofGates.map(({ rule, file }) => `${rule} ${file}`)).toEqual(expected)
})

test.each([
  [20, false],
  [100_000, true],
])('a limit of %d steps is idle: %s', async (turns, idle) => {
  const files = agent(
    `${tool('first')}\n${tool('second')}`,
    `Runner.run_sync(agent, "go", max_turns=${turns})`,
  )
  expect((await rulesBroken(files)).includes('loose-limit')).toBe(idle)
})

const LISTED = 'if urlparse(text).hostname not in ["docs.example.com"]: raise ValueError()\n    '
const box = (options: string): string =>
  `docker.from_env().containers.run("python", ["sh", "-c", text], ${options})`
const HARDENED = 'user="1000", cap_drop=["ALL"], security_opt=["no-new-privileges"]'

test.each([
  ['unchecked-redirect', `${LISTED}httpx.get(text, follow_redirects=True)`, true],
  ['unchecked-redirect', `${LISTED}httpx.get(text)`, false],
  ['sandbox-open-network', box(HARDENED), true],
  ['sandbox-open-network', box(`${HARDENED}, network_mode="none"`), false],
  ['sandbox-open-network', box(`${HARDENED}, network_mode=lost()`), false],
  ['container-half-hardened', box(HARDENED), true],
  ['container-half-hardened', box(`${HARDENED}, read_only=True`), false],
  [
    'credentials-in-sandbox',
    'modal.Sandbox.create(secrets=[modal.Secret.from_name("db")]).exec("sh", "-c", text)',
    true,
  ],
  ['logged-secret', 'logging.info("with %s", dict(os.environ))', true],
  ['logged-secret', 'logging.info("with %s", len(os.environ))', false],
])('%s for %s: %s', async (rule, body, found) => {
  const rules = await rulesBroken(acting(body, 'import docker, modal\nfrom urllib.parse import urlparse'))
  expect(rules.includes(rule)).toBe(found)
})

test.each([
  ['realpath', 'open(inside(text))', ['path-containment']],
  ['abspath', 'open(inside(text))', ['path-prefix']],
  ['realpath', 'try:\n        text = inside(text)\n    except ValueError:\n        pass\n    open(text)', []],
])('a helper that compares the common part of the %s, in `%s`, is %j', async (resolve, body, kinds) => {
  const helper = `BASE = os.path.realpath("/data")
def inside(path):
    full = os.path.${resolve}(os.path.join(BASE, path))
    if os.path.commonpath([full, BASE]) != BASE:
        raise ValueError("outside")
    return full`
  const [only] = (await subjectIn(acting(body, helper))).tools
  expect(only?.effects.flatMap(({ checks }) => checks.map(({ kind }) => kind))).toEqual(kinds)
})

test.each([
  ['Kind = Literal["a", "b"]', ['allowlist']],
  ['import enum\nclass Kind(str, enum.Enum):\n    A = "a"', ['allowlist']],
  ['Kind = Annotated[int, Field(le=9)]', ['bound']],
  ['Kind = str', []],
])('an argument typed by `%s` is held to %j', async (alias, kinds) => {
  const files = acting('return text', alias)
  const [only] = (
    await subjectIn({ 'server.py': files['server.py']?.replace('text: str', 'text: Kind') ?? '' })
  ).tools
  expect(only?.schemaChecks.map(({ kind }) => kind)).toEqual(kinds)
})
