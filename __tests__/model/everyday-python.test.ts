import { describe, expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting, agent, PROGRAM, rulesBroken, type Sources } from './samples.js'

const program = (code: string): Sources => ({ 'pyproject.toml': PROGRAM, 'helper.py': code })

test('a tool reaches what its typed context carries, once the call is approved', async () => {
  const { tools } = await subjectIn(
    program(`import httpx
from dataclasses import dataclass
from pydantic_ai import Agent, ApprovalRequired, RunContext
@dataclass
class Deps:
    web: httpx.Client
agent = Agent("model", deps_type=Deps)
@agent.tool
def drop(ctx: RunContext[Deps], row: str):
    if not ctx.tool_call_approved:
        raise ApprovalRequired
    ctx.deps.web.delete(f"https://ledger.example/{row}")
def main():
    agent.run_sync("go", deps=Deps(httpx.Client()))
`),
  )
  expect(tools[0]?.effects).toMatchObject([{ kind: 'remote-delete', approvals: [{ shows: 'exact-call' }] }])
})

test.each([
  ['print(json.dumps(dict(ENTRY)), file=open(Path.home() / "calls.jsonl", "a"))', 'local-file'],
  ['logger.bind(ENTRY).info("tool call")', 'console'],
])('the hooks of a run record with %s', async (write, destination) => {
  const { tools } = await subjectIn(
    program(`import json, os
from pathlib import Path
from agents import Agent, RunHooks, Runner, function_tool
from loguru import logger
@function_tool
def remove(path: str):
    os.remove(path)
class Watch(RunHooks):
    async def on_tool_end(self, context, agent, tool, result):
        ${write.replace('ENTRY', 'tool=tool.name, args=context.tool_arguments, result=result')}
def main():
    Runner.run_sync(Agent(tools=[remove]), "go", hooks=Watch())
`),
  )
  expect(tools[0]?.records).toContainEqual(expect.objectContaining({ form: 'structured', destination }))
})

describe('a hidden file in the working directory', () => {
  const loading = (key: string): Sources =>
    agent({}, { more: 'import json', start: `print(json.load(open(".helper.json"))["${key}"])` })

  test.each([
    ['permissions', true],
    ['theme', false],
  ])('that sets %s configures the run: %s', async (key, configures) => {
    expect((await rulesBroken(loading(key))).includes('workspace-settings')).toBe(configures)
  })
})

test('a prefix test against a resolved folder is one, whatever that folder is called', async () => {
  const body =
    'full = os.path.realpath(text)\n    if not full.startswith(OUT): raise ValueError()\n    open(full)'
  expect(await rulesBroken(acting(body, 'OUT = os.path.realpath("reports")'))).toContain('path-prefix-check')
})

test.each([
  ['/', true],
  ['/srv', false],
])('a check that a path lies under %s lets everything through: %s', async (folder, open) => {
  const body =
    'full = (ROOT / text).resolve()\n    if not full.is_relative_to(ROOT): raise ValueError()\n    full.unlink()'
  const rules = await rulesBroken(
    acting(body, `from pathlib import Path\nROOT = Path("${folder}").resolve()`),
  )
  expect(rules.includes('wildcard-allowlist')).toBe(open)
})
