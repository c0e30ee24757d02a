import { existsSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, posix, relative, sep } from 'node:path'
import { UsageError } from '../errors.js'
import { assemble } from './assemble.js'
import { commitTree, listCommit, resolveCommit } from './commit.js'
import { diskTree, folderTree, listWorkTree } from './disk.js'
import { gitValue, type Repository } from './git.js'
import { isModified } from './modified.js'
import { webAddress } from './remote.js'
import type { Snapshot } from './snapshot.js'
import { isUnder, type Tree } from './tree.js'

export interface SnapshotOptions {
  /** A folder, with or without `.git`. With `ref` it may be a bare repository. */
  path: string
  /** A commit to read instead of the files on disk. */
  ref?: string | undefined
  /** The folder to score, relative to `path`. */
  subpath?: string | undefined
}

interface Opened {
  tree: Tree
  repository: Repository | null
  /** The given folder, relative to the tree's root. */
  prefix: string
  commit: string | null
  modified: boolean
}

export async function openSnapshot({ path, ref, subpath = '' }: SnapshotOptions): Promise<Snapshot> {
  if (ref !== undefined) checkRevision(ref)
  const inner = cleanSubpath(subpath)
  const folder = realFolder(path)
  const { tree, repository, prefix, commit, modified } =
    ref === undefined ? await openFolder(folder, path) : await openCommit(folder, path, ref)

  const scored = [prefix, inner].filter(Boolean).join('/')
  if (scored !== '' && ![...tree.files, ...tree.links.keys()].some((file) => isUnder(file, scored))) {
    const what = inner === '' ? `The path "${path}"` : `The subpath "${subpath}"`
    throw new UsageError(
      `${what} is not a folder with files ${ref === undefined ? `in "${path}"` : `at "${ref}"`}`,
    )
  }
  const remote = repository && (await gitValue(repository, 'config', '--get', 'remote.origin.url'))
  const url = remote ? webAddress(remote) : null
  const name = url ? posix.basename(url) : folderName(repository?.workTree ?? folder)
  return assemble(tree, { name, url, commit, modified, subpath: scored })
}

async function openFolder(folder: string, path: string): Promise<Opened> {
  if (isBare(folder))
    throw new UsageError(`The path "${path}" is a bare repository, so a ref is needed, such as HEAD`)
  const repository = await enclosingRepository(folder)
  if (repository) {
    const prefix = prefixOf(repository, folder)
    const paths = await listWorkTree(repository)
    // A folder of which the repository lists nothing is one that it ignores.
    if (prefix === '' || paths.some((file) => isUnder(file, prefix))) {
      const tree = diskTree(repository.workTree, paths)
      const commit = await resolveCommit(repository, 'HEAD')
      const modified =
        commit !== null && (await isModified(repository.workTree, tree, await listCommit(repository, commit)))
      return { tree, repository, prefix, commit, modified }
    }
  }
  return { tree: folderTree(folder), repository: null, prefix: '', commit: null, modified: false }
}

async function openCommit(folder: string, path: string, ref: string): Promise<Opened> {
  const repository = isBare(folder) ? { gitDir: folder, workTree: null } : await enclosingRepository(folder)
  if (!repository)
    throw new UsageError(`The ref "${ref}" cannot be read: "${path}" is not in a git repository`)
  const commit = await resolveCommit(repository, ref)
  if (commit === null) throw new UsageError(`The ref "${ref}" is not a commit in "${path}"`)
  const tree = await commitTree(repository, commit)
  return { tree, repository, prefix: prefixOf(repository, folder), commit, modified: false }
}

/** Names, ids and suffixes such as `~1` pass. Options, ranges, paths and searches do not. */
function checkRevision(ref: string): void {
  if (!/^[^-^\s\p{Cc}:?*[\\][^\s\p{Cc}:?*[\\]*$/u.test(ref) || ref.includes('..'))
    throw new UsageError(`The ref ${JSON.stringify(ref)} is not a valid git revision`)
}

function cleanSubpath(subpath: string): string {
  const clean = posix.normalize(subpath.replaceAll('\\', '/'))
  if (/^(\/|[a-z]:\/|\.\.(\/|$))|\0/i.test(clean))
    throw new UsageError(
      `The subpath "${subpath}" must be a relative path that stays inside the scanned folder`,
    )
  return clean.replace(/\/$/, '').replace(/^\.$/, '')
}

function realFolder(path: string): string {
  if (!existsSync(path)) throw new UsageError(`The path "${path}" does not exist`)
  if (!statSync(path).isDirectory()) throw new UsageError(`The path "${path}" is not a folder`)
  return realpathSync.native(path)
}

function isBare(folder: string): boolean {
  return (
    !existsSync(join(folder, '.git')) &&
    ['HEAD', 'objects', 'refs'].every((name) => existsSync(join(folder, name)))
  )
}

async function enclosingRepository(folder: string): Promise<(Repository & { workTree: string }) | null> {
  for (let workTree = folder; ; workTree = dirname(workTree)) {
    const repository = { gitDir: join(workTree, '.git'), workTree }
    if (existsSync(repository.gitDir))
      return (await gitValue(repository, 'rev-parse', '--git-dir')) === null ? null : repository
    if (dirname(workTree) === workTree) return null
  }
}

function prefixOf({ workTree }: Repository, folder: string): string {
  return workTree === null ? '' : relative(workTree, folder).replaceAll(sep, '/')
}

function folderName(folder: string): string {
  return basename(folder).replace(/\.git$/, '') || basename(dirname(folder))
}
