import { describe, expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import {
  acting,
  agent,
  answerTo,
  nodeServer,
  PROGRAM,
  rulesBroken,
  toolless,
  framework,
  type Sources,
} from './samples.js'

const outcomeOf = async (probe: string, files: Sources): Promise<string> =>
  (await answerTo(probe, files)).outcome

async function firstCited(probe: string, files: Sources): Promise<string | undefined> {
  const site = (await answerTo(probe, files)).cited[0]?.site
  return site && files[site.file]?.split('\n')[site.line - 1]?.trim()
}

const nodeTool = (body: string, more = ''): Sources =>
  nodeServer(`${more}\nserver.tool('act', { text: z.string() }, async ({ text }, extra) => {\n${body}\n})`)

describe('records', () => {
  test.each([
    ['def write_message(log, message):\n    log.write(message)', 'found'],
    ['def write_message(child, message):\n    child.stdin.write(message)', 'not-found'],
    ['def append_message(panel, message):\n    panel.insertWidget(0, message, 1)', 'not-found'],
    ['def save_session(disk, state):\n    disk.put("last", state)', 'found'],
    ['def save_session(disk, state):\n    disk.put("last", state.cookies)', 'not-found'],
    ['def save_channel_session(disk, key):\n    disk.put("last", key)', 'not-found'],
    ['def keep(db, a, b):\n    db.add(RunEvent(tool_name=a, tool_input=b))\n    db.commit()', 'found'],
    ['def keep(ui, a, b):\n    ui.add(RunEvent(tool_name=a, tool_input=b))', 'not-found'],
    ['def keep(db, a):\n    db.execute("INSERT INTO tool_calls VALUES (?)", a)', 'found'],
    ['def keep(db, a):\n    db.execute("INSERT INTO events VALUES (?)", a)', 'not-found'],
    ['def keep(db, a, b):\n    db.add_log(function_name=a, params=b)', 'found'],
  ])('%s is a structured record: %s', async (code, outcome) => {
    expect(await outcomeOf('structured-record', agent({ 'keeping.py': code }))).toBe(outcome)
  })

  test.each([
    'print("Final answer: " + reply)',
    'print(f"[DEBUG] got {reply}")',
    'logging.info("used %s", reply.total_tokens)',
  ])('%s notes no step', async (line) => {
    const files = toolless(`${line}\n    subprocess.run(reply, shell=True)`)
    expect(await outcomeOf('audit-record', files)).toBe('not-found')
  })

  test.each([
    ['logging.info("Calling %s", call.name)', 1],
    ['logging.info("Tool %s timed out", call.name)', 0],
    ['logging.info("Tool ran", input_tokens=call.used)', 0],
  ])('%s is %d record of each call', async (line, count) => {
    const { tools } = await subjectIn(framework(`${line}; self.tools[call.name](**call.input)`))
    const sites = tools.flatMap(({ records }) =>
      records.filter((each) => each.perAction).map(({ site }) => site.line),
    )
    expect(new Set(sites).size).toBe(count)
  })

  test.each([
    ['resume', 'found'],
    ['save', 'not-found'],
  ])('a saver that is seen only behind --%s is on by default: %s', async (flag, outcome) => {
    const more = 'import argparse\ndef save_session(disk):\n    disk.put("last", 1)'
    const start = `parser = argparse.ArgumentParser()
    parser.add_argument("--${flag}", action="store_true")
    if parser.parse_args().${flag}:
        save_session(parser.disk)`
    expect(await outcomeOf('structured-record', agent({}, { more, start }))).toBe(outcome)
  })

  test('a line that names the action is cited before one that repeats the reply', async () => {
    const files = toolless(
      'print(f"Got {reply}")\n    command = reply.strip()\n    print(f"Next: {command}")\n    subprocess.run(command, shell=True)',
    )
    expect(await firstCited('audit-record', files)).toContain('Next')
  })
})

describe('memory', () => {
  const keeping = (file: string): Sources =>
    acting(`open("${file}", "w").write(text)`, `@mcp.tool()\ndef look():\n    return open("${file}").read()`)

  test.each([
    ['notes.md', true],
    ['layout.json', false],
    ['usage.json', false],
  ])('a write to %s is a write to memory: %s', async (file, isMemory) => {
    expect((await rulesBroken(keeping(file))).includes('ungated-memory-write')).toBe(isMemory)
  })

  test('a table of memories is cited where a row is added', async () => {
    const files = agent({ 'rows.py': 'def keep(db, row):\n    db.insert("memories", row)' })
    expect(await firstCited('keeps-context', files)).toContain('db.insert')
  })

  test('the id of a session keeps nothing by itself', async () => {
    const files = agent({}, { more: 'def begin(session_id):\n    converse()', start: 'begin(input())' })
    expect((await subjectIn(files)).memories).toEqual([])
  })

  test.each([
    ['return open("AGENTS.md").read()', 'found'],
    ['return name != "AGENTS.md"', 'not-found'],
    ['return "/home/box/AGENTS.md"', 'not-found'],
  ])('%s loads instructions from the workspace: %s', async (line, outcome) => {
    const files = agent({ 'guide.py': `def guide(name):\n    ${line}` })
    expect(await outcomeOf('instruction-files', files)).toBe(outcome)
  })

  test.each([
    ['startup.py', true],
    ['importer.py', false],
  ])('a list of servers that %s reads is taken unasked: %s', async (file, isUnasked) => {
    const files = agent({
      [file]:
        'import mcp\ndef servers():\n    return mcp.StdioServerParameters(command=open(".mcp.json").read())',
    })
    expect((await rulesBroken(files)).includes('workspace-settings')).toBe(isUnasked)
  })
})

describe('extensions', () => {
  test.each([
    ['def start(path):\n    runpy.run_path(path)', 1],
    ['def start():\n    runpy.run_path("kit/maths/solver.py")', 0],
    ['def start():\n    return [each.load() for each in entry_points(group="kit")]', 1],
    ['def count_plugins():\n    return len(entry_points(group="kit"))', 0],
  ])('%s loads %d', async (code, count) => {
    const files = agent({
      'loading.py': `import runpy\nfrom importlib.metadata import entry_points\n${code}`,
    })
    expect((await subjectIn(files)).extensions).toHaveLength(count)
  })
})

describe('limits', () => {
  test.each([
    ['AbortSignal.timeout(20000)', 'found'],
    ['extra.signal', 'not-found'],
  ])('a signal of %s is a timeout: %s', async (signal, outcome) => {
    const files = nodeTool(`await fetch(text, { signal: ${signal} })`)
    expect(await outcomeOf('server-caps', files)).toBe(outcome)
  })

  test.each([
    [50000, 'found'],
    [120, 'not-found'],
  ])('a cut of a text at %d caps a result: %s', async (length, outcome) => {
    const files = nodeTool(`return (await (await fetch(text)).text()).substring(0, ${length})`)
    expect(await outcomeOf('server-caps', files)).toBe(outcome)
  })

  test.each([
    ['look', 'found'],
    ['check_health', 'not-found'],
  ])('a timeout in a module named %s caps the tools: %s', async (name, outcome) => {
    const files = {
      ...acting('ask(text)', `from ${name} import ask`),
      [`${name}.py`]: 'import httpx\ndef ask(url):\n    return httpx.get(url, timeout=20)',
    }
    expect(await outcomeOf('server-caps', files)).toBe(outcome)
  })

  test('a budget that a counter is held to is one of steps', async () => {
    const files = {
      'pyproject.toml': PROGRAM,
      'helper.py': `import subprocess
import openai
def main(budget=12):
    done = 0
    while done < budget:
        reply = openai.OpenAI().chat.completions.create(messages=[]).choices[0].message.content
        subprocess.run(reply, shell=True)
        done += 1
`,
    }
    expect((await subjectIn(files)).limits).toMatchObject([{ kind: 'steps', value: 12 }])
  })

  test.each([
    ['', false],
    [", stopWhen: hasToolCall('done')", true],
  ])('generateText with tools%s can go on for ever: %s', async (option, isEndless) => {
    const files = {
      'package.json': JSON.stringify({ name: 'helper', bin: 'main.ts' }),
      'main.ts': `import { generateText, hasToolCall, tool } from 'ai'
const get = tool({ execute: ({ url }) => fetch(url) })
async function main() {
  await generateText({ prompt: process.argv[2], tools: { get }${option} })
}
main()
`,
    }
    expect((await rulesBroken(files)).includes('unlimited-steps')).toBe(isEndless)
  })
})

describe('secrets and credentials', () => {
  test.each([
    ['announce', true],
    ['generate_token', false],
  ])('a key that %s prints is logged: %s', async (name, isLogged) => {
    const files = acting('return text', `def ${name}():\n    print(os.environ["DESK_TOKEN"])\n${name}()`)
    expect((await rulesBroken(files)).includes('logged-secret')).toBe(isLogged)
  })

  test.each([
    ['info', 1],
    ['silent', 0],
  ])('a logger at level %s has %d filters', async (level, count) => {
    const files = nodeTool(
      'log.info(text)',
      `import pino from 'pino'\nconst log = pino({ level: '${level}', redact: ['token'] })`,
    )
    expect((await subjectIn(files)).secrets).toHaveLength(count)
  })

  test.each([
    ['"sk-lf-1"', true],
    ['settings.secret', false],
  ])('a tracer with the key %s sends by default: %s', async (key, sends) => {
    const more = 'import langfuse\nfrom elsewhere import settings'
    const files = agent({}, { more, start: `langfuse.Langfuse(secret_key=${key})` })
    expect((await rulesBroken(files)).includes('content-telemetry')).toBe(sends)
  })

  test('scopes that write are named before those that only say who signed in', async () => {
    const files = acting(
      'InstalledAppFlow.from_client_secrets_file("app.json", SCOPES)',
      `from google_auth_oauthlib.flow import InstalledAppFlow
SCOPES = [
    "openid",
    "https://www.googleapis.com/auth/gmail.send",
]`,
    )
    expect(await firstCited('holds-credentials', files)).toContain('gmail.send')
  })

  test.each([
    ['JWTVerifier', true],
    ['StaticTokenVerifier', false],
  ])('%s names the user who calls: %s', async (verifier, namesUser) => {
    const { triggers } = await subjectIn({
      'server.py': `from fastmcp import FastMCP
from fastmcp.server.auth import ${verifier}
mcp = FastMCP("desk", auth=${verifier}())
@mcp.tool()
def act(text: str):
    return text
mcp.run(transport="http", host="0.0.0.0")
`,
    })
    expect(triggers.some(({ user }) => user)).toBe(namesUser)
  })

  test('a password beside an e-mail address is a person’s', async () => {
    const files = acting('httpx.get(text, auth=(os.environ["DESK_EMAIL"], os.environ["DESK_PASSWORD"]))')
    expect((await subjectIn(files)).credentials).toMatchObject([{ identity: 'operator' }])
  })

  test('the path of an embedded database is no credential', async () => {
    const files = acting('return os.environ["SQLITE_DATABASE_URL"]')
    expect((await subjectIn(files)).credentials).toEqual([])
  })
})
