/** Sign-in that a route gets from the functions that are injected into it. */
import type { Expression, FunctionDefinition } from '../../extract/facts.js'
import type { Machine } from '../flow/machine.js'
import { force } from '../flow/scope.js'
import { atomsOf, type Closure } from '../flow/values.js'
import { snakeCase } from '../snake-case.js'
import type { Fact, Setting } from '../subject.js'
import { calleeOf, nodesIn, writtenName } from './bodies.js'
import { authenticationOf, injectedInto, namesOneUser } from './callers.js'
import { shipsOff, shipsOn } from './on-off.js'

/** Injections between a route and its user. */
const MAX_HOPS = 3
/** Under any other name, it may compare one key that all callers share. */
const FOR_USERS = /user|login|session|jwt|scope|role|permission|^authenticated$/i

export const injectedNames = (definition: FunctionDefinition): string[] =>
  injectedInto(definition)
    .flatMap((node) => (node.kind === 'call' && /^(depends|security)$/.test(calleeOf(node)) ? node.args : []))
    .flatMap(({ value }) => nodesIn([value]))
    .flatMap((node) => (node.kind === 'name' ? node.name : []))

export const functionsNamed = ({ scope }: Closure, name: string): Closure[] => {
  const binding = scope.module.scope.variables.get(name)
  return binding ? atomsOf(force(binding), 'closure') : []
}

/** It is told nothing of the request and tests nothing, so every caller is the same user. */
const isStub = ({ definition: { parameters, body } }: Closure): boolean =>
  parameters.length === 0 && body.every(({ kind }) => kind === 'return')

const WAIVES = /^((disable|skip|no|bypass)_auth\w*|auth\w*_disabled)$/
const DEMANDS = /^((enable|require|use)_auth\w*|auth\w*_(enabled|required))$/

/** The switch that makes this test true as the program ships. */
function switchIn(machine: Machine, test: Expression): string | undefined {
  if (test.kind === 'binary' && test.operator === 'or')
    return switchIn(machine, test.left) ?? switchIn(machine, test.right)
  const name = writtenName(test.kind === 'not' ? test.operand : test)
  const [pattern, ships] = test.kind === 'not' ? [DEMANDS, shipsOff] : [WAIVES, shipsOn]
  return pattern.test(snakeCase(name)) && ships(machine, name) ? name : undefined
}

/** As shipped, the check answers with a stand-in for a user before it looks at the request. */
const waiverIn = (machine: Machine, { definition, scope }: Closure): Setting[] =>
  definition.body.flatMap((node): Setting[] => {
    const name = node.kind === 'if' && node.then.at(-1)?.kind === 'return' && switchIn(machine, node.test)
    const site = { file: scope.module.file, line: node.line, endLine: node.line }
    return name ? [{ name, source: 'config', site }] : []
  })

export function signInOf(
  machine: Machine,
  handler: Closure,
  hops = MAX_HOPS,
): (Fact & { ofUser: boolean }) | undefined {
  const { definition, scope } = handler
  const named = authenticationOf(definition)
  if (named) {
    const checks = functionsNamed(handler, named.label)
    if (checks.some(isStub)) return undefined
    const ofUser = FOR_USERS.test(named.label) || checks.some((check) => namesOneUser(check.definition))
    const site = { file: scope.module.file, line: named.line, endLine: named.line }
    const [setting] = checks.flatMap((check) => waiverIn(machine, check))
    return {
      site,
      label: named.label,
      onByDefault: !setting,
      ...(setting && { setting }),
      inferred: true,
      ofUser,
    }
  }
  return (hops > 0 ? injectedNames(definition) : [])
    .flatMap((name) => functionsNamed(handler, name))
    .map((injected) => signInOf(machine, injected, hops - 1))
    .find(Boolean)
}
