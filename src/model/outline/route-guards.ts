/** What stands in front of the routes that start a hosted agent's runs: a sign-in, or a test of the user's rights. */
import type { Expression } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { remembered } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import type { Fact } from '../subject.js'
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
  type Call,
} from './bodies.js'
import { authenticationOf, injectedInto, namesARun, namesOneUser } from './callers.js'

export const TESTS = '(requires?|check|has|verify|enforce|ensure|assert|validate)'
const TESTS_RIGHTS = new RegExp(
  `^${TESTS}_(\\w+_)?(scopes?|permissions?|roles?|access|admin|member(ship)?|owner(ship)?)$`,
)
const FINDS_THE_USER = /^(auth|(get|require)_(server_|user_)?(session|auth)(_from_\w+)?|(get_)?current_user)$/
const SIGNS_IN = /(^|_)(auth(n|enticat(e|ion))?|jwt|session_auth|login)(_|$)/
const INSTALLS_MIDDLEWARE = /^(use|add_middleware)$/
const REFUSAL = /forbidden|unauthori[sz]ed|permission_?denied/i
const A_PERSON = /(^|_)(user|caller|principal|claims|member|role|scope)s?(_|$)/
const WAIVES =
  /(no|skip|disable|bypass|enable|require)_?auth(entication)?$|auth\w*_(enabled|disabled|required|mode|type)|anonymous|dev_mode|single_user|default_user/
/** Where a web application takes the requests that start a run. */
const STARTS_RUNS = /(^|[/_.-])(chats?|agents?|assistants?|conversations?|completions?|tasks?|runs?)[/_.-]/
const TAKES_REQUESTS = /(^|[/_.-])(api|routes?|routers?|views?|controllers?|endpoints?)[/_.-]/
const OWNER = /^((owner|user|creator|tenant|org|organi[sz]ation|account)_id|created_by)$/

export const wordsOf = remembered(({ definition }: Body): string[] =>
  nodesIn(definition.body).map(wordOrRefusal).filter(Boolean),
)

const wordOrRefusal = (node: Node): string =>
  node.kind === 'literal' && (node.value === 401 || node.value === 403) ? 'forbidden' : wordOf(node)

const refuses = (body: Body): boolean => wordsOf(body).some((word) => REFUSAL.test(word))

const mentions = (body: Body, name: RegExp): boolean =>
  wordsOf(body).some((word) => !word.includes(' ') && name.test(snakeCase(word)))

/** Tools have checks of paths and of approvals under the same names, which ask about nobody. */
const judgesAPerson = (body: Body): boolean => refuses(body) && mentions(body, A_PERSON)

const pathOf = ({ args: [first] }: Call): string =>
  first?.value.kind === 'literal' ? wordOf(first.value) : ''

/** What a function puts in front of the routes that it registers for runs. */
const routeArguments = (body: Body): Node[] =>
  callsOf(body)
    .filter((call) => calleeOf(call) === 'post' && pathOf(call).startsWith('/') && namesARun(pathOf(call)))
    .flatMap(({ args }) => nodesIn(args.map(({ value }) => value)))

/** A decorator, an injected parameter or a call that turns away whoever lacks a right. */
function namedTest(machine: Machine, body: Body, nodes: readonly Node[]): Fact | undefined {
  const node = nodes.find((each) => {
    const name = snakeCase(writtenName(each))
    return TESTS_RIGHTS.test(name) && (bodiesByName(machine).get(name) ?? []).some(judgesAPerson)
  })
  return node && inferredControl(body, node, writtenName(node))
}

const isOwner = (node: Expression): boolean => node.kind === 'member' && OWNER.test(snakeCase(node.name))
const isCallersId = (node: Expression): boolean =>
  node.kind === 'member' && /id$/i.test(node.name) && /(^|_)user$/.test(snakeCase(writtenName(node.object)))

