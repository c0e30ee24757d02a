import type { Span } from './facts.js'

export interface Source {
  text: string
  lineAt(offset: number): number
}

/** A copy of a named tree-sitter node, since every access to the original crosses into WebAssembly. */
export class Node {
  /** Named children, without comments. */
  readonly children: Node[] = []
  /** Keywords and punctuation directly inside it. */
  readonly tokens: string[] = []
  private firstLine = 0

  constructor(
    readonly source: Source,
    readonly type: string,
    readonly field: string | null,
    readonly start: number,
    public end: number,
    /** How many of its parent's tokens come before it. */
    readonly tokensBefore: number,
  ) {}

  get text(): string {
    return this.source.text.slice(this.start, this.end)
  }

  get line(): number {
    return (this.firstLine ||= this.source.lineAt(this.start))
  }

  get endLine(): number {
    return this.source.lineAt(Math.max(this.start, this.end - 1))
  }

  get span(): Span {
    return { line: this.line, endLine: this.endLine }
  }

  get first(): Node {
    return this.at(0)
  }

  /** A child that the grammar promises. After a syntax error an empty node stands in for it. */
  at(index: number): Node {
    return this.children.at(index) ?? this.missing()
  }

  /** A field that the grammar promises. After a syntax error an empty node stands in for it. */
  need(field: string): Node {
    return this.get(field) ?? this.missing()
  }

  get(field: string): Node | undefined {
    for (const child of this.children) if (child.field === field) return child
    return undefined
  }

  all(field: string): Node[] {
    return this.children.filter((child) => child.field === field)
  }

  find(type: string): Node | undefined {
    return this.children.find((child) => child.type === type)
  }

  filter(type: string): Node[] {
    return this.children.filter((child) => child.type === type)
  }

  has(token: string): boolean {
    return this.tokens.includes(token)
  }

  private missing(): Node {
    return new Node(this.source, 'MISSING', null, this.start, this.start, 0)
  }
}
