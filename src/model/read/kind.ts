/** Whether a package is an agent, a framework for agents, or a server of tools. */
import { dialectOf } from '../dialects/index.js'
import { agentTypeIn } from '../dialects/kind.js'
import { lineage } from '../flow/classes.js'
import type { Machine } from '../flow/machine.js'
import { moduleAt } from '../flow/modules.js'
import { force, type Binding, type Module } from '../flow/scope.js'
import type { Invocation } from '../flow/trace.js'
import { atomsOf, type Class, type Closure, type Value } from '../flow/values.js'
import type { FunctionDefinition } from '../../extract/facts.js'
import { readsModelsCalls, standInCalls } from '../outline/own-loop.js'
import type { Candidate } from '../project/candidates.js'
import type { Manifest } from '../project/manifests.js'
import { NAMES_A_LIBRARY } from '../project/readme.js'
import { folderOf } from '../project/resolver.js'
import type { Site } from '../subject.js'
import { walk } from '../project/usage.js'
import { remembered } from './facts.js'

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

/** The function or class, among these, that builds an agent from tools. */
function constructorIn(value: Value): Site[] {
  const isNamed = ({ definition }: Closure | Class): boolean => BUILDS_AN_AGENT.test(definition.name ?? '')
  const hasTools = ({ definition: { fields, methods } }: Class): boolean => {
    const constructors = methods.filter(({ name }) => name === 'constructor')
    return constructors.length > 0
      ? constructors.some(takesTools)
      : fields.some(({ name, type }) => /^(tools|functions)$/.test(name) && type)
  }
  return [
    ...atomsOf(value, 'class').filter(isNamed).flatMap(lineage).filter(hasTools),
    ...atomsOf(value, 'closure').filter((each) => isNamed(each) && takesTools(each.definition)),
  ].map(({ scope, definition: { line } }) => ({ file: scope.module.file, line, endLine: line }))
}

function exportsOf(module: Module, seen = new Set<Module>()): Binding[] {
  if (seen.has(module)) return []
  seen.add(module)
  const passedOn = module.reexports
    .flatMap((value) => atomsOf(value, 'module'))
    .flatMap((atom) => exportsOf(atom.module, seen))
  return [...(module.language === 'python' ? module.scope.variables : module.exports).values(), ...passedOn]
}

/** Build tools want a name and a version of any package, so a manifest alone does not make it a library. */
export const isPartOfAnApp = ({ folder, manifests, isDeployed = false }: Candidate): boolean =>
  (isDeployed && !manifests.some(({ description }) => NAMES_A_LIBRARY.test(description ?? ''))) ||
  [folder, ...manifests.map(({ name }) => name ?? '')].some((name) => /(^|[-_/])back-?end$/i.test(name))

const IS_BUILT_ON = /\b(built|based|using|uses|powered|with|on)\b/i

/** It offers itself to be built on: its README leads with code that imports it, or its manifest says so. */
export function isOffered(candidate: Candidate): boolean {
  const saysSo = ({ description }: Manifest): boolean => {
    const at = description?.search(NAMES_A_LIBRARY) ?? -1
    return at >= 0 && !IS_BUILT_ON.test(description?.slice(0, at) ?? '')
  }
  const { isTaught, isRun = false, manifests } = candidate
  const isDescribed =
    !isRun && manifests.some(saysSo) && manifests.every(({ programs }) => programs.length === 0)
  return (isTaught || isDescribed) && !isPartOfAnApp(candidate)
}

/** A published package that exports a constructor taking tools. `isStarted` says that its own program runs an agent. */
export function isFramework(machine: Machine, candidate: Candidate, isStarted: boolean): boolean {
  const { manifests, language } = candidate
  if (!manifests.some(({ published }) => published) || isPartOfAnApp(candidate)) return false
  if (candidate.leavesModelToUser) return true
  if (isStarted && candidate.isOnlyCommand) return false
  if (dialectOf(language)) return agentTypeIn(machine, manifests) !== undefined
  const found = exportedConstructor(machine, candidate)
  // A program's own loop is importable from its subpackage too.
  return found !== undefined && (found.atTop || !isStarted || candidate.isTaught)
}

/** A framework may leave the model to its user or to a sibling package. Its constructor then stands for the call. */
export function modelLeftOpen(machine: Machine, candidate: Candidate): Invocation | undefined {
  const [first] = candidate.leavesModelToUser ? machine.classes.values() : []
  if (first) {
    const { line } = first.definition
    return standInCalls(
      machine,
      { file: first.scope.module.file, line, endLine: line },
      { 'chat.ask': undefined },
    )
  }
  const site = dialectOf(candidate.language)
    ? agentTypeIn(machine, candidate.manifests)
    : exportedConstructor(machine, candidate)?.site
  return site && readsModelsCalls(machine)
    ? standInCalls(machine, site, { 'chat.ask': undefined })
    : undefined
}

/** Where a framework's user hands it tools. */
export const exportedConstructor = remembered(findConstructor)

function findConstructor(
  machine: Machine,
  { manifests, files, language }: Candidate,
): { site: Site; atTop: boolean } | undefined {
  if (dialectOf(language)) return undefined
  const packages = files.filter((file) => file.endsWith('__init__.py'))
  const isTop = (file: string): boolean => !packages.includes(`${folderOf(folderOf(file))}/__init__.py`)
  const scripts = manifests.flatMap(({ exports, file }) =>
    [...exports.values()].flatMap(
      (module) => machine.project.fileOf({ module, isPath: true, member: null }, file) ?? [],
    ),
  )
  const surface =
    language === 'python'
      ? [...packages.filter(isTop), ...packages.filter((file) => /\/agents?\/__init__\.py$/.test(file))]
      : scripts
  for (const file of surface) {
    for (const binding of exportsOf(moduleAt(machine, file, language))) {
      const [site] = constructorIn(force(binding))
      if (site) return { site, atTop: language !== 'python' || isTop(file) }
    }
  }
  return undefined
}
