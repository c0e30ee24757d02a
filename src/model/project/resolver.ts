/** Finds the file that an import names. */
import { posix } from 'node:path'
import type { Language } from '../../extract/facts.js'
import { catalogName, packagesIn } from './go.js'
import type { Entry, Manifest, PathAliases } from './manifests.js'

export type Target = { kind: 'file'; file: string } | { kind: 'external'; name: string } | { kind: 'missing' }

const MISSING: Target = { kind: 'missing' }
const SCRIPT_ENDINGS = ['.ts', '.tsx', '.mts', '.cts', '.js', '.jsx', '.mjs', '.cjs']
const BUILD_FOLDER = /(^|\/)(dist|build|lib|out)(\/(esm|cjs|src))?\//

export const folderOf = (file: string): string => (file.includes('/') ? posix.dirname(file) : '')
export const within = (folder: string, file: string): boolean =>
  folder === '' || file === folder || file.startsWith(`${folder}/`)

export function foldersAbove(file: string): string[] {
  const folders = [folderOf(file)]
  while (folders.at(-1) !== '') folders.push(folderOf(folders.at(-1) ?? ''))
  return folders
}

export class Resolver {
  private readonly pythonFolders = new Set<string>()
  private readonly goPackages: Map<string, string[]>
  /** Folders with a module or a package directly in them. */
  private readonly pythonParents = new Set<string>()
  /** Folders of Python code by their own names. */
  private readonly pythonNames = new Map<string, string[]>()
  private readonly cache = new Map<string, Target>()

  constructor(
    private readonly files: ReadonlySet<string>,
    private readonly manifests: readonly Manifest[],
    private readonly aliases: readonly PathAliases[],
    private readonly isLibrary: (name: string) => boolean,
  ) {
    this.goPackages = packagesIn(files)
    for (const file of files) {
      if (!file.endsWith('.py')) continue
      for (const folder of foldersAbove(file)) this.pythonFolders.add(folder)
      this.pythonParents.add(folderOf(file.replace(/\/__init__\.py$/, '')))
    }
    for (const folder of this.pythonFolders) {
      const name = posix.basename(folder)
      if (!this.pythonNames.get(name)?.push(folder)) this.pythonNames.set(name, [folder])
    }
  }

  resolve(importer: string, language: Language, specifier: string): Target {
    const key = `${language}:${language === 'rust' ? importer : folderOf(importer)}:${specifier}`
    let target = this.cache.get(key)
    if (!target) {
      target = this[language === 'typescript' ? 'script' : language](importer, specifier)
      this.cache.set(key, target)
    }
    return target
  }

  /** A module inside a Python package. */
  submodule(parent: string, name: string): string | undefined {
    if (parent.endsWith('.py') && !parent.endsWith('__init__.py')) return undefined
    return this.pythonAt(posix.join(parent.endsWith('.py') ? folderOf(parent) : parent, name), true)
  }

  /** The files that share their names with a Go file. */
  packageOf(file: string): readonly string[] {
    const files = this.goPackages.get(posix.dirname(file))
    return files?.includes(file) ? files : [file]
  }

  /** The files that the crates of a Rust file's package start at. */
  cratesAround(file: string): string[] {
    const folder = foldersAbove(file).find((above) => this.files.has(posix.join(above, 'Cargo.toml')))
    const manifest = this.manifests.find((each) => each.language === 'rust' && each.folder === folder)
    const roots = [
      ...(manifest?.exports.values() ?? []),
      ...(manifest?.programs.map(({ module }) => module) ?? []),
    ]
    return roots.filter((root) => this.files.has(root))
  }

  dottedName(file: string): string {
    const root = foldersAbove(file).find((folder) => !this.files.has(posix.join(folder, '__init__.py'))) ?? ''
    return posix
      .relative(root, file)
      .replace(/(\/__init__)?\.py$/, '')
      .replaceAll('/', '.')
  }

