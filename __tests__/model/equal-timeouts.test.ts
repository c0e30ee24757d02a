import { describe, expect, test } from '@jest/globals'
import { acting, agent, answerTo, nodeServer, rulesBroken, type Sources } from './samples.js'

const fetching = (request: string, more = ''): Sources =>
  nodeServer(`import { execSync } from 'node:child_process'
class Client {
  constructor(private timeoutMs = 20_000) {}
  async get(id: string) {
    ${request}
  }
}
const client = new Client()
server.tool('get', { id: z.string() }, ({ id }) => client.get(id))
${more}`)

const send = (signal: string): string => `return fetch('https://desk.example/' + id, { signal: ${signal} })`
const aborting = (time: string): string =>
  `const controller = new AbortController()
    const timer = setTimeout(() => controller.abort(), ${time})
    try { ${send('controller.signal')} } finally { clearTimeout(timer) }`

describe('a request that is aborted after a time', () => {
  test.each([
    [send('AbortSignal.timeout(this.timeoutMs)')],
    [aborting('this.timeoutMs')],
    [send('AbortSignal.any([new AbortController().signal, AbortSignal.timeout(this.timeoutMs)])')],
    [aborting('20_000')],
    [aborting('Number(process.env.WAIT ?? 20_000)')],
  ])('has that time read, however it is written: %s', async (request) => {
    const { sentence, inferred } = await answerTo('step-timeout', fetching(request))
    expect(sentence).toContain('(20 seconds)')
    expect(sentence).not.toContain('AbortController')
    expect(inferred).toBe(false)
  })

  test.each([[send('AbortSignal.timeout(this.timeoutMs)')], [aborting('this.timeoutMs')]])(
    'bounds no command of another tool: %s',
    async (request) => {
      const shell = `server.tool('run', { line: z.string() }, ({ line }) => execSync(line))`
      expect(await rulesBroken(fetching(request, shell))).toContain('no-command-timeout')
    },
  )

  test('is not one that only joins signals to stop by', async () => {
    const files = fetching(send('AbortSignal.any([stop.signal])'), 'const stop = new AbortController()')
    expect((await answerTo('step-timeout', files)).outcome).toBe('not-found')
  })

  test('waits for the setting that its timer waits for', async () => {
    const request = aborting('20_000').replace('= setTimeout', '= process.env.IMPATIENT && setTimeout')
    expect((await answerTo('step-timeout', fetching(request))).outcome).toBe('not-found')
  })

  test.each([
    [
      'a race',
      fetching(
        "return Promise.race([fetch('https://desk.example/' + id), new Promise((_, no) => setTimeout(no, 20_000))])",
      ),
    ],
    ['a pair', acting('return requests.get(text, timeout=(3, 20))', 'import requests')],
  ])('by %s has its time read', async (_, files) => {
    expect((await answerTo('step-timeout', files)).sentence).toContain('(20 seconds)')
  })

  test('by a library’s default is not said to be without a cap', async () => {
    const files = nodeServer(`import axios from 'axios'
axios.defaults.timeout = 20_000
server.tool('get', { id: z.string() }, ({ id }) => axios.get('https://desk.example/' + id))`)
    expect(await rulesBroken(files)).not.toContain('no-server-caps')
  })

  test('in Python bounds no command of another tool either', async () => {
    const files = agent(
      {},
      {
        more: `import requests
def page(url, timeout=20):
    return requests.get(url, timeout=timeout).text
HANDLERS["page"] = page`,
      },
    )
    files['helper.py'] = String(files['helper.py']).replace(
      'tools=[',
      'tools=[{"name": "page", "input_schema": {}}, ',
    )
    expect(await rulesBroken(files)).toContain('no-command-timeout')
  })
})

const looping = (start: string, isOver: string): Sources => ({
  'package.json': JSON.stringify({ name: 'helper', bin: 'main.ts' }),
  'main.ts': `import Anthropic from '@anthropic-ai/sdk'
import { execSync } from 'node:child_process'
async function main() {
  ${start}
  while (true) {
    if (${isOver}) throw new Error('out of time')
    const reply = await new Anthropic().messages.create({ tools: [{ name: 'shell', input_schema: {} }], messages: [] })
    for (const call of reply.content) if (call.name === 'shell') execSync(call.input.command)
  }
}
main()
`,
})

describe('a run that watches the clock', () => {
  test.each([
    ['const started = Date.now()', 'Date.now() - started > 600_000'],
    ['const deadline = Date.now() + 600_000', 'Date.now() > deadline'],
    ['const started = Date.now(), MAX_MINUTES = 10', '(Date.now() - started) / 60_000 > MAX_MINUTES'],
    ['const end = 600_000 + Date.now()', 'end < Date.now()'],
  ])('has a deadline, however it is written: %s', async (start, isOver) => {
    const { sentence, inferred } = await answerTo('time-limit', looping(start, isOver))
    expect(sentence).toContain('(10 minutes)')
    expect(sentence).not.toContain('`Date`')
    expect(inferred).toBe(false)
  })
})

test.each([
  ['range(20)'],
  ['range(1, 21)'],
  ['range(1, ROUNDS + 1)'],
  ['range(max(1, min(int(os.getenv("ROUNDS", "20")), 50)))'],
])('%s is twenty steps', async (rounds) => {
  const files = agent({}, { more: 'ROUNDS = 20' })
  files['helper.py'] = String(files['helper.py']).replace('while True', `for step in ${rounds}`)
  expect((await answerTo('step-limit', files)).sentence).toContain('(20 steps)')
})

test('a count with no name is not quoted as if it had one', async () => {
  const files = agent()
  files['helper.py'] = String(files['helper.py']).replace('while True', 'for i in range(20)')
  expect((await answerTo('step-limit', files)).sentence).toContain('a count of the loop’s rounds (20 steps)')
})
