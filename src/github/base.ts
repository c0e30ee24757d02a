/** Finds the commit that a head is compared with, and the one whose config applies. */
import { CannotAssess } from '../errors.js'
import { earlierFork, type Base } from '../policy/target.js'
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
  const fetched = await fetchCommit(remote, commit ?? revision)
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

  // What the base branch has gained since the head forked from it is not something that the head removed.
  const fork =
    (repository && (await forkPoint(repository, change.base, change.head))) ??
    (await fetchForkPoint(remote, change.base, change.head))
  return fork === null || fork === change.base
    ? { snapshot: tip }
    : { snapshot: await openCommit(head, fork, remote), tip }
}

async function namedBase(head: Source, revision: string, remote: Remote | undefined): Promise<Base> {
  const tip = await openCommit(head, revision, remote)
  const fork = await earlierFork(head, tip.commit ?? revision)
  return fork === undefined ? { snapshot: tip } : { snapshot: await openCommit(head, fork, remote), tip }
}

/** `event` is given where the head is that event's. */
export async function findBase(
  head: Source,
  named: string | undefined,
  event: Event | undefined,
  remote: Remote | undefined,
): Promise<Base | undefined> {
  try {
    if (named !== undefined) return await namedBase(head, named, remote)
    if (!event?.change || !remote) return undefined
    return event.pullRequest
      ? await baseOfPullRequest(head, event.change, remote)
      : { snapshot: await openCommit(head, event.change.base, remote) }
  } catch (error) {
    if (error instanceof CannotAssess) return { unavailable: error.message }
    throw error
  }
}
