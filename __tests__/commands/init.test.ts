import { expect, test } from '@jest/globals'
import { existsSync, readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { parse } from 'yaml'
import { scanLocally } from '../../src/commands/flags.js'
import { commitAll, folder, git, repository, write } from '../source/scratch.js'
import { FIX_IT, run } from './run.js'

const CONFIG = '.github/did-score.yml'
const WORKFLOW = '.github/workflows/did-score.yml'
const read = (root: string, file: string): unknown => parse(readFileSync(join(root, file), 'utf8'))
const gate = async (path: string, base?: string) => (await scanLocally({ path, base })).report.gate

function dropApproval(root: string): void {
  write(root, { 'fix_it/tools.py': FIX_IT['fix_it/tools.py']?.replace(/if input\(.*/, 'if False:') ?? '' })
}

test('the first run is green, and a regression is red', async () => {
  const root = repository(FIX_IT)
  git(root, 'branch', '--move', 'trunk')
  expect(await run('init', root)).toMatch(
    /^fix-it \(agent\): \d\.\d \/ 10[^]*did-score explain C\d+\.[SCDB] '.*project'\n$/,
  )
  expect(read(root, CONFIG)).toEqual({ 'fail-on-regression': true })
  expect(read(root, WORKFLOW)).toMatchObject({ on: { push: { branches: ['trunk'] } }, permissions: {} })
  expect(read(root, WORKFLOW)).toHaveProperty('jobs.score.permissions', { contents: 'read' })
  expect(await gate(root, 'HEAD')).toMatchObject({ passed: true })
  commitAll(root)
  dropApproval(root)
  expect((await gate(root, 'HEAD')).failures.map(({ check }) => check)).toContain('fail-on-regression')
})

test('on a branch of its own, it still watches the main one', async () => {
  const root = repository({ 'README.md': '' })
  git(root, 'branch', '--move', 'main')
  git(root, 'checkout', '-b', 'add-did-score')
  await run('init', root)
  expect(read(root, WORKFLOW)).toHaveProperty('on.push.branches', ['main'])
})

test('thresholds pass today, and fail once a score drops', async () => {
  const root = folder(FIX_IT)
  await run('init', root, '--thresholds')
  expect(await gate(root)).toMatchObject({
    passed: true,
    checks: [expect.stringContaining('score at least')],
  })
  dropApproval(root)
  expect((await gate(root)).failures.map(({ check }) => check)).toEqual(
    expect.arrayContaining(['min-score', 'min-criteria']),
  )
})

test('nothing is overwritten, under either ending', async () => {
  const files = { [CONFIG]: 'min-score: 1\n', '.github/workflows/did-score.yaml': 'name: mine\n' }
  const root = folder({ ...FIX_IT, ...files })
  expect((await run('init', root, '--thresholds')).match(/^Kept /gm)).toHaveLength(2)
  expect(read(root, CONFIG)).toEqual({ 'min-score': 1 })
  expect(existsSync(join(root, WORKFLOW))).toBe(false)
})

test('nothing is written through a link', async () => {
  const [root, outside] = [folder(FIX_IT), folder()]
  symlinkSync(outside, join(root, '.github'), 'junction')
  await expect(run('init', root)).rejects.toThrow('symbolic link')
  expect(existsSync(join(outside, 'did-score.yml'))).toBe(false)
})

test('a package of a monorepo is named in both files, at the root', async () => {
  const root = repository(
    Object.fromEntries(Object.entries(FIX_IT).map(([path, text]) => [`apps/a #1/${path}`, text])),
  )
  await run('init', join(root, 'apps/a #1'), '--action', 'acme/mirror@v1')
  expect(read(root, CONFIG)).toMatchObject({ subpath: 'apps/a #1' })
  expect(read(root, WORKFLOW)).toHaveProperty('jobs.score.steps.1', {
    uses: 'acme/mirror@v1',
    with: { subpath: 'apps/a #1' },
  })
  expect(await gate(root)).toMatchObject({ passed: true })
})

test.each([
  ['no agent', { 'main.py': 'print(1)\n' }],
  ['a language that is not read', { 'Main.kt': 'fun main() {}\n', 'build.gradle.kts': '' }],
])('a repository with %s is green too', async (_, files) => {
  const root = folder(files)
  await run('init', root, '--thresholds')
  expect(read(root, WORKFLOW)).toHaveProperty('jobs.score.steps.1.with.allow-no-agent', true)
  expect(await gate(root)).toMatchObject({ passed: true })
})

test('a workflow that would fail every run is named, and nothing is written', async () => {
  const root = folder({ '.github/workflows/ci.yml': 'jobs:\n\ta: 1\n' })
  await expect(run('init', root)).rejects.toThrow(/^Mend `.github\/workflows\/ci.yml` first.*not valid YAML/)
  expect(existsSync(join(root, CONFIG))).toBe(false)
})
