import type { Machine } from '../flow/machine.js'
import type { Manifest } from '../project/manifests.js'

const BUILDS_AN_AGENT = /Agent(Config|Options|Builder)?$/
const TOOLS = /^(tools|toolsets|tools_?config)$/i

/** A module or crate that has no program of its own, and has an agent that takes tools. */
export function isAgentLibrary(machine: Machine, manifests: readonly Manifest[]): boolean {
  return (
    manifests.every(({ programs }) => programs.length === 0) &&
    [...machine.classes.values()].some(
      ({ definition }) =>
        BUILDS_AN_AGENT.test(definition.name ?? '') && definition.fields.some(({ name }) => TOOLS.test(name)),
    )
  )
}
