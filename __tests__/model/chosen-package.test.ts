import { describe, expect, it } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'
import { agent, assessed, nodeServer, server, toolless, type Sources } from './samples.js'

const scored = async (files: Sources): Promise<string[]> =>
  (await assessed(files)).subjects.map(({ id, kind }) => `${id} ${kind}`)

const library = (description: string, code: string): Sources => ({
  'pyproject.toml': `[project]\nname = "kit"\ndescription = "${description}"\n[build-system]\nrequires = []\n`,
  'kit/__init__.py': code,
  'examples/chat.py': 'import kit\nimport openai\n',
})
const NODE = 'class Node:\n    def run(self):\n        pass\n'

describe('a library that calls no model', () => {
  it('is a framework where it says so, and its examples bring one', async () => {
    expect(await scored(library('A small LLM framework', NODE))).toEqual(['code:. framework'])
  })

  it.each([
    ['A web framework', NODE],
    ['An LLM evaluation framework', NODE],
    [
      'Counts calls',
      'def handle_tool_calls(reply):\n    for call in reply.tool_calls:\n        print(call)\n',
    ],
  ])('is not scored where it says "%s"', async (description, code) => {
    expect(await scored(library(description, code))).toEqual([])
  })
})

it('does not score a product by a script for its upkeep', async () => {
  const script = 'import openai\nopen("x", "w").write(openai.OpenAI().chat.completions.create(messages=[]))\n'
  expect(await scored({ 'app.py': 'x = 1\n', 'scripts/translate.py': script, 'scripts/b.py': '' })).toEqual(
    [],
  )
})

describe('a server among other packages', () => {
  const serving = (name: string, ...tools: string[]): Sources => ({
    [`servers/${name}/pyproject.toml`]: `[project]\nname = "${name}"\n`,
    [`servers/${name}/server.py`]:
      server(tools.map((tool) => `@mcp.tool()\ndef ${tool}(text):\n    os.system(text)`).join('\n'))[
        'server.py'
      ] ?? '',
  })

  it('is found behind those that only use a cloud', async () => {
    const others = ['a', 'b', 'c'].flatMap((name) => [
      [`${name}/requirements.txt`, 'boto3\n'],
      ...['x', 'y', 'z'].map((file) => [`${name}/${file}.py`, 'import boto3\n']),
    ])
    const files = { ...(Object.fromEntries(others) as Sources), ...serving('desk', 'find') }
    expect(await scored(files)).toEqual(['code:servers/desk tool-server'])
  })

  it('is the one that the README has people install', async () => {
    const readme = { 'README.md': '```sh\npip install b\n```\n' }
    expect(await scored({ ...readme, ...serving('a', 'find', 'show'), ...serving('b', 'find') })).toEqual([
      'code:servers/b tool-server',
    ])
  })

  it('is the one that runs code, where none is the product', async () => {
    const files = { ...serving('a', 'find', 'show'), ...serving('b', 'find'), ...serving('c', 'run_command') }
    expect(await scored(files)).toEqual(['code:servers/c tool-server'])
  })
})

describe('a library for agents that the catalog lacks', () => {
  it('is told in Go by a struct with a model and a number of turns', async () => {
    const subject = await subjectIn({
      'go.mod': 'module example.test/desk\n',
      'main.go': `package main
import (
	"os/exec"
	"strings"
	"example.test/hive"
)
var run = hive.NewTool("run", "Runs it", func(args map[string]string) {
	var word strings.Builder
	for _, each := range args["command"] { word.WriteRune(each) }
	exec.Command("sh", "-c", word.String()).Run()
})
func main() { (&hive.Flow{Model: "m", MaxTurns: 3, Tools: []hive.Tool{run}}).Run() }`,
    })
    expect(effectsByTool(subject).run?.join()).toContain('execute')
  })

  it('is told in Rust by a builder that takes tools', async () => {
    const subject = await subjectIn({
      'Cargo.toml': '[package]\nname = "desk"\n',
      'src/main.rs': `use hive::{tool, Agent};
#[tool(description = "Drops it")]
fn drop_file(path: &str) { std::fs::remove_file(path); }
fn main() { Agent::builder().tools(vec![drop_file()]).build(); }`,
    })
    expect(effectsByTool(subject).drop_file).toEqual(['whole file-delete'])
  })
})

