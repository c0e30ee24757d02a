/** What the code, as it is written, says against an effect being as open as its values make it look. */
import type { Expression } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import {
  bodiesAround,
  bodiesByName,
  calleeOf,
  callsOf,
  nodesIn,
  wordOf,
  wordsIn,
  writtenName,
  type Body,
  type Call,
} from '../outline/bodies.js'
import type { Site } from '../subject.js'
import { remembered } from './facts.js'

/** Calls between a function on the way and the test or rewrite. */
const MAX_HOPS = 2
const MAX_NAMESAKES = 4

/** Asks whether such a call stands before any line of `way`, itself or in a helper with a fitting name. */
function standsBefore(helper: RegExp, isWanted: (call: Call, body: Body) => boolean) {
  const leads = (machine: Machine, call: Call, body: Body, hops: number): boolean =>
    isWanted(call, body) ||
    (hops > 0 &&
      helper.test(calleeOf(call)) &&
      (bodiesByName(machine).get(calleeOf(call)) ?? [])
        .slice(0, MAX_NAMESAKES)
        .some((inner) => callsOf(inner).some((each) => leads(machine, each, inner, hops - 1))))
  const firstLine = remembered(
    (body: Body, machine: Machine): number =>
      callsOf(body).find((call) => leads(machine, call, body, MAX_HOPS))?.line ?? Infinity,
  )
  return (machine: Machine, way: readonly Site[]): boolean =>
    way.some((site) => bodiesAround(machine, site).some((body) => firstLine(body, machine) <= site.endLine))
}

const ABOUT_A_PATH = /path|name|file|slug|sanit|safe|clean|valid|check|resolve/

/** Separators or `..` are taken out of a name, or only its letters and digits are kept. */
export function stripsSeparators(call: Call): boolean {
  const [from, to] = call.args.map(({ value }) => value)
  if (calleeOf(call) === 'isalnum') return true
  if (!/^(replace(_all)?|sub)$/.test(calleeOf(call)) || !from || !to || /[/\\]|^sep$/.test(wordOf(to)))
    return false
  return /^(\\?\/|(\\?\.){2}\\?\/?|sep)$|^\[(?!\^).{0,60}\/.{0,60}\]\+?$/.test(
    from.kind === 'regex' ? from.source : wordOf(from),
  )
}

export const cleansName = standsBefore(ABOUT_A_PATH, stripsSeparators)

/** Links are resolved somewhere, though the test that was followed is on a path as it was written. */
export const resolvesLinks = standsBefore(ABOUT_A_PATH, (call) =>
  call.args.length === 0
    ? /^(resolve|canonicalize)$/.test(calleeOf(call))
    : /^(realpath(_sync)?|eval_symlinks|canonicalize|lstat(_sync)?)$/.test(calleeOf(call)),
)

const HOST_LIST = /(allow(ed)?|white|trusted|permitted)_?(list|hosts?|domains?|origins?|urls?)/i
const listsHosts = remembered(({ definition }: Body): boolean =>
  wordsIn(definition.body).some((word) => !word.includes(' ') && HOST_LIST.test(word)),
)

/** A list of hosts is consulted, whose verdict was not followed to the request. */
export const consultsHostList = standsBefore(/url|host|domain|origin|egress/, (_, body) => listsHosts(body))

/** What the call on this line acts on: its first argument, and what it is a method of. */
function operandsAt(machine: Machine, site: Site, name: string): { body: Body; operands: Expression[] }[] {
  return bodiesAround(machine, site).flatMap((body) =>
    callsOf(body)
      // In a chain over several lines, a call is cited where its method is named.
      .filter(
        ({ line, callee }) => [line, callee.endLine].includes(site.line) && writtenName(callee) === name,
      )
      .map(({ args: [first], callee }) => ({
        body,
        operands: first ? [first.value] : callee.kind === 'member' ? [callee.object] : [],
      })),
  )
}

const SETTINGS = /^_?(config|cfg|settings)$/i

function isSettingRead(node: Node): boolean {
  if (node.kind === 'call')
    return node.args.length > 0 && node.args.every(({ value }) => isSettingRead(value))
  return node.kind === 'member' && (SETTINGS.test(writtenName(node.object)) || isSettingRead(node.object))
}

/** The call acts on a field of the program's settings, whatever else was mixed into that object. */
export const actsOnSetting = (machine: Machine, site: Site, name: string): boolean =>
  operandsAt(machine, site, name).some(({ operands }) => operands.some(isSettingRead))

const ADDRESS = /^_?((api|base|server|service|endpoint|webhook|gateway)_?ur[il]|endpoint)$/i

const TOOL_INPUT = /^(\w*args|arguments|\w*input|params|parameters|options|data|body|payload)$/i
const SAME_TEXT = /^(as_str|as_ref|clone|to_?string|String)$/i

