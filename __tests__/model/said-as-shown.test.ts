import { describe, expect, test } from '@jest/globals'
import { inquire } from '../../src/probes/index.js'
import { subjectIn } from '../support/tools.js'
import {
  acting,
  agent,
  answerTo,
  nodeServer,
  rulesBroken,
  server,
  toolless,
  type Sources,
} from './samples.js'

const sentenceOf = async (probe: string, files: Sources): Promise<string> =>
  (await answerTo(probe, files)).sentence

describe('a record', () => {
  const logging = (entry: string): Sources =>
    server(`from fastmcp.server.middleware import Middleware
class Audit(Middleware):
    async def on_call_tool(self, context, call_next):
        result = await call_next(context)
        logging.info(json.dumps(${entry}))
        return result
mcp.add_middleware(Audit())
@mcp.tool()
def act(text: str):
    return httpx.get(text)`)

  test.each([
    ['"args": context.message.arguments', 'its arguments'],
    ['"target": context.message.arguments["text"]', 'its target'],
  ])('with %s holds %s', async (field, words) => {
    const files = logging(`{"tool": context.message.name, ${field}, "status": "ok"}`)
    expect(await sentenceOf('structured-record', files)).toContain(words)
  })

  test('that ships off is not said to be kept', async () => {
    const files = acting('if os.getenv("AUDIT"):\n        logging.info(f"Calling tool with {text}")')
    const { inquiry } = inquire(await subjectIn(files)).switchedOn(['records'])
    expect(inquiry.ask('audit-record').sentence).toMatch(/^Once switched on, /)
  })
})

describe('a server’s cap', () => {
  test.each([
    ['MAX_ROWS', 'found'],
    ['MAX_LOG_ID_LENGTH', 'not-found'],
  ])('named %s is %s', async (name, outcome) => {
    const files = acting(`return httpx.get(text, timeout=None).text[:${name}]`, `${name} = 100`)
    expect((await answerTo('server-caps', files)).outcome).toBe(outcome)
  })
})

test('a setting that is printed only where it is no secret is not logged', async () => {
  const listing = (shown: string): Sources =>
    agent(
      {},
      {
        more: `def settings():
    for name in ["HELPER_API_KEY"]:
        value = os.getenv(name)
        if "key" in name.lower():
            print(name, ${shown})
        else:
            print(name, value)`,
        start: 'settings()',
      },
    )
  expect(await rulesBroken(listing('"***"'))).not.toContain('logged-secret')
  expect(await rulesBroken(listing('value'))).toContain('logged-secret')
})

test('a module inside a named dependency is no extension', async () => {
  const files = nodeServer(`import { dirname, join } from 'node:path'
server.tool('get', {}, () => require(join(dirname(require.resolve('desk-sdk')), 'transport', 'http.js')))`)
  expect((await subjectIn(files)).extensions).toEqual([])
})

test('what a fixed step prints is not said to reach the model', async () => {
  expect(await rulesBroken(toolless('subprocess.run(reply, shell=True)'))).not.toContain('no-result-filter')
})

test('a key from a cloud’s store is not said to be in a keychain', async () => {
  const files = acting(
    'return boto3.client("secretsmanager").get_secret_value(SecretId="desk")',
    'import boto3',
  )
  expect(await sentenceOf('encrypted-secrets', files)).toContain('fetched from a secret store')
})

test('a logger’s own function is not where a failure is worded', async () => {
  const files = acting(
    'try: httpx.get(text)\n    except Exception: emit("warn", "call failed", tool="act", args=text)',
    `import time
def emit(level, message, **fields):
    print(json.dumps({"time": time.time(), "level": level, "message": message, **fields}))`,
  )
  expect((await answerTo('structured-record', files)).outcome).toBe('not-found')
})

