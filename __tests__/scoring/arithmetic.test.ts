import { readFileSync } from 'node:fs'
import { expect, test } from '@jest/globals'
import { PARAMETERS } from '../../src/report/schema.js'
import {
  bandOf,
  cappedScore,
  lowestCap,
  points,
  roundTotal,
  sum,
  toLevel,
} from '../../src/scoring/arithmetic.js'
import { byParameter } from '../../src/scoring/rate.js'

const reviews = readFileSync(new URL('published-scores.txt', import.meta.url), 'utf8')
  .split(/\r?\n/)
  .filter((line) => /^\d/.test(line))
  .map((line) => {
    const [total, ...criteria] = line.split(' ')
    return {
      total: Number(total),
      criteria: criteria.map((criterion) => {
        const [marks = '', printed, ...caps] = criterion.split(':')
        const levels = byParameter((id) =>
          toLevel(Number(marks.replaceAll('A', '4')[PARAMETERS.indexOf(id)])),
        )
        return { printed: Math.round(Number(printed) * 1000), score: cappedScore(levels, caps) }
      }),
    }
  })

test('reproduces every published criterion, to the two decimals printed', () => {
  const criteria = reviews.flatMap((review) => review.criteria)
  expect(criteria).toHaveLength(1400)
  expect(criteria.filter(({ printed, score }) => !(Math.abs(printed - score) <= 5))).toEqual([])
})

test('reproduces every published total', () => {
  const totals = reviews.map(({ criteria }) => points(roundTotal(sum(criteria.map(({ score }) => score)))))
  expect(totals).toEqual(reviews.map((review) => review.total))
})

test.each([
  [4949, 'Minimal'],
  [4950, 'Moderate'],
  [6950, 'Strong'],
  [8449, 'Strong'],
  [8450, 'Hardened'],
])('a sum of %i thousandths is %s', (total, band) => {
  expect(bandOf(roundTotal(total))).toBe(band)
})

test('shows the lowest cap, and the automatic one loses ties', () => {
  expect(lowestCap(['G1', 'C5-WORSTCASE'])).toBe('C5-WORSTCASE')
  expect(lowestCap(['C5-WORSTCASE', 'C5-PUBLICTRIGGER'])).toBe('C5-PUBLICTRIGGER')
  expect(lowestCap([])).toBeNull()
})
