/** Finds what to score: the checkout where it is the right one, and otherwise a commit that is fetched. */
import { existsSync, readdirSync, realpathSync } from 'node:fs'
import { resolve } from 'node:path'
import { UsageError } from '../errors.js'
import { pathUnder } from '../policy/config-files.js'
import type { Options } from '../policy/options.js'
import type { Target } from '../policy/target.js'
import { checkRevision, parentsOf, resolveCommit } from '../source/commit.js'
import { fetchCommit, type Remote } from '../source/fetch.js'
import { innerPath } from '../source/focus.js'
import { commitSnapshot, openSource, repositoryAt, type Source } from '../source/index.js'
import { webAddress } from '../source/remote.js'
import { findBase, openCommit } from './base.js'
import type { Event } from './event.js'
import { basicCredentials } from './token.js'

/** How what was scanned relates to the repository that the workflow runs in. */
export interface Place {
  /** What turns the report's paths into that repository's; null if they are another's. */
  prefix: string | null
  /** The ref that holds the scanned commit, where it is the run's own. */
  ref: string | undefined
}

interface Access {
  token: string | undefined
  scratch: string
}

interface Head extends Source {
  prefix: string | null
}

const NOT_OURS =
  'The scanned folder holds none of this repository’s own files. Name a `base` to compare it with.'

const same = (first: string | null, second: string | null): boolean =>
  first?.toLowerCase() === second?.toLowerCase()

function remoteOf(event: Event, repository: string, { token, scratch }: Access): Remote {
  const authorization = token === undefined ? undefined : `Basic ${basicCredentials(token)}`
  return { url: `${event.serverUrl}/${repository}`, authorization, scratch }
}

async function fetched(remote: Remote, revision: string, path: string, workspace: string): Promise<Source> {
  const inner = pathUnder(workspace, resolve(workspace, path))
  if (inner === null)
    throw new UsageError(`The path "${path}" must be a folder inside the fetched repository`)
  const { repository, commit } = await fetchCommit(remote, revision)
  const like = { name: remote.url.replace(/.*\//, ''), url: remote.url, subpath: innerPath(inner, 'path') }
  return { snapshot: await commitSnapshot(repository, commit, like), repository, root: workspace }
}

function placeCheckout(source: Source, event: Event, workspace: string): Head {
  const { snapshot, repository, root } = source
  const url = `${event.serverUrl}/${event.repository}`
  const ours =
    snapshot.url === null
      ? root === workspace
      : same(snapshot.url, webAddress(url)) ||
        [event.sha, event.change?.head].includes(snapshot.commit ?? 'none')
  if (ours && event.repository !== '') {
    // Without git, actions/checkout unpacks an archive, which says nothing of where it came from.
    const commit = snapshot.commit ?? (event.sha || null)
    return {
      ...source,
      snapshot: { ...snapshot, name: event.repository.replace(/.*\//, ''), url, commit },
      prefix: '',
    }
  }
  // In a folder that git ignores, the report's paths start at the folder itself.
  const inner = repository === null ? pathUnder(workspace, root) : null
  return { ...source, prefix: inner && `${inner}/` }
}

async function findHead({ path, repository, ref }: Options, event: Event, access: Access): Promise<Head> {
  const workspace = realpathSync.native(process.env.GITHUB_WORKSPACE ?? '.')
  const own = async (revision: string): Promise<Head> => ({
    ...(await fetched(remoteOf(event, event.repository, access), revision, path, workspace)),
    prefix: '',
  })
  // The base repository holds the commits of every pull request, a fork's too.
  if (
    repository !== undefined &&
    !same(repository, event.repository) &&
    (ref === undefined || ref !== event.change?.head)
  )
    return {
      ...(await fetched(remoteOf(event, repository, access), ref ?? 'HEAD', path, workspace)),
      prefix: null,
    }

  const inner = pathUnder(workspace, resolve(path))
  // A change could otherwise turn the scanned folder into a link, and have something else scored.
  if (inner !== null && existsSync(path) && !same(inner, pathUnder(workspace, realpathSync.native(path))))
    throw new UsageError(`The path "${path}" leads through a symbolic link. Name the folder itself.`)
  if (ref !== undefined) {
    const local = await repositoryAt(path)
    const held = local && (await resolveCommit(local, ref))
    return held ? placeCheckout(await openSource(path, ref), event, workspace) : own(ref)
  }
  // On this event the run's commit, and so the usual checkout, is the default branch.
  const proposed = event.name === 'pull_request_target' ? event.change?.head : undefined
  if (inner !== null && readdirSync(workspace).length === 0 && event.repository !== '')
    return own(proposed ?? event.sha)
  const checkout = placeCheckout(await openSource(path), event, workspace)
  const shown = checkout.snapshot.commit
  if (proposed === undefined || checkout.prefix !== '' || shown === proposed) return checkout
  const parents = checkout.repository && shown !== null ? await parentsOf(checkout.repository, shown) : []
  if (parents[1] === proposed) return checkout
  return {
    ...(await fetched(
      remoteOf(event, event.repository, access),
      proposed,
      checkout.snapshot.subpath,
      workspace,
    )),
    root: checkout.root,
    prefix: '',
  }
}

function refOf(commit: string | null, { change, pullRequest, sha, ref }: Event): string | undefined {
  if (pullRequest && commit === change?.head) return `refs/pull/${pullRequest.number}/head`
  return commit === sha ? ref : undefined
}

export async function findTarget(
  options: Options,
  event: Event,
  access: Access,
): Promise<{ target: Target; place: Place }> {
  for (const name of ['ref', 'base'] as const)
    if (options[name] !== undefined) checkRevision(options[name], name)
  innerPath(options.subpath ?? '')
  const head = await findHead(options, event, access)
  const { snapshot, root, prefix } = head
  const foreign = prefix === null && snapshot.url !== null
  const ref = prefix === '' ? refOf(snapshot.commit, event) : undefined
  // A commit that is asked for by name is not the event's, unless it turns out to be.
  const ofEvent = prefix === '' && (options.ref === undefined || ref !== undefined)
  const remote = remoteOf(event, prefix === '' ? event.repository : (options.repository ?? ''), access)
  const found = await findBase(
    head,
    options.base,
    ofEvent ? event : undefined,
    prefix === '' || options.repository ? remote : undefined,
  )
  // A change could otherwise shed its base by turning the scanned folder into a submodule.
  const lostBase = event.change && prefix !== '' && options['fail-on-regression'] && !options.repository
  const base = found ?? (lostBase ? { unavailable: NOT_OURS } : undefined)
  // A sparse checkout, or files that an earlier step wrote, would otherwise pass for part of the change.
  const isTouched = snapshot.modified && base !== undefined && options.base === undefined
  const scored =
    isTouched && ref !== undefined ? await openCommit(head, snapshot.commit ?? '', remote) : snapshot
  const trust = foreign ? 'third-party' : options.ref === undefined || ofEvent ? 'own' : 'vetted'
  const commit: Target['commit'] = async (id) => {
    const other = await findBase(
      head,
      id,
      undefined,
      prefix === '' || options.repository ? remote : undefined,
    )
    return other && 'snapshot' in other ? (other.tip ?? other.snapshot) : undefined
  }
  return { target: { head: scored, root, base, commit, trust }, place: { prefix, ref } }
}
