/** What lies in code that was not followed is neither missing nor absent. */
import { expect, test } from '@jest/globals'
import type { Tool } from '../../src/model/subject.js'
import { inquire } from '../../src/probes/index.js'
import { effect, extension, subject, tool } from '../support/subject.js'
import { subjectIn } from '../support/tools.js'
import { acting, PROGRAM, rulesBroken } from './samples.js'

test.each([
  ['', 'result.interruptions', true],
  ['if not agreed(): return', 'result.interruptions', false],
  ['if not screen.review(result.interruptions): return', 'result.interruptions', false],
  ['', 'screen.choose(result.interruptions)', false],
])('after `%s`, a yes to each of %s is blind: %s', async (before, held, blind) => {
  const { tools } = await subjectIn({
    'pyproject.toml': PROGRAM,
    'helper.py': `import subprocess, screen
from agents import Agent, Runner, function_tool
@function_tool(needs_approval=True)
def shell(command: str):
    return subprocess.run(command, shell=True).stdout
def agreed():
    return input("Run them?") == "y"
async def main():
    agent = Agent(name="helper", tools=[shell])
    result = await Runner.run(agent, "go")
    state = result.to_state()
    ${before}
    for item in ${held}:
        state.approve(item)
    await Runner.run(agent, state)
`,
  })
  expect(tools[0]?.effects[0]?.approvals.some(({ bypass }) => bypass)).toBe(blind)
})

test.each([
  ['', ['container-half-hardened', 'sandbox-open-network']],
  ['*flags.load(), ', []],
])('a container that is started with `%s` breaks %j', async (more, rules) => {
  const start = `subprocess.run(["docker", "run", "--user", "1000", ${more}"box", "sh", "-c", text])`
  const broken = await rulesBroken(acting(start, 'import flags'))
  expect(broken.filter((rule) => /half-hardened|open-network/.test(rule)).sort()).toEqual(rules)
})

test('the level of Python’s logging drops no line of another logger', async () => {
  const setup =
    'from loguru import logger\nlogging.basicConfig(level=logging.ERROR)\nlogging.getLogger("httpx")'
  const [tool] = (await subjectIn(acting('logger.info(f"tool act called with {text}")', setup))).tools
  expect(tool?.records.map(({ form }) => form)).toEqual(['log'])
})

test('a server whose tool may write to some service may hold a key for it', () => {
  const tools = [tool('relay', [effect('unknown', { couldBe: ['remote-write'] })])]
  expect(inquire(subject({ kind: 'tool-server', tools })).ask('holds-keys').outcome).toBe('unknown')
})

test('an install that no tool leads to is not said to be the model’s', () => {
  const install = extension({ kind: 'install', chosenBy: 'model', pinning: 'none', fetchesCode: true })
  const outcomeWith = (tools: Tool[]) =>
    inquire(subject({ tools, extensions: [install] })).ask('unverified-download').outcome
  expect(outcomeWith([])).toBe('not-found')
  expect(outcomeWith([tool('add', [effect('execute', { site: install.site })])])).toBe('found')
})

test('a wrapper around a sandbox says nothing of its network', async () => {
  const broken = await rulesBroken({
    'main.py': `import boxes
from deepagents import create_deep_agent
from deepagents.backends import LangSmithSandbox
create_deep_agent(backend=LangSmithSandbox(boxes.start())).invoke({})
`,
  })
  expect(broken).not.toContain('sandbox-open-network')
})
