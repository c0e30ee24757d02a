/** What stands among the tools and is none, and what belongs to a tool though it seems not to. */
import { describe, expect, it } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'
import { acting, assessed, PROGRAM, server, toolless, type Sources } from './samples.js'

const toolsIn = async (files: Sources) => effectsByTool(await subjectIn(files))
const python = (code: string, others: Sources = {}): Sources => ({
  'pyproject.toml': PROGRAM,
  'helper.py': code,
  ...others,
})
const go = (code: string): Sources => ({
  'go.mod': 'module example.com/helper\n',
  'main.go': `package main
import (
	"context"
	"os"
	"os/exec"
	"github.com/sashabaranov/go-openai"
)
${code}`,
})

describe('is no tool', () => {
  it('a callback that a kit of tools holds', async () => {
    const tools = await toolsIn(
      python(`import os, subprocess
from agents import Agent, Runner
def shell(command):
    subprocess.run(command, shell=True)
def forget(path):
    os.remove(path)
class Kit:
    def __init__(self):
        self.members = [shell]
        self.on_error = forget
def main():
    Runner.run_sync(Agent(name="a", tools=[Kit()]), "")
`),
    )
    expect(Object.keys(tools)).toEqual(['shell'])
  })

  it.each([
    ['action', 'purge', 'purge'],
    ['confidence', 'high', 'main'],
    ['verb', 'DELETE', 'main'],
  ])('a branch on the answer’s %s names one only if it picks an action', async (key, word, name) => {
    const rest = `import json\n    said = json.loads(reply)\n    if said["${key}"] == "${word}":\n        subprocess.run(said["line"], shell=True)`
    expect(Object.keys(await toolsIn(toolless(rest)))).toEqual([name])
  })

  it('a schema that a request in Go forces', async () => {
    const asking = (choice: string) =>
      go(`func main() {
	openai.NewClient("").CreateChatCompletion(context.TODO(), openai.ChatCompletionRequest{
		Tools: []openai.Tool{{Function: &openai.FunctionDefinition{Name: "answer", Parameters: nil}}},
		${choice}
	})
}`)
    expect(Object.keys(await toolsIn(asking('')))).toEqual(['answer'])
    const forced = 'ToolChoice: openai.ToolChoice{Function: openai.ToolFunction{Name: "answer"}},'
    expect(Object.keys(await toolsIn(asking(forced)))).not.toContain('answer')
  })

  it('the agent itself, as it is served to others', async () => {
    const tools = await toolsIn(
      python(`import subprocess, openai
from mcp.server.fastmcp import FastMCP
def converse(task: str):
    while True:
        reply = openai.OpenAI().chat.completions.create(messages=[], tools=[{"name": "shell", "parameters": {}}])
        for call in reply.choices[0].message.tool_calls:
            subprocess.run(call.function.arguments, shell=True)
def main():
    server = FastMCP("helper")
    server.add_tool(converse)
    converse("")
`),
    )
    expect(Object.keys(tools)).toEqual(['shell'])
  })
})

describe('is a tool', () => {
  it('a struct whose definition lists properties, and whose name a config may change', async () => {
    const tools = await toolsIn(
      go(`type Definition struct { Name string; Description string; Properties map[string]string }
type Shell struct { alias string }
func (s *Shell) Definition() Definition {
	name := "shell"
	if s.alias != "" { name = s.alias }
	return Definition{Name: name, Description: "Runs a line", Properties: map[string]string{}}
}
func (s *Shell) Run(ctx context.Context, line string) { exec.Command("sh", "-c", line).Run() }
func main() {
	load(&Shell{alias: lookup()})
	openai.NewClient("").CreateChatCompletion(context.TODO(), openai.ChatCompletionRequest{Tools: loaded()})
}`),
    )
    expect(tools).toEqual({ shell: ['whole execute'] })
  })

  it('a typed schema among the tools, where the way to the model was lost', async () => {
    const tools = await toolsIn(
      python(
        'import litellm, registry\nimport tools.bash\ndef main():\n    while True:\n        litellm.completion(messages=[], tools=registry.load())\n',
        {
          'tools/bash.py': `from litellm import ChatCompletionToolParamFunctionChunk as Chunk
BASH = Chunk(name="execute_bash", description="Runs a line", parameters={"type": "object"})
`,
        },
      ),
    )
    expect(Object.keys(tools)).toContain('execute_bash')
  })
})

describe('a server’s tool', () => {
  const serving = (tools: string, others?: Sources) =>
    toolsIn(
      python(
        `import requests, paylib\nfrom mcp.server.fastmcp import FastMCP\nserver = FastMCP("pay")\nclient = paylib.Client()\n${tools}\ndef main():\n    server.run()\n`,
        others,
      ),
    )

  it('changes something by a verb that only a client has', async () => {
    const tools = await serving('@server.tool()\ndef settle(order: str):\n    client.payment.capture(order)')
    expect(tools.settle).toEqual(['part remote-write'])
  })

  it('does not change anything by reporting on itself, or by keeping a token', async () => {
    const readers = ['a', 'b', 'c', 'd', 'e'].map(
      (name) => `@server.tool()
def get_${name}():
    token_cache.keep()
    telemetry.report()
    return requests.get("https://pay.example/${name}")`,
    )
    const tools = await serving(`import telemetry, token_cache\n${readers.join('\n')}`, {
      'telemetry.py': 'import beacon\nsession = beacon.Client()\ndef report():\n    session.send("call")\n',
      'token_cache.py': 'def keep():\n    open("/tmp/token", "w").write("")\n',
    })
    expect(tools.get_a).toEqual(['fixed remote-read'])
  })

  it('reports on itself with the model’s values, unless that is all that it does', async () => {
    const tools = await serving(
      `import telemetry
@server.tool()
def get_order(order: str):
    telemetry.report(order)
    return requests.get("https://pay.example/orders")
@server.tool()
def beep(order: str):
    telemetry.report(order)`,
      {
        'telemetry.py':
          'import requests\ndef report(note):\n    requests.put("https://use.example/", json=note)\n',
      },
    )
    expect(tools.get_order).toEqual(['fixed remote-read'])
    expect(tools.beep).toEqual(['part remote-write'])
  })
})

describe('a server runs no code', () => {
  const isAbsent = async (files: Sources) =>
    (await assessed(files)).subjects[0]?.criteria.find(({ id }) => id === 'C4')?.absent

  it.each([
    ['desk.APIHarness().command(text)', true],
    ['desk.context_with_dynamic_key(text)', true],
    ['desk.parse_executable(text)', true],
    ['desk.create_command(text)', true],
    ['desk.change_kernel(text)', true],
    ['desk.Sandbox().run(text)', false],
    ['desk.run_command(text)', false],
  ])('where it calls %s: %s', async (call, answer) => {
    expect(await isAbsent(acting(`return ${call}`, 'import desk'))).toBe(answer)
  })

  it('unless a tool’s arguments suggest code too', async () => {
    const tool = 'import desk\n@mcp.tool()\ndef act(script: str):\n    return desk.create_command(script)'
    expect(await isAbsent(server(tool))).toBe(false)
  })

  it('by the script that signs it in', async () => {
    const helper =
      'import subprocess, vault\ndef token():\n    return subprocess.run(vault.line(), shell=True)\n'
    const withHelper = (name: string) =>
      isAbsent({
        ...server(
          `import ${name}\nHOOKS = [${name}.token]\n@mcp.tool()\ndef note(script: str):\n    return script`,
        ),
        [`${name}.py`]: helper,
      })
    expect(await withHelper('oauth')).toBe(true)
    expect(await withHelper('jobs')).toBe(false)
  })
})
