/** Gates a head against its base, as `--base` does. */
import { rmSync } from 'node:fs'
import { join } from 'node:path'
import { exitCodeOf } from '../../src/policy/exit.js'
import { withDefaults, type Options } from '../../src/policy/options.js'
import { scanAndGate } from '../../src/policy/run.js'
import { localTarget, type Target } from '../../src/policy/target.js'
import { reportSchema } from '../../src/report/schema.js'
import { folder, git, write } from '../source/scratch.js'
import { memorySnapshot } from '../support/snapshot.js'
import type { Files } from './projects.js'

const present = (files: Files): [string, string][] =>
  Object.entries(files).flatMap(([path, text]) => (text === null ? [] : [[path, text]]))

/** Adds a commit, and gives its id. A file that is not named stays as it is. */
export function commit(root: string, files: Files): string {
  for (const [path, text] of Object.entries(files))
    if (text === null) rmSync(join(root, path), { force: true })
  write(root, Object.fromEntries(present(files)))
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

export async function gate(given: Partial<Options>, target?: Target) {
  const { report } = await scanAndGate(given, target ?? (await localTarget(withDefaults(given))))
  const regressions = reportSchema.parse(report).comparison?.regressions ?? []
  return { report, regressions, exit: exitCodeOf(report), said: regressions.map(({ message }) => message) }
}

const GUARDING: Partial<Options> = { 'fail-on-regression': true }

export function judgeCommits(base: Files, head: Files, given = GUARDING) {
  return gate({ path: history(base, head), base: 'HEAD~1', ...given })
}

/** The same in memory, which is much quicker, where git has no part in what is tested. */
export function judge(base: Files, head: Files, given = GUARDING) {
  const snapshot = (files: Files) => memorySnapshot(Object.fromEntries(present(files)))
  return gate(given, {
    head: snapshot({ ...base, ...head }),
    base: { snapshot: snapshot(base) },
    root: '.',
    trust: 'own',
  })
}
