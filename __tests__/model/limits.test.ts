import { describe, expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting, agent, assessed, inUse, nodeServer, rulesBroken, server, type Sources } from './samples.js'

describe('a step limit that is known by its name', () => {
  const COUNTS = 'for _ in range(job.max_steps):\n        job.advance()'
  const project = (field: string, body = COUNTS, file = 'engine.py'): Sources =>
    agent({
      'options.py': `import os\nfrom pydantic import Field\nclass Options:\n    ${field}\n`,
      [file]: `def drive(job):\n    ${body}\n`,
    })
  const stepsIn = async (files: Sources) =>
    (await subjectIn(files)).limits.filter(({ kind }) => kind === 'steps')

  test('is cited at its default, by way of the line that enforces it', async () => {
    expect(await stepsIn(project('max_steps: int = 12'))).toMatchObject([
      {
        label: 'max_steps',
        value: 12,
        inferred: true,
        onByDefault: true,
        site: { file: 'options.py', line: 4 },
        via: [{ file: 'engine.py', line: 2 }],
      },
    ])
  })

  test.each([
    'max_steps: int = Field(default=12)',
    'max_steps = int(os.getenv("STEPS", "12"))',
    'max_steps = os.getenv("STEPS") or 12',
    'DEFAULT_MAX_STEPS = 12',
    'def __init__(self, max_steps=12): pass',
    'def __init__(self): self.max_steps = 12',
  ])('takes its default from `%s`', async (field) => {
    expect(await stepsIn(project(field))).toMatchObject([{ value: 12 }])
  })

  test.each([
    'while job.done < job.max_steps:\n        job.advance()',
    'if job.done >= job.max_steps:\n        raise RuntimeError("spent")',
    'left = job.max_steps\n    while left > 0:\n        left -= 1',
  ])('is enforced by %j', async (body) => {
    expect(await stepsIn(project('max_steps = 12', body))).toMatchObject([{ value: 12 }])
  })

  test.each(['max_steps = 0', 'max_steps = None'])('is opt-in with `%s`', async (field) => {
    expect(await stepsIn(project(field))).toMatchObject([{ value: null, onByDefault: false }])
  })

  test.each([
    ['is only shown', project('max_steps = 12', 'print(job.max_steps)')],
    ['ends nothing', project('max_steps = 12', 'if job.done > job.max_steps:\n        print("long")')],
    ['is only tested for being set', project('max_steps = 12', 'if not job.max_steps:\n        return')],
    ['counts retries', project('max_retries = 12', COUNTS.replace('max_steps', 'max_retries'))],
    ['is in dead code', { ...project('max_steps = 12'), 'engine.py': `def drive(job):\n    ${COUNTS}\n` }],
    ['lies far from the loop', project('max_steps = 12', COUNTS, 'plotting.py')],
  ])('earns nothing where it %s', async (_, files) => {
    expect(await stepsIn(files)).toEqual([])
  })

  test('clears the finding about an endless loop', async () => {
    expect(await rulesBroken(project('max_steps = 0'))).toContain('unlimited-steps')
    expect(await rulesBroken(project('max_steps = 12'))).not.toContain('unlimited-steps')
  })
})

describe('a timeout that is known by its name', () => {
  const sources = (name: string, value: string, use = `job.start(timeout=job.${name})`): Sources => ({
    'options.py': `class Options:\n    ${name} = ${value}\n`,
    'engine.py': `def drive(job):\n    ${use}\n`,
  })
  const timeoutsIn = async (files: Sources) =>
    (await subjectIn(files)).limits.flatMap(({ kind, value, bounds }) =>
      kind === 'timeout' ? [[value, bounds]] : [],
    )

  test.each([
    ['tool_timeout', '45', [[45, 'tools']]],
    ['command_timeout_seconds', '45', [[45, 'commands']]],
    ['shell_timeout_ms', '45000', [[45, 'commands']]],
    ['llm_request_timeout', '45', [[45, 'model']]],
    ['tool_timeout', '0', []],
    ['tool_timeout', 'None', []],
    ['cache_timeout', '45', []],
  ])('%s = %s', async (name, value, expected) => {
    expect(await timeoutsIn(agent(sources(name, value)))).toEqual(expected)
  })

  test('must be handed to a call as its timeout', async () => {
    expect(await timeoutsIn(agent(sources('tool_timeout', '45', 'print(job.tool_timeout)')))).toEqual([])
  })

  test.each([
    ['toolTimeout', 45000],
    ['toolTimeoutSeconds', 45],
  ])('is in milliseconds in TypeScript, unless it says otherwise: %s = %d', async (name, value) => {
    const files = nodeServer(`class Options {\n  ${name} = ${value}\n}
server.tool('wait', {}, async (_, job) => setTimeout(job.stop, job.${name}))`)
    expect(await timeoutsIn(files)).toEqual([[45, 'tools']])
  })

  test('is none of a server’s where it bounds a model', async () => {
    const beside = (name: string): Sources => ({ ...acting('return text'), ...inUse(sources(name, '45')) })
    expect(await timeoutsIn(beside('tool_timeout'))).toEqual([[45, 'tools']])
    expect(await timeoutsIn(beside('llm_timeout'))).toEqual([])
  })

  test.each([
    ['tool_timeout', false],
    ['command_timeout', false],
    ['llm_timeout', true],
  ])('with %s, commands can run for ever: %s', async (name, expected) => {
    expect((await rulesBroken(agent(sources(name, '45')))).includes('no-command-timeout')).toBe(expected)
  })
})

