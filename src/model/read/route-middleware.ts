/** What the functions in front of a route ask of a request before they pass it on. */
import { combine } from '../flow/gates.js'
import { fieldOf, select, stringOf, stringsIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import { record } from '../flow/scope.js'
import type { Test } from '../flow/trace.js'
import { atomsOf, native, unknown, UNKNOWN, valueOf, type Closure } from '../flow/values.js'
import { functionsNamed, injectedNames } from '../outline/sign-in.js'
import { remembered } from './facts.js'
import { commonTo, NEXT } from './middleware.js'
import { reach, rolesOf, stepsOf, type Role } from './reach.js'
import { callAsRoot, siteOfClosure } from './run.js'

/** The tests on each way to `next`, which is its last parameter or a method of its context. */
const waysThrough = remembered((closure: Closure, machine: Machine): (readonly Test[])[] => {
  const next = native((frame, { positional }, site) => {
    // Given an error, it skips the route.
    if (positional.length === 0) record(frame, { kind: 'proceed', site, name: NEXT })
    return UNKNOWN
  })
  const { length } = closure.definition.parameters
  const request = Array.from({ length: Math.max(length - 1, 1) }, () => unknown(MARK.event))
  const positional = length > 1 ? [...request, next] : request
  const { invocation } = callAsRoot(
    machine,
    valueOf(closure),
    { positional, named: new Map() },
    siteOfClosure(closure),
  )
  const reached = reach([invocation])
  const ways = [
    ...stepsOf(reached, 'proceed').filter(({ step }) => step.name === NEXT),
    ...rolesOf(reached, 'passesOn'),
  ]
  // A way that waits for a setting, such as a mode for development, is not the default.
  return (ways.some(({ gate }) => !gate) ? ways.filter(({ gate }) => !gate) : ways).map(({ tests }) => tests)
})

/** Only a request for another path, such as a health check, or a browser's preflight, passes it. */
function isForOthers({ kind, holds, subject, against }: Test, path: string | undefined): boolean {
  const names = stringsIn(against)
  const isOther = (name: string): boolean =>
    name === 'OPTIONS' ||
    (path !== undefined &&
      name.startsWith('/') &&
      (kind === 'prefix' ? !path.startsWith(name) : !name.endsWith(path)))
  return (
    holds &&
    /^(equals|member|prefix)$/.test(kind) &&
    (subject.marks & MARK.event) !== 0 &&
    names.length > 0 &&
    names.every(isOther)
  )
}

function testsOf(closure: Closure, machine: Machine, path: string | undefined): Test[] {
  const ways = waysThrough(closure, machine).filter((tests) => !tests.some((test) => isForOthers(test, path)))
  return commonTo(ways).filter((test) => !isForOthers({ ...test, holds: true }, path))
}

export const isOnOneRouter = (use: Role<'beforeRoutes'>, route: Role<'route'>): boolean =>
  use.call.receiver?.options[0]?.atom.id === route.call.receiver?.options[0]?.atom.id

export function precedes(before: Role<'beforeRoutes'>, route: Role<'route'>): boolean {
  const [use, { call, role }] = [before.call, route]
  const prefix = stringOf(use.args.positional[0])?.replace(/\*$/, '') ?? ''
  return (
    isOnOneRouter(before, route) &&
    (use.site.file !== call.site.file || use.site.line < call.site.line) &&
    (stringOf(select(call, role.event)) ?? '').startsWith(prefix)
  )
}

/** What holds once the functions in a route's list of `dependencies` have returned. */
function dependencyTests(machine: Machine, { call }: Role<'route'>): Test[] {
  const [handler] = atomsOf(call.decorated, 'closure')
  if (!handler || !call.args.named.has('dependencies')) return []
  return injectedNames(handler.definition)
    .flatMap((name) => functionsNamed(handler, name))
    .flatMap((closure) => {
      const request = { positional: [], named: new Map(), spread: unknown(MARK.event) }
      return callAsRoot(machine, valueOf(closure), request, siteOfClosure(closure)).invocation.steps.flatMap(
        (step) => (step.kind === 'invoke' ? step.invocation.established : []),
      )
    })
}

export function middlewareTests(
  machine: Machine,
  route: Role<'route'>,
  uses: readonly Role<'beforeRoutes'>[],
): Test[] {
  if (machine.project.language === 'python') return dependencyTests(machine, route)
  if (machine.project.language !== 'typescript' && !route.call.path.startsWith('gin-gonic/')) return []
  const layers = [
    ...uses
      .filter((use) => precedes(use, route))
      .map(({ call, gate }) => ({ given: call.args.positional, gate })),
    { given: route.call.args.positional.slice(1, -1), gate: undefined },
  ]
  return layers.flatMap(({ given, gate }) =>
    given
      .flatMap((value) => [...atomsOf(value, 'closure'), ...atomsOf(fieldOf(value, '*'), 'closure')])
      .flatMap((closure) => testsOf(closure, machine, stringOf(select(route.call, route.role.event))))
      .map((test) => ({ ...test, gate: combine(test.gate, gate) })),
  )
}
