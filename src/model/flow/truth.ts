import type { Site } from '../subject.js'
import { combine, lesser, MODE, settingGate, type Gate } from './gates.js'
import { contentsOf } from './inspect.js'
import { constant, gated, join, NOTHING, type Atom, type Value } from './values.js'

/** Each side is there if it can happen, with the least gate that leads to it. */
export interface Truth {
  yes?: { gate: Gate | undefined }
  no?: { gate: Gate | undefined }
}

export const EITHER: Truth = { yes: { gate: undefined }, no: { gate: undefined } }
export const certainly = (fact: boolean): Truth =>
  fact ? { yes: { gate: undefined } } : { no: { gate: undefined } }
export const notUnless = (gate: Gate): Truth => ({ yes: { gate }, no: { gate: undefined } })
export const opposite = ({ yes, no }: Truth): Truth => ({ ...(no && { yes: no }), ...(yes && { no: yes }) })

/** Adds what one option allows to what others do. */
export function widen(truth: Truth, more: Truth, gate: Gate | undefined): void {
  for (const side of ['yes', 'no'] as const) {
    const added = more[side]
    if (!added) continue
    const total = combine(gate, added.gate)
    const known = truth[side]
    truth[side] = { gate: known ? lesser(known.gate, total) : total }
  }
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
  const truth: Truth = {}
  for (const { atom, gate } of value.options) widen(truth, truthOfAtom(atom), gate)
  return truth
}

export function booleanOf({ yes, no }: Truth, site: Site): Value {
  return join(
    yes ? gated(constant(true, site), yes.gate) : NOTHING,
    no ? gated(constant(false, site), no.gate) : NOTHING,
  )
}

/** The value, given that it is truthy or that it is not. */
export function narrow(value: Value, side: keyof Truth): Value {
  const options = value.options.flatMap((option) => {
    const truth = truthOfAtom(option.atom)[side]
    if (!truth) return []
    return truth.gate?.setting ? [{ ...option, gate: combine(option.gate, truth.gate) }] : [option]
  })
  return { ...value, options }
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
  return { ...value, options }
}
