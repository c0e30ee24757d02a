import type { Assessment, Scorecard } from '../../report/schema.js'
import type { Snapshot } from '../../source/snapshot.js'
import type { Risk } from './posture.js'

export interface Scored {
  card: Scorecard
  risks: Risk[]
  /** Files of its own that could not be read in full. */
  unread: readonly string[]
}

/** The base or the head, analysed. */
export interface Side {
  snapshot: Snapshot
  assessment: Assessment
  subjects: Scored[]
  /** The text of every file that a site names. */
  texts: ReadonlyMap<string, string>
}

/** Without what a formatter would change. */
export const squeezed = (text: string): string => text.replace(/[\s,;]+/g, '').replaceAll("'", '"')

const split = new WeakMap<Side, Map<string, string[]>>()

export function linesOf(side: Side, file: string): string[] {
  const files = split.get(side) ?? new Map<string, string[]>()
  const lines = files.get(file) ?? (side.texts.get(file) ?? '').split('\n')
  split.set(side, files.set(file, lines))
  return lines
}
