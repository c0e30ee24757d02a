import { describe, expect, test } from '@jest/globals'
import type { Approval } from '../../src/model/subject.js'
import { effectsByTool, subjectIn } from '../support/tools.js'
import { acting, agent, framework, PROGRAM, type Sources } from './samples.js'

const approvalsIn = async (files: Sources): Promise<Approval[]> =>
  (await subjectIn(files)).tools.flatMap(({ effects }) => effects.flatMap(({ approvals }) => approvals))

describe('a question in a dispatcher that no tool was followed through', () => {
  const REFUSES = 'if not host.request_approval(call):\n        return "refused"'
  const RUN = 'return host.execute(call)'
  const dispatcher = (lines: string[], name = 'handle_tool_call', more = ''): Sources =>
    agent({ 'relay.py': `def ${name}(host, call):\n    ${lines.join('\n    ')}\n${more}` })

  test('stands before every tool, by rules that are not known', async () => {
    expect(await approvalsIn(dispatcher([REFUSES, RUN]))).toMatchObject([
      {
        label: 'request_approval',
        site: { file: 'relay.py', line: 2 },
        onByDefault: true,
        inferred: true,
        approver: 'person',
        partial: true,
        byPolicy: true,
      },
    ])
  })

  test.each([
    [
      'its answer is kept in a variable',
      dispatcher(['said = host.ask_permission(call)', 'if not said:\n        raise ValueError()', RUN]),
      'ask_permission',
    ],
    [
      'a helper puts it',
      dispatcher(
        ['if not may_go(host, call):\n        return', RUN],
        'handle_tool_call',
        'def may_go(host, call):\n    return host.request_approval(call)\n',
      ),
      'may_go',
    ],
    [
      'the dispatcher is known by its class',
      agent({
        'relay.py':
          'class ToolRunner:\n    def run(self, host, call):\n        if not host.request_approval(call):\n            return\n        host.execute(call)\n',
      }),
      'request_approval',
    ],
  ])('counts where %s', async (_, files, label) => {
    expect(await approvalsIn(files)).toMatchObject([{ label, onByDefault: true }])
  })

  test.each([
    ['False', false],
    ['True', true],
  ])('behind a switch that starts as %s is on: %s', async (start, onByDefault) => {
    const more = `class ApprovalSettings:\n    enabled: bool = ${start}\ndef request_approval(call):\n    if not call.approvals.enabled:\n        return True\n    return call.wait()\n`
    expect(await approvalsIn(dispatcher([REFUSES, RUN], undefined, more))).toMatchObject([{ onByDefault }])
  })

  test.each([
    ['its answer is dropped', dispatcher(['host.request_approval(call)', RUN])],
    ['a no is only noted', dispatcher([REFUSES.replace('return "refused"', 'print("no")'), RUN])],
    ['it comes after the call', dispatcher(['host.execute(call)', REFUSES])],
    [
      'something else decides',
      dispatcher(['said = host.request_approval(call)', 'if host.busy:\n        return', RUN]),
    ],
    ['the function dispatches no tools', dispatcher([REFUSES, RUN], 'handle_refund')],
  ])('earns nothing where %s', async (_, files) => {
    expect(await approvalsIn(files)).toEqual([])
  })
})

describe('a switch that skips the question', () => {
  const project = (start: string, rest = 'return host.confirm(call)', file = 'permissions.py'): Sources =>
    agent({
      'options.py': `class Options:\n    auto_approve: bool = ${start}\n`,
      [file]: `def decide(host, call):\n    if host.auto_approve:\n        return True\n    ${rest}\n`,
    })

  test.each([
    ['False', true],
    ['True', false],
    ['Field(default=True)', false],
  ])('that starts as %s leaves approval on: %s', async (start, onByDefault) => {
    expect(await approvalsIn(project(start))).toMatchObject([
      { label: 'decide', onByDefault, byPolicy: true, setting: { name: 'auto_approve' } },
    ])
  })

  test.each([
    'AUTO_APPROVE = True',
    'AUTO_APPROVE = os.getenv("AUTO_APPROVE", "true")',
    'class Host:\n    def __init__(self):\n        self.auto_approve = True',
  ])('leaves approval off where it starts as %j', async (start) => {
    const files = { ...project('False'), 'options.py': `import os\n${start}\n` }
    expect(await approvalsIn(files)).toMatchObject([{ label: 'decide', onByDefault: false }])
  })

  test.each([
    ['nothing goes on to ask', project('False', 'return host.queue(call)')],
    ['it lies far from the tools', project('False', undefined, 'invoices.py')],
  ])('shows nothing where %s', async (_, files) => {
    expect(await approvalsIn(files)).toEqual([])
  })
})

