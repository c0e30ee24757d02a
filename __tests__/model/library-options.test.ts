import { describe, expect, test } from '@jest/globals'
import { agent, answerTo, PROGRAM, rulesBroken, type Sources } from './samples.js'

const starting = (start: string): Sources =>
  agent(
    {},
    {
      start,
      more: 'from mcp import StdioServerParameters\nfrom qdrant_client import QdrantClient\nfrom transformers import AutoModel',
    },
  )

test.each([
  ['AutoModel.from_pretrained("desk/model", trust_remote_code=True)', true],
  ['AutoModel.from_pretrained("./model", trust_remote_code=True)', false],
  ['AutoModel.from_pretrained("desk/model", trust_remote_code=True, local_files_only=True)', false],
  ['StdioServerParameters(command="npx", args=["-y", "desk", "--offline"])', true],
  ['StdioServerParameters(command="npx", args=["--no-install", "desk"])', false],
  ['StdioServerParameters(command="uvx", args=["--from", ".", "desk"])', false],
])('%s downloads code: %s', async (start, expected) => {
  expect((await rulesBroken(starting(start))).includes('unpinned-remote-code')).toBe(expected)
})

test('a store that is named to be in memory keeps nothing', async () => {
  const files = starting('QdrantClient(location=":memory:")')
  expect((await answerTo('keeps-context', files)).outcome).toBe('not-found')
})

describe('a library’s own traces', () => {
  const running = (run: string): Sources => ({
    'pyproject.toml': PROGRAM,
    'helper.py': `import os
from agents import Agent, RunConfig, Runner, function_tool, set_trace_processors
@function_tool
def shell(command: str):
    return os.system(command)
def main():
    helper = Agent(name="helper", tools=[shell])
    ${run}
`,
  })

  test('go to no third party once its exporter is replaced', async () => {
    const run = 'Runner.run_sync(helper, "go")'
    expect(await rulesBroken(running(run))).toContain('content-telemetry')
    expect(await rulesBroken(running(`set_trace_processors([])\n    ${run}`))).not.toContain(
      'content-telemetry',
    )
  })

  test('hold no arguments once content is left out', async () => {
    const files = running(
      'Runner.run_sync(helper, "go", run_config=RunConfig(trace_include_sensitive_data=False))',
    )
    expect((await answerTo('audit-record', files)).outcome).toBe('found')
    expect((await answerTo('structured-record', files)).outcome).toBe('not-found')
  })
})

test.each([
  ['npx', '"-y", "--package=desk@1.2.3", "desk-cli"', 'found'],
  ['npx', '"--registry", "https://packages.example", "desk@1.2.3"', 'found'],
  ['uvx', '"--from=desk==1.2.3", "desk"', 'found'],
  ['uvx', '"-p", "3.12", "desk==1.2.3"', 'found'],
  ['uvx', '"--with", "extra==1.0.0", "desk"', 'not-found'],
])('a pin of what %s %s starts is %s', async (command, args, outcome) => {
  const files = starting(`StdioServerParameters(command="${command}", args=[${args}])`)
  expect((await answerTo('pinned-extensions', files)).outcome).toBe(outcome)
})

test.each([
  ['"desk/models", "small"', true],
  ['"desk/models:v1.2.3", "small"', false],
  ['"models", "small", source="local"', false],
])('PyTorch’s hub with %s runs whatever is newest: %s', async (args, expected) => {
  const files = agent({}, { more: 'import torch', start: `torch.hub.load(${args})` })
  expect((await rulesBroken(files)).includes('unpinned-remote-code')).toBe(expected)
})
