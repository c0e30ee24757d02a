import { describe, expect, test } from '@jest/globals'
import { UsageError } from '../../src/errors.js'
import { parseOptions, withDefaults } from '../../src/policy/options.js'

const parse = (values: Record<string, string>) =>
  parseOptions({ values, noun: 'input', label: (name) => name })

test('the defaults', () => {
  expect(withDefaults({})).toEqual({
    path: '.',
    subjects: 'all',
    format: 'text',
    'min-criteria': {},
    require: [],
    'fail-on-critical': false,
    'fail-on-regression': false,
    'allow-no-agent': false,
    'upload-sarif': false,
    comment: false,
    exclude: [],
    'per-subject': [],
    waivers: [],
    'gate-on-review': false,
  })
})

describe('what people type', () => {
  test.each([
    'C2=0.5,C4=0.25',
    'c2=.5, c4=0.250,',
    'C2 = 0.5 ; C4 = 0.25',
    'C2=0.5 C4=0.25',
    'C2=0.5\r\n\r\nC4=0.25\r\n',
    'C2: 0.5\nC4: 0.25',
    '- C2=0.5\n- C4>=0.25',
    '\uFEFFC2=0.5,C4=0.25,C2=0.50',
  ])('min-criteria %j', (typed) => {
    expect(parse({ 'min-criteria': typed })).toEqual({ 'min-criteria': { C2: 0.5, C4: 0.25 } })
  })

  test.each([
    'sandbox,audit-log',
    ' Sandbox , AUDIT-LOG ,',
    'sandbox\r\naudit-log\r\n',
    '- sandbox\n- audit-log',
  ])('require %j', (typed) => {
    expect(parse({ require: typed })).toEqual({ require: ['sandbox', 'audit-log'] })
  })

  test('numbers, switches and choices', () => {
    expect(
      parse({ 'min-score': ' 5.0 ', 'fail-on-critical': 'True', 'allow-no-agent': 'no', format: 'JSON' }),
    ).toEqual({ 'min-score': 5, 'fail-on-critical': true, 'allow-no-agent': false, format: 'json' })
  })
})

describe('a mistake is named', () => {
  test.each([
    ['min-score', '4,5', 'write `4,5` with a decimal point, as `4.5`.'],
    ['min-score', '11', '`11` is not a number from 0 to 10.'],
    ['min-score', '-1', '`-1` is not a number from 0 to 10.'],
    ['min-score', '0x5', '`0x5` is not a number from 0 to 10.'],
    ['min-score', '5/10', '`5/10` is not a number from 0 to 10.'],
    ['min-score', '', 'the value is missing.'],
    ['min-criteria', 'C2=0,5', 'write `0,5` with a decimal point, as `0.5`.'],
    ['min-criteria', 'C2=5', 'C2: `5` is not a number from 0 to 1. For example, `C2=0.5`.'],
    ['min-criteria', 'C2', 'C2: the value is missing. For example, `C2=0.5`.'],
    ['min-criteria', 'C11=0.5', 'unknown criterion `C11`. Use C1 to C10.'],
    ['min-criteria', 'C2=0.5,c2=0.1', 'C2 is given two different minimums.'],
    ['require', 'limits,sandbx', 'unknown control `sandbx`. Did you mean `sandbox`?'],
    ['require', 'approval', 'unknown control `approval`. Did you mean `human-approval`?'],
    ['subjects', 'docs', 'unknown value `docs`. Use one of: code, workflows, all.'],
    ['fail-on-critical', 'ture', '`ture` is not `true` or `false`.'],
    ['min_score', '5', 'unknown input. Did you mean `min-score`?'],
    ['kind', 'agent', 'this can only be set in the config file.'],
  ])('%s: %j', (name, typed, message) => {
    expect(() => parse({ [name]: typed })).toThrow(new UsageError(`${name}: ${message}`))
  })

  test('every one at once', () => {
    expect(() => parse({ 'min-score': 'x', subjects: 'y' })).toThrow(/^min-score: .*\nsubjects: /)
  })
})
