import { describe, expect, test } from '@jest/globals'
import { levelsOf } from '../support/cases.js'
import { subjectIn } from '../support/tools.js'
import { acting, agent, answerTo, assessed, nodeServer, server, type Sources } from './samples.js'

async function levels(id: string, files: Sources): Promise<string | undefined> {
  const criterion = (await assessed(files)).subjects[0]?.criteria.find((each) => each.id === id)
  return criterion && levelsOf(criterion)
}

describe('a server’s test of its caller', () => {
  const checkIn = async (body: string) => {
    const files = acting('require_scope("write")', `def require_scope(scope):\n    ${body}`)
    const code = files['server.py']?.replace('mcp.run()', 'mcp.run(transport="http")') ?? ''
    return (await subjectIn({ 'server.py': code })).callerCheck
  }

  test('is opt-in while nobody has to sign in', async () => {
    expect(await checkIn('if scope not in state.claims:\n        raise ValueError(scope)')).toMatchObject({
      label: 'require_scope',
      onByDefault: false,
      inferred: true,
    })
  })

  test('is not a function that refuses nobody', async () => {
    expect(await checkIn('return state.claims')).toBeUndefined()
  })

  test('is not a client that reports another API’s refusal', async () => {
    const client = 'if send("Bearer " + scope) == "insufficient_scope":\n        raise ValueError(scope)'
    expect(await checkIn(client)).toBeUndefined()
  })

  test('is not a test of its own settings', async () => {
    expect(await checkIn('if scope not in state.wanted:\n        raise ValueError(scope)')).toBeUndefined()
  })
})

test.each([
  ['LEDGER_BOT_TOKEN', '1201'],
  ['LEDGER_TOKEN', '1201'],
  ['LEDGER_PERSONAL_ACCESS_TOKEN', '0001'],
])('a server that writes with %s rates %s', async (name, expected) => {
  const files = acting(
    `httpx.delete(f"https://ledger.example/rows/{text}", headers={"Authorization": os.environ["${name}"]})`,
  )
  expect(await levels('C1', files)).toBe(expected)
})

test.each([
  ['open(text).read()', 'found'],
  ['open("notes.txt").read()', 'not-found'],
])('with no credential, %s reaching its user’s files is %s', async (read, outcome) => {
  expect((await answerTo('users-own-reach', acting(`return ${read}`))).outcome).toBe(outcome)
})

describe('logs', () => {
  const logging = (line: string): Sources =>
    agent({}, { more: `def note(prompt):\n    ${line}`, start: 'note("hello")' })

  test.each([
    ['logger.debug(f"asking {prompt}")', 'found'],
    ['logger.debug(f"asking {len(prompt)}")', 'unknown'],
  ])('content in %s is %s', async (line, outcome) => {
    expect((await answerTo('verbose-logs', logging(line))).outcome).toBe(outcome)
  })

  test.each([
    ['logger.py', 'found'],
    ['table.py', 'not-found'],
  ])('a filter that %s calls is %s as their redaction', async (file, outcome) => {
    const code = `def redact(entry):\n    return sink.swap(entry, "token", "[REDACTED]")\ndef emit(entry):\n    sink.push(redact(entry))`
    expect((await answerTo('log-redaction', agent({ [file]: code }))).outcome).toBe(outcome)
  })
})

describe('typed tools', () => {
  test.each([
    ['RowSchema.parse(request.params.arguments)', true],
    ['JSON.parse(request.params.arguments)', false],
  ])('a published schema with %s is enforced: %s', async (parse, typed) => {
    const { tools } = await subjectIn(
      nodeServer(`import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js'
const RowSchema = z.object({ id: z.string() })
const low = new Server({ name: 'desk' })
low.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [{ name: 'get_row', description: 'A row', inputSchema: { type: 'object' } }] }))
low.setRequestHandler(CallToolRequestSchema, (request) => {
  if (request.params.name === 'get_row') return fetch('https://ledger.example/rows/' + ${parse}.id)
})`),
    )
    expect(tools).toMatchObject([{ label: 'get_row', typed }])
  })

  test.each([
    ['get_row', 'found'],
    ['run_script', 'not-found'],
  ])('%s, whose effect was lost, is %s to be narrow', async (name, outcome) => {
    const files = server(`import ledger\n@mcp.tool()\ndef ${name}(text: str):\n    return ledger.go(text)`)
    expect((await answerTo('narrow-tools', files)).outcome).toBe(outcome)
  })
})

test.each([
  ['envvar="LEDGER_PASSWORD"', ['LEDGER_PASSWORD']],
  ['help="LEDGER_PASSWORD"', []],
])('a server’s option with %s names the keys %j', async (argument, labels) => {
  const files = acting('return text', `import options\nSECRET = options.declare("--secret", ${argument})`)
  expect((await subjectIn(files)).credentials.map(({ label }) => label)).toEqual(labels)
})

test.each([
  ['pass', 'found'],
  ['subprocess.run(["ls", text])', 'not-found'],
])('with %s, a key that goes only into requests is %s', async (more, outcome) => {
  const files = acting(
    `httpx.get(f"https://ledger.example/{text}", headers={"Authorization": os.environ["LEDGER_TOKEN"]})\n    ${more}`,
  )
  expect((await answerTo('keys-only-in-requests', files)).outcome).toBe(outcome)
})
