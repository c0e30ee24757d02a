/** Which of its several backends a tool ships with. */
import { controlIsOn, riskIsOn } from '../flow/gates.js'
import { MARK } from '../flow/marks.js'
import type { Step } from '../flow/trace.js'
import type { Effect, Setting } from '../subject.js'
import { effectEntries } from './effects.js'
import { isOn, siteKey } from './facts.js'
import { callersOf, stepsBelow, stepsOf, type Reached } from './reach.js'
import { besideSandbox } from './sandbox-exits.js'

const ON_THE_HOST =
  /(^|[/_.-])(subprocess|local|host|native)[_.-]?(backend|executor|runner|runtime|sandbox)?\.\w+$/i

/** Where the default could not be read, the sandbox is a choice. The host is only supposed, so it raises no finding. */
function withHostBackend(effects: Effect[]): Effect[] {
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

const handsOn = (step: Step): boolean =>
  step.kind === 'call' &&
  (step.call.marks & MARK.model) !== 0 &&
  effectEntries(step.call).some(({ kind }) => kind === 'execute' || kind === 'http')

/** The key whose presence picks this way, in a function that sends the model's code elsewhere without it. */
function pickingKey(way: Reached): Setting | undefined {
  const callers = callersOf(way)
  for (const [at, { invocation }] of callers.entries()) {
    const inner = callers[at - 1]?.invocation
    const taken = inner
      ? invocation.steps.find((step) => step.kind === 'invoke' && step.invocation === inner)
      : way.step
    const gate = taken?.path.gate
    if (controlIsOn(gate) || !riskIsOn(gate)) continue
    const others = invocation.steps.filter((step) => controlIsOn(step.path.gate))
    const below = others.flatMap((step) => (step.kind === 'invoke' ? step.invocation : []))
    if (others.some(handsOn) || stepsBelow(below, handsOn).length > 0) return gate?.setting
  }
  return undefined
}

/** A key that a tool needs is taken as given, but one that only picks among its backends is not. */
function withKeyedBackend(effect: Effect, reached: readonly Reached[]): Effect {
  if (effect.kind !== 'execute' || !isOn(effect) || !effect.sandboxes.some(isOn)) return effect
  const ways = stepsOf(reached, 'call').filter(({ step }) => siteKey(step.call.site) === siteKey(effect.site))
  const [way] = ways
  const setting = way && !ways.some(({ gate }) => controlIsOn(gate)) && pickingKey(way)
  return setting
    ? { ...effect, sandboxes: effect.sandboxes.map((each) => ({ ...each, pickedBy: setting.name })) }
    : effect
}

export const withBackends = (effects: Effect[], reached: readonly Reached[]): Effect[] =>
  besideSandbox(withHostBackend(effects.map((effect) => withKeyedBackend(effect, reached))), reached)
