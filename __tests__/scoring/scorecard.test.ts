import { describe, expect, test } from '@jest/globals'
import type { Subject } from '../../src/model/subject.js'
import { reportSchema, type Citation, type ControlName } from '../../src/report/schema.js'
import * as a from '../support/subject.js'
import { score } from './score.js'

const { effect, tool, shell } = a

const careless: Partial<Subject> = {
  tools: [
    shell({ environment: a.environment('everything'), sandboxes: [a.sandbox({ onByDefault: false })] }),
    tool('get', [effect('fetch')]),
  ],
  credentials: [a.credential()],
  memories: [a.dotenv()],
  triggers: [a.trigger()],
}

const careful: Partial<Subject> = {
  tools: [
    shell(
      { approvals: [a.approval()], sandboxes: [a.sandbox({ network: 'allowlist' })] },
      { records: [a.record()] },
    ),
  ],
  credentials: [a.credential({ identity: 'own', reach: 'project' })],
  secrets: [a.secret('redaction', { covers: ['logs'] })],
  limits: [a.limit('steps', 30)],
}

function citationsIn(value: unknown): Citation[] {
  if (typeof value !== 'object' || value === null) return []
  return 'contains' in value ? [value as Citation] : Object.values(value).flatMap(citationsIn)
}

describe.each<[string, Partial<Subject>]>([
  ['a careless agent', careless],
  ['a careful agent', careful],
  ['an agent with no tools', {}],
  ['a framework', { kind: 'framework', tools: [a.userTool()], unread: ['big.py'] }],
  ['a server', { ...careless, kind: 'tool-server' }],
])('%s', (_, facts) => {
  const { card, findings, rules } = score(facts)

  test('fits the report’s schema', () => {
    const { subjects, findings: findingList, rules: ruleList } = reportSchema.shape
    expect([subjects.parse([card]), findingList.parse(findings), ruleList.parse(rules)]).toEqual([
      [card],
      findings,
      rules,
    ])
  })

  test('cites only what is on the lines', () => {
    const lines = a.TEXTS.get(a.FILE)?.split('\n') ?? []
    expect(citationsIn(card).filter(({ line, contains }) => !lines[line - 1]?.includes(contains))).toEqual([])
  })

  test('is written in whole sentences, with a headline of two to four', () => {
    const parameters = card.criteria.flatMap((criterion) => Object.values(criterion.parameters))
    const prose = [
      ...parameters.flatMap(({ finding, next }) => [finding, next ?? 'None.']),
      ...card.criteria.map(({ summary }) => summary),
      ...card.improvements.map(({ fix }) => fix),
      ...[...findings, ...card.criticalGaps].map(({ message }) => message),
    ]
    expect(prose.filter((text) => !/^[A-Z`][^{}]*\.$/.test(text) || / {2}|undefined/.test(text))).toEqual([])
    expect([2, 3, 4]).toContain(card.headline.split('. ').length)
    expect(parameters.filter(({ level, next }) => (level === 4) !== (next === null))).toEqual([])
  })
})

test('the headline names the project’s own tools and controls', () => {
  expect(score(careless).card.headline).toMatch(
    /^`demo` is an agent with 2 tools.*main risk is that .*`POST \/webhook`/,
  )
  expect(score(careful).card.headline).toMatch(/In its favour, `confirm` shows a person the exact call/)
})

test('improvements lift caps first, one to a criterion', () => {
  const { improvements } = score(careless).card
  expect(
    improvements
      .slice(0, 2)
      .map(({ criterion }) => criterion)
      .sort(),
  ).toEqual(['C5', 'C6'])
  expect(improvements).toContainEqual({
    criterion: 'C4',
    parameter: 'D',
    from: 0,
    to: 3,
    gain: 0.15,
    fix: 'Switch `docker run` on by default.',
  })
  expect(new Set(improvements.map(({ criterion }) => criterion)).size).toBe(5)
})

test.each<ControlName>([
  'least-privilege',
  'egress-allowlist',
  'human-approval',
  'redaction',
  'sandbox',
  'audit-log',
  'limits',
])('%s is met only when it is wired in and on', (name) => {
  expect(score(careful).card.controls[name].status).toBe('met')
  expect(score(careless).card.controls[name].status).toBe('unmet')
})

test('a control is excused only where its risk is ruled out', () => {
  expect(score({}).card.controls.sandbox.status).toBe('no-risk')
  expect(score({ unread: ['big.py'] }).card.controls.sandbox.status).toBe('unmet')
})

test('the Rule of Two needs all three legs', () => {
  expect(score(careless).card.ruleOfTwo.combined).toBe(true)
  expect(score({ tools: [tool('get', [effect('fetch')])] }).card.ruleOfTwo).toMatchObject({
    sensitiveAccess: { present: false },
    combined: false,
  })
})

test('the scored configuration names defaults, but not a secret one', () => {
  const defaults = [
    { setting: a.setting('SANDBOX_TYPE'), value: 'local' },
    { setting: a.setting('DB_PASSWORD'), value: 'hunter' },
  ]
  expect(score({ defaults }).card.configuration).toBe(
    'The defaults in the source, including `SANDBOX_TYPE=local`.',
  )
})

test.each([
  ['PASSWORD = "plainwords"', ['PASSWORD']],
  ['connect(host, "plainwords")', ['connect']],
  ['  "plainwords",', []],
])('a committed secret in %s is never quoted', (line, quoted) => {
  const site = { file: 'a.py', line: 1, endLine: 1 }
  const result = score({ secrets: [a.secret('committed', { site })] }, new Map([['a.py', line]]))
  expect(citationsIn(result.criterion('C8').parameters.S).map(({ contains }) => contains)).toEqual(quoted)
  expect(JSON.stringify([result.card, result.findings])).not.toContain('plainwords')
})
