import { describe, expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting, agent, PROGRAM, rulesBroken, type Sources } from './samples.js'

test.each([
  ['ORDERS_API_KEY', true],
  ['ORDERS_STREAM_KEY', false],
  ['ORDERS_PARTITION_KEY', false],
  ['ORDERS_IDEMPOTENCY_KEY', false],
])('%s is a secret: %s', async (name, expected) => {
  const { credentials, secrets } = await subjectIn(agent({}, { start: `print(os.environ["${name}"])` }))
  expect(credentials.some(({ label }) => label === name)).toBe(expected)
  expect(secrets.map(({ kind, label }) => [kind, label])).toEqual(expected ? [['logged', name]] : [])
})

test.each(['KAFKA_PASSWORD', 'PUSHER_APP_SECRET', 'HELICONE_API_KEY', 'LOGIN_STATE_SECRET'])(
  '%s is no identity',
  async (name) => {
    const { credentials } = await subjectIn(agent({}, { start: `os.environ["${name}"]` }))
    expect(credentials.filter(({ forModel }) => !forModel)).toEqual([])
  },
)

test.each([
  [
    'GITHUB_TOKEN',
    'among the keys of model vendors',
    'llm/keys.py',
    'connect',
    ['OPENAI', 'GROQ', 'MISTRAL'],
    true,
  ],
  ['GITHUB_TOKEN', 'among other integrations', 'providers/keys.py', 'connect', ['OPENAI'], false],
  ['AWS_SECRET_ACCESS_KEY', 'for Bedrock', 'cloud.py', 'connect_bedrock', [], true],
  ['AWS_SECRET_ACCESS_KEY', 'for storage', 'cloud.py', 'connect_storage', [], false],
])('%s, read %s', async (name, _, file, reader, vendors, forModel) => {
  const reads = [name, ...vendors.map((each) => `${each}_API_KEY`)].map((key) => `    os.environ["${key}"]`)
  const { credentials } = await subjectIn(
    agent({ [file]: `import os\ndef ${reader}():\n${reads.join('\n')}` }),
  )
  expect(credentials.find(({ label }) => label === name)).toMatchObject({ forModel })
})

test.each([
  ['"flask", "psycopg2"', true],
  ['"flask"', false],
  ['"psycopg2"', false],
])('an agent with no command that depends on %s is hosted: %s', async (names, hosted) => {
  const files = {
    ...agent({}, { more: 'converse()' }),
    'pyproject.toml': `[project]\nname = "helper"\ndependencies = [${names}]\n`,
  }
  expect(await subjectIn(files)).toMatchObject({ hosted })
})

describe('a broad credential', () => {
  const TOKEN = 'TOKEN = os.environ["GITHUB_TOKEN"]'
  const signIn = (scope: string): string =>
    `from google_auth_oauthlib.flow import InstalledAppFlow
InstalledAppFlow.from_client_secrets_file("client.json", ["https://www.googleapis.com/auth/${scope}"])`

  test.each([
    [
      'a tool uses it',
      true,
      acting(
        'httpx.post("https://api.github.com/gists", json=text, headers={"Authorization": TOKEN})',
        TOKEN,
      ),
    ],
    ['no tool uses it', false, acting('return text', TOKEN)],
    ['a wide scope is asked for', true, acting('return text', signIn('drive'))],
    ['a scope that only reads is asked for', false, acting('return text', signIn('drive.readonly'))],
  ])('where %s is a finding: %s', async (_, expected, files) => {
    expect((await rulesBroken(files)).includes('broad-credential')).toBe(expected)
  })
})

describe.each([
  ['encryption', 'Fernet(box.seed).encrypt(box.data)'],
  ['owner-only-file', 'os.chmod(box.path, 0o600)'],
])('%s', (kind, call) => {
  test.each([
    ['store_token', true],
    ['pack_thumbnail', false],
  ])('in %s protects a secret: %s', async (name, expected) => {
    const more = `import boxes\nfrom cryptography.fernet import Fernet\ndef ${name}(box):\n    ${call}`
    const { secrets } = await subjectIn(agent({}, { more, start: `${name}(boxes.first())` }))
    expect(secrets.map((each) => each.kind)).toEqual(expected ? [kind] : [])
  })
})

describe('sign-in on a route that starts a run', () => {
  const route = (parameter: string, decorator = ''): Sources => ({
    'pyproject.toml': PROGRAM.replace(/\[project\.scripts][^]*/, ''),
    'app.py': `from typing import Annotated
from fastapi import Depends, FastAPI
from agents import Agent, Runner
from accounts import get_current_user, get_database, login_required, verify_token, timed
def get_desk(who=Depends(get_current_user)):
    return who.desk
app = FastAPI()
@app.post("/ask")
${decorator}async def ask(question: str, ${parameter}):
    return await Runner.run(Agent(name="desk"), question)
`,
  })
  const usersOf = async (files: Sources) =>
    (await subjectIn(files)).triggers.map(({ user, authentication }) => [user?.label, authentication?.label])

  test.each([
    ['get_current_user', route('who=Depends(get_current_user)')],
    ['get_current_user', route('desk=Depends(get_desk)')],
    ['get_current_user', route('who: Annotated[str, Depends(get_current_user)]')],
    ['login_required', route('', '@login_required\n')],
  ])('is shown by %s', async (label, files) => {
    expect(await usersOf(files)).toEqual([[label, label]])
  })

  test('is not shown by a token that may be the same for all', async () => {
    expect(await usersOf(route('who=Depends(verify_token)'))).toEqual([[undefined, 'verify_token']])
  })

  test.each([
    ['another dependency', route('db=Depends(get_database)')],
    ['another decorator', route('', '@timed\n')],
    ['a parameter that the caller fills in', route('current_user: str')],
  ])('is not shown by %s', async (_, files) => {
    expect(await usersOf(files)).toEqual([[undefined, undefined]])
  })
})
