/** A file that yields no facts. The message is the reason to list under `skipped`. */
export class Unreadable extends Error {
  constructor(
    reason: string,
    readonly line: number | null = null,
  ) {
    super(line === null ? reason : `${reason} (line ${line})`)
  }
}
