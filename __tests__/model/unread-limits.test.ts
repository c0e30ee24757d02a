/** A limit counts where it is read, and is on by default where it cannot be left out. */
import { expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { agent, answerTo, nodeServer, rulesBroken, server } from './samples.js'

test.each([
  ['rows(limit)', 'found'],
  ['rows(**locals())', 'found'],
  ['rows()', 'not-found'],
])('a caller’s `limit` beside `%s` is %s', async (call, outcome) => {
  const files = server(`@mcp.tool()\ndef act(limit: int):\n    return ${call}`)
  expect((await answerTo('caller-limits', files)).outcome).toBe(outcome)
})

test.each([
  ['job.start(args.text, args.timeout)', 'found'],
  ['job.start(args.text)', 'not-found'],
])('a `timeout` in a schema beside `%s` is %s', async (call, outcome) => {
  const files = nodeServer(`server.tool('act', { text: z.string(), timeout: z.number() }, (args) => ${call})`)
  expect((await answerTo('caller-limits', files)).outcome).toBe(outcome)
})

test.each([
  ['run.calls >= run.settings.max_steps', true],
  ['run.settings.max_steps and run.calls >= run.settings.max_steps', false],
  ['run.settings.max_steps is not None and run.calls >= run.settings.max_steps', false],
])('a cap whose number was lost, tested as `%s`, is on by default: %s', async (condition, onByDefault) => {
  const { limits } = await subjectIn(
    agent({ 'runner.py': `def check(run):\n    if ${condition}:\n        raise Stop()` }),
  )
  expect(limits).toMatchObject([{ kind: 'steps', onByDefault }])
})

test('a cut of an error message is not the cap that is cited', async () => {
  const files = server(`MAX_ERROR = 200
MAX_BYTES = 50000
@mcp.tool()
def act(text: str):
    done = subprocess.run(text, shell=True, capture_output=True)
    return done.stderr[:MAX_ERROR] + done.stdout[:MAX_BYTES]`)
  expect((await answerTo('server-caps', files)).sentence).toContain('(`MAX_BYTES`)')
})

test.each([
  ['f"limit({timeout}); {text}"', false],
  ['text', true],
])('a command `%s` in a tool that has a timeout of its own is accused: %s', async (command, isAccused) => {
  const files = server(`def run(text, timeout=30):
    return subprocess.run(${command}, shell=True)
@mcp.tool()
def act(text: str):
    return run(text)`)
  expect((await rulesBroken(files)).includes('no-command-timeout')).toBe(isAccused)
})

test.each([
  ['if settings.rate <= 0:\n        return text', false],
  ['pass', true],
])('a limiter of unread rate after `%s` is on by default: %s', async (before, onByDefault) => {
  const { limits } = await subjectIn(
    server(`import aiolimiter, vault
settings = vault.load()
@mcp.tool()
async def act(text: str):
    ${before}
    async with aiolimiter.AsyncLimiter(settings.rate):
        return text`),
  )
  expect(limits).toMatchObject([{ kind: 'rate', onByDefault }])
})
