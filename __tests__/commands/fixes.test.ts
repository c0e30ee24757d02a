import { describe, expect, test } from '@jest/globals'
import { loadFixes, sideOf, type Dialect } from '../../src/commands/fixes.js'
import { allTopics } from '../../src/commands/topics.js'
import type { Assessment } from '../../src/report/schema.js'
import { assess } from '../../src/scan.js'
import { memorySnapshot } from '../support/snapshot.js'
import { projectAround } from './projects.js'

const fixes = loadFixes()

/** Fragments that need more of a project around them, or whose effect no file shows. They are only parsed. */
const NOT_MEASURED =
  /^(checked-caller|own-namespace|read-only-default|secret-in-tool) |^(narrow-credential|own-token|step-limit) (go|rust)|^ci-approval workflow/

const examples = fixes.flatMap((fix) =>
  Object.entries(fix.examples).map(([dialect, { file, lines }]) => ({
    name: `${fix.id} ${dialect}`,
    topics: fix.for,
    scan(side: 'before' | 'after'): Promise<Assessment> {
      const code = sideOf(lines, side).map(({ text }) => text)
      return assess(memorySnapshot(projectAround(dialect as Dialect, file, code.join('\n'))), {
        subjects: 'all',
      })
    },
  })),
)

test('every topic has an example, and every example a topic', () => {
  const topics = allTopics().filter(({ type }) => type !== 'parameter')
  const covered = new Set(fixes.flatMap((fix) => fix.for))
  expect([...covered].sort()).toEqual(topics.map(({ id }) => id).sort())
})

test('an example for code comes in all four languages', () => {
  for (const { examples: each } of fixes.filter((fix) => fix.examples.python))
    expect(Object.keys(each)).toEqual(['python', 'typescript', 'go', 'rust'])
})

describe('an example', () => {
  test.each(examples.filter(({ name }) => !NOT_MEASURED.test(name)))(
    '$name removes its finding, or raises the score',
    async (example) => {
      const [before, after] = [await example.scan('before'), await example.scan('after')]
      const open = ({ findings }: Assessment) =>
        findings.filter(({ rule }) => example.topics.includes(rule)).length
      const shipped = ({ subjects }: Assessment) =>
        subjects
          .flatMap(({ criteria }) => criteria)
          .reduce((sum, { mechanisms }) => sum + (mechanisms[0]?.score ?? 0), 0)
      expect(after.skipped).toEqual([])
      expect(open(after) < open(before) || shipped(after) > shipped(before)).toBe(true)
    },
  )

  test.each(examples.filter(({ name }) => NOT_MEASURED.test(name)))('$name parses', async (example) => {
    for (const side of ['before', 'after'] as const)
      expect(await example.scan(side)).toMatchObject({ status: 'scored', skipped: [] })
  })
})
