import type { Site } from '../subject.js'
import { combine, lesser, MODE, settingGate, type Gate } from './gates.js'
import { contentsOf } from './inspect.js'
import { constantAtom, NOTHING, withOptions, type Atom, type Option, type Value } from './values.js'

/** Each side is there if it can happen, with the least gate that leads to it. */
export interface Truth {
  yes?: { gate: Gate | undefined } | undefined
  no?: { gate: Gate | undefined } | undefined
}

export const EITHER: Truth = { yes: { gate: undefined }, no: { gate: undefined } }
export const certainly = (fact: boolean): Truth =>
  fact ? { yes: EITHER.yes, no: undefined } : { yes: undefined, no: EITHER.no }
export const notUnless = (gate: Gate): Truth => ({ yes: { gate }, no: { gate: undefined } })
export const opposite = ({ yes, no }: Truth): Truth => ({ yes: no, no: yes })

/** Adds what one option allows to what others do. */
export function widen(truth: Truth, more: Truth, gate: Gate | undefined): void {
  truth.yes = wider(truth.yes, more.yes, gate)
  truth.no = wider(truth.no, more.no, gate)
}

function wider(known: Truth['yes'], added: Truth['yes'], gate: Gate | undefined): Truth['yes'] {
  if (!added || (known && !known.gate)) return known
  const total = combine(gate, added.gate)
  return { gate: known ? lesser(known.gate, total) : total }
}

export function truthOfAtom(atom: Atom): Truth {
  switch (atom.kind) {
    case 'constant':
      return certainly(Boolean(atom.value))
    case 'unknown':
      return atom.unset && atom.setting ? notUnless(settingGate(atom.setting)) : EITHER
    case 'external':
    case 'text':
      return EITHER
    case 'thing': {
      if (atom.form === 'instance' || atom.fields.size > 0) return certainly(true)
      // An empty collection may be filled later, by code that has not run yet.
      const truth: Truth = notUnless(MODE)
      const gates = contentsOf(atom).flatMap(({ options }) => options.map(({ gate }) => gate))
      return gates.length === 0 ? truth : { ...truth, yes: { gate: gates.reduce(lesser) } }
    }
    default:
      return certainly(true)
  }
}

export function truthOf(value: Value): Truth {
  if (value.options.length === 0) return EITHER
  const truth: Truth = { yes: undefined, no: undefined }
  for (const { atom, gate } of value.options) widen(truth, truthOfAtom(atom), gate)
  return truth
}

export function booleanOf({ yes, no }: Truth, site: Site): Value {
  const options: Option[] = []
  if (yes) options.push({ atom: constantAtom(true, site), gate: yes.gate, key: undefined })
  if (no) options.push({ atom: constantAtom(false, site), gate: no.gate, key: undefined })
  return withOptions(NOTHING, options)
}

/** The value, given that it is truthy or that it is not. */
export function narrow(value: Value, side: keyof Truth): Value {
  const options = value.options.flatMap((option) => {
    const truth = truthOfAtom(option.atom)[side]
    if (!truth) return []
    return truth.gate?.setting ? [{ ...option, gate: combine(option.gate, truth.gate) }] : [option]
  })
  return withOptions(value, options)
}

export const isNull = (atom: Atom): boolean => atom.kind === 'constant' && atom.value === null

export function withoutNull(value: Value): Value {
  const options = value.options
    .filter(({ atom }) => !isNull(atom))
    .map((option) => {
      const { atom, gate } = option
      const unset = atom.kind === 'unknown' && atom.unset && atom.setting
      return unset ? { ...option, gate: combine(gate, settingGate(unset)) } : option
    })
  return withOptions(value, options)
}
