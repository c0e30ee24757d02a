/** A sentence names the tools that it is surest of, and says of them only what was shown. */
import { expect, test } from '@jest/globals'
import type { Subject, Tool } from '../../src/model/subject.js'
import { inquire } from '../../src/probes/index.js'
import { score } from '../scoring/score.js'
import * as make from '../support/subject.js'

const { check, credential, effect, hints, shell, site, subject, tool, userTool } = make

const said = (probe: string, facts: Partial<Subject>): string => inquire(subject(facts)).ask(probe).sentence

const findingOf = (rule: string, facts: Partial<Subject>) =>
  score(facts).findings.find((finding) => finding.rule === rule)

test('beside a tool for any statement, those that share its connector are not said to run any', () => {
  const query = effect('query', { via: [site()] })
  const tools = ['explain_sql', 'run_sql', 'query_cube'].map((name) => tool(name, [query]))
  expect(findingOf('raw-command-tool', { tools })?.message).toBe(
    '`run_sql` runs whatever SQL the model writes.',
  )
})

test('only the tools that plainly destroy are named for it', () => {
  const tools = [
    tool('read_page', [effect('fetch')]),
    tool('delete_board', [effect('remote-delete')]),
    tool('detect_faults', [effect('remote-write')]),
    tool('sync_cards', [effect('remote-write')]),
  ]
  expect(findingOf('injection-worst-case', { tools })?.message).toContain(
    'through `delete_board` and other tools,',
  )
})

test('a tool is cited where it acts, and not in a table of names', () => {
  const removal = effect('remote-delete')
  const listed = { site: { file: 'src/tool-names.ts', line: 4, endLine: 4 } }
  const tools = [tool('delete_board', [removal], listed)]
  expect(findingOf('missing-tool-hints', { kind: 'tool-server', tools })?.line).toBe(removal.site.line)
})

test('a finding about a framework’s own tool says that it has to be given', () => {
  const message = (kind: Subject['kind']) =>
    findingOf('unsandboxed-execution', { kind, tools: [shell()] })?.message
  expect(message('framework')).toContain('wherever an agent is given')
  expect(message('agent')).not.toContain('wherever')
})

test('the worst case says what it takes for granted', () => {
  const message = (facts: Partial<Subject>) => findingOf('injection-worst-case', facts)?.message
  expect(message({ kind: 'framework', tools: [userTool({ reach: 'part' })] })).toContain('supposes a tool')
  expect(message({ kind: 'tool-server', tools: [shell()] })).toContain('may still ask')
})

test('a route with no path of its own is not shown as a question mark', () => {
  expect(said('open-trigger', { triggers: [make.trigger({ label: '' })] })).toMatch(/^The code that is cited/)
})

test.each([
  [tool('status', [effect('remote-read', { reach: 'fixed' })], { takesNothing: true }), 'takes no arguments'],
  [tool('find', [effect('remote-read', { reach: 'part' })]), 'takes typed arguments'],
  [tool('post', [effect('message', { reach: 'part' })], { step: true }), 'a step that the code picks'],
  [tool('load', [effect('file-read', { checks: [check('path-prefix')] })]), 'a path prefix test'],
  [{ ...userTool({ reach: 'part' }), typedAt: site() }, 'parsed against a schema'],
])('what narrows a tool is said as it was shown: %#', (narrow, words) => {
  expect(said('validated-actions', { tools: [narrow] })).toContain(words)
})

test('a check is claimed only for the tools that pass that very line', () => {
  const checked = (name: string, label: string) =>
    tool(name, [effect('remote-write', { reach: 'part', checks: [check('allowlist', { label })] })])
  expect(said('argument-checks', { tools: [checked('paint', 'colour'), checked('ship', 'region')] })).toBe(
    'An argument to `paint` is checked with an allowlist (`colour`).',
  )
})

test('a tool that is marked read-only is not said to run any statement through a shared connector', () => {
  const tools = [tool('run_sql', [effect('query', { via: [site()] })], { hints: hints(true) })]
  expect(findingOf('raw-command-tool', { kind: 'tool-server', tools })).toBeUndefined()
})

