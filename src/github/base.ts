/** Finds the commit that a head is compared with, and the one whose config applies. */
import { CannotAssess } from '../errors.js'
import { hasMovedOn, type Base } from '../policy/target.js'
import { forkPoint, holdsFiles, parentsOf, resolveCommit } from '../source/commit.js'
import { fetchCommit, fetchForkPoint, type Remote } from '../source/fetch.js'
import { commitSnapshot, type Source } from '../source/index.js'
import type { Snapshot } from '../source/snapshot.js'
import type { Event } from './event.js'

/** A commit of the head's project: from the checkout if that has all of it, and otherwise fetched. */
export async function openCommit(
  { snapshot, repository }: Source,
  revision: string,
  remote: Remote | undefined,
): Promise<Snapshot> {
  const commit = repository && (await resolveCommit(repository, revision))
  if (repository && commit && (await holdsFiles(repository, commit)))
    return commitSnapshot(repository, commit, snapshot)
  if (!remote) throw new CannotAssess(`The checkout does not hold \`${revision}\`.`)
  const fetched = await fetchCommit(remote, commit ?? revision.replace(/^origin\//, ''))
  return commitSnapshot(fetched.repository, fetched.commit, snapshot)
}

async function baseOfPullRequest(
  head: Source,
  change: NonNullable<Event['change']>,
  remote: Remote,
): Promise<Base> {
  const { repository, snapshot } = head
  const parents = repository && snapshot.commit !== null ? await parentsOf(repository, snapshot.commit) : []
  // The event's base can lag behind the branch that the test merge was made on.
  if (parents[0] !== undefined && parents[1] === change.head)
    return { snapshot: await openCommit(head, parents[0], remote) }
  const tip = await openCommit(head, change.base, remote)
  if (snapshot.commit !== change.head || parents.includes(change.base)) return { snapshot: tip }

  return sinceFork(head, tip, remote)
}

async function sinceFork(head: Source, tip: Snapshot, remote: Remote | undefined): Promise<Base> {
  const { repository, snapshot } = head
  if (tip.commit === null || snapshot.commit === null) return { snapshot: tip }
  const fork =
    (repository && (await forkPoint(repository, tip.commit, snapshot.commit))) ??
    (remote ? await fetchForkPoint(remote, tip.commit, snapshot.commit) : null)
  return hasMovedOn(tip.commit, fork, snapshot)
    ? { snapshot: await openCommit(head, fork, remote), tip }
    : { snapshot: tip }
}

/** `event` is given where the head is that event's. */
export async function findBase(
  head: Source,
  named: string | undefined,
  event: Event | undefined,
  remote: Remote | undefined,
): Promise<Base | undefined> {
  try {
    if (named !== undefined) return await sinceFork(head, await openCommit(head, named, remote), remote)
    if (!event?.change || !remote) return undefined
    return event.pullRequest
      ? await baseOfPullRequest(head, event.change, remote)
      : { snapshot: await openCommit(head, event.change.base, remote) }
  } catch (error) {
    if (error instanceof CannotAssess) return { unavailable: error.message }
    throw error
  }
}
