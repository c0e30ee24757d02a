import { expect, test } from '@jest/globals'
import { beforeAnySecret } from '../../src/probes/literals.js'
import { code, list, say } from '../../src/probes/words.js'

test('lists stay short', () => {
  expect(list(['a', 'a'])).toBe('`a`')
  expect(list(['a', 'b', 'c'])).toBe('`a`, `b` and `c`')
  expect(list(['a', 'b', 'c', 'd', 'e'])).toBe('`a`, `b` and 3 more')
})

test('verbs agree with the distinct names', () => {
  expect(say(['a', 'a'], 'run{s} and {is|are} on')).toBe('`a` runs and is on')
  expect(say(['{x}', 'b'], 'run{s} and {is|are} on')).toBe('`{x}` and `b` run and are on')
})

test('scanned text cannot leave its backticks', () => {
  expect(code('a`b\u001b[0m\n\u202Ec')).toBe('`ab[0m c`')
  expect(code('``')).toBe('`?`')
  expect(code('word '.repeat(100))).toHaveLength(67)
})

// Put together here, so that secret scanners leave this file alone.
const random = 'a1B2c3D4'.repeat(4)

test.each([
  [`client = OpenAI("sk-${random}")`, 'client = OpenAI("'],
  [`send("${random}")`, 'send("'],
  ['password = "words"', 'password = '],
  ['api_key: str = "words"', 'api_key: str = '],
  ['{ "clientSecret": "words" }', '{ "clientSecret": '],
  ['os.getenv("API_KEY", "words")', 'os.getenv("API_KEY", '],
  ['process.env.TOKEN ?? "words"', 'process.env.TOKEN ?? '],
  ['- DB_PASSWORD=plainwords', '- DB_PASSWORD='],
  ['connect("postgres://app:words@db")', 'connect("postgres://app:'],
  ['"Authorization": "Bearer plainwords"', '"Authorization": "Bearer '],
])('%s is cut before its secret', (line, kept) => {
  expect(beforeAnySecret(line)).toBe(kept)
})

test.each([
  'token = os.environ["GITHUB_TOKEN"]',
  'API_KEY=os.getenv("API_KEY")',
  'WorkflowPushGuardMiddlewareV2(),',
  'headers = { authorization: `Bearer ${token}` }',
])('%s holds no secret', (line) => {
  expect(beforeAnySecret(line)).toBe(line)
})
