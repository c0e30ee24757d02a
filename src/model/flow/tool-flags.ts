/** A flag of the tool that the model picked from a table, such as `tool.needsApproval`, tests the tool's name. */
import type { Site } from '../subject.js'
import { constantOf } from './inspect.js'
import { argumentBit, MARK } from './marks.js'
import { newTest } from './tests.js'
import {
  constant,
  listOf,
  only,
  unknown,
  withTests,
  UNKNOWN,
  type Atom,
  type Option,
  type Thing,
  type Value,
} from './values.js'

const MAX_ROWS = 64

/** What a method with no parameters returns, where that is all that it does. */
function returnedBy(atom: Atom, name: string): boolean | undefined {
  const definition =
    atom.kind === 'thing' ? atom.class?.definition.methods.find((each) => each.name === name) : undefined
  const member = atom.kind === 'thing' ? atom.class?.statics.get(name)?.options[0]?.atom : undefined
  const [first, more] =
    (definition ?? (member?.kind === 'closure' ? member.definition : undefined))?.body ?? []
  const value =
    first?.kind === 'return' && !more && first.value?.kind === 'literal' ? first.value.value : undefined
  return typeof value === 'boolean' ? value : undefined
}

/** A row that leaves the flag out has it off. */
const flagIn = (field: Value): boolean | undefined => {
  const literal = constantOf(field)
  return literal && Boolean(literal.value)
}

export function asToolFlag(
  result: Value,
  table: Value,
  name: string,
  site: Site,
  read?: (row: Value) => Value,
): Value {
  if (table.options.length < 2 || table.options.length > MAX_ROWS || result.tests.length > 0) return result
  const isOn = ({ atom }: Value['options'][number]): boolean =>
    atom.kind === 'constant' && atom.value === true
  if (!result.options.some(isOn) || result.options.every(isOn)) return result
  const rows = table.options.flatMap(({ atom, key }) =>
    key === undefined || atom.kind !== 'thing'
      ? []
      : [{ key, flag: read ? flagIn(read(only(table, atom))) : returnedBy(atom, name) }],
  )
  const flagged = rows.filter(({ flag }) => flag === true).map(({ key }) => constant(key, site))
  // A flag that is worked out from the arguments is no fact about the tool.
  if (flagged.length === 0 || rows.some(({ flag }) => flag === undefined)) return result
  return withTests(result, [newTest('member', site, name, unknown(MARK.model), listOf(flagged, site))])
}

/** The table that each entry came from, where the model's word picked it. */
const tables = new WeakMap<Option, Thing>()

export function noteTable(entries: Value, table: Thing): void {
  if (table.fields.size > MAX_ROWS) return
  for (const option of entries.options) if (option.atom.kind === 'constant') tables.set(option, table)
}

/** A name that a table leaves out is taken to get anything but such a level. */
const LENIENT = /allow|auto|safe|low|none|never|read/i

/** `LEVELS[name] == "ask"` tests the tool's name too. */
export function asToolLevel(result: Value, entry: Value, level: Value, label: string, site: Site): Value {
  const table = entry.options.map((option) => tables.get(option)).find(Boolean)
  const wanted = table && constantOf(level)?.value
  if (!table || wanted === undefined || wanted === null) return result
  const holds = LENIENT.test(String(wanted))
  const names = [...table.fields]
    .filter(([, field]) => (constantOf(field)?.value === wanted) === holds)
    .map(([name]) => constant(name, site))
  if (names.length === 0) return result
  return withTests(result, [
    { ...newTest('verdict', site, label, unknown(MARK.model), listOf(names, site)), holds },
  ])
}

export const GRANTS_ITSELF =
  /^(force|(is_?)?safe|(user_?|already_?|pre_?)?(confirm|approv)(ed)?|skip_?(confirm|approv)\w*|auto_?approve)$/i

/** A question that the model's own argument can skip is asked only as the model likes. */
export function asOwnWord(value: Value, label: string, site: Site): Value {
  if (!(value.marks & MARK.model) || value.tests.length > 0 || !GRANTS_ITSELF.test(label)) return value
  // What is made from some other argument may be the program's own verdict on it.
  const inferred = value.argument !== 0 && (value.argument & argumentBit(label)) === 0
  const test = newTest('verdict', site, label, unknown(MARK.model), UNKNOWN)
  return withTests(value, [inferred ? { ...test, inferred } : test])
}