  entryFile({ module, isPath }: Entry, manifest: string): string | undefined {
    if (isPath)
      return /\.(py|go|rs)$/.test(module)
        ? this.files.has(module)
          ? module
          : undefined
        : this.sourceOf(module)
    const target = this.python(manifest, module)
    return target.kind === 'file' ? target.file : undefined
  }

  /** The source of a script that a manifest names, which may be its build output. */
  sourceOf(path: string): string | undefined {
    const candidates = [path.replace(BUILD_FOLDER, '$1src/'), path.replace(BUILD_FOLDER, '$1'), path]
    return candidates.map((candidate) => this.scriptAt(candidate)).find(Boolean)
  }

  private pythonAt(path: string, namespaces: boolean): string | undefined {
    const file = [posix.join(path, '__init__.py'), `${path}.py`].find((candidate) =>
      this.files.has(candidate),
    )
    return file ?? (namespaces && this.pythonFolders.has(path) ? path : undefined)
  }

  private python(importer: string, specifier: string): Target {
    const name = specifier.replace(/^\.+/, '')
    const path = name.replaceAll('.', '/')
    const dots = specifier.length - name.length
    const above = foldersAbove(importer)
    if (dots > 0) {
      const file = this.pythonAt(posix.join(above[dots - 1] ?? '', path).replace(/^\.$/, ''), true)
      return file === undefined ? MISSING : { kind: 'file', file }
    }
    // Inside a package, a sibling named like a library does not hide the library.
    const outside = above.filter(
      (folder) => folder === '' || !this.files.has(posix.join(folder, '__init__.py')),
    )
    const packages = this.manifests
      .filter(({ language }) => language === 'python')
      .map(({ folder }) => folder)
    const roots = [...outside, ...packages].flatMap((folder) => [folder, posix.join(folder, 'src')])
    const top = path.split('/')[0] ?? ''
    const declared = this.manifests.some(
      ({ dependencies, folder }) => within(folder, importer) && dependencies.has(top),
    )
    for (const namespaces of declared || this.isLibrary(top) ? [false] : [false, true]) {
      for (const root of roots) {
        const file = this.pythonAt(posix.join(root, path), namespaces)
        const shadows = declared && !path.includes('/') && file?.endsWith('__init__.py') === false
        if (file === undefined || file === importer || shadows) continue
        // A folder that is a project of its own, or only leads to one, is no namespace package.
        const isCode = !packages.includes(file) && (path.includes('/') || this.pythonParents.has(file))
        if (file.endsWith('.py') || isCode) return { kind: 'file', file }
      }
    }
    const file = declared || this.isLibrary(top) ? undefined : this.onAddedPath(importer, path)
    return file === undefined ? { kind: 'external', name } : { kind: 'file', file }
  }

  /** A script's own folder is on the path even if it is a package, and programs add others by hand. */
  private onAddedPath(importer: string, path: string): string | undefined {
    const [top = '', inner] = path.split('/')
    const scripts = foldersAbove(importer).filter((folder) =>
      ['main.py', 'app.py', 'server.py'].some((name) => this.files.has(posix.join(folder, name))),
    )
    // One name alone could be any library's.
    const others = inner === undefined ? [] : (this.pythonNames.get(top) ?? []).slice(0, 50).map(folderOf)
    const below = (roots: string[]): string[] =>
      roots.flatMap((root) => this.pythonAt(posix.join(root, path), false) ?? [])
    const [only, another] = below(others)
    const file = below(scripts)[0] ?? (another === undefined ? only : undefined)
    return file === importer ? undefined : file
  }

  private go(_importer: string, specifier: string): Target {
    const [module] = this.manifests
      .filter(({ language, path }) => language === 'go' && path !== undefined && within(path, specifier))
      .sort((first, second) => (second.path?.length ?? 0) - (first.path?.length ?? 0))
    const folder = module && posix.join(module.folder, `.${specifier.slice(module.path?.length)}`)
    const file = folder === undefined ? undefined : this.goPackages.get(folder)?.[0]
    return file === undefined ? { kind: 'external', name: catalogName(specifier) } : { kind: 'file', file }
  }

