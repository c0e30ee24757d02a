import { expect, test } from '@jest/globals'
import { agent, answerTo, assessed, nodeServer } from './samples.js'

const settings = (code: string) => agent({ 'settings.py': `import os\n${code}` })

test.each([
  'SECRET_KEY = "change-this-soon"',
  'SIGNER = os.getenv("DESK_JWT_SECRET", "change-this-soon")',
  'SIGNER = os.environ.get("SESSION_SECRET") or "change-this-soon"',
  'class Settings:\n    encryption_key: str = "change-this-soon"',
  'SECRET_KEY = "change-this-soon"\nif SECRET_KEY == "change-this-soon":\n    print("unsafe")',
])('%s is a secret in the source, and the report does not repeat it', async (code) => {
  const assessment = await assessed(settings(code))
  expect(assessment.findings.filter(({ rule }) => rule === 'committed-secret')).toMatchObject([
    { file: 'settings.py', message: expect.stringContaining('has a default in the source') },
  ])
  expect(JSON.stringify(assessment)).not.toContain('change-this-soon')
})

test.each([
  ['a placeholder for a service', 'KEY = os.getenv("STRIPE_SECRET_KEY", "your-key-here")'],
  ['an empty default', 'KEY = os.getenv("JWT_SECRET", "")'],
  ['the name of a variable', 'SECRET_KEY = "DESK_SECRET_KEY"'],
  ['the name of a field', 'JWT_SECRET_KEY = "auth.jwt_secret"'],
  ['a path', 'SIGNING_KEY = "~/.desk/signing.pem"'],
  ['a setting for tests', 'class TestConfig:\n    SECRET_KEY = "change-this-soon"'],
  [
    'a default that the program refuses',
    'KEY = os.getenv("JWT_SECRET", "change-this-soon")\nif KEY == "change-this-soon":\n    raise SystemExit()',
  ],
])('%s is none', async (_, code) => {
  expect((await answerTo('committed-secrets', settings(code))).outcome).toBe('not-found')
})

test('a fallback is read in TypeScript too', async () => {
  const files = nodeServer(`const signer = process.env.JWT_SECRET ?? 'change-this-soon'
server.tool('ping', {}, () => signer.length)`)
  expect((await answerTo('committed-secrets', files)).outcome).toBe('found')
})
