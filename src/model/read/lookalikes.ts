/** What was put together as a tool, and is only another's copy or the program's own work. */
import { isOtherWork } from '../outline/asides.js'
import type { Effect, Tool } from '../subject.js'
import { groupBy, siteKey } from './facts.js'
import { isNameless } from './given-tools.js'

/** With no name, and few effects or none of its own, it is the known tools as some adapter rewrites them. */
export function withoutCopies(tools: readonly Tool[]): readonly Tool[] {
  const isNamed = ({ label }: Tool): boolean => !isNameless(label)
  const known = groupBy(
    tools.filter(isNamed).flatMap(({ effects }) => effects),
    ({ site }) => siteKey(site),
  )
  const isHeld = ({ approvals }: Effect): boolean =>
    approvals.some(({ onByDefault, inferred }) => onByDefault && !inferred)
  const unheld = new Set([...known].flatMap(([key, effects]) => (effects.every(isHeld) ? [] : key)))
  // A way around the others' approval is no copy of them.
  const isCopy = (effect: Effect): boolean => (isHeld(effect) ? known : unheld).has(siteKey(effect.site))
  const kept = tools.flatMap((tool) => {
    const own = tool.effects.filter((effect) => !isCopy(effect))
    if (isNamed(tool) || own.length * 2 > tool.effects.length) return tool
    // Its hints are those of whichever tool came first.
    const { hints, ...rest } = tool
    return own.length > 0 ? { ...rest, effects: own } : []
  })
  return kept.length > 0 ? kept : tools
}

/** No file's name makes it harmless to run what the model wrote. */
const runsAsShipped = ({ onByDefault, effects }: Tool): boolean =>
  onByDefault && effects.some((each) => each.kind === 'execute' && each.reach === 'whole' && each.onByDefault)

/** Beside declared tools, what the code that evaluates or trains the agent does is no act of the agent's. */
export const withoutOtherWork = (tools: readonly Tool[], isAgent: boolean): readonly Tool[] =>
  tools.some(({ inferred, site }) => !inferred && !isOtherWork(site))
    ? tools.filter(
        (tool) =>
          !(tool.origin === 'built-in' && tool.inferred && isOtherWork(tool.site)) ||
          (isAgent && runsAsShipped(tool)),
      )
    : tools

/** Beside a declared shell, a fixed program that the loop gives the model's words is the program's own errand. */
export function withoutErrands(tools: readonly Tool[]): readonly Tool[] {
  const isShell = ({ kind, reach }: Effect): boolean => kind === 'execute' && reach === 'whole'
  if (!tools.some(({ inferred, effects }) => !inferred && effects.some(isShell))) return tools
  const isErrand = (effect: Effect): boolean => effect.kind === 'execute' && !isShell(effect)
  return tools.filter(
    ({ origin, inferred, effects }) =>
      !(origin === 'built-in' && inferred && effects.length > 0 && effects.every(isErrand)),
  )
}
