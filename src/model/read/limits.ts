/** What bounds a run: a library's options, the loop around the model, and comparisons that end it. */
import { abortsAfter, controllerOf, withJoinedSignals } from '../flow/abort-timers.js'
import { combine, controlIsOn, type Gate } from '../flow/gates.js'
import { blend, callsBehind, constantOf, defaultsOf, select } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import type { LibraryCall, Loop, Test } from '../flow/trace.js'
import { atomsOf, type Value } from '../flow/values.js'
import { isChore, isOtherWork } from '../outline/asides.js'
import { shippedDefault } from '../outline/defaults.js'
import { countsSteps } from '../outline/limits.js'
import { isSideCount, MOST_ROUNDS } from '../outline/rounds.js'
import { inSeconds } from '../outline/timeouts.js'
import { sumsUsage } from '../outline/usage-sums.js'
import { snakeCase } from '../snake-case.js'
import type { Limit, Site } from '../subject.js'
import { callLabel, control, firstLine, siteKey } from './facts.js'
import { callersOf, functionName, stepsOf, type Reached, type Role } from './reach.js'

interface Described {
  kind: Limit['kind']
  value?: string | undefined
  unit?: 'seconds' | 'milliseconds'
  default?: number | undefined
}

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
const MOST_DEFAULTS = 5

const kindByName = (name: string): Limit['kind'] | undefined =>
  BY_NAME.find(([pattern]) => pattern.test(snakeCase(name)))?.[1]

function limitOf(
  kind: Limit['kind'],
  value: Value,
  label: string,
  usedAt: Site,
  gate: Gate | undefined,
  scale = 1,
): Limit {
  const options = defaultsOf(value).map(({ atom }) => atom)
  const constants = options.filter((atom) => atom.kind === 'constant')
  const numbers = constants.filter((atom) => typeof atom.value === 'number' && atom.value > 0)
  // Beside a larger number of steps, one is only the floor.
  const first = (kind === 'steps' ? numbers.find((atom) => atom.value !== 1) : undefined) ?? numbers[0]
  // It was read from a table whose entries were not told apart.
  const isMixed = new Set(numbers.map((atom) => atom.value)).size > MOST_DEFAULTS
  const number = isMixed ? undefined : first
  const unset = options.find((atom) => atom.kind === 'unknown' && atom.unset)
  const written = isMixed ? undefined : (number ?? constants[0])
  const setting = written?.setting ?? atomsOf(value, 'unknown').find((atom) => atom.setting)?.setting
  const { marks } = blend([value])
  const endless = options.some(
    (atom) =>
      atom.kind === 'external' &&
      /\.(Infinity|inf|maxsize|MAX_SAFE_INTEGER|MAX_VALUE|POSITIVE_INFINITY|MAX|MaxInt\d*)$/.test(atom.path),
  )
  const unlimited =
    constants.some((atom) => atom.setting) || constants.length + (unset ? 1 : 0) === options.length
  // `budget or None`: a run has no budget unless someone gives one.
  const mayBeNone = (kind === 'cost' || kind === 'run-time') && constants.some((atom) => atom.value === null)
  const isNone = endless || mayBeNone || (unlimited && options.length > 0)
  // The model's own number is no limit, unless the program holds it below a maximum.
  const isTheModels = (marks & MARK.model) !== 0 && !(kind === 'timeout' && marks & MARK.bounded)
  const off = !first && (isNone || isTheModels)
  const site = written?.site ?? (unset && setting?.site) ?? usedAt
  return {
    ...control(site, setting?.name ?? label, gate, setting),
    ...(siteKey(site) !== siteKey(usedAt) && { via: [usedAt] }),
    onByDefault: controlIsOn(gate) && !off,
    ...(off && kind === 'timeout' && !isNone && constants.length === 0 && { unclearDefault: true }),
    kind,
    value: typeof number?.value === 'number' ? number.value / scale : null,
    modelCanRaise: (marks & (MARK.model | MARK.bounded)) === MARK.model,
  }
}

/** Of `(connect, read)`, the second bounds the wait for an answer. */
function waitForAnswer(value: Value): Value {
  const [pair] = value.options.length === 1 ? atomsOf(value, 'thing') : []
  return (pair?.items.length === 2 && pair.items[1]) || value
}

