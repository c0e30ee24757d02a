/** Tells what was deleted from what only went out of the analysis's sight. */
import { posix } from 'node:path'
import type { Site } from '../../model/subject.js'
import { code } from '../../probes/words.js'
import type { Setback } from './risks.js'
import { lineOf, squeezed, type Scored, type Side } from './side.js'

/** A file that keeps this share of another's lines is that file, moved. Git draws the line here too. */
const SAME_FILE = 0.5
/** Shorter lines, such as `else:`, turn up in any file. */
const TELLING_LENGTH = 12

const start = (file: string): Site => ({ file, line: 1, endLine: 1 })

function unassessable(message: string, identity: string, site: Site | null, was: Site | null): Setback {
  return { kind: 'unassessable', criterion: null, message, identity: [identity], site, was }
}

const isNewlySkipped = (base: Side, file: string): boolean =>
  !base.assessment.skipped.some((entry) => entry.file === file)

/** A file of the subject that was read before, or is new, and cannot be read now, could do anything. */
export function newlyUnread(before: Scored, after: Scored, head: Side): Setback[] {
  const known = new Set(before.unread.map((file) => posix.basename(file)))
  return head.assessment.skipped
    .filter(({ file }) => after.unread.includes(file) && !known.has(posix.basename(file)))
    .map(({ file, reason }) =>
      unassessable(
        `${code(file)} cannot be read (${reason}), so it counts as an unguarded tool.`,
        file,
        start(file),
        null,
      ),
    )
}

function hiddenJob({ card }: Scored, base: Side, head: Side): Setback | undefined {
  const lead = `${code(card.name)} can no longer be assessed`
  const known = new Set(base.assessment.unassessed.map(({ id }) => id))
  const fresh = head.assessment.unassessed.filter(({ id }) => !known.has(id))
  const job = fresh.find(({ id }) => id === card.id) ?? fresh[0]
  if (job) return unassessable(`${lead}. ${job.reason}`, '', { ...job, endLine: job.line }, card.location)
  const folder = posix.dirname(card.location.file)
  const skipped = head.assessment.skipped.find(
    ({ file }) => posix.dirname(file) === folder && isNewlySkipped(base, file),
  )
  return (
    skipped &&
    unassessable(
      `${lead}: ${code(skipped.file)} cannot be read (${skipped.reason}).`,
      '',
      start(skipped.file),
      card.location,
    )
  )
}

const tellingLines = (text: string): string[] =>
  text
    .split('\n')
    .map(squeezed)
    .filter((line) => line.length >= TELLING_LENGTH)

/** The files of the subject's languages that the head adds or changes, or that held its entry and tools. */
async function suspects(own: string[], base: Side, head: Side) {
  const endings = new Set(own.map((file) => posix.extname(file)))
  const paths = head.snapshot.files.map(({ path }) => path).filter((path) => endings.has(posix.extname(path)))
  const [before, after] = [await base.snapshot.read(paths), await head.snapshot.read(paths)]
  return [...after].filter(
    ([path, content]) => own.includes(path) || JSON.stringify(before.get(path)) !== JSON.stringify(content),
  )
}

/** Where one of these lines still stands, in its own file or in one that the head made of it. */
export async function remainsOf(
  sites: Site[],
  base: Side,
  head: Side,
): Promise<{ site: Site; reason?: string } | undefined> {
  const own = [...new Set(sites.map(({ file }) => file))]
  const originals = own.map((file) => ({
    file,
    lines: tellingLines(base.texts.get(file) ?? ''),
    marks: sites
      .filter((site) => site.file === file)
      .map((site) => lineOf(base, site))
      .filter(Boolean),
  }))
  for (const [path, content] of await suspects(own, base, head)) {
    if ('skipped' in content) return { site: start(path), reason: content.skipped }
    const whole = squeezed(content.text)
    for (const { file, lines, marks } of originals) {
      const kept = lines.filter((line) => whole.includes(line)).length
      const mark = marks.find((each) => whole.includes(each))
      if (mark === undefined || (file !== path && kept < lines.length * SAME_FILE)) continue
      const line = Math.max(
        1,
        content.text.split('\n').findIndex((each) => squeezed(each).includes(mark)) + 1,
      )
      return { site: { file: path, line, endLine: line } }
    }
  }
  return undefined
}

async function hiddenCode({ card }: Scored, base: Side, head: Side): Promise<Setback | undefined> {
  const lead = `${code(card.name)} can no longer be assessed`
  const remains = await remainsOf([card.location, ...card.tools], base, head)
  if (remains) {
    const why =
      remains.reason === undefined
        ? `, though its code is still in ${code(remains.site.file)}`
        : `: ${code(remains.site.file)} cannot be read (${remains.reason})`
    return unassessable(`${lead}${why}.`, '', remains.site, card.location)
  }
  // A link or a submodule may stand where the code was, or the code may be rewritten in another language.
  const known = new Set([
    ...base.snapshot.files.map(({ path }) => path),
    ...base.snapshot.skipped.map(({ file }) => file),
  ])
  const replaced = head.snapshot.skipped.find(({ file }) => `${card.location.file}/`.startsWith(`${file}/`))
  if (replaced)
    return unassessable(`${lead}: ${code(replaced.file)} is now ${replaced.reason}.`, '', null, card.location)
  const { status, unscored } = head.assessment
  const rewritten = head.snapshot.files.find(({ path, role }) => role === 'runtime' && !known.has(path))
  return status === 'unsupported' && rewritten
    ? unassessable(`${lead}. ${unscored?.reason ?? ''}`, '', start(rewritten.path), card.location)
    : undefined
}

/** Why a subject that the head lacks is not simply deleted; nothing if it is. */
export async function whyHidden(subject: Scored, base: Side, head: Side): Promise<Setback | undefined> {
  return subject.card.kind === 'ci-agent' ? hiddenJob(subject, base, head) : hiddenCode(subject, base, head)
}
