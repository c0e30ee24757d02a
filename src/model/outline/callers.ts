/** Checks of who is calling, where the caller's identity was not followed to them. */
import type { FunctionDefinition } from '../../extract/facts.js'
import { snakeCase } from '../snake-case.js'
import { nodesIn, writtenName } from './bodies.js'

const AUTHENTICATES =
  /(^|_)(current_(active_)?user|login_required|requires?_(auth|login|user|scope|role|permission)\w*|auth(enticated?|orized?)?(_(required|user|middleware|guard|dependency))?|verif(y|ied)_(user|token|jwt|api_key|session))$/

const namesAuthentication = (name: string): boolean => AUTHENTICATES.test(snakeCase(name))

/** A decorator or an injected parameter that establishes the user before a route's handler runs. */
export function authenticationOf({ decorators, parameters }: FunctionDefinition) {
  const injected = parameters.flatMap(({ fallback, type }) => [
    ...(fallback?.kind === 'call' ? [fallback] : []),
    ...(type?.kind === 'annotated' ? type.notes : []),
  ])
  const node = nodesIn([...decorators, ...injected]).find(
    (each) =>
      namesAuthentication(writtenName(each)) || (each.kind === 'literal' && each.value === 'authenticated'),
  )
  return node && { line: node.line, label: writtenName(node) || 'authenticated' }
}
