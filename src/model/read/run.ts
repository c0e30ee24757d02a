/** Decides what to run, and in which order: the programs, what they hand to libraries, and then the rest. */
import type { FunctionDefinition } from '../../extract/facts.js'
import { callMethod, callValue } from '../flow/calls.js'
import { instancesOf } from '../flow/instances.js'
import { commandArguments } from '../flow/command-handlers.js'
import type { Gate } from '../flow/gates.js'
import { select } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import { load, moduleAt, moduleMember } from '../flow/modules.js'
import { OPTIONS_PATH } from '../flow/options.js'
import type { Frame, Module } from '../flow/scope.js'
import { runBlock } from '../flow/statements.js'
import { assume, type Invocation, type LibraryCall, type Step } from '../flow/trace.js'
import {
  atomsOf,
  external,
  unknown,
  UNKNOWN,
  valueOf,
  type Args,
  type Closure,
  type Value,
} from '../flow/values.js'
import { gateOfClass, gateOfSkipped, gateOfUsers } from '../flow/waiting.js'
import { spans } from '../spans.js'
import type { Site } from '../subject.js'
import { remembered } from './facts.js'
import { reach, rolesOf, stepsBelow, type Role } from './reach.js'

export interface Program {
  file: string
  member: string | null
}

export interface Route {
  role: Role<'route'>
  handler: Closure
  invocation: Invocation
}

/** Or by Nest, when the application starts. */
const CALLED_BY_LANGUAGE = /^(constructor|__\w+__|onModuleInit|onApplicationBootstrap)$/

/** A frame outside any function, in which to call one. */
export function rootFrame(machine: Machine, file: string, gate?: Gate): Frame {
  const frame = machine.frame(moduleAt(machine, file, machine.project.language).scope)
  frame.path = assume(frame.path, [], gate)
  return frame
}

export function callAsRoot(
  machine: Machine,
  callee: Value,
  args: Args,
  site: Site,
  gate?: Gate,
): { invocation: Invocation; result: Value } {
  const frame = rootFrame(machine, site.file, gate)
  return { invocation: frame.invocation, result: callValue(frame, callee, args, site) }
}

export const siteOfClosure = ({ definition, scope }: Closure): Site => ({
  file: scope.module.file,
  line: definition.line,
  endLine: definition.line,
})

export const isWrittenIn = ({ definition, scope }: Closure, { file, line }: Site): boolean =>
  scope.module.file === file && spans(definition, line)

/** A method that was handed over before there was an object gets one of its class. */
export function withSelf(machine: Machine, closure: Closure): Value {
  const { owner, self, definition, scope } = closure
  const needsOne =
    owner && !self && definition.role !== 'static' && owner.definition.methods.includes(definition)
  const [instance] = needsOne
    ? atomsOf(instancesOf(rootFrame(machine, scope.module.file), owner), 'thing')
    : []
  return valueOf(instance ? { ...closure, self: valueOf(instance) } : closure)
}

/** Arguments from a caller that is not known: command-line options by name, and defaults for the rest. */
function openArguments(machine: Machine, { definition, wraps }: Closure): Args {
  const names = (wraps?.definition ?? definition).parameters.flatMap(({ target }) =>
    target.kind === 'name' ? [target.name] : [],
  )
  const takesOptions = machine.options.size > 0
  const python = machine.project.language === 'python'
  const named = names.flatMap((name): [string, Value][] => {
    const option = python && definition.decorators.length > 0 ? machine.options.get(name) : undefined
    const parsed =
      takesOptions && !python && definition.name === null && /^(options|opts|argv|flags)$/.test(name)
    return option ? [[name, option]] : parsed ? [[name, external(OPTIONS_PATH)]] : []
  })
  return { positional: [], named: new Map(named), spread: UNKNOWN }
}

function callOpenly(machine: Machine, value: Value, gate?: Gate, takenBy = ''): Invocation[] {
  const functions = atomsOf(value, 'closure').map(
    (closure) =>
      callAsRoot(
        machine,
        valueOf(closure),
        commandArguments(machine, takenBy, closure) ?? openArguments(machine, closure),
        siteOfClosure(closure),
        gate,
      ).invocation,
  )
  const methods = atomsOf(value, 'thing').flatMap((instance) =>
    (instance.class?.definition.methods ?? [])
      .filter(
        (method) =>
          method.name !== null &&
          !method.name.startsWith('_') &&
          method.name !== 'constructor' &&
          !machine.invocations.has(method),
      )
      .map((method) => {
        const frame = rootFrame(machine, instance.site.file)
        callMethod(
          frame,
          valueOf(instance),
          method.name ?? '',
          { positional: [], named: new Map(), spread: UNKNOWN },
          instance.site,
        )
        return frame.invocation
      }),
  )
  return [...functions, ...methods]
}

