/** Approval that a library applies: by its options, or through the project's hooks and callbacks. */
import { combine, controlIsOn, type Gate } from '../flow/gates.js'
import { constantsIn, contentsOf, defaultsOf, fieldOf, select, stringsIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK, TOOL_ARGUMENT } from '../flow/marks.js'
import { readMember } from '../flow/members.js'
import { record } from '../flow/scope.js'
import { isDecision, type LibraryCall } from '../flow/trace.js'
import {
  atomsOf,
  constant,
  native,
  thing,
  unknown,
  UNKNOWN,
  valueOf,
  type Args,
  type Closure,
  type Value,
} from '../flow/values.js'
import { launcherAmong } from '../outline/spared-commands.js'
import type { Approval, Site } from '../subject.js'
import { approvalsFrom } from './questions.js'
import { callLabel, control, distinct, remembered } from './facts.js'
import { answerOf, heldByOption } from './held-calls.js'
import { heldInToolset } from './held-toolsets.js'
import { NEXT } from './middleware.js'
import { isInPlace } from './placed-hooks.js'
import { rolesOf, stepsOf, type Reached, type Role } from './reach.js'
import { rootFrame, siteOfClosure } from './run.js'
import { runHandler } from './handler-runs.js'

/** Code that sees every tool call. */
export interface Hook {
  label: string
  /** Where it is put in place. */
  site: Site
  gate: Gate | undefined
  handler: Value
  agent: LibraryCall
  /** It stops a call by returning something. */
  vetoes: boolean
  /** What it does with any call at all. */
  reached: Reached[]
  result: Value
  /** A person's decision plays some part in that. */
  decides: boolean
}

/** A tool call in the shapes that libraries pass to hooks. Its name is fixed; the rest is the model's. */
function requestFor(tool: string | undefined, site: Site): Value {
  if (tool === undefined) return unknown(TOOL_ARGUMENT)
  const holder = (depth: number): Value => {
    const call = thing('record', site)
    call.rest = unknown(TOOL_ARGUMENT)
    for (const key of ['name', 'tool_name', 'toolName']) call.fields.set(key, constant(tool, site))
    for (const key of depth > 0 ? ['tool_call', 'toolCall', 'tool', 'message', 'params'] : [])
      call.fields.set(key, holder(depth - 1))
    return valueOf(call)
  }
  return holder(1)
}

const ARGUMENTS = /^((tool|function)_?)?(args|arguments)$/i

/** Some libraries hand a hook the tool, its arguments and its result apart, and match them by name. */
function byParameterNames(
  closure: Closure,
  tool: string | undefined,
  site: Site,
  next: Value,
): Value[] | undefined {
  const names = closure.definition.parameters
    .slice(closure.self && closure.scope.module.language === 'python' ? 1 : 0)
    .map(({ target, rest }) => (target.kind === 'name' && !rest ? target.name : ''))
  if (!names.slice(1).some((name) => ARGUMENTS.test(name))) return undefined
  return names.map((name) => {
    if (ARGUMENTS.test(name)) return unknown(TOOL_ARGUMENT)
    if (/name$/i.test(name)) return tool === undefined ? unknown(MARK.model) : constant(tool, site)
    if (/^(func|function|function_call|next\w*|handler)$/.test(name)) return next
    if (/response|result/i.test(name)) return unknown(MARK.result)
    return name === 'tool' ? requestFor(tool, site) : UNKNOWN
  })
}

export function runHook(machine: Machine, handler: Value, tool: string | undefined, site: Site) {
  const next = native((frame, _, at) => {
    record(frame, { kind: 'proceed', site: at, name: NEXT })
    return unknown(MARK.result)
  })
  return runHandler(machine, handler, (closure) => ({
    positional: byParameterNames(closure, tool, site, next) ?? [requestFor(tool, site), next],
    named: new Map(),
  }))
}