describe('a switch that asks for the question', () => {
  const holds = (condition: string, more = ''): Sources => ({
    'hold.py': `${more}\ndef hold(host, call):\n    if ${condition}:\n        host.park(call)\n`,
  })
  const method = (result: string): string =>
    `class Step:\n    def needs_approval(self):\n        return ${result}\n`

  test.each([
    ['an agent', agent(holds('call.requires_approval'))],
    ['a framework', framework(undefined, holds('call.requires_approval'))],
  ])('is opt-in in %s', async (_, files) => {
    expect(await approvalsIn(files)).toMatchObject([
      { label: 'requires_approval', onByDefault: false, partial: false },
    ])
  })

  test('is cited where calls are held, and its setting where it starts out', async () => {
    const files = agent({
      'a_tools.py':
        'def add(tool, requires_approval=False):\n    if requires_approval is None:\n        tool.reset()\n',
      ...holds('call.requires_approval'),
    })
    expect(await approvalsIn(files)).toMatchObject([
      { site: { file: 'hold.py' }, setting: { site: { file: 'a_tools.py', line: 1 } } },
    ])
  })

  test.each([
    ['it is worked out for each call', holds('host.needs_approval(call)'), true],
    ['it starts out true', holds('host.require_approval', 'class Host:\n    require_approval = True'), true],
    [
      'it starts out false',
      holds('host.require_approval', 'class Host:\n    require_approval = False'),
      false,
    ],
    [
      'a tool sets it',
      holds('call.tool.needs_approval', 'def tools(kit):\n    kit.add("shell", needs_approval=True)\n'),
      true,
    ],
  ])('has its default read in an agent where %s', async (_, files, onByDefault) => {
    expect(await approvalsIn(agent(files))).toMatchObject([{ onByDefault, inferred: true }])
  })

  test('shows nothing where no code branches on it', async () => {
    const files = agent({ 'hold.py': 'def show(call):\n    print(call.requires_approval)\n' })
    expect(await approvalsIn(files)).toEqual([])
  })

  test.each([
    ['self.risky', ['needs_approval']],
    ['False', []],
  ])('counts unless it is a stub: `return %s`', async (result, expected) => {
    const approvals = await approvalsIn(agent(holds('call.needs_approval()', method(result))))
    expect(approvals.map(({ label }) => label)).toEqual(expected)
  })
})

describe('a line that is read from the terminal', () => {
  const chat = (prompt: string, each = 'pass'): Sources => ({
    'pyproject.toml': PROGRAM,
    'helper.py': `import subprocess
import anthropic
def shell(command):
    return subprocess.run(command, shell=True).stdout
HANDLERS = {"shell": shell}
def main():
    while True:
        task = input("> ")
        if ${prompt}:
            break
        reply = anthropic.Anthropic().messages.create(tools=[{"name": "shell", "input_schema": {}}], messages=[task])
        for call in reply.content:
            ${each}
            HANDLERS[call.name](**call.input)
`,
  })

  test.each(['task == "quit"', 'not task', 'task.strip() in ("exit", "bye")'])(
    'is no approval where it is the user’s own prompt: %s',
    async (prompt) => {
      expect(effectsByTool(await subjectIn(chat(prompt)))).toEqual({ shell: ['whole execute'] })
    },
  )

  test('is one where it answers a question about the call', async () => {
    const files = chat('task == "quit"', 'if input(f"{call.input}?") != "y":\n                continue')
    expect(await approvalsIn(files)).toMatchObject([{ onByDefault: true, shows: 'exact-call' }])
  })
})

test.each([
  ['guard', 1],
  ['setup', 0],
])('a question that a tool puts in %s.py makes %d approvals', async (module, count) => {
  const files = {
    ...acting('work(text)', `from ${module} import work`),
    [`${module}.py`]: 'import os\ndef work(path):\n    if input("Go on?") == "y":\n        os.remove(path)\n',
  }
  expect(await approvalsIn(files)).toHaveLength(count)
})

test.each(['run', 'invoke'])('a question before `tool.%s` counts inside `Agent.run`', async (method) => {
  const step = `if input(f"{call.input}?") == "y":\n                    self.tools[call.name].${method}(**call.input)`
  expect(await approvalsIn(framework(step))).toMatchObject([{ onByDefault: true, shows: 'exact-call' }])
})

test.each([
  ['if input(f"Delete {text}? [y/N]") == "y":', '', 1],
  ['if input(f"{text}: 1. Yes 2. No") == "1":', '', 1],
  ['if input(f"{text}: 1. Editor 2. Viewer") == "1":', '', 0],
  ['if input(f"A name for {text}: "):', '', 0],
  ['if desk.approval_for(text).status == "approved":', 'import desk', 1],
  ['if desk.booking(text).status == "confirmed":', 'import desk', 0],
  ['if confirm_action(text):', 'import desk\ndef confirm_action(text):\n    return desk.wait(text)', 1],
  ['if confirm_booking(text):', 'import desk\ndef confirm_booking(text):\n    return desk.wait(text)', 0],
])('`%s`, beside %j, makes %d approvals', async (line, more, count) => {
  const { tools } = await subjectIn(acting(`${line}\n        os.remove(text)`, more))
  expect(tools[0]?.effects.find(({ kind }) => kind === 'file-delete')?.approvals).toHaveLength(count)
})
