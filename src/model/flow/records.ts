/** Building records, lists and argument lists, spreads included. */
import type { Argument, Expression } from '../../extract/facts.js'
import { evaluate } from './expressions.js'
import { combine, rank } from './gates.js'
import { blend, constantOf } from './inspect.js'
import { itemsOf } from './members.js'
import { siteOf, type Frame } from './scope.js'
import { isNull } from './truth.js'
import {
  atomsOf,
  gated,
  join,
  joinAll,
  only,
  thing,
  valueOf,
  type Args,
  type Thing,
  type Value,
} from './values.js'

const MAX_ITEMS = 1000
const DESCRIBES = ['description', 'definition', 'spec']
const RUNS = ['execute', 'handler', 'run']

/** Copies a value's fields over a record's, as a spread does. */
export function mergeInto(target: Thing, source: Value): void {
  const certain = source.options.length === 1
  for (const { atom, gate } of source.options) {
    if (atom.kind === 'thing') {
      for (const [name, field] of atom.fields) {
        target.fields.set(name, certain && !gate ? field : join(target.fields.get(name), gated(field, gate)))
      }
      if (atom.rest) target.rest = join(target.rest, gated(atom.rest, gate))
      target.configurable ||= atom.configurable === true
    } else if (atom.kind !== 'constant') {
      const options = atom.kind === 'unknown' && atom.options !== undefined
      target.rest = join(target.rest, gated(options ? only(source, atom) : blend([source]), gate))
      target.configurable ||= options
    }
  }
}

export function noteDescribed({ machine, ambient, path }: Frame, record: Thing): void {
  const has = (name: string): boolean => record.fields.has(name)
  if ((has('description') && has('name')) || (DESCRIBES.some(has) && RUNS.some(has)))
    machine.described.push({ thing: record, gate: combine(ambient, path.gate) })
}

export function evaluateRecord(frame: Frame, expression: Extract<Expression, { kind: 'record' }>): Value {
  const record = thing('record', siteOf(frame, expression))
  const { described } = frame.machine
  for (const entry of expression.entries) {
    const key = entry.key && constantOf(evaluate(frame, entry.key))
    const value = evaluate(frame, entry.value)
    // A tool in a table may have no name but its key.
    const last = described.at(-1)
    if (last && key && value.options[0]?.atom === last.thing) last.key ??= String(key.value)
    if (!entry.key) mergeInto(record, value)
    else if (key) record.fields.set(String(key.value), value)
    else record.rest = join(record.rest, value)
  }
  noteDescribed(frame, record)
  return valueOf(record)
}

export function evaluateList(frame: Frame, expression: Extract<Expression, { kind: 'list' }>): Value {
  const list = thing('list', siteOf(frame, expression))
  for (const { value, spread } of expression.items) {
    const item = evaluate(frame, value)
    list.items.push(...(spread ? itemsOf(item, list.site) : [item]))
  }
  if (list.items.length > MAX_ITEMS) list.rest = joinAll(list.items.splice(MAX_ITEMS))
  return valueOf(list)
}

export function evaluateArguments(frame: Frame, given: readonly Argument[]): Args {
  const args: Args = { positional: [], named: new Map() }
  for (const { value: expression, name, spread } of given) {
    const value = evaluate(frame, expression)
    if (name !== undefined) args.named.set(name, value)
    else if (!spread) args.positional.push(value)
    else if (spread === 'entries') spreadEntries(frame, args, value, expression)
    else {
      const [list, other] = atomsOf(value, 'thing')
      const exact =
        list &&
        !other &&
        value.options.every(({ atom, gate }) => atom === list || isNull(atom) || rank(gate) > 0)
      if (exact) args.positional.push(...list.items)
      if (!exact || list.rest)
        args.spread = join(args.spread, exact && list.rest ? list.rest : blend([value]))
    }
  }
  return args
}

function spreadEntries(frame: Frame, args: Args, value: Value, expression: Expression): void {
  const entries = thing('record', siteOf(frame, expression))
  mergeInto(entries, value)
  for (const [name, field] of entries.fields) args.named.set(name, field)
  if (entries.rest) args.spread = join(args.spread, entries.rest)
}
