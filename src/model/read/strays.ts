/** Modules that lie beside a program, and that nothing in it imports. */
import { posix } from 'node:path'
import type { Kind } from '../../report/schema.js'
import type { Machine } from '../flow/machine.js'
import { nodesIn, wordOf } from '../outline/bodies.js'
import { within } from '../project/resolver.js'
import type { Fact } from '../subject.js'
import { groupBy } from './facts.js'
import { callersOf, rolesOf, stepsOf, type Reached } from './reach.js'
import type { Program } from './run.js'

const CLIENT_PROGRAM = /(^|\/)cmd\/([\w-]+[-_](cli|test)|[\w-]*client)\//
/** A web framework or a task queue finds these by where they lie. */
const BY_CONVENTION =
  /(^|\/)(pages|app|api|routes|server|convex|functions)\/.*\.[jt]sx?$|\/(views|urls|tasks|apps|settings|models|[aw]sgi)\.py$|(^|\/)(main|__main__|app|server|cli|run|worker|middleware|instrumentation)\.\w+$|(^|^src\/|\/src\/)index\.\w+$/
/** A developer runs these by hand. */
const TRIAL = /(^|[/_-])(debug|scratch|playground)[\w-]*\.\w+$/
/** An earlier version has an agent of its own, which counts only if the program imports it. */
const RETIRED = /(^|\/)(legacy|deprecated|archived?)\//

const WALKS_ITSELF = /\b(iter_modules|walk_packages)\(\s*(path=)?(__path__|\[)/

const stemOf = (path: string): string =>
  posix.basename(path.replace(/\/(index|__init__)\.\w+$/, '')).replace(/\.(py|[cm]?[jt]sx?)$/, '')

/** An import that cannot be resolved, or a path in a text, may mean any module of that name. */
export function importGraph({ project }: Machine): Map<string, string[]> {
  const byStem = groupBy([...project.facts.keys()], stemOf)
  const meant = (file: string, module: string, member?: string | null): string[] => {
    const target = project.resolve(file, project.language, module)
    if (target.kind === 'file')
      return [target.file, member ? project.submodule(target.file, member) : undefined].flatMap(
        (each) => each ?? [],
      )
    const last = project.language === 'python' ? (module.split('.').at(-1) ?? '') : stemOf(module)
    const isLocal = project.language === 'python' || /^([.~#$]|@\/|src\/|@[\w-]+\/[\w-]+\/)/.test(module)
    return isLocal ? [...(byStem.get(last) ?? []), ...(byStem.get(member ?? '') ?? [])] : []
  }
  return new Map(
    [...project.facts].map(([file, { body }]) => [
      file,
      nodesIn(body).flatMap((node) => {
        if (node.kind === 'import')
          return 'local' in node ? meant(file, node.module, node.imported) : meant(file, wordOf(node.module))
        const text = node.kind === 'literal' ? wordOf(node) : ''
        if (!/^[\w./-]+\.\w+(:\w+)?$/.test(text)) return []
        const names = [stemOf(text), ...(project.language === 'python' ? text.split(/[.:]/).slice(-2) : [])]
        return names.flatMap((name) => byStem.get(name) ?? [])
      }),
    ]),
  )
}

function closure(roots: Iterable<string>, next: (file: string) => readonly string[]): Set<string> {
  const seen = new Set(roots)
  for (const file of seen) for (const other of next(file)) seen.add(other)
  return seen
}

/** None where a user may import any module, or where the program imports modules by names that it works out. */
export function strayFiles(
  machine: Machine,
  kind: Kind,
  programs: readonly Program[],
  isLinked: boolean,
  everything: readonly Reached[],
): Set<string> {
  const { facts, language } = machine.project
  // A server in Go often ships a client to try it with.
  if (language === 'go' && kind === 'tool-server') {
    const serving = new Set(
      rolesOf(everything, 'server')
        .flatMap(callersOf)
        .map(({ invocation }) => posix.dirname(invocation.file)),
    )
    return new Set(
      [...facts.keys()].filter((file) => CLIENT_PROGRAM.test(file) && !serving.has(posix.dirname(file))),
    )
  }
  if (kind === 'framework' || language === 'go' || language === 'rust') return new Set()
  const imports = importGraph(machine)
  const core = stepsOf(everything, 'call')
    .filter(({ step }) =>
      step.call.entries.some(({ model, agent, run, server, tool, handles, route }) =>
        [model, agent, run, server, tool, handles, route].some(Boolean),
      ),
    )
    .map(({ step }) => step.call.site.file)
    .filter((file) => !TRIAL.test(file))
  const importers = groupBy(
    [...imports].flatMap(([file, targets]) => targets.map((target) => ({ file, target }))),
    ({ target }) => target,
  )
  // With no manifest to say which, any script that leads to the agent may be the one that starts it.
  const starters = isLinked
    ? core.filter((file) => !RETIRED.test(file))
    : closure(core, (file) => importers.get(file)?.map((each) => each.file) ?? [])
  const loaders = new Set(
    rolesOf(everything, 'extension').flatMap(({ role, call }) =>
      role.kind === 'plugin' ? call.site.file : [],
    ),
  )
  // A package that goes through its own modules leads to those, and to no others.
  const walked = new Map(
    [...loaders]
      .filter(
        (file) => file.endsWith('/__init__.py') && WALKS_ITSELF.test(machine.project.textOf(file) ?? ''),
      )
      .map((file) => [file, [...facts.keys()].filter((each) => within(posix.dirname(file), each))]),
  )
  const live = closure(
    [
      ...programs.map(({ file }) => file),
      ...[...starters].filter((file) => !TRIAL.test(file)),
      ...[...facts.keys()].filter((file) => BY_CONVENTION.test(file)),
    ],
    (file) => [
      ...(imports.get(file) ?? []),
      ...(walked.get(file) ?? []),
      ...(language === 'python' ? [posix.join(file.replace(/\/__init__\.py$/, ''), '../__init__.py')] : []),
    ],
  )
  const loadsByName = [...loaders].some((file) => live.has(file) && !walked.has(file))
  return new Set(loadsByName || core.length === 0 ? [] : [...facts.keys()].filter((file) => !live.has(file)))
}

export const inUse = <T extends Fact>(facts: readonly T[], strays: ReadonlySet<string>): T[] =>
  facts.filter(({ site }) => !strays.has(site.file))

/** What only such modules hold still rules out absence, but is not on by default. */
export function usedFirst<T extends Fact>(facts: readonly T[], strays: ReadonlySet<string>): T[] {
  const used = inUse(facts, strays)
  return used.length > 0 ? used : facts.map((each) => ({ ...each, onByDefault: false }))
}
