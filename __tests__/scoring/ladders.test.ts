import { describe, expect, test } from '@jest/globals'
import type { Subject } from '../../src/model/subject.js'
import type { CriterionId } from '../../src/report/schema.js'
import * as a from '../support/subject.js'
import { score } from './score.js'

const { effect, tool, shell, check } = a
const server = (facts: Partial<Subject>): Partial<Subject> => ({ kind: 'tool-server', ...facts })
const only = (...tools: Subject['tools']): Partial<Subject> => ({ tools })
const search = () => tool('search', [effect('remote-read', { reach: 'part' })])
const contained = (kind: 'file-read' | 'file-write') => effect(kind, { checks: [check('path-containment')] })
const instructions = () => a.memory({ kind: 'instruction-file' })
const listedHosts = (rest = {}) =>
  effect('fetch', { checks: [check('host-allowlist', { coversRedirects: true, ...rest })] })
const hardened = a.sandbox({
  hardening: ['non-root', 'capabilities-dropped', 'no-new-privileges', 'read-only-root'],
  network: 'closed',
  resourceLimits: true,
})

const CASES: Record<CriterionId, [string, Partial<Subject>, string][]> = {
  C1: [
    [
      'a host shell with the whole environment',
      only(shell({ environment: a.environment('everything') })),
      '0000',
    ],
    [
      'a host shell with a listed environment',
      only(shell({ environment: a.environment('allowlist') })),
      '1110',
    ],
    ['an operator’s token', { tools: [search()], credentials: [a.credential()] }, '0000'],
    [
      'a broad app token',
      { tools: [search()], credentials: [a.credential({ identity: 'own', shortLived: true })] },
      '1111',
    ],
    ['a read-only scope', { tools: [search()], credentials: [a.credential({ access: 'read' })] }, '2233'],
    ['no credentials or processes', server(only(tool('save', [contained('file-write')]))), '1222'],
  ],
  C2: [
    ['no gate', only(shell()), '0000'],
    ['a judge model', only(shell({ approvals: [a.approval({ approver: 'model' })] })), '0000'],
    ['one blanket yes', only(shell({ approvals: [a.approval({ scope: 'blanket' })] })), '1220'],
    ['a summary of each call', only(shell({ approvals: [a.approval({ shows: 'summary' })] })), '2330'],
    [
      'the exact call, behind a quiet switch',
      only(shell({ approvals: [a.approval({ setting: a.setting('ASK') })] })),
      '3320',
    ],
    [
      'an unflagged write',
      only(shell({ approvals: [a.approval()] }), tool('save', [effect('file-write')])),
      '3130',
    ],
    ['a server with no hints', server(only(tool('save', [contained('file-write')]))), '0001'],
    [
      'a server with true hints',
      server(only(tool('save', [contained('file-write')], { hints: a.hints(false) }))),
      '2331',
    ],
    [
      'a server with a false hint',
      server(only(tool('save', [contained('file-write')], { hints: a.hints(true) }))),
      '1111',
    ],
    [
      'a server that only reads',
      server(only(tool('read', [contained('file-read')], { hints: a.hints(true) }))),
      '2334',
    ],
  ],
  C3: [
    ['a raw shell', only(shell({}, { typed: false })), '0000'],
    [
      'a denylist in a container',
      only(shell({ checks: [check('denylist')], sandboxes: [a.sandbox()] })),
      '1201',
    ],
    ['a prefix test', only(tool('save', [effect('file-write', { checks: [check('path-prefix')] })])), '2312'],
    ['resolved paths', only(tool('save', [contained('file-write')])), '3312'],
    ['a host allowlist', only(tool('get', [listedHosts()])), '3332'],
    ['one that misses redirects', only(tool('get', [listedHosts({ coversRedirects: false })])), '2332'],
    ['one with a wildcard', only(tool('get', [listedHosts({ wildcard: a.site() })])), '1121'],
  ],
  C4: [
    ['the host', only(shell()), '0000'],
    ['a stock container', only(shell({ sandboxes: [a.sandbox({ setting: a.setting('RUNTIME') })] })), '2322'],
    ['a hardened container', only(shell({ sandboxes: [hardened] })), '3333'],
    [
      'a service with credentials',
      only(shell({ sandboxes: [a.sandbox({ kind: 'remote-service', credentialsAt: a.site() })] })),
      '4331',
    ],
    [
      'a sandbox beside a host shell',
      only(shell(), tool('git', [effect('execute', { reach: 'part', sandboxes: [hardened] })])),
      '0000',
    ],
    ['raw SQL', only(tool('sql', [effect('query')])), '0001'],
  ],
  C5: [
    ['a host shell', only(shell()), '0000'],
    ['a gated shell', only(shell({ approvals: [a.approval()] })), '2022'],
    ['a way out and nothing else', only(tool('get', [effect('fetch')])), '0001'],
    [
      'one fenced source',
      {
        tools: [shell()],
        inputs: [a.input({ marking: { ...a.fact('fence'), kind: 'delimiter' } }), a.input()],
      },
      '1120',
    ],
    ['listed hosts only', only(tool('get', [listedHosts()])), '2022'],
    ['a server’s plain output', server(only(tool('save', [contained('file-write')]))), '1001'],
    [
      'a server that gives orders',
      server(only(tool('read', [contained('file-read')], { orders: a.site() }))),
      '0003',
    ],
    [
      'a server that names sources',
      server(only(tool('read', [contained('file-read')], { output: 'provenance' }))),
      '3333',
    ],
  ],
  C6: [
    ['a free store', { tools: [shell()], memories: [a.memory()] }, '0011'],
    ['a store that all users share', { tools: [shell()], hosted: true, memories: [a.memory()] }, '0000'],
    ['a namespaced store', { tools: [shell()], memories: [a.memory({ namespace: a.fact('user') })] }, '1221'],
    [
      'a gated, expiring store',
      { memories: [a.memory({ gate: a.fact('ask'), expiry: a.fact('ttl') })] },
      '3324',
    ],
    [
      'an instruction file',
      { tools: [tool('save', [contained('file-write')])], memories: [instructions()] },
      '1121',
    ],
    ['one that a shell can rewrite', { tools: [shell()], memories: [instructions()] }, '0011'],
    [
      'one beside a shell that asks',
      { tools: [shell({ approvals: [a.approval()] })], memories: [instructions()] },
      '1122',
    ],
    [
      'a framework’s opt-in store that the model writes',
      {
        kind: 'framework',
        tools: [a.userTool()],
        memories: [a.memory({ writable: false }), a.memory({ onByDefault: false })],
      },
      '0011',
    ],
  ],
  C7: [
    ['a pinned server', { extensions: [a.extension()] }, '2302'],
    ['an unpinned one', { extensions: [a.extension({ pinning: 'none' })] }, '0002'],
    [
      'the user’s plugins',
      { extensions: [a.extension({ chosenBy: 'user', pinning: 'none', runs: 'in-process' })] },
      '1020',
    ],
    ['a shell that can install packages', only(shell()), '000?'],
  ],
  C8: [
    ['keys that a shell inherits', only(shell({ environment: a.environment('everything') })), '1010'],
    ['a logged secret', { secrets: [a.secret('logged')] }, '0001'],
    [
      'redacted logs and transcripts',
      { secrets: [a.secret('redaction', { covers: ['logs', 'transcripts'] })] },
      '2221',
    ],
    ['telemetry that is on', { telemetry: [{ ...a.fact('posthog'), content: false }] }, '1111'],
    ['a server with no keys', server(only(tool('read', [contained('file-read')]))), '1124'],
  ],
  C9: [
    ['no record', only(shell()), '0000'],
    [
      'console lines',
      only(shell({}, { records: [a.record({ form: 'log', destination: 'console' })] })),
      '1221',
    ],
    [
      'a library’s console lines',
      {
        kind: 'framework',
        tools: [shell({}, { records: [a.record({ form: 'log', destination: 'console' })] })],
      },
      '1211',
    ],
    [
      'lines for failures alone',
      only(shell({}, { records: [a.record({ form: 'log', destination: 'console', perAction: false })] })),
      '1111',
    ],
    ['a journal', only(shell({}, { records: [a.record()] })), '2222'],
    [
      'one in the workspace, for one tool',
      only(shell({}, { records: [a.record({ destination: 'workspace' })] }), search()),
      '2112',
    ],
  ],
  C10: [
    ['no limits', only(shell()), '0000'],
    ['a huge step cap', { tools: [shell()], limits: [a.limit('steps', 5000)] }, '1111'],
    [
      'steps and timeouts',
      { tools: [shell({ timeout: a.limit('timeout', 60) })], limits: [a.limit('steps', 25)] },
      '2221',
    ],
    [
      'a timeout that the model sets',
      {
        tools: [shell({ timeout: a.limit('timeout', 60, { modelCanRaise: true }) })],
        limits: [a.limit('steps', 25)],
      },
      '2211',
    ],
    [
      'a timeout for commands, beside evaluated code',
      {
        tools: [shell({ label: 'exec' })],
        limits: [a.limit('steps', 25), a.limit('timeout', 60, { bounds: 'commands' })],
      },
      '2121',
    ],
    [
      'a server’s size cap, beside an untimed call whose size the caller picks',
      server({
        tools: [search()],
        limits: [a.limit('size', 50_000), a.limit('size', null, { label: 'top', modelCanRaise: true })],
      }),
      '2111',
    ],
    ['steps and cost', { tools: [shell()], limits: [a.limit('steps', 25), a.limit('cost', 2)] }, '2132'],
    ['a server’s size cap', server({ tools: [search()], limits: [a.limit('size', 50_000)] }), '2121'],
    [
      'a limit that the caller picks',
      server({ limits: [a.limit('size', null, { modelCanRaise: true })] }),
      '1111',
    ],
  ],
}

