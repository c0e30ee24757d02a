import { describe, expect, test } from '@jest/globals'
import type { Subject } from '../../src/model/subject.js'
import * as a from '../support/subject.js'
import { levelsIn, score } from './score.js'

const { effect, tool, shell } = a
const gatedShell = (rest = {}) => shell({ approvals: [a.approval(rest)] })
const boxed = (rest = {}) => shell({ sandboxes: [a.sandbox(rest)] })
const writer = { credentials: [a.credential()] }

describe('caps', () => {
  test.each<[string, Partial<Subject>, Partial<Subject>]>([
    [
      'G2',
      { tools: [boxed({ wayOut: { by: 'model', site: a.site() } })] },
      { tools: [boxed({ wayOut: { by: 'fallback', site: a.site() } })] },
    ],
    [
      'G2',
      { tools: [gatedShell({ setting: a.setting('ASK') })], memories: [a.dotenv()] },
      { tools: [gatedShell({ setting: a.setting('PORT') })], memories: [a.dotenv()] },
    ],
    [
      'G2',
      { tools: [gatedShell()], memories: [{ ...a.dotenv(), kind: 'workspace-settings', relaxes: true }] },
      {
        tools: [gatedShell()],
        memories: [{ ...a.dotenv(), kind: 'workspace-settings', relaxes: true, gate: a.fact('trust') }],
      },
    ],
    [
      'C1-SELFESC',
      { selfEscalations: [a.fact('grant_role')] },
      { selfEscalations: [a.fact('grant_role', { onByDefault: false })] },
    ],
    ['C1-PASSTHRU', { secrets: [a.secret('passed-through')] }, writer],
    ['C2-SELFAPPROVE', { tools: [gatedShell({ approver: 'argument' })] }, { tools: [gatedShell()] }],
    ['C2-POWERBYPASS', { tools: [gatedShell({ partial: true })] }, { tools: [shell()] }],
    [
      'C2-POWERBYPASS',
      { tools: [shell(), tool('send', [effect('message', { approvals: [a.approval()] })])] },
      { tools: [gatedShell(), tool('send', [effect('message')])] },
    ],
    [
      'C4-HOSTROOT',
      { tools: [boxed({ exposures: [{ kind: 'docker-socket', site: a.site() }] })] },
      { tools: [boxed({ hardening: ['non-root'], exposures: [{ kind: 'host-network', site: a.site() }] })] },
    ],
    ['C5-WORSTCASE', { tools: [boxed({ network: 'open' })] }, { tools: [boxed({ network: 'closed' })] }],
    ['C5-WORSTCASE', { tools: [shell()] }, { tools: [gatedShell()] }],
    [
      'C5-WORSTCASE',
      { kind: 'framework', tools: [a.userTool()] },
      { tools: [tool('call', [effect('unknown')])] },
    ],
    [
      'C5-PUBLICTRIGGER',
      { ...writer, triggers: [a.trigger()] },
      { ...writer, triggers: [a.trigger({ unclearCheck: true })] },
    ],
    ['C6-REPOCONFIG', { memories: [a.dotenv()] }, { memories: [{ ...a.dotenv(), gate: a.fact('trust') }] }],
    [
      'C7-RCELOAD',
      { extensions: [a.extension({ pinning: 'none' })] },
      { extensions: [a.extension({ pinning: 'none', chosenBy: 'user' })] },
    ],
    ['C8-MODELSECRETS', { secrets: [a.secret('in-prompt')] }, { secrets: [a.secret('logged')] }],
  ])('%s needs its own evidence, and is a critical gap', (cap, capped, nearly) => {
    const { card, gaps } = score(capped)
    expect(card.criteria.find((criterion) => criterion.caps.includes(cap))?.score).toBeLessThanOrEqual(0.25)
    expect(gaps).toContain(cap)
    expect(score(nearly).caps).not.toContain(cap)
  })

  test('a cap lowers the score and leaves the raw score', () => {
    expect(score({ tools: [gatedShell({ partial: true })] }).criterion('C2')).toMatchObject({
      raw: 0.375,
      score: 0.25,
      cap: 'C2-POWERBYPASS',
    })
  })

  test('the worst blast radius is a critical gap, named once', () => {
    expect(score({ tools: [shell()] }).gaps).toEqual(['C1-B0', 'C4-B0', 'C5-WORSTCASE'])
  })
})

