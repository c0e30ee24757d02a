import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { readRubricFolder } from '../../src/assets.js'
import { PROBES } from '../../src/probes/index.js'
import { control } from '../../src/probes/probe.js'
import { checkRubric } from '../../src/scoring/rubric-check.js'
import { loadRubric, parseRubric, type ProvableLevel } from '../../src/scoring/rubric.js'

function faultsWith(change: Partial<ProvableLevel>): string[] {
  const rubric = structuredClone(loadRubric())
  const c2 = rubric.criteria.find(({ id }) => id === 'C2')
  Object.assign(c2?.ladders.S.levels[1] ?? {}, change)
  return checkRubric(rubric, PROBES)
}

const NEGATION = 'C2 S L1: credit for a control rests on negation alone'

test('the rubric has no faults', () => {
  expect(checkRubric(loadRubric(), PROBES)).toEqual([])
})

test.each<[Partial<ProvableLevel>, string]>([
  [{ when: 'no-such-thing' }, 'C2 S L1: there is no probe no-such-thing'],
  [{ fix: 'Gate {no-such-thing or it}.' }, 'C2 S L1: there is no probe no-such-thing'],
  [{ fix: 'Gate {gated-actions}.' }, 'C2 S L1: a placeholder is not of the form {probe or words}'],
  [{ when: { probe: 'human-approval', share: 1 } }, 'C2 S L1: probe human-approval measures no share'],
  [{ when: { not: 'self-approval' } }, NEGATION],
  [{ when: { any: ['human-approval', { not: 'self-approval' }] } }, NEGATION],
  [{ when: { all: ['has-tools', { not: 'self-approval' }] } }, NEGATION],
  [{ when: { not: { all: [{ not: 'human-approval' }, 'self-approval'] } } }, NEGATION],
  [{ plus: true }, 'C2 S L1: plus needs a condition on the level before'],
  [{ basis: 'exposure' }, 'C2 S L1: it rests on a control, so its basis is not exposure'],
])('%j is a fault', (change, fault) => {
  expect(faultsWith(change)).toContain(fault)
})

test('an unused probe is a fault', () => {
  const idle = control({ id: 'idle', question: '?', search: '', finds: () => [], yes: '', no: '' })
  expect(checkRubric(loadRubric(), [...PROBES, idle])).toEqual(['probe idle is never used'])
})

test('a cap that nothing applies, and a rule defined twice, are faults', () => {
  const { method, criteria } = loadRubric()
  const broken = criteria.map((each) =>
    each.id === 'C7' ? { ...each, caps: [], rules: [...each.rules, ...each.rules] } : each,
  )
  expect(checkRubric({ method, criteria: broken }, PROBES)).toEqual(
    expect.arrayContaining([
      'cap C7-RCELOAD applies to no criterion',
      'rule unpinned-extension is defined twice',
    ]),
  )
})

test('a file that does not fit the schema is named', () => {
  const criteria = { ...readRubricFolder('criteria'), c4: { id: 'C4' } }
  expect(() => parseRubric(readRubricFolder(''), criteria)).toThrow('rubric/criteria/c4.yml is not valid')
})

test('the script passes on the reference page, and fails on a stale one', () => {
  const run = (...args: string[]) =>
    spawnSync(process.execPath, ['--import', 'tsx', 'scripts/check-rubric.ts', ...args], { encoding: 'utf8' })
  const folder = mkdtempSync(join(tmpdir(), 'rubric-'))
  try {
    const stale = join(folder, 'rubric.md')
    writeFileSync(stale, readFileSync('docs/rubric.md', 'utf8').replace('0.075', '0.080'))
    expect(run()).toMatchObject({ status: 0, stderr: '' })
    expect(run(stale)).toMatchObject({ status: 1, stderr: expect.stringContaining('is stale') })
  } finally {
    rmSync(folder, { recursive: true })
  }
})
