import { assemble } from '../../src/source/assemble.js'
import type { Snapshot } from '../../src/source/snapshot.js'
import type { Tree } from '../../src/source/tree.js'

/** A snapshot of the given texts by path, with the roles and line ends that real files would get. */
export function memorySnapshot(files: Record<string, string>, subpath = ''): Snapshot {
  const tree: Tree = {
    files: Object.keys(files),
    links: new Map(),
    skipped: [],
    read: (paths) => Promise.resolve(new Map(paths.map((path) => [path, Buffer.from(files[path] ?? '')]))),
  }
  return assemble(tree, { name: 'example', url: null, commit: null, modified: false, subpath })
}