const startsAnAgent = (step: Step): boolean =>
  step.kind === 'call' &&
  step.call.entries.some(
    ({ model, agent, server, tool, handles }) => model ?? agent ?? handles ?? (server || tool?.registers),
  )

const makesAServer = (step: Step): boolean =>
  step.kind === 'call' && step.call.entries.some(({ server }) => server)

const asksAModel = (step: Step): boolean =>
  step.kind === 'call' && step.call.entries.some(({ model, agent }) => model ?? agent)

const isRoute = (step: Step): boolean => step.kind === 'call' && step.call.entries.some(({ route }) => route)

function gateOfLoose(machine: Machine, closure: Closure): Gate | undefined {
  const { definition, owner } = closure
  if (!owner)
    return definition.decorators.length > 0
      ? undefined
      : (gateOfUsers(machine, definition) ?? gateOfSkipped(machine, closure))
  const needsAnObject = definition.role !== 'static' && definition.role !== 'class'
  return needsAnObject && owner.subclasses.length === 0 ? gateOfClass(machine, owner) : undefined
}

export class Runner {
  readonly routes: Route[] = []
  readonly wired: Invocation[] = []
  readonly loose: Invocation[] = []
  private readonly routed = new Set<LibraryCall>()
  private readonly seen = new Set<Invocation>()
  /** Some program, rather than only a function that a caller might use, leads to the agent. */
  started = false
  /** A program that a manifest names does. */
  linked = false
  private loaded = 0
  /** The files of the programs, where those are a server and nothing else. */
  private served: ReadonlySet<string> | undefined
  /** Files that make another server, which no program imports and no command names. */
  readonly retired = new Set<string>()

  constructor(private readonly machine: Machine) {}

  /** Runs the programs and, where they lead to no agent, each file that can be run as one. */
  start(programs: readonly Program[], files: readonly string[]): void {
    const { machine } = this
    for (const { file, member } of programs) {
      const module = moduleAt(machine, file, machine.project.language)
      load(machine, module)
      const value = member === null ? undefined : moduleMember(rootFrame(machine, file), module, member)
      this.settle(value ? callOpenly(machine, value) : this.runMain(module), this.wired)
    }
    const linked = (this.linked = stepsBelow(this.wired, startsAnAgent).length > 0)
    const serves = stepsBelow(this.wired, makesAServer).length > 0
    if (serves && stepsBelow(this.wired, asksAModel).length === 0)
      this.served = new Set(machine.loaded.map(({ file }) => file))
    for (const file of files) {
      load(machine, moduleAt(machine, file, machine.project.language))
      this.settle([], linked ? this.loose : this.wired)
    }
    for (const module of linked ? [] : [...machine.loaded]) this.adopt(this.runMain(module))
    this.started = linked || stepsBelow(this.wired, startsAnAgent).length > 0
  }

  /** Runs each function that nothing was seen to call, callers first. `everything` is for a library's API. */
  finish(everything: boolean, mayAdopt: boolean, isReserved: (closure: Closure) => boolean): void {
    const { machine } = this
    const waiting = (definition: FunctionDefinition): boolean =>
      !machine.invocations.has(definition) && !tried.has(definition) && !machine.dead.has(definition)
    const tried = new Set<FunctionDefinition>()
    // Thousands of methods can share one name.
    const liveMentions = remembered((all: ReadonlySet<FunctionDefinition | undefined>) =>
      [...all].filter((within) => !(within && machine.dead.has(within))),
    )
    for (const callersFirst of [true, true, true, false, false]) {
      for (const [definition, closure] of [...machine.closures]) {
        if (!waiting(definition) || isReserved(closure)) continue
        const name = definition.name ?? ''
        const mentions = liveMentions(machine.project.usage.mentions.get(name) ?? new Set())
        const isMentioned = mentions.some((within) => within !== definition)
        const overrides = closure.owner?.bases.some((base) => atomsOf(base, 'external').length > 0)
        // A manifest outside the scanned folder may be what starts `main`.
        const exposed =
          (everything && !name.startsWith('_')) || (/^(main|lambda_handler)$/.test(name) && !this.started)
        if (name !== '' && !isMentioned && !exposed && !overrides && !CALLED_BY_LANGUAGE.test(name)) continue
        if (
          callersFirst &&
          mentions.some(
            (within) => within && within.name !== name && waiting(within) && machine.closures.has(within),
          )
        )
          continue
        tried.add(definition)
        const invocations = this.runLoose(closure, exposed ? undefined : gateOfLoose(machine, closure))
        if (mayAdopt) this.adopt(invocations)
        else this.settle(invocations, this.loose)
      }
    }
  }

