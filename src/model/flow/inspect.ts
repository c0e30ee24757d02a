/** Questions about a value that run no code. */
import { rank } from './gates.js'
import type { LibraryCall } from './trace.js'
import {
  atomsOf,
  gated,
  join,
  joinAll,
  listOf,
  NOTHING,
  only,
  unknown,
  type Args,
  type Atom,
  type Constant,
  type Option,
  type Parts,
  type Thing,
  type Value,
} from './values.js'

export function valuesIn(args: Args): Value[] {
  const values = args.positional.slice()
  if (args.named.size > 0) for (const value of args.named.values()) values.push(value)
  if (args.spread) values.push(args.spread)
  return values
}

export function contentsOf(thing: Thing): Value[] {
  return valuesIn({ positional: thing.items, named: thing.fields, spread: thing.rest })
}

/** An instance that only carries fields. Any other refers to half the program. */
export function isData(thing: Thing): boolean {
  if (!thing.class) return true
  const { methods, fields } = thing.class.definition
  return methods.length <= 1 || (fields.length > 0 && !methods.some(({ name }) => name === 'constructor'))
}

const MAX_VISITS = 120
const MAX_VALUES = 300
let visits = 0

/** An unknown value that comes from all of these and from what they hold. */
export function blend(values: readonly Value[]): Value {
  let marks = 0
  let argument = 0
  const queue = [...values]
  const visit = ++visits
  let seen = 0
  for (const value of queue) {
    marks |= value.marks
    argument |= value.argument
    for (const { atom } of value.options) {
      if (
        atom.kind !== 'thing' ||
        atom.visit === visit ||
        seen >= MAX_VISITS ||
        queue.length > MAX_VALUES ||
        !isData(atom)
      )
        continue
      atom.visit = visit
      seen++
      for (const item of atom.items) queue.push(item)
      for (const field of atom.fields.values()) queue.push(field)
      if (atom.rest) queue.push(atom.rest)
    }
  }
  return unknown(marks, argument)
}

export const deepMarks = (value: Value | undefined): number => (value ? blend([value]).marks : 0)

/** The options that need the least from the operator. */
export function defaultsOf(value: Value | undefined): Option[] {
  if (!value) return []
  if (value.options.length < 2) return [...value.options]
  const least = Math.min(...value.options.map(({ gate }) => rank(gate)))
  return value.options.filter(({ gate }) => rank(gate) === least)
}

/** The default, where that is one constant. */
export function constantOf(value: Value | undefined): Constant | undefined {
  const [first, second] = defaultsOf(value)
  return !second && first?.atom.kind === 'constant' ? first.atom : undefined
}

export function stringOf(value: Value | undefined): string | undefined {
  const literal = constantOf(value)?.value
  return typeof literal === 'string' ? literal : undefined
}

/** The constants that a value, or a collection's items or keys, are by default. */
export function constantsIn(value: Value | undefined): Constant[] {
  return defaultsOf(value).flatMap(({ atom }): Constant[] => {
    if (atom.kind === 'constant') return [atom]
    if (atom.kind !== 'thing') return []
    const keys = [...atom.fields.keys()].map((key): Constant => ({
      kind: 'constant',
      id: 0,
      value: key,
      site: atom.site,
    }))
    const items = atom.items.flatMap((item) => item.options.filter(({ gate }) => !gate?.setting))
    return [...keys, ...items.flatMap((item) => (item.atom.kind === 'constant' ? [item.atom] : []))]
  })
}

export function stringsIn(value: Value | undefined): string[] {
  return constantsIn(value).flatMap(({ value: literal }) => (typeof literal === 'string' ? [literal] : []))
}

export function partsOfAtom(atom: Atom, value: Value): Parts {
  if (atom.kind === 'constant' && atom.value !== null) return [String(atom.value)]
  if (atom.kind === 'text') return atom.parts
  return (atom.kind === 'external' && atom.text) || [only(value, atom)]
}

