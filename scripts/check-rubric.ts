/** Fails if the rubric and the probes disagree, or if the reference page (or the one named) is stale. */
import { existsSync, readFileSync } from 'node:fs'
import { PROBES } from '../src/probes/index.js'
import { checkRubric } from '../src/scoring/rubric-check.js'
import { loadRubric } from '../src/scoring/rubric.js'
import { currentPage, PAGE } from './rubric-docs.js'

const page = process.argv[2] ?? PAGE
const faults = checkRubric(loadRubric(), PROBES)

if (!existsSync(page) || readFileSync(page, 'utf8').replaceAll('\r\n', '\n') !== (await currentPage())) {
  faults.push(`${page} is stale: run npx tsx scripts/rubric-docs.ts`)
}

for (const fault of faults) console.error(fault)
process.exitCode = faults.length > 0 ? 1 : 0
