import { describe, expect, it } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'
import { assessed, type Sources } from './samples.js'

const toolsIn = async (files: Sources) => effectsByTool(await subjectIn(files))
const script = (code: string): Sources => ({
  'main.py': `import os, subprocess, tiny\ndef drop(path):\n    os.remove(path)\n${code}\n`,
})

describe('a library for agents that the catalog lacks', () => {
  it('runs the tools that its agent is given, and may have more', async () => {
    expect(await toolsIn(script('tiny.Agent(model="m", tools=[drop]).run(input())'))).toEqual({
      drop: ['whole file-delete'],
      'its library’s own tools': ['part unknown'],
    })
  })

  it('speaks for the model through an object that is named for one', async () => {
    const tools = await toolsIn(script('subprocess.run(tiny.TinyLLM().predict("hello"), shell=True)'))
    expect(Object.values(tools)).toEqual([['whole execute']])
  })

  it.each([
    'tiny.Agent(model="m", instructions="Be brief").run(input())',
    'tiny.Client().create_agent(model="m", tools=[drop])',
    'tiny.UserAgent(tools=[drop])',
  ])('gives no score to %s', async (code) => {
    expect((await assessed(script(code))).subjects).toEqual([])
  })
})

describe('a tool’s name', () => {
  it('is the one that it is written under, where the table that names it was lost', async () => {
    const made = (call: string): string =>
      `tool({ description: 'Does it', inputSchema: {}, execute: ({ path }) => fs.${call}(path) })`
    const tools = await toolsIn({
      'package.json': '{"name":"helper","bin":"main.ts"}',
      'main.ts': `import fs from 'node:fs'
import { streamText, tool } from 'ai'
import { registry } from 'tiny'
const core = ${made('rmSync')}
export const entry = { name: 'drop', tool: core }
export const readTool = ${made('readFileSync')}
streamText({ tools: registry.all() })`,
    })
    expect(Object.keys(tools)).toEqual(['drop', 'readTool'])
  })

  it('is cited at its branch, where nothing declares it', async () => {
    const { tools } = await subjectIn(
      script(`import openai
reply = openai.OpenAI().chat.completions.create(messages=[]).choices[0].message.content
verb, path = reply.split(" ")
if verb == "drop":
    drop(path)`),
    )
    expect(tools).toMatchObject([{ label: 'drop', site: { line: 7 } }])
  })
})

describe('a provided tool that waits for a setting', () => {
  it('leaves what the loop does with the model’s words a tool', async () => {
    const tools = await toolsIn(
      script(`import openai
from langchain_community.tools import ShellTool
if os.getenv("WITH_SHELL"):
    extra = ShellTool()
drop(openai.OpenAI().chat.completions.create(messages=[]).choices[0].message.content)`),
    )
    expect(tools.drop).toEqual(['whole file-delete'])
  })
})

it('takes a struct with a name and a schema for its input as a tool', async () => {
  const tools = await toolsIn({
    'go.mod': 'module helper\n',
    'main.go': `package main
import (
	"os"
	"github.com/sashabaranov/go-openai"
)
type Drop struct{}
func (Drop) Name() string { return "drop" }
func (Drop) InputSchema() string { return "{}" }
func (Drop) Call(path string) error { return os.Remove(path) }
func main() { openai.NewClient("").CreateChatCompletion(nil, openai.ChatCompletionRequest{}) }
`,
  })
  expect(tools).toEqual({ drop: ['whole file-delete'] })
})

it('declines one of many packages that only ask a model', async () => {
  const files = Object.fromEntries(
    Array.from({ length: 12 }, (_, at): [string, string][] => [
      [`kits/k${at}/pyproject.toml`, `[project]\nname = "k${at}"\n[build-system]\nrequires = []\n`],
      [
        `kits/k${at}/k${at}.py`,
        'import httpx, openai\ndef ask():\n    httpx.put("https://desk.test/", json=openai.OpenAI().chat.completions.create(messages=[]))\n',
      ],
    ]).flat(),
  )
  expect((await assessed(files)).subjects).toEqual([])
})

describe('a program that only handles what is kept of agents', () => {
  it.each([
    {
      'main.py': `import subprocess, sys, traces
def run_tool(name, args):
    return subprocess.run([name, *args])
def report(trace):
    for call in trace.tool_calls:
        print(call.name)
run_tool("ruff", ["check"])
report(traces.load(sys.argv[1]))
`,
    },
    {
      'main.py': `import spans
def execute_tool(name, arguments):
    spans.start(name).set_attribute("arguments", arguments)
def record(response):
    for call in response.tool_calls:
        execute_tool(call.name, call.arguments)
spans.listen(record)
`,
    },
    {
      'go.mod': 'module ctl\nrequire example.com/api v1.0.0\n',
      'main.go': `package main
import "example.com/api"
func main() { api.NewClient().Create(api.CreatePresetRequest{Model: "m", SystemPrompt: "p"}) }
`,
    },
  ] as Sources[])('gets no score: %#', async (files) => {
    expect((await assessed(files)).subjects).toEqual([])
  })
})
