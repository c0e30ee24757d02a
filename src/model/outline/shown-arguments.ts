/** Questions to a person that name the tool, and none of its arguments. */
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { snakeCase } from '../snake-case.js'
import type { Site } from '../subject.js'
import { bodiesAround, bodiesOf, calleeOf, callsIn, nodesIn, wordOf, writtenName } from './bodies.js'
import { asksBlindly } from './questions.js'

const NAMES_IT = /^((tool|function)_?)?name$|^tool$/
const SAYS_NOTHING = /(^|_)id$/
const HELD = /^(interruptions|approvals|tools_requiring_confirmation|tool_approval_request)$/
const SHOWS = /^(print\w*|log|info|write|echo|send\w*|post\w*|display|show|render\w*|table)$/

const holesOf = (node: Node): string[] =>
  node.kind === 'template'
    ? node.parts.flatMap((part) =>
        part.kind === 'literal'
          ? []
          : snakeCase(part.kind === 'index' ? wordOf(part.key) : writtenName(part)),
      )
    : []

/** The text that names the tool, in code that fills nothing else into a text and shows no other value. */
function namingIn(code: readonly Node[]): Node | undefined {
  const nodes = nodesIn(code)
  const texts = nodes.filter((node) => holesOf(node).length > 0)
  const naming = texts.filter((node) => holesOf(node).some((name) => NAMES_IT.test(name)))
  const isBare = texts.flatMap(holesOf).every((name) => NAMES_IT.test(name) || SAYS_NOTHING.test(name))
  const last = naming.at(-1)?.line ?? 0
  const showsMore = callsIn(code).some(
    (call) =>
      SHOWS.test(calleeOf(call)) &&
      call.line <= last &&
      call.args.some(({ value }) => value.kind !== 'literal' && value.kind !== 'template'),
  )
  return isBare && !showsMore && naming.length === 1 && !naming.some((text) => isHandedOn(code, text))
    ? naming[0]
    : undefined
}

const siteOf = (file: string, node: Node | undefined): Site | undefined =>
  node && { file, line: node.line, endLine: node.line }

/** For a question of the project's own, at this line. */
export const blindQuestion = (machine: Machine, site: Site): Site | undefined =>
  bodiesAround(machine, site)
    .map(({ definition }) =>
      asksBlindly(definition, site.line) ? site : siteOf(site.file, namingIn(definition.body)),
    )
    .at(-1)

const SETTLES = /^(approve|reject|confirm|tool_(approved|denied))$/

/** The call whose name the text holds is also handed to something, which may show the rest of it. */
function isHandedOn(code: readonly Node[], text: Node): boolean {
  const holders = nodesIn([text]).flatMap((node) => (node.kind === 'name' ? node.name : []))
  const roots = new Set(
    nodesIn([text]).flatMap((node) => (node.kind === 'member' ? writtenName(node.object) : [])),
  )
  const items = holders.filter((name) => roots.has(name))
  return callsIn(code).some(
    (call) =>
      !SETTLES.test(calleeOf(call)) &&
      call.args.some(({ value }) => value.kind === 'name' && items.includes(value.name)),
  )
}

const ARGUMENTS = /^((tool|raw)_)?(args|arguments|input|item)$/

/** For calls that a library holds: each piece of code that goes through them must be such a question. */
export function blindHandling(machine: Machine): Site | undefined {
  const handles = (code: readonly Node[]): boolean =>
    nodesIn(code).some((node) => HELD.test(snakeCase(wordOf(node)).replaceAll('-', '_')))
  const scripts = [...machine.project.facts].flatMap(([file, { body }]) =>
    body.filter(({ kind }) => kind === 'for' || kind === 'while').map((loop) => ({ file, code: [loop] })),
  )
  const places = [
    ...scripts,
    ...bodiesOf(machine).map(({ file, definition }) => ({ file, code: definition.body })),
  ].filter(({ code }) => handles(code))
  const sites = places.map(({ file, code }) =>
    nodesIn(code).some((node) => node.kind === 'member' && ARGUMENTS.test(snakeCase(node.name)))
      ? undefined
      : siteOf(file, namingIn(code)),
  )
  return sites.every(Boolean) ? sites[0] : undefined
}
