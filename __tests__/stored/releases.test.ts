/** Each folder here holds what a user could have stored with that release. It was written by that release. */
import { describe, expect, test } from '@jest/globals'
import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Fleet } from '../../src/fleet/merge.js'
import { reportSchema } from '../../src/report/schema.js'
import { loadRubric, settingsRules } from '../../src/scoring/rubric.js'
import { run } from '../commands/run.js'
import { folder } from '../source/scratch.js'
import { readTree } from '../support/cases.js'

const ROOT = '__tests__/stored'

describe.each(readdirSync(ROOT).filter((name) => /^\d/.test(name)))('what was stored with %s', (release) => {
  const file = join(ROOT, release, 'report.json')
  const stored: unknown = JSON.parse(readFileSync(file, 'utf8'))

  test('its report is read whole, and can join a fleet', async () => {
    const report = reportSchema.parse(stored)
    expect(report).toEqual(stored)
    const fleet = JSON.parse(await run('fleet', '--format', 'json', file)) as Fleet
    expect(fleet.repositories.map(({ score }) => score)).toEqual([report.score])
  })

  test('its config holds, and each waiver still finds what it waives', async () => {
    const project = folder(readTree(join(ROOT, release, 'project')))
    const { waivers, gate } = reportSchema.parse(JSON.parse(await run('scan', project, '--format', 'json')))
    expect(waivers).toEqual(reportSchema.parse(stored).waivers)
    expect(gate.checks).toEqual(reportSchema.parse(stored).gate.checks)
    // A later rubric may move the score, but no gap may slip from under its waiver.
    expect(gate.failures.filter(({ check }) => check !== 'min-score')).toEqual([])
  })

  test('its rule ids are still in use', () => {
    const criteria = [...loadRubric('agent').criteria, ...loadRubric('ci-agent').criteria]
    const ids = [...criteria.flatMap(({ rules }) => rules), ...Object.values(settingsRules())].map(
      ({ id }) => id,
    )
    const released = readFileSync(join(ROOT, release, 'rules.txt'), 'utf8')
      .trim()
      .split(/\s+/)
    expect(released.filter((id) => !ids.includes(id))).toEqual([])
  })
})
