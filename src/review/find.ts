/** Finds the review to check. A change never gets to write the review that its gate rests on. */
import { existsSync, realpathSync, statSync } from 'node:fs'
import { resolve } from 'node:path'
import { UsageError } from '../errors.js'
import { pathUnder } from '../policy/config-files.js'
import { attempt, readText } from '../policy/files.js'
import type { Target } from '../policy/target.js'
import { quoted } from '../report/wording.js'
import { innerPath } from '../source/focus.js'
import { MAX_FILE_BYTES, TOO_LARGE } from '../source/limits.js'
import type { Snapshot } from '../source/snapshot.js'
import { parseScorecard, type StatedReview } from './scorecard.js'

export interface FoundReview {
  file: string
  review: StatedReview
  /** The change under test could not have written it. */
  trusted: boolean
  notes: string[]
}

const unreadable = (file: string, reason: string): UsageError =>
  new UsageError(`Cannot read the review ${quoted(file)}: ${reason}.`)

async function textIn(snapshot: Snapshot, file: string): Promise<string | undefined> {
  if (!snapshot.files.some(({ path }) => path === file)) return undefined
  const content = (await snapshot.read([file])).get(file)
  if (content && 'skipped' in content) throw unreadable(file, content.skipped)
  return content?.text
}

function textOnDisk(file: string): string {
  return attempt('read the review', file, () => {
    const stats = statSync(file)
    if (!stats.isFile()) throw new Error('it is not a file')
    if (stats.size > MAX_FILE_BYTES) throw new Error(TOO_LARGE)
    return readText(file)
  })
}

/** A flag names a file on disk, or one that was fetched. Through a link, a project could have any file quoted. */
async function namedText(
  named: string,
  inner: string | null,
  { head, root, trust }: Target,
): Promise<string> {
  if (inner === null) return textOnDisk(named)
  if (!existsSync(named))
    return (trust === 'third-party' ? undefined : await textIn(head, inner)) ?? textOnDisk(named)
  if (pathUnder(root, realpathSync.native(named)) !== inner) throw unreadable(named, 'it is a symbolic link')
  return textOnDisk(named)
}

/** `isFlag` tells a path from the current folder from the config's, which starts at the repository's root. */
export async function findReview(
  named: string,
  isFlag: boolean,
  forGate: boolean,
  target: Target,
): Promise<FoundReview> {
  const inner = isFlag ? pathUnder(target.root, resolve(named)) : innerPath(named, 'review')
  const file = inner ?? named
  const base = target.trust === 'third-party' ? undefined : target.base
  const agreed =
    forGate && inner !== null && base && 'snapshot' in base
      ? await textIn(base.tip ?? base.snapshot, file)
      : undefined
  const proposed =
    isFlag && agreed === undefined ? await namedText(named, inner, target) : await textIn(target.head, file)

  if (agreed !== undefined && agreed !== proposed) {
    // A broken review must not get merged, and one that was merged must not block its own repair.
    const next = proposed === undefined ? undefined : parseScorecard(proposed, file)
    try {
      const notes = [
        `The base’s ${quoted(file)} is used. This change’s version takes effect once it is merged.`,
      ]
      return { file, review: parseScorecard(agreed, `In the base, ${file}`), trusted: true, notes }
    } catch (error) {
      if (!next || !(error instanceof UsageError)) throw error
      return { file, review: next, trusted: false, notes: [] }
    }
  }
  if (proposed === undefined) throw unreadable(file, 'the scanned files do not include it')
  return { file, review: parseScorecard(proposed, file), trusted: !base || agreed !== undefined, notes: [] }
}
