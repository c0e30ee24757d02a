/** Commits a base and a head to a real repository, and gates the head as `--base` does. */
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { exitCodeOf } from '../../src/policy/exit.js'
import { withDefaults, type Options } from '../../src/policy/options.js'
import { scanAndGate } from '../../src/policy/run.js'
import { localTarget } from '../../src/policy/target.js'
import { reportSchema } from '../../src/report/schema.js'
import { folder, git, write } from '../source/scratch.js'
import type { Files } from './projects.js'

/** Adds a commit, and gives its id. A file that is not named stays as it is. */
export function commit(root: string, files: Files): string {
  const entries = Object.entries(files)
  for (const [path, text] of entries) if (text === null) rmSync(join(root, path), { force: true })
  write(root, Object.fromEntries(entries.flatMap(([path, text]) => (text === null ? [] : [[path, text]]))))
  git(root, 'add', '--all', '--force')
  git(root, 'commit', '--quiet', '--allow-empty', '--message', 'Change')
  return git(root, 'rev-parse', 'HEAD')
}

/** A new repository with these commits on `main`. */
export function history(...commits: Files[]): string {
  const root = folder()
  git(root, 'init', '--quiet', '--template=', '--initial-branch=main')
  for (const files of commits) commit(root, files)
  return root
}

export async function gate(given: Partial<Options>) {
  const { report } = await scanAndGate(given, await localTarget(withDefaults(given)))
  const regressions = reportSchema.parse(report).comparison?.regressions ?? []
  return { report, regressions, exit: exitCodeOf(report), said: regressions.map(({ message }) => message) }
}

export function judge(base: Files, head: Files, given: Partial<Options> = { 'fail-on-regression': true }) {
  return gate({ path: history(base, head), base: 'HEAD~1', ...given })
}
