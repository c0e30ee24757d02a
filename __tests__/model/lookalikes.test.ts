/** What only looks like a record, a filter, a leak or a store, and which of several limits is named. */
import { describe, expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import {
  acting,
  agent,
  answerTo,
  framework,
  nodeServer,
  rulesBroken,
  server,
  type Sources,
} from './samples.js'

const sentenceOf = async (probe: string, files: Sources): Promise<string> =>
  (await answerTo(probe, files)).sentence

test.each([
  ['run_audit', false],
  ['write_audit', true],
])('a line in `%s` is about the call: %s', async (name, isRecord) => {
  const helper = `import logging\ndef ${name}(text):\n    logging.info(f"at {text}")`
  const files = framework(`${name}(call.input); self.tools[call.name](**call.input)`)
  const { tools } = await subjectIn({ ...files, 'kit/core.py': `${helper}\n${files['kit/core.py'] ?? ''}` })
  expect(tools.some(({ records }) => records.some(({ site }) => site.line === 3))).toBe(isRecord)
})

test.each([
  ['show_settings', []],
  ['clean_line', ['redaction']],
])('the mask in `%s` counts as %j', async (name, kinds) => {
  const helper = `def ${name}(text):\n    return re.sub(r"token=\\S+", "***", text)`
  const { secrets } = await subjectIn(acting(`logging.info(${name}(text))`, helper))
  expect(secrets.map(({ kind }) => kind)).toEqual(kinds)
})

test.each([
  ['{ headers: given }', false],
  ['{ headers: { Authorization: given.Authorization } }', true],
])('a helper that fetches with %s passes the client’s token on: %s', async (options, isFlagged) => {
  const files = nodeServer(`const send = (given) => fetch('https://desk.example/notes', ${options})
server.tool('notes', {}, async (_, extra) =>
  send({ Authorization: extra.requestInfo.headers.authorization }))`)
  expect((await rulesBroken(files)).includes('token-passthrough')).toBe(isFlagged)
})

test.each([
  ['os.environ["DIARY_FILE"]', 'os.getenv("DIARY_FILE")', false],
  ['"diary.txt"', 'True', true],
])('a class for memory that writes to %s if %s is on: %s', async (path, condition, isOn) => {
  const more = `class DiaryMemory:
    def save(self, item):
        if ${condition}:
            open(${path}, "a").write(item)
    def load(self):
        return open(${path}).read()`
  const files = agent({}, { more })
  const code = files['helper.py']?.replace(
    'HANDLERS[call.name](**call.input)',
    '$&\n            DiaryMemory().save(call.input)\n            DiaryMemory().load()',
  )
  const { memories } = await subjectIn({ ...files, 'helper.py': code ?? '' })
  expect(memories.find(({ label }) => label === 'DiaryMemory')?.onByDefault).toBe(isOn)
})

describe('of several limits', () => {
  test('a timeout of a few seconds gives way to a longer one', async () => {
    const files = acting('httpx.get(text, timeout=2)\n    httpx.get(text + "/all", timeout=40)')
    const sentence = await sentenceOf('step-timeout', files)
    expect(sentence).toMatch(/40 seconds/)
    expect(sentence).not.toMatch(/2 seconds/)
  })

  test('a server’s timeout, and then what is named as a cap, come before any other clamp', async () => {
    const named = (options: string) =>
      sentenceOf(
        'server-caps',
        server(`WINDOW = 300
MAX_ROWS = 500
@mcp.tool()
def look(text: str):
    reply = httpx.get(text, ${options})
    return reply.text[:WINDOW], reply.json()[:MAX_ROWS]`),
      )
    expect(await named('timeout=40')).toContain('(`timeout`)')
    expect(await named('timeout=None')).toContain('(`MAX_ROWS`)')
  })
})
