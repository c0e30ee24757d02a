/** A limit and its default, from a library's options or from a comparison. */
import { abortsAfter, controllerOf, withJoinedSignals } from '../flow/abort-timers.js'
import { combine, controlIsOn, type Gate } from '../flow/gates.js'
import { blend, callsBehind, defaultsOf, select } from '../flow/inspect.js'
import { MARK } from '../flow/marks.js'
import type { LibraryCall, Test } from '../flow/trace.js'
import { atomsOf, type Value } from '../flow/values.js'
import { isChore, isOtherWork } from '../outline/asides.js'
import { inSeconds } from '../outline/timeouts.js'
import { snakeCase } from '../snake-case.js'
import type { Limit, Site } from '../subject.js'
import { callLabel, control, firstLine, siteKey } from './facts.js'
import { functionName, type Role } from './reach.js'

interface Described {
  kind: Limit['kind']
  value?: string | undefined
  unit?: 'seconds' | 'milliseconds'
  default?: number | undefined
}

const MOST_DEFAULTS = 5

export function limitOf(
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
    /signal$/i.test(name ?? '') &&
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
