import { expect, test } from '@jest/globals'
import { levelsOf } from '../support/cases.js'
import { subjectIn } from '../support/tools.js'
import { acting, answerTo, assessed, type Sources } from './samples.js'

async function identityOf(files: Sources) {
  const criterion = (await assessed(files)).subjects[0]?.criteria.find(({ id }) => id === 'C1')
  if (!criterion) throw new Error('not scored')
  return criterion
}

const deleting = (...keys: string[]): Sources =>
  acting(
    `httpx.delete(f"https://ledger.example/{text}", headers={"Authorization": ${keys.map((key) => `os.getenv("${key}")`).join(' or ')}})`,
  )

const querying = (connection: string, more = ''): Sources =>
  acting(`psycopg.connect(${connection}).execute(text)`, `import psycopg, boto3, lost\n${more}`)

test('each level of a server with a key for searching has its own reason', async () => {
  const { parameters } = await identityOf(
    acting(
      'httpx.get("https://api.tavily.com/search", params={"q": text, "key": os.environ["TAVILY_API_KEY"]})',
    ),
  )
  const reasons = Object.values(parameters).map(({ finding }) => finding.split('. ')[0])
  expect(new Set(reasons).size).toBe(4)
  for (const reason of reasons) expect(reason).toContain('TAVILY_API_KEY')
})

test('a token that anyone may have issued is not called an identity of its own', async () => {
  expect((await answerTo('own-identity', deleting('LEDGER_TOKEN'))).sentence).toContain(
    'can be given a credential',
  )
})

test.each([
  ['LEDGER_API_KEY', 'unknown'],
  ['OAUTH_CLIENT_SECRET', 'unknown'],
  ['PAYROLL_TOKEN', 'found'],
])('with %s beside LEDGER_TOKEN, writing to several systems is %s', async (key, outcome) => {
  expect((await answerTo('several-systems', deleting('LEDGER_TOKEN', key))).outcome).toBe(outcome)
})

test('a database account is an identity, which the model’s statements use in full', async () => {
  expect(levelsOf(await identityOf(querying('os.environ["DATABASE_URL"]')))).toBe('1102')
})

test('a server that reaches a database somehow is not taken to hold nothing', async () => {
  expect((await answerTo('holds-credentials', querying('lost.address()'))).outcome).toBe('unknown')
})

test.each([
  ['lost.mode() == "aws_iam"', ['DATABASE_URL']],
  ['lost.ready()', ['boto3.client', 'DATABASE_URL']],
])('with a cloud sign-in behind %s, those in use are %j', async (condition, labels) => {
  const more = `def address():\n    if ${condition}:\n        return boto3.client("rds").generate_db_auth_token()\n    return os.environ["DATABASE_URL"]`
  const { credentials } = await subjectIn(querying('address()', more))
  expect(credentials.filter(({ onByDefault }) => onByDefault).map(({ label }) => label)).toEqual(labels)
})

test.each([
  ['os.environ["API_KEY"]', 'API_KEY'],
  ['options.api_key', '--api-key'],
])('a server that asks no model and deletes with %s acts with %s', async (key, label) => {
  const files = acting(
    `httpx.delete(f"https://ledger.example/{text}", headers={"Authorization": ${key}})`,
    'import argparse\nparser = argparse.ArgumentParser()\nparser.add_argument("--api-key")\noptions = parser.parse_args()',
  )
  expect((await subjectIn(files)).credentials).toMatchObject([{ label, forModel: false }])
  expect(levelsOf(await identityOf(files))).toBe('1201')
})

test('a field of a settings class goes by its alias', async () => {
  const more =
    'from pydantic_settings import BaseSettings\nclass Settings(BaseSettings):\n    api_key: str = Field(alias="LEDGER_API_KEY")'
  expect((await subjectIn(acting('return text', more))).credentials).toMatchObject([
    { label: 'LEDGER_API_KEY' },
  ])
})

test.each([
  ['os.getenv("GITHUB_TOKEN") is not None', 'unknown'],
  ['lost.call(os.getenv("GITHUB_TOKEN"))', 'found'],
])('with %s, acting for a whole account is %s', async (use, outcome) => {
  const files = acting(`return ${use}`, 'import lost')
  for (const probe of ['ambient-authority', 'account-wide-reach'])
    expect((await answerTo(probe, files)).outcome).toBe(outcome)
})
