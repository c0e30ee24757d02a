/** What a run looks at. The CLI finds it here, and the Action from its event. */
import { UsageError } from '../errors.js'
import { quoted } from '../report/wording.js'
import { checkRevision, forkPoint, holdsFiles, isCommitId, resolveCommit } from '../source/commit.js'
import { gitValue } from '../source/git.js'
import { commitSnapshot, openSource, type Source } from '../source/index.js'
import type { Snapshot } from '../source/snapshot.js'
import type { Options } from './options.js'

export type Base =
  | {
      snapshot: Snapshot
      /** The tip of the base branch, where `snapshot` is an earlier point from which the head forked. */
      tip?: Snapshot
    }
  | { unavailable: string }

export interface Target {
  head: Snapshot
  /** The folder on disk at which the head's paths start. */
  root: string
  base?: Base | undefined
  /** Another commit of the project, where it can be had. */
  commit?: (id: string) => Promise<Snapshot | undefined>
  /**
   * Whose config counts. `own` is the caller's project. `vetted` is one commit, which sets no policy of its own,
   * though its base does. A `third-party` project's config is never read.
   */
  trust: 'own' | 'vetted' | 'third-party'
}

/**
 * Where the head left the base's branch, if that has moved on since: what it has gained is not something that the
 * head removed. A clean head that is behind its base is compared with it as asked.
 */
export async function earlierFork(
  { snapshot, repository }: Source,
  base: string,
): Promise<string | undefined> {
  const fork =
    repository && snapshot.commit !== null ? await forkPoint(repository, base, snapshot.commit) : null
  return fork === null || fork === base || (fork === snapshot.commit && !snapshot.modified) ? undefined : fork
}

async function localBase(source: Source, revision: string): Promise<Base> {
  const { snapshot, repository } = source
  if (!repository)
    throw new UsageError(`The base ${quoted(revision)} cannot be read outside a git repository.`)
  const commit = await resolveCommit(repository, revision)
  if (commit === null) {
    const shallow = (await gitValue(repository, 'rev-parse', '--is-shallow-repository')) === 'true'
    if (!shallow && !isCommitId(revision))
      throw new UsageError(`The base ${quoted(revision)} is not a commit here.`)
    return { unavailable: `This clone does not hold ${quoted(revision)}. Fetch it first.` }
  }
  const fork = await earlierFork(source, commit)
  for (const needed of [commit, ...(fork === undefined ? [] : [fork])])
    if (!(await holdsFiles(repository, needed)))
      return {
        unavailable: `This partial clone lacks files of ${quoted(needed)}. Clone without \`--filter\`.`,
      }
  const tip = await commitSnapshot(repository, commit, snapshot)
  return fork === undefined
    ? { snapshot: tip }
    : { snapshot: await commitSnapshot(repository, fork, snapshot), tip }
}

export async function localTarget({
  path,
  ref,
  base,
}: Pick<Options, 'path' | 'ref' | 'base'>): Promise<Target> {
  if (base !== undefined) checkRevision(base, 'base')
  const source = await openSource(path, ref)
  return {
    head: source.snapshot,
    root: source.root,
    base: base === undefined ? undefined : await localBase(source, base),
    async commit(id) {
      const other = source.repository && (await localBase(source, id))
      return other && 'snapshot' in other ? (other.tip ?? other.snapshot) : undefined
    },
    trust: ref === undefined ? 'own' : 'vetted',
  }
}
