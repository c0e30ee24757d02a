/** Sign-in that a route gets from the functions that are injected into it. */
import type { FunctionDefinition } from '../../extract/facts.js'
import { force } from '../flow/scope.js'
import { atomsOf, type Closure } from '../flow/values.js'
import type { Fact } from '../subject.js'
import { calleeOf, nodesIn } from './bodies.js'
import { authenticationOf, injectedInto, namesOneUser } from './callers.js'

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

export function signInOf(handler: Closure, hops = MAX_HOPS): (Fact & { ofUser: boolean }) | undefined {
  const { definition, scope } = handler
  const named = authenticationOf(definition)
  if (named) {
    const checks = functionsNamed(handler, named.label)
    if (checks.some(isStub)) return undefined
    const ofUser = FOR_USERS.test(named.label) || checks.some((check) => namesOneUser(check.definition))
    const site = { file: scope.module.file, line: named.line, endLine: named.line }
    return { site, label: named.label, onByDefault: true, inferred: true, ofUser }
  }
  return (hops > 0 ? injectedNames(definition) : [])
    .flatMap((name) => functionsNamed(handler, name))
    .map((injected) => signInOf(injected, hops - 1))
    .find(Boolean)
}