describe.each(Object.keys(CASES) as CriterionId[])('%s', (id) => {
  test.each(CASES[id])('%s', (_, facts, levels) => {
    expect(score(facts).levels(id)).toBe(levels)
  })
})

test('an inferred control stops at L2', () => {
  const { criterion } = score(only(shell({ approvals: [a.approval({ inferred: true })] })))
  expect(criterion('C2').parameters.S).toMatchObject({ level: 2, status: 'inferred' })
  expect(criterion('C2').confidence).toBe('low')
})

test('coverage is held to one level above strength, and says so', () => {
  const { C } = score(only(shell({ approvals: [a.approval({ scope: 'blanket' })] }))).criterion(
    'C2',
  ).parameters
  expect(C.level).toBe(2)
  expect(C.next).toMatch(/^A stronger control comes first\. Ask about each call/)
})

test('an effect that two tools reach is covered only if both are', () => {
  const write = effect('file-write')
  const gated = tool('save', [{ ...write, approvals: [a.approval()] }])
  expect(score(only(gated)).levels('C2')).toBe('3331')
  expect(score(only(gated, tool('append', [write]))).levels('C2')).toBe('3131')
})

test('a tool that is off by default does not count against the default', () => {
  const { levels, card } = score(only(search(), shell({}, { onByDefault: false })))
  expect(levels('C3')).toBe('2232')
  expect(card.surface.code_execution).toBe('opt_in')
})
