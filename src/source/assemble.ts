import { textOrder } from '../text-order.js'
import { resolveLink } from './links.js'
import { withRoles } from './roles.js'
import type { Content, Snapshot } from './snapshot.js'
import type { Tree } from './tree.js'

export type Origin = Pick<Snapshot, 'name' | 'url' | 'commit' | 'modified' | 'subpath'>

/** A link to a listed file is a file with that content. Any other link is skipped. */
export function assemble(tree: Tree, origin: Origin): Snapshot {
  const stored = new Map(tree.files.map((path) => [path, path]))
  const skipped = [...tree.skipped]
  for (const file of tree.links.keys()) {
    const target = resolveLink(file, tree.links)
    if (target !== null && stored.has(target)) stored.set(file, target)
    else skipped.push({ file, reason: 'a symbolic link that does not lead to a file in the tree' })
  }
  return {
    ...origin,
    files: withRoles([...stored.keys()], origin.subpath),
    skipped: skipped.sort((a, b) => textOrder(a.file, b.file)),
    installed: tree.installed ?? [],
    async read(paths) {
      const answers = await tree.read([...new Set(paths.flatMap((path) => stored.get(path) ?? []))])
      return new Map(
        paths.map((path) => [path, content(path, answers.get(stored.get(path) ?? '') ?? 'no such file')]),
      )
    },
  }
}

/** It also drops a byte-order mark. */
const decoder = new TextDecoder('utf-8', { fatal: true })

const SCRIPT = /\.[cm]?[jt]sx?$/
/** UTF-16 and padded data have far more. */
const MAX_SHARE_OF_ZEROS = 0.1

/** JavaScript allows a zero byte in a string, where it often serves as a separator. Python and Go refuse one. */
const mayHoldZeros = (path: string, bytes: Uint8Array): boolean =>
  SCRIPT.test(path) && bytes.filter((byte) => byte === 0).length < bytes.length * MAX_SHARE_OF_ZEROS

function content(path: string, bytes: Uint8Array | string): Content {
  if (typeof bytes === 'string') return { skipped: bytes }
  const hasZeros = bytes.includes(0)
  if (hasZeros && !mayHoldZeros(path, bytes)) return { skipped: 'binary data' }
  try {
    return { text: decoder.decode(bytes).replace(/\r\n?/g, '\n') }
  } catch {
    return { skipped: hasZeros ? 'binary data' : 'not UTF-8 text' }
  }
}
