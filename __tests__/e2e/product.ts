/**
 * Runs a copy of dist/ that has no node_modules above it. E2E_DIST names a bundle that was built elsewhere, and
 * E2E_NODE another Node to run it with.
 */
import { spawnSync } from 'node:child_process'
import { cpSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { reportSchema, type Report } from '../../src/report/schema.js'
import { commitAll as commitFolder, git } from '../source/scratch.js'
import { folderWith } from './folders.js'

function copyOf(path: string, extra: Record<string, string> = {}): string {
  const folder = folderWith(extra)
  cpSync(resolve(fileURLToPath(new URL('../..', import.meta.url)), path), folder, { recursive: true })
  return folder
}

const dist = copyOf(process.env.E2E_DIST ?? 'dist')

export const NODE = process.env.E2E_NODE ?? process.execPath
export const CLI = join(dist, 'cli.js')
export const ACTION = join(dist, 'index.js')

// These tests may themselves run in a workflow, or in a git hook.
export const ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(GITHUB_|RUNNER_|INPUT_|GIT_|NODE_)/.test(name)),
)

export const example = (extra?: Record<string, string>) => copyOf('examples/fix-it', extra)
export const parseReport = (json: string): Report => reportSchema.parse(JSON.parse(json))

/** Commits the folder as a new repository, and gives the commit. Nothing is ever fetched from `origin`. */
export function commitAll(folder: string, origin = 'https://github.com/acme/fix-it.git'): string {
  git(commitFolder(folder), 'remote', 'add', 'origin', origin)
  return git(folder, 'rev-parse', 'HEAD')
}

export function cli(cwd: string, ...args: string[]) {
  return spawnSync(NODE, [CLI, ...args], { cwd, env: ENV, encoding: 'utf8', maxBuffer: Infinity })
}
