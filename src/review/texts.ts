import type { Content, Snapshot } from '../source/snapshot.js'
import { withoutSpaces } from './quotes.js'

/** A snapshot's files, each read once. */
export class Texts {
  readonly files: Snapshot['files']
  readonly #listed: Set<string>
  readonly #contents = new Map<string, Content>()
  readonly #packed = new Map<string, string>()

  /** The review quotes and names what it looks for, so its own file is never evidence. */
  constructor(
    private readonly snapshot: Snapshot,
    reviewFile: string,
  ) {
    this.files = snapshot.files.filter(({ path }) => path !== reviewFile)
    this.#listed = new Set(this.files.map(({ path }) => path))
  }

  has(path: string): boolean {
    return this.#listed.has(path)
  }

  async read(paths: string[]): Promise<Map<string, Content>> {
    const listed = paths.filter((path) => this.has(path))
    const unread = listed.filter((path) => !this.#contents.has(path))
    if (unread.length > 0)
      for (const [path, content] of await this.snapshot.read(unread)) this.#contents.set(path, content)
    return new Map(listed.map((path) => [path, this.#contents.get(path) ?? { skipped: 'no such file' }]))
  }

  /** Whether the file holds these characters, spaces aside. */
  async includes(path: string, quote: string): Promise<boolean> {
    const packed = this.#packed.get(path) ?? withoutSpaces((await this.text(path)) ?? '')
    this.#packed.set(path, packed)
    return packed.includes(withoutSpaces(quote))
  }

  async text(path: string): Promise<string | undefined> {
    const content = (await this.read([path])).get(path)
    return content && 'text' in content ? content.text : undefined
  }
}