/** `if project.owner_id != user.id`, and a refusal. */
function ownerTest(body: Body): Fact | undefined {
  const test = nodesIn(body.definition.body).find(
    (node) =>
      node.kind === 'if' &&
      leaves(node.then) &&
      nodesIn(node.then).some((each) => REFUSAL.test(wordOrRefusal(each))) &&
      nodesIn([node.test]).some(
        (each) =>
          each.kind === 'binary' &&
          each.operator === '==' &&
          ((isOwner(each.left) && isCallersId(each.right)) ||
            (isOwner(each.right) && isCallersId(each.left))),
      ),
  )
  return test && inferredControl(body, test, body.definition.name ?? 'a route')
}

const methodsOf = ({ name, definition }: Body): string[] => [
  name,
  ...callsIn(definition.decorators).map(calleeOf),
]

/** A route that shows, changes or removes something starts no run. */
const startsRuns = (body: Body): boolean =>
  !methodsOf(body).some((method) => /^(get|list|delete|put|patch)$/.test(method)) &&
  namesARun([body.owner, body.name === 'post' && !body.owner ? body.file : body.name].join('_'))

function rightsTest(machine: Machine, body: Body): Fact | undefined {
  if (!startsRuns(body)) return namedTest(machine, body, routeArguments(body))
  const written = [...injectedInto(body.definition), ...callsOf(body).map(({ callee }) => callee)]
  return namedTest(machine, body, written) ?? ownerTest(body)
}

const takesPosts = (body: Body): boolean =>
  body.definition.name === 'POST' ||
  callsIn(body.definition.decorators).some((call) => calleeOf(call) === 'post')

function signInAt(machine: Machine, body: Body, hosted: boolean): Fact | undefined {
  const call = callsOf(body).find((each) => FINDS_THE_USER.test(calleeOf(each)))
  if (call && refuses(body)) return inferredControl(body, call, writtenName(call.callee))
  const named = hosted ? authenticationOf(body.definition) : undefined
  const found = named ? (bodiesByName(machine).get(snakeCase(named.label)) ?? []) : []
  return named && found.some(findsOneUser) ? inferredControl(body, named, named.label) : undefined
}

/** Where a setting can waive it, and the setting was not read, it is not known to be on. */
const findsOneUser = (body: Body): boolean =>
  refuses(body) && namesOneUser(body.definition) && !mentions(body, WAIVES)

/** A sign-in that is put in front of all routes, or of a group, and not of one path. */
const middleware = (machine: Machine): Fact[] =>
  bodiesOf(machine).flatMap((body) =>
    callsOf(body)
      .filter((call) => INSTALLS_MIDDLEWARE.test(calleeOf(call)))
      .flatMap(({ args }) => {
        const path = args[0] ? wordOf(args[0].value) : ''
        if (path.startsWith('/') && !/^\/(api)?[/*]*(v\d)?$/.test(path) && !STARTS_RUNS.test(`${path}/`))
          return []
        return args.map(({ value }) => (value.kind === 'call' ? value.callee : value))
      })
      .filter((node) => {
        const name = snakeCase(writtenName(node))
        return SIGNS_IN.test(name) && (bodiesByName(machine).get(name) ?? []).some(findsOneUser)
      })
      .map((node) => inferredControl(body, node, writtenName(node))),
  )

/** The main route lies above those for its details. */
const main = (facts: readonly Fact[]): Fact | undefined =>
  facts.toSorted(
    (first, second) =>
      Number(second.onByDefault) - Number(first.onByDefault) ||
      first.site.file.length - second.site.file.length,
  )[0]

export function routeGuard(
  machine: Machine,
  hosted: boolean,
  routeFiles: ReadonlySet<string>,
): (Fact & { onlySignsIn?: boolean }) | undefined {
  const bodies = bodiesOf(machine).filter(
    ({ file }) => routeFiles.has(file) || (STARTS_RUNS.test(file) && TAKES_REQUESTS.test(file)),
  )
  const rights = hosted ? main(bodies.flatMap((body) => rightsTest(machine, body) ?? [])) : undefined
  if (rights) return rights
  const handlers = bodies.filter(takesPosts)
  const signedIn = handlers.flatMap((body) => signInAt(machine, body, hosted) ?? [])
  const signIn = main(signedIn.length * 2 > handlers.length ? signedIn : hosted ? middleware(machine) : [])
  return signIn && { ...signIn, onlySignsIn: true }
}
