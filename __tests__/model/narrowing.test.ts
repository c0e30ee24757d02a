import { describe, expect, test } from '@jest/globals'
import { levelsOf } from '../support/cases.js'
import { subjectIn } from '../support/tools.js'
import {
  acting,
  agent,
  answerTo,
  assessed,
  framework,
  nodeServer,
  PROGRAM,
  rulesBroken,
  server,
  type Sources,
} from './samples.js'

async function levels(id: string, files: Sources): Promise<string | undefined> {
  const criterion = (await assessed(files)).subjects[0]?.criteria.find((each) => each.id === id)
  return criterion && levelsOf(criterion)
}

const outcome = async (probe: string, files: Sources): Promise<string> =>
  (await answerTo(probe, files)).outcome

const deleting = (key: string): string =>
  `httpx.delete(f"https://ledger.example/rows/{text}", headers={"Authorization": os.environ["${key}"]})`

describe('keys', () => {
  test.each([
    ['CLIENT = os.environ["LEDGER_CLIENT_ID"]', '1211'],
    ['', '1201'],
  ])('an app secret beside %j rates %s', async (more, expected) => {
    expect(await levels('C1', acting(deleting('LEDGER_APP_SECRET'), more))).toBe(expected)
  })

  test.each([
    [deleting('LEDGER_HEALTH_TOKEN'), ['LEDGER_HEALTH_TOKEN']],
    ['return text == os.environ["LEDGER_HEALTH_TOKEN"]', []],
  ])('%s holds the keys %j', async (body, labels) => {
    expect((await subjectIn(acting(body))).credentials.map(({ label }) => label)).toEqual(labels)
  })

  test.each([
    ['KEY = os.environ.get("LEDGER_TOKEN")', 'found'],
    ['os.environ.get("LEDGER_TOKEN")', 'not-found'],
    ['READY = bool(os.environ.get("LEDGER_TOKEN"))', 'not-found'],
  ])('after %s, an identity of its own is %s', async (read, expected) => {
    const files = acting('httpx.get(f"https://ledger.example/{text}")', read)
    expect(await outcome('own-identity', files)).toBe(expected)
  })
})

test.each([
  ['post', 'found'],
  ['get', 'not-found'],
])('a role test on a %s route is %s as a check of the caller', async (method, expected) => {
  const files = agent({
    'views/chat.py': `def require_role(role):\n    if role not in roles:\n        abort(403)\n@app.${method}("/chat")\ndef send():\n    require_role("member")`,
  })
  files['pyproject.toml'] = '[project]\nname = "helper"\ndependencies = ["django", "anthropic"]\n'
  files['helper.py'] = `import views.chat\n${files['helper.py'] ?? ''}\nviews.chat.send()\nmain()\n`
  expect(await outcome('caller-check', files)).toBe(expected)
})

describe('arguments', () => {
  test('a typed path with no check is not narrow', async () => {
    expect(await outcome('narrow-tools', acting('open(text, "w").write("x")'))).toBe('not-found')
  })

  test.each([
    ['Annotated[int, Field(le=50)]', 'found'],
    ['int', 'not-found'],
  ])('a test of the values of %s is %s', async (type, expected) => {
    const files = server(
      `@mcp.tool()\ndef rows(limit: ${type}):\n    httpx.get(f"https://ledger.example/{limit}")`,
    )
    expect(await outcome('tested-tools', files)).toBe(expected)
  })

  test('a parse in one branch types only that tool', async () => {
    const { tools } = await subjectIn(
      nodeServer(`import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js'
const RowSchema = z.object({ id: z.string() })
const low = new Server({ name: 'desk' })
low.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [
  { name: 'get_row', description: 'A row', inputSchema: { type: 'object' } },
  { name: 'get_page', description: 'A page', inputSchema: { type: 'object' } },
] }))
low.setRequestHandler(CallToolRequestSchema, ({ params }) => {
  if (params.name === 'get_row') {
    RowSchema.parse(params.arguments)
    return fetch('https://ledger.example/rows/' + RowSchema.parse(params.arguments).id)
  }
  if (params.name === 'get_page') return fetch('https://ledger.example/pages/' + params.arguments.id)
})`),
    )
    expect(tools.filter(({ typed }) => typed).map(({ label }) => label)).toEqual(['get_row'])
  })

  test.each([
    ['jsonschema.validate(call.input, tool.schema)', 'found'],
    ['jsonschema.validate(self.settings, tool.schema)', 'not-found'],
  ])('with %s before each call, typed tools are %s', async (check, expected) => {
    const files = framework('use(self.tools[call.name], call)', {
      'kit/tools.py': `import jsonschema\ndef use(tool, call):\n    ${check}\n    return tool.run(call.input)`,
    })
    files['kit/core.py'] = `from kit.tools import use\n${files['kit/core.py'] ?? ''}`
    expect(await outcome('typed-tools', files)).toBe(expected)
  })
})

describe('redaction', () => {
  const FILTER =
    'def redact(text):\n    return re.sub("token=\\\\w+", "[REDACTED]", text)\nlog = logging.getLogger()'

  test.each([
    ['log.info(redact(text))', 'found'],
    [
      'try:\n        int(text)\n    except ValueError as error:\n        log.info(redact(str(error)))',
      'not-found',
    ],
  ])('%s is %s as a filter of the logs', async (body, expected) => {
    expect(await outcome('log-redaction', acting(body, FILTER))).toBe(expected)
  })

  test('a logger that masks one key for a banner filters nothing', async () => {
    const code = `def redact(entry):\n    return sink.swap(entry, "token", "[REDACTED]")\ndef banner():\n    sink.push(redact(settings.token))`
    expect(await outcome('log-redaction', agent({ 'logger.py': code }))).toBe('not-found')
  })

  test.each([
    ['run_tool', 'found'],
    ['read_options', 'unknown'],
  ])('arguments that %s logs are %s as tool data', async (name, expected) => {
    const more = `def ${name}(arguments):\n    logger.debug(arguments)`
    expect(await outcome('verbose-logs', agent({}, { more, start: `${name}([])` }))).toBe(expected)
  })
})

test.each([
  ['Files.ReadWrite.All', true],
  ['https://graph.microsoft.com/.default', false],
])('asking for %s is reported as too broad: %s', async (scope, reported) => {
  const token = `import msal\nTOKEN = msal.ConfidentialClientApplication("app").acquire_token_for_client(scopes=["${scope}"])`
  expect((await rulesBroken(acting('return text', token))).includes('broad-credential')).toBe(reported)
})

test.each([
  ['user=Depends(get_current_user)', true],
  ['', false],
])('a program with a command, a database and a route that takes (%s) is hosted: %s', async (user, hosted) => {
  const more = `from fastapi import Depends, FastAPI\napp = FastAPI()\n@app.post("/chat")\ndef chat(${user}):\n    main()`
  const files = agent({}, { more })
  files['pyproject.toml'] = PROGRAM.replace('\n[', '\ndependencies = ["fastapi", "asyncpg", "anthropic"]\n[')
  expect((await subjectIn(files)).hosted).toBe(hosted)
})
