/** Gathers the limits on a whole run, from each reader that applies to the subject's kind. */
import type { Kind } from '../../report/schema.js'
import { runDeadlines } from '../dialects/deadlines.js'
import type { Machine } from '../flow/machine.js'
import { namedStepLimits, namedTimeouts } from '../outline/limits.js'
import { RUN_LIMITS, type Limit, type Tool } from '../subject.js'
import { distinct } from './facts.js'
import {
  callerLimits,
  libraryLimits,
  loopLimits,
  modelTimeouts,
  pipelineLimit,
  sizeLimits,
} from './limits.js'
import { rolesOf, type Reached, type Role } from './reach.js'
import type { Traced } from './tools.js'

interface Run {
  kind: Kind
  wired: readonly Reached[]
  inTools: readonly Reached[]
  inHooks: readonly Reached[]
  traced: Traced
  tools: readonly Tool[]
  attached: Role<'limits'>[]
}

export function runLimits(
  machine: Machine,
  { kind, wired, inTools, inHooks, traced, tools, attached }: Run,
): Limit[] {
  const models = rolesOf(wired, 'model')
  return distinct([
    ...libraryLimits(attached).filter((limit) => RUN_LIMITS.includes(limit.kind)),
    // Elsewhere, a semaphore or a cancellation may belong to any other job of the program.
    ...libraryLimits(kind === 'tool-server' ? attached : rolesOf([...inTools, ...inHooks], 'limits')).filter(
      (limit) => limit.kind !== 'timeout' && !RUN_LIMITS.includes(limit.kind),
    ),
    ...loopLimits(models, wired),
    ...(kind === 'tool-server' ? [] : [...modelTimeouts(models), ...namedStepLimits(machine).slice(0, 1)]),
    ...(kind === 'agent' && !tools.some(({ onByDefault, step }) => onByDefault && !step)
      ? pipelineLimit(models)
      : []),
    ...namedTimeouts(machine).filter(({ bounds }) => kind !== 'tool-server' || bounds !== 'model'),
    ...runDeadlines(wired),
    ...sizeLimits(inTools),
    ...(kind === 'tool-server' ? callerLimits(traced.tools.map(({ declaration }) => declaration)) : []),
  ])
}
