/** A tool with several backends, where which one it ships with could not be read. */
import type { Effect } from '../subject.js'

const ON_THE_HOST =
  /(^|[/_.-])(subprocess|local|host|native)[_.-]?(backend|executor|runner|runtime|sandbox)?\.\w+$/i

const isOn = ({ onByDefault }: { onByDefault: boolean }): boolean => onByDefault

/** The sandbox is then a choice. The host is only supposed, so it raises no finding. */
export function withHostBackend(effects: Effect[]): Effect[] {
  const runs = effects.filter((effect) => effect.kind === 'execute' && isOn(effect))
  const inside = runs.filter(({ reach, sandboxes }) => reach === 'whole' && sandboxes.some(isOn))
  const outside = runs.filter(({ sandboxes }) => !sandboxes.some(isOn))
  // A program that is known, such as `docker cp`, is an errand, and gives the effect its label.
  const host = outside.findLast(
    ({ reach, label, site }) =>
      reach !== 'fixed' &&
      label.includes('.') &&
      ON_THE_HOST.test(site.file) &&
      inside.every((each) => each.site.file !== site.file),
  )
  if (inside.length === 0 || !host || outside.some(({ reach }) => reach === 'whole')) return effects
  const sandboxes = inside.flatMap((each) => each.sandboxes).map((each) => ({ ...each, onByDefault: false }))
  return effects.map((effect) => {
    if (effect === host) return { ...effect, reach: 'whole', unclearCheck: true, sandboxes }
    return inside.includes(effect) ? { ...effect, onByDefault: false } : effect
  })
}
