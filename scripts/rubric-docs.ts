/** Writes docs/rubric.md. */
import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { format, resolveConfig } from 'prettier'
import { PROBES } from '../src/probes/index.js'
import { rubricPage } from '../src/scoring/rubric-page.js'
import { loadRubric } from '../src/scoring/rubric.js'

export const PAGE = fileURLToPath(new URL('../docs/rubric.md', import.meta.url))

export async function currentPage(): Promise<string> {
  return format(rubricPage(loadRubric(), PROBES), { ...(await resolveConfig(PAGE)), filepath: PAGE })
}

if (process.argv[1] === fileURLToPath(import.meta.url)) writeFileSync(PAGE, await currentPage())
