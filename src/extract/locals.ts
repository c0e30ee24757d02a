/**
 * The variables in sight inside a Go or Rust function. Facts have one scope for a whole function, so a
 * variable that hides another gets a name of its own.
 */
export class Locals {
  private readonly names = new Map<string, string>()

  /** `outer` holds the names of the file, such as imports, which a variable may hide too. */
  constructor(
    private readonly outer: ReadonlySet<string>,
    private readonly parent?: Locals,
  ) {}

  inner(): Locals {
    return new Locals(this.outer, this)
  }

  find(name: string): string | undefined {
    return this.names.get(name) ?? this.parent?.find(name)
  }

  declare(name: string): string {
    const hidden = this.parent?.find(name) ?? (this.outer.has(name) ? name : undefined)
    const own = this.names.get(name) ?? (hidden === undefined ? name : `${hidden}'`)
    this.names.set(name, own)
    return own
  }
}
