import { expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting, answerTo } from './samples.js'

const loggedBy = async (body: string) => (await answerTo('logged-secrets', acting(body))).outcome

const HEADERS = 'headers = {"Authorization": "Bearer " + os.environ["DESK_TOKEN"]}\n    '

test.each(['logging.info("sending %s", headers)', 'logging.info(f"sending {headers}")'])(
  'a request’s headers are logged by %s',
  async (line) => {
    expect(await loggedBy(HEADERS + line)).toBe('found')
  },
)

test.each([
  ['only when debugging', `${HEADERS}logging.debug("sending %s", headers)`],
  ['once they are masked', `${HEADERS}headers["Authorization"] = "***"\n    logging.info("%s", headers)`],
  ['once the key is taken out', `${HEADERS}headers.pop("Authorization")\n    logging.info("%s", headers)`],
  [
    'before the key is put in',
    'headers = {}\n    logging.info("%s", headers)\n    headers["Authorization"] = os.environ["DESK_TOKEN"]',
  ],
])('headers that are logged %s are no leak', async (_, body) => {
  expect(await loggedBy(body)).toBe('not-found')
})

test.each([
  'JIRA_PROJECT_KEY',
  'GOOGLE_APPLICATION_CREDENTIALS',
  'SSH_KEY',
  'REDIS_URL',
  'USE_API_KEY',
  'EOS_TOKEN',
])('%s is not known to hold a secret', async (name) => {
  expect(await loggedBy(`logging.info("using %s", os.getenv("${name}"))`)).toBe('not-found')
})

test.each([
  ['DESK_SERVICE_ACCOUNT_TOKEN', 1],
  ['DESK_COUNT_TOKEN', 0],
  ['DESK_PROJECT_KEY', 0],
])('%s names %d keys', async (name, count) => {
  expect((await subjectIn(acting(`return os.getenv("${name}")`))).credentials).toHaveLength(count)
})
