/**
 * What one source file says, in shapes that every language shares. Plain data: it survives `JSON`.
 * Comments, docstrings, `await`, casts and parentheses leave no trace. Lines start at 1.
 */

export type Language = 'python' | 'typescript' | 'go' | 'rust'

export interface FileFacts {
  language: Language
  body: Statement[]
  /** The first line with a syntax error. The rest of the file is still read. */
  errorLine: number | null
  /** Syntax errors may hide something that the file does. */
  incomplete: boolean
  /** The name in Go's `package` clause. */
  package?: string
  /** Rust's `use` declarations, wherever they stand. */
  uses?: Use[]
  /** The first Rust macro that may hide an effect, since macros are not expanded. */
  macroLine?: number
}

/** `local` is null for `*`. */
export interface Use extends Span {
  path: string[]
  local: string | null
}

/** What Go and Rust do that no other fact says is a call to `$` and one of these names. */
export type Helper =
  | 'literal' // (type, record or list): a struct, or any other composite value
  | 'zero' // (type or literal): what a variable of that type starts as
  | 'new' // (type or value): the type's zero, or the value
  | 'tuple' // (...values): several results
  | 'before' // (): the point before a call that may fail
  | 'results' // (before, call, count): the call's first `count` results, and then its error
  | 'ignore' // (before, call): a call whose error nobody looks at
  | 'over' // (object or null, name, value): the value, about to replace a field or variable's zero
  | 'fill' // (call, object or null, name): the call's result, after it wrote through a pointer
  | 'lookUp' // (collection, key)
  | 'generic' // (callee, key): an index, or else a function's type argument
  | 'pairs' // (collection): its keys or positions, each with its value
  | 'values' // (collection)
  | 'append' // (list, ...items): adds in place
  | 'receive' // (channel)
  | 'is' // (value, type): whether it has that type
  | 'variant' // (value): the name of an enum value's variant

export type RustHelper =
  | 'make' // (type or variant, record): a value of it
  | 'default' // (type)
  | 'start' // (value): an empty value that something may fill
  | 'some' // (value): the value, where it is not `None`
  | 'error' // (...values)
  | 'attempt' // (before, call): its result, and whether it succeeded
  | 'part' // (value, field, variant or null)
  | 'map' // (option, result or list, function)
  | 'each' // (collection): its items, or a map's pairs
  | 'range' // (end)

export interface Span {
  line: number
  endLine: number
}

export type Literal = string | number | boolean | null

/** `!=`, `not in` and `is not` are a `not` around these. `is` and `===` are `==`. */
export type Operator =
  '==' | '<' | '<=' | '>' | '>=' | 'in' | 'and' | 'or' | '??' | '+' | '-' | '*' | '/' | '**' | '%' | '|'

export type Expression = Span &
  (
    | { kind: 'literal'; value: Literal } // `undefined` and `None` are null; `-1` is one literal
    | { kind: 'regex'; source: string }
    | { kind: 'name'; name: string } // also `this` and `super`; Python's `super()` is the name `super`
    | { kind: 'member'; object: Expression; name: string }
    | { kind: 'index'; object: Expression; key: Expression }
    | { kind: 'slice'; object: Expression; end: Expression | null }
    // `unawaited`: a condition tests what it returns, with no `await` between.
    | { kind: 'call'; callee: Expression; args: Argument[]; unawaited?: true } // also `new`, and a tagged template
    | { kind: 'template'; parts: Expression[] }
    | { kind: 'list'; items: Argument[] } // also tuples and sets
    | { kind: 'record'; entries: Entry[] }
    | { kind: 'function'; definition: FunctionDefinition }
    | { kind: 'class'; definition: ClassDefinition }
    | { kind: 'binary'; operator: Operator; left: Expression; right: Expression }
    | { kind: 'not'; operand: Expression }
    | { kind: 'choice'; test: Expression; then: Expression; otherwise: Expression }
    | { kind: 'comprehension'; clauses: Clause[]; key: Expression | null; item: Expression }
    | { kind: 'assign'; target: Target; value: Expression; type: TypeReference | null } // declares nothing
    | { kind: 'import'; module: Expression } // `require(x)` and `import(x)`
    | { kind: 'yield'; value: Expression }
    | { kind: 'opaque'; parts: Expression[] } // anything else, with the expressions inside it
  )

export interface Argument {
  value: Expression
  name?: string
  spread?: 'items' | 'entries'
}

/** A null key spreads the value. A JavaScript property name is a literal. */
export interface Entry {
  key: Expression | null
  value: Expression
}

export interface Clause {
  target: Target
  source: Expression
  conditions: Expression[]
}

export type Target =
  | { kind: 'name'; name: string }
  | { kind: 'member'; object: Expression; name: string }
  | { kind: 'index'; object: Expression; key: Expression }
  | { kind: 'items'; items: (TargetPart | null)[]; rest: Target | null }
  | { kind: 'entries'; entries: (TargetPart & { key: string })[]; rest: Target | null }

