/** Which commits the Action compares, and how it gets them. */
import { describe, expect, test } from '@jest/globals'
import { readdirSync, rmSync } from 'node:fs'
import { join } from 'node:path'
import { commit, history } from '../policy/change.js'
import { AGENT, CONFIG, LOOP, move, TOOLS, WITHOUT_APPROVAL as WEAK } from '../policy/projects.js'
import { folder, git } from '../source/scratch.js'
import { checkout, event, NO_COMMIT, pullRequest, push } from './events.js'
import { folderWith } from './folders.js'
import { apiRequests, github } from './github.js'
import { action, REPOSITORY } from './runner.js'

const GUARDING = { 'fail-on-regression': 'true' }
const weakening = pullRequest(AGENT, WEAK)

describe('a change that drops an approval fails', () => {
  const { origin, tip, head, merge, on } = weakening

  test.each([
    ['pull_request', 'a depth-1 checkout', merge, merge],
    ['pull_request', 'a checkout of its head', head, head],
    ['pull_request', 'no checkout', undefined, merge],
    ['pull_request_target', 'a checkout of the default branch', tip, head],
    ['pull_request_target', 'no checkout', undefined, head],
    ['merge_group', 'a depth-1 checkout', merge, merge],
    ['push', 'a depth-1 checkout', merge, merge],
  ] as const)('on %s, with %s', async (name, _, held, scored) => {
    const workspace = held === undefined ? folderWith() : checkout(origin, held)
    const { status, stdout, summary, outputs, report, temp } = await action(workspace, GUARDING, on(name))
    expect(report()).toMatchObject({ target: { commit: scored }, comparison: { base: { commit: tip } } })
    expect(outputs).toMatchObject({
      passed: 'false',
      regressions: '1',
      'base-score': expect.stringMatching(/^\d\.\d$/),
    })
    expect(stdout.match(/^::(error|warning).*/gm)).toEqual([
      expect.stringMatching(
        /^::error .*file=helper\/tools.py,line=25.*::The approval of `run_command` is gone/,
      ),
    ])
    expect(summary).toContain(`(${github.url}/${REPOSITORY}/blob/${tip}/helper/tools.py#L25`)
    expect(readdirSync(temp).filter((each) => each.includes('git'))).toEqual([])
    expect(apiRequests()).toEqual([])
    expect(status).toBe(1)
  })

  test('by the base’s config, which it deletes', async () => {
    const change = pullRequest(
      { ...AGENT, [CONFIG]: 'fail-on-regression: true' },
      { ...WEAK, [CONFIG]: null },
    )
    const inputs = { 'fail-on-regression': 'false' }
    const { status, summary } = await action(
      checkout(change.origin, change.merge),
      inputs,
      change.on('pull_request'),
    )
    expect(summary).toContain('This change deletes `.github/did-score.yml`')
    expect(status).toBe(1)
  })

  test('from a sparse checkout, which would pass for a deletion', async () => {
    const workspace = checkout(origin, merge)
    rmSync(join(workspace, 'helper'), { recursive: true })
    expect(await action(workspace, GUARDING, on('pull_request'))).toMatchObject({
      status: 1,
      outputs: { regressions: '1' },
    })
  })

  test('from a partial clone, which has the base’s commit and not its files', async () => {
    const workspace = folder()
    git(origin, 'branch', '--force', 'merged', merge)
    git(origin, 'config', 'uploadpack.allowFilter', 'true')
    git(workspace, 'clone', '--quiet', '--no-local', '--filter=blob:none', '--branch=merged', origin, '.')
    git(workspace, 'remote', 'set-url', 'origin', `${github.url}/${REPOSITORY}`)
    expect(await action(workspace, GUARDING, on('push'))).toMatchObject({
      status: 1,
      outputs: { regressions: '1' },
    })
  })
})

