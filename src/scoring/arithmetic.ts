/** The method's sums. Everything is in whole thousandths of a point, so nothing depends on binary fractions. */
import { PARAMETERS, type Level, type ParameterId, type Scorecard } from '../report/schema.js'
import { capOf, loadRubric } from './rubric.js'

export type Levels = Record<ParameterId, Level>

export const FULL_MARKS = 1000

export const points = (thousandths: number): number => thousandths / FULL_MARKS

export const sum = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0)

export const weightOf = (parameter: ParameterId): number => loadRubric().method.weights[parameter]

export const rawScore = (levels: Levels): number => sum(PARAMETERS.map((id) => weightOf(id) * levels[id]))

export const cappedScore = (levels: Levels, caps: readonly string[]): number =>
  Math.min(rawScore(levels), ...caps.map((id) => capOf(id).limit))

/** The cap that a table shows. The automatic one says least, so it loses ties. */
export function lowestCap(caps: readonly string[]): string | null {
  const automatic = (id: string): number => Number(id === 'C5-WORSTCASE')
  return caps.toSorted((a, b) => capOf(a).limit - capOf(b).limit || automatic(a) - automatic(b))[0] ?? null
}

/** Half up, to one decimal. */
export const roundTotal = (thousandths: number): number => Math.floor((thousandths + 50) / 100) * 100

export const bandOf = (roundedTotal: number): Scorecard['band'] =>
  loadRubric().method.bands.findLast((band) => roundedTotal >= band.from)?.name ?? 'Minimal'

export const toLevel = (value: number): Level => Math.max(0, Math.min(4, value)) as Level

/** A weak control cannot earn much for being everywhere, or for being on. */
export const ceilingOf = (parameter: ParameterId, strength: Level): Level =>
  parameter === 'C' || parameter === 'D' ? toLevel(strength + 1) : 4
