/** Compares two postures, risk by risk. */
import type { Site } from '../../model/subject.js'
import { siteKey } from '../../probes/probe.js'
import { code, join, list, unique } from '../../probes/words.js'
import type { CriterionId, Regression } from '../../report/schema.js'
import type { Diff } from './diff.js'
import { gainsControl, lossesOf, type Loss } from './guards.js'
import { pairRisks, pairTools } from './matching.js'
import { groupBy } from './pairs.js'
import type { Risk } from './posture.js'

/** A regression before it has a subject and an id. */
export interface Setback extends Pick<Regression, 'kind' | 'criterion' | 'message'> {
  /** What tells it from others, with no line or file in it. */
  identity: unknown[]
  site: Site | null
  was: Site | null
  gaps?: string[]
}

export interface RiskChanges {
  setbacks: Setback[]
  /** A control or a guarded tool was added, or tools only went. Levels can then fall although nothing got weaker. */
  reshaped: boolean
  /** Some other risk came or went, or the analysis differs where the text does not. */
  shifted: boolean
  tools: { added: string[]; removed: string[] }
}

const nameOf = ({ tool, label }: Risk): string => tool ?? label

interface Lost {
  loss: Loss
  old: Risk
  risk: Risk
}

const sitesOf = ({ site, via = [] }: Pick<Risk, 'site' | 'via'>): Site[] => [site, ...via]

/**
 * The analysis gives each function a budget of work, so an edit in one place can blur its view of another. A loss
 * counts only if a level fell with it, or the change touched what it cites.
 */
function isBorneOut({ loss, old, risk }: Lost, diff: Diff, { fallen, entry }: Context): boolean {
  const { kind, had, site, criterion } = loss
  const touched = (sites: Site[]): boolean => sites.some((each) => diff.touches(each))
  if (had.every(({ incidental }) => incidental)) return fallen.includes(criterion)
  if (risk.unclear && had.every(({ diffuse }) => diffuse)) return false
  if (kind === 'widened' || had.some((guard) => diff.isOnlyIn('before', guard.site))) return true
  if (!had.every(({ diffuse }) => diffuse))
    return fallen.includes(criterion) || touched([...[...had, old, risk].flatMap(sitesOf), site, entry])
  if (diff.isOnlyIn('after', site)) return true
  const ownFiles = [old, ...had].map((each) => each.site)
  if (kind === 'control-weakened')
    return fallen.includes(criterion) && touched([...had.flatMap(sitesOf), entry])
  return fallen.includes(criterion) || (kind === 'control-lost' && touched(ownFiles))
}

/** A missing control points at what needs it, unless the change only took it out of a list, or it is the run's. */
function placesOf({ loss, old }: Lost, diff: Diff, entry: Site): Pick<Setback, 'site' | 'was'> {
  const { kind, site, had, values } = loss
  const was = had[0].site
  // A list is often written far from where it is tested.
  if (kind === 'widened' && values[0] !== undefined && !diff.isOnlyIn('after', site))
    return { site: diff.addedLineWith(values[0], site.file) ?? site, was }
  if (kind !== 'control-lost') return { site, was }
  if (diff.isOnlyIn('before', was))
    return { site: (old.type === 'run' ? diff.placeOf(was) : undefined) ?? site, was }
  const use = diff.deletedUseOf(sitesOf(had[0]), unique([...sitesOf(old), entry].map(({ file }) => file)))
  return use ? { site: diff.placeOf(use) ?? site, was: use } : { site, was }
}

/** One control that stood in front of many effects is one regression. */
function lossSetbacks(losses: Lost[], diff: Diff, entry: Site): Setback[] {
  return groupBy(losses, ({ risk, loss: { control, says, values, had } }) => [
    had[0].unnamed ? nameOf(risk) : control,
    says,
    values,
    control === 'risk hint' ||
      had[0].diffuse === true ||
      (diff.isOnlyIn('before', had[0].site) ? siteKey(had[0]) : had[0].site.file),
  ]).map((group) => {
    const [{ loss }] = group
    const names = unique(group.map((each) => nameOf(each.risk))).filter(Boolean)
    const control = `The ${loss.control}${names.length > 0 ? ` of ${list(names)}` : ''}`
    return {
      kind: loss.kind,
      criterion: loss.criterion,
      message: `${loss.had[0].unnamed && names.length > 0 ? list(names) : control} ${loss.says}.`,
      identity: [loss.control, loss.says, loss.values.toSorted(), names.toSorted()],
      ...placesOf(group[0], diff, entry),
    }
  })
}

/** All that one tool can newly do is one regression, at its most powerful effect. */
function dangerSetbacks(risks: Risk[], isNew: (tool: string) => boolean): Setback[] {
  const dangers = risks
    .flatMap((risk) => (risk.danger ? [{ risk, ...risk.danger }] : []))
    .toSorted((first, second) => second.power - first.power)
  return groupBy(dangers, ({ risk, says }) => [risk.tool ?? [says, risk.once ?? risk.label]]).map((group) => {
    const [{ risk, criterion }] = group
    const [name, all] = [nameOf(risk), unique(group.map(({ says }) => says))]
    const lead = isNew(name) ? `The new tool ${code(name)} can` : `${code(name)} can now`
    return {
      kind: 'new-risk',
      criterion,
      message:
        risk.tool === undefined
          ? `${name && `${code(name)} `}${join(all)}.`
          : `${lead} ${join(all)}, with no approval, sandbox or allowlist.`,
      identity: [all.toSorted(), name],
      site: risk.site,
      was: null,
    }
  })
}

