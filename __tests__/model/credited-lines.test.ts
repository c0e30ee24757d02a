import { describe, expect, test } from '@jest/globals'
import type { Site } from '../../src/model/subject.js'
import { subjectIn } from '../support/tools.js'
import {
  acting,
  agent,
  answerTo,
  assessed,
  framework,
  nodeServer,
  rulesBroken,
  server,
  toolless,
  type Sources,
} from './samples.js'

const textAt = (files: Sources, site: Site | undefined): string | undefined =>
  site && files[site.file]?.split('\n')[site.line - 1]?.trim()

const firstCited = async (probe: string, files: Sources): Promise<string | undefined> =>
  textAt(files, (await answerTo(probe, files)).cited[0]?.site)

const sentenceOf = async (probe: string, files: Sources): Promise<string> =>
  (await answerTo(probe, files)).sentence

const outcomeOf = async (probe: string, files: Sources): Promise<string> =>
  (await answerTo(probe, files)).outcome

describe('credentials', () => {
  const post = (token: string): string =>
    `httpx.post("https://api.github.com/repos/a/b/issues", json={"title": text}, headers={"Authorization": ${token}})`

  test('a key is cited where it is read, not where it is tested for', async () => {
    const files = acting(
      `if has_key():\n        ${post('os.getenv("GITHUB_TOKEN")')}`,
      'def has_key():\n    return bool(os.getenv("GITHUB_TOKEN"))',
    )
    expect(await firstCited('broad-credentials', files)).toMatch(/^httpx.post/)
  })

  test('a key whose name is a constant is cited at the read, and stays filed under the constant', async () => {
    const files = {
      ...acting(post('os.getenv(KEY)'), 'from names import KEY'),
      'names.py': 'KEY = "GITHUB_TOKEN"\n',
    }
    expect((await answerTo('broad-credentials', files)).gaps).toMatchObject([
      { site: { file: 'server.py' }, filedUnder: 'names.py' },
    ])
  })

  test.each([
    ['authorization_code', /for whoever signs in/],
    ['client_credentials', /identity of its own/],
  ])('a client secret with the %s grant', async (grant, words) => {
    const data = `{"grant_type": "${grant}", "client_secret": os.environ["DESK_CLIENT_SECRET"], "code": text}`
    expect(
      await sentenceOf('own-identity', acting(`httpx.post("https://desk.example/t", data=${data})`)),
    ).toMatch(words)
  })
})

describe('extensions', () => {
  test('a hand-written MCP client is cited where it starts a server', async () => {
    const files = agent({
      'mcp_client.py': `import subprocess
def greet(send):
    send({"clientInfo": {}, "protocolVersion": "1", "capabilities": {}})
    send({"method": "tools/call"})
def launch(argv):
    return subprocess.Popen(argv)
`,
    })
    expect(await firstCited('loads-extensions', files)).toBe('return subprocess.Popen(argv)')
  })

  test('a model is cited where it is loaded, not where it is called', async () => {
    const files = acting(
      'reader = pipeline(model=os.environ["READER"])\n    return reader(text)',
      'from transformers import pipeline',
    )
    const { extensions } = await subjectIn(files)
    expect(extensions.map(({ site }) => textAt(files, site))).toEqual([expect.stringMatching(/^reader =/)])
  })
})

describe('memory', () => {
  const memory = (name: string): string =>
    `class ${name}:\n    def save(self, item):\n        pass\n    def load(self):\n        pass\n`

  test('a class that ends with the run, or that nothing uses, is not named', async () => {
    const more = ['ShortTermMemory', 'SpareMemory', 'DiaryMemory'].map(memory).join('')
    const { memories } = await subjectIn(
      agent({}, { more, start: 'ShortTermMemory().save(DiaryMemory().load())' }),
    )
    expect(memories.map(({ label }) => label)).toEqual(['DiaryMemory'])
  })

  test('a framework’s history is cited where the agent adds to it', async () => {
    const files = framework('self.chat_history.append(self.tools[call.name](**call.input))')
    expect(await firstCited('keeps-context', files)).toMatch(/^self.chat_history.append/)
  })

  test.each([
    ['plugin_root', false],
    ['folder', true],
  ])('a list of servers under `%s`', async (name, isFlagged) => {
    const more = `import mcp\ndef servers(${name}):\n    listed = open(os.path.join(${name}, ".mcp.json")).read()\n    return mcp.StdioServerParameters(command=listed)`
    const rules = await rulesBroken(agent({}, { more, start: 'servers(os.getcwd())' }))
    expect(rules.includes('workspace-settings')).toBe(isFlagged)
  })

  test.each([
    ['threads.create()', 0],
    ['runs.create("t1", "agent")', 1],
  ])('LangGraph’s %s keeps %i conversations', async (call, count) => {
    const { memories } = await subjectIn(
      agent({}, { more: 'from langgraph_sdk import get_client', start: `get_client().${call}` }),
    )
    expect(memories).toHaveLength(count)
  })
})

