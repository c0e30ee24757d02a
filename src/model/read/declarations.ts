/** Finds tools by how they are declared, in a library's terms or the project's own. */
import { dialectOf } from '../dialects/index.js'
import { callValue } from '../flow/calls.js'
import { definesMethod } from '../flow/classes.js'
import { defaultInstance } from '../flow/instances.js'
import { combine, rank, type Gate } from '../flow/gates.js'
import { callsBehind, defaultsOf, fieldOf, select, stringOf } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { hostedToolIn, SCHEMA_FIELDS } from '../flow/schema-shapes.js'
import { force } from '../flow/scope.js'
import type { LibraryCall, Match } from '../flow/trace.js'
import {
  argsOf,
  atomsOf,
  native,
  UNKNOWN,
  valueOf,
  type Closure,
  type Thing,
  type Value,
} from '../flow/values.js'
import { wordsIn } from '../outline/bodies.js'
import type { Site } from '../subject.js'
import { firstLine } from './facts.js'
import { rootFrame, siteOfClosure } from './run.js'
import { fromInstance, isToolClass, toolsOfKit } from './tool-classes.js'

export interface Declaration {
  name: string
  site: Site
  namedAt?: Site | undefined
  gate: Gate | undefined
  handler?: Value | undefined
  takes: 'named' | 'object'
  /** Something validates its arguments against `schema`, or against the handler's types. */
  validates: boolean
  /** Where its own handler does that. */
  parsedAt?: Site
  /** It is not declared: the loop was only seen to act on the model's words, beside the tools that are. */
  implied?: boolean
  /** Nor is any other tool declared. */
  step?: boolean
  /** The file that registers it with a server, where that is all that is done with it. */
  servedIn?: string | undefined
  /** It was not seen to be given to the model. */
  presumed?: boolean
  description?: Value | undefined
  schema?: Value | undefined
  /** The fields of the struct or model that its handler takes. */
  fields?: string[]
  outputSchema?: Value | undefined
  hints?: Value | undefined
  tags?: Value | undefined
  needsApproval?: Value | undefined
}

export const HANDLER_FIELDS = [
  'execute',
  'handler',
  'run',
  'coroutine',
  'func',
  'fn',
  'call',
  'invoke',
  'callback',
  'function',
  'handle',
]
const WRAPPER = /wrap|inner|handler|^_?(guarded|decorated)/i
const WRAPPED = /^(f|cb|tool|\w*(fn|func|function|handler|callback))$/i

export const firstField = (
  value: Value,
  names: readonly string[],
  keep: (field: Value) => boolean = () => true,
): Value | undefined => names.map((name) => fieldOf(value, name)).find((field) => field && keep(field))

export const isCallable = (value: Value): boolean =>
  value.options.some(({ atom }) => atom.kind === 'closure' || atom.kind === 'native')

/** A library's function, or an object that can be called, as a handler that passes it the model's text. */
function asHandler(value: Value | undefined, site: Site): Value | undefined {
  if (!value || isCallable(value)) return value
  const isForeign = atomsOf(value, 'external').some(({ made }) => !made) || definesMethod(value, '__call__')
  return isForeign
    ? native((frame, { spread = UNKNOWN }) => callValue(frame, value, argsOf(spread), site))
    : undefined
}

export const originalOf = (closure: Closure): Closure => closure.wraps ?? closure

const MAX_WRAPPERS = 5

/** The function inside a wrapper that was made for it: the one that it holds from its maker, and calls. */
export function innermostOf(outer: Closure): Closure {
  let closure = originalOf(outer)
  for (let depth = 0; depth < MAX_WRAPPERS; depth++) {
    const { scope, definition } = closure
    if (scope === scope.module.scope || !WRAPPER.test(definition.name ?? 'wrapper')) break
    const words = wordsIn(definition.body)
    const [inner] = [...scope.variables]
      .filter(([name]) => WRAPPED.test(name) && words.includes(name))
      .flatMap(([, held]) => atomsOf(force(held), 'closure'))
    if (!inner) break
    closure = originalOf(inner)
  }
  return closure
}

export function fromFunction(closure: Closure, gate: Gate | undefined, name?: string): Declaration {
  const original = originalOf(closure)
  const python = original.scope.module.language === 'python'
  const site = siteOfClosure(original)
  return {
    name: name ?? innermostOf(closure).definition.name ?? 'tool',
    site,
    gate,
    handler: valueOf(closure),
    takes: python ? 'named' : 'object',
    validates: python,
  }
}

