import { createHash } from 'node:crypto'
import { lstatSync } from 'node:fs'
import { join } from 'node:path'
import type { CommitEntry } from './commit.js'
import { MAX_FILE_BYTES } from './limits.js'
import type { Tree } from './tree.js'

/**
 * Whether a work tree differs from a commit. Git would run the repository's filters to answer, so the
 * files are hashed here. One that a filter rewrites on checkout therefore counts as modified.
 */
export async function isModified(root: string, tree: Tree, committed: CommitEntry[]): Promise<boolean> {
  const entries = committed.filter(({ kind }) => kind !== 'submodule')
  if (entries.length !== tree.files.length + tree.links.size) return true
  const files = new Set(tree.files)
  for (const { path, id, size } of entries) {
    const target = tree.links.get(path)
    if (target !== undefined) {
      if (!isBlob(Buffer.from(target), id)) return true
    } else if (!files.has(path)) return true
    else if (size !== null && size > MAX_FILE_BYTES) {
      // It is never read, so nothing cites it.
      if (lstatSync(join(root, path)).size !== size) return true
    } else {
      const bytes = (await tree.read([path])).get(path)
      if (typeof bytes !== 'object' || !matches(bytes, id)) return true
    }
  }
  return false
}

function matches(bytes: Uint8Array, id: string): boolean {
  if (isBlob(bytes, id)) return true
  const unix = Buffer.from(bytes).toString('latin1').replaceAll('\r\n', '\n')
  return [unix, unix.replaceAll('\n', '\r\n')].some((text) => isBlob(Buffer.from(text, 'latin1'), id))
}

function isBlob(bytes: Uint8Array, id: string): boolean {
  const hash = createHash(id.length === 40 ? 'sha1' : 'sha256')
  return hash.update(`blob ${bytes.length}\0`).update(bytes).digest('hex') === id
}