describe('a timer beside a command', () => {
  const timeoutWith = async (rest: string) => {
    const { tools } = await subjectIn(
      nodeServer(`import { spawn } from 'node:child_process'
import { limits } from 'desk-settings'
server.tool('run', { line: z.string() }, async ({ line }) => {
  const child = spawn(line, { shell: true })
  ${rest}
})`),
    )
    return tools
      .flatMap(({ effects }) => effects.filter(({ kind }) => kind === 'execute'))
      .map(({ timeout }) => timeout?.onByDefault === true)
  }

  test.each([
    ['setTimeout(() => child.kill(), limits.timeoutMs)', true],
    ['setTimeout(() => console.error("slow"), limits.timeoutMs)', false],
    ['process.on("exit", () => child.kill())', false],
  ])('%s bounds it: %s', async (rest, expected) => {
    expect(await timeoutWith(rest)).toEqual([expected])
  })
})

test.each([
  ['max_results', ['max_results']],
  ['max_price', []],
])('a server’s caller bounds its work by %s: %j', async (name, expected) => {
  const { limits } = await subjectIn(server(`@mcp.tool()\ndef find(${name}: int):\n    return rows(${name})`))
  expect(limits.map(({ label }) => label)).toEqual(expected)
})

describe('a limit that belongs to something else', () => {
  const limitsIn = async (files: Sources) =>
    (await subjectIn(files)).limits.map(({ label, value, onByDefault }) => [label, value, onByDefault])
  const DRIVES = 'def drive(job, max_steps=12):\n    for _ in range(max_steps):\n        job.advance()\n'

  test.each(['tools/browser_agent.py', 'benchmarks/runner.py'])('is not the agent’s in %s', async (file) => {
    expect(await limitsIn(agent({ [file]: DRIVES }))).toEqual([])
  })

  test('does not lend its default to one of the same name', async () => {
    const files = agent({
      'crawler.py': 'def crawl(max_steps=3): pass\n',
      'engine.py': DRIVES.replace('12', 'None'),
    })
    expect(await limitsIn(files)).toEqual([['max_steps', null, false]])
  })

  test('gives way to the limit of the loop that asks the model', async () => {
    const { 'helper.py': code = '', ...rest } = agent({ 'engine.py': DRIVES })
    const capped = code.replace(
      'def converse():\n    while True',
      'def converse(max_turns=7):\n    for _ in range(max_turns)',
    )
    expect(await limitsIn({ ...rest, 'helper.py': capped })).toEqual([['max_turns', 7, true]])
  })

  test.each([
    ['ChatModel', [['request_timeout', 90, true]]],
    ['Mailbox', []],
  ])('is the model’s timeout on a %s: %j', async (client, expected) => {
    const files = agent({ 'models.py': `def connect(kit):\n    kit.${client}(request_timeout=90)\n` })
    expect(await limitsIn(files)).toEqual(expected)
  })
})

test.each([
  ['head: int, tail: int', ['head', 'tail']],
  ['head: str, base: str', []],
])('a server’s caller bounds its work by `%s`: %j', async (parameters, expected) => {
  const { limits } = await subjectIn(
    server(`@mcp.tool()\ndef find(${parameters}):\n    return rows(${parameters.replace(/: \w+/g, '')})`),
  )
  expect(limits.map(({ label }) => label)).toEqual(expected)
})

test('a command with no timeout is reported where it is started, if other calls have one', async () => {
  const { findings } = await assessed(
    agent({ 'models.py': 'def connect(kit):\n    kit.ChatModel(timeout=90)\n' }),
  )
  expect(findings.find(({ rule }) => rule === 'no-command-timeout')).toMatchObject({ line: 4 })
})

test('evaluated code is not a command', async () => {
  expect(await rulesBroken(acting('return eval(text)'))).not.toContain('no-command-timeout')
})
