/** Packages that the program installs with nobody asked, because it found them missing or a tool needs them. */
import type { Fact as Node } from '../../extract/walk.js'
import { riskIsOn } from '../flow/gates.js'
import type { Machine } from '../flow/machine.js'
import { isDecision } from '../flow/trace.js'
import { isSideline } from '../outline/asides.js'
import { calleeOf, nodesIn } from '../outline/bodies.js'
import type { Manifest } from '../project/manifests.js'
import { snakeCase } from '../snake-case.js'
import { spans } from '../spans.js'
import type { Extension } from '../subject.js'
import { risk } from './facts.js'
import { fixedInstall, pinningOf } from './installs.js'
import { callersOf, rolesOf, type Reached, type Role } from './reach.js'

const IMPORTS = /^(import_module|_*import_*)$/
const LOOKS_FOR = /^(find_spec|which(_sync)?|look_path)$/
const ASKS = /^(input|ask|question|prompt)$|confirm|consent|approv|^(ask|prompt)_/
/** Whoever runs such a command has asked for the install. */
const ON_REQUEST =
  /(^|[/_.-])(install(er)?|setup|init|upgrade|update|doctor|wizard|onboard(ing)?|configure|build|deploy|dev)([/_.-]|$)/

const imports = (node: Node): boolean =>
  node.kind === 'import' || (node.kind === 'call' && IMPORTS.test(calleeOf(node)))

const looksForIt = (node: Node): boolean =>
  node.kind === 'try'
    ? node.handlers.length > 0 && node.body.length <= 3 && nodesIn(node.body).some(imports)
    : node.kind === 'call' && LOOKS_FOR.test(calleeOf(node))

interface Stage {
  file: string
  name: string
  /** What is written before the call that leads on to the install. */
  before: Node[]
}

/** The install's own function first, and then those that lead to it. */
function stagesOf({ project }: Machine, found: Role<'effects'>): Stage[] {
  const callers = callersOf(found)
  return callers.flatMap(({ invocation }, at) => {
    const site = at === 0 ? found.call.site : callers[at - 1]?.site
    if (!site) return []
    const { file, line } = site
    const definition = invocation.closure?.definition
    // Of a module, only the statement around the call has to do with it.
    const body = definition?.body ?? (project.facts.get(file)?.body ?? []).filter((each) => spans(each, line))
    const before = nodesIn(body).filter((node) => node.line <= line)
    return [{ file, name: snakeCase(definition?.name ?? ''), before }]
  })
}

const asks = ({ before }: Stage): boolean =>
  before.some((node) => node.kind === 'call' && ASKS.test(calleeOf(node)))

/** The function that finds it missing is named for installing, so only its callers tell who wanted that. */
function isMissingOne(stages: readonly Stage[]): boolean {
  const at = stages.slice(0, 2).findIndex(({ before }) => before.some(looksForIt))
  const looker = stages[at]
  if (!looker) return false
  const callers = stages.slice(at + 1)
  return !(callers.length > 0 ? callers : [looker]).some(
    ({ file, name }) => ON_REQUEST.test(name) || ON_REQUEST.test(file),
  )
}

const plain = (name: string): string => name.toLowerCase().replaceAll('-', '_')

export function automaticInstalls(
  machine: Machine,
  manifests: readonly Manifest[],
  atStart: readonly Reached[],
  inTools: readonly Reached[],
): Extension[] {
  // What comes with the program is never missing.
  const comesWithIt = (wanted: string): boolean =>
    manifests.some(({ name, dependencies }) =>
      [name ?? '', ...dependencies].some((each) => plain(each) === plain(wanted)),
    )
  const read = (found: Role<'effects'>, isNeeded: (stages: readonly Stage[]) => boolean): Extension[] => {
    const install = fixedInstall(found)
    const { call, gate, tests } = found
    if (!install || comesWithIt(install.name) || !riskIsOn(gate) || isSideline(call.site)) return []
    const stages = stagesOf(machine, found)
    if (tests.some(isDecision) || stages.some(asks) || !isNeeded(stages)) return []
    return [
      {
        ...risk(call.site, install.name, gate),
        kind: 'install',
        chosenBy: 'project',
        pinning: pinningOf(install.package),
        fetchesCode: true,
        runs: 'full-environment',
      },
    ]
  }
  return [
    ...rolesOf(atStart, 'effects').flatMap((found) => read(found, isMissingOne)),
    ...rolesOf(inTools, 'effects').flatMap((found) => read(found, () => true)),
  ]
}
