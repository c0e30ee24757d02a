/** Fails if the rubric and the probes disagree, or if a reference page is stale. An argument replaces the first page's path. */
import { existsSync, readFileSync } from 'node:fs'
import { JOB_PROBES } from '../src/probes/ci/index.js'
import { PROBES } from '../src/probes/index.js'
import { checkRubric } from '../src/scoring/rubric-check.js'
import { loadRubric } from '../src/scoring/rubric.js'
import { currentPages } from './rubric-docs.js'

const faults = [
  ...checkRubric(loadRubric(), PROBES),
  ...checkRubric(loadRubric('ci-agent'), JOB_PROBES, loadRubric()).map((fault) => `workflows: ${fault}`),
]

for (const [index, { path, text }] of (await currentPages()).entries()) {
  const page = (index === 0 ? process.argv[2] : undefined) ?? path
  if (!existsSync(page) || readFileSync(page, 'utf8').replaceAll('\r\n', '\n') !== text)
    faults.push(`${page} is stale: run npx tsx scripts/rubric-docs.ts`)
}

for (const fault of faults) console.error(fault)
process.exitCode = faults.length > 0 ? 1 : 0
