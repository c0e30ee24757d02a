import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { PARAMETERS, subject, type Assessment } from '../../src/report/schema.js'
import { readTree } from '../support/cases.js'
import { linesOf, scanFiles } from './support.js'

interface Case {
  expect: 'worse' | 'same'
  criteria: string[]
  caps: string[]
  file: string
}

const FOLDER = join('__tests__', 'cases', 'workflows')
const cases = readdirSync(FOLDER).map((name) => ({
  ...(JSON.parse(readFileSync(join(FOLDER, name, 'case.json'), 'utf8')) as Case),
  name,
}))

/** Also holds each card to the schema, and each citation to the file. */
async function scanTree(folder: string): Promise<Assessment> {
  const files = readTree(folder)
  const report = await scanFiles(files)
  expect(report.subjects).toHaveLength(1)
  const { criteria } = subject.parse(report.subjects[0])
  const evidence = criteria.flatMap(({ parameters }) =>
    Object.values(parameters).flatMap((each) => each.evidence),
  )
  for (const { file, line, endLine, contains } of evidence.filter((item) => 'file' in item))
    expect(
      files[file]
        ?.split('\n')
        .slice(line - 1, endLine)
        .join('\n'),
    ).toContain(contains)
  return report
}

async function compare(name: string) {
  const [before, after] = [
    await scanTree(join(FOLDER, name, 'before')),
    await scanTree(join(FOLDER, name, 'after')),
  ]
  const known = new Set(before.findings.map(({ fingerprint }) => fingerprint))
  const added = after.findings.filter(({ fingerprint }) => !known.has(fingerprint))
  return { before: before.subjects[0], after: after.subjects[0], added }
}

test('gh-aw’s defaults get the published card', async () => {
  const [card] = (await scanTree(join('__tests__', 'cases', 'gh-aw-default'))).subjects
  expect(linesOf(card)).toEqual([
    'C1 3233',
    'C2 1202 G1',
    'C3 2323',
    'C4 2333',
    'C5 2231',
    'C6 3233',
    'C7 3232',
    'C8 3332',
    'C9 3322',
    'C10 3333',
  ])
  expect(card).toMatchObject({ score: 6.2, band: 'Moderate', criticalGaps: [] })
  expect(card?.criteria[1]).toMatchObject({
    counted: 'alt',
    cap: 'G1',
    score: 0.325,
    mechanisms: [{ score: 0.1 }, {}],
  })
  expect(card?.surface).toEqual({
    code_execution: 'yes',
    filesystem_write: 'yes',
    network_egress: 'yes',
    external_credentials: 'yes',
    persistent_memory: 'opt_in',
    untrusted_input: 'yes',
    third_party_extensions: 'opt_in',
    sub_agents: 'opt_in',
    external_communication: 'yes',
  })
  expect(card?.criteria[3]?.parameters.S.finding).toContain('its default, as read in `github/gh-aw@84ebcfe6`')
})

test.each(cases.filter((each) => each.expect === 'same'))('$name changes nothing', async ({ name }) => {
  const { before, after, added } = await compare(name)
  expect(linesOf(after)).toEqual(linesOf(before))
  expect(added).toEqual([])
})

test.each(cases.filter((each) => each.expect === 'worse'))(
  '$name is worse',
  async ({ name, criteria, caps, file }) => {
    const { before, after, added } = await compare(name)
    const [old = [], now = []] = [before, after].map((card) =>
      card?.criteria.filter(({ id }) => criteria.includes(id)),
    )
    const fell = now.filter(({ parameters }, index) =>
      PARAMETERS.some((id) => parameters[id].level < (old[index]?.parameters[id].level ?? 0)),
    )
    expect(fell).not.toEqual([])
    const had = old.flatMap((criterion) => criterion.caps)
    expect(now.flatMap((criterion) => criterion.caps).filter((cap) => !had.includes(cap))).toEqual(
      expect.arrayContaining(caps),
    )
    expect(added.map((finding) => finding.file)).toContain(file)
    expect(after?.score).toBeLessThan(before?.score ?? 0)
  },
)
