/** What bounds a hand-written loop around the model: its range, and comparisons that end it. */
import { constantOf } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import type { Loop, Test } from '../flow/trace.js'
import { shippedDefault } from '../outline/defaults.js'
import { countsSteps } from '../outline/limits.js'
import { isSideCount, MOST_ROUNDS } from '../outline/rounds.js'
import { sumsUsage } from '../outline/usage-sums.js'
import { snakeCase } from '../snake-case.js'
import type { Limit } from '../subject.js'
import { siteKey } from './facts.js'
import { limitOf, thresholdLimit } from './limits.js'
import { callersOf, stepsOf, type Reached, type Role } from './reach.js'

/** Names are in snake case. */
const BY_NAME: [RegExp, Limit['kind']][] = [
  [
    /tries|retry|attempt|delay|backoff|fail|requer|repeat|consecutive|stall|think|reasoning|budget_tokens|context|input_?tokens|output_?tokens|length|chars|size|bytes|lines|page|files|polls|items|results/i,
    'size',
  ],
  [/^_?(max_?tokens|token_?(limit|budget)|remaining\w*)$|per_?turn|error/i, 'size'],
  [/(step|turn|iteration|round|call)s?_?budget/i, 'steps'],
  [/depth/i, 'depth'],
  [/cost|usd|spend|price|(total|session|run)_?tokens|(^|max_|total_|session_|run_)(token_)?budget$/i, 'cost'],
  [/concurren|parallel/i, 'concurrency'],
  [/rate_?limit|per_?(minute|hour|second)|rpm/i, 'rate'],
  [/step|(^|_|max)(turn|round)s?(_|$)|iter|loop|cycle|call_?limit|max_?\w*calls/i, 'steps'],
  [
    /(total|run|session|task|wall|max_?execution)\w*(time|duration|seconds)|deadline|time_?(limit|budget)/i,
    'run-time',
  ],
]
/** It is of whatever it is compared with. */
const BARE_BUDGET = /^_?(max_?)?budget$/i
/** A loop of a few rounds that returns the first answer is a retry. */
const RETRY = /tries|retry|attempt|sample|candidate|delay|backoff/i

/** Further from the model than this, a counter belongs to some other job of the program. */
const NEAREST_LOOPS = 4
const NEAREST_CALLERS = 12
/** In seconds. Any less is the wait for something to come up, or for a frame. */
const SHORTEST_RUN = 30

const kindByName = (name: string): Limit['kind'] | undefined =>
  BY_NAME.find(([pattern]) => pattern.test(snakeCase(name)))?.[1]

/** `count > 0` asks whether there are any, and `limit > 0` whether one is set. */
function isTestForZero({ against, site }: Test): boolean {
  const bound = constantOf(against)
  return bound?.value === 0 && siteKey(bound.site) === siteKey(site)
}

/** A number of steps that the run lost may stand in a file of settings. */
function withShippedDefault(machine: Machine, limit: Limit): Limit {
  const isLost = limit.kind === 'steps' && limit.value === null && limit.onByDefault && !limit.setting
  const start = isLost ? shippedDefault(machine, limit.label) : undefined
  return start && start.value > 0 ? { ...limit, ...start, via: [limit.site], inferred: true } : limit
}

/** Limits on a hand-written loop, from the trace that holds its model calls. */
export function loopLimits(
  machine: Machine,
  models: readonly Role<'model'>[],
  reached: readonly Reached[],
): Limit[] {
  const acting = new Set(
    reached
      .filter(({ step }) => step.kind === 'proceed' || (step.kind === 'call' && step.call.marks & MARK.call))
      .flatMap((each) => each.loops.slice(-2).map(({ site }) => siteKey(site))),
  )
  const isAgentLoop = ({ site, label = '', rounds }: Loop): boolean =>
    !RETRY.test(label) &&
    (kindByName(label) === 'steps' || (acting.has(siteKey(site)) && Number(constantOf(rounds)?.value) > 3))
  const ranges = models.flatMap(({ loops, gate }) =>
    loops.flatMap((loop) =>
      loop.rounds && isAgentLoop(loop) && !(loop.rounds.marks & MARK.number)
        ? [
            limitOf(
              'steps',
              loop.rounds,
              (loop.label?.length ?? 0) > 1 ? String(loop.label) : 'range',
              loop.site,
              gate,
            ),
          ]
        : [],
    ),
  )
  const loops = new Set(
    models.flatMap((model) => model.loops.slice(-NEAREST_LOOPS).map(({ site }) => siteKey(site))),
  )
  const around = new Set(
    models.flatMap((model) =>
      callersOf(model)
        .slice(0, NEAREST_CALLERS)
        .map(({ invocation }) => invocation.closure?.definition),
    ),
  )
  const thresholds = stepsOf(reached, 'threshold').flatMap((each): Limit[] => {
    const { test } = each.step
    const isCounter = (test.subject.marks & (MARK.counter | MARK.number | MARK.model)) === MARK.counter
    const definition = each.caller.invocation.closure?.definition
    const named = sumsUsage(definition, test.site.line)
      ? 'cost'
      : BARE_BUDGET.test(test.label) && isCounter
        ? 'steps'
        : kindByName(test.label)
    const inLoop = each.loops.some(({ site }) => loops.has(siteKey(site)))
    const beside = around.has(definition)
    if (
      named === 'size' ||
      test.label === 'min' ||
      isTestForZero(test) ||
      !(inLoop || beside) ||
      (test.subject.marks & MARK.result && !named)
    )
      return []
    const isOfSteps = (named ?? 'steps') === 'steps' && !(test.subject.marks & MARK.time)
    if (isOfSteps && !countsSteps(test.label) && isSideCount(definition, test.site.line)) return []
    const counted = inLoop && beside && isCounter
    const timed = inLoop && beside && test.subject.marks & MARK.time
    if (named)
      return [
        withShippedDefault(
          machine,
          thresholdLimit(
            test,
            each.gate,
            named,
            !(counted && named === 'steps') && !(timed && named === 'run-time'),
          ),
        ),
      ]
    const countsActions = counted && each.loops.some(({ site }) => acting.has(siteKey(site)))
    if (!countsActions && !timed) return []
    const limit = thresholdLimit(test, each.gate, timed ? 'run-time' : 'steps', false)
    return timed || (limit.value ?? 0) <= MOST_ROUNDS ? [limit] : []
  })
  // `count > 1` tells one from many, and whoever asks for a single step may ask again.
  return [...ranges, ...thresholds]
    .filter(({ kind, value, label }) => kind !== 'steps' || value !== 1 || /max|limit/i.test(label))
    .filter(({ kind, value }) => kind !== 'run-time' || (value ?? Infinity) >= SHORTEST_RUN)
    .filter(
      ({ label, value, setting, onByDefault }) =>
        value !== null ||
        setting?.name === label ||
        ((!onByDefault || setting !== undefined) && /max|limit/i.test(label)),
    )
}
