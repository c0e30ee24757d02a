import { UsageError } from '../errors.js'
import { gitRecords, gitValue, readBlobs, type Repository } from './git.js'
import { checkFileCount, checkReadSize, MAX_FILE_BYTES, TOO_LARGE } from './limits.js'
import { SUBMODULE, type Tree, withoutInstalled } from './tree.js'

export interface CommitEntry {
  path: string
  kind: 'file' | 'link' | 'submodule'
  id: string
  /** Null where the object is missing, as in a partial clone. */
  size: number | null
}

const MISSING = 'its content is missing from the repository'

export const isCommitId = (text: string): boolean => /^([\da-f]{40}|[\da-f]{64})$/.test(text)

/** Names, ids and suffixes such as `~1` pass. Options, ranges, refspecs, paths and searches do not. */
export function checkRevision(revision: string, noun = 'ref'): void {
  if (!/^[^-+^\s\p{Cc}:?*[\\][^\s\p{Cc}:?*[\\]*$/u.test(revision) || revision.includes('..'))
    throw new UsageError(`The ${noun} ${JSON.stringify(revision)} is not a valid git revision`)
}

export async function resolveCommit(repository: Repository, revision: string): Promise<string | null> {
  checkRevision(revision)
  const id = await gitValue(
    repository,
    'rev-parse',
    '--verify',
    '--quiet',
    '--end-of-options',
    `${revision}^{commit}`,
  )
  return id !== null && isCommitId(id) ? id : null
}

/** A partial clone knows commits whose files it lacks. Read as they are, those would seem to hold no safeguard. */
export async function holdsFiles(repository: Repository, commit: string): Promise<boolean> {
  checkRevision(commit)
  const objects = await gitValue(repository, 'rev-list', '--objects', '--no-walk', '--missing=print', commit)
  return objects !== null && !/^\?/m.test(objects)
}

/** Read from the commit itself, since a shallow clone hides its parents from `rev-parse`. */
export async function parentsOf(repository: Repository, commit: string): Promise<string[]> {
  checkRevision(commit)
  const [header = ''] = ((await gitValue(repository, 'cat-file', 'commit', commit)) ?? '').split('\n\n')
  return [...header.matchAll(/^parent (.*)$/gm)].map(([, id = '']) => id).filter(isCommitId)
}

/** Null where the repository does not hold enough history to tell. */
export function forkPoint(repository: Repository, first: string, second: string): Promise<string | null> {
  for (const commit of [first, second]) checkRevision(commit)
  return gitValue(repository, 'merge-base', '--end-of-options', first, second)
}

export async function listCommit(repository: Repository, commit: string) {
  const records = await gitRecords(repository, 'ls-tree', '-r', '-z', '-l', '--full-tree', commit)
  const entries = records.map((record): CommitEntry => {
    const tab = record.indexOf('\t')
    const [mode, , id = '', size = ''] = record.slice(0, tab).split(/ +/)
    const kind = mode === '160000' ? 'submodule' : mode === '120000' ? 'link' : 'file'
    return { path: record.slice(tab + 1), kind, id, size: /^\d+$/.test(size) ? Number(size) : null }
  })
  return withoutInstalled(entries)
}

export async function commitTree(repository: Repository, commit: string): Promise<Tree> {
  const { entries, installed } = await listCommit(repository, commit)
  checkFileCount(entries.length)
  const byPath = new Map(entries.map((entry) => [entry.path, entry]))
  const pathsOf = (kind: CommitEntry['kind']): string[] =>
    entries.filter((entry) => entry.kind === kind).map(({ path }) => path)

  const read: Tree['read'] = async (paths) => {
    const wanted = paths.flatMap((path) => byPath.get(path) ?? [])
    const fitting = wanted.filter(({ size }) => size !== null && size <= MAX_FILE_BYTES)
    checkReadSize(fitting.reduce((sum, { size }) => sum + (size ?? 0), 0))
    const blobs = await readBlobs(
      repository,
      fitting.map(({ id }) => id),
    )
    return new Map(
      wanted.map(({ path, id, size }) => [
        path,
        blobs.get(id) ?? ((size ?? 0) > MAX_FILE_BYTES ? TOO_LARGE : MISSING),
      ]),
    )
  }

  const skipped = pathsOf('submodule').map((file) => ({ file, reason: SUBMODULE }))
  const links = new Map<string, string>()
  for (const [file, target] of await read(pathsOf('link'))) {
    if (typeof target === 'string') skipped.push({ file, reason: target })
    else links.set(file, new TextDecoder().decode(target))
  }
  return { files: pathsOf('file'), links, skipped, installed, read }
}