  /** `./name` is a module that the file declares, `./name.rs` one with a `path`, and anything else a crate. */
  private rust(importer: string, specifier: string): Target {
    if (!specifier.startsWith('./')) {
      const crate = this.manifests.find(({ language, path }) => language === 'rust' && path === specifier)
      const file = crate?.exports.get('')
      return file !== undefined && this.files.has(file)
        ? { kind: 'file', file }
        : { kind: 'external', name: specifier }
    }
    const folders = [importer.replace(/\.rs$/, ''), folderOf(importer)]
    const paths = specifier.endsWith('.rs')
      ? [posix.join(folderOf(importer), specifier)]
      : folders.flatMap((folder) => [
          posix.join(folder, `${specifier}.rs`),
          posix.join(folder, specifier, 'mod.rs'),
        ])
    const file = paths.find((path) => path !== importer && this.files.has(path))
    return file === undefined ? MISSING : { kind: 'file', file }
  }

  private scriptAt(path: string): string | undefined {
    const normal = posix.normalize(path).replace(/\/$/, '')
    const stem = normal.replace(/\.[mc]?jsx?$/, '')
    const candidates = [
      ...SCRIPT_ENDINGS.map((ending) => stem + ending),
      normal,
      ...SCRIPT_ENDINGS.map((ending) => posix.join(normal, `index${ending}`)),
    ]
    return candidates.find((candidate) => this.files.has(candidate))
  }

  private script(importer: string, specifier: string): Target {
    const found = (file: string | undefined): Target | undefined =>
      file === undefined ? undefined : { kind: 'file', file }
    if (specifier.startsWith('.'))
      return found(this.sourceOrSelf(posix.join(folderOf(importer), specifier))) ?? MISSING
    const aliased = this.aliased(importer, specifier)
    if (aliased) return { kind: 'file', file: aliased }
    if (/^([@~]\/|#)/.test(specifier)) {
      const rest = specifier.replace(/^([@~]\/|#)/, '')
      const guesses = foldersAbove(importer).flatMap((folder) => [
        posix.join(folder, 'src', rest),
        posix.join(folder, rest),
      ])
      return found(guesses.map((guess) => this.scriptAt(guess)).find(Boolean)) ?? MISSING
    }
    const [, name = specifier, subpath = ''] =
      /^(?:node:|npm:)?((?:@[^/]+\/)?[^/]+)\/?(.*)$/.exec(specifier) ?? []
    const member = this.manifests.find(
      (manifest) => manifest.language === 'typescript' && manifest.name === name,
    )
    if (!member) return { kind: 'external', name }
    const paths = [
      member.exports.get(subpath),
      posix.join(member.folder, 'src', subpath),
      posix.join(member.folder, subpath),
    ]
    return found(paths.map((path) => path && this.sourceOf(path)).find(Boolean)) ?? { kind: 'external', name }
  }

  private sourceOrSelf(path: string): string | undefined {
    return this.scriptAt(path) ?? this.sourceOf(path)
  }

  private aliased(importer: string, specifier: string): string | undefined {
    for (const { folder, base, paths } of this.aliases) {
      if (!within(folder, importer)) continue
      for (const [pattern, targets] of paths) {
        const [head = '', tail] = pattern.split('*')
        if (
          tail === undefined ? specifier !== head : !specifier.startsWith(head) || !specifier.endsWith(tail)
        )
          continue
        const middle = specifier.slice(head.length, specifier.length - (tail?.length ?? 0))
        const file = targets
          .map((target) =>
            this.scriptAt(
              posix.join(
                base,
                target.replace('*', () => middle),
              ),
            ),
          )
          .find(Boolean)
        if (file) return file
      }
    }
    return undefined
  }
}
