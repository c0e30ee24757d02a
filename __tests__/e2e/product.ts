/** Runs a copy of dist/ that has no node_modules above it. E2E_NODE names another Node to run it with. */
import { execFileSync, spawnSync } from 'node:child_process'
import { cpSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { reportSchema, type Report } from '../../src/report/schema.js'
import { folderWith } from './folders.js'

function copyOf(path: string, extra: Record<string, string> = {}): string {
  const folder = folderWith(extra)
  cpSync(fileURLToPath(new URL(`../../${path}`, import.meta.url)), folder, { recursive: true })
  return folder
}

const dist = copyOf('dist')

export const NODE = process.env.E2E_NODE ?? process.execPath
export const CLI = join(dist, 'cli.js')

// These tests may themselves run in a workflow, or in a git hook.
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(GITHUB_|RUNNER_|INPUT_|GIT_|NODE_)/.test(name)),
)

export const example = (extra?: Record<string, string>) => copyOf('examples/fix-it', extra)
export const parseReport = (json: string): Report => reportSchema.parse(JSON.parse(json))

/** Commits the folder as a new repository, and gives the commit. */
export function commitAll(folder: string): string {
  const settings = [
    'user.name=Test',
    'user.email=test@example.com',
    'commit.gpgsign=false',
    'core.autocrlf=false',
  ]
  const git = (...args: string[]) =>
    execFileSync('git', [...settings.flatMap((setting) => ['-c', setting]), ...args], {
      cwd: folder,
      env: ENV,
      encoding: 'utf8',
    })
  git('init', '--quiet')
  git('remote', 'add', 'origin', 'https://github.com/acme/fix-it.git')
  git('add', '.')
  git('commit', '--quiet', '--message', 'Add the agent')
  return git('rev-parse', 'HEAD').trim()
}

export function cli(cwd: string, ...args: string[]) {
  return spawnSync(NODE, [CLI, ...args], { cwd, env: ENV, encoding: 'utf8', maxBuffer: Infinity })
}

/** Runs the Action as the runner does: inputs in the environment, results in files. */
export function action(
  workspace: string,
  inputs: Record<string, string>,
  overrides: Record<string, string> = {},
) {
  const temp = folderWith({ summary: '', output: '' })
  const env = {
    ...ENV,
    GITHUB_WORKSPACE: workspace,
    GITHUB_REPOSITORY: 'acme/fix-it',
    GITHUB_SHA: 'a'.repeat(40),
    GITHUB_STEP_SUMMARY: join(temp, 'summary'),
    GITHUB_OUTPUT: join(temp, 'output'),
    RUNNER_TEMP: temp,
    ...Object.fromEntries(
      Object.entries(inputs).map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value]),
    ),
    ...overrides,
  }
  const { status, stdout, stderr } = spawnSync(NODE, [join(dist, 'index.js')], {
    cwd: workspace,
    env,
    encoding: 'utf8',
  })
  const read = (name: string) => readFileSync(join(temp, name), 'utf8').replaceAll('\r\n', '\n')
  const pairs = [...read('output').matchAll(/^(.+)<<(.+)\n(.*)\n\2$/gm)].map(
    ([, name = '', , value = '']) => [name, value] as const,
  )
  return { status, stdout, stderr, summary: read('summary'), outputs: Object.fromEntries(pairs) }
}
