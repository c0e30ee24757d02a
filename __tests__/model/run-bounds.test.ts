/** Limits that are written in ways which the run does not follow. */
import { describe, expect, test } from '@jest/globals'
import type { Limit } from '../../src/model/subject.js'
import { subjectIn } from '../support/tools.js'
import { acting, agent, answerTo, nodeServer, rulesBroken, server, type Sources } from './samples.js'

const limitsIn = async (files: Sources, kind: Limit['kind']): Promise<Limit[]> =>
  (await subjectIn(files)).limits.filter((limit) => limit.kind === kind)

/** The sample agent, with another head to its loop. */
function headed(head: string): Sources {
  const { 'helper.py': code = '', ...rest } = agent()
  return { ...rest, 'helper.py': `import itertools, time\n${code.replace('while True:', head)}` }
}

describe('a number in the loop’s own function', () => {
  test.each([
    'for n in itertools.count():\n        if n >= 30:\n            break',
    'while len(messages) < 30:',
    'left = 30\n    while left:\n        left -= 1',
    'n = 0\n    while True:\n        n += 1\n        if n == 30:\n            break',
  ])('caps the steps in %j', async (head) => {
    expect(await limitsIn(headed(head), 'steps')).toMatchObject([{ value: 30, onByDefault: true }])
  })

  test.each([
    'failures = 0\n    while True:\n        failures += 1\n        if failures == 30:\n            break',
    'n = 0\n    while True:\n        n += 1\n        if n == 30:\n            continue',
  ])('caps nothing in %j', async (head) => {
    expect(await limitsIn(headed(head), 'steps')).toEqual([])
  })

  test('is a deadline where it is added to the clock', async () => {
    const files = headed('end = time.time() + 600\n    while time.time() < end:')
    expect(await limitsIn(files, 'run-time')).toMatchObject([{ value: 600 }])
  })
})

describe('a budget that is known by its name', () => {
  const project = (
    start: string,
    then: string,
    more = 'def tick(job):\n    job.watch(job)\nTICKS = [tick]',
  ): Sources =>
    agent(
      {
        'options.py': `class Options:\n    max_cost_usd = ${start}\n`,
        'meter.py': `def watch(job):\n    if job.spent > job.max_cost_usd:\n        ${then}\n`,
      },
      { more },
    )

  test('is some other mode’s where the loop’s file never asks about it', async () => {
    expect(await limitsIn(project('5', 'raise RuntimeError()', ''), 'cost')).toMatchObject([
      { onByDefault: false },
    ])
  })

  test.each([
    ['5', 'raise RuntimeError()', [{ value: 5, onByDefault: true }]],
    ['None', 'job.abort()', [{ value: null, onByDefault: false }]],
    ['5', 'print("dear")', []],
  ])('starting at %s and met with `%s`', async (start, then, expected) => {
    expect(await limitsIn(project(start, then), 'cost')).toMatchObject(expected)
  })
})

describe('the default of a step limit', () => {
  const DRIVES = 'def drive(job):\n    for _ in range(job.max_steps):\n        job.advance()\n'

  test('is read from a file of settings that the code names', async () => {
    const files = {
      ...agent({ 'engine.py': `FILE = "config.yaml"\n${DRIVES}` }),
      'config.yaml': 'run:\n  max_steps: 9\n',
    }
    expect(await limitsIn(files, 'steps')).toMatchObject([
      { value: 9, site: { file: 'config.yaml', line: 2 } },
    ])
  })

  test('is not one corner’s number, where the rest leave it unset', async () => {
    const files = agent({
      'engine.py': DRIVES,
      'legacy.py': 'DEFAULT_MAX_STEPS = 8\n',
      'launch.py': 'def start(max_steps=None): pass\ndef resume(max_steps=None): pass\n',
    })
    expect(await limitsIn(files, 'steps')).toMatchObject([{ onByDefault: false }])
  })
})

describe('a timeout', () => {
  test.each([
    'subprocess.run(["timeout", "30", "sh", "-c", text])',
    'pool.submit(subprocess.run, text, shell=True).result(timeout=30)',
  ])('bounds `%s`', async (line) => {
    const pool = 'from concurrent.futures import ThreadPoolExecutor\npool = ThreadPoolExecutor()'
    expect(await rulesBroken(acting(line, pool))).not.toContain('no-command-timeout')
  })

  test('behind an abort signal is cited at its number', async () => {
    const files = nodeServer(`const REQUEST_TIMEOUT_MS = 45 * 1000
server.tool('page', { url: z.string() }, async ({ url }) => {
  const controller = new AbortController()
  setTimeout(() => controller.abort(), REQUEST_TIMEOUT_MS)
  return fetch(url, { signal: controller.signal })
})`)
    expect((await answerTo('step-timeout', files)).cited).toMatchObject([{ value: 45, site: { line: 4 } }])
  })

  test('of a few seconds is cited after a longer one', async () => {
    const files = acting('httpx.get(text, timeout=2)\n    httpx.post(text, timeout=40)')
    expect((await answerTo('step-timeout', files)).cited[0]).toMatchObject({ value: 40 })
  })
})

test('a clamp goes by the name of its bound', async () => {
  const files = server('MAX_ROWS = 500\n@mcp.tool()\ndef rows(count: int):\n    return min(count, MAX_ROWS)')
  expect(await limitsIn(files, 'size')).toMatchObject([{ label: 'MAX_ROWS', value: 500 }])
})