  /** Runs files whose effects are a part of the package, though they set none of its defaults. */
  runBeside(files: readonly string[], isReserved: (closure: Closure) => boolean): void {
    const { machine } = this
    for (const file of files) {
      const module = moduleAt(machine, file, machine.project.language)
      load(machine, module)
      this.settle(this.runMain(module), this.loose)
    }
    if (files.length > 0) this.finish(true, false, isReserved)
  }

  private runLoose(closure: Closure, gate: Gate | undefined): Invocation[] {
    const { owner, definition } = closure
    const isMethod = owner?.definition.methods.includes(definition)
    if (!owner || !isMethod) return callOpenly(this.machine, valueOf(closure), gate)
    const site = siteOfClosure(closure)
    const frame = rootFrame(this.machine, site.file, gate)
    const instance =
      definition.role === 'static' || definition.role === 'class'
        ? owner
        : atomsOf(instancesOf(frame, owner), 'thing').at(0)
    const self =
      definition.role === 'static' && frame.module.language === 'python'
        ? undefined
        : valueOf(instance ?? owner)
    if (definition.name !== 'constructor')
      callValue(
        frame,
        valueOf({ ...closure, ...(self && { self }) }),
        openArguments(this.machine, closure),
        site,
      )
    return [frame.invocation]
  }

  private runMain(module: Module): Invocation[] {
    const frame = this.machine.frame(module.scope)
    const body = module.main?.splice(0) ?? []
    runBlock(frame, body)
    return [frame.invocation]
  }

  /** Code that holds the agent itself is wired, whoever calls it. */
  private adopt(invocations: Invocation[]): void {
    const starts = stepsBelow(invocations, startsAnAgent, (invocation) => !this.seen.has(invocation))
    const calls = starts.flatMap((step) => (step.kind === 'call' ? step.call : []))
    for (const { entries, site } of this.served ? calls : [])
      if (entries.some(({ server }) => server) && this.isLeftBehind(site.file)) this.retired.add(site.file)
    const isLive = calls.some(({ site }) => !this.retired.has(site.file))
    this.settle(invocations, isLive ? this.wired : this.loose)
  }

  private isLeftBehind(file: string): boolean {
    return this.retired.has(file) || !(this.served?.has(file) || this.machine.project.mayBeLaunched(file))
  }

  /** Runs whatever these invocations left for later: imports, callbacks and request handlers. */
  private settle(invocations: Invocation[], tier: Invocation[]): void {
    const { machine } = this
    for (let batch = invocations; ;) {
      for (const module of machine.postponed.splice(0)) load(machine, module)
      batch.push(...machine.loaded.slice(this.loaded).flatMap(({ invocation }) => invocation ?? []))
      this.loaded = machine.loaded.length
      tier.push(...batch)
      const fresh = reach(
        batch,
        (invocation) => !this.seen.has(invocation) && Boolean(this.seen.add(invocation)),
        isRoute,
      )
      batch = [
        ...machine.handedOver
          .splice(0)
          .flatMap(({ value, path }) => callOpenly(machine, value, undefined, path)),
        ...rolesOf(fresh, 'route').flatMap((role) => this.runRoute(role)),
      ]
      if (batch.length === 0 && machine.postponed.length === 0 && this.loaded === machine.loaded.length)
        return
    }
  }

  private runRoute(role: Role<'route'>): Invocation[] {
    const { call } = role
    if (this.routed.has(call)) return []
    this.routed.add(call)
    return atomsOf(call.decorated ?? select(call, role.role.handler), 'closure').map((handler) => {
      const args: Args = { positional: [], named: new Map(), spread: unknown(MARK.event) }
      const { invocation } = callAsRoot(this.machine, valueOf(handler), args, call.site)
      this.routes.push({ role, handler, invocation })
      return invocation
    })
  }
}
