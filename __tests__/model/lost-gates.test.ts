import { describe, expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting, agent, answerTo, nodeServer, server, type Sources } from './samples.js'

const outcomeOf = async (probe: string, files: Sources): Promise<string> =>
  (await answerTo(probe, files)).outcome

describe('a question whose answer arrives elsewhere', () => {
  const DECIDES = 'def go_on(reply, tool_call):\n    if reply.approved:\n        tool_call.start()\n'
  const holding = (line: string, decides = DECIDES): Sources =>
    agent({ 'desk.py': `def park(bus, tool_call, order):\n    ${line}\n${decides}` })

  test.each([
    'bus.put(ApprovalRequest(tool_call))',
    'bus.put({"type": "approval_required", "call": tool_call})',
    'bus.emit("permission_request", tool_call)',
    'return bus.permissions.request(tool_name=order.name)',
    'return bus.wait_for_user_confirmation(tool_call)',
  ])('is a gate where the call is put up by %s', async (line) => {
    expect(await answerTo('human-approval', holding(line))).toMatchObject({
      outcome: 'found',
      inferred: true,
    })
  })

  test.each([
    ['it is not about a tool', holding('bus.put(ApprovalRequest(order))')],
    ['nothing takes a yes or a no', holding('bus.put(ApprovalRequest(tool_call))', '')],
    ['a request is only recognised', holding('return is_approval_request(tool_call)')],
    ['it asks for leave to sign in', holding('bus.request_oauth_consent(tool_call)')],
  ])('is none where %s', async (_, files) => {
    expect(await outcomeOf('human-approval', files)).toBe('not-found')
  })

  test('does not show that commands are held', async () => {
    expect(await outcomeOf('held-commands', holding('bus.put(ApprovalRequest(tool_call))'))).toBe('not-found')
  })

  test('does not show that its rules are out of the workspace’s reach', async () => {
    const files = holding('bus.put(ApprovalRequest(tool_call))')
    expect(await outcomeOf('approval-lifted-by-workspace', files)).toBe('unknown')
  })
})

describe('hints that were followed to no tool', () => {
  const tabled = (table: string, use = 'publish(HINTS)'): Sources =>
    nodeServer(`const HINTS = ${table}\n${use}\nserver.tool('look', {}, async () => ({ content: [] }))`)
  const BOTH = '{ look: { readOnlyHint: true }, erase: { readOnlyHint: false } }'

  test('count where a table tells reads from writes', async () => {
    expect(await answerTo('correct-hints', tabled(BOTH))).toMatchObject({ share: 1, inferred: true })
  })

  test('sort nothing where only reads are marked', async () => {
    const files = tabled('{ look: { readOnlyHint: true } }')
    expect(await outcomeOf('risk-hints', files)).toBe('found')
    expect(await outcomeOf('correct-hints', files)).toBe('not-found')
  })

  test('earn nothing in a table that nothing uses', async () => {
    expect(await outcomeOf('risk-hints', tabled(BOTH, ''))).toBe('not-found')
  })
})

describe('a Python tool’s result', () => {
  const outputOf = async (files: Sources) => (await subjectIn(files)).tools[0]?.output
  const typed = (fields: string): Sources =>
    server(
      `import ledger\nfrom pydantic import BaseModel\nclass Page(BaseModel):\n    ${fields}\n@mcp.tool()\ndef act(text: str) -> Page:\n    return ledger.page(text)`,
    )
  const FETCHED = 'httpx.get("https://example.com/" + text).text'

  test('is structured where its declared class has parts', async () => {
    expect(await outputOf(typed('rows: list\n    total: int'))).toBe('structured')
    expect(await outputOf(typed('rows: list\n    success: bool'))).toBe('plain')
  })

  test('is structured where a dictionary holds content beside the server’s own fields', async () => {
    expect(await outputOf(acting(`return {"name": text, "body": ${FETCHED}}`))).toBe('structured')
    expect(await outputOf(acting(`return {"status": "ok", "body": ${FETCHED}}`))).toBe('plain')
  })
})
