/** Turns a library call into the effects that it has, each with what guards it. */
import type { EffectEntry } from '../catalog/schema.js'
import { constantOf, deepMarks, select, valuesIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import type { LibraryCall } from '../flow/trace.js'
import type { Value } from '../flow/values.js'
import type { Credential, Effect } from '../subject.js'
import { checksFrom } from './checks.js'
import { approvalsFrom } from './questions.js'
import { remoteChangeOf } from './commands.js'
import { credentialsFor } from './credentials.js'
import { dialerChecks } from './dialers.js'
import { actsOnAnswer, actsOnOwnAddress } from './doubts.js'
import { callLabel, remembered, risk } from './facts.js'
import { withHostFunctions } from './host-functions.js'
import { limitFrom } from './limits.js'
import { isMixedCommand, isMixedUrl } from './mixed-in.js'
import { cursorEntry } from './named-libraries.js'
import { callersOf, type Reached } from './reach.js'
import { backendsIn, backendsOf, chooseSandboxes, serviceBehind, type Backend } from './sandboxes.js'
import { commandOf, nameOf, shapeOf, type ShapeContext } from './shapes.js'
import { guessEffect, isUncatalogued } from './uncatalogued.js'
import { hasUnclearCheck, isInDoubt } from './unclear.js'

export interface EffectContext extends ShapeContext {
  credentials: readonly Credential[]
  toolNames: ReadonlySet<string>
  /** Those that are given to the main agent. */
  backends: Backend[]
}

const MAX_DISTANCE = 7

export function effectEntries(call: LibraryCall): EffectEntry[] {
  return call.entries.find(({ effects }) => effects)?.effects ?? []
}

function coversRedirects(call: LibraryCall, { redirects }: EffectEntry): boolean | undefined {
  if (!redirects) return undefined
  const option = select(call, redirects.option)
  const given = constantOf(option)
  if (option && !given && redirects.followed) return undefined
  return given ? !given.value || given.value === 'error' || given.value === 'manual' : !redirects.followed
}

/** A backend's method, on an object that was lost track of, goes to the backend that the agent has. */
function backendsFor(call: LibraryCall, context: EffectContext): Backend[] {
  const own = [...backendsOf(call, undefined), ...backendsIn([call.receiver])]
  const onBackend = call.entries.some(({ library }) => library.calls.some(({ sandbox }) => sandbox))
  if (onBackend && context.backends.length > 0 && own.every(({ gate }) => gate)) return context.backends
  return own.length > 0 ? own : serviceBehind(call)
}

type Bare = Omit<Effect, 'site' | 'onByDefault' | 'approvals'>

/** What a call does, wherever it is reached from. */
const bareEffects = remembered((call: LibraryCall, context: EffectContext): [Bare, EffectEntry?][] => {
  const none = { label: callLabel(call), checks: [], sandboxes: [], credentials: [] }
  if (isUncatalogued(call, context.machine)) {
    const cursor = cursorEntry(call)
    const guess = (cursor && shapeOf(call, cursor, context)) ?? guessEffect(call)
    const credentials = credentialsFor([call.receiver], undefined, context.credentials)
    return guess ? [[{ ...none, ...guess, credentials }]] : []
  }
  return effectEntries(call).flatMap((entry): [Bare, EffectEntry][] => {
    const shape = shapeOf(call, entry, context)
    if (!shape) return []
    const isLocal = shape.kind === 'execute' || shape.kind.startsWith('file-')
    const backends = isLocal && !shape.sandboxes ? backendsFor(call, context) : []
    const timeout = entry.timeout && limitFrom(call, { kind: 'timeout', ...entry.timeout }, undefined)
    const effect = {
      ...none,
      sandboxes: chooseSandboxes(backends).map((each) => withHostFunctions(each, call.site, context.machine)),
      ...shape,
      ...(entry.reversible && { reversible: true }),
      ...(timeout && { timeout }),
      credentials: isLocal
        ? []
        : credentialsFor([...valuesIn(call.args), call.receiver], shape.service, context.credentials),
    }
    const kind =
      shape.kind === 'execute' && shape.reach === 'part' && remoteChangeOf(commandOf(call, entry).words)
    return [effect, ...(kind ? [{ ...effect, kind, environment: undefined }] : [])].map((each) => [
      each,
      entry,
    ])
  })
})

function isMixedIn(
  { kind, reach, shapeless }: Bare,
  reached: Reached<'call'>,
  entry: EffectEntry,
  tool: string,
  machine: Machine,
): boolean {
  if (reach !== 'whole') return false
  const { call } = reached.step
  const [target, depth] = [select(call, entry.target), callersOf(reached).length]
  if (kind === 'fetch') return isMixedUrl(target, depth) || actsOnAnswer(machine, call.site, nameOf(call))
  if (kind !== 'execute' || !shapeless || call.fed) return false
  return isMixedCommand(target, entry.env === undefined || commandOf(call, entry).shell, tool, depth)
}

/** Outside any tool, a statement that comes with parameters is the program's own, and the model's words are those. */
const isOwnStatement = ({ kind, reach }: Bare, call: LibraryCall): boolean =>
  kind === 'query' && reach === 'whole' && (deepMarks(select(call, '1')) & MARK.model) !== 0

/** Of a fixed program, the model picks only the arguments. A shell runs those too, whatever the program. */
function steeredPart(call: LibraryCall, entry: EffectEntry | undefined): Value | undefined {
  const target = select(call, entry?.target)
  const args = select(call, entry?.args)
  const isRun = deepMarks(args) & MARK.model && entry && constantOf(select(call, String(entry.shell)))?.value
  return deepMarks(target) & MARK.model && !isRun ? target : (args ?? target)
}

export function effectsOf(
  reached: Reached<'call'>,
  tool: string,
  insideTool: boolean,
  context: EffectContext,
): Effect[] {
  const { call } = reached.step
  return bareEffects(call, context).map(([bare, entry]): Effect => {
    const callers = callersOf(reached)
    const outermost = callers.findLast(({ site, parent }) => site && parent?.parent)?.site
    const steered = bare.reach === 'whole' || bare.reach === 'part'
    const tests = steered ? reached.tests : reached.tests.filter(({ subject }) => subject.marks & MARK.caller)
    const tested = checksFrom(tests, bare.kind, steeredPart(call, entry), context).map((check) =>
      entry && (check.kind === 'host-allowlist' || check.kind === 'internal-address-block')
        ? { ...check, coversRedirects: coversRedirects(call, entry) }
        : check,
    )
    const way = [call.site, ...callers.flatMap(({ site }) => site ?? [])]
    const unclearCheck =
      steered &&
      (hasUnclearCheck(bare.kind, tested, tests, way, context.machine) ||
        isInDoubt(bare.kind, tested, reached, entry))
    const mixedIn =
      insideTool && entry !== undefined && isMixedIn(bare, reached, entry, tool, context.machine)
    const isDistant =
      (insideTool ? callers.length > MAX_DISTANCE || mixedIn : isOwnStatement(bare, call)) ||
      (bare.kind === 'fetch' && actsOnOwnAddress(context.machine, call.site, nameOf(call)))
    return Object.assign(risk(call.site, bare.label, reached.gate), bare, {
      ...(outermost && outermost.file !== call.site.file && { via: [outermost] }),
      ...(isDistant && { distant: true }),
      ...(unclearCheck && { unclearCheck }),
      approvals: approvalsFrom(reached.tests, tool, context.toolNames, insideTool),
      checks: [...tested, ...bare.checks, ...(steered && bare.kind === 'fetch' ? dialerChecks(call) : [])],
    })
  })
}