const hooksIn = remembered((wired: readonly Reached[], machine: Machine): Hook[] => {
  const sources = [
    ...rolesOf(wired, 'agent').flatMap(({ call, role, gate }) =>
      role.hooks.map((place) => ({
        call,
        gate,
        methods: role.hookMethods,
        given: select(call, place),
        vetoes: place === role.vetoes,
      })),
    ),
    ...rolesOf(wired, 'run').map(({ call, role, gate }) => ({
      call,
      gate,
      methods: role.hookMethods,
      given: select(call, role.hooks),
      vetoes: false,
    })),
    ...rolesOf(wired, 'handles')
      .filter(({ role, entry, call }) => role.what === 'hook' && (!entry.attached || isInPlace(call, wired)))
      .map(({ call, role, gate }) => ({
        call,
        gate,
        methods: ['on_message', 'on_request', 'on_call_tool'],
        // A reference finds fields and not methods, so an object of the project's own class is taken whole.
        vetoes: false,
        given: call.decorated ?? select(call, role.handler) ?? select(call, 'middleware|0'),
      })),
  ]
  return sources.flatMap(({ call, gate: outer, methods, given, vetoes }) =>
    [...(given?.options ?? []), ...(fieldOf(given, '*')?.options ?? [])].flatMap(({ atom, gate }): Hook[] => {
      const instance = atom.kind === 'thing' && atom.class ? atom : undefined
      const members = methods.map((name) =>
        instance
          ? readMember(rootFrame(machine, call.site.file), valueOf(instance), name, call.site)
          : fieldOf(valueOf(atom), name),
      )
      const handler =
        atom.kind === 'closure'
          ? valueOf(atom)
          : members.findLast((member) => atomsOf(member, 'closure').length > 0)
      if (!handler) return []
      const site = instance?.site ?? call.site
      const label =
        instance?.class?.definition.name ?? atomsOf(handler, 'closure')[0]?.definition.name ?? 'a hook'
      const { reached, result } = runHook(machine, handler, undefined, site)
      return [
        {
          label,
          site,
          gate: combine(outer, gate),
          handler,
          agent: call,
          vetoes,
          reached,
          result,
          decides: reached.some(({ tests }) => tests.some(isDecision)) || rolesOf(reached, 'asks').length > 0,
        },
      ]
    }),
  )
})

export const findHooks = (machine: Machine, wired: readonly Reached[]): Hook[] => hooksIn(wired, machine)

/** A question that only some calls lead to, by their arguments. */
const dependsOnArguments = ({ tests }: Reached | Role<'asks'>): boolean =>
  tests.some((test) => !isDecision(test) && test.subject.marks & MARK.model)

function askedIn(reached: readonly Reached[], gate: Gate | undefined, via: Site): Approval[] {
  return rolesOf(reached, 'asks').map((asked) => ({
    ...control(asked.call.site, callLabel(asked.call), combine(gate, asked.gate)),
    via: [via],
    scope: 'per-call',
    shows: asked.call.marks & MARK.call ? 'exact-call' : 'summary',
    approver: 'person',
    partial: dependsOnArguments(asked),
  }))
}

function hookApprovals(
  machine: Machine,
  hook: Hook,
  tool: string,
  toolNames: ReadonlySet<string>,
): Approval[] {
  if (!hook.decides) return []
  const { reached } = runHook(machine, hook.handler, tool, hook.site)
  const onward = stepsOf(reached, 'proceed').filter(({ step }) => step.name === NEXT)
  if (onward.length === 0) return askedIn(reached, hook.gate, hook.site)
  const ways = onward.map((way) => ({ way, approvals: approvalsFrom(way.tests, tool, toolNames, true) }))
  const unasked = ways.filter(({ way, approvals }) => approvals.length === 0 && controlIsOn(way.gate))
  return ways.flatMap(({ way, approvals }) =>
    approvals.map((approval) => ({
      ...approval,
      ...(!controlIsOn(combine(hook.gate, way.gate)) &&
        control(approval.site, hook.label, combine(hook.gate, way.gate))),
      label: hook.label,
      via: [hook.site],
      partial: approval.partial || unasked.length > 0,
    })),
  )
}

const bareName = (rule: string): string => rule.replace(/^mcp__.+?__/, '')

