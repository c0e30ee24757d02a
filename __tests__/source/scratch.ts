import { execFileSync } from 'node:child_process'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { dirname, join } from 'node:path'
import { afterAll } from '@jest/globals'

const scratch = mkdtempSync(join(tmpdir(), 'did score é '))
let count = 0

afterAll(() => {
  rmSync(scratch, { recursive: true, force: true, maxRetries: 3 })
})

type Files = Record<string, string | Uint8Array>

export function write(root: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, path)), { recursive: true })
    writeFileSync(join(root, path), content)
  }
}

/** A new folder named `project`. */
export function folder(files: Files = {}): string {
  const root = join(scratch, String(count++), 'project')
  mkdirSync(root, { recursive: true })
  write(root, files)
  return root
}

export function git(root: string, ...args: string[]): string {
  const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com']
  const inherited = Object.entries(process.env).filter(([name]) => !name.startsWith('GIT_'))
  const env = { ...Object.fromEntries(inherited), GIT_CONFIG_NOSYSTEM: '1', GIT_CONFIG_GLOBAL: '/dev/null' }
  return execFileSync('git', ['-C', root, ...identity, ...args], {
    encoding: 'utf8',
    env,
    stdio: 'pipe',
  }).trim()
}

export function commitAll(root: string): string {
  git(root, 'init', '--quiet')
  git(root, 'add', '--all')
  git(root, 'commit', '--quiet', '--message', 'Commit')
  return root
}

export function repository(files: Files): string {
  return commitAll(folder(files))
}
