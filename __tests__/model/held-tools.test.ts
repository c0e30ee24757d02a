import { describe, expect, it } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'
import { agent, answerTo, PROGRAM, rulesBroken, type Sources } from './samples.js'

const toolsIn = async (files: Sources) => effectsByTool(await subjectIn(files))

describe('a toolset that requires approval', () => {
  const program = (toolset: string): Sources => ({
    'pyproject.toml': PROGRAM,
    'helper.py': `import os, subprocess
from pydantic_ai import Agent, ApprovalRequiredToolset, FunctionToolset
${toolset.includes('MCP') ? 'from pydantic_ai.mcp import MCPServerStdio' : ''}
def wipe(path: str): os.remove(path)
def save(path: str): open(path, "w").write("x")
risky = FunctionToolset(tools=[wipe])
@risky.tool_plain
def shell(command: str): subprocess.run(command, shell=True)
def main():
    Agent("m", tools=[save], toolsets=[${toolset}]).run_sync("go")
`,
  })
  const heldIn = async (toolset: string): Promise<string[]> =>
    Object.entries(await toolsIn(program(toolset)))
      .flatMap(([name, effects]) => (effects.some((each) => each.endsWith(' approval')) ? name : []))
      .sort()

  it.each([
    ['risky.approval_required()', ['shell', 'wipe']],
    ['ApprovalRequiredToolset(risky)', ['shell', 'wipe']],
    ['risky.approval_required(lambda ctx, tool, args: tool.name == "shell")', ['shell']],
    ['risky.approval_required(lambda ctx, tool, args: False)', []],
    ['risky', []],
  ])('%s holds %j', async (toolset, held) => {
    expect(await heldIn(toolset)).toEqual(held)
  })

  it.each([
    ['MCPServerStdio("npx", ["calendar@2.0.1"]).approval_required()', ['calendar@2.0.1']],
    ['MCPServerStdio("npx", ["calendar@2.0.1"]), risky.approval_required()', ['shell', 'wipe']],
  ])('%s holds %j', async (toolset, held) => {
    expect(await heldIn(toolset)).toEqual(held)
  })

  it('keeps every tool in sight', async () => {
    expect(Object.keys(await toolsIn(program('ApprovalRequiredToolset(risky)'))).sort()).toEqual([
      'save',
      'shell',
      'wipe',
    ])
  })
})

describe('a decorator that is named for approval', () => {
  const program = (check: string): Sources => ({
    'pyproject.toml': PROGRAM,
    'helper.py': `import functools, subprocess
import broker
from pydantic_ai import Agent
def require_approval(run):
    @functools.wraps(run)
    def wrapper(*args, **kwargs):
        ${check}
        return run(*args, **kwargs)
    return broker.keep(wrapper)
@require_approval
def shell(command: str): subprocess.run(command, shell=True)
def main():
    Agent("m", tools=[shell]).run_sync("go")
`,
  })

  it('holds its tool, where it asks and can refuse', async () => {
    const check = 'if not broker.request_approval(run).ok: raise PermissionError()'
    expect(await rulesBroken(program(check))).not.toContain('no-approval')
  })

  it('holds nothing where it only logs', async () => {
    expect(await rulesBroken(program('print(run)'))).toContain('no-approval')
  })
})

describe('a gate that is only read from its name', () => {
  const GATE = `def park(bus, tool_call):
    bus.put(ApprovalRequest(tool_call))
def go_on(reply, tool_call):
    if reply.approved:
        tool_call.start()
`
  const ruling = (row: string): Sources => agent({ 'desk.py': `DEFAULT_PERMISSIONS = ${row}\n${GATE}` })

  it.each([
    ['[{"tool": "shell", "permission": "allow"}]', 'not-found'],
    ['{"shell": "allow"}', 'not-found'],
    ['{"shell": "ask"}', 'found'],
    ['[{"tool": "shell", "pattern": "ls", "permission": "allow"}]', 'found'],
  ])('under the defaults %s is %s', async (row, outcome) => {
    expect((await answerTo('human-approval', ruling(row))).outcome).toBe(outcome)
  })
})

it('does not say that nobody is in the way, where the program tells its model that a person refused', async () => {
  const files = agent({ 'desk.py': 'def tool_outcome():\n    return "Denied by the user"\n' })
  expect(await rulesBroken(files)).not.toContain('injection-worst-case')
  expect(await rulesBroken(agent())).toContain('injection-worst-case')
})
