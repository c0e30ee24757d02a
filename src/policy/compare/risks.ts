/** Compares two postures, risk by risk. */
import type { Site } from '../../model/subject.js'
import { siteKey } from '../../probes/probe.js'
import { code, list, unique } from '../../probes/words.js'
import type { Regression } from '../../report/schema.js'
import { gainsControl, lossesOf, type Loss } from './guards.js'
import { pairUp, type Identity, type Pairing } from './pairs.js'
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
  /** A control was added, or a risk came or went. Levels can then fall although nothing got weaker. */
  reshaped: boolean
  tools: { added: string[]; removed: string[] }
}

/** A site's first line without its spacing, on either side. */
export type LineAt = (site: Site, side: 'before' | 'after') => string

function pairTools(before: Risk[], after: Risk[]): Pairing<{ name: string; risks: Risk[] }> {
  const toolsOf = (risks: Risk[]) =>
    unique(risks.flatMap(({ tool }) => tool ?? [])).map((name) => ({
      name,
      risks: risks.filter(({ tool }) => tool === name),
    }))
  const doing =
    (part: (risk: Risk) => string) =>
    ({ risks }: { risks: Risk[] }) => {
      const effects = risks.filter(({ type }) => type !== 'tool')
      return effects.length > 0 ? JSON.stringify(unique(effects.map(part)).sort()) : undefined
    }
  return pairUp(toolsOf(before), toolsOf(after), [
    ({ name }) => name,
    doing((risk) => `${risk.type} ${risk.label} ${guarding(risk)}`),
    doing(({ type, label }) => `${type} ${label}`),
  ])
}

function guarding({ guards, danger }: Risk): string {
  const each = guards
    .filter(({ on }) => on)
    .map(({ control, traits, allows, refuses }) =>
      JSON.stringify([control, traits?.map(({ rank }) => rank), allows, refuses]),
    )
  return `${danger?.power ?? ''}${unique(each).sort().join()}`
}

function pairRisks(
  before: Risk[],
  after: Risk[],
  renamed: ReadonlyMap<string, string>,
  lineAt: LineAt,
): Pairing<Risk> {
  const parts = {
    tool: ({ tool = '' }, side) => (side === 'before' ? (renamed.get(tool) ?? tool) : tool),
    label: ({ label }) => label,
    line: ({ site }, side) => lineAt(site, side),
    guards: guarding,
  } satisfies Record<string, Identity<Risk>>
  const by =
    (...names: (keyof typeof parts)[]): Identity<Risk> =>
    (risk, side) =>
      JSON.stringify([risk.type, ...names.map((name) => parts[name](risk, side))])
  const ofEffects =
    (identity: Identity<Risk>): Identity<Risk> =>
    (risk, side) =>
      risk.tool === undefined || risk.type === 'tool' ? undefined : identity(risk, side)
  return pairUp(before, after, [
    by('tool', 'label', 'line', 'guards'),
    by('tool', 'label', 'guards'),
    by('tool', 'label', 'line'),
    by('tool', 'guards'),
    by('tool', 'label'),
    by('tool'),
    // An effect may move to another tool.
    ofEffects(by('label', 'line', 'guards')),
    ofEffects(by('label', 'line')),
    // Or turn into one that cannot be followed.
    ofEffects((risk, side) => (side === 'before' || risk.unclear ? parts.tool(risk, side) : undefined)),
  ])
}

const nameOf = ({ tool, label }: Risk): string => tool ?? label

function groupBy<T>(items: T[], key: (item: T) => unknown[]): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>()
  for (const item of items) {
    const name = JSON.stringify(key(item))
    const group = groups.get(name)
    if (group) group.push(item)
    else groups.set(name, [item])
  }
  return [...groups.values()]
}

/** One control that stood in front of many effects is one regression. */
function lossSetbacks(losses: { loss: Loss; risk: Risk }[]): Setback[] {
  return groupBy(losses, ({ loss }) => [
    loss.control,
    loss.says,
    loss.values,
    loss.control === 'risk hint' || siteKey({ site: loss.was }),
  ]).map((group) => {
    const [{ loss }] = group
    const names = unique(group.map(({ risk }) => nameOf(risk))).filter(Boolean)
    return {
      kind: loss.kind,
      criterion: loss.criterion,
      message: `The ${loss.control}${names.length > 0 ? ` of ${list(names)}` : ''} ${loss.says}.`,
      identity: [loss.control, loss.says, loss.values.toSorted(), names.toSorted()],
      site: loss.site,
      was: loss.was,
    }
  })
}

function dangerSetbacks(risks: Risk[]): Setback[] {
  const dangers = risks.flatMap((risk) => (risk.danger ? [{ risk, ...risk.danger }] : []))
  const sites = groupBy(dangers, ({ risk, says }) => [says, nameOf(risk)]).map(([first]) => first)
  return sites.map(({ risk, criterion, says }) => ({
    kind: 'new-risk',
    criterion,
    message: `${code(nameOf(risk))} ${says}.`,
    identity: [says, nameOf(risk)],
    site: risk.site,
    was: null,
  }))
}

function unclearSetback([before, after]: [Risk, Risk]): Setback {
  return {
    kind: 'unassessable',
    criterion: null,
    message: `What ${code(nameOf(after))} does can no longer be followed, so the controls that it had cannot be confirmed.`,
    identity: [nameOf(after)],
    site: after.site,
    was: before.site,
  }
}

export function compareRisks(before: Risk[], after: Risk[], lineAt: LineAt): RiskChanges {
  const tools = pairTools(before, after)
  const renamed = new Map(tools.pairs.map(([old, now]) => [old.name, now.name]))
  const isGone = (tool: string): boolean => !renamed.has(tool)
  const { pairs, gone, added } = pairRisks(before, after, renamed, lineAt)

  const compared = pairs.map((pair) => ({ pair, losses: lossesOf(...pair, isGone) }))
  const blurred = compared.filter(
    ({ pair: [old, now], losses }) => now.unclear && !old.unclear && losses.length > 0,
  )
  const losses = compared
    .filter((each) => !blurred.includes(each))
    .flatMap(({ pair: [, risk], losses: some }) => some.map((loss) => ({ loss, risk })))

  const power = (risk: Risk): number => risk.danger?.power ?? -1
  const grown = compared.flatMap(({ pair: [old, now], losses: some }) =>
    some.length === 0 && !old.unclear && power(now) > power(old) ? [now] : [],
  )
  // The same tool could do as much before, or another already led to this very line.
  const isKnown = (risk: Risk): boolean =>
    risk.tool !== undefined &&
    pairs.some(
      ([old, now]) =>
        old.type === risk.type &&
        power(old) >= power(risk) &&
        lossesOf(old, risk).length === 0 &&
        (now.tool === risk.tool || (old.openEnded === true && siteKey(now) === siteKey(risk))),
    )

  return {
    setbacks: [
      ...lossSetbacks(losses),
      ...dangerSetbacks([...grown, ...added.filter((risk) => risk.danger && !isKnown(risk))]),
      ...groupBy(blurred, ({ pair }) => [pair[1].tool]).map(([{ pair }]) => unclearSetback(pair)),
    ],
    reshaped: gone.length + added.length > 0 || pairs.some((pair) => gainsControl(...pair)),
    tools: { added: tools.added.map(({ name }) => name), removed: tools.gone.map(({ name }) => name) },
  }
}
