/** Go modules and packages. */
import { posix } from 'node:path'
import type { Candidate } from './candidates.js'
import type { Entry } from './manifests.js'

/** The first of several files for different systems counts, so these go last. */
const OTHER_SYSTEM = /_(windows|darwin|plan9|js|wasm|wasip1|android|ios|\w*bsd|solaris|other|stub)\.go$/

export function modulePathOf(goMod: string): string | null {
  return /^module\s+"?([^\s"]+)/m.exec(goMod)?.[1] ?? null
}

/** The direct requirements. */
export function requirementsOf(goMod: string): string[] {
  return [...goMod.matchAll(/^(?:require)?[ \t]+(\S+) v\S+[ \t]*$/gm)].map(([, path = '']) => path)
}

/** An import path as the catalog writes it: without `github.com/` or a major version, and with no dots. */
export function catalogName(path: string): string {
  return path
    .replace(/^github\.com\//, '')
    .replace(/[/.]v\d+(?=\/|$)/g, '')
    .replaceAll('.', '_')
}

export function packagesIn(files: Iterable<string>): Map<string, string[]> {
  const packages = new Map<string, string[]>()
  const code = [...files].filter((file) => file.endsWith('.go') && !/_test\.go$|(^|\/)[_.][^/]*$/.test(file))
  for (const file of code.sort(
    (first, second) => Number(OTHER_SYSTEM.test(first)) - Number(OTHER_SYSTEM.test(second)),
  )) {
    const folder = posix.dirname(file)
    if (!packages.get(folder)?.push(file)) packages.set(folder, [file])
  }
  return packages
}

export const GO_IMPORT = /^(?:import)?[ \t]+(?:[\w.]+ )?"([\w./~-]+)"[ \t]*(?:\/\/.*)?$/gm

/**
 * One module often holds several programs. Keeps those that are built from an agent's code, and only the
 * packages that they import: the compiler leaves out the rest too.
 */
export function keepAgentPrograms(
  all: readonly Candidate[],
  texts: ReadonlyMap<string, string>,
  withSigns: ReadonlySet<string>,
): void {
  const modules = all.filter(({ language }) => language === 'go')
  const paths = modules.flatMap(({ signs, manifests }) => (signs > 0 && manifests[0]?.path) || [])
  for (const candidate of modules) {
    const { isTaught, signs } = candidate
    // A thin command has its agent in another module of the workspace.
    const importsOne = (file: string): boolean =>
      signs === 0 &&
      importsIn(texts.get(file)).some(
        (name) =>
          paths.some((path) => `${name}/`.startsWith(`${path}/`)) &&
          !`${name}/`.startsWith(`${candidate.manifests[0]?.path ?? ''}/`),
      )
    keepPrograms(candidate, texts, (file) => !isTaught && (withSigns.has(file) || importsOne(file)))
  }
}

const importsIn = (text = ''): string[] => [...text.matchAll(GO_IMPORT)].map(([, name = '']) => name)

function keepPrograms(
  candidate: Candidate,
  texts: ReadonlyMap<string, string>,
  hasSigns: (file: string) => boolean,
): void {
  const [manifest] = candidate.manifests
  const { path, folder = '' } = manifest ?? {}
  if (!manifest || path === undefined) return
  const packages = packagesIn(new Set(candidate.files))
  const builtFrom = ({ module }: Entry): string[] => {
    const folders = new Set([posix.dirname(module)])
    for (const each of folders) {
      for (const file of packages.get(each) ?? []) {
        for (const name of importsIn(texts.get(file)))
          if (`${name}/`.startsWith(`${path}/`))
            folders.add(posix.join(folder, `.${name.slice(path.length)}`))
      }
    }
    return [...folders].flatMap((each) => packages.get(each) ?? [])
  }
  const agents = manifest.programs
    .map((program) => ({ program, files: builtFrom(program) }))
    .filter(({ files }) => files.some(hasSigns))
  manifest.programs = agents.map(({ program }) => program)
  if (agents.length > 0) candidate.files = [...new Set(agents.flatMap(({ files }) => files))].sort()
}
