/** What a run looks at. The CLI finds it here, and the Action from its event. */
import { UsageError } from '../errors.js'
import { languageOf } from '../extract/index.js'
import { quoted } from '../report/wording.js'
import { checkRevision, forkPoint, isCommitId, listCommit, resolveCommit } from '../source/commit.js'
import { gitValue, type Repository } from '../source/git.js'
import { commitSnapshot, openSource, type Source } from '../source/index.js'
import { roleOf } from '../source/roles.js'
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
 * Whether the base's branch has moved on since the head left it at `fork`. What it has gained is not something that
 * the head removed. A clean head that is only behind its base is compared with it as asked.
 */
export function hasMovedOn(base: string, fork: string | null, head: Snapshot): fork is string {
  return fork !== null && fork !== base && (fork !== head.commit || head.modified)
}

const SETTINGS = /\.(ya?ml|json|toml|mod)$|(^|\/)(\.|Dockerfile)/

/**
 * Whether the repository lacks a file of the base that the analysis may read. A copy without its large data is still
 * of use, and a file that the head shares is equally unread on both sides.
 */
async function lacksSources(repository: Repository, base: string, head: string | null): Promise<boolean> {
  // Git does not even list a commit whose files it would have to fetch.
  const listing = await listCommit(repository, base).catch(() => undefined)
  if (!listing) return true
  const missing = listing.entries.filter(
    ({ path, kind, size }) =>
      kind !== 'submodule' &&
      size === null &&
      (languageOf(path) ?? (SETTINGS.test(path) && roleOf(path) !== 'test')),
  )
  const shared = missing.length > 0 && head !== null ? (await listCommit(repository, head)).entries : []
  const ids = new Set(shared.map(({ id }) => id))
  return missing.some(({ id }) => !ids.has(id))
}

async function localBase({ snapshot, repository }: Source, revision: string): Promise<Base> {
  if (!repository)
    throw new UsageError(`The base ${quoted(revision)} cannot be read outside a git repository.`)
  const commit = await resolveCommit(repository, revision)
  if (commit === null) {
    const shallow = (await gitValue(repository, 'rev-parse', '--is-shallow-repository')) === 'true'
    if (!shallow && !isCommitId(revision))
      throw new UsageError(`The base ${quoted(revision)} is not a commit here.`)
    return { unavailable: `This clone does not hold ${quoted(revision)}. Fetch it first.` }
  }
  const parting = snapshot.commit === null ? null : await forkPoint(repository, commit, snapshot.commit)
  const fork = hasMovedOn(commit, parting, snapshot) ? parting : undefined
  for (const needed of [commit, ...(fork === undefined ? [] : [fork])])
    if (await lacksSources(repository, needed, snapshot.commit))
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