/** The text that a value is by default. */
export function partsOf(value: Value): Parts {
  const [first, second] = defaultsOf(value)
  return first && !second ? partsOfAtom(first.atom, value) : [value]
}

/** Every text that a value may be by default. An empty one is what a field starts as, and comes last. */
export function textsOf(value: Value | undefined): Parts[] {
  const texts = value ? defaultsOf(value).map(({ atom }) => partsOfAtom(atom, value)) : []
  return texts.sort((first, second) => Number(spell(first) === '') - Number(spell(second) === ''))
}

/** The known text, with `*` for each hole. */
export function spell(parts: Parts): string {
  return parts.map((part) => (typeof part === 'string' ? part : '*')).join('')
}

/** The calls that made a library value, the latest first. */
export function callsBehind(atom: Atom | undefined): LibraryCall[] {
  const calls: LibraryCall[] = []
  for (let call = atom?.kind === 'external' ? atom.call : undefined; call; call = call.callee?.call)
    calls.push(call)
  return calls
}

/** The call that first made the library object whose method this is. */
export const receiverMaker = ({ receiver }: LibraryCall): LibraryCall | undefined =>
  callsBehind(atomsOf(receiver, 'external')[0]).at(-1)

function named(args: Args, name: string): Value | undefined {
  const direct = args.named.get(name)
  if (direct) return direct
  for (const value of args.positional.toReversed()) {
    const found = atomsOf(value, 'thing').some(({ form }) => form === 'record') && fieldOf(value, name)
    if (found) return found
  }
  return undefined
}

/** A field that is known to be there. On a library object, an argument that it was made with. */
export function fieldOf(value: Value | undefined, name: string): Value | undefined {
  let found: Value | undefined
  for (const { atom, gate } of value?.options ?? []) {
    const field = fieldOfAtom(atom, name) ?? exportedField(atom, name)
    if (field) found = join(found, gated(field, gate))
  }
  return found
}

/** Go writes a public field with a capital. */
function exportedField(atom: Atom, name: string): Value | undefined {
  const site = atom.kind === 'thing' ? atom.site : atom.kind === 'external' ? atom.call?.site : undefined
  if (!site?.file.endsWith('.go')) return undefined
  const exported = name.charAt(0).toUpperCase() + name.slice(1)
  return exported === name ? undefined : fieldOfAtom(atom, exported)
}

function fieldOfAtom(atom: Atom, name: string): Value | undefined {
  if (atom.kind === 'thing') {
    if (name === '*') return joinAll(contentsOf(atom))
    return atom.fields.get(name) ?? atom.items[Number(name)] ?? fieldOf(atom.base, name)
  }
  for (const call of callsBehind(atom)) {
    const found =
      call.fields?.get(name) ??
      (/^\d+$/.test(name) ? call.args.positional[Number(name)] : named(call.args, name))
    if (found) return found
  }
  return undefined
}

const references = new Map<string, { head: string; fields: string[] }[]>()

function choicesIn(reference: string): { head: string; fields: string[] }[] {
  let choices = references.get(reference)
  if (!choices) {
    choices = reference.split('|').map((choice) => {
      const [head = '', ...fields] = choice.split('.')
      return { head, fields }
    })
    references.set(reference, choices)
  }
  return choices
}

/** Follows a catalog reference, such as `0|url` or `this.base_url`. */
export function select(call: LibraryCall, reference: string | undefined): Value | undefined {
  for (const { head, fields } of reference === undefined ? [] : choicesIn(reference)) {
    const found = fields.reduce(fieldOf, argumentOf(call, head))
    if (found && found !== NOTHING) return found
  }
  return undefined
}

function argumentOf(call: LibraryCall, name: string): Value | undefined {
  if (name === 'this') return call.receiver
  if (name === 'last') return call.args.positional.at(-1)
  if (name === 'all') return listOf(valuesIn(call.args), call.site)
  return /^\d+$/.test(name) ? call.args.positional[Number(name)] : named(call.args, name)
}
