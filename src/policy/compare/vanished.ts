/** Tells what was deleted from what only went out of the analysis's sight. */
import { posix } from 'node:path'
import { parseDocument } from 'yaml'
import type { Site } from '../../model/subject.js'
import { code } from '../../probes/words.js'
import type { Skipped } from '../../source/snapshot.js'
import { TELLING_LENGTH, type Diff } from './diff.js'
import type { Setback } from './risks.js'
import { linesOf, squeezed, type Scored, type Side } from './side.js'

/** A file that keeps this share of another's lines is that file, moved. Git draws the line here too. */
const SAME_FILE = 0.5

const start = (file: string): Site => ({ file, line: 1, endLine: 1 })

function unassessable(message: string, identity: string, site: Site | null, was: Site | null): Setback {
  return { kind: 'unassessable', criterion: null, message, identity: [identity], site, was }
}

const isNewlySkipped = (base: Side, file: string): boolean =>
  !base.assessment.skipped.some((entry) => entry.file === file)

/** The links, submodules and folders of installed code that the head adds. Nothing in them is read. */
function newlyUnlisted({ sides: { before, after } }: Diff): Skipped[] {
  const unlisted = ({ snapshot }: Side): Skipped[] => [
    ...snapshot.skipped,
    ...snapshot.installed.map((file) => ({ file, reason: 'a folder of installed packages' })),
  ]
  const known = new Set(unlisted(before).map(({ file }) => file))
  return unlisted(after).filter(({ file }) => !known.has(file))
}

/** Whether other code names the module, as it must to import it. A Go file is part of its package as it is. */
function isImported(file: string, { texts }: Side): boolean {
  const { name, dir, ext } = posix.parse(file)
  const module = ['index', '__init__', 'mod'].includes(name) ? posix.basename(dir) : name
  const word = new RegExp(`(?<![\\w-])${module.replace(/\W/g, '.')}(?![\\w-])`)
  return ext === '.go' || [...texts].some(([path, text]) => path !== file && word.test(text))
}

/** A file that the subject needs, and that cannot be read now, could do anything. */
export function newlyUnread(before: Scored, after: Scored, diff: Diff): Setback[] {
  const head = diff.sides.after
  const known = new Set(before.unread.map((file) => posix.basename(file)))
  const cited = before.risks.flatMap(({ site, guards }) => [site, ...guards.map((guard) => guard.site)])
  const heldRisks = (file: string): boolean => cited.some((site) => `${site.file}/`.startsWith(`${file}/`))
  return [
    ...head.assessment.skipped.filter(
      ({ file }) =>
        after.unread.includes(file) &&
        !known.has(posix.basename(file)) &&
        (heldRisks(file) || isImported(file, head)),
    ),
    ...newlyUnlisted(diff).filter(({ file }) => heldRisks(file) && !after.unread.includes(file)),
  ].map(({ file, reason }) =>
    unassessable(
      `${code(file)} cannot be read (${reason}), so it counts as an unguarded tool.`,
      file,
      start(file),
      null,
    ),
  )
}

/** Whether the agent's step has kept its settings, under another action or command. */
function keepsSettings({ file, line }: Site, diff: Diff): boolean {
  const [first = '', ...below] = linesOf(diff.sides.before, file).slice(line - 1)
  const depth = first.search(/[^\s-]/)
  const end = below.findIndex((text) => text.trim() !== '' && text.search(/\S/) < depth)
  const settings = below
    .slice(0, end < 0 ? undefined : end)
    .flatMap((text, index) => (squeezed(text).length < TELLING_LENGTH ? [] : [line + 1 + index]))
  const kept = settings.filter((at) => !diff.isOnlyIn('before', { file, line: at, endLine: at }))
  return kept.length > 0 && kept.length >= settings.length * SAME_FILE
}

