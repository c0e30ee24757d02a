/** The files that workflows are made of, and the lines that things stand on. */
import { posix } from 'node:path'
import { parseData } from '../../extract/data.js'
import type { Data, Span } from '../../extract/facts.js'
import { Unreadable } from '../../extract/unreadable.js'
import type { Files } from '../../model/project/files.js'
import type { Site } from '../../model/subject.js'
import type { FileRole } from '../../source/snapshot.js'

export type Entry = Extract<Data, { kind: 'mapping' }>['entries'][number]

export const entriesOf = (data: Data | undefined): Entry[] => (data?.kind === 'mapping' ? data.entries : [])

/** A list, or a single value in place of one. */
export const itemsOf = (data: Data | undefined): Data[] =>
  data?.kind === 'sequence' ? data.items : data?.kind === 'scalar' && data.value !== null ? [data] : []

export const textOf = (data: Data | undefined): string | undefined =>
  data?.kind === 'scalar' ? String(data.value ?? '') : undefined

export const textsOf = (data: Data | undefined): string[] =>
  itemsOf(data).flatMap((item) => textOf(item) ?? [])

export const siteOf = (file: string, { line, endLine }: Span): Site => ({ file, line, endLine })

export const lineOf = (file: string, line: number): Site => ({ file, line, endLine: line })

/** Files that a workflow names are followed through this many others. */
const MOST_HOPS = 6
/** The work that one workflow may take once everything local is unfolded, in characters handled. */
const MAX_WORK = 200_000_000
/** What a job, step or command costs, so that there can be 20,000. */
export const STEP = 10_000
const FOLLOWED = /\.(ya?ml|jsonc?|toml|md(@.+)?|sh|bash)$/i

export class Repository {
  private readonly roles: Map<string, FileRole>
  private readonly parsed = new Map<string, Data | undefined>()
  private readonly split = new Map<string, string[]>()
  private readonly unreadable = new Map<string, string>()
  private work = 0

  /** `root` is the folder that holds `.github`. */
  constructor(
    readonly files: Files,
    readonly root: string,
    readonly workflows: readonly string[],
  ) {
    this.roles = new Map(files.snapshot.files.map(({ path, role }) => [path, role]))
  }

  /** The file that a workflow means by this path, if there is one. */
  find(path: string): string | undefined {
    const file = posix.join(this.root, path)
    return this.roles.has(file) ? file : undefined
  }

  isExcluded(file: string): boolean {
    return this.roles.get(file) === 'excluded'
  }

  relative(file: string): string {
    return posix.relative(`/${this.root}`, `/${file}`)
  }

  /** Reads these files and those that they name, so that the rest of the work need not wait. */
  async load(files: readonly string[]): Promise<void> {
    const seen = new Set(files)
    let round = [...files]
    await this.files.read(round)
    for (let hop = 0; hop < MOST_HOPS && round.length > 0; hop++) {
      round = [...new Set(round.flatMap((file) => this.namedIn(file)))].filter((file) => !seen.has(file))
      for (const file of round) seen.add(file)
      await this.files.peek(round)
    }
  }

  private namedIn(file: string): string[] {
    const folder = posix.dirname(this.relative(file))
    const words = new Set(this.files.texts.get(file)?.match(/[\w.@/-]+/g))
    return [...words].flatMap((word) => {
      if (!/[./]/.test(word) || word.length > 200) return []
      const paths = FOLLOWED.test(word)
        ? [
            word,
            `${folder}/${word}`,
            `.github/workflows/${word}`,
            cachedImport(word),
            word.replace(/^\w+\//, ''),
            `${folder}/${posix.basename(word)}`,
          ]
        : word.startsWith('./')
          ? [`${word}/action.yml`, `${word}/action.yaml`]
          : word.startsWith('/')
            ? [`.claude/commands${word}.md`]
            : []
      return paths.flatMap((path) => this.find(path) ?? [])
    })
  }

  text(file: string): string | undefined {
    return this.files.texts.get(file)
  }

  data(file: string): Data | undefined {
    if (!this.parsed.has(file)) this.parsed.set(file, this.parse(file))
    return this.parsed.get(file)
  }

  /** Why a file gave no data. */
  fault(file: string): string | undefined {
    return this.unreadable.get(file)
  }

  spend(work: number): void {
    if ((this.work += work) > MAX_WORK) throw new Unreadable('too large or too complex once it is unfolded')
  }

  /** Reads one workflow on a fresh budget. One that passes a limit is listed as skipped. */
  attempt<T>(file: string, read: () => T): T | undefined {
    this.work = 0
    try {
      return read()
    } catch (error) {
      if (!(error instanceof Unreadable || error instanceof RangeError)) throw error
      this.refuse(file, error instanceof Unreadable ? error.message : 'nested too deeply to follow')
      return undefined
    }
  }

  private refuse(file: string, reason: string): void {
    this.files.skip(file, reason)
    this.unreadable.set(file, reason)
  }

  private parse(file: string): Data | undefined {
    const text = this.text(file)
    if (text === undefined) return undefined
    try {
      if (!/\.md$/i.test(file)) return parseData(file, text)
      // The opening line stays, as a comment, so that lines keep their numbers.
      const frontmatter = /^---[ \t]*(\n(?:[^]*?\n)??)---[ \t]*(?:\n|$)/.exec(text)?.[1]
      return frontmatter === undefined ? undefined : parseData('frontmatter.yml', `#${frontmatter}`)
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error
      this.refuse(file, error.message)
      return undefined
    }
  }

  lines(file: string): string[] {
    const lines = this.split.get(file) ?? (this.text(file) ?? '').split('\n')
    this.split.set(file, lines)
    return lines
  }

  /** A block's text starts on the line after its `|`, and a here-document's after its `<<`. */
  headerLines({ file, line }: Site): number {
    return Number(/:\s*[|>][+-]?\d?\s*(#.*)?$|<</.test((this.lines(file)[line - 1] ?? '').slice(0, 300)))
  }

  /** The line of a long value that holds this text, at least `skip` lines in; failing that, its first. */
  locate({ file, line, endLine }: Site, needle: string, skip = 0): Site {
    const lines = this.lines(file)
    const start =
      needle
        .trim()
        .split(/[\n\uFFFC]/, 1)[0]
        ?.slice(0, 60) ?? ''
    for (let at = line + skip; start !== '' && at <= endLine; at++) {
      const text = lines[at - 1] ?? ''
      this.spend(text.length + 10)
      if (text.includes(start) && (start.startsWith('${{') || !/^\s*#/.test(text))) return lineOf(file, at)
    }
    return lineOf(file, line)
  }
}

/** Where gh-aw keeps its copy of `owner/repo/path@ref`. */
export function cachedImport(reference: string): string {
  const [, repository, path = '', ref] = /^([^/]+\/[^/]+)\/([^@]+)@(.+)$/.exec(reference) ?? []
  return repository ? `.github/aw/imports/${repository}/${ref ?? ''}/${path.replaceAll('/', '_')}` : reference
}