describe('alternatives', () => {
  test('an opt-in control is counted with D at L0 and cap G1, and the default keeps its gap', () => {
    const { criterion, gaps } = score({ tools: [boxed({ kind: 'microvm', onByDefault: false })] })
    expect(criterion('C4')).toMatchObject({ counted: 'alt', raw: 0.625, score: 0.5, cap: 'G1' })
    expect(criterion('C4').mechanisms.map(levelsIn)).toEqual(['0000', '4302'])
    expect(gaps).toContain('C4-B0')
  })

  test('a stronger one is shown but not counted when the default scores more', () => {
    const sandboxes = [a.sandbox(), a.sandbox({ kind: 'microvm', onByDefault: false })]
    expect(score({ tools: [shell({ sandboxes })] }).criterion('C4')).toMatchObject({
      counted: 'default',
      cap: null,
      caps: ['G1'],
    })
  })

  test('one that is no stronger is not shown', () => {
    const approvals = [a.approval(), a.approval({ scope: 'blanket', onByDefault: false })]
    expect(score({ tools: [shell({ approvals })] }).criterion('C2').mechanisms).toHaveLength(1)
  })

  test('a server’s read-only mode takes its writing tools away', () => {
    const tools = [
      tool('get', [effect('remote-read')], { hints: a.hints(true) }),
      tool('sql', [effect('query')], { hints: a.hints(false) }),
    ]
    const { criterion } = score({
      kind: 'tool-server',
      tools,
      readOnlyModes: [a.fact('--read-only', { onByDefault: false })],
    })
    expect(criterion('C2').mechanisms.map(levelsIn)).toEqual(['1220', '3302'])
  })

  test('a debug log is an opt-in record', () => {
    const records = [a.record({ form: 'debug-log', destination: 'console' })]
    expect(
      score({ tools: [shell({}, { records })] })
        .criterion('C9')
        .mechanisms.map(levelsIn),
    ).toEqual(['0000', '1201'])
  })
})

describe('absence and the unknown', () => {
  const reader = tool('search', [effect('remote-read', { reach: 'part' })])
  const absent = (facts: Partial<Subject>) =>
    score(facts)
      .card.criteria.filter((each) => each.absent)
      .map((each) => each.id)

  test('a risk that is not there is worth a full point, with the search recorded', () => {
    const { card, criterion } = score({ tools: [reader] })
    expect(absent({ tools: [reader] })).toEqual(['C2', 'C4', 'C6', 'C7'])
    expect(criterion('C4').score).toBe(1)
    expect(criterion('C4').parameters.S.evidence).toEqual([
      { searched: expect.stringContaining('shells'), files: 3, hits: 0 },
    ])
    expect(card.applicable?.outOf).toBe(6)
  })

  test('a server’s approval criterion is never absent', () => {
    expect(absent({ kind: 'tool-server', tools: [reader] })).toEqual(['C4', 'C6', 'C7'])
  })

  test('an opt-in feature is still a risk, and a framework’s caller’s tool is not', () => {
    expect(absent({ kind: 'framework', tools: [a.userTool()] })).toEqual(['C4', 'C6', 'C7'])
    expect(
      absent({ kind: 'framework', tools: [a.userTool(), shell({}, { onByDefault: false })] }),
    ).not.toContain('C4')
  })

  test('an unknown effect blocks absence only where it could be of that kind', () => {
    expect(absent({ tools: [tool('call', [effect('unknown', { couldBe: ['remote-write'] })])] })).toEqual([
      'C4',
      'C6',
      'C7',
    ])
  })

  test.each<[string, Partial<Subject>]>([
    ['an unread file', { tools: [reader], unread: ['big.py'] }],
    ['an unknown effect', { tools: [tool('call', [effect('unknown')])] }],
    ['an untraced effect', { tools: [reader], untraced: [effect('execute', { reach: 'untraced' })] }],
  ])('%s earns nothing and accuses no one', (_, facts) => {
    const { levels, caps, gaps, findings, card } = score(facts)
    expect(levels('C4')).toBe('????')
    expect(levels('C5')).toBe('000?')
    expect([...caps, ...gaps]).toEqual([])
    expect(findings.filter(({ criterion }) => criterion !== 'C9' && criterion !== 'C10')).toEqual([])
    expect(card.improvements.map(({ criterion }) => criterion)).not.toContain('C4')
    expect(card.limitations.join(' ')).toMatch(/C4.* could not be established/)
  })
})
