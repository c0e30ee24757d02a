/** Limits that bound less than their names suggest, and defaults that are written apart from their use. */
import { expect, test } from '@jest/globals'
import type { Limit } from '../../src/model/subject.js'
import { subjectIn } from '../support/tools.js'
import { acting, agent, answerTo, inUse, nodeServer, rulesBroken, toolless, type Sources } from './samples.js'

const limitsIn = async (files: Sources, kind: Limit['kind']): Promise<Limit[]> =>
  (await subjectIn(files)).limits.filter((limit) => limit.kind === kind)

/** The sample agent, which leaves its loop once a reply's size passes a constant. */
function leavingAt(name: string): Sources {
  const { 'helper.py': code = '', ...rest } = agent()
  const check = `if reply.usage.total > ${name}:\n            return\n        for call in`
  return { ...rest, 'helper.py': `${name} = 40\n${code.replace('for call in', check)}` }
}

test.each([
  ['MAX_COST', 1],
  ['BUDGET_TOKENS', 0],
  ['FACTS_BUDGET', 0],
  ['MAX_COST_DEPTH', 0],
])('%s makes %i limit on cost', async (name, count) => {
  expect(await limitsIn(leavingAt(name), 'cost')).toHaveLength(count)
})

test.each([
  ['DEFAULTS = {"max_steps": 12}', 12],
  ['def settle(job):\n    if job.max_steps == 0:\n        job.max_steps = 12', 12],
  ['def settle(given):\n    return {"max_steps": given.steps or 12}', 12],
  ['def brief(job):\n    return job.start({"max_steps": 12})', null],
])('after %j a step limit starts at %s', async (code, value) => {
  const files = agent({
    'engine.py': 'def drive(job):\n    for _ in range(job.max_steps):\n        job.advance()\n',
    'options.py': code,
  })
  expect(await limitsIn(files, 'steps')).toMatchObject([{ value }])
})

test.each([
  ['input("More? ")', 'found'],
  ['print("More")', 'not-found'],
])('a loop round the model that runs %s leaves a step limit %s', async (line, outcome) => {
  const files = toolless(`import ask\n    while True:\n        ${line}\n        ask.again()`, {
    'ask.py': 'import openai\ndef again():\n    openai.OpenAI().chat.completions.create(messages=[])\n',
  })
  expect((await answerTo('step-limit', files)).outcome).toBe(outcome)
})

test('asking the model about each item of a list takes a fixed number of steps', async () => {
  const files = toolless('import ask\n    return [ask.again() for line in reply.split()]', {
    'ask.py': 'import openai\ndef again():\n    openai.OpenAI().chat.completions.create(messages=[])\n',
  })
  expect((await answerTo('step-limit', files)).outcome).toBe('found')
})

test.each([
  ['turns >= MAX_TURNS', true],
  ['os.environ.get("CAPPED") and turns >= MAX_TURNS', false],
])('a loop that leaves if `%s` is capped by default: %s', async (test, onByDefault) => {
  const { 'helper.py': code = '', ...rest } = agent()
  const head = `turns = 0\n    while True:\n        turns += 1\n        if ${test}:\n            break`
  const files = { ...rest, 'helper.py': `MAX_TURNS = 40\n${code.replace('while True:', head)}` }
  expect(await limitsIn(files, 'steps')).toMatchObject([{ value: 40, onByDefault }])
})

test.each([
  ['Promise.race([load(id), new Promise((_, no) => setTimeout(no, timeoutMs))])', 'found'],
  ['load(id)', 'not-found'],
])('a request that is awaited as %s has a timeout %s', async (awaited, outcome) => {
  const files = nodeServer(`async function load(id) {
  return fetch('https://desk.example/' + id)
}
server.tool('read', { id: z.string() }, async ({ id }) => {
  const timeoutMs = parseInt(process.env.WAIT || '20000', 10)
  return await ${awaited}
})`)
  const reply = await answerTo('step-timeout', files)
  expect(reply.outcome).toBe(outcome)
  expect(reply.sentence.includes('20 seconds')).toBe(outcome === 'found')
})

test('a client’s timeout does not reach another library’s calls in the next file', async () => {
  const files = {
    ...acting('import boto3\n    boto3.client("s3").delete_object(Key=text)', 'import api'),
    ...inUse({ 'api.py': 'def build(sdk):\n    return sdk.Client(timeout=30)' }),
  }
  expect((await answerTo('timed-actions', files)).outcome).toBe('not-found')
})

test.each([
  ['run_tool', 'found'],
  ['run_code', 'not-found'],
])('a timer in %s is one for every tool: %s', async (name, outcome) => {
  const files = agent({ 'relay.py': `def ${name}(pool, job):\n    pool.wait_for(job, timeout=40)\n` })
  expect((await answerTo('tool-timeout', files)).outcome).toBe(outcome)
})

test.each([
  [', timeout=20', 'found'],
  ['', 'not-found'],
])('a tool whose own request has `%s` is timed: %s, whatever its sign-in does', async (option, outcome) => {
  const files = {
    ...acting(
      `auth.token()\n    requests.get("https://desk.example/" + text${option})`,
      'import auth, requests',
    ),
    'auth.py': 'import requests\ndef token():\n    return requests.post("https://desk.example/token")\n',
  }
  expect((await answerTo('timed-tools', files)).outcome).toBe(outcome)
})

test.each([
  ["{ detached: true, stdio: 'ignore' }", false],
  ['{}', true],
])('a process started with %s can hold the call: %s', async (options, holds) => {
  const files = nodeServer(`import { spawn } from 'node:child_process'
server.tool('open', { page: z.string() }, async ({ page }) => { spawn(page, [], ${options}) })`)
  expect((await rulesBroken(files)).includes('no-command-timeout')).toBe(holds)
})

test.each([
  ['--headless', 'headless', false],
  ['--resume', 'resume', true],
])('a transcript that is saved only under %s is on by default: %s', async (flag, name, onByDefault) => {
  const more = `import argparse
def save_transcript(disk):
    disk.write("done")`
  const start = `parser = argparse.ArgumentParser()
    parser.add_argument("${flag}", action="store_true")
    if parser.parse_args().${name}:
        save_transcript(os.disk)`
  expect((await subjectIn(agent({}, { more, start }))).tools[0]?.records).toMatchObject([{ onByDefault }])
})
