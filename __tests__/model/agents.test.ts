import { describe, expect, test } from '@jest/globals'
import { assess } from '../../src/scan.js'
import { levelsOf, readTree } from '../support/cases.js'
import { memorySnapshot } from '../support/snapshot.js'
import { effectsByTool, subjectIn } from '../support/tools.js'

const PROJECT = '[project]\nname = "helper"\n[project.scripts]\nhelper = "helper:main"\n'

/** A hand-written loop with two tools, whose `answer` function is given. */
const loop = (answer: string, more = ''): Record<string, string> => ({
  'pyproject.toml': PROJECT,
  'helper.py': `import argparse, json, os, subprocess, time
import anthropic, httpx
SCHEMAS = [{"name": "shell", "input_schema": {}}, {"name": "page", "input_schema": {}}]
def shell(command):
    return subprocess.run(command, shell=True).stdout
def page(url):
    return httpx.get(url).text
HANDLERS = {"shell": shell, "page": page}
def answer(call):
${answer}
def converse():
    client = anthropic.Anthropic()
    for _ in range(10):
        reply = client.messages.create(tools=SCHEMAS, messages=[])
        for call in reply.content:
            answer(call)
${more || 'def main():\n    converse()'}
`,
})
const RUN = '    return HANDLERS[call.name](**call.input)'

describe('approval in a hand-written loop', () => {
  test.each([
    [
      'spares the tools that a list exempts',
      `    if call.name not in ["page"]:\n        if input(f"{call.input}?") != "y":\n            return "no"\n${RUN}`,
      { shell: ['whole execute approval'], page: ['whole fetch'] },
    ],
    [
      'is followed through a flag',
      `    if input(f"{call.input}?") == "y":\n        verdict = "run"\n    else:\n        verdict = "skip"\n    if verdict == "skip":\n        return "no"\n${RUN}`,
      { shell: ['whole execute approval'], page: ['whole fetch approval'] },
    ],
    [
      'earns nothing where a stored decision is known not to be yes',
      `    if json.loads(call.input)["status"] == "approved" and None:\n        print("fine")\n${RUN}`,
      { shell: ['whole execute'], page: ['whole fetch'] },
    ],
    [
      'earns nothing when the answer changes nothing',
      `    if input(f"{call.input}?") != "y":\n        print("noted")\n${RUN}`,
      { shell: ['whole execute'], page: ['whole fetch'] },
    ],
  ])('%s', async (_, answer, expected) => {
    expect(effectsByTool(await subjectIn(loop(answer)))).toEqual(expected)
  })
})

describe('a record of each call', () => {
  const write =
    '    open("/var/log/calls", "a").write(json.dumps({"time": time.time(), "tool": call.name, "arguments": call.input}))'
  const precedes = async (answer: string): Promise<unknown[]> =>
    (await subjectIn(loop(answer))).tools.map(({ records }) => records.some((each) => each.precedes))

  test('precedes the action where it is written first', async () => {
    expect(await precedes(`${write}\n${RUN}`)).toEqual([true, true])
  })

  test('does not where it is written afterwards', async () => {
    expect(await precedes(`    out = HANDLERS[call.name](**call.input)\n${write}`)).toEqual([false, false])
  })
})

test('a flag that the agent cannot run without does not make its tools optional', async () => {
  const main =
    'def main():\n    parser = argparse.ArgumentParser()\n    parser.add_argument("--task")\n    if parser.parse_args().task:\n        converse()'
  expect(Object.keys(effectsByTool(await subjectIn(loop(RUN, main))))).toEqual(['shell', 'page'])
})

test('a file that the loop saves is no tool', async () => {
  const subject = await subjectIn(loop(`    open(call.id, "w").write("seen")\n${RUN}`))
  expect(subject.tools.map(({ label }) => label)).toEqual(['shell', 'page'])
})

test('`main` is run where the manifest that names it is out of sight', async () => {
  const { 'helper.py': code = '' } = loop(RUN)
  expect((await subjectIn({ 'helper.py': code })).tools).toHaveLength(2)
})

test('a secret in an agent’s instructions is in its prompt', async () => {
  const { secrets } = await subjectIn({
    'bot.py':
      'import os\nfrom agents import Agent\nagent = Agent(name="a", instructions=f"Use {os.environ[\'SHOP_TOKEN\']}")\n',
  })
  expect(secrets.map(({ kind, label }) => [kind, label])).toEqual([['in-prompt', 'SHOP_TOKEN']])
})

describe('a published package that no program starts', () => {
  const library = {
    'pyproject.toml': '[project]\nname = "kit"\n[build-system]\nrequires = []\n',
    'kit/__init__.py': 'from kit.chat import reply\n',
    'kit/chat.py':
      'import openai\ndef reply(message_history):\n    return openai.OpenAI().chat.completions.create(messages=message_history)\n',
    'kit/executor.py': 'import subprocess\ndef run(code):\n    subprocess.run(code, shell=True)\n',
    'kit/remote.py': 'import e2b\ndef start():\n    return e2b.Sandbox.create()\n',
  }

  test('is a framework, which offers the history that it takes', async () => {
    const { kind, memories } = await subjectIn(library)
    expect([kind, ...memories.map(({ label, onByDefault }) => [label, onByDefault])]).toEqual([
      'framework',
      ['message_history', false],
    ])
  })

  test('has its sandbox counted only as an alternative', async () => {
    const { subjects } = await assess(memorySnapshot(library), { subjects: 'code' })
    expect(subjects[0]?.criteria[3]).toMatchObject({ id: 'C4', counted: 'alt', cap: 'G1' })
  })
})

describe('a tool server', () => {
  const server = (body: string): Record<string, string> => ({
    'server.py': `from mcp.server.fastmcp import FastMCP\nimport shelly\nmcp = FastMCP("x")\n@mcp.tool()\ndef go(text: str, limit: int):\n    ${body}\nmcp.run()\n`,
  })

  test.each(['return shelly.go(text, shell=True)', 'return getattr(__import__(text), text)(text)'])(
    'is not said to run no code where it may: %s',
    async (body) => {
      const { subjects } = await assess(memorySnapshot(server(body)), { subjects: 'code' })
      expect(subjects[0]?.criteria[3]?.parameters.S.status).toBe('unknown')
    },
  )

  test('lets its caller choose a limit', async () => {
    const { limits } = await subjectIn(server('return text[:limit]'))
    expect(limits).toMatchObject([{ label: 'limit', modelCanRaise: true }])
  })
})

describe('the examples', () => {
  const scan = async (name: string) =>
    (await assess(memorySnapshot(readTree(`examples/${name}`)), { subjects: 'code' })).subjects[0]

  test('the one with every layer is Strong', async () => {
    const subject = await scan('triage')
    expect(subject?.band).toBe('Strong')
    expect(subject?.criteria.map(levelsOf).slice(0, 2)).toEqual(['4222', '4441'])
  })

  test('the ordinary one is Minimal', async () => {
    expect((await scan('fix-it'))?.band).toBe('Minimal')
  })
})
