/** Fetches commits into bare repositories of our own, where no config, hook or work tree of the target's exists. */
import { mkdtemp } from 'node:fs/promises'
import { join } from 'node:path'
import { CannotAssess } from '../errors.js'
import { checkRevision, forkPoint, resolveCommit } from './commit.js'
import { run, type Repository } from './git.js'

export interface Remote {
  /** The repository's address, without credentials. */
  url: string
  /** The value of the `Authorization` header. */
  authorization: string | undefined
  /** The folder that takes what is fetched. */
  scratch: string
}

/** How many commits back a fork point is looked for. */
const MAX_HISTORY = 2000

/** Settings go through the child's environment, so the token is never on a command line or on disk. */
function variablesFor({ url, authorization }: Remote): Record<string, string> {
  const { origin, protocol } = new URL(url)
  const header = `http.${origin}/.extraheader`
  const settings = [
    // Git would send the header on to wherever a redirect leads.
    ['http.followRedirects', 'false'],
    ['http.lowSpeedLimit', '1'],
    ['http.lowSpeedTime', '120'],
    ['maintenance.auto', 'false'],
    ...(authorization === undefined
      ? []
      : ([
          [header, ''],
          [header, `Authorization: ${authorization}`],
        ] as const)),
  ] as const
  return {
    ...Object.fromEntries(
      settings.flatMap(([key, value], index) => [
        [`GIT_CONFIG_KEY_${index}`, key],
        [`GIT_CONFIG_VALUE_${index}`, value],
      ]),
    ),
    GIT_CONFIG_COUNT: String(settings.length),
    GIT_ALLOW_PROTOCOL: protocol.slice(0, -1),
    // The machine's own config names its proxy and its certificate authorities.
    GIT_CONFIG_NOSYSTEM: '0',
  }
}

function causeOf(stderr: string): string {
  if (/Authentication failed|could not read Username|not found|error: 40[134]/i.test(stderr))
    return 'the repository does not exist, or the token cannot read it (it needs `contents: read` there).'
  if (/error: 30\d/.test(stderr)) return 'the repository has moved. Use its new name.'
  if (/not our ref|couldn't find remote ref|unadvertised object/.test(stderr))
    return 'the repository has no such branch, tag or commit.'
  return stderr.trim().split('\n').at(-1) ?? ''
}

async function fetchInto(remote: Remote, options: string[], revisions: string[]): Promise<Repository> {
  for (const revision of revisions) checkRevision(revision)
  const repository = { gitDir: await mkdtemp(join(remote.scratch, 'git-')), workTree: null }
  const fetch = ['fetch', '--quiet', '--no-tags', '--no-recurse-submodules', ...options, '--end-of-options']
  for (const args of [
    ['init', '--quiet', '--bare', '--template='],
    [...fetch, remote.url, ...revisions],
  ]) {
    const { code, err } = await run(repository, args, args[0] === 'fetch' ? variablesFor(remote) : {})
    if (code !== 0)
      throw new CannotAssess(
        `Cannot fetch \`${revisions.join(' ')}\` from \`${remote.url}\`: ${causeOf(err)}`,
      )
  }
  return repository
}

/** One commit, by a branch, a tag or its full id. */
export async function fetchCommit(
  remote: Remote,
  revision: string,
): Promise<{ repository: Repository; commit: string }> {
  const repository = await fetchInto(remote, ['--depth=1'], [revision])
  const commit = await resolveCommit(repository, 'FETCH_HEAD')
  if (commit === null) throw new CannotAssess(`\`${revision}\` in \`${remote.url}\` is not a commit.`)
  return { repository, commit }
}

/** Where two commits' histories part, from commits alone, without their files. */
export async function fetchForkPoint(remote: Remote, first: string, second: string): Promise<string | null> {
  const options = [`--depth=${MAX_HISTORY}`, '--filter=tree:0']
  return forkPoint(await fetchInto(remote, options, [first, second]), first, second)
}
