import { posix } from 'node:path'
import picomatch from 'picomatch'
import { UsageError } from '../errors.js'
import { withRoles } from './roles.js'
import type { Snapshot } from './snapshot.js'

/** A relative path with `/`, which stays inside its folder; empty for the folder itself. */
export function innerPath(path: string, noun = 'subpath'): string {
  const clean = posix.normalize(path.replaceAll('\\', '/'))
  if (/^(\/|[a-z]:\/|\.\.(\/|$))|\0/i.test(clean))
    throw new UsageError(`The ${noun} "${path}" must be a relative path that stays inside the scanned folder`)
  return clean.replace(/\/$/, '').replace(/^\.$/, '')
}

/** Whether a file is, or lies under, one of these paths or globs. */
export function matcherFor(patterns: readonly string[]): (path: string) => boolean {
  const globs = patterns.flatMap((pattern) => [pattern, `${pattern}/**`])
  return picomatch(globs, { dot: true, nonegate: true, noextglob: true })
}

/**
 * Narrows a snapshot to a folder inside its subpath. An excluded file stays listed, under a role that starts
 * nothing, so that it is still read when runtime code imports it.
 */
export function focus(snapshot: Snapshot, folder = '', exclude: readonly string[] = []): Snapshot {
  const subpath = [snapshot.subpath, innerPath(folder)].filter(Boolean).join('/')
  if (subpath === snapshot.subpath && exclude.length === 0) return snapshot
  const isExcluded = matcherFor(exclude)
  const paths = snapshot.files.map(({ path }) => path)
  return {
    ...snapshot,
    subpath,
    files: withRoles(paths, subpath).map((file) =>
      isExcluded(file.path) ? { ...file, role: 'excluded' } : file,
    ),
  }
}
