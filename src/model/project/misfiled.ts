/** Files whose path says that they are no runtime code, where the project shows that they are. */
import { posix } from 'node:path'
import { languageOf } from '../../extract/index.js'
import type { Files } from './files.js'
import type { Manifest } from './manifests.js'
import { within, type Resolver } from './resolver.js'
import { isNamedIn } from './strays.js'

const ON_THE_SERVER = /^\s*['"]use server['"]/m
const ROUTE = /(^|\/)(app\/(.+\/)?route\.[jt]sx?|pages\/api\/.+\.[jt]s)$/

/** A `scripts` folder that holds most of the code, and that the rest launches, is the program. */
async function launchedScripts(files: Files, runtime: readonly string[]): Promise<string[]> {
  const { snapshot } = files
  const folder = posix.join(snapshot.subpath, 'scripts')
  const scripts = snapshot.files
    .filter(({ path, role }) => role === 'build' && within(folder, path) && languageOf(path))
    .map(({ path }) => path)
  if (scripts.length <= runtime.length) return []
  const texts = await files.peek(runtime)
  const launchers = new Map(runtime.map((path) => [path, texts.get(path) ?? '']))
  return scripts.slice(0, 50).some((path) => isNamedIn(launchers, path)) ? scripts : []
}

/** JSX also draws a terminal's screen, and a web framework keeps its server's functions among its pages. */
async function outsideTheBrowser(
  files: Files,
  manifests: readonly Manifest[],
  resolver: Resolver,
): Promise<string[]> {
  const { snapshot } = files
  const started = new Set(
    manifests.flatMap(({ programs, file }) => programs.map((each) => resolver.entryFile(each, file))),
  )
  const drawn = snapshot.files
    .filter(
      ({ path, role }) => role === 'browser-ui' && /\.[jt]sx?$/.test(path) && within(snapshot.subpath, path),
    )
    .map(({ path }) => path)
  const named = drawn.filter((path) => /actions?(\/[^/]+|\.\w+)$/.test(path))
  const texts = await files.peek(named)
  const served = new Set(named.filter((path) => ON_THE_SERVER.test(texts.get(path) ?? '')))
  return drawn.filter((path) => started.has(path) || served.has(path) || ROUTE.test(path))
}

export async function runtimeFiles(
  files: Files,
  manifests: readonly Manifest[],
  resolver: Resolver,
): Promise<string[]> {
  const { snapshot } = files
  const runtime = snapshot.files
    .filter(({ path, role }) => role === 'runtime' && within(snapshot.subpath, path) && languageOf(path))
    .map(({ path }) => path)
  return [
    ...runtime,
    ...(await launchedScripts(files, runtime)),
    ...(await outsideTheBrowser(files, manifests, resolver)),
  ]
}
