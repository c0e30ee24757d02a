/** What package manifests say: names, dependencies, and where programs start. */
import { posix } from 'node:path'
import { dataAt } from '../../extract/data.js'
import type { Data, Language } from '../../extract/facts.js'
import { modulePathOf, requirementsOf } from './go.js'
import { folderOf } from './resolver.js'

/** A file, or a Python module's dotted name, and perhaps a function in it. */
export interface Entry {
  module: string
  isPath: boolean
  member: string | null
}

export interface Manifest {
  file: string
  folder: string
  language: Language
  name: string | null
  /** What Go or Rust code imports it as. */
  path?: string
  description: string | null
  /** As import names, where those can be told from the package's. */
  dependencies: Set<string>
  /** Packages that it is built with. A bundled program lists its workspace's packages here. */
  buildDependencies: Set<string>
  programs: Entry[]
  /** People install and start it: a command, a desktop app or an editor's extension. */
  hasCommand: boolean
  /** What its commands are called. */
  commands: string[]
  /** Files that other packages import, by subpath. */
  exports: Map<string, string>
  /** It is meant to be installed as a library. */
  published: boolean
}

export interface PathAliases {
  folder: string
  base: string
  paths: [string, string[]][]
}

export const MANIFEST_NAME =
  /(^|\/)(package\.json|pyproject\.toml|Cargo\.toml|langgraph\.json|[jt]sconfig(\.base)?\.json)$/

export const textAt = (data: Data | undefined, ...keys: string[]): string | null => {
  const found = data && dataAt(data, ...keys)
  return found?.kind === 'scalar' && typeof found.value === 'string' ? found.value : null
}

function entriesAt(data: Data, ...keys: string[]): { key: string; value: Data }[] {
  const found = dataAt(data, ...keys)
  return found?.kind === 'mapping' ? found.entries : []
}

function textsIn(data: Data | undefined): string[] {
  if (!data) return []
  if (data.kind === 'scalar') return typeof data.value === 'string' ? [data.value] : []
  return (data.kind === 'sequence' ? data.items : data.entries.map(({ value }) => value)).flatMap(textsIn)
}

export function parseEntry(folder: string, reference: string): Entry {
  const [module = '', member = null] = reference.split(':').map((part) => part.trim())
  const isPath = /\.(py|go|rs|[mc]?[jt]sx?)$/.test(module) || module.includes('/')
  return { module: isPath ? posix.join(folder, module) : module, isPath, member }
}

export function emptyManifest(file: string, language: Language): Manifest {
  return {
    file,
    folder: folderOf(file),
    language,
    name: null,
    description: null,
    dependencies: new Set(),
    buildDependencies: new Set(),
    programs: [],
    hasCommand: false,
    commands: [],
    exports: new Map(),
    published: false,
  }
}

function readPackageJson(file: string, data: Data): Manifest {
  const manifest = emptyManifest(file, 'typescript')
  const { folder } = manifest
  const started = ['start', 'serve'].flatMap(
    (script) => /\S+\.[mc]?[jt]s\b/.exec(textAt(data, 'scripts', script) ?? '') ?? [],
  )
  const code = (value: Data | undefined): string | undefined =>
    textsIn(value).find((path) => /(?<!\.d)\.[mc]?[jt]sx?$/.test(path))
  const main =
    code(dataAt(data, 'exports', '.')) ??
    code(dataAt(data, 'module')) ??
    code(dataAt(data, 'main')) ??
    code(dataAt(data, 'exports'))
  if (main) manifest.exports.set('', posix.join(folder, main))
  for (const { key, value } of entriesAt(data, 'exports')) {
    const path = code(value)
    if (key.startsWith('./') && path) manifest.exports.set(key.slice(2), posix.join(folder, path))
  }
  const hidden = dataAt(data, 'private')
  // The host starts these at `main`, which no other package imports.
  const inEditor = dataAt(data, 'engines', 'vscode') !== undefined
  const isApp = main !== undefined && (inEditor || dataAt(data, 'devDependencies', 'electron') !== undefined)
  const program = (path: string, member: string | null = null): Entry => ({
    module: posix.join(folder, path),
    isPath: true,
    member,
  })
  return {
    ...manifest,
    name: textAt(data, 'name'),
    description: textAt(data, 'description'),
    dependencies: new Set(entriesAt(data, 'dependencies').map(({ key }) => key)),
    buildDependencies: new Set(entriesAt(data, 'devDependencies').map(({ key }) => key)),
    hasCommand: isApp || dataAt(data, 'bin') !== undefined,
    commands:
      textAt(data, 'bin') === null
        ? entriesAt(data, 'bin').map(({ key }) => key)
        : [posix.basename(textAt(data, 'name') ?? '')],
    programs: [
      ...[...textsIn(dataAt(data, 'bin')), ...started].map((path) => program(path)),
      ...(isApp ? [program(main, inEditor ? 'activate' : null)] : []),
    ],
    published: main !== undefined && !isApp && !(hidden?.kind === 'scalar' && hidden.value === true),
  }
}