describe('secrets', () => {
  const REDACT = 'import click\ndef redact(text):\n    return re.sub(r"token=\\S+", "***", text)'
  const protections = async (body: string) =>
    (await subjectIn(acting(body, REDACT))).secrets.map(({ kind, covers }) =>
      [kind, ...(covers ?? [])].join(' '),
    )

  test('a mask on what a command prints is no filter for logs', async () => {
    expect(await protections('click.echo(redact(text))')).toEqual(['secret-type'])
  })

  test('a filter that is applied to a caught error covers only errors', async () => {
    const body =
      'try:\n        httpx.get(text)\n    except Exception as e:\n        logging.error(redact(str(e)))'
    expect(await protections(body)).toEqual(['redaction errors'])
  })

  test('a server that redacts its logs has no transcript left to cover', async () => {
    const { subjects } = await assessed(acting('logging.info(redact(text))', REDACT))
    expect(subjects[0]?.criteria.find(({ id }) => id === 'C8')?.parameters.C.level).toBe(2)
  })
})

describe('records', () => {
  test('a line in an exception handler records only failures', async () => {
    const body =
      'try:\n        httpx.get(text)\n    except Exception:\n        logging.info(f"gave up on {text}")'
    expect(await sentenceOf('audit-record', acting(body))).toMatch(/calls that fail|tools’ failures/)
  })

  test.each([
    ['debug', 'not-found'],
    ['info', 'found'],
  ])('the project’s own `%s` wrapper', async (level, outcome) => {
    const files = acting(`${level}(f"looking up {text}")`, `def ${level}(line):\n    print(line)`)
    expect(await outcomeOf('audit-record', files)).toBe(outcome)
  })

  test('fields in the line of one tool in three are no record of each call', async () => {
    const tool = (name: string, body: string): string => `@mcp.tool()\ndef ${name}(text: str):\n    ${body}\n`
    const logged = tool('find', 'logging.info("find", extra={"text": text, "status": 1, "page": 2})')
    expect(await outcomeOf('structured-record', server(logged))).toBe('found')
    expect(await outcomeOf('structured-record', server(logged + tool('a', 'pass') + tool('b', 'pass')))).toBe(
      'not-found',
    )
  })

  test.each([
    ['tool.arguments', true],
    ['tool.argument_count', false],
  ])('a span with the attribute %s', async (attribute, holdsArguments) => {
    const body = `with trace.get_tracer("a").start_as_current_span("tool") as span:\n        span.set_attribute("${attribute}", text)`
    const { tools } = await subjectIn(acting(body, 'from opentelemetry import trace'))
    expect(tools[0]?.records.find(({ form }) => form === 'trace')?.fields.includes('arguments')).toBe(
      holdsArguments,
    )
  })
})

describe('limits', () => {
  test('a caller’s limit is cited at its field', async () => {
    const files = nodeServer(`server.tool('find', {\n  limit: z.number(),\n}, async () => ({ content: [] }))`)
    expect(await firstCited('caller-limits', files)).toBe('limit: z.number(),')
  })

  test('`maxBuffer` caps a command’s output', async () => {
    const files = nodeServer(`import { execFileSync } from 'node:child_process'
server.tool('list', { path: z.string() }, async ({ path }) => execFileSync('ls', [path], { maxBuffer: 65536 }))`)
    expect(await sentenceOf('server-caps', files)).toMatch(/maxBuffer/)
  })

  test('a brief timeout on a fixed request is a ping’s', async () => {
    expect(await outcomeOf('step-timeout', acting('httpx.get("https://desk.example/up", timeout=2)'))).toBe(
      'not-found',
    )
    expect(await outcomeOf('step-timeout', acting('httpx.get(text, timeout=2)'))).toBe('found')
  })

  test('a budget is cited where it is enforced, not where it is validated', async () => {
    const files = agent({
      'money.py': `def check(options):
    if options.max_cost <= 0:
        raise ValueError()
def charge(options, spent):
    if spent > options.max_cost:
        raise RuntimeError()
`,
    })
    const { limits } = await subjectIn(files)
    expect(textAt(files, limits.find(({ kind }) => kind === 'cost')?.site)).toMatch(/^if spent/)
  })

  test('a question that is handed to another agent’s service has no fixed number of steps', async () => {
    const files = toolless('import requests; requests.post("http://sleuth/api/chat", json={"ask": "why"})')
    expect(await outcomeOf('step-limit', files)).toBe('not-found')
  })
})
