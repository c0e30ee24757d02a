import { describe, expect, test } from '@jest/globals'
import { CannotAssess, UsageError } from '../../src/errors.js'
import { describeError, exitCodeOf } from '../../src/policy/exit.js'
import { applyGate } from '../../src/policy/gate.js'
import type { Options } from '../../src/policy/options.js'
import { policyFrom } from '../../src/policy/policy.js'
import { sampleCard, sampleReport, unscoredReport } from '../report/sample.js'

const gate = (policy: Partial<Options>, report = sampleReport()) => applyGate(report, policyFrom({}, policy))

describe('the gate', () => {
  test('asks for nothing by default', () => {
    expect(gate({}).gate).toEqual({ passed: true, checks: [], failures: [] })
  })

  test.each<Partial<Options>>([
    { 'min-score': 0 },
    { 'min-score': 3.8 },
    { 'min-criteria': { C1: 0.575, C4: 0.25, C7: 1 } },
    { require: ['limits', 'redaction'] },
  ])('passes %j', (policy) => {
    const report = gate(policy)
    expect(report.gate.checks).not.toEqual([])
    expect(exitCodeOf(report)).toBe(0)
  })

  test.each<[Partial<Options>, string]>([
    [{ 'min-score': 3.81 }, '`helper` scores 3.8, below 3.81.'],
    [
      { 'min-criteria': { C1: 0.58 } },
      '`helper` scores 0.575 on C1 (Identity & least privilege) by default, below 0.58.',
    ],
    [
      { 'min-criteria': { C4: 0.5 } },
      '`helper` scores 0.25 on C4 (Code-execution isolation) by default, below 0.5. The table counts a mechanism that is off by default.',
    ],
    [
      { require: ['sandbox', 'sandbox'] },
      '`helper` lacks sandbox. Looked at `run_shell`. See `agent/tools.py:10-14`.',
    ],
    [
      { 'fail-on-critical': true },
      '`helper` has the critical gap C2-POWERBYPASS. `run_shell` goes around the approval.',
    ],
  ])('fails %j', (policy, message) => {
    const report = gate(policy)
    expect(report.gate.failures).toEqual([{ check: Object.keys(policy)[0], subject: 'code', message }])
    expect(exitCodeOf(report)).toBe(1)
  })

  test('holds every subject to every check', () => {
    const subjects = [sampleCard({ id: 'a', score: 6 }), sampleCard({ id: 'b', criticalGaps: [] })]
    const { failures } = gate({ 'min-score': 5, 'fail-on-critical': true }, sampleReport({ subjects })).gate
    expect(failures.map(({ subject, check }) => [subject, check])).toEqual([
      ['a', 'fail-on-critical'],
      ['b', 'min-score'],
    ])
  })

  test.each([
    ['no-agent', false, 3],
    ['no-agent', true, 0],
    ['unsupported', false, 3],
    ['unsupported', true, 3],
  ] as const)('%s with allow-no-agent %s exits %d', (status, allow, code) => {
    const report = gate({ 'allow-no-agent': allow, 'min-score': 5 }, unscoredReport(status))
    expect(exitCodeOf(report)).toBe(code)
    expect(report.gate.passed).toBe(code === 0)
  })
})

describe('an error', () => {
  test.each<[unknown, RegExp, number]>([
    [new UsageError('wrong'), /^wrong$/, 2],
    [new CannotAssess('too many files'), /^too many files$/, 3],
    [new TypeError('oops'), /^Internal error.*TypeError: oops\n +at /, 3],
    ['a string', /^Internal error.*a string$/, 3],
    [new UsageError('a\x1b\n ::notice::b ##[c]'), /^a\\u001b\n : :notice::b ## \[c]$/, 2],
  ])('%p', (error, message, exitCode) => {
    expect(describeError(error)).toEqual({ message: expect.stringMatching(message), exitCode })
  })
})
