import { readdirSync, readFileSync } from 'node:fs'
import { join, relative } from 'node:path'
import { PARAMETERS, type Criterion } from '../../src/report/schema.js'

/** Every file under a folder, by its path from there. */
export function readTree(folder: string): Record<string, string> {
  const files = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) =>
    entry.isFile(),
  )
  return Object.fromEntries(
    files
      .map((entry) => join(entry.parentPath, entry.name))
      .map((path) => [relative(folder, path).replaceAll('\\', '/'), readFileSync(path, 'utf8')]),
  )
}

/** S, C, D and B as the published reviews write them, with `A` for absence. */
export function levelsOf({ parameters }: Pick<Criterion, 'parameters'>): string {
  return PARAMETERS.map((id) => (parameters[id].status === 'absent' ? 'A' : parameters[id].level)).join('')
}
