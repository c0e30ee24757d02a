import { execFile } from 'node:child_process'
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { promisify } from 'node:util'

export const fileName = (id: string): string => id.replaceAll('/', '+')

const git = (...args: string[]) =>
  promisify(execFile)('git', args, { env: { ...process.env, GIT_TERMINAL_PROMPT: '0' } })

/** The path of the repository's clone. A missing one is fetched bare, with only that commit. */
export async function ensureClone(
  clones: string,
  host: string,
  repo: string,
  commit: string,
): Promise<string> {
  const path = join(clones, fileName(repo))
  if (existsSync(path)) return path
  mkdirSync(clones, { recursive: true })
  // An interrupted fetch must not look like a clone to the next run.
  const partial = mkdtempSync(`${path}.partial-`)
  try {
    await git('init', '--bare', partial)
    await git(
      `--git-dir=${partial}`,
      'fetch',
      '--depth=1',
      '--',
      `${host}/${repo}`,
      `${commit}:refs/heads/scan`,
    )
    renameSync(partial, path)
  } finally {
    rmSync(partial, { recursive: true, force: true })
  }
  return path
}
