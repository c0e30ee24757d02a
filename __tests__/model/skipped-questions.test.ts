import { describe, expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting, PROGRAM, rulesBroken, type Sources } from './samples.js'

describe('a helper that asks unless it has already said yes', () => {
  const loop = (spared: string, auto: string): Sources => ({
    'pyproject.toml': PROGRAM,
    'helper.py': `import os, subprocess
import anthropic
AUTO = os.getenv("AUTO_APPROVE", "${auto}") == "1"
def shell(command):
    return subprocess.run(command, shell=True).stdout
def show(path):
    return open(path).read()
HANDLERS = {"shell": shell, "show": show}
def cleared(name, args):
    if name in ${spared}:
        return True
    if AUTO:
        return True
    return input(f"{name} {args}? ") == "y"
def main():
    tools = [{"name": "shell", "input_schema": {}}, {"name": "show", "input_schema": {}}]
    for call in anthropic.Anthropic().messages.create(tools=tools, messages=[]).content:
        if cleared(call.name, call.input):
            HANDLERS[call.name](**call.input)
`,
  })

  test.each([
    ['{"show"}', '0', ['shell']],
    ['{"show", "shell"}', '0', []],
    ['{"show"}', '1', []],
  ])('sparing %s, with the switch at %s, holds %j', async (spared, auto, held) => {
    const { tools } = await subjectIn(loop(spared, auto))
    const asked = tools.filter(({ effects }) =>
      effects.some(({ approvals }) => approvals.some(({ onByDefault }) => onByDefault)),
    )
    expect(asked.map(({ label }) => label)).toEqual(held)
  })
})

describe('calls that a library holds', () => {
  const resuming = (answer: string): Sources => ({
    'pyproject.toml': PROGRAM,
    'helper.py': `import subprocess, screen
from agents import Agent, Runner, function_tool
@function_tool(needs_approval=True)
def shell(command: str):
    return subprocess.run(command, shell=True).stdout
def main():
    agent = Agent(name="helper", tools=[shell])
    result = Runner.run_sync(agent, "go")
    state = result.to_state()
    for held in result.interruptions:
        ${answer}
    Runner.run_sync(agent, state)
`,
  })

  test.each([
    ['state.approve(held)', true],
    ['if screen.wants(held): state.approve(held)', false],
    ['screen.insist(held); state.approve(held)', false],
  ])('are overruled by `%s`: %s', async (answer, overruled) => {
    expect((await rulesBroken(resuming(answer))).includes('approval-bypassed')).toBe(overruled)
  })
})

describe('a tool that throws in read-only mode', () => {
  const refusal = 'if READ_ONLY: raise PermissionError()'

  test.each([
    [refusal, 'true', false],
    ['check()', 'true', false],
    ['check()', 'false', true],
  ])('by `%s`, with the default %s, writes: %s', async (guard, shipped, writes) => {
    const more = `READ_ONLY = os.getenv("READ_ONLY", "${shipped}") == "true"\ndef check():\n    ${refusal}`
    const { tools } = await subjectIn(acting(`${guard}\n    os.remove(text)`, more))
    expect(tools[0]?.effects.map(({ onByDefault }) => onByDefault)).toEqual([writes])
  })
})
