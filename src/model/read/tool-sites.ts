/** The line at which a tool is cited, where the one that registers it says nothing about it. */
import type { Kind } from '../../report/schema.js'
import { callsBehind, defaultsOf } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { atomsOf, type Value } from '../flow/values.js'
import { dispatchNear, hookCallIn } from '../outline/tool-calls.js'
import type { Site } from '../subject.js'
import { originalOf, type Declaration } from './declarations.js'
import { firstLine } from './facts.js'
import { rolesOf, type Reached } from './reach.js'
import { isWrittenIn, siteOfClosure } from './run.js'
import type { TracedTool } from './tools.js'

/** Lines between the parts of one definition. */
const NEARBY = 12

const isNear = (first: Site, second: Site): boolean =>
  first.file === second.file && Math.abs(first.line - second.line) <= NEARBY

const writtenAt = (value: Value | undefined): Site[] =>
  defaultsOf(value).flatMap(({ atom }) =>
    'site' in atom ? atom.site : atom.kind === 'external' ? (atom.call?.site ?? []) : [],
  )

const isInFunction = ({ closures }: Machine, site: Site): boolean =>
  [...closures.values()].some((closure) => isWrittenIn(closure, site))

function likeliestSite(machine: Machine, declaration: Declaration, isShared: boolean): Site {
  const { site, namedAt, description, hints, schema, handler, takes } = declaration
  const parts = [description, hints, schema].flatMap(writtenAt)
  const partsNear = (line: Site): number => parts.filter((part) => isNear(line, part)).length
  if (!isShared && (partsNear(site) > 0 || (namedAt && isNear(site, namedAt)))) return site
  if (namedAt && partsNear(namedAt) > 0) return namedAt
  const named = (isShared && namedAt) || site
  // Outside a function, and far from the rest, a name is a constant in a table of names.
  const described = writtenAt(description).find((each) => partsNear(each) > 1)
  if (described && (isShared || !namedAt) && !isInFunction(machine, named)) return firstLine(described)
  const [closure] = atomsOf(handler, 'closure').map(originalOf)
  return isShared && !namedAt && takes === 'named' && closure ? siteOfClosure(closure) : named
}

/** All that the line does is give a text a name. */
const isConstant = ({ project }: Machine, { file, line }: Site): boolean =>
  project.facts.get(file)?.body.some((each) => {
    const given = each.kind === 'declare' ? each : each.kind === 'expression' ? each.value : undefined
    const value = given?.kind === 'declare' || given?.kind === 'assign' ? given.value : undefined
    return value?.kind === 'literal' && value.line === line
  }) === true

/** `isShared`: the same line registers other tools too. */
export function definitionSite(machine: Machine, declaration: Declaration, isShared: boolean): Site {
  const likeliest = likeliestSite(machine, declaration, isShared)
  if (!isConstant(machine, likeliest)) return likeliest
  const { site, description, schema, handler } = declaration
  const others = [
    ...(isShared ? [] : [site]),
    ...[description, schema].flatMap(writtenAt),
    ...atomsOf(handler, 'closure').map((closure) => siteOfClosure(originalOf(closure))),
  ]
  // Findings go by a tool's file, so that stays the same.
  const better = others.find((each) => each.file === likeliest.file && !isConstant(machine, each))
  return better ? firstLine(better) : likeliest
}

/** Where a tool's arguments are spelled out. A call in another file may only convert them, for every tool alike. */
export function schemaSite({ site, schema }: Declaration): Site | undefined {
  const [declared] = atomsOf(schema, 'class')
  if (declared) {
    const { line } = declared.definition
    return { file: declared.scope.module.file, line, endLine: line }
  }
  // A bare shape opens with a lone brace, so its first field shows more.
  const [field] = atomsOf(schema, 'thing').flatMap(({ fields }) => [...fields.values()])
  const first = atomsOf(field, 'external').flatMap((atom) => callsBehind(atom).at(-1)?.site ?? [])
  const whole = writtenAt(schema).find(({ file }) => file === site.file)
  return first.find((each) => each.file === whole?.file && isNear(each, whole)) ?? whole
}

/** Its library has no place to hold calls, or takes the flag for approval where the tool itself is declared. */
const isFlaggedInPlace = ({ agent, declaration }: TracedTool): boolean =>
  agent?.entries.some(({ library: { language, calls } }) => {
    if (!calls.some(({ tool }) => tool?.needsApproval))
      return (
        language !== 'command' &&
        !calls.some(({ approval, agent: made }) => approval ?? made?.vetoes ?? made?.hookMethods[0])
      )
    return language === 'python'
      ? atomsOf(declaration.handler, 'closure').some(
          (closure) => originalOf(closure).definition.decorators.length > 0,
        )
      : !calls.some(({ approval }) => approval?.tools)
  }) === true

/** A library's agent runs the tools itself, so the place to hold them is where it is made. */
export function dispatchOf(
  machine: Machine,
  kind: Kind,
  wired: readonly Reached[],
  site: Site,
  tools: readonly TracedTool[],
): Site | undefined {
  if (kind === 'tool-server' || (kind === 'agent' && tools.some(isFlaggedInPlace))) return undefined
  const made = rolesOf(wired, 'agent')
    // A framework that can launch another agent does not give it its user's tools.
    .filter(({ entry }) => kind === 'agent' || entry.library.language !== 'command')
    .map(({ call }) => firstLine(call.site))
  const own = made.find(
    ({ file, line }) => file === site.file && (kind === 'framework' || line === site.line),
  )
  // A client that is given none of the program's tools only asks the model, or does some errand.
  const holdsTools = kind === 'framework' || tools.some(({ agent }) => agent)
  return (
    (holdsTools ? own : undefined) ??
    dispatchNear(machine, site) ??
    own ??
    (kind === 'framework' ? hookCallIn(machine, site.file) : undefined)
  )
}