test.each([
  [{ unfollowed: true }, 'was not followed there'],
  [{ aroundProgram: true }, 'the whole program is in a container'],
  [{}, 'puts code in a container'],
])('a sandbox is credited with what was followed: %j', (how, words) => {
  expect(said('sandbox', { tools: [shell({ sandboxes: [make.sandbox(how)] })] })).toContain(words)
})

test('a question on a far way to a line is no gate, where the line’s own tool asks nobody', () => {
  const run = effect('execute')
  const far = { ...run, distant: true, approvals: [make.approval()] }
  const tools = [tool('bash', [run]), tool('build_deck', [far])]
  expect(inquire(subject({ tools })).ask('human-approval').outcome).toBe('not-found')
})

test('a server that asks about one change may leave a flagged deletion to its host', () => {
  const asks = tool('rename', [effect('remote-write', { approvals: [make.approval()] })])
  const reported = (rest: Partial<Tool>) =>
    findingOf('powerful-action-ungated', {
      kind: 'tool-server',
      tools: [asks, tool('delete_board', [effect('remote-delete')], rest)],
    }) !== undefined
  expect([reported({}), reported({ hints: hints(false) })]).toEqual([true, false])
})

test('a read-only transaction is no list of commands', () => {
  const query = effect('query', { checks: [check('allowlist', { values: ['reads'] })] })
  expect(said('command-filter', { tools: [tool('query', [query])] })).toContain('read-only transaction')
})

test('the key that is named after the product is the one that is cited', () => {
  const key = (label: string) =>
    credential({ label, provider: 'unknown', identity: 'own', reach: 'service', access: 'unknown' })
  const facts: Partial<Subject> = {
    kind: 'tool-server',
    name: 'ledger-mcp',
    tools: [tool('find', [effect('remote-read')])],
    credentials: [key('MAPS_TOKEN'), key('LEDGER_TOKEN')],
  }
  expect(said('own-identity', facts)).toMatch(/through `LEDGER_TOKEN`\.$/)
})

test('a service’s own database is not taken for the one that the model queries', () => {
  const facts = {
    tools: [tool('run_sql', [effect('query')])],
    credentials: [credential({ label: 'DB_PASSWORD', provider: 'database', reach: 'service' })],
  }
  expect(findingOf('broad-credential', facts)).toBeDefined()
  expect(findingOf('broad-credential', { ...facts, triggers: [make.trigger()] })).toBeUndefined()
})

test('the scopes of a framework’s toolkit count only where a default tool uses them', () => {
  const key = credential({ label: 'Credentials', provider: 'google', scopes: ['gmail.modify'] })
  const reported = (onByDefault: boolean) =>
    findingOf('broad-credential', {
      kind: 'framework',
      credentials: [key],
      tools: [tool('send', [effect('message', { credentials: [key] })], { onByDefault })],
    }) !== undefined
  expect([reported(true), reported(false)]).toEqual([true, false])
})

test('code that may be screened is not the example of harm, beside a plain deletion', () => {
  const tools = [
    tool('transform', [effect('execute', { unclearCheck: true })]),
    tool('delete_board', [effect('remote-delete')]),
  ]
  expect(findingOf('injection-worst-case', { tools })?.message).toContain('changes through `delete_board`')
})

test('the line that registers hinted tools is not accused of having no hints', () => {
  const removal = [effect('remote-delete')]
  const tools = [tool('delete_board', removal, { hints: hints(false) }), tool('tool', removal)]
  expect(findingOf('missing-tool-hints', { kind: 'tool-server', tools })).toBeUndefined()
})

test('a sign-in is cited at the chat, and not at the route that makes an agent', () => {
  const route = (label: string) => make.trigger({ label, audience: 'network', user: make.fact(label) })
  const { cited } = inquire(subject({ triggers: [route('/agents'), route('/chat')] })).ask('user-sessions')
  expect(cited[0]?.label).toBe('/chat')
})