describe('a change is not blamed', () => {
  test('for what the base lost after the event was written', async () => {
    const { origin, start, tip, merge, on } = pullRequest(AGENT, { 'README.md': 'New' }, WEAK)
    const { status, report } = await action(
      checkout(origin, merge),
      GUARDING,
      on('pull_request', { base: start }),
    )
    expect(report().comparison?.base.commit).toBe(tip)
    expect(status).toBe(0)
  })

  test('for what the base gained after it forked, though the base’s latest config applies', async () => {
    const { start, on } = pullRequest(WEAK, { 'README.md': 'New' }, { ...AGENT, [CONFIG]: 'min-score: 1' })
    const { status, report } = await action(folderWith(), GUARDING, on('pull_request_target'))
    expect(report()).toMatchObject({
      comparison: { base: { commit: start } },
      gate: { checks: ['no regression', 'score at least 1'] },
    })
    expect(status).toBe(0)
  })

  test('for what a named base gained, from a depth-1 checkout', async () => {
    const { origin, start, head, on } = pullRequest(WEAK, { 'README.md': 'New' }, AGENT)
    const { status, report } = await action(
      checkout(origin, head),
      { ...GUARDING, base: 'origin/main' },
      on('pull_request'),
    )
    expect({ status, base: report().comparison?.base.commit }).toEqual({ status: 0, base: start })
  })

  test('for deleting the last agent', async () => {
    const { on } = pullRequest(AGENT, { [LOOP]: null, [TOOLS]: null })
    const { status, summary, outputs } = await action(folderWith(), GUARDING, on('pull_request'))
    expect(summary).toMatch(/^## ✅ Passed: the agent was removed/)
    expect({ status, outputs }).toMatchObject({ status: 0, outputs: { status: 'no-agent', passed: 'true' } })
  })
})

describe('without a base', () => {
  const { origin, merge, on } = weakening

  test.each([
    ['is gone', { base: 'b'.repeat(40) }, [], 'no such branch, tag or commit'],
    ['is refused', {}, [{ status: 403 }], 'it needs `contents: read`'],
    ['meets an outage', {}, [{ status: 503 }], '503'],
  ])('a fetch that %s is exit 3, never a pass', async (_, payload, [reply], cause) => {
    if (reply) github.replies.push([/info\/refs/, reply])
    const { status, summary, outputs } = await action(checkout(origin, merge), GUARDING, on('push', payload))
    expect(summary).toMatch(/^## ❌ Not compared/)
    expect(summary).toContain(cause)
    expect({ status, outputs }).toMatchObject({ status: 3, outputs: { passed: 'false', regressions: '' } })
  })

  test('thresholds alone still decide, and the report says that nothing was compared', async () => {
    const { status, summary } = await action(
      checkout(origin, merge),
      { 'min-score': '1' },
      push('b'.repeat(40), merge),
    )
    expect(summary).toContain('Nothing was compared.')
    expect(status).toBe(0)
  })

  test.each([
    ['a new branch', () => push(NO_COMMIT, merge)],
    ['a schedule', () => event('schedule', merge, 'refs/heads/main', { schedule: '0 6 * * 1' })],
  ])('%s has none, and says so', async (_, variables) => {
    const { status, summary } = await action(checkout(origin, merge), GUARDING, variables())
    expect(summary).toContain('There is no base to compare with')
    expect({ status, requests: github.requests }).toEqual({ status: 0, requests: [] })
  })

  test('a change cannot shed it by making `path` a submodule', async () => {
    const root = history(move(AGENT, '', 'bot/'))
    const before = git(root, 'rev-parse', 'HEAD')
    git(root, 'rm', '-r', '--quiet', 'bot')
    git(root, 'update-index', '--add', '--cacheinfo', `160000,${merge},bot`)
    git(root, 'commit', '--quiet', '--message', 'Change')
    git(root, 'clone', '--quiet', origin, 'bot')
    const { status, summary } = await action(
      root,
      { ...GUARDING, path: 'bot' },
      push(before, git(root, 'rev-parse', 'HEAD')),
    )
    expect(summary).toContain('holds none of this repository’s own files')
    expect(status).toBe(3)
  })
})

describe('a third party’s agent', () => {
  const theirs = history({ ...AGENT, [CONFIG]: 'this is not even YAML: [' })
  git(theirs, 'tag', 'v1')
  const latest = commit(theirs, WEAK)
  const vet = (inputs: Record<string, string>, workspace = folderWith()) => {
    github.repositories['vendor/helper'] = theirs
    return action(workspace, { repository: 'vendor/helper', ...inputs }, weakening.on('pull_request'))
  }

  test('is fetched, linked to, and kept out of this repository’s alerts and files', async () => {
    const { status, stdout, summary, report } = await vet({ 'upload-sarif': 'true' })
    expect(report()).toMatchObject({
      target: { commit: latest },
      policy: { source: 'none' },
      comparison: null,
    })
    expect(summary).toContain(`(${github.url}/vendor/helper/blob/${latest}/helper/tools.py#L25)`)
    expect(summary).toContain('The SARIF was not uploaded: it describes other files')
    expect(stdout).not.toContain('file=')
    expect({ status, requests: apiRequests() }).toEqual({ status: 0, requests: [] })
  })

  test('is compared with an earlier release, under the caller’s config', async () => {
    const workspace = folderWith({ 'vendors.yml': 'fail-on-regression: true' })
    const { status, outputs } = await vet({ ref: 'main', base: 'v1', config: 'vendors.yml' }, workspace)
    expect({ status, outputs }).toMatchObject({ status: 1, outputs: { regressions: '1' } })
  })

  test.each([
    [{ repository: 'vendor/other' }, 'the repository does not exist, or the token cannot read it'],
    [{ token: '' }, 'the repository does not exist, or the token cannot read it'],
    [{ ref: 'v2' }, 'no such branch, tag or commit'],
  ])('that cannot be fetched with %j is exit 3', async (inputs, cause) => {
    expect(await vet(inputs)).toMatchObject({ status: 3, summary: expect.stringContaining(cause) })
  })
})