export const requirementName = (requirement: string): string =>
  (/^[\w.-]+/.exec(requirement)?.[0] ?? '').toLowerCase().replaceAll('-', '_')

function readPyproject(file: string, data: Data): Manifest {
  const manifest = emptyManifest(file, 'python')
  const requirements = [
    ...textsIn(dataAt(data, 'project', 'dependencies')),
    ...entriesAt(data, 'tool', 'poetry', 'dependencies').map(({ key }) => key),
  ]
  const name = textAt(data, 'project', 'name') ?? textAt(data, 'tool', 'poetry', 'name')
  const commands = [...entriesAt(data, 'project', 'scripts'), ...entriesAt(data, 'tool', 'poetry', 'scripts')]
  const scripts = commands.flatMap(({ value }) => textsIn(value))
  return {
    ...manifest,
    name,
    description: textAt(data, 'project', 'description') ?? textAt(data, 'tool', 'poetry', 'description'),
    dependencies: new Set(requirements.map(requirementName)),
    hasCommand: scripts.length > 0,
    commands: commands.map(({ key }) => key),
    programs: scripts.map((script) => parseEntry(manifest.folder, script)),
    published: name !== null && dataAt(data, 'build-system') !== undefined,
  }
}

function readLangGraph(file: string, data: Data): Manifest {
  const references = [...textsIn(dataAt(data, 'graphs')), ...textsIn(dataAt(data, 'http', 'app'))].filter(
    (text) => text.includes(':'),
  )
  const manifest = emptyManifest(
    file,
    references.some((text) => /\.[mc]?[jt]s:/.test(text)) ? 'typescript' : 'python',
  )
  return { ...manifest, programs: references.map((reference) => parseEntry(manifest.folder, reference)) }
}

/** Its programs are the `main` packages below it, which only the code tells. */
export function readGoMod(file: string, text: string): Manifest {
  const path = modulePathOf(text)
  const nameOf = (module: string): string => posix.basename(module.replace(/\/v\d+$/, ''))
  return {
    ...emptyManifest(file, 'go'),
    ...(path !== null && { path, name: nameOf(path) }),
    dependencies: new Set(requirementsOf(text).map(nameOf)),
    published: true,
  }
}

function readCargo(file: string, data: Data): Manifest | undefined {
  const manifest = emptyManifest(file, 'rust')
  const name = textAt(data, 'package', 'name')
  if (name === null) return undefined
  const bins = dataAt(data, 'bin')
  const paths = bins?.kind === 'sequence' ? bins.items.flatMap((bin) => textAt(bin, 'path') ?? []) : []
  manifest.exports.set('', posix.join(manifest.folder, textAt(data, 'lib', 'path') ?? 'src/lib.rs'))
  return {
    ...manifest,
    name,
    path: (textAt(data, 'lib', 'name') ?? name).replaceAll('-', '_'),
    description: textAt(data, 'package', 'description'),
    dependencies: new Set(entriesAt(data, 'dependencies').map(({ key }) => key)),
    programs: paths.map((path) => parseEntry(manifest.folder, `${path}:main`)),
    published: true,
  }
}

export function readManifest(file: string, data: Data): Manifest | undefined {
  const name = posix.basename(file)
  if (name === 'package.json') return readPackageJson(file, data)
  if (name === 'pyproject.toml') return readPyproject(file, data)
  if (name === 'Cargo.toml') return readCargo(file, data)
  return name === 'langgraph.json' ? readLangGraph(file, data) : undefined
}

export function readAliases(file: string, data: Data): PathAliases | undefined {
  if (!/config(\.base)?\.json$/.test(file)) return undefined
  const folder = folderOf(file)
  const baseUrl = textAt(data, 'compilerOptions', 'baseUrl')
  const paths = entriesAt(data, 'compilerOptions', 'paths').map(({ key, value }): [string, string[]] => [
    key,
    textsIn(value),
  ])
  if (baseUrl !== null) paths.push(['*', ['*']])
  return paths.length > 0 ? { folder, base: posix.join(folder, baseUrl ?? ''), paths } : undefined
}
