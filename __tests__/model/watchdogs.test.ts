import { expect, test } from '@jest/globals'
import { acting, agent, answerTo, nodeServer, rulesBroken, server, type Sources } from './samples.js'

const running = (lines: string[]): Sources =>
  acting(lines.join('\n    '), 'import asyncio, resource, signal, threading, time')
const START = 'child = subprocess.Popen(text, shell=True)'
const decorated = (decorators: string): Sources =>
  server(
    `from kit import cached, timeout\n${decorators}\ndef act(text: str):\n    return os.popen(text).read()`,
  )

test.each([
  ['a timer', running([START, 'threading.Timer(30, child.kill).start()', 'return child.communicate()'])],
  ['an alarm', running(['signal.alarm(30)', 'return os.popen(text).read()'])],
  ['a prefix', running(['return os.popen(f"timeout 30 {text}").read()'])],
  ['a decorator', decorated('@mcp.tool()\n@timeout(30)')],
  ['an option of the tool’s', decorated('@mcp.tool(timeout=30)')],
  [
    'a signal',
    nodeServer(`import { execa } from 'execa'
server.tool('act', { text: z.string() }, ({ text }) => execa(text, [], { cancelSignal: AbortSignal.timeout(30_000) }))`),
  ],
])('%s ends a command in time', async (_, files) => {
  expect((await answerTo('step-timeout', files)).sentence).toContain('(30 seconds)')
  expect(await rulesBroken(files)).not.toContain('no-command-timeout')
})

test.each([
  ['a timer that kills nothing', running([START, 'threading.Timer(30, print).start()', 'child.wait()'])],
  ['an alarm that is cleared', running(['signal.alarm(0)', 'return os.popen(text).read()'])],
  ['the life of a cache', decorated('@mcp.tool()\n@cached(timeout=30)')],
  [
    'a clock that only measures',
    running(['began = time.time()', START, 'try: child.wait()', 'finally: child.kill()', 'return began']),
  ],
])('%s does not', async (_, files) => {
  expect(await rulesBroken(files)).toContain('no-command-timeout')
})

test('a loop that watches the clock and kills is not accused', async () => {
  const loop = 'while child.poll() is None:\n        if time.time() - began > 30: child.kill()'
  const rules = await rulesBroken(running(['began = time.time()', START, loop]))
  expect(rules).not.toContain('no-command-timeout')
  expect(rules).not.toContain('no-server-caps')
})

test.each([
  ['pass', 'pass', true],
  ['signal.alarm(600)', 'pass', false],
  ['budget = Budget()', 'budget.spend()', false],
])('a loop after `%s` with `%s` in it is endless: %s', async (before, within, expected) => {
  const more = `import signal
class Budget:
    def __init__(self):
        self.left = 20
    def spend(self):
        self.left -= 1
        if self.left < 0:
            raise RuntimeError()`
  const files = agent({}, { more })
  const code = String(files['helper.py']).replace(
    'while True:',
    `${before}\n    while True:\n        ${within}`,
  )
  expect((await rulesBroken({ ...files, 'helper.py': code })).includes('unlimited-steps')).toBe(expected)
})

test('one tool’s timer is not that of the next in a long list', async () => {
  const files = nodeServer(`import { execSync } from 'node:child_process'
function register() {
  server.tool('get', { id: z.string() }, ({ id }) =>
    Promise.race([fetch('https://desk.example/' + id), new Promise((_, no) => setTimeout(no, 20_000))]))
${'\n'.repeat(60)}
  server.tool('run', { line: z.string() }, ({ line }) => execSync(line))
}
register()`)
  expect((await answerTo('timed-actions', files)).sentence).toMatch(/^`get` gives up.*`run` was not seen/)
})
