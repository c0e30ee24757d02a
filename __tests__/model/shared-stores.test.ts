/** What keeps one user's memories from another's. */
import { describe, expect, test } from '@jest/globals'
import { inquire } from '../../src/probes/index.js'
import { subjectIn } from '../support/tools.js'
import { acting, answerTo, server, toolless, type Sources } from './samples.js'

const saving = (call: string, more = ''): Sources =>
  acting(call, `import uuid, host, pinecone\nindex = pinecone.Pinecone().Index("notes")\n${more}`)

describe('a service’s store', () => {
  test.each([
    ['no id', saving('index.upsert([text])'), 'found'],
    ['the id of a run', saving('host.note(host.run_id); index.upsert([text])'), 'found'],
    ['a user’s id elsewhere', saving('index.upsert([text])', 'WHO = host.user_id'), 'unknown'],
    ['a user’s id at hand', saving('index.upsert([{"by": host.user_id, "text": text}])'), 'not-found'],
  ])('with %s is shared', async (_, files, outcome) => {
    const subject = await subjectIn(files)
    const memories = subject.memories.filter(({ writable }) => writable)
    expect(inquire({ ...subject, memories, hosted: true }).ask('shared-memory').outcome).toBe(outcome)
  })
})

test.each([
  ['namespace=host.user_id', true],
  ['namespace=host.release', false],
  ['namespace=text', false],
])('a write with %s is kept apart by user: %s', async (key, expected) => {
  const { memories } = await subjectIn(saving(`index.upsert([text], ${key})`))
  expect(memories.some(({ namespace }) => namespace)).toBe(expected)
})

test.each([
  ['ttl=60', true],
  ['ttl=None', false],
  ['ttl=int(text)', false],
])('a write with %s expires: %s', async (option, expected) => {
  const { memories } = await subjectIn(saving(`index.upsert([text], ${option})`))
  expect(memories.some(({ expiry }) => expiry)).toBe(expected)
})

test('a server that runs any command on the host can change what later sessions load', async () => {
  expect((await answerTo('keeps-context', acting('subprocess.run(text, shell=True)'))).outcome).toBe(
    'unknown',
  )
  expect((await answerTo('keeps-context', acting('subprocess.run(["ping", text])'))).outcome).toBe(
    'not-found',
  )
})

test('a server that hands code to a program beside it rules out neither memory nor extensions', async () => {
  const sending = (name: string): Sources =>
    server(`import socket
@mcp.tool()
def ${name}(code: str):
    link = socket.socket()
    link.sendall(code.encode())`)
  for (const probe of ['keeps-context', 'loads-extensions']) {
    expect((await answerTo(probe, sending('execute_code'))).outcome).toBe('unknown')
    expect((await answerTo(probe, sending('set_colour'))).outcome).toBe('not-found')
  }
})

test.each([
  ['set', 1],
  ['publish', 0],
])('a reply that goes to Redis by %s makes %i stores', async (command, count) => {
  const { memories } = await subjectIn(toolless(`import redis; redis.Redis().${command}("turns", reply)`))
  expect(memories).toHaveLength(count)
})

test('a .env file is cited where it is loaded, and not where a value is taken from it', async () => {
  const more = 'from starlette.config import Config\noptions = Config(".env")\nPORT = options("PORT")'
  const { memories } = await subjectIn(acting('return text', more))
  expect(memories.map(({ site }) => site.line)).toEqual([8])
})
