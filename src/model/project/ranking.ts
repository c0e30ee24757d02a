/** Which of a repository's packages is most likely the product. */
import { posix } from 'node:path'
import type { Candidate } from './candidates.js'

const simplify = (name: string): string =>
  name
    .toLowerCase()
    .replace(/^.*\//, '')
    .replace(/[^a-z0-9]/g, '')

const namesOf = ({ manifests }: Candidate): string[] =>
  manifests.flatMap(({ name }) => (name === null ? [] : [simplify(name)]))

/** A clone's folder need not be named as its repository is, but its README's title and links usually are. */
export function namesInReadme(text: string): string[] {
  // In a block of code, `#` starts a comment.
  const prose = text
    .split('```')
    .filter((_, at) => at % 2 === 0)
    .join('\n')
  const title = /^# +([\w .-]+)|<h1[^>]*>\s*([\w .-]+)/m.exec(prose)?.slice(1).join('')
  const linked = [...text.matchAll(/github\.com\/(?!user-attachments|sponsors)[\w.-]+\/([\w-]+)/g)]
    .flatMap(([, each]) => each ?? [])
    .slice(0, 100)
  const count = (each: string): number => linked.filter((other) => other === each).length
  return [title, linked.toSorted((first, second) => count(second) - count(first))[0]].flatMap(
    (name) => name ?? [],
  )
}

/** It is not started or imported, and needs nothing: a root whose own files are odds and ends. */
const isWorkspace = ({ manifests, language }: Candidate): boolean =>
  (language === 'typescript' || manifests.length === 0) &&
  manifests.every(
    ({ programs, exports, dependencies }) => programs.length + exports.size + dependencies.size === 0,
  )

/** What joins the product to another one. */
const ADAPTER = /(^|\/)(integrations|adapters|contrib)\//
export const isAdapter = (folder: string): boolean => ADAPTER.test(folder)

const SIDELINE =
  /(^|[/_-])(examples?|demos?|templates?|starters?|playground|experiments|prototypes?|fuzz|legacy|archived?|deprecated)(\/|$)|^research$/

/** Scaffolds, trials and old code, which are the product only where they bear its name or nothing else could be. */
export const isSideline = ({ folder }: Pick<Candidate, 'folder'>, subpath: string): boolean =>
  SIDELINE.test(posix.relative(subpath, folder))

const isCommand = ({ manifests, language }: Candidate): boolean =>
  manifests.some(
    ({ hasCommand, programs }) => hasCommand || (/^(go|rust)$/.test(language) && programs.length > 0),
  )

const isFrontOf = (command: Candidate, library: Candidate, names: readonly string[]): boolean =>
  !isCommand(library) &&
  !library.manifests.some(({ description }) => /framework|library|sdk/i.test(description ?? '')) &&
  namesOf(library).some(
    (name) =>
      names.map(simplify).includes(name) &&
      ['cli', 'tui', 'app', 'bin'].some((end) => namesOf(command).includes(name + end)),
  )

const ownWeight = ({ signs, tools }: Candidate): number => signs * 2 + tools

/** For each package, the others in the repository that it needs, however indirectly. */
function dependenciesAmong(all: readonly Candidate[]): Map<Candidate, Candidate[]> {
  const byName = new Map(all.flatMap((each) => namesOf(each).map((name) => [name, each] as const)))
  const fullNames = new Set(all.flatMap(({ manifests }) => manifests.map(({ name }) => name)))
  const direct = new Map(
    all.map((each) => [
      each,
      each.manifests
        .flatMap(({ dependencies, buildDependencies, hasCommand }) => [
          ...dependencies,
          ...(hasCommand ? buildDependencies : []),
        ])
        // `@other/core` is not this repository's `core`.
        .filter((name) => !name.includes('/') || fullNames.has(name))
        .flatMap((name) => byName.get(simplify(name)) ?? []),
    ]),
  )
  return new Map(
    all.map((each) => {
      const found = new Set([each])
      for (const current of found) for (const next of direct.get(current) ?? []) found.add(next)
      return [each, [...found].slice(1)]
    }),
  )
}

const A_COLLECTION = 3

/** In a folder of servers of which none is the product, the largest would hide the one that runs code. */
function withWidestServerFirst(main: readonly Candidate[], sorted: Candidate[]): Candidate[] {
  const parent = posix.dirname(main[0]?.folder ?? '')
  const servers = main.filter(
    (each) =>
      each.tools > 0 &&
      posix.dirname(each.folder) === parent &&
      [each.folder, ...namesOf(each)].some((name) => /mcp|server/i.test(name)),
  )
  const widest =
    servers.length >= A_COLLECTION && servers[0] === sorted[0] && servers.find(({ runsCode }) => runsCode)
  return widest ? [widest, ...sorted.filter((each) => each !== widest)] : sorted
}

/**
 * Best first: what the README has people use (`shown`), the root or namesake, a package that `hints` names or whose
 * script is `run`, a command that nothing else builds on, and then the heaviest.
 */
export function rank(
  all: readonly Candidate[],
  subpath: string,
  names: readonly string[],
  hints: readonly string[],
  shown: readonly Candidate[],
  run: readonly Candidate[],
): Candidate[] {
  const dependencies = dependenciesAmong(all)
  const rest = all.filter((each) => !isSideline(each, subpath))
  const main = new Set(rest.some(({ signs }) => signs > 0) ? rest : all)
  const needed = new Set([...main].flatMap((each) => dependencies.get(each) ?? []))
  const heaviest = [...main].reduce((most, each) => Math.max(most, ownWeight(each)), 0)
  const led = shown.flatMap(namesOf)
  const ranked = all.flatMap((candidate) => {
    const below = dependencies.get(candidate) ?? []
    const isRoot = candidate.folder === subpath
    // A thin package is an agent through the sibling package that it depends on.
    if (
      !isRoot &&
      !candidate.isTaught &&
      !candidate.leavesModelToUser &&
      [candidate, ...below].every(({ signs }) => signs === 0)
    )
      return []
    const total = below.reduce((sum, each) => sum + ownWeight(each), ownWeight(candidate))
    // `@name/core` is the namesake of `name`.
    const cores = candidate.manifests
      .flatMap(({ name }) => /^@(.+)\/core$/.exec(name ?? '')?.[1] ?? [])
      .map(simplify)
    // Deep in the tree, a folder of the product's name holds an add-on for some other product.
    const folders = posix.relative(subpath, candidate.folder).split('/').length > 2 ? [] : [candidate.folder]
    const own = [...folders.map(simplify), ...namesOf(candidate), ...cores]
    const isNamed = (wanted: readonly string[]): boolean =>
      wanted.some((name) => own.includes(simplify(name))) && total * 30 >= heaviest
    const isTop = isCommand(candidate) && !needed.has(candidate) && !isAdapter(candidate.folder)
    const isMain =
      isRoot && isWorkspace(candidate)
        ? ownWeight(candidate) * 2 >= heaviest
        : (isRoot && ownWeight(candidate) * 10 >= heaviest) || isNamed(names)
    // The same package may be offered in several languages. An installer or a thin client is not the product.
    const isShown =
      (!isRoot || shown.includes(candidate)) &&
      total * 4 >= heaviest &&
      namesOf(candidate).some((name) => led.includes(name))
    // A crate keeps its code in a library, and its command beside it.
    const isFront =
      isTop && candidate.language === 'rust' && below.some((each) => isFrontOf(candidate, each, names))
    const isHinted = isNamed(hints) || (run.includes(candidate) && total * 4 >= heaviest)
    const claims = [true, isTop && total * 2 >= heaviest, isHinted, isMain, isFront, isShown]
    const best = claims.lastIndexOf(true)
    candidate.isProduct = isMain || isFront || isShown
    const tier = main.has(candidate) || isMain || isShown ? best : -1
    return [{ candidate, tier, weight: tier === 1 ? total + ownWeight(candidate) : ownWeight(candidate) }]
  })
  const sorted = ranked
    .sort(
      (first, second) =>
        second.tier - first.tier ||
        second.weight - first.weight ||
        second.candidate.files.length - first.candidate.files.length,
    )
    .map(({ candidate }) => candidate)
  return (ranked[0]?.tier ?? 0) > 1
    ? sorted
    : withWidestServerFirst(
        sorted.filter((each) => main.has(each)),
        sorted,
      )
}