export function fromCall(
  call: LibraryCall,
  role: NonNullable<Match['tool']>,
  gate: Gate | undefined,
  key?: string,
): Declaration {
  // `func=None, coroutine=run`: the first that is given need not be the one that is used.
  const given = call.decorated
    ? [call.decorated]
    : (role.handler?.split('|').map((each) => select(call, each)) ?? [])
  const handler =
    given.find((each) => each && isCallable(each)) ??
    (role.registers ? undefined : given.map((each) => asHandler(each, call.site)).find(Boolean))
  const [closure] = atomsOf(handler, 'closure').map(innermostOf)
  const ownName = role.takes === 'named' || call.decorated ? closure?.definition.name : undefined
  const [named] = defaultsOf(select(call, role.name)).flatMap(({ atom }) =>
    atom.kind === 'constant' && typeof atom.value === 'string' ? [atom] : [],
  )
  return {
    name: (named && String(named.value)) ?? key ?? ownName ?? closure?.definition.name ?? 'tool',
    site:
      call.decorated && closure
        ? { ...call.site, endLine: Math.max(call.site.line, closure.definition.line) }
        : firstLine(call.site),
    // With a name that was lost and no handler, it is some other tool as it is converted for a provider.
    namedAt: named?.site ?? (!handler && select(call, role.name) ? call.site : undefined),
    gate,
    handler,
    takes: role.takes,
    validates: role.validates,
    description: select(call, role.description),
    schema: select(call, role.schema),
    outputSchema: select(call, role.outputSchema),
    hints: select(call, role.hints),
    tags: select(call, role.tags),
    needsApproval: select(call, role.needsApproval),
  }
}

/** A schema for a model's API, or an object that carries its own handler. */
export function fromRecord(record: Thing, gate: Gate | undefined, key?: string): Declaration | undefined {
  const outer = valueOf(record)
  const inner = firstField(outer, ['function', 'definition', 'tool', 'schema'])
  const value = inner && stringOf(fieldOf(inner, 'name')) !== undefined ? inner : outer
  const handler = firstField(outer, HANDLER_FIELDS, isCallable)
  const schema = firstField(value, SCHEMA_FIELDS)
  const name = stringOf(fieldOf(value, 'name')) ?? (handler && key)
  if (
    name === undefined ||
    (!handler && !schema && !fieldOf(value, 'description') && !fieldOf(value, 'type'))
  )
    return undefined
  const python = record.site.file.endsWith('.py')
  const site = atomsOf(fieldOf(value, 'name'), 'constant')[0]?.site ?? firstLine(record.site)
  const description = fieldOf(value, 'description')
  return {
    name,
    site,
    gate,
    handler,
    takes: python ? 'named' : 'object',
    validates: false,
    description,
    schema,
    hints: fieldOf(value, 'annotations'),
  }
}

const MAX_NESTING = 5
const FOR_TOOLS = /tool|func|fn$|handler|action|command|skill|plugin|inner|wrapped/i

/** An object holds callbacks and helpers too. These count as its tools only under a name that says so. */
const mayHoldTools = (machine: Machine, [name, { options }]: [string, Value]): boolean =>
  FOR_TOOLS.test(name) ||
  options.some(({ atom }) =>
    atom.kind === 'thing' ? !atom.class || isToolClass(machine, atom.class) : atom.kind === 'external',
  )

/** The tools in a list, a table or a single value. `lost` hears of whatever could not be followed. */
export function fromValue(
  machine: Machine,
  value: Value | undefined,
  outer: Gate | undefined,
  lost?: () => void,
  key?: string,
  depth = 0,
  opened = new Set<string>(),
): Declaration[] {
  if (!value || depth > MAX_NESTING) return []
  return value.options.flatMap(({ atom, gate: own }): Declaration[] => {
    const gate = combine(outer, own)
    const inner = (part: Value | undefined, name?: string): Declaration[] =>
      fromValue(machine, part, gate, lost, name, depth + 1, opened)
    switch (atom.kind) {
      case 'closure':
        // In Go and Rust, what takes nothing is a getter.
        return dialectOf(machine.project.language) && atom.definition.parameters.length === 0
          ? []
          : [fromFunction(atom, gate, key)]
      case 'class':
        return isToolClass(machine, atom)
          ? inner(defaultInstance(rootFrame(machine, atom.scope.module.file), atom))
          : []
      case 'thing': {
        if (hostedToolIn(valueOf(atom))) return []
        const kit = toolsOfKit(machine, atom)
        if (kit.length > 0) return kit.flatMap((each) => inner(each))
        const single =
          atom.form === 'instance' ? fromInstance(machine, atom, gate) : fromRecord(atom, gate, key)
        if (single) return [single]
        // Tables that hold one another could be entered by millions of ways.
        const way = `${atom.id} ${depth} ${rank(gate)} ${gate?.setting?.name ?? ''}`
        if (opened.has(way)) return []
        opened.add(way)
        return [
          ...atom.items.flatMap((item) => inner(item)),
          ...[...atom.fields]
            .filter((field) => !atom.class || mayHoldTools(machine, field))
            .flatMap(([name, field]) => inner(field, name)),
          ...inner(atom.rest),
        ]
      }
      case 'external': {
        const { call } = atom
        // A copy of a tool, or one with more options, is that tool.
        for (const maker of callsBehind(atom)) {
          const role = maker.entries.find(({ tool }) => tool)?.tool
          if (role) return [fromCall(maker, role, gate, key)]
        }
        if (call?.entries.some(({ provides, extension }) => provides ?? extension)) return []
        // A library's container, such as a tool node or a list of function declarations.
        const options = [...(call?.args.named ?? [])].filter((option) => mayHoldTools(machine, option))
        const held = [...(call?.args.positional ?? []), ...options.map(([, part]) => part)].flatMap((part) =>
          inner(part),
        )
        if (held.length === 0 && !gate?.setting) lost?.()
        return held
      }
      case 'unknown':
        if (!gate?.setting && !atom.setting) lost?.()
        return []
      default:
        return []
    }
  })
}
