import { existsSync, realpathSync, statSync } from 'node:fs'
import { basename, dirname, join, posix, relative, resolve, sep } from 'node:path'
import { UsageError } from '../errors.js'
import { assemble } from './assemble.js'
import { checkRevision, commitTree, listCommit, resolveCommit } from './commit.js'
import { diskTree, folderTree, listWorkTree } from './disk.js'
import { focus, innerPath } from './focus.js'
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

/** A snapshot, and where it came from. */
export interface Source {
  snapshot: Snapshot
  repository: Repository | null
  /** The folder on disk at which the snapshot's paths start. */
  root: string
}

/** All of `path`, which is the snapshot's subpath where it lies inside a repository. */
export async function openSource(path: string, ref?: string): Promise<Source> {
  if (ref !== undefined) checkRevision(ref)
  const folder = realFolder(path)
  const { tree, repository, prefix, commit, modified } =
    ref === undefined ? await openFolder(folder, path) : await openCommit(folder, path, ref)
  const remote = repository && (await gitValue(repository, 'config', '--get', 'remote.origin.url'))
  const url = remote ? webAddress(remote) : null
  const root = repository?.workTree ?? folder
  // A link's name is the one that the user knows.
  const name = url ? posix.basename(url) : folderName(root === folder ? resolve(path) : root)
  return { snapshot: assemble(tree, { name, url, commit, modified, subpath: prefix }), repository, root }
}

export async function openSnapshot({ path, ref, subpath = '' }: SnapshotOptions): Promise<Snapshot> {
  const snapshot = focus((await openSource(path, ref)).snapshot, subpath)
  checkHasFiles([snapshot], { path, ref, subpath })
  return snapshot
}

/** Another commit of the project that `like` shows. */
export async function commitSnapshot(
  repository: Repository,
  commit: string,
  like: Pick<Snapshot, 'name' | 'url' | 'subpath'>,
): Promise<Snapshot> {
  const { name, url, subpath } = like
  return assemble(await commitTree(repository, commit), { name, url, subpath, commit, modified: false })
}

/** A change may add or delete the scored folder, so it need only be on one side. */
export function checkHasFiles(sides: Snapshot[], { path, ref, subpath = '' }: SnapshotOptions): void {
  const hasFiles = ({ files, subpath: folder }: Snapshot): boolean =>
    folder === '' || files.some((file) => isUnder(file.path, folder))
  if (sides.some(hasFiles)) return
  const what = innerPath(subpath) === '' ? `The path "${path}"` : `The subpath "${subpath}"`
  throw new UsageError(
    `${what} is not a folder with files ${ref === undefined ? `in "${path}"` : `at "${ref}"`}`,
  )
}

async function openFolder(folder: string, path: string): Promise<Opened> {
  if (isBare(folder))
    throw new UsageError(`The path "${path}" is a bare repository, so a ref is needed, such as HEAD`)
  const repository = await enclosingRepository(folder)
  if (repository) {
    const prefix = prefixOf(repository, folder)
    const { paths, installed } = await listWorkTree(repository)
    // A folder of which the repository lists nothing is one that it ignores.
    if (prefix === '' || paths.some((file) => isUnder(file, prefix))) {
      const tree = { ...diskTree(repository.workTree, paths), installed }
      const commit = await resolveCommit(repository, 'HEAD')
      const modified =
        commit !== null &&
        (await isModified(repository.workTree, tree, (await listCommit(repository, commit)).entries))
      return { tree, repository, prefix, commit, modified }
    }
  }
  return { tree: folderTree(folder), repository: null, prefix: '', commit: null, modified: false }
}

async function openCommit(folder: string, path: string, ref: string): Promise<Opened> {
  const repository = await repositoryAt(folder)
  if (!repository)
    throw new UsageError(`The ref "${ref}" cannot be read: "${path}" is not in a git repository`)
  const commit = await resolveCommit(repository, ref)
  if (commit === null) throw new UsageError(`The ref "${ref}" is not a commit in "${path}"`)
  const tree = await commitTree(repository, commit)
  return { tree, repository, prefix: prefixOf(repository, folder), commit, modified: false }
}

function realFolder(path: string): string {
  if (!existsSync(path)) {
    // The address is not repeated, since it may hold a token.
    if (webAddress(path) !== null)
      throw new UsageError('The path is the address of a repository. Clone it, and give the folder')
    throw new UsageError(`The path "${path}" does not exist`)
  }
  if (!statSync(path).isDirectory()) throw new UsageError(`The path "${path}" is not a folder`)
  return realpathSync.native(path)
}

function isBare(folder: string): boolean {
  return (
    !existsSync(join(folder, '.git')) &&
    ['HEAD', 'objects', 'refs'].every((name) => existsSync(join(folder, name)))
  )
}

/** The repository that a folder is, or lies in. */
export async function repositoryAt(path: string): Promise<Repository | null> {
  if (!existsSync(path)) return null
  const folder = realFolder(path)
  const enclosing = await enclosingRepository(folder)
  if (!isBare(folder)) return enclosing
  // A bare repository that is committed inside another is that one's content, config and all.
  const head = enclosing && posix.join(prefixOf(enclosing, folder), 'HEAD')
  const committed = head && (await gitValue(enclosing, 'ls-files', '--', head))
  return committed ? enclosing : { gitDir: folder, workTree: null }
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
