/** Which of the catalog's entries apply to a call, by the conditions on its arguments. */
import type { CallEntry } from '../catalog/schema.js'
import type { Site } from '../subject.js'
import { combine, settingGate, type Gate } from './gates.js'
import { constantsIn, defaultsOf, select } from './inspect.js'
import type { LibraryCall, Match } from './trace.js'
import { certainly, EITHER, opposite, truthOf, widen, type Truth } from './truth.js'
import { valueOf, type Atom, type External, type Value } from './values.js'

export function matchesOf(entries: readonly CallEntry[], call: LibraryCall): readonly Match[] {
  if (entries.every(({ when }) => when.length === 0)) return entries
  return entries.flatMap((entry): Match[] => {
    let gate: Gate | undefined
    let decidedAt: Site | undefined
    for (const condition of entry.when) {
      const value = select(call, condition.argument)
      const truth = value ? truthOfCondition(value, condition.is) : certainly(condition.orMissing)
      // Running remote code is a grave charge, so a value that was merely lost does not make it.
      if (entry.extension?.fetchesCode && value && !condition.not && !condition.is && isLost(value)) return []
      const { yes } = condition.not ? opposite(truth) : truth
      if (!yes) return []
      gate = combine(gate, yes.gate)
      // Nor does it show that a library's tool is switched on.
      if (entry.provides && value && !condition.not && isLost(value))
        gate = combine(gate, settingGate({ name: condition.argument, source: 'parameter', site: call.site }))
      const [deciding] = defaultsOf(value)
      if (deciding && 'site' in deciding.atom) decidedAt ??= deciding.atom.site
    }
    return [{ ...entry, gate, decidedAt }]
  })
}

const READS_A_SETTING = /\.get(_?(config|setting|option|param)\w*)?$/i

/** A library's getter gives whatever was configured, which may be nothing, unless it is told to fall back on a yes. */
const mayGiveNothing = ({ path, call }: External): boolean =>
  READS_A_SETTING.test(path) &&
  !(call && constantsIn(select(call, 'default|fallback|1')).some(({ value }) => value === true))

const isLost = ({ options }: Value): boolean =>
  options.every(
    ({ atom }) =>
      (atom.kind === 'unknown' && !atom.setting) ||
      (atom.kind === 'constant' && !atom.value) ||
      (atom.kind === 'external' && mayGiveNothing(atom)),
  )

function truthOfCondition(value: Value, wanted: readonly unknown[] | undefined): Truth {
  if (!wanted) return truthOf(value)
  const isWanted = (atom: Atom): boolean => {
    if (atom.kind === 'external') return wanted.includes(atom.path.split('.').at(-1))
    return constantsIn(valueOf(atom)).some((literal) => wanted.includes(literal.value))
  }
  const truth: Truth = {}
  for (const { atom, gate } of value.options) {
    // A setting can be given any value; a value that was merely lost proves nothing either way.
    const settable = atom.kind === 'unknown' && gate?.setting
    if (settable) widen(truth, EITHER, gate)
    else if (atom.kind !== 'unknown') widen(truth, certainly(isWanted(atom)), gate)
  }
  return truth
}
