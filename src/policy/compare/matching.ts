/** Finds each of the base's tools and risks again in the head, whatever was renamed or moved. */
import { unique } from '../../probes/words.js'
import type { Diff } from './diff.js'
import { pairUp, type Identity, type Pairing } from './pairs.js'
import type { Risk } from './posture.js'

export function pairTools(before: Risk[], after: Risk[]): Pairing<{ name: string; risks: Risk[] }> {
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

export function pairRisks(
  before: Risk[],
  after: Risk[],
  renamed: ReadonlyMap<string, string>,
  diff: Diff,
): Pairing<Risk> {
  const parts = {
    tool: ({ tool = '' }, side) => (side === 'before' ? (renamed.get(tool) ?? tool) : tool),
    label: ({ label }) => label,
    line: ({ site }, side) => diff.lineAt(site, side),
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
