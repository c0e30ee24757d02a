/** Names for tools that are declared without one, and whose way to the table that names them was lost. */
import type { Expression } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import { spell, textsOf } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { atomsOf, type Value } from '../flow/values.js'
import { bodiesAround, nodesIn, wordOf } from '../outline/bodies.js'
import type { Site } from '../subject.js'
import { innermostOf } from './declarations.js'
import { groupBy, siteKey } from './facts.js'
import { isNameless, type Given } from './given-tools.js'

/** The key, or the `name`, under which a record holds such a value. */
function heldAs(nodes: readonly Node[], isIt: (value: Expression) => boolean): string | undefined {
  for (const node of nodes) {
    const entries = node.kind === 'record' ? node.entries : []
    const key = entries.find(({ value }) => isIt(value))?.key
    if (!key) continue
    const name = entries.find((each) => each.key && wordOf(each.key) === 'name')?.value
    return wordOf(name?.kind === 'literal' ? name : key)
  }
  return undefined
}

function writtenName(machine: Machine, site: Site): string | undefined {
  const nodes = nodesIn(machine.project.facts.get(site.file)?.body ?? [])
  const isIt = (value: Expression | null): boolean => value?.kind === 'call' && value.line === site.line
  const [variable] = nodes.flatMap((node) =>
    (node.kind === 'declare' || node.kind === 'assign') && node.target.kind === 'name' && isIt(node.value)
      ? [node.target.name]
      : [],
  )
  const maker = bodiesAround(machine, site).find(
    ({ definition }) => definition.line < site.line && /.tool$/i.test(definition.name ?? ''),
  )
  return [
    heldAs(nodes, (value) => isIt(value) || (value.kind === 'name' && value.name === variable)),
    variable,
    maker?.definition.name,
  ].find((name): name is string => Boolean(name) && !isNameless(name ?? ''))
}

/** A function that is evaluated twice gives two values. */
const runsTheSame = (first: Value | undefined, second: Value | undefined): boolean =>
  first === second ||
  atomsOf(first, 'closure').some((one) =>
    atomsOf(second, 'closure').some((other) => innermostOf(other).definition === innermostOf(one).definition),
  )

/** One that stands where a named tool does is that tool. */
export function withNames(machine: Machine, all: readonly Given[]): Given[] {
  const lines = groupBy(all, ({ declaration }) => siteKey(declaration.site))
  return all.flatMap((each): Given[] => {
    const { name, site, namedAt, handler, description } = each.declaration
    if (namedAt ?? !isNameless(name)) return [each]
    const others = (lines.get(siteKey(site)) ?? []).filter((other) => other !== each)
    const twins = others.filter(({ declaration }) => runsTheSame(declaration.handler, handler))
    if (twins.some(({ declaration }) => !isNameless(declaration.name))) return []
    // One whose description is handed in stands for whichever tools its maker is asked for.
    const isTemplate =
      description !== undefined &&
      textsOf(description).every((text) => spell(text) === '*') &&
      bodiesAround(machine, site).some(({ name: maker }) => /^(build|wrap|convert|adapt|to)_/.test(maker))
    const written = isTemplate ? 'tool' : others.length === 0 ? writtenName(machine, site) : undefined
    return [written === undefined ? each : { ...each, declaration: { ...each.declaration, name: written } }]
  })
}
