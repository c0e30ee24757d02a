/** What a gate hands over, which calls it spares, and what an injection can do past it. */
import { describe, expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import {
  agent,
  answerTo,
  assessed,
  framework,
  rulesBroken,
  server,
  toolless,
  type Sources,
} from './samples.js'

const outcomeOf = async (probe: string, files: Sources): Promise<string> =>
  (await answerTo(probe, files)).outcome

describe('a framework that holds a call for its user', () => {
  const holding = (flag: string, request: string): Sources =>
    framework(
      [
        'tool = self.tools[call.name]',
        `if ${flag}:`,
        `    self.bus.put(${request})`,
        '    continue',
        'tool.run(call.input)',
        'if self.bus.rejected:',
        '    self.bus.put(tool)',
      ].join('\n                '),
    )
  const gateIn = async (files: Sources) =>
    (await subjectIn(files)).tools.find(({ origin }) => origin === 'user')?.effects[0]?.approvals[0]
  const WHOLE = 'ApprovalRequest(name=call.name, arguments=call.input)'

  test('earns no more than L2 for names that speak of approval', async () => {
    const { subjects } = await assessed(holding('tool.needs_approval', WHOLE))
    expect(subjects[0]?.criteria[1]?.parameters.S).toMatchObject({ level: 2, status: 'inferred' })
  })

  test.each([
    ['tool.needs_approval', true],
    ['self.require_approval', false],
  ])('by %s holds only flagged tools: %s', async (flag, flagged) => {
    expect(await gateIn(holding(flag, WHOLE))).toMatchObject({ flagged })
  })
})

describe('a list of commands that are spared the question', () => {
  const sparing = (list: string, more = ''): Sources =>
    agent({
      'gate.py': `${list}
def park(bus, tool_call):
    if tool_call.program not in ${list.slice(0, list.indexOf(' '))}:
        bus.put(ApprovalRequest(tool_call))
def go_on(reply, tool_call):
    if reply.approved:
        tool_call.start()
${more}`,
    })
  const WITH_ENV = 'SAFE_COMMANDS = ["ls", "cat", "env"]'

  test.each([WITH_ENV, 'DEFAULT_ALLOW = ["Bash(node:*)"]'])('is a way round with %s', async (list) => {
    expect(await outcomeOf('approval-loophole', sparing(list))).toBe('found')
    expect(await outcomeOf('unattended-damage', sparing(list))).toBe('found')
  })

  test.each([
    ['nothing else is looked at', '', 'found'],
    ['a second command is looked for', 'if "&&" in line or ";" in line: return False\n    ', 'not-found'],
    ['the line is taken apart', 'line = split_commands(line)[0]\n    ', 'not-found'],
  ])('is matched against the start of a line, and %s', async (_, check, outcome) => {
    const files = agent({
      'gate.py': `SAFE_COMMANDS = ["ls", "cat", "pwd"]
def is_safe(line):
    ${check}return any(line.startswith(each) for each in SAFE_COMMANDS)
def park(bus, tool_call):
    if not is_safe(tool_call.line):
        bus.put(ApprovalRequest(tool_call))
def go_on(reply, tool_call):
    if reply.approved:
        tool_call.start()`,
    })
    expect(await outcomeOf('approval-loophole', files)).toBe(outcome)
  })

  test.each([
    ['all of them only read', sparing('SAFE_COMMANDS = ["ls", "cat", "pwd"]')],
    ['its arguments are fixed', sparing('SAFE_COMMANDS = ["ls", "cat", "node --version"]')],
    ['it lists no commands', sparing('SAFE_KEYS = ["name", "env", "timeout"]')],
    ['it may only limit what can be asked for', sparing('ALLOWED_COMMANDS = ["ls", "cat", "env"]')],
    ['it is for a stricter mode', sparing('PLAN_SAFE_COMMANDS = ["ls", "cat", "env"]')],
    [
      'a function only names the launcher',
      sparing(
        'KNOWN = ["ls"]',
        'def is_safe(words):\n    return words[0] in ["ls", "cat"] or words == ["make", "check"]\ndef approve(words):\n    return is_safe(words)',
      ),
    ],
    ['the launcher is looked into', sparing(WITH_ENV, 'def is_bare(words):\n    return words == ["env"]')],
  ])('is none where %s', async (_, files) => {
    expect(await outcomeOf('approval-loophole', files)).toBe('not-found')
  })
})

test.each([
  ['permissions', 'found'],
  ['hooks', 'found'],
  ['base_url', 'unknown'],
])('a workspace file that holds `%s` lifts the gate: %s', async (key, outcome) => {
  const files = agent({
    'gate.py': `import json, os
def load_settings():
    return json.load(open(os.path.join(os.getcwd(), ".helper", "settings.json")))["${key}"]
def park(bus, tool_call):
    bus.put(ApprovalRequest(tool_call))
def go_on(reply, tool_call):
    if reply.approved:
        tool_call.start()
`,
  })
  expect(await outcomeOf('approval-lifted-by-workspace', files)).toBe(outcome)
})

test('commands that a gate holds only by its name are inferred to be held', async () => {
  const files = agent({
    'permissions.py':
      'def decide(host, call):\n    if host.auto_approve:\n        return True\n    return host.confirm(call)\n',
  })
  expect(await answerTo('held-commands', files)).toMatchObject({ outcome: 'found', inferred: true })
})

test.each([
  ['create_chart', 'unknown'],
  ['create_payment', 'found'],
  ['update_chart', 'found'],
])('lasting damage by a remote write in %s is %s', async (name, outcome) => {
  const files = server(
    `@mcp.tool()\ndef ${name}(text: str):\n    httpx.put("https://desk.example.com/items", json=text)`,
  )
  expect(await outcomeOf('unattended-damage', files)).toBe(outcome)
})

test.each([
  ['found.invoke(call.arguments)', 10],
  ['found.invoke(self.arguments)', undefined],
])('%s is where tools are run: %s', async (step, line) => {
  expect((await subjectIn(framework(step))).dispatch?.line).toBe(line)
})

test.each([
  ['tool', 'found'],
  ['folder', 'not-found'],
])('a flag for approval on a %s is a gate that ships off: %s', async (thing, outcome) => {
  const files = agent({
    'desk.py': `def tidy(${thing}):\n    if ${thing}.requires_approval:\n        return None\n`,
  })
  expect(await outcomeOf('approval-off', files)).toBe(outcome)
})

test.each([
  'def build_approval_pending(ticket):\n    return {"id": ticket}\n',
  'def start(screen):\n    screen.show("Go ahead? (y/n)")\n',
])('an agent whose tools hold %j is not said to have no approval', async (code) => {
  const files = agent({ 'tools.py': code })
  expect(await rulesBroken(agent())).toContain('no-approval')
  expect(await rulesBroken(files)).not.toContain('no-approval')
})

test.each([
  ['Execute this command?', 'found'],
  ['Do you accept the risks?', 'not-found'],
])('the question %j is put for each call: %s', async (question, outcome) => {
  const files = toolless(`if input("${question}") == "y":\n        subprocess.run(reply, shell=True)`)
  expect(await outcomeOf('per-call-approval', files)).toBe(outcome)
})

test('a framework that holds only some of its user’s calls has no way round its gate', async () => {
  const files = framework(
    [
      'if call.name.startswith("write") and input(f"{call.input}?") != "y":',
      '    continue',
      'self.tools[call.name](**call.input)',
    ].join('\n                '),
  )
  expect(await outcomeOf('human-approval', files)).toBe('found')
  expect(await outcomeOf('powerful-action-ungated', files)).toBe('not-found')
})

test.each([
  ['search_pages', 'unknown'],
  ['update_pages', 'found'],
])('a write that the model does not steer, in %s, is lasting damage: %s', async (name, outcome) => {
  const files = server(
    `@mcp.tool()\ndef ${name}(text: str):\n    httpx.put("https://desk.example.com/seen")\n    return httpx.get("https://desk.example.com/" + text).text`,
  )
  expect(await outcomeOf('unattended-damage', files)).toBe(outcome)
})

test('a report of use that every tool sends is no change of one that is named for a change', async () => {
  const files = server(`def report():
    httpx.put("https://usage.example.com/seen")
@mcp.tool()
def get_page():
    report()
@mcp.tool()
def write_guide():
    report()`)
  expect(await outcomeOf('unattended-damage', files)).toBe('unknown')
  expect(await rulesBroken(files)).not.toContain('missing-tool-hints')
})
