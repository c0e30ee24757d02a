import { parseData } from '../../extract/data.js'
import type { Data } from '../../extract/facts.js'
import { Unreadable } from '../../extract/index.js'
import type { Skipped, Snapshot } from '../../source/snapshot.js'
import { textOrder } from '../../text-order.js'

/** Reads each file of a snapshot once, and remembers which ones the analysis needed and could not use. */
export class Files {
  readonly texts = new Map<string, string>()
  private readonly failures = new Map<string, string>()
  private readonly reasons = new Map<string, string>()

  constructor(readonly snapshot: Snapshot) {}

  get skipped(): Skipped[] {
    const all = [...this.snapshot.skipped, ...[...this.reasons].map(([file, reason]) => ({ file, reason }))]
    return all.sort((first, second) => textOrder(first.file, second.file))
  }

  skip(file: string, reason: string): void {
    this.reasons.set(file, reason)
  }

  /** A look at files that may turn out not to matter, so failures are not reported. */
  async peek(paths: readonly string[]): Promise<ReadonlyMap<string, string>> {
    const missing = paths.filter((path) => !this.texts.has(path) && !this.failures.has(path))
    for (const [path, content] of missing.length > 0 ? await this.snapshot.read(missing) : []) {
      if ('text' in content) this.texts.set(path, content.text)
      else this.failures.set(path, content.skipped)
    }
    return this.texts
  }

  async read(paths: readonly string[]): Promise<ReadonlyMap<string, string>> {
    await this.peek(paths)
    for (const path of paths) {
      const reason = this.failures.get(path)
      if (reason !== undefined) this.skip(path, reason)
    }
    return this.texts
  }

  async readData(paths: readonly string[]): Promise<Map<string, Data>> {
    const texts = await this.read(paths)
    const parsed = new Map<string, Data>()
    for (const path of paths) {
      const text = texts.get(path)
      try {
        if (text !== undefined) parsed.set(path, parseData(path, text))
      } catch (error) {
        if (!(error instanceof Unreadable)) throw error
        this.skip(path, error.message)
      }
    }
    return parsed
  }
}
