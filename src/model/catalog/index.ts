import { z } from 'zod'
import { readRubricFolder } from '../../assets.js'
import { matchesText, namePattern } from './pattern.js'
import { librarySchema, providerSchema, type CallEntry, type Library, type Provider } from './schema.js'

function load<T>(folder: string, schema: z.ZodType<T>): (T & { id: string })[] {
  return Object.entries(readRubricFolder(folder)).map(([id, data]) => {
    const parsed = schema.safeParse(data, { jitless: true })
    if (!parsed.success) throw new Error(`rubric/${folder}/${id}.yml: ${z.prettifyError(parsed.error)}`)
    return { ...parsed.data, id }
  })
}

/** No package's name has more than three parts. */
const PACKAGE_PARTS = /^[^.]*(\.[^.]*){0,2}/

type Language = Library['language']

interface Compiled {
  entry: CallEntry
  pattern: RegExp
}

interface Indexed {
  library: Library
  owns: RegExp
  entries?: Compiled[]
}

/** What is known of libraries and of the services behind credentials. */
export class Catalog {
  /** The programs of other agents. */
  readonly commands: Library[]
  private readonly indexed: Indexed[]
  private readonly owners = new Map<string, Indexed[]>()
  private readonly unresolved = new Map<Language, Compiled[]>()
  private readonly matches = new Map<Language, Map<string, CallEntry[]>>()

  constructor(
    readonly libraries: readonly Library[],
    readonly providers: readonly Provider[],
  ) {
    this.commands = libraries.filter(({ language }) => language === 'command')
    this.indexed = libraries.map((library) => ({
      library,
      owns: namePattern(library.packages.map((name) => `${name}.**`)),
    }))
  }

  /** The libraries that a dotted name belongs to. */
  librariesOf(language: Language, path: string): Library[] {
    return this.ownersOf(language, path).map(({ library }) => library)
  }

  /** Whether this package can call a model, or make an agent or a server. One file may list unrelated packages. */
  buildsAgents(language: Language, path: string): boolean {
    const [top = ''] = path.split('.')
    return this.librariesOf(language, path).some(({ calls, packages }) =>
      calls.some(
        ({ model, agent, server, match }) =>
          (model ?? agent ?? server) &&
          (language === 'go' ||
            language === 'rust' ||
            packages.length === 1 ||
            match.some((each) => each.includes(top) || /^[^.]*[*{]/.test(each))),
      ),
    )
  }

  /** The entries for a call. An unresolved receiver, `?`, matches only in the libraries given. */
  entriesFor(language: Language, path: string, imported: ReadonlySet<Library>): CallEntry[] {
    const unresolved = path.startsWith('?')
    let known = this.matches.get(language)
    if (!known) this.matches.set(language, (known = new Map<string, CallEntry[]>()))
    let found = known.get(path)
    if (!found) {
      const candidates = unresolved
        ? this.unresolvedEntries(language)
        : this.ownersOf(language, path).flatMap(entriesOf)
      found = candidates.filter(({ pattern }) => pattern.test(path)).map(({ entry }) => entry)
      known.set(path, found)
    }
    return unresolved && found.length > 0 ? found.filter(({ library }) => imported.has(library)) : found
  }

  provider(id: string): Provider | undefined {
    return this.providers.find((provider) => provider.id === id)
  }

  providerAt(host: string): Provider | undefined {
    return this.providers.find((provider) => matchesText(provider.hosts, host))
  }

  private unresolvedEntries(language: Language): Compiled[] {
    let found = this.unresolved.get(language)
    if (!found) {
      found = this.libraries
        .filter((library) => library.language === language)
        .flatMap((library) => compile(library, (match) => match.startsWith('?')))
      this.unresolved.set(language, found)
    }
    return found
  }

  private ownersOf(language: Language, path: string): Indexed[] {
    const head = PACKAGE_PARTS.exec(path)?.[0] ?? path
    const key = `${language}:${head}`
    let owners = this.owners.get(key)
    if (!owners) {
      owners = this.indexed.filter(({ library, owns }) => library.language === language && owns.test(head))
      this.owners.set(key, owners)
    }
    return owners
  }
}

function compile(library: Library, keep: (match: string) => boolean): Compiled[] {
  return library.calls.flatMap((call) => {
    const patterns = call.match.filter(keep).map((match) => match.replace(/^\?\./, '?.**.'))
    return patterns.length > 0 ? [{ entry: { ...call, library }, pattern: namePattern(patterns) }] : []
  })
}

function entriesOf(owner: Indexed): Compiled[] {
  return (owner.entries ??= compile(owner.library, (match) => !match.startsWith('?')))
}

let shared: Catalog | undefined

/** The built-in catalog, after any libraries that a config adds. */
export function catalog(added: readonly Library[] = []): Catalog {
  shared ??= new Catalog(load('catalog', librarySchema), load('providers', providerSchema))
  return added.length > 0 ? new Catalog([...added, ...shared.libraries], shared.providers) : shared
}
