/** A flag of the tool that the model picked from a table, such as `tool.needsApproval`, tests the tool's name. */
import type { Site } from '../subject.js'
import { constantOf } from './inspect.js'
import { MARK } from './marks.js'
import { newTest } from './tests.js'
import { constant, listOf, only, unknown, withTests, type Atom, type Value } from './values.js'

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
