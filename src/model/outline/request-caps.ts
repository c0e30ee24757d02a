/** The timeouts and page sizes that a server gives its requests, where no tool was followed to them. */
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { distinct } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import type { Limit } from '../subject.js'
import { isChore, isOtherWork, isPreparation } from './asides.js'
import {
  bodiesOf,
  calleeOf,
  callsByName,
  callsOf,
  inferredControl,
  lineIn,
  wordsIn,
  writtenName,
  type Body,
  type Call,
} from './bodies.js'
import { numberIn } from './defaults.js'
import { givenBy, type Given } from './hints.js'
import { inSeconds } from './timeouts.js'
import { SHORTEST_TIMEOUT, timesIn, timesOf } from './tool-timers.js'

const PAGE_SIZE = /^(limit|per_page|page_size|max_(results|rows|items|count))$/
/** Fewer than this look one thing up. */
const SMALLEST_PAGE = 5
const MAKES_CLIENT = /client$|session$|^(create|extend)$/
const OF_A_CLIENT = /client|api|http|rest|connection/i
/** These bound the making of a connection, or how long one is served. */
const NOT_A_REQUEST = /connect|idle|keep_?alive|handshake|pool|lock|session/i

const atWork = (machine: Machine): Body[] =>
  bodiesOf(machine).filter((body) => {
    const site = lineIn(body, body.definition)
    return !isOtherWork(site) && !isPreparation(site)
  })

/** What a call is given by name, as a keyword or in a record. */
const optionsOf = (call: Call): Given[] =>
  [
    call,
    ...call.args.flatMap(({ name, value }) => (!name && value.kind === 'record' ? [value] : [])),
  ].flatMap(givenBy)

function timeoutsIn(machine: Machine, body: Body, call: Call): Limit[] {
  const isSocket = calleeOf(call) === 'settimeout' && body.file.endsWith('.py')
  const isClient =
    OF_A_CLIENT.test(`${body.file.split('/').slice(-2).join()} ${body.owner}`) &&
    (MAKES_CLIENT.test(calleeOf(call)) || body.name === 'constructor')
  if (!isClient && !isSocket) return []
  const given = isSocket
    ? call.args.map(({ value }) => value)
    : optionsOf(call).flatMap(({ name, value }) => (/^timeout$/i.test(name) ? [value] : []))
  return timesIn(given)
    .filter((node) => !NOT_A_REQUEST.test(writtenName(node)))
    .flatMap((node) =>
      timesOf(machine, body, node).map(({ value, site }): Limit => {
        const name = writtenName(node) || 'timeout'
        return {
          ...inferredControl(body, node, name),
          site,
          via: [lineIn(body, node)],
          kind: 'timeout',
          bounds: 'client',
          ...(call.callee.kind === 'member' && { library: writtenName(call.callee.object) }),
          value: inSeconds(value, name, body.file),
          modelCanRaise: false,
        }
      }),
    )
}

/** A timeout that a client is made with. */
export const apiClientTimeouts = (machine: Machine): Limit[] =>
  distinct(
    atWork(machine)
      .flatMap((body) => callsOf(body).flatMap((call) => timeoutsIn(machine, body, call)))
      .filter(({ value }) => (value ?? 0) >= SHORTEST_TIMEOUT),
  )

const ASKS_FOR_ROWS =
  /(^|_)(list|search|query|find|get|fetch|request|post|select|scan|read|rows|history)(_|$)/

/** It asks a service or a database, or makes the query string for one. */
const isRequest = (call: Call): boolean =>
  ASKS_FOR_ROWS.test(calleeOf(call)) && !wordsIn([call.callee]).includes('traceback')

/** The function is called, and always without this argument. */
function isNeverGiven(machine: Machine, body: Body, parameter: string, place: number): boolean {
  const calls = callsByName(machine).get(body.name) ?? []
  const before = place - Number(body.owner !== '' && body.file.endsWith('.py'))
  return (
    calls.length > 0 &&
    calls.every(
      ({ args }) => args.length <= before && args.every(({ name, spread }) => name !== parameter && !spread),
    )
  )
}

function sizesIn(machine: Machine, body: Body): Limit[] {
  const size = (at: Node, name: string, modelCanRaise: boolean): Limit[] => {
    const value = at.kind === 'literal' ? numberIn(at) : undefined
    return PAGE_SIZE.test(snakeCase(name)) && value && value >= SMALLEST_PAGE
      ? [{ ...inferredControl(body, at, name), kind: 'size', value, modelCanRaise }]
      : []
  }
  return [
    ...callsOf(body)
      .filter(isRequest)
      .flatMap(optionsOf)
      .flatMap(({ name, value }) => size(value, name, false)),
    // Whoever calls the function may ask for more.
    ...body.definition.parameters.flatMap(({ target, fallback }, place) =>
      target.kind === 'name' && fallback && PAGE_SIZE.test(snakeCase(target.name))
        ? size(fallback, target.name, !isNeverGiven(machine, body, target.name, place))
        : [],
    ),
  ]
}

/** A number of results that a request is always sent with, or that it falls back to. */
export const pageSizes = (machine: Machine): Limit[] =>
  distinct(
    atWork(machine)
      .filter(({ name }) => !isChore(name))
      .flatMap((body) => sizesIn(machine, body)),
    ({ modelCanRaise }) => String(modelCanRaise),
  )
