/** Base against head. Both were scored by this same rubric, so only the project's own change shows. */
import { createHash } from 'node:crypto'
import type { Site } from '../../model/subject.js'
import { code, plain } from '../../probes/words.js'
import type { Comparison, Finding, Regression, Scorecard, SubjectChange } from '../../report/schema.js'
import { shortSpan } from '../../scoring/evidence.js'
import { Diff, type SideName } from './diff.js'
import { cardChanges, fallenIn, gapSetback, setbacksOf } from './levels.js'
import { pairUp, type Identity, type Pairing } from './pairs.js'
import { compareRisks, type Setback } from './risks.js'
import type { Scored, Side } from './side.js'
import { newlyUnread, whyHidden } from './vanished.js'

interface Outcome {
  change: SubjectChange
  setbacks: Setback[]
}

function pairSubjects(diff: Diff): Pairing<Scored> {
  const { sides } = diff
  const by =
    (key: (card: Scorecard, side: SideName) => unknown): Identity<Scored> =>
    ({ card }, side) => {
      const value = key(card, side)
      return value === undefined ? undefined : JSON.stringify([card.kind === 'ci-agent', value])
    }
  const tools = (card: Scorecard) =>
    card.tools.length > 0 ? card.tools.map(({ name }) => name).sort() : undefined
  const levels = (card: Scorecard) => card.criteria.map(({ score }) => score)
  // The line that starts a CI agent names its action, whose version may change along with the job's name.
  const starter = (card: Scorecard, side: SideName) => diff.lineAt(card.location, side).replace(/@.*/, '')
  return pairUp(sides.before.subjects, sides.after.subjects, [
    by(({ id }) => id),
    by((card, side) => [starter(card, side), tools(card), levels(card)]),
    by((card, side) => [starter(card, side), card.location.file]),
    by((card) => tools(card) && [tools(card), levels(card)]),
    by(starter),
    by((card) => (card.kind === 'ci-agent' ? undefined : tools(card))),
    by((card) => (card.kind === 'ci-agent' ? undefined : card.name)),
  ])
}

function pairFindings(diff: Diff, renamed: ReadonlyMap<string, string>): Pairing<Finding> {
  const { sides } = diff
  const by =
    (key: (finding: Finding, side: SideName) => unknown): Identity<Finding> =>
    (finding, side) => {
      const subject =
        side === 'before' ? (renamed.get(finding.subject ?? '') ?? finding.subject) : finding.subject
      return JSON.stringify([finding.rule, subject, key(finding, side)])
    }
  const isMoved = ({ file }: Finding): boolean =>
    [sides.before, sides.after].some(({ snapshot }) => !snapshot.files.some(({ path }) => path === file))
  return pairUp(sides.before.assessment.findings, sides.after.assessment.findings, [
    ({ fingerprint }) => fingerprint,
    // A fingerprint holds the names of the subject and the file.
    by(({ message }) => message),
    (finding, side) =>
      isMoved(finding) || [...renamed].flat().includes(finding.subject ?? '')
        ? by((each, at) => diff.lineAt(each, at))(finding, side)
        : undefined,
    // A tool that is renamed where it stands.
    by(({ file, line, message }) => [file, line, message.replace(/`\w+`/g, '')]),
  ])
}

function outline(
  card: Scorecard,
  change: SubjectChange['change'],
  before?: Scorecard,
  after?: Scorecard,
): SubjectChange {
  return {
    id: card.id,
    baseId: before?.id ?? null,
    name: card.name,
    change,
    baseScore: before?.score ?? null,
    score: after?.score ?? null,
    levels: [],
    caps: [],
    tools: { added: [], removed: [] },
    surface: [],
  }
}

function kept(before: Scored, after: Scored, diff: Diff, findings: Pairing<Finding>): Outcome {
  const changes = cardChanges(before.card, after.card)
  const context = { fallen: fallenIn(changes), entry: after.card.location }
  const risks = compareRisks(before.risks, after.risks, diff, context)
  const unread = newlyUnread(before, after, diff)
  // A finding that names one more tool replaces itself.
  const fresh = findings.added.filter(
    ({ subject, rule }) =>
      subject === after.card.id &&
      !findings.gone.some((old) => old.subject === before.card.id && old.rule === rule),
  )
  // What a file that cannot be read used to hold is not lost, only unknown. Any such file lowers levels.
  const reshaped = risks.reshaped || after.unread.some((file) => !before.unread.includes(file))
  const setbacks =
    unread.length > 0 ? unread : setbacksOf(before.card, after.card, { ...risks, reshaped }, fresh, diff)
  const tools = { added: risks.tools.added.map(plain), removed: risks.tools.removed.map(plain) }
  const differs = [setbacks, ...Object.values(changes), ...Object.values(tools)].some(
    ({ length }) => length > 0,
  )
  const change = differs || before.card.score !== after.card.score ? 'changed' : 'unchanged'
  return { change: { ...outline(after.card, change, before.card, after.card), ...changes, tools }, setbacks }
}

function arrived({ card }: Scored): Outcome {
  const lead = `${code(card.name)} is new, and has a critical gap`
  return {
    change: outline(card, 'added', undefined, card),
    setbacks: card.criticalGaps.map((gap) => gapSetback(gap, card, lead)),
  }
}

async function left(subject: Scored, diff: Diff): Promise<Outcome> {
  const hidden = await whyHidden(subject, diff)
  return {
    change: outline(subject.card, hidden ? 'unassessable' : 'removed', subject.card),
    setbacks: hidden ? [hidden] : [],
  }
}

const locate = (site: Site | null): Regression['location'] => site && shortSpan(site)

function regressionsOf({ change, setbacks }: Outcome): Regression[] {
  return setbacks.map(({ kind, criterion, message, identity, site, was, gaps = [] }) => {
    const hash = createHash('sha256').update(JSON.stringify([change.baseId ?? change.id, kind, identity]))
    return {
      id: `${kind}-${hash.digest('hex').slice(0, 12)}`,
      kind,
      subject: change.id,
      criterion,
      message,
      location: locate(site),
      baseLocation: locate(was),
      criticalGaps: gaps,
      waived: false,
    }
  })
}

export async function compare(base: Side, head: Side): Promise<Comparison> {
  const diff = new Diff({ before: base, after: head })
  const { pairs, gone, added } = pairSubjects(diff)
  const renamed = pairs
    .map(([before, after]) => [before.card.id, after.card.id] as const)
    .filter(([old, now]) => old !== now)
  const findings = pairFindings(diff, new Map(renamed))
  const outcomes = [
    ...pairs.map(([before, after]) => kept(before, after, diff, findings)),
    ...added.map(arrived),
    ...(await Promise.all(gone.map((subject) => left(subject, diff)))),
  ]
  // A finding that went out of sight, or gave way to a worse one, is not fixed.
  const isFixed = (finding: Finding): boolean =>
    !outcomes.some(
      ({ change, setbacks }) =>
        change.baseId === finding.subject &&
        setbacks.some(({ kind, criterion }) => kind === 'unassessable' || criterion === finding.criterion),
    )
  return {
    base: { commit: base.snapshot.commit, score: base.assessment.score },
    subjects: outcomes.map(({ change }) => change),
    regressions: outcomes.flatMap(regressionsOf),
    newFindings: findings.added.map(({ fingerprint }) => fingerprint),
    fixedFindings: findings.gone.filter((finding) => finding.subject === null || isFixed(finding)),
  }
}
