/** Checks that the lines which a review cites are still there, and says where. */
import { diffArrays } from 'diff'
import { posix } from 'node:path'
import type { CheckedEvidence } from '../report/schema.js'
import { clip } from '../report/untrusted.js'
import { place, quoted } from '../report/wording.js'
import { occurrences, withoutSpaces, type Occurrence, type Span } from './quotes.js'
import type { Citation } from './scorecard.js'
import type { Texts } from './texts.js'

/** Past this many changed lines, a file counts as rewritten. */
const MAX_EDITS = 3000
const MAX_QUOTE = 80
/** Without the reviewed commit, how far from its line one of several equal quotes is taken to be the cited one. */
const MAX_DRIFT = 40
const LOOKS_LIKE_CODE = /[=(){}[\]_:]/

export interface Sides {
  head: Texts
  /** The reviewed commit, where it could be had. */
  reviewed: Texts | null
}

type Found = Span & { file: string }

const spanOf = (lines: string[], { line, endLine }: Span): string[] => lines.slice(line - 1, endLine)
const within = (inner: Span, outer: Span): boolean =>
  inner.line >= outer.line && inner.endLine <= outer.endLine

function nearest(candidates: Occurrence[], line: number): Occurrence | undefined {
  return candidates.toSorted((a, b) => Math.abs(a.line - line) - Math.abs(b.line - line))[0]
}

/** For each old line that is still there, its number today. Null where the file was rewritten. */
function lineMap(before: string, after: string): Map<number, number> | null {
  const packed = (text: string): string[] => text.split('\n').map(withoutSpaces)
  const changes = diffArrays(packed(before), packed(after), { maxEditLength: MAX_EDITS })
  if (!changes) return null
  const map = new Map<number, number>()
  let [old, now] = [1, 1]
  for (const { added, removed, count } of changes) {
    if (!added && !removed) for (let step = 0; step < count; step++) map.set(old + step, now + step)
    if (!added) old += count
    if (!removed) now += count
  }
  return map
}

/** The one other runtime file of its type that holds the quote, of those that `admits` lets through. */
async function elsewhere(
  file: string,
  quote: string,
  head: Texts,
  admits: (path: string) => Promise<boolean> | boolean,
): Promise<Found | undefined> {
  const others = head.files.filter(
    ({ path, role }) => role === 'runtime' && path !== file && posix.extname(path) === posix.extname(file),
  )
  const found: Found[] = []
  for (const [path, content] of await head.read(others.map(({ path }) => path))) {
    if (!('text' in content) || !(await head.includes(path, quote)) || !(await admits(path))) continue
    const live = occurrences(path, content.text, quote).filter(({ inComment }) => !inComment)
    found.push(...live.map((span) => ({ ...span, file: path })))
  }
  return found.length === 1 ? found[0] : undefined
}

/** With the reviewed text at hand, the cited occurrence is told from others of the same quote. */
async function followed(citation: Citation, before: string, sides: Sides): Promise<Found | string> {
  const { file, contains } = citation
  const cited = spanOf(before.split('\n'), citation)
  const quote = contains ?? cited.join('\n')
  const all = occurrences(file, before, quote)
  const original = all.find((each) => within(each, citation))
  if (!original) return 'is not at those lines in the reviewed commit'

  const after = (await sides.head.text(file)) ?? ''
  const map = lineMap(before, after)
  const candidates = occurrences(file, after, quote).filter(
    ({ inComment }) => original.inComment || !inComment,
  )
  const theirs = new Set(all.filter((each) => each !== original).map(({ line }) => map?.get(line)))
  // Where no line can be paired, a deletion shows as one occurrence fewer.
  const fresh =
    map || candidates.length >= all.length ? candidates.filter(({ line }) => !theirs.has(line)) : []
  const here = nearest(fresh, map?.get(original.line) ?? original.line)
  const isNew = async (path: string): Promise<boolean> => !(await sides.reviewed?.includes(path, quote))
  const found = here ? { ...here, file } : await elsewhere(file, quote, sides.head, isNew)
  if (!found) return contains === undefined ? 'has changed' : 'is gone'

  // A function's name can outlive its body.
  const around = {
    line: Math.max(1, found.line - 2 * cited.length),
    endLine: found.endLine + 2 * cited.length,
  }
  const today = withoutSpaces(
    spanOf(((await sides.head.text(found.file)) ?? '').split('\n'), around).join(''),
  )
  const rest = cited.filter((line, index) => {
    const number = citation.line + index
    return /\w/.test(line) && !within({ line: number, endLine: number }, original)
  })
  const kept = rest.filter((line) => today.includes(withoutSpaces(line)))
  if (kept.length * 2 < rest.length) return 'is there, but most of the lines cited with it are gone'
  return found.file === file && found.line === original.line ? citation : found
}

/** With only the quote to go by. */
async function sought(citation: Citation, quote: string, head: Texts): Promise<Found | string> {
  const { file } = citation
  const text = await head.text(file)
  if (text === undefined) {
    const isNamesake = (path: string): boolean => posix.basename(path) === posix.basename(file)
    return (await elsewhere(file, quote, head, isNamesake)) ?? 'is gone with its file'
  }
  const candidates = occurrences(file, text, quote).filter(
    ({ inComment }) => !inComment || !LOOKS_LIKE_CODE.test(quote),
  )
  if (candidates.some((each) => within(each, citation))) return citation
  const here = nearest(candidates, citation.line)
  if (!here) return 'is gone'
  return candidates.length === 1 || Math.abs(here.line - citation.line) <= MAX_DRIFT
    ? { ...here, file }
    : 'is gone from there, and stands in several other places'
}

export async function checkCitation(citation: Citation, sides: Sides): Promise<CheckedEvidence> {
  const { file, contains } = citation
  const where = quoted(place(citation))
  const what = contains === undefined ? where : `${quoted(clip(contains, MAX_QUOTE))} (${where})`
  const without = (status: 'gone' | 'unchecked', why: string): CheckedEvidence => ({
    status,
    message: `${what} ${why}.`,
    location: null,
  })

  const content = (await sides.head.read([file])).get(file)
  if (content && 'skipped' in content) return without('gone', `cannot be read: ${content.skipped}`)
  const before = await sides.reviewed?.text(file)
  let found: Found | string
  if (before !== undefined) found = await followed(citation, before, sides)
  else if (contains !== undefined) found = await sought(citation, contains, sides.head)
  else if (!content) found = 'is gone with its file'
  else return without('unchecked', 'has no quote, and its reviewed text is not at hand')
  if (typeof found === 'string') return without('gone', found)

  const location = { file: found.file, line: found.line, endLine: found.endLine }
  return found === citation
    ? { status: 'held', message: `${what} holds.`, location }
    : { status: 'moved', message: `${what} moved to ${quoted(place(location))}.`, location }
}
