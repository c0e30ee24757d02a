/** Where a service tests who is calling, or what they may do, in code that was not followed to the tools. */
import type { Kind } from '../../report/schema.js'
import type { Machine } from '../flow/machine.js'
import { remembered } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import type { Fact, Subject, Trigger } from '../subject.js'
import {
  bodiesByName,
  bodiesOf,
  calleeOf,
  callsIn,
  callsOf,
  inferredControl,
  leaves,
  nodesIn,
  wordOf,
  writtenName,
  type Body,
} from './bodies.js'

const TESTS = '(requires?|check|has|verify|enforce|ensure|assert|validate)'
const TESTS_SCOPES = new RegExp(`^_?${TESTS}_(\\w+_)?scopes?$`)
const TESTS_RIGHTS = new RegExp(
  `^_?${TESTS}_(\\w+_)?(scopes?|permissions?|roles?|access|admin|member(ship)?|owner(ship)?)$`,
)
const AUTHORIZES = /(^|_)authoriz(e|ation)_(middleware|interceptor|tool|call)(_|$)/
const LACKS_SCOPE = /insufficient_?scope/i
const WORDS_AN_ERROR = /(error|response|header)$/
const NAMES_THE_CALLER = /^(claims?|jwt_?claims|auth_?info|get_access_token|principal)$/i
const FINDS_THE_USER = /^(auth|(get|require)_(server_|user_)?(session|auth)(_from_\w+)?|(get_)?current_user)$/
const REFUSAL = /forbidden|unauthori[sz]ed|permission_?denied/i
/** Where a web application takes the requests that start a run. */
const STARTS_RUNS = /(^|[/_.-])(chats?|agents?|assistants?|conversations?|completions?|tasks?|runs?)[/_.-]/

const wordsOf = remembered(({ definition }: Body): string[] =>
  nodesIn(definition.body)
    .map((node) =>
      node.kind === 'literal' && (node.value === 401 || node.value === 403) ? 'forbidden' : wordOf(node),
    )
    .filter(Boolean),
)

const refuses = (body: Body): boolean => wordsOf(body).some((word) => REFUSAL.test(word))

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
function inServer(machine: Machine, triggers: readonly Trigger[]): Fact | undefined {
  const body = triggers.length > 0 ? bodiesOf(machine).find(authorizesCalls) : undefined
  if (!body) return undefined
  const fact = inferredControl(body, body.definition, body.definition.name ?? 'a scope check')
  const signsIn = triggers.some(({ onByDefault, user }) => onByDefault && user?.onByDefault)
  return { ...fact, onByDefault: fact.onByDefault && signsIn }
}

/** A decorator, an injected parameter or a call that turns away whoever lacks a right. */
function rightsTest(machine: Machine, body: Body): Fact | undefined {
  const { decorators, parameters } = body.definition
  const injected = parameters.flatMap(({ fallback, type }) =>
    [fallback ?? [], type?.kind === 'annotated' ? type.notes : []].flat(),
  )
  const node = [...nodesIn([...decorators, ...injected]), ...callsOf(body).map(({ callee }) => callee)].find(
    (each) => {
      const name = snakeCase(writtenName(each))
      return TESTS_RIGHTS.test(name) && (bodiesByName(machine).get(name) ?? []).some(refuses)
    },
  )
  return node && inferredControl(body, node, writtenName(node))
}

/** A route that only shows something starts no run. */
const onlyShows = ({ name, definition }: Body): boolean =>
  /^(get|list)$/.test(name) || callsIn(definition.decorators).some((call) => calleeOf(call) === 'get')

/** Handlers that are named for their method, as in Next.js. Most must look up the session and refuse without one. */
function sessionTests(bodies: readonly Body[]): Fact[] {
  const handlers = bodies.filter(({ definition }) => definition.name === 'POST')
  const tests = handlers.flatMap((body) => {
    const call = callsOf(body).find((each) => FINDS_THE_USER.test(calleeOf(each)))
    return call && refuses(body) ? inferredControl(body, call, writtenName(call.callee)) : []
  })
  return tests.length * 2 > handlers.length ? tests : []
}

export function callerCheck(
  machine: Machine,
  kind: Kind,
  hosted: boolean,
  triggers: readonly Trigger[],
): Subject['callerCheck'] {
  if (kind === 'tool-server') return inServer(machine, triggers)
  if (kind !== 'agent') return undefined
  const routeFiles = new Set(triggers.map(({ site }) => site.file))
  const bodies = bodiesOf(machine).filter(({ file }) => routeFiles.has(file) || STARTS_RUNS.test(file))
  const rights = hosted
    ? bodies.filter((body) => !onlyShows(body)).flatMap((body) => rightsTest(machine, body) ?? [])
    : []
  const found =
    rights.length > 0 ? rights : sessionTests(bodies).map((test) => ({ ...test, onlySignsIn: true }))
  // The main route lies above those for its details.
  return found.sort(
    (first, second) =>
      Number(second.onByDefault) - Number(first.onByDefault) ||
      first.site.file.length - second.site.file.length,
  )[0]
}
