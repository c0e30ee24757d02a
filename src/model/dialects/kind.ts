import type { Machine } from '../flow/machine.js'
import type { Manifest } from '../project/manifests.js'
import type { Site } from '../subject.js'

const BUILDS_AN_AGENT = /Agent(Config|Options|Builder)?$/
const SETTINGS = /^(Config|Options|Builder)$/
const IN_AGENT_PACKAGE = /agents?\/[^/]+$/
const TOOLS = /^(tools|toolsets|tools_?config)$/i

/** The agent that takes tools, in a module or crate that has no program of its own. */
export function agentTypeIn(machine: Machine, manifests: readonly Manifest[]): Site | undefined {
  if (manifests.some(({ programs }) => programs.length > 0)) return undefined
  const found = [...machine.classes.values()].find(({ definition: { name, fields }, scope }) => {
    // Go calls it `agent.Config`.
    const isNamed = SETTINGS.test(name ?? '') && IN_AGENT_PACKAGE.test(scope.module.file)
    return (isNamed || BUILDS_AN_AGENT.test(name ?? '')) && fields.some((field) => TOOLS.test(field.name))
  })
  return (
    found && { file: found.scope.module.file, line: found.definition.line, endLine: found.definition.line }
  )
}
