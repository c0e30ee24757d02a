/** Files that lie among a package's code and are no part of it, unless that code imports them. */
import { posix } from 'node:path'
import type { Manifest } from './manifests.js'

const HASHED_ASSET = /(^|\/)assets\/[^/]+[-.][\w-]{8}\.js$/
const MINIFIED_LINE = 1000

/** A bundler's output has a hash in its name, and is minified or too large to read. */
export const isBundled = (path: string, text: string | undefined): boolean =>
  HASHED_ASSET.test(path) && (text?.split('\n').some(({ length }) => length > MINIFIED_LINE) ?? true)

const TRIAL = /^(src\/)?(debug|test|repro(duce)?|scratch|verify|benchmark)[-_][^/]+$/
const SHOWCASE = /^(src\/)?([^/]+[-_])?(demo|example)s?([-_][^/]+)?\.\w+$/

/** A script at the top of a package that is run by hand. Where nothing else starts or exports it, a demo may be the program. */
export function isTrial(path: string, folder: string, manifests: readonly Manifest[]): boolean {
  const name = posix.relative(folder, path)
  const hasAWayIn = manifests.some(({ programs, published }) => published || programs.length > 0)
  return TRIAL.test(name) || (hasAWayIn && SHOWCASE.test(name))
}

const GENERIC = /^(index|main|server|app|__main__|__init__)$/
const NO_LAUNCH = /^\s*(import|from|export|#|\/\/|\/?\*)/

/** Whether a command, a deployment file or a string elsewhere names this script. */
export function isNamedIn(texts: ReadonlyMap<string, string>, file: string): boolean {
  const { dir, name } = posix.parse(file)
  const parts = GENERIC.test(name) && dir !== '' ? [posix.basename(dir), name] : [name]
  const written = parts.map((part) => part.replace(/\W/g, '.')).join('[./]')
  const named = new RegExp(`\\b${written}\\.(py|[cm]?[jt]s)\\b|-m\\W{1,4}[\\w.]{0,200}\\b${written}\\b`)
  return [...texts].some(
    ([path, text]) =>
      path !== file &&
      !/\.md$/i.test(path) &&
      text.includes(name) &&
      text.split('\n').some((line) => named.test(line) && !NO_LAUNCH.test(line)),
  )
}
