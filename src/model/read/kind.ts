/** Whether a package is an agent, a framework for agents, or a server of tools. */
import { dialectOf } from '../dialects/index.js'
import { isAgentLibrary } from '../dialects/kind.js'
import { lineage } from '../flow/classes.js'
import type { Machine } from '../flow/machine.js'
import { moduleAt } from '../flow/modules.js'
import { force, type Binding, type Module } from '../flow/scope.js'
import { atomsOf, type Value } from '../flow/values.js'
import type { FunctionDefinition } from '../../extract/facts.js'
import type { Candidate } from '../project/candidates.js'
import { folderOf } from '../project/resolver.js'
import { walk } from '../project/usage.js'

const BUILDS_AN_AGENT = /agent|crew|team|swarm|assistant|runner|orchestrat|workforce/i

function takesTools(definition: FunctionDefinition): boolean {
  const isScript = definition.parameters.every(
    ({ target }) => target.kind !== 'name' || target.name !== 'self',
  )
  const found = {
    tools: definition.parameters.some(({ target }) =>
      (target.kind === 'name'
        ? [target.name]
        : target.kind === 'entries'
          ? target.entries.map(({ key }) => key)
          : []
      ).some((name) =>
        /^(tools|function_list|toolsets|toolkits?|tool_?registry|(dis)?allowed_tools)$/i.test(name),
      ),
    ),
  }
  const given = new Set(
    definition.parameters.flatMap(({ target }) => (target.kind === 'name' ? [target.name] : [])),
  )
  if (isScript)
    walk(
      definition.body,
      (node) =>
        (found.tools ||=
          node.kind === 'member' &&
          node.name === 'tools' &&
          node.object.kind === 'name' &&
          given.has(node.object.name)),
    )
  return found.tools
}

function isConstructor(value: Value): boolean {
  const functions = atomsOf(value, 'closure').some(
    ({ definition }) => BUILDS_AN_AGENT.test(definition.name ?? '') && takesTools(definition),
  )
  const classes = atomsOf(value, 'class').filter(({ definition }) =>
    BUILDS_AN_AGENT.test(definition.name ?? ''),
  )
  return (
    functions ||
    classes
      .flatMap(lineage)
      .some(
        ({ definition: { fields, methods } }) =>
          methods.some((method) => method.name === 'constructor' && takesTools(method)) ||
          fields.some(
            ({ name, type }) =>
              name === 'tools' && type && !methods.some((method) => method.name === 'constructor'),
          ),
      )
  )
}

function exportsOf(module: Module, seen = new Set<Module>()): Binding[] {
  if (seen.has(module)) return []
  seen.add(module)
  const passedOn = module.reexports
    .flatMap((value) => atomsOf(value, 'module'))
    .flatMap((atom) => exportsOf(atom.module, seen))
  return [...(module.language === 'python' ? module.scope.variables : module.exports).values(), ...passedOn]
}

/** A published package that exports a constructor taking tools. */
export function isFramework(machine: Machine, { manifests, files, language }: Candidate): boolean {
  if (!manifests.some(({ published }) => published)) return false
  if (dialectOf(language)) return isAgentLibrary(machine, manifests)
  const packages = files.filter((file) => file.endsWith('__init__.py'))
  const isTop = (file: string): boolean => !packages.includes(`${folderOf(folderOf(file))}/__init__.py`)
  const scripts = manifests.flatMap(({ exports, file }) =>
    [...exports.values()].flatMap(
      (module) => machine.project.fileOf({ module, isPath: true, member: null }, file) ?? [],
    ),
  )
  const surface =
    language === 'python'
      ? packages.filter((file) => isTop(file) || /\/agents?\/__init__\.py$/.test(file))
      : scripts
  return surface.some((file) =>
    exportsOf(moduleAt(machine, file, language)).some((binding) => isConstructor(force(binding))),
  )
}
