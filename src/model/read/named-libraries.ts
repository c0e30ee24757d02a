/** Libraries that the catalog does not know, but whose names follow a convention. */
import type { EffectEntry } from '../catalog/schema.js'
import type { LibraryCall } from '../flow/trace.js'

/** Python's database drivers all run a statement on a cursor. */
export const cursorEntry = ({ path }: LibraryCall): EffectEntry | undefined =>
  /\.cursor\.execute(many)?$/.test(path)
    ? { kind: 'query', target: '0', parameters: '1', runsWorkspace: false, inPage: false, reversible: false }
    : undefined