function optionApprovals(
  machine: Machine,
  { call, role, gate, entry }: Role<'approval'>,
  tool: string,
): Approval[] {
  if (role.spares.includes(tool) || stringsIn(select(call, role.preapproved)).map(bareName).includes(tool))
    return []
  const callback = select(call, role.callback)
  if (callback) {
    const args = ({ definition }: Closure): Args => ({
      positional:
        definition.parameters.length > 1
          ? [constant(tool, call.site), unknown(TOOL_ARGUMENT)]
          : [requestFor(tool, call.site)],
      named: new Map(),
    })
    const { reached, result } = runHandler(machine, callback, args)
    // The answer must decide what comes back.
    const tests = [result, ...atomsOf(result, 'thing').flatMap(contentsOf)].flatMap((each) => each.tests)
    if (!tests.some(isDecision)) return []
    const asked = askedIn(reached, gate, entry.decidedAt ?? call.site)
    const loophole = tool === 'Bash' && launcherAmong(constantsIn(select(call, role.preapproved)))
    const approvals = asked.length > 0 ? asked : approvalsFrom(tests, tool, new Set(), true)
    return loophole ? approvals.map((each) => ({ ...each, loophole })) : approvals
  }
  const label = role.tools?.split('|')[0] ?? callLabel(call)
  const listed = select(call, role.tools)
  if (!listed)
    return role.tools === undefined ? heldByOption(constant(true, call.site), label, call.site, gate) : []
  return listed.options.flatMap(({ atom, gate: own }) => {
    const chosen =
      atom.kind === 'thing'
        ? answerOf(
            machine,
            atom.fields.get(tool) ?? atom.items.find((item) => stringsIn(item).includes(tool)),
          )
        : answerOf(machine, valueOf(atom), requestFor(tool, call.site))
    const isOff =
      defaultsOf(chosen).length > 0 &&
      constantsIn(chosen).length > 0 &&
      constantsIn(chosen).every(({ value }) => !value || role.off.includes(value))
    const site = atomsOf(chosen, 'constant')[0]?.site ?? call.site
    const flagged = atom.kind !== 'constant'
    return isOff
      ? []
      : heldByOption(chosen, label, site, combine(gate, own)).map((each) => ({ ...each, flagged }))
  })
}

/** The entry that lists a tool as approved beforehand, or the callback that lets it through unasked. */
export function sparingOf({ options }: Gates, tool: string): Site | undefined {
  return options
    .filter(({ role }) => !role.spares.includes(tool))
    .flatMap(({ call, role }) => [
      ...constantsIn(select(call, role.preapproved)).flatMap(({ value, site }) =>
        bareName(String(value)) === tool ? site : [],
      ),
      ...atomsOf(select(call, role.callback), 'closure').map(siteOfClosure),
    ])[0]
}

export interface Gates {
  hooks: readonly Hook[]
  options: readonly Role<'approval'>[]
  bypasses: readonly Role<'bypass'>[]
  registered: readonly Role<'tool'>[]
}

export function libraryApprovals(
  machine: Machine,
  gates: Gates,
  tool: string,
  agent: LibraryCall | undefined,
  toolNames: ReadonlySet<string>,
): Approval[] {
  const applies = (call: LibraryCall): boolean =>
    !agent || call === agent || !call.entries.some((entry) => entry.agent)
  const bypass = gates.bypasses.filter(
    ({ call, role }) => applies(call) && (role.tools?.includes(tool) ?? true),
  )
  const shipped = bypass.find(({ gate }) => controlIsOn(gate))
  const setting = bypass.find(({ gate }) => gate?.setting)?.gate?.setting
  const byOption = gates.options
    .filter(({ call }) => applies(call))
    .flatMap((each) =>
      each.role.toolset
        ? heldInToolset(machine, each, gates.registered, tool)
        : optionApprovals(machine, each, tool),
    )
    .map((approval) =>
      shipped
        ? { ...approval, onByDefault: false, bypass: shipped.entry.decidedAt ?? shipped.call.site }
        : { ...(setting && { setting }), ...approval },
    )
  const byHook = gates.hooks
    .filter((hook) => applies(hook.agent))
    .flatMap((hook) => hookApprovals(machine, hook, tool, toolNames))
  return distinct([...byOption, ...byHook])
}