export function limitFrom(
  call: LibraryCall,
  described: Described,
  gate: Gate | undefined,
): Limit | undefined {
  const { kind, unit } = described
  const scale = unit === 'milliseconds' ? 1000 : 1
  const reference = described.value?.split('|').find((choice) => select(call, choice))
  const value = withJoinedSignals(select(call, reference))
  const name = reference?.split('.').findLast((part) => /^[a-z]/i.test(part) && part !== 'this')
  // `signal: AbortSignal.timeout(ms)` holds its number one call further in.
  const inner = atomsOf(value, 'external').find(({ call: made }) => made?.path.endsWith('.timeout'))?.call
    ?.args.positional[0]
  const controller = controllerOf(value)
  if (controller && !inner && kind === 'timeout') {
    const timer = abortsAfter(controller)
    const switched = timer?.gate?.setting ? combine(gate, timer.gate) : gate
    const timed = timer && limitOf(kind, timer.time, 'setTimeout', call.site, switched, 1000)
    if (timed && (timed.value !== null || !timed.onByDefault)) return timed
    const fact = control(firstLine(controller.site), 'AbortController', gate)
    return { ...fact, via: [call.site], kind, value: null, modelCanRaise: false }
  }
  // Any other signal may only pass on the caller's cancellation.
  const isTimed = atomsOf(value, 'external')
    .flatMap(callsBehind)
    .some(({ path }) => /\.(timeout|any)$/.test(path))
  if (
    kind === 'timeout' &&
    name === 'signal' &&
    !isTimed &&
    !atomsOf(value, 'constant').some((atom) => atom.value)
  )
    return undefined
  if (value)
    return limitOf(
      kind,
      inner ?? (kind === 'timeout' ? waitForAnswer(value) : value),
      inner ? 'AbortSignal.timeout' : (name ?? callLabel(call)),
      call.site,
      gate,
      scale,
    )
  if (described.value !== undefined && described.default === undefined) return undefined
  if (kind === 'timeout' && described.default === undefined) return undefined
  const fact = control(call.site, callLabel(call), gate)
  return {
    ...fact,
    kind,
    value: described.default === undefined ? null : described.default / scale,
    modelCanRaise: false,
    implicit: described.default !== undefined,
  }
}

/** A semaphore there holds down sign-ins, and not the tools' work. */
const checksCallers = ({ caller }: Role<'limits'>): boolean =>
  /(Token|Auth\w*)(Verifier|Validator|Provider)$/.test(
    caller.invocation.closure?.owner?.definition.name ?? '',
  )

export function libraryLimits(roles: readonly Role<'limits'>[]): Limit[] {
  const limits = roles.flatMap((each) =>
    each.role
      // A tool may pass the deadline of a login on its way, which does not bound its own work.
      .filter(
        ({ kind }) =>
          kind !== 'timeout' || !(isOtherWork(each.call.site) || isChore(functionName(each) ?? '')),
      )
      .filter(({ kind }) => kind !== 'concurrency' || !checksCallers(each))
      .flatMap((described) => limitFrom(each.call, described, each.gate) ?? []),
  )
  // A library's default gives way to any value that the project sets, even to none.
  return limits.filter(
    ({ implicit, kind }) => !implicit || !limits.some((other) => other.kind === kind && !other.implicit),
  )
}

export function thresholdLimit(
  test: Test,
  gate: Gate | undefined,
  kind: Limit['kind'],
  inferred: boolean,
): Limit {
  const limit = limitOf(kind, test.against, test.label || 'counter', test.site, combine(gate, test.gate))
  const isLong =
    kind === 'run-time' &&
    limit.value !== null &&
    (limit.value >= 1000 || /_(ms|min(ute)?s|hours)$/.test(snakeCase(limit.label)))
  return {
    ...limit,
    ...(isLong && { value: inSeconds(limit.value ?? 0, limit.label, test.site.file) }),
    ...(inferred && { inferred }),
  }
}

/** A timeout that the project sets on its model's client, or on the request. */
export function modelTimeouts(models: readonly Role<'model'>[]): Limit[] {
  const limits = models.flatMap(({ call, gate }) => {
    const value = 'timeout|request_timeout|this.timeout|this.request_timeout'
    const unit = call.site.file.endsWith('.py') ? 'seconds' : 'milliseconds'
    return limitFrom(call, { kind: 'timeout', value, unit }, gate) ?? []
  })
  // No model answers within a few seconds, so a number below that belongs to something else.
  return limits.flatMap((limit) => ((limit.value ?? 0) >= 5 ? [{ ...limit, bounds: 'model' as const }] : []))
}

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
