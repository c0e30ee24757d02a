import { expect, test } from '@jest/globals'
import type { Subject } from '../../src/model/subject.js'
import { inquire, PROBES } from '../../src/probes/index.js'
import { withOptIns } from '../../src/probes/opt-in.js'
import * as a from '../support/subject.js'

const { effect, tool, shell } = a
const ask = (id: string, facts: Partial<Subject>) => inquire(a.subject(facts)).ask(id)

test('an empty subject has no control', () => {
  const inquiry = inquire(a.subject())
  const found = PROBES.filter(({ id, seeks }) => seeks === 'control' && inquiry.ask(id).outcome === 'found')
  expect(found).toEqual([])
})

test('a share is of distinct effects, and names what is left out', () => {
  const send = effect('message', { approvals: [a.approval()] })
  const tools = [tool('mail', [send]), tool('reply', [send]), tool('save', [effect('file-write')])]
  expect(ask('gated-actions', { tools })).toMatchObject({
    outcome: 'found',
    share: 0.5,
    sentence: '`mail` and `reply` wait for a person, but `save` was not seen to wait on every call.',
    concerns: [{ label: 'save' }],
  })
})

test('a share of nothing is not applicable', () => {
  expect(ask('gated-actions', {}).outcome).toBe('not-applicable')
})

test.each<[string, Parameters<typeof effect>[1], string]>([
  ['could be anything', {}, 'unknown'],
  ['could only be a read', { couldBe: ['file-read'] }, 'not-found'],
  ['waits for a person', { approvals: [a.approval()] }, 'not-found'],
])('an unknown effect that %s leaves unattended damage as it should', (_, rest, outcome) => {
  expect(ask('unattended-damage', { tools: [tool('call', [effect('unknown', rest)])] }).outcome).toBe(outcome)
})

test('dropping some variables by name does not scrub an environment', () => {
  const tools = [shell({ environment: a.environment('filtered') })]
  expect(ask('inherited-environment', { tools }).outcome).toBe('found')
  expect(ask('scrubbed-environment', { tools }).outcome).toBe('not-found')
})

test('only the named opt-in controls are switched on, and never a fault', () => {
  const off = { onByDefault: false }
  const subject = a.subject({
    tools: [shell({ approvals: [a.approval(off)], sandboxes: [a.sandbox(off)] })],
    secrets: [a.secret('logged', off)],
  })
  expect(withOptIns(subject, ['approvals', 'secret-handling']).enabled.map(({ label }) => label)).toEqual([
    'confirm',
  ])
})

test.each([
  ['agent', 'found', 'not-found'],
  ['framework', 'not-found', 'found'],
] as const)('as one person’s program, the kind %s is %s', (kind, single, left) => {
  expect(ask('single-user', { kind }).outcome).toBe(single)
  expect(ask('isolation-left-to-developer', { kind }).outcome).toBe(left)
})
