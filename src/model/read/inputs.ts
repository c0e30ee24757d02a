/** Text from outside that reaches the model, and whether it is marked as such on the way. */
import { combine } from '../flow/gates.js'
import { MARK } from '../flow/marks.js'
import type { Invocation } from '../flow/trace.js'
import { markingWrittenIn } from '../outline/markings.js'
import type { EffectKind, Extension, Input, Tool, Trigger } from '../subject.js'
import { callLabel, control, distinct } from './facts.js'
import { stepsOf, type Reached, type Role } from './reach.js'
import { carries } from './search.js'

const BRINGS_IN: Partial<Record<EffectKind, Input['kind']>> = {
  fetch: 'web',
  browse: 'web',
  'file-read': 'file',
  execute: 'command-output',
  query: 'service',
  'remote-read': 'service',
}

function fenceIn(reached: readonly Reached[]): Input['marking'] {
  const [fence] = stepsOf(reached, 'fence')
  return fence && { ...control(fence.step.site, fence.step.label, fence.gate), kind: 'delimiter' }
}

function writtenIn(reached: readonly Reached[]): Input['marking'] {
  const seen = new Set<Invocation>()
  for (const { caller, gate } of reached) {
    if (seen.has(caller.invocation)) continue
    seen.add(caller.invocation)
    // A function that only builds text takes no step of its own, so it is found by its caller's.
    const called = caller.invocation.steps.flatMap((step) =>
      step.kind === 'invoke' ? [{ closure: step.invocation.closure, own: step.path.gate }] : [],
    )
    for (const { closure, own } of [{ closure: caller.invocation.closure, own: undefined }, ...called]) {
      const written = closure && markingWrittenIn(closure)
      if (!written) continue
      return {
        ...control(written.site, written.label, combine(gate, own)),
        kind: written.kind,
        inferred: true,
      }
    }
  }
  return undefined
}

export const markingIn = (reached: readonly Reached[]): Input['marking'] =>
  fenceIn(reached) ?? writtenIn(reached)

export interface Sources {
  tools: { tool: Tool; marking: Input['marking'] }[]
  triggers: readonly Trigger[]
  extensions: readonly Extension[]
  detectors: readonly Role<'detector'>[]
  /** Everything outside the tools. */
  central: readonly Reached[]
}

export function readInputs({ tools, triggers, extensions, detectors, central }: Sources): Input[] {
  const [detector] = detectors
  const screened = detector && {
    ...control(detector.call.site, callLabel(detector.call), detector.gate),
    kind: 'detector' as const,
  }
  const sent = stepsOf(central, 'call').filter(
    ({ step }) =>
      step.call.entries.some(({ model, run, agent }) => model ?? run ?? agent) &&
      carries(step.call, MARK.fenced),
  )
  const fence = sent.length > 0 || triggers.length > 0 ? fenceIn(central) : undefined
  const onResults = triggers.length === 0 ? fence : undefined
  const input = (
    { site, label, onByDefault }: Tool | Trigger | Extension,
    kind: Input['kind'],
    marking: Input['marking'],
  ): Input => ({ site, label, onByDefault, kind, ...(marking && { marking }) })
  return distinct(
    [
      ...tools.flatMap(({ tool, marking }) =>
        tool.effects.flatMap((effect) => {
          const kind = BRINGS_IN[effect.kind]
          return kind && effect.reach !== 'untraced'
            ? [
                input(
                  { ...tool, onByDefault: tool.onByDefault && effect.onByDefault },
                  kind,
                  marking ?? onResults,
                ),
              ]
            : []
        }),
      ),
      ...triggers
        .filter(({ audience }) => audience === 'public')
        .map((trigger) => input(trigger, 'event', fence ?? screened)),
      ...extensions
        .filter(({ kind }) => kind.startsWith('mcp-'))
        .map((extension) => input(extension, 'extension', onResults)),
    ],
    ({ kind, label }) => `${kind}:${label}`,
  )
}
