/** The files of one package, and whatever they import, parsed and ready to link. */
import type { Data, FileFacts, Language } from '../../extract/facts.js'
import { languageOf } from '../../extract/index.js'
import type { SourceText } from '../../extract/outcome.js'
import { extractAll } from '../../extract/pool.js'
import { progress } from '../../progress.js'
import { checkCodeSize } from '../../source/limits.js'
import type { Files } from './files.js'
import type { Entry } from './manifests.js'
import { isHeldBelow } from './pins.js'
import type { Resolver, Target } from './resolver.js'
import { isNamedIn } from './strays.js'
import { Usage } from './usage.js'

const MAX_DATA_FILES = 200
const NOT_DEFAULTS =
  /(^|\/)(package(-lock)?|[jt]sconfig[\w.]*)\.json$|(^|\/)(pyproject\.toml|pnpm-lock\.yaml)$/

function gapIn({ incomplete, errorLine, macroLine }: FileFacts): string | undefined {
  if (incomplete) return `syntax error on line ${errorLine ?? 1}; the rest was read`
  return macroLine === undefined
    ? undefined
    : `the macro on line ${macroLine} is not expanded; the rest was read`
}

export class Project {
  readonly facts = new Map<string, FileFacts>()
  /** Shipped YAML, TOML and JSON that the code names. */
  readonly data = new Map<string, Data>()
  readonly usage = new Usage()
  /** Code that could not be read, or not all of it. */
  readonly unread: string[] = []
  private characters = 0

  private constructor(
    readonly language: Language,
    private readonly resolver: Resolver,
    private readonly texts: ReadonlyMap<string, string>,
  ) {}

  static async load(
    files: Files,
    resolver: Resolver,
    language: Language,
    paths: readonly string[],
  ): Promise<Project> {
    const project = new Project(language, resolver, files.texts)
    const withPackage = (file: string): readonly string[] => resolver.packageOf(file)
    const seen = new Set(paths.flatMap(withPackage))
    // Whatever runtime code imports is runtime, in any folder.
    for (let batch = [...seen]; batch.length > 0;) {
      const imported = await project.parse(files, batch)
      batch = [...new Set([...new Set(imported)].flatMap(withPackage))]
        .filter((file) => !seen.has(file) && languageOf(file) === language)
        .sort()
      for (const file of batch) seen.add(file)
    }
    await project.readData(files)
    progress('Following values')
    return project
  }

  resolve(importer: string, language: Language, specifier: string): Target {
    return this.resolver.resolve(importer, language, specifier)
  }

  submodule(parent: string, name: string): string | undefined {
    return this.resolver.submodule(parent, name)
  }

  packageOf(file: string): readonly string[] {
    return this.resolver.packageOf(file)
  }

  cratesAround(file: string): string[] {
    return this.resolver.cratesAround(file)
  }

  dottedName(file: string): string {
    return this.resolver.dottedName(file)
  }

  textOf(file: string): string | undefined {
    return this.texts.get(file)
  }

  mayBeLaunched(file: string): boolean {
    return isNamedIn(this.texts, file)
  }

  holdsBelow(dependency: string, release: string): boolean {
    return isHeldBelow(this.texts, dependency, release)
  }

  fileOf(entry: Entry, manifest: string): string | undefined {
    return this.resolver.entryFile(entry, manifest)
  }

  /** The data file that a path ends with. `*` stands for a part that is not known. */
  shipped(path: string): { file: string; data: Data } | undefined {
    const known = path
      .slice(path.lastIndexOf('*') + 1)
      .split('/')
      .filter((part) => !/^\.{0,2}$/.test(part))
    if (known.length === 0 || /^[~/]/.test(path)) return undefined
    const tail = known.join('/')
    const [found, another] = [...this.data].filter(([file]) => file === tail || file.endsWith(`/${tail}`))
    return found && !another ? { file: found[0], data: found[1] } : undefined
  }

  private async parse(files: Files, paths: readonly string[]): Promise<string[]> {
    const texts = await files.read(paths)
    const sources = paths.flatMap((path): SourceText[] => {
      const text = texts.get(path)
      return text === undefined ? [] : [[path, text]]
    })
    checkCodeSize((this.characters += sources.reduce((sum, [, text]) => sum + text.length, 0)))
    const outcomes = await extractAll(sources)
    const imported: string[] = []
    for (const path of paths) {
      const facts = outcomes.get(path)
      const gap = typeof facts === 'object' ? gapIn(facts) : facts
      if (gap !== undefined) files.skip(path, gap)
      if (facts === undefined || gap !== undefined) this.unread.push(path)
      if (typeof facts !== 'object') continue
      this.facts.set(path, facts)
      for (const { module, imported: member } of this.usage.add(facts)) {
        const target = this.resolve(path, this.language, module)
        if (target.kind !== 'file') continue
        const inner =
          this.language === 'python' && member !== null ? this.submodule(target.file, member) : undefined
        imported.push(target.file, ...(inner === undefined ? [] : [inner]))
      }
    }
    return imported
  }

  private async readData(files: Files): Promise<void> {
    const named = files.snapshot.files.filter(
      ({ path, role }) =>
        role === 'runtime' &&
        this.usage.dataFiles.has(path.slice(path.lastIndexOf('/') + 1)) &&
        !NOT_DEFAULTS.test(path),
    )
    const paths = named.slice(0, MAX_DATA_FILES).map(({ path }) => path)
    for (const [path, data] of await files.readData(paths)) this.data.set(path, data)
  }
}
