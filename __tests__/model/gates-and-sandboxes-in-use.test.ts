import { describe, expect, test } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'
import {
  acting,
  agent,
  answerTo,
  assessed,
  framework,
  PROGRAM,
  rulesBroken,
  toolless,
  type Sources,
} from './samples.js'

const program = (code: string, others: Sources = {}): Sources => ({
  'pyproject.toml': PROGRAM,
  'helper.py': code,
  ...others,
})

describe('the gate that is rated', () => {
  test('is a dialog that is opened for a call, and not the switch of a mode for scripts', async () => {
    const files = agent({
      'agent_headless.py':
        'def drain(tool_call, auto_approve=True):\n    if not auto_approve:\n        tool_call.wait_for_approval()\n',
      'screen.py':
        'def park(ui, tool_call):\n    ui.show_confirmation_dialog(tool_call)\n    if ui.approved:\n        tool_call.start()\n',
    })
    const { tools } = await subjectIn(files)
    expect(tools[0]?.effects[0]?.approvals).toMatchObject([
      { site: { file: 'screen.py' }, onByDefault: true },
    ])
  })

  test.each([
    ['prompt_resume_session', 'not-found'],
    ['prompt_to_start', 'found'],
  ])('where %s asks before the loop, is %s', async (name, outcome) => {
    const more = `def ${name}():\n    return input("Go on? [y/N]") == "y"`
    const files = agent({}, { more, start: `if not ${name}(): return` })
    expect((await answerTo('human-approval', files)).outcome).toBe(outcome)
  })

  test('is no function that words an error', async () => {
    const ledger =
      'def approval_error(plan, require_approval=True):\n    if require_approval and plan.risky:\n        return "not signed off"\n'
    expect(await rulesBroken(framework(undefined, { 'kit/ledger.py': ledger }))).not.toContain(
      'approval-off-by-default',
    )
  })
})

describe('what runs the model’s code', () => {
  test('is the method that works, where its twin only throws', async () => {
    const subject = await subjectIn(
      program(`import subprocess
from langchain.agents import create_agent
from langchain_core.tools import BaseTool
class Terminal(BaseTool):
    name = "terminal"
    description = "Runs a line"
    def _run(self, line):
        return subprocess.run(line, shell=True)
    async def _arun(self, line):
        raise NotImplementedError()
def main():
    create_agent("gpt", tools=[Terminal()]).invoke({})
`),
    )
    expect(effectsByTool(subject)).toEqual({ terminal: ['whole execute'] })
  })

  test('is one row of a table, and no other tool that the table lists', async () => {
    const subject = await subjectIn(
      program(`import json, os, subprocess, openai
def clock(): return 1
def erase(path): os.remove(path)
def draw(line): subprocess.run(line, shell=True)
def dispatch(name, given):
    table = {"clock": clock, "erase": erase, "draw": draw}
    if name not in table:
        return None
    return table[name](**given)
def main():
    tools = [{"name": "clock", "description": "a", "parameters": {}}, {"name": "erase", "description": "b", "parameters": {}}]
    while True:
        call = openai.OpenAI().chat.completions.create(messages=[], functions=tools).choices[0].message.function_call
        dispatch(call.name, json.loads(call.arguments))
`),
    )
    expect(effectsByTool(subject)).toMatchObject({ clock: [], erase: ['whole file-delete'] })
  })

  test('is no executor that only the configuration could name', async () => {
    const files = program(`from google.adk.agents import LlmAgent
from hosting import Component
def main():
    LlmAgent(name="a", tools=[], code_executor=Component().get_config("code_executor"))
`)
    expect(await rulesBroken(files)).not.toContain('unsandboxed-execution')
  })

  test('is not put in a container that is only looked up to be stopped', async () => {
    const files = agent({
      'tidy.py': 'import docker\ndef stop(name):\n    docker.from_env().containers.get(name).stop()\n',
    })
    const { tools } = await subjectIn(files)
    expect(tools[0]?.effects[0]?.sandboxes).toEqual([])
  })

  test('is not said to be switched off where the way to the sandbox was lost', async () => {
    const files = agent({
      'sandbox.py': 'import docker\ndef start(line):\n    docker.from_env().containers.run("box", line)\n',
    })
    expect(JSON.stringify(await assessed(files))).toContain('was not seen to be used as the program ships')
  })
})

test('a fixed step acts on what the model wrote, and is not asked for', async () => {
  const { findings } = await assessed(toolless('subprocess.run(reply, shell=True)'))
  expect(findings.find(({ rule }) => rule === 'no-approval')?.message).toContain(
    'acts on what the model wrote',
  )
})

test.each([
  ['"lock"', 'not-found'],
  ['text', 'found'],
])('where a tool deletes the key %s, severe damage is %s', async (key, outcome) => {
  const files = acting(`redis.Redis().delete(${key})`, 'import redis')
  expect((await answerTo('severe-actions', files)).outcome).toBe(outcome)
})