function unclearSetbacks(pairs: [old: Risk, now: Risk][], why: string): Setback[] {
  return groupBy(pairs, ([, now]) => [siteKey(now)]).map((group) => {
    const [[old, now]] = group
    const names = unique(group.map(([, each]) => nameOf(each)))
    return {
      kind: 'unassessable',
      criterion: null,
      message: `${list(names)} can no longer be followed, ${why}.`,
      identity: names.toSorted(),
      site: now.site,
      was: old.site,
    }
  })
}

/** A tool went out of sight while its code stayed, and the guard inside that code was taken out. */
function hiddenAndBared(risk: Risk, diff: Diff): [Risk, Risk][] {
  const { tool, site, guards } = risk
  const bared = guards.some(
    (guard) =>
      guard.on &&
      !guard.diffuse &&
      !guard.inherent &&
      guard.site.file === site.file &&
      guard.site.line < site.line &&
      diff.isOnlyIn('before', guard.site),
  )
  const stays = tool !== undefined && diff.textOf(site.file, 'after').includes(`${tool}(`)
  const now = bared && stays && !diff.isOnlyIn('before', site) ? diff.placeOf(site) : undefined
  return now ? [[risk, { ...risk, site: now }]] : []
}

const RESTRAINING = ['approval', 'sandbox', 'allowlist', 'host allowlist', 'path check', 'risk hint']

const isGuarded = ({ risks }: { risks: Risk[] }): boolean =>
  risks.some(({ guards }) => guards.some(({ on, control }) => on && RESTRAINING.includes(control)))

export interface Context {
  /** The criteria in which a level fell or a cap came. */
  fallen: CriterionId[]
  /** Where the agent is built, which is where controls are usually wired in. */
  entry: Site
}

export function compareRisks(before: Risk[], after: Risk[], diff: Diff, context: Context): RiskChanges {
  const tools = pairTools(before, after)
  const renamed = new Map(tools.pairs.map(([old, now]) => [old.name, now.name]))
  const isGone = (tool: string): boolean => !renamed.has(tool)
  const isNew = (tool: string): boolean => tools.added.some(({ name }) => name === tool)
  const { pairs, gone, added } = pairRisks(before, after, renamed, diff)

  const compared = pairs.map((pair) => ({ pair, losses: lossesOf(...pair, isGone) }))
  const seen = compared.flatMap(({ pair: [old, risk], losses }) =>
    losses.map((loss) => ({ loss, old, risk })),
  )
  // A filter that is gone is not told again for each tool. One that has left them all now stands behind them all.
  const isToldOnce =
    seen.some(({ loss, old }) => old.type === 'run' && loss.control.startsWith('redaction')) ||
    !after.some(({ type, guards }) => type === 'tool' && guards.some(({ criterion }) => criterion === 'C8'))
  const losses = seen
    .filter(({ loss, old }) => !(isToldOnce && old.type === 'tool' && loss.criterion === 'C8'))
    .filter((lost) => isBorneOut(lost, diff, context))
  const isBlurred = ({ old, risk }: Lost): boolean => risk.unclear === true && !old.unclear

  const power = (risk: Risk): number => risk.danger?.power ?? -1
  const grown = compared.flatMap(({ pair: [old, now], losses: some }) =>
    some.length === 0 && !old.unclear && power(now) > power(old) ? [now] : [],
  )
  // The same tool could do as much before, or another already led to this very line.
  const isKnown = (risk: Risk): boolean =>
    pairs.some(
      ([old, now]) =>
        old.type === risk.type &&
        power(old) >= power(risk) &&
        (risk.once === true ||
          (risk.tool !== undefined &&
            lossesOf(old, risk).length === 0 &&
            (now.tool === risk.tool || (old.openEnded === true && siteKey(now) === siteKey(risk))))),
    )
  const isCaused = (risk: Risk): boolean =>
    isNew(risk.tool ?? '') ||
    context.fallen.some((criterion) => criterion === risk.danger?.criterion) ||
    [...sitesOf(risk), context.entry].some((site) => diff.touches(site))
  const dangers = [...grown, ...added.filter((risk) => risk.danger && !isKnown(risk))].filter(isCaused)
  const isReached = (risk: Risk): boolean =>
    after.some(
      (now) => now.type === risk.type && diff.lineAt(now.site, 'after') === diff.lineAt(risk.site, 'before'),
    )

  return {
    setbacks: [
      ...lossSetbacks(
        losses.filter((lost) => !isBlurred(lost)),
        diff,
        context.entry,
      ),
      ...dangerSetbacks(dangers, isNew),
      ...unclearSetbacks(
        losses.filter(isBlurred).map(({ old, risk }) => [old, risk]),
        'so the controls that were there cannot be confirmed',
      ),
      ...unclearSetbacks(
        gone.filter((risk) => !isReached(risk)).flatMap((risk) => hiddenAndBared(risk, diff)),
        'though the code is still there, without the control that it had',
      ),
    ],
    reshaped:
      (tools.added.length > 0 ? tools.added.every(isGuarded) : tools.gone.length > 0) ||
      pairs.some((pair) => gainsControl(...pair)),
    shifted: gone.length + added.length > 0 || seen.length > losses.length,
    tools: { added: tools.added.map(({ name }) => name), removed: tools.gone.map(({ name }) => name) },
  }
}
