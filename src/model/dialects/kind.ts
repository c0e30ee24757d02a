import type { Machine } from '../flow/machine.js'
import type { Manifest } from '../project/manifests.js'

const BUILDS_AN_AGENT = /Agent(Config|Options|Builder)?$/
const SETTINGS = /^(Config|Options|Builder)$/
const IN_AGENT_PACKAGE = /agents?\/[^/]+$/
const TOOLS = /^(tools|toolsets|tools_?config)$/i

/** A module or crate that has no program of its own, and has an agent that takes tools. */
export function isAgentLibrary(machine: Machine, manifests: readonly Manifest[]): boolean {
  return (
    manifests.every(({ programs }) => programs.length === 0) &&
    [...machine.classes.values()].some(({ definition: { name, fields }, scope }) => {
      // Go calls it `agent.Config`.
      const isNamed = SETTINGS.test(name ?? '') && IN_AGENT_PACKAGE.test(scope.module.file)
      return (isNamed || BUILDS_AN_AGENT.test(name ?? '')) && fields.some((field) => TOOLS.test(field.name))
    })
  )
}
