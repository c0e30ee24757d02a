/** Where a service tests who is calling, or what they may do, in code that was not followed to the tools. */
import type { Kind } from '../../report/schema.js'
import type { Machine } from '../flow/machine.js'
import type { Fact, Subject, Tool, Trigger } from '../subject.js'
import { bodiesAround, bodiesOf, inferredControl, leaves, nodesIn, type Body } from './bodies.js'
import { routeGuard, TESTS, wordsOf } from './route-guards.js'

const TESTS_SCOPES = new RegExp(`^_?${TESTS}_(\\w+_)?scopes?$`)
const AUTHORIZES = /(^|_)authoriz(e|ation)_(middleware|interceptor|tool|call)(_|$)/
const LACKS_SCOPE = /insufficient_?scope/i
const WORDS_AN_ERROR = /(error|response|header)$|^(encode|fmt|serialize|to_string)$/
const NAMES_THE_CALLER = /^(claims?|jwt_?claims|auth_?info|get_access_token|principal)$/i

/** A client of another API reports a missing scope too, but sends no challenge. */
const challenges = (body: Body): boolean =>
  !WORDS_AN_ERROR.test(body.name) &&
  wordsOf(body).some((word) => LACKS_SCOPE.test(word)) &&
  wordsOf(body).some((word) =>
    /www-?authenticate|^bearer (error|realm)=|InsufficientScope(Error|Exception)/i.test(word),
  )

/** It can end one way or another, as a test does. */
const decides = ({ definition }: Body): boolean =>
  nodesIn(definition.body).some((node) => node.kind === 'if' && (leaves(node.then) || leaves(node.otherwise)))

const authorizesCalls = (body: Body): boolean =>
  (challenges(body) ||
    ((TESTS_SCOPES.test(body.name) || AUTHORIZES.test(`${body.owner}_${body.name}`)) &&
      wordsOf(body).some((word) => NAMES_THE_CALLER.test(word)))) &&
  decides(body)

/** A server knows its callers only over HTTP, so the check is off until they must sign in. */
function inServer(machine: Machine, triggers: readonly Trigger[], tools: readonly Tool[]): Fact | undefined {
  const followed = tools
    .flatMap(({ effects }) => effects.flatMap(({ checks }) => checks))
    .find(
      ({ kind, label, onByDefault }) => kind === 'authorization' && onByDefault && /^scopes$/i.test(label),
    )
  const body =
    triggers.length > 0
      ? (bodiesOf(machine).find(authorizesCalls) ?? (followed && bodiesAround(machine, followed.site).at(-1)))
      : undefined
  if (!body) return undefined
  const fact = inferredControl(body, body.definition, body.definition.name ?? 'a scope check')
  const signsIn = triggers.some(({ onByDefault, user }) => onByDefault && user?.onByDefault)
  return { ...fact, onByDefault: fact.onByDefault && signsIn }
}

export function callerCheck(
  machine: Machine,
  kind: Kind,
  hosted: boolean,
  triggers: readonly Trigger[],
  tools: readonly Tool[],
): Subject['callerCheck'] {
  if (kind === 'tool-server') return inServer(machine, triggers, tools)
  const routeFiles = new Set(triggers.map(({ site }) => site.file))
  return kind === 'agent' ? routeGuard(machine, hosted, routeFiles) : undefined
}
