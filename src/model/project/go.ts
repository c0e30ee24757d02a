/** Go modules and packages. */
import { posix } from 'node:path'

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
