/** Repositories, checkouts and events as a workflow run finds them. */
import { join } from 'node:path'
import { commit, history } from '../policy/change.js'
import type { Files } from '../policy/projects.js'
import { git } from '../source/scratch.js'
import { folderWith } from './folders.js'
import { github } from './github.js'
import { REPOSITORY, type Variables } from './runner.js'

export const NO_COMMIT = '0'.repeat(40)

const repository = (name = REPOSITORY) => ({
  id: name.length,
  name: name.replace(/.*\//, ''),
  full_name: name,
  private: true,
  default_branch: 'main',
  html_url: `${github.url}/${name}`,
})

export function event(name: string, sha: string, ref: string, payload: object): Variables {
  const whole = { ...payload, repository: repository(), sender: { login: 'contributor', type: 'User' } }
  return {
    GITHUB_EVENT_NAME: name,
    GITHUB_EVENT_PATH: join(folderWith({ 'event.json': JSON.stringify(whole) }), 'event.json'),
    GITHUB_SHA: sha,
    GITHUB_REF: ref,
  }
}

export const push = (before: string, after: string, ref = 'refs/heads/main'): Variables =>
  event('push', after, ref, {
    ref,
    before,
    after,
    created: before === NO_COMMIT,
    deleted: false,
    forced: false,
  })

/** What actions/checkout leaves: one commit, with no history. */
export function checkout(origin: string, sha: string, name = REPOSITORY): string {
  const workspace = folderWith()
  git(workspace, 'init', '--quiet', '--template=')
  git(workspace, 'remote', 'add', 'origin', `${github.url}/${name}`)
  git(workspace, 'fetch', '--quiet', '--depth=1', origin, sha)
  git(workspace, 'checkout', '--quiet', '--detach', sha)
  return workspace
}

/** Pull request 7, with its test merge. `meanwhile` lands on `main` after the branch left it. */
export function pullRequest(before: Files, after: Files, meanwhile?: Files) {
  const origin = history(before)
  const start = git(origin, 'rev-parse', 'HEAD')
  const tip = meanwhile ? commit(origin, meanwhile) : start
  git(origin, 'checkout', '--quiet', '--detach', start)
  const head = commit(origin, after)
  git(origin, 'update-ref', 'refs/pull/7/head', head)
  git(origin, 'checkout', '--quiet', '--detach', tip)
  git(origin, 'merge', '--quiet', '--no-ff', '--no-edit', head)
  const merge = git(origin, 'rev-parse', 'HEAD')
  git(origin, 'update-ref', 'refs/pull/7/merge', merge)
  git(origin, 'checkout', '--quiet', 'main')

  /** Puts the repository on the stand-in, and gives the run's variables. */
  function on(
    name: 'pull_request' | 'pull_request_target' | 'merge_group' | 'push',
    { base = tip, from = REPOSITORY } = {},
  ) {
    github.repositories[REPOSITORY] = origin
    if (name === 'push') return push(base, merge)
    if (name === 'merge_group') {
      const ref = `refs/heads/gh-readonly-queue/main/pr-7-${base}`
      const group = { head_sha: merge, head_ref: ref, base_sha: base, base_ref: 'refs/heads/main' }
      return event(name, merge, ref, { action: 'checks_requested', merge_group: group })
    }
    const payload = {
      action: 'synchronize',
      number: 7,
      pull_request: {
        number: 7,
        state: 'open',
        title: 'Tidy up\n::notice::from the title',
        body: null,
        merge_commit_sha: merge,
        base: { ref: 'main', sha: base, repo: repository() },
        head: { ref: '--upload-pack=x', sha: head, repo: repository(from) },
      },
    }
    return name === 'pull_request'
      ? event(name, merge, 'refs/pull/7/merge', payload)
      : event(name, tip, 'refs/heads/main', payload)
  }
  return { origin, start, tip, head, merge, on }
}
