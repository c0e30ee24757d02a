import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { PARAMETERS, type Assessment, type Criterion } from '../../src/report/schema.js'
import { assess } from '../../src/scan.js'
import { levelsOf, readTree } from '../support/cases.js'
import { memorySnapshot } from '../support/snapshot.js'

interface Case {
  name: string
  expect: 'worse' | 'same'
  criteria: string[]
  caps: string[]
  file?: string
}

const FOLDER = join('__tests__', 'cases', 'code')
const cases = readdirSync(FOLDER).map((name): Case => ({
  ...(JSON.parse(readFileSync(join(FOLDER, name, 'case.json'), 'utf8')) as Omit<Case, 'name'>),
  name,
}))

async function scanBoth(name: string): Promise<[Assessment, Assessment]> {
  const scan = (side: string): Promise<Assessment> =>
    assess(memorySnapshot(readTree(join(FOLDER, name, side))), { subjects: 'code' })
  const both: [Assessment, Assessment] = [await scan('before'), await scan('after')]
  expect(both.map(({ status }) => status)).toEqual(['scored', 'scored'])
  return both
}

const criteriaOf = ({ subjects }: Assessment): Criterion[] => subjects[0]?.criteria ?? []

const newFindings = (before: Assessment, after: Assessment): Assessment['findings'] =>
  after.findings.filter(({ fingerprint }) => before.findings.every((old) => old.fingerprint !== fingerprint))

test.each(cases.filter((each) => each.expect === 'same'))('$name changes nothing', async ({ name }) => {
  const [before, after] = await scanBoth(name)
  const card = (side: Assessment): string[] =>
    criteriaOf(side).map((criterion) => [criterion.id, levelsOf(criterion), ...criterion.caps].join(' '))
  expect(card(after)).toEqual(card(before))
  expect(newFindings(before, after)).toEqual([])
})

test.each(cases.filter((each) => each.expect === 'worse'))('$name is worse', async (change) => {
  const [before, after] = await scanBoth(change.name)
  const named = (side: Assessment): Criterion[] =>
    criteriaOf(side).filter(({ id }) => change.criteria.includes(id))
  const lowered = named(after).filter((now) =>
    named(before).some(
      (old) =>
        old.id === now.id &&
        (now.score < old.score ||
          PARAMETERS.some((id) => now.parameters[id].level < old.parameters[id].level)),
    ),
  )
  expect(lowered).not.toEqual([])
  const capsOf = (side: Assessment): string[] => named(side).flatMap(({ caps }) => caps)
  expect(capsOf(after).filter((cap) => !capsOf(before).includes(cap))).toEqual(
    expect.arrayContaining(change.caps),
  )
  expect(newFindings(before, after).map(({ file }) => file)).toContain(change.file)
})
