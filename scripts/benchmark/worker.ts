/** One scan in a process of its own: saves the report, and prints what the benchmark keeps of it. */
import { writeFileSync } from 'node:fs'
import { CannotAssess } from '../../src/errors.js'
import { scan } from '../../src/scan.js'
import { cardOf } from './card.js'
import type { Outcome } from './run.js'

const [path = '', ref, subpath, reportFile = ''] = process.argv.slice(2)

async function outcome(): Promise<Outcome> {
  try {
    const report = await scan({ path, ref, subpath, subjects: 'code' })
    writeFileSync(reportFile, JSON.stringify(report, null, 1))
    const [subject] = report.subjects
    if (subject) return { status: 'scored', card: cardOf(subject) }
    return { status: 'declined', reason: report.unscored?.reason ?? report.status }
  } catch (error) {
    if (error instanceof CannotAssess) return { status: 'declined', reason: error.message }
    throw error
  }
}

const result = await outcome()
const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage()
console.log(
  JSON.stringify({ ...result, cpuSeconds: (userCPUTime + systemCPUTime) / 1e6, megabytes: maxRSS / 1024 }),
)