export interface TargetPart {
  target: Target
  fallback: Expression | null
}

/** `Optional[X]` is a union, `X[]` is `Array<X>`, and a quoted Python annotation is read like a bare one. */
export type TypeReference =
  | { kind: 'named'; path: string[]; args: TypeReference[] }
  | { kind: 'union'; members: TypeReference[] }
  | { kind: 'literal'; value: Literal } // `Literal["a", "b"]` is a union of these
  | { kind: 'annotated'; type: TypeReference; notes: Expression[] }
  | { kind: 'other' }

export interface Parameter extends TargetPart {
  type: TypeReference | null
  rest: 'items' | 'entries' | null
  /** Python's parameters after `*`. */
  namedOnly: boolean
  /** TypeScript's `x?: T`. */
  optional: boolean
  line: number
}

/** The span starts at the line with the name, below any decorators. */
export interface FunctionDefinition extends Span {
  /** A function expression takes the name of the variable or property that it is assigned to. */
  name: string | null
  /** Python's `self` and `cls` are listed. TypeScript's `this` parameter is not. */
  parameters: Parameter[]
  /** An expression body is one `return`. A parameter property is a leading `this.x = x`. */
  body: Statement[]
  returns: TypeReference | null
  /** It is `async` in TypeScript or JavaScript. */
  promises?: true
  decorators: Expression[]
  /** The docstring of a Python function that is decorated as a tool, which the model reads. */
  docstring?: Span & { text: string }
  /** Whether it keeps the `this` of the code around it, as arrow functions do. */
  lexicalThis: boolean
  /** From keywords, or from `@staticmethod`, `@classmethod` and `@property`, which are then not decorators. */
  role: 'plain' | 'static' | 'class' | 'getter'
  /** What it throws is an error that it returns, which its caller is free to ignore. */
  fails?: boolean
}

export interface Field extends Span {
  name: string
  /** In Go, its zero value. */
  value: Expression | null
  type: TypeReference | null
  /** A Go field whose members are promoted. */
  embedded?: boolean
  /** A Go field's tags, or the arguments of a Rust field's attributes. */
  tags?: Record<string, Expression>
}

export interface ClassDefinition extends Span {
  name: string | null
  /** Without type arguments. `implements` is not a base. */
  bases: Expression[]
  decorators: Expression[]
  /** Also a nested class, and an enum's members. A TypeScript `enum` is a declared record instead. */
  fields: Field[]
  /** `__init__` is named `constructor`. Setters, overloads and abstract signatures are left out. */
  methods: FunctionDefinition[]
  /**
   * Go and Rust only. `methods` adds to the type of that name, for the traits in `bases`. An `interface`
   * lists its methods as fields, and an `enum` its variants. `named` is any other type, with one field.
   */
  form?: 'struct' | 'interface' | 'enum' | 'named' | 'methods'
}

export type Statement = Span &
  (
    | { kind: 'expression'; value: Expression }
    /** `const`, `let`, `var`, a function or class declaration, and Python's assignment to plain names. */
    | { kind: 'declare'; target: Target; value: Expression | null; type: TypeReference | null }
    /**
     * `module` is as written (`..a.b`, `./a.js`). `imported` is a member's name, `default`, `*` for Python's
     * star import, or null for the module itself. `local` is null where nothing is bound. Python's
     * `import a.b` is two of these: `a.b` unbound, and `a` as `a`. Type-only imports are kept.
     */
    | { kind: 'import'; module: string; imported: string | null; local: string | null; typeOnly: boolean }
    /** `export const x` is a `declare` followed by this. `exported` is `*` to re-export all of `value`. */
    | { kind: 'export'; exported: string; value: Expression }
    | { kind: 'outer'; names: string[] } // `global` and `nonlocal`
    | { kind: 'return'; value: Expression | null }
    | { kind: 'throw'; value: Expression | null }
    | { kind: 'jump'; to: 'break' | 'continue' }
    /** Also `assert`, and `switch` and `match` as chains of `==` whose own `break`s are dropped. */
    | { kind: 'if'; test: Expression; then: Statement[]; otherwise: Statement[] }
    /** JavaScript's `for (k in x)` runs over `Object.keys(x)`. */
    | { kind: 'for'; target: Target; source: Expression; body: Statement[] }
    /** Also `do`, and `for (a; b; c)`, with `a` before it and `c` as its step. No test is `true`. */
    | { kind: 'while'; test: Expression; body: Statement[]; step: Statement[] }
    | { kind: 'try'; body: Statement[]; handlers: Handler[]; finally: Statement[] }
    | { kind: 'with'; resource: Expression; target: Target | null; body: Statement[] }
  )

export interface Handler extends Span {
  name: string | null
  body: Statement[]
}

/** YAML, TOML or JSON, with the line of every value. */
export type Data = Span &
  (
    | { kind: 'scalar'; value: Literal }
    | { kind: 'sequence'; items: Data[] }
    | { kind: 'mapping'; entries: { key: string; line: number; value: Data }[] }
  )