const isOwnAddress = (node: Node): boolean =>
  isSettingRead(node) ||
  (node.kind === 'member' && ADDRESS.test(node.name) && !TOOL_INPUT.test(writtenName(node.object))) ||
  (node.kind === 'call' &&
    node.callee.kind === 'member' &&
    SAME_TEXT.test(node.callee.name) &&
    isOwnAddress(node.callee.object))

/** What is joined: the parts of a text, or a base and a path that a helper is given. */
function joinedIn(node: Expression): readonly Expression[] {
  if (node.kind === 'template') return node.parts
  if (node.kind === 'binary') return [node.left, node.right]
  return node.kind === 'call' && /url|join/.test(calleeOf(node)) ? node.args.map(({ value }) => value) : []
}

/** In a chain such as `client.post(url).body(text).send()`, the URL is given where the request is begun. */
function urlGiven(node: Expression): Expression {
  if (node.kind !== 'call' || node.callee.kind !== 'member') return node
  const begins = /^(get|post|put|patch|delete|head)$/.test(node.callee.name)
  const [url] = node.args
  if (begins && url) return url.value
  const inner = urlGiven(node.callee.object)
  return inner === node.callee.object ? node : inner
}

/** Whatever follows a slash is a path on that host. */
function startsWithOwnAddress(node: Expression): boolean {
  const [first, second] = joinedIn(node)
  const path = second?.kind === 'template' ? second.parts[0] : second
  return first && path ? isOwnAddress(first) && wordOf(path).startsWith('/') : isOwnAddress(node)
}

/** The request goes to the address that its client was set up with. */
export const actsOnOwnAddress = (machine: Machine, site: Site, name: string): boolean =>
  operandsAt(machine, site, name).some(({ body, operands }) =>
    operands.some((operand) => {
      const values = operand.kind === 'name' ? valuesOf(body, operand.name) : [operand]
      return values.length > 0 && values.map(urlGiven).every(startsWithOwnAddress)
    }),
  )

function isPartOfAnswer(node: Node): boolean {
  if (node.kind !== 'index' && node.kind !== 'member') return false
  return /^(resp(onse)?|res(ults?)?)$/.test(writtenName(node.object)) || isPartOfAnswer(node.object)
}

/** The call acts on a field of what some service answered. */
export const actsOnAnswer = (machine: Machine, site: Site, name: string): boolean =>
  operandsAt(machine, site, name).some(({ operands }) => operands.some(isPartOfAnswer))

/** The call is given bytes in memory, where it would also take a path. */
export const actsOnBuffer = (machine: Machine, site: Site, name: string): boolean =>
  operandsAt(machine, site, name).some(({ operands }) =>
    operands.some((node) => node.kind === 'call' && /^(Bytes|String)IO$/.test(writtenName(node.callee))),
  )

const MAX_STEPS_BACK = 6

/** The values that a function gives to a variable, or to a list whose first item it is. */
const valuesOf = ({ definition }: Body, name: string): Expression[] =>
  nodesIn(definition.body).flatMap((node) => {
    if ((node.kind !== 'declare' && node.kind !== 'assign') || !node.value) return []
    const target = node.target.kind === 'items' ? node.target.items[0]?.target : node.target
    const grows = node.value.kind === 'binary' && writtenName(node.value.left) === name
    return target?.kind === 'name' && target.name === name && !grows ? [node.value] : []
  })

function startOf(node: Expression | undefined, body: Body, steps: number): string | undefined {
  const from = (next: Expression | undefined) => (steps > 0 ? startOf(next, body, steps - 1) : undefined)
  switch (node?.kind) {
    case 'literal':
      return wordOf(node)
    case 'template':
      return from(node.parts[0])
    case 'binary':
      return node.operator === '+' ? from(node.left) : undefined
    case 'index':
      return node.key.kind === 'literal' && node.key.value === 0 ? from(node.object) : undefined
    case 'name': {
      const [only, another] = valuesOf(body, node.name)
      return another ? undefined : from(only)
    }
    case 'call':
      return node.callee.kind === 'member' && /^(split|Split|Fields)$/.test(node.callee.name)
        ? from(
            /^(shlex|strings)$/.test(writtenName(node.callee.object))
              ? node.args[0]?.value
              : node.callee.object,
          )
        : undefined
    default:
      return undefined
  }
}

/** The program that a command line starts with, where it is written out and then split into words. */
export const writtenProgram = (machine: Machine, site: Site, name: string): string | undefined =>
  operandsAt(machine, site, name)
    .map(({ body, operands }) => /^([\w./-]+)\s/.exec(startOf(operands[0], body, MAX_STEPS_BACK) ?? '')?.[1])
    .find(Boolean)
