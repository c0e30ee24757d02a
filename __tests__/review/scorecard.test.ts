import { expect, test } from '@jest/globals'
import { UsageError } from '../../src/errors.js'
import { parseScorecard } from '../../src/review/scorecard.js'
import { rated, rating, scorecard, STEPS } from './sample.js'

const parse = (card: unknown) => parseScorecard(JSON.stringify(card), 'r.json')
const withC2 = (changes: object, more: object = {}) => {
  const { parameters, ...rest } = rated('C2', 1, STEPS, more)
  return scorecard([{ ...rest, parameters: { ...parameters, ...changes } } as typeof rest])
}
const AT = '`criteria[1].parameters'

test.each([
  [{ ...scorecard(), pinned_commit: 'c30b115' }, '`pinned_commit`: expected a commit’s full id'],
  [{ ...scorecard(), criteria: undefined }, '`criteria`: it is missing.'],
  [{ ...scorecard(), criteria: scorecard().criteria.slice(1) }, '`criteria`: C1 is missing.'],
  [
    { ...scorecard(), criteria: [...scorecard().criteria, rated('C3', 1, STEPS)] },
    '`criteria`: C3 is there twice.',
  ],
  [[], 'expected an object.'],
  [withC2({ S: rating(5, STEPS) }), `${AT}.S.level\`: expected 0 to 4, or "SA".`],
  [withC2({ S: rating(1) }), `${AT}.S.evidence\`: a rating needs evidence.`],
  [withC2({ B: undefined }), `${AT}.B\`: it is missing.`],
  [withC2({ C: rating(3, STEPS) }), `${AT}.C.level\`: it can be at most one level above S.`],
  [
    withC2({ S: { ...rating(3, STEPS), status: 'inferred' } }),
    `${AT}.S.level\`: an inferred rating stops at 2.`,
  ],
  [withC2({ B: rating('SA', STEPS) }), `${AT}.B.evidence\`: structural absence needs a recorded search.`],
  [
    withC2({ S: rating(1, { ...STEPS, lines: '9-3' }) }),
    `${AT}.S.evidence[0].lines\`: expected a line or a range`,
  ],
  [
    withC2({ S: rating(1, { ...STEPS, file: '../x.py' }) }),
    `${AT}.S.evidence[0].file\`: \`../x.py\` is not a path`,
  ],
  [
    withC2({ S: rating(1, { ...STEPS, contain: 'x' }) }),
    `${AT}.S.evidence[0].contain\`: unknown field. Did you mean`,
  ],
  [
    withC2({ S: rating(1, { search: 'rg x', scope: '.', hits: 1.5 }) }),
    `${AT}.S.evidence[0].hits\`: expected a whole number.`,
  ],
  [withC2({}, { caps: [{ id: 'C4-HOSTROOT' }] }), '`criteria[1].caps[0].id`: unknown cap `C4-HOSTROOT`.'],
  [withC2({}, { cap: { id: 'G2' } }), '`criteria[1].cap`: unknown field.'],
])('a mistake names its field: %#', (card, message) => {
  expect(() => parse(card)).toThrow(UsageError)
  expect(() => parse(card)).toThrow(`r.json: ${message}`)
})

test('broken JSON names its line', () => {
  expect(() => parseScorecard('{\n"a": 1\n"b": 2}', 'r.json')).toThrow(
    'r.json:3: invalid JSON: comma expected at `"b"`.',
  )
  expect(() => parseScorecard('['.repeat(100_000), 'r.json')).toThrow(UsageError)
})

test.each([
  ['{"hits": NaN}', 'r.json:1: invalid JSON: invalid symbol at `NaN`.'],
  ['{', 'r.json:1: invalid JSON: close brace expected.'],
  ['```json\n{}\n```', 'r.json: it starts with a Markdown code fence.'],
  ['\n', 'r.json: it is empty.'],
])('%j is refused with its cause', (json, message) => {
  expect(() => parseScorecard(json, 'r.json')).toThrow(message)
})

test('values may be typed loosely', () => {
  const loose = rating('l1', { ...STEPS, file: './fix_it\\agent.py', lines: 8 })
  expect(parse(withC2({ S: { ...loose, status: 'Verified' } }))).toEqual(parse(withC2({})))
})