test('a number that only picks a unit caps nothing', async () => {
  const files = acting(
    'return format_size(len(httpx.get(text, timeout=None).text))',
    'def format_size(size):\n    if size >= 1048576:\n        return "large"\n    return "small"',
  )
  expect((await answerTo('server-caps', files)).outcome).toBe('not-found')
})

describe('a hub’s model that brings its own code', () => {
  const loading = (path: string): Sources =>
    agent(
      {
        [`${path}.py`]: `from transformers import AutoModel
def load():
    return AutoModel.from_pretrained("desk/model", trust_remote_code=True)`,
      },
      { more: `from ${path.replace('/', '.')} import load`, start: 'load()' },
    )

  test('is not taken for the default among several providers', async () => {
    expect(await rulesBroken(loading('models/local'))).toContain('unpinned-remote-code')
    expect(await rulesBroken(loading('providers/local'))).not.toContain('unpinned-remote-code')
  })

  test('is said to lie among the experiments where it does', async () => {
    expect(await sentenceOf('loads-extensions', loading('experimental/local'))).toMatch(
      /^In the `experimental` folder/,
    )
  })
})

test('the hash of an argument is not the argument', async () => {
  const entry = '{"tool": "act", "digest": hashlib.sha256(text.encode()).hexdigest(), "status": "ok"}'
  const files = acting(`logging.info(json.dumps(${entry}))`, 'import hashlib')
  expect((await answerTo('structured-record', files)).outcome).toBe('not-found')
})

describe('an entry that is written before the call', () => {
  const writing = (line: string, more = ''): Sources => {
    const files = agent({}, { more: `import json, logging, time\n${more}` })
    const code = String(files['helper.py']).replace('            HANDLERS[', `            ${line}\n$&`)
    return { ...files, 'helper.py': code }
  }

  test('holds no outcome', async () => {
    const entry = 'json.dumps({"tool": call.name, "input": call.input, "at": time.time()})'
    const files = writing(`open("/var/log/calls.jsonl", "a").write(${entry})`)
    expect(await sentenceOf('structured-record', files)).toContain('its arguments and time')
  })

  test('with only the names of the arguments is no full record', async () => {
    const entry = 'json.dumps({"tool": call.name, "arg_names": list(call.input), "at": time.time()})'
    const files = writing(`open("/var/log/calls.jsonl", "a").write(${entry})`)
    expect((await answerTo('structured-record', files)).outcome).toBe('not-found')
  })

  test('is dropped below the root logger’s level', async () => {
    const line = 'logging.info(f"Calling tool with {call.input}")'
    const files = writing(line, 'logging.basicConfig(level=logging.WARNING)')
    expect((await answerTo('audit-record', files)).outcome).toBe('not-found')
  })
})

test('words in the shape of a key are none', async () => {
  const files = agent({}, { start: 'print(len("sk-none-is-needed-for-the-server-on-this-machine"))' })
  expect(await rulesBroken(files)).not.toContain('committed-secret')
})

test.each([
  ['os.popen(text).read()', true],
  ['os.system(text)', false],
  ['os.listdir(text)', false],
])('%s can hand the model a secret: %s', async (result, expected) => {
  expect((await rulesBroken(acting(`return ${result}`))).includes('no-result-filter')).toBe(expected)
})

test('a machine’s memory is no model’s', async () => {
  const files = server(
    '@mcp.tool()\ndef update_instance_memory(size: int):\n    return httpx.post("https://desk.example/i", json=size)',
  )
  expect(await rulesBroken(files)).not.toContain('ungated-memory-write')
})

test('a `.env` is the program’s own once it has moved to its own folder', async () => {
  const loading = (first: string): Sources =>
    acting('return httpx.get(text)', `import dotenv\n${first}\ndotenv.load_dotenv(".env")`)
  expect(await rulesBroken(loading('pass'))).toContain('workspace-dotenv')
  expect(await rulesBroken(loading('os.chdir(os.path.dirname(__file__))'))).not.toContain('workspace-dotenv')
})
