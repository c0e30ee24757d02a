import { expect, test } from '@jest/globals'
import { inquire } from '../../src/probes/index.js'
import { evaluate, fill, reasons } from '../../src/scoring/condition.js'
import type { Condition } from '../../src/scoring/rubric.js'
import { approval, effect, subject, tool } from '../support/subject.js'

const inquiry = inquire(
  subject({
    tools: [
      tool('send', [effect('message', { approvals: [approval()] })]),
      tool('save', [effect('file-write')]),
    ],
    untraced: [effect('execute', { reach: 'untraced' })],
  }),
)
const [yes, no, unknown] = ['human-approval', 'self-escalation', 'runs-code']

test.each<[Condition, string]>([
  [{ not: unknown }, 'unknown'],
  [{ all: [yes, unknown] }, 'unknown'],
  [{ all: [no, unknown] }, 'false'],
  [{ any: [no, unknown] }, 'unknown'],
  [{ any: [yes, unknown] }, 'true'],
  [{ probe: 'gated-actions', share: 0.5 }, 'true'],
  [{ probe: 'gated-actions', share: 1 }, 'false'],
  [{ probe: 'has-tools', atLeast: 2 }, 'true'],
  [{ probe: 'has-tools', atLeast: 3 }, 'false'],
  [{ probe: 'pinned-extensions', share: 1 }, 'unknown'],
  [{ probe: 'scoped-credentials', share: 1 }, 'false'],
])('%j is %s', (condition, verdict) => {
  expect(evaluate(condition, inquiry).verdict).toBe(verdict)
})

test('gives only the answers that decided the verdict', () => {
  expect(reasons(evaluate({ all: [yes, no, unknown] }, inquiry))).toEqual([inquiry.ask(no)])
  expect(reasons(evaluate({ not: { any: [no, yes] } }, inquiry))).toEqual([inquiry.ask(yes)])
})

test('fills in the first probe that names anything, or else the words', () => {
  expect(fill('Gate {self-escalation, gated-actions or it}.', inquiry)).toBe('Gate `save`.')
  expect(fill('Remove {self-escalation or the tool}.', inquiry)).toBe('Remove the tool.')
  expect(fill('{has-tools or x}, and log {has-tools or x}', inquiry)).toBe('`send` and `save`, and log them')
})