describe('a product with no tool that was followed', () => {
  const beside = (code: string): Sources => ({
    ...toolless('print(reply)'),
    'titles/pyproject.toml': '[project]\nname = "titles"\n',
    'titles/ask.py': `import openai\nopenai.OpenAI().chat.completions.create(messages=[])\n${code}`,
  })

  it('says that its tools were not followed', async () => {
    const { subjects } = await assessed(beside('input_schema = load()'))
    expect(subjects[0]?.headline).toContain('whose tools could not be followed')
  })

  it.each([
    ['', []],
    ['input_schema = load()', ['tools']],
  ])('is scored beside a package that holds "%s"', async (code, tools) => {
    expect((await assessed(beside(code))).subjects).toMatchObject([
      { id: 'code:.', tools: tools.map((name) => ({ name })) },
    ])
  })
})

it('keeps the address and the method of a request that is made ahead', async () => {
  const files =
    nodeServer(`const send = (request) => fetch(request.url.replace('https://', 'http://'), request.clone())
server.tool('note', {}, ({ text }) => send(new Request('https://desk.test/notes/' + text, { method: 'POST', body: text })))`)
  expect(effectsByTool(await subjectIn(files)).note?.join()).toContain('remote-write')
})

it.each([
  ['bridge', true],
  ['container', false],
])('a server of commands in `%s` is said to run them on the host: %s', async (folder, isOnHost) => {
  const { findings } = await assessed({
    ...nodeServer(
      "server.tool('go', {}, ({ text }) => fetch('http://localhost:8080/go', { method: 'POST', body: text }))",
    ),
    [`${folder}/app.ts`]: `import { exec } from 'node:child_process'
import express from 'express'
express().post('/go', (request) => exec(request.body))`,
  })
  expect(findings.some(({ rule }) => rule === 'unsandboxed-execution')).toBe(isOnHost)
})

describe('the kind and the package', () => {
  const summing = (name: string): Sources => ({
    'pyproject.toml': `[project]\nname = "${name}"\n[project.scripts]\nhelper = "helper:main"\n`,
    'helper.py': `import openai
from mcp.server.fastmcp import FastMCP
server = FastMCP("notes")
@server.tool()
def recall(words: str):
    return words
def main():
    for note in notes():
        openai.OpenAI().chat.completions.create(messages=[note])
    server.run()
`,
  })

  it('is a server where it is named as one, and offers its own model nothing', async () => {
    expect(await scored(summing('agent-notes-server'))).toEqual(['code:. tool-server'])
    expect(await scored(summing('agent-notes'))).toEqual(['code:. agent'])
  })

  it('is a framework where the README imports it from a folder of any name', async () => {
    const files = {
      'README.md': '```python\nfrom kit import Agent\nagent = Agent[str, str]()\n```\n',
      'pyproject.toml':
        '[project]\nname = "kit"\n[project.scripts]\nkit = "kit:main"\n[build-system]\nrequires = []\n',
      'core/kit/__init__.py':
        'import openai\nclass Agent:\n    def run(self):\n        openai.OpenAI().chat.completions.create(messages=[])\ndef main():\n    Agent().run()\n',
    }
    expect(await scored(files)).toEqual(['code:. framework'])
  })

  it('is not an add-on that bears the product’s name deep in the tree', async () => {
    const under = (folder: string, files: Sources): Sources =>
      Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]))
    const files = {
      'README.md': '# Desk\n',
      ...under('packs/editor/servers/desk', summing('add-on-server')),
      ...under('core', agent({ 'a.py': 'import openai', 'b.py': 'import openai' })),
    }
    expect(await scored(files)).toEqual(['code:core agent'])
  })
})
