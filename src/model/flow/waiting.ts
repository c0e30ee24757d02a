/** What code waits for when no call to it was seen: whatever its callers, or the making of its object, wait for. */
import type { FunctionDefinition } from '../../extract/facts.js'
import { walk } from '../../extract/walk.js'
import { lineage } from './classes.js'
import { beyondRequired, lesser, settingGate, type Gate } from './gates.js'
import type { Machine } from './machine.js'
import { HEAVY_WORK } from './memo.js'
import type { Frame } from './scope.js'
import type { LibraryCall } from './trace.js'
import type { Class, Closure } from './values.js'

const least = (gates: readonly (Gate | undefined)[]): Gate | undefined => {
  const gate = gates.length > 0 ? gates.reduce(lesser) : undefined
  return beyondRequired(gate?.setting && gate)
}

/** The setting that every object of the class was made behind, once all the code that names it has run. */
export function gateOfClass({ project, invocations, gates }: Machine, self: Class): Gate | undefined {
  const { name, methods } = self.definition
  const gate = least(self.instances.map((instance) => gates.get(instance)))
  const users = gate ? [...(project.usage.mentions.get(name ?? '') ?? [])] : []
  return users.every((within) => !within || methods.includes(within) || invocations.has(within))
    ? gate
    : undefined
}

/** The setting that every function that names this one runs behind. */
export function gateOfUsers(
  { project, invocations }: Machine,
  definition: FunctionDefinition,
): Gate | undefined {
  const users = [...(project.usage.mentions.get(definition.name ?? '') ?? [])]
  return least(
    users.filter((within) => within !== definition).map((within) => within && invocations.get(within)?.gate),
  )
}

/** Its callers all ran, and none came to the line that names it: constants rule that line out. */
export function gateOfSkipped(machine: Machine, { definition, scope }: Closure): Gate | undefined {
  const { name, line } = definition
  if (!name || machine.lookedUp.has(name) || machine.work > HEAVY_WORK) return undefined
  const users = [...(machine.project.usage.mentions.get(name) ?? [])].filter(
    (within) => within !== definition,
  )
  const callsIt = (within: FunctionDefinition | undefined): boolean => {
    const found = { call: false, member: false }
    if (!within || !machine.invocations.has(within)) return false
    walk(within.body, (node) => {
      if (node.kind === 'member' && node.name === name) found.member = true
      if (node.kind === 'call' && node.callee.kind === 'name' && node.callee.name === name) found.call = true
    })
    return found.call && !found.member
  }
  const site = { file: scope.module.file, line, endLine: line }
  return users.length > 0 && users.every(callsIt)
    ? settingGate({ name, source: 'parameter', site })
    : undefined
}

const SAYS_IF_PRESENT = /^is_?(available|installed)$/i

/**
 * A class that must ask whether another agent is installed is an adapter that someone has to pick. All of them share
 * one setting, so that it is taken as given where the program has no agent of its own.
 */
export function adapterGate({ owner }: Frame, { entries, site }: LibraryCall): Gate | undefined {
  if (!owner || !entries.some(({ agent, provides }) => agent ?? provides)) return undefined
  const asks = lineage(owner).some(({ definition }) =>
    definition.methods.some(({ name }) => SAYS_IF_PRESENT.test(name ?? '')),
  )
  return asks ? settingGate({ name: 'adapter', source: 'parameter', site }) : undefined
}