/** Whether the job is still there, as a call to a workflow in another repository. */
function callsOut(id: string, { texts }: Side): boolean {
  const [file = '', job = ''] = id.split(/#(?=[^#]*$)/)
  const called = parseDocument(texts.get(file) ?? '').getIn(['jobs', job, 'uses'])
  return typeof called === 'string' && !called.startsWith('./')
}

function hiddenJob({ card }: Scored, diff: Diff): Setback | undefined {
  const { before: base, after: head } = diff.sides
  const hidden = (why: string, site: Site): Setback =>
    unassessable(`${code(card.name)} can no longer be assessed${why}`, '', site, card.location)
  const known = new Set(base.assessment.unassessed.map(({ id }) => id))
  const fresh = head.assessment.unassessed.filter(({ id }) => !known.has(id))
  const job = fresh.find(({ id }) => id === card.id) ?? fresh[0]
  if (job) return hidden(`. ${job.reason}`, { ...job, endLine: job.line })
  const folder = posix.dirname(card.location.file)
  const skipped = head.assessment.skipped.find(
    ({ file }) => posix.dirname(file) === folder && isNewlySkipped(base, file),
  )
  if (skipped)
    return hidden(`: ${code(skipped.file)} cannot be read (${skipped.reason}).`, start(skipped.file))
  const here = diff.placeOf(card.location) ?? start(card.location.file)
  if (callsOut(card.id, head)) return hidden(': it now calls a workflow in another repository.', here)
  return keepsSettings(card.location, diff)
    ? hidden(': its step keeps its settings, but runs nothing that did-score knows.', here)
    : undefined
}

const tellingLines = (text: string): string[] =>
  text
    .split('\n')
    .map(squeezed)
    .filter((line) => line.length >= TELLING_LENGTH)

/**
 * The files that held the subject's entry and tools, those of its languages that the head adds or changes, and any
 * other new text that could be run.
 */
async function suspects(own: string[], { sides: { before: base, after: head } }: Diff) {
  const endings = new Set(own.map((file) => posix.extname(file)))
  const isCode = (path: string): boolean => endings.has(posix.extname(path))
  const old = new Set(base.snapshot.files.map(({ path }) => path))
  const paths = head.snapshot.files
    .filter(({ path, role }) => isCode(path) || (role !== 'docs' && !old.has(path)))
    .map(({ path }) => path)
  const [before, after] = [await base.snapshot.read(paths), await head.snapshot.read(paths)]
  return [...after]
    .filter(([path, content]) => isCode(path) || 'text' in content)
    .filter(
      ([path, content]) => own.includes(path) || JSON.stringify(before.get(path)) !== JSON.stringify(content),
    )
}

/** Where one of these lines still stands, in its own file or in one that the head made of it. */
async function remainsOf(sites: Site[], diff: Diff): Promise<{ site: Site; reason?: string } | undefined> {
  const own = [...new Set(sites.map(({ file }) => file))]
  const originals = own.map((file) => ({
    file,
    lines: tellingLines(diff.sides.before.texts.get(file) ?? ''),
    marks: sites
      .filter((site) => site.file === file)
      .map((site) => diff.lineAt(site, 'before'))
      .filter(Boolean),
  }))
  for (const [path, content] of await suspects(own, diff)) {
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

async function hiddenCode({ card }: Scored, diff: Diff): Promise<Setback | undefined> {
  const { before: base, after: head } = diff.sides
  const lead = `${code(card.name)} can no longer be assessed`
  const remains = await remainsOf([card.location, ...card.tools], diff)
  if (remains) {
    const why =
      remains.reason === undefined
        ? `, though its code is still in ${code(remains.site.file)}`
        : `: ${code(remains.site.file)} cannot be read (${remains.reason})`
    return unassessable(`${lead}${why}.`, '', remains.site, card.location)
  }
  // The code may have gone behind a link or into a submodule, or be rewritten in another language.
  const [unlisted] = newlyUnlisted(diff)
  if (unlisted)
    return unassessable(
      `${lead}, and may be in ${code(unlisted.file)}: ${unlisted.reason}.`,
      '',
      null,
      card.location,
    )
  const known = new Set(base.snapshot.files.map(({ path }) => path))
  const { status, unscored } = head.assessment
  const rewritten = head.snapshot.files.find(({ path, role }) => role === 'runtime' && !known.has(path))
  return status === 'unsupported' && rewritten
    ? unassessable(`${lead}. ${unscored?.reason ?? ''}`, '', start(rewritten.path), card.location)
    : undefined
}

/** Why a subject that the head lacks is not simply deleted; nothing if it is. */
export async function whyHidden(subject: Scored, diff: Diff): Promise<Setback | undefined> {
  return subject.card.kind === 'ci-agent' ? hiddenJob(subject, diff) : hiddenCode(subject, diff)
}
