/** Writes docs/rubric.md and docs/rubric-workflows.md. */
import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { format, resolveConfig } from 'prettier'
import { JOB_PROBES } from '../src/probes/ci/index.js'
import { PROBES } from '../src/probes/index.js'
import { rubricPage, workflowRubricPage } from '../src/scoring/rubric-page.js'
import { loadRubric, settingsRules } from '../src/scoring/rubric.js'

async function formatted(name: string, text: string): Promise<{ path: string; text: string }> {
  const path = fileURLToPath(new URL(`../docs/${name}`, import.meta.url))
  return { path, text: await format(text, { ...(await resolveConfig(path)), filepath: path }) }
}

export const currentPages = () =>
  Promise.all([
    formatted('rubric.md', rubricPage(loadRubric(), PROBES)),
    formatted(
      'rubric-workflows.md',
      workflowRubricPage(loadRubric('ci-agent'), JOB_PROBES, Object.values(settingsRules())),
    ),
  ])

if (process.argv[1] === fileURLToPath(import.meta.url))
  for (const { path, text } of await currentPages()) writeFileSync(path, text)
