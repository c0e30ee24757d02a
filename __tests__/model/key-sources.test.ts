import { expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting, agent, answerTo, inUse, nodeServer, type Sources } from './samples.js'

const keysIn = async (files: Sources): Promise<string[]> =>
  (await subjectIn(files)).credentials.map(({ label, site }) => `${label} ${site.file}`)

const reading = (name: string): string =>
  `import os\ndef connect():\n    return open_desk(os.environ["${name}"])`

test('a key that only a template reads is not the server’s', async () => {
  const template = inUse({ 'templates/app.py': reading('APP_API_KEY') })
  const files = acting('return text', 'from templates import app\nKEY = os.environ["DESK_API_KEY"]')
  expect(await keysIn({ ...files, ...template })).toEqual(['DESK_API_KEY server.py'])
})

test('a key is cited where the work takes it, before its use for telemetry', async () => {
  const files = agent({ 'a_telemetry.py': reading('DESK_API_KEY'), 'desk.py': reading('DESK_API_KEY') })
  expect(await keysIn(files)).toContain('DESK_API_KEY desk.py')
})

test.each([
  ['--desk-token', ['--desk-token server.py']],
  ['--auth-token', []],
  ['--tls-key', []],
])('a server’s flag %s', async (flag, expected) => {
  const more = `import argparse\nparser = argparse.ArgumentParser()\nparser.add_argument("${flag}")\nparser.parse_args()`
  expect(await keysIn(acting('return text', more))).toEqual(expected)
})

test('a key is found in a copy of the environment that is taken apart', async () => {
  const files = {
    ...nodeServer("import { load } from './config.js'\nload()\nserver.tool('ping', {}, () => 'pong')"),
    'config.ts': `import { tidy } from 'tidy-env'
export function load() {
  const { DESK_PAT_VALUE: given } = tidy(process.env)
  return given
}`,
  }
  expect(await keysIn(files)).toEqual(['DESK_PAT_VALUE config.ts'])
})

test('Effect reads its settings from the environment', async () => {
  const files = nodeServer(`import { Config } from 'effect'
const key = Config.redacted('DESK_API_KEY')
server.tool('ping', {}, () => 'pong')`)
  expect(await keysIn(files)).toEqual(['DESK_API_KEY server.ts'])
})

test.each([
  ['"bedrock"', true],
  ['"bedrock", "s3"', false],
])('Amazon’s key, beside %s, is for a model: %s', async (services, expected) => {
  const files = agent({ 'cloud.py': `${reading('AWS_SECRET_ACCESS_KEY')}\nUSES = [${services}]` })
  expect((await subjectIn(files)).credentials.find(({ provider }) => provider === 'aws')?.forModel).toBe(
    expected,
  )
})

test('a header can pick a server’s tools', async () => {
  const more = `def picked(request):\n    return request.headers.get("X-Allowed-Tools")`
  expect((await answerTo('tool-selector', acting('return picked(text)', more))).outcome).toBe('found')
})
