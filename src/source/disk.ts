import { existsSync, lstatSync, readdirSync, readFileSync, readlinkSync } from 'node:fs'
import { dirname, isAbsolute, join, posix, relative, sep } from 'node:path'
import { gitRecords, type Repository } from './git.js'
import { checkFileCount, checkReadSize, MAX_FILE_BYTES, TOO_LARGE } from './limits.js'
import type { Skipped } from './snapshot.js'
import { isEnvironmentFolder, NEVER_LISTED, SUBMODULE, type Tree, withoutInstalled } from './tree.js'

// Calls are synchronous: there is nothing to do meanwhile, and no limit on open files to respect.

/** A folder that is no repository. */
export function folderTree(root: string): Tree {
  const paths: string[] = []
  const unreadable: Skipped[] = []
  const folders = ['']
  for (const folder of folders) {
    const location = join(root, folder)
    const isEnvironment =
      folder !== '' &&
      ['pyvenv.cfg', 'conda-meta/history'].some((marker) => existsSync(join(location, marker)))
    try {
      for (const entry of readdirSync(location, { withFileTypes: true })) {
        if (NEVER_LISTED.includes(entry.name) || (isEnvironment && isEnvironmentFolder(entry.name))) continue
        if (entry.isDirectory()) folders.push(`${folder}${entry.name}/`)
        else paths.push(folder + entry.name)
      }
    } catch (error) {
      unreadable.push({ file: folder.slice(0, -1) || '.', reason: failure(error) })
    }
    checkFileCount(paths.length)
  }
  const tree = diskTree(root, paths)
  return { ...tree, skipped: [...tree.skipped, ...unreadable] }
}

/** Tracked files, and untracked ones that are not ignored. `ls-files` reads no content, so no filter runs. */
export async function listWorkTree(
  repository: Repository,
): Promise<{ paths: string[]; installed: string[] }> {
  const excluded = NEVER_LISTED.map((name) => `--exclude=${name}`)
  const records = await gitRecords(
    repository,
    'ls-files',
    '-z',
    '--cached',
    '--others',
    '--exclude-standard',
    ...excluded,
  )
  const { entries, installed } = withoutInstalled(
    [...new Set(records)].map((record) => ({ path: record.replace(/\/$/, '') })),
  )
  return { paths: entries.map(({ path }) => path), installed }
}

export function diskTree(root: string, paths: readonly string[]): Tree {
  checkFileCount(paths.length)
  const tree: Tree = {
    files: [],
    links: new Map(),
    skipped: [],
    read: (wanted) => Promise.resolve(readFiles(root, wanted)),
  }
  // An index can name a path with `..`, or one below a folder that is now a link.
  const realFolders = new Map([['.', true]])
  const isRealFolder = (folder: string): boolean => {
    const real =
      realFolders.get(folder) ??
      (isRealFolder(posix.dirname(folder)) &&
        lstatSync(join(root, folder), { throwIfNoEntry: false })?.isDirectory() === true)
    realFolders.set(folder, real)
    return real
  }
  for (const path of paths) {
    if (path.split(sep === '/' ? '/' : /[\\/]/).some((name) => name === '..' || name === '')) continue
    const location = join(root, path)
    try {
      const stats = isRealFolder(posix.dirname(path))
        ? lstatSync(location, { throwIfNoEntry: false })
        : undefined
      if (stats?.isFile()) tree.files.push(path)
      else if (stats?.isSymbolicLink()) tree.links.set(path, linkTarget(location))
      else if (stats)
        tree.skipped.push({ file: path, reason: stats.isDirectory() ? SUBMODULE : 'not a regular file' })
    } catch (error) {
      tree.skipped.push({ file: path, reason: failure(error) })
    }
  }
  return tree
}

function linkTarget(location: string): string {
  const target = readlinkSync(location)
  return (isAbsolute(target) ? relative(dirname(location), target) : target).replaceAll(sep, '/')
}

function readFiles(root: string, paths: readonly string[]): Map<string, Uint8Array | string> {
  let bytes = 0
  return new Map(
    paths.map((path) => {
      const content = readFile(join(root, path))
      checkReadSize((bytes += content.length))
      return [path, content]
    }),
  )
}

function readFile(location: string): Uint8Array | string {
  try {
    const stats = lstatSync(location)
    if (!stats.isFile()) return 'not a regular file'
    if (stats.size === 0) return new Uint8Array()
    return stats.size > MAX_FILE_BYTES ? TOO_LARGE : readFileSync(location)
  } catch (error) {
    return failure(error)
  }
}

/** Only the code, since the message holds an absolute path that would differ between machines. */
function failure(error: unknown): string {
  return `could not be read (${(error as NodeJS.ErrnoException).code ?? 'unknown error'})`
}
