/** Each change case, committed as a base and a head. */
import { describe, expect, test } from '@jest/globals'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { readTree } from '../support/cases.js'
import { judgeCommits } from './change.js'

interface Case {
  name: string
  expect: 'worse' | 'same'
  file?: string
}

describe.each(['code', 'workflows'] as const)('%s', (subjects) => {
  const folder = join('__tests__', 'cases', subjects)
  const cases = readdirSync(folder).map((name): Case => ({
    ...(JSON.parse(readFileSync(join(folder, name, 'case.json'), 'utf8')) as Omit<Case, 'name'>),
    name,
  }))

  function judgeCase(name: string) {
    const before = readTree(join(folder, name, 'before'))
    const deleted = Object.fromEntries(Object.keys(before).map((path) => [path, null]))
    const after = { ...deleted, ...readTree(join(folder, name, 'after')) }
    return judgeCommits(before, after, { subjects, 'fail-on-regression': true })
  }

  test.each(cases.filter((each) => each.expect === 'worse'))('$name fails', async ({ name, file }) => {
    const { exit, regressions } = await judgeCase(name)
    expect(exit).toBe(1)
    expect(
      regressions.flatMap(({ location, baseLocation }) => [location?.file, baseLocation?.file]),
    ).toContain(file)
  })

  test.each(cases.filter((each) => each.expect === 'same'))('$name passes', async ({ name }) => {
    const { exit, report } = await judgeCase(name)
    expect(report.comparison).toMatchObject({
      regressions: [],
      newFindings: [],
      subjects: [{ levels: [], caps: [] }],
    })
    expect(exit).toBe(0)
  })
})
