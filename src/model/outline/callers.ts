/** Checks of who is calling, where the caller's identity was not followed to them. */
import type { FunctionDefinition } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import { snakeCase } from '../snake-case.js'
import { nodesIn, wordsIn, writtenName } from './bodies.js'

const AUTHENTICATES =
  /(^|_)(current_(active_)?user|login_required|requires?_(auth|login|user|scope|role|permission)\w*|auth(enticated?|orized?)?(_(required|user|middleware|guard|dependency))?|verif(y|ied)_(user|token|jwt|api_key|session))$/
/** It lets a stranger through as well. */
const OPTIONAL = /(^|_)(optional|maybe|try)_/

const namesAuthentication = (name: string): boolean =>
  AUTHENTICATES.test(snakeCase(name)) && !OPTIONAL.test(snakeCase(name))

const ONE_USER = /(^|_)(user_?(id|name)|uid|claims|principal|validate_session|current_user|sub)(_|$)|^user$/

/** One token for all callers names none of them. */
export const namesOneUser = ({ body }: FunctionDefinition): boolean =>
  wordsIn(body).some((word) => !word.includes(' ') && ONE_USER.test(snakeCase(word)))

/** All that is written in a handler's decorators, and in the calls that fill its parameters. */
export const injectedInto = ({ decorators, parameters }: FunctionDefinition): readonly Node[] =>
  nodesIn([
    ...decorators,
    ...parameters.flatMap(({ fallback, type }) => [
      ...(fallback?.kind === 'call' ? [fallback] : []),
      ...(type?.kind === 'annotated' ? type.notes : []),
    ]),
  ])

/** A decorator or an injected parameter that establishes the user before a route's handler runs. */
export function authenticationOf(definition: FunctionDefinition) {
  const node = injectedInto(definition).find(
    (each) =>
      namesAuthentication(writtenName(each)) || (each.kind === 'literal' && each.value === 'authenticated'),
  )
  return node && { line: node.line, label: writtenName(node) || 'authenticated' }
}

const A_RUN =
  /(^|[/_.])(chats?|ask|send|messages?|runs?|tasks?|turns?|completions?|conversations?|agents?|assistants?|invoke|execute)([/_.]|$)/
const ITS_UPKEEP =
  /(^|[/_.])(export|import|delete|update|list|upload|download|stats?|logs?|records?|title|share|feedback|config|settings?|access|channels?|cancel|stop)([/_.]|$)/

/** A route's path or its handler's name is that of the way into a run, and not of its upkeep. */
export const namesARun = (name: string): boolean =>
  A_RUN.test(snakeCase(name)) && !ITS_UPKEEP.test(snakeCase(name))
