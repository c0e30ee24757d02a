import * as build from '../build.js'
import type { Expression, Span, Statement, Target, Use } from '../facts.js'
import type { Locals } from '../locals.js'

/** What lowering learns about a whole file. */
export interface FileState {
  /** The first names of its paths, any of which may be a crate. */
  heads: Map<string, Span>
  /** The modules that it declares. A function may have the same name as one. */
  modules: Set<string>
  /** What `use` declares, wherever it stands. */
  uses: Use[]
  /** The files that `mod` declares. */
  files: Statement[]
  temporaries: number
  /** The first macro whose body may do something that cannot be seen without expanding it. */
  macroLine: number | null
}

export interface Context {
  file: FileState
  locals: Locals
  /** Where statements go. A block or a `match` inside an expression runs before the rest of it. */
  out: Statement[]
  /** What `Self` stands for. */
  self: string | null
  /** The inline modules around the code, whose items count as the file's. */
  within: string[]
  /** Where `break` leaves its value. */
  broken?: Target
}

/** The statements that `lower` gives in a scope of its own. */
export function scoped(context: Context, lower: (inner: Context) => void): Statement[] {
  const inner: Context = { ...context, locals: context.locals.inner(), out: [] }
  lower(inner)
  return inner.out
}

export const temporary = ({ file }: Context): Target & { kind: 'name' } => ({
  kind: 'name',
  name: `$${++file.temporaries}`,
})

/** An expression that can be repeated without being run again. */
export function held(value: Expression, context: Context): Expression {
  if (value.kind === 'literal' || build.dottedPath(value)) return value
  const target = temporary(context)
  context.out.push(build.declare(value, target, value))
  return build.name(value, target.name)
}

export const isCapitalised = (name: string): boolean => /^[A-Z]/.test(name)
