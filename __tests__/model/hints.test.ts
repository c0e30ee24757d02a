/** What a server says about its tools earns credit only for the tools that it is said of. */
import { describe, expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting, agent, answerTo, nodeServer, server, type Sources } from './samples.js'

const outcomeOf = async (probe: string, files: Sources): Promise<string> =>
  (await answerTo(probe, files)).outcome

const NAMES = ['one', 'two', 'three', 'four', 'five']
const fiveTools = (more: string, result: (name: string) => string = () => '({ content: [] })'): Sources =>
  nodeServer(
    `import { publish, ask } from 'elsewhere'\n${more}\n${NAMES.map((name) => `server.tool('${name}', {}, async () => ${result(name)})`).join('\n')}`,
  )

test.each([
  ['function mark(tool) { publish({ readOnlyHint: !tool.writes }) }', 1],
  ['function mark(tool) { publish(tool.writes ? { readOnlyHint: false } : { readOnlyHint: true }) }', 1],
  ['const YES = true\nfunction mark(tool) { publish({ readOnlyHint: YES }) }', 0],
  ['function mark(tool) { publish({ readOnlyHint: true }, { destructiveHint: true }) }', 0],
])('of five tools, %s sorts a share of %d', async (code, share) => {
  expect(await answerTo('correct-hints', fiveTools(`${code}\nmark(ask())`))).toMatchObject({ share })
})

describe('a write that carries neither hint', () => {
  const READ = '@mcp.tool(annotations={"readOnlyHint": True})\ndef look():\n    return 1\n'
  const saving = (more: string, body = 'open(text, "w").write(text)'): Sources =>
    server(
      `${more}@mcp.tool(annotations={"openWorldHint": False})\ndef save(text: str, confirm: bool):\n    ${body}`,
    )

  test('stands on the default only where reads are marked', async () => {
    expect(await outcomeOf('unhinted-writes', saving(READ))).toBe('not-found')
    expect(await outcomeOf('unhinted-writes', saving(''))).toBe('found')
  })

  test('is still confirmed by the model alone', async () => {
    const body = 'if not confirm:\n        return "no"\n    os.remove(text)'
    expect(await outcomeOf('self-approval', saving('', body))).toBe('found')
  })
})

test.each(['unattended-damage', 'irreversible-actions'])(
  'a read-only hint on code that was not followed leaves %s unknown',
  async (probe) => {
    const files = server(
      'import ledger\n@mcp.tool(annotations={"readOnlyHint": True})\ndef act(text: str):\n    return ledger.execute_sql(text)',
    )
    expect(await outcomeOf(probe, files)).toBe('unknown')
  },
)

describe('a helper that makes structured results', () => {
  const HELPER = 'function toResult(data) { return { structuredContent: data } }'
  const sharedIn = async (files: Sources) => (await subjectIn(files)).sharedStructure?.label

  test('speaks for all tools only if most of them lead to it', async () => {
    expect(await sharedIn(fiveTools(HELPER, () => 'toResult(ask())'))).toBe('toResult')
    expect(
      await sharedIn(fiveTools(HELPER, (name) => (name === 'one' ? 'toResult(ask())' : '1'))),
    ).toBeUndefined()
  })

  test('does not speak for tools that lack the output schema which it waits for', async () => {
    const helper = 'function toResult(data) { return data.outputSchema ? { structuredContent: data } : data }'
    expect(await sharedIn(fiveTools(helper, () => 'toResult(ask())'))).toBeUndefined()
  })

  test.each([
    ['DESK_OUTPUT_FORMAT', 'found'],
    ['DESK_DATE_FORMAT', 'not-found'],
  ])('has a switch in %s: %s', async (name, outcome) => {
    const files = acting(`if os.getenv("${name}") == "text":\n        return text\n    return {"body": text}`)
    expect(await outcomeOf('marking-switch', files)).toBe(outcome)
  })
})

test('a plain class that is named as the result makes no schema', async () => {
  const files = server(
    'class Page:\n    rows = []\n    total = 0\n@mcp.tool()\ndef act(text: str) -> Page:\n    return text',
  )
  expect((await subjectIn(files)).tools).toMatchObject([{ output: 'plain' }])
})

test.each([
  [
    'no source is followed into',
    agent({ 'fence.py': 'def wrap_untrusted(text):\n    return f"<a>{text}</a>"\n' }),
  ],
  [
    'adds nothing',
    acting('return wrap_untrusted(open(text).read())', 'def wrap_untrusted(page):\n    return "" + page'),
  ],
])('a fence that %s marks nothing', async (_, files) => {
  expect(await outcomeOf('input-marking', files)).toBe('not-found')
})

test.each([
  ['if args.read_only:\n        mcp.remove_tool("act")', 'found'],
  ['print(args.read_only)', 'not-found'],
])('a read-only flag with %s is a mode: %s', async (use, outcome) => {
  const more = `import argparse\ndef start():\n    parser = argparse.ArgumentParser()\n    parser.add_argument("--read-only", action="store_true")\n    args = parser.parse_args()\n    ${use}\nstart()`
  expect(await outcomeOf('read-only-mode', acting('os.remove(text)', more))).toBe(outcome)
})
