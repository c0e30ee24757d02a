import { describe, expect, test } from '@jest/globals'
import { acting, answerTo, assessed, rulesBroken, type Sources } from './samples.js'

const act = (body: string): Sources => acting(body.replaceAll('\n', '\n    '), 'import shlex, sqlite3')
const unless = (condition: string, body: string): Sources =>
  act(`if ${condition}:\n    raise ValueError(text)\n${body}`)
const SELECT = 'sqlite3.connect("a").execute(f"select * from {text}")'

describe('no finding is given for text that', () => {
  test.each([
    ['is all digits', unless('not text.isdigit()', 'os.system(f"kill {text}")')],
    ['is a sum', unless('not all(c in "0123456789+-" for c in text)', 'eval(text)')],
    ['is an identifier', unless('not text.isidentifier()', SELECT)],
    ['is quoted as a name', act(`text = text.replace('"', '""')\n${SELECT}`)],
    ['is among the tables', unless('text not in json.load(open("tables"))', SELECT)],
    ['is in a listing', unless('text not in os.listdir("/notes")', 'open("/notes/" + text)')],
    ['is cleaned from the root', act('open("/notes" + os.path.normpath("/" + text))')],
    [
      'starts with the operator’s address',
      unless('not text.startswith(os.environ["BASE"])', 'httpx.get(text)'),
    ],
  ])('%s', async (_, files) => {
    expect((await assessed(files)).findings.filter(({ criterion }) => /C[34]/.test(criterion))).toEqual([])
  })
})

test('a test of digits beside a whole command excuses nothing', async () => {
  const files = unless('not os.environ["WAIT"].isdigit()', 'os.system(text)')
  expect(await rulesBroken(files)).toContain('unsandboxed-execution')
})

test.each([
  [SELECT, 'not into a bound parameter'],
  ['sqlite3.connect("a").execute(text)', 'whatever SQL'],
])('a piece of a statement is told from a whole one: %s', async (body, said) => {
  expect((await answerTo('raw-commands', act(body))).sentence).toContain(said)
})

test.each([
  ['"work", text', true],
  ['text, "ls"', false],
])('keys that are sent to a terminal are a command: -t %s', async (words, isCommand) => {
  const files = act(`subprocess.run(["tmux", "send-keys", "-t", ${words}])`)
  expect((await rulesBroken(files)).includes('unsandboxed-execution')).toBe(isCommand)
})

test.each([
  ['text', true],
  ['shlex.quote(text)', false],
])('a container is only inferred where the host’s shell is given %s', async (piece, inferred) => {
  const files = act(`os.system(f"docker exec box sh -c {${piece}}")`)
  expect(await answerTo('sandbox', files)).toMatchObject({ outcome: 'found', inferred })
})

test('a media type is no folder', async () => {
  const files = unless('not text.startswith("application/json")', 'open(text)')
  expect(await rulesBroken(files)).not.toContain('path-prefix-check')
})
