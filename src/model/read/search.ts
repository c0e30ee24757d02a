/** Looks through a value, and all that it holds or was made from. */
import { combine, isCredentialName, rank, type Gate } from '../flow/gates.js'
import { contentsOf, isData, valuesIn } from '../flow/inspect.js'
import type { LibraryCall } from '../flow/trace.js'
import type { Atom, Value } from '../flow/values.js'
import type { Setting } from '../subject.js'

export interface Found {
  atom: Atom
  gate: Gate | undefined
}

const MAX_VISITS = 3000
const MAX_DATA_VISITS = 400

interface Ways {
  /** Go into objects that have behaviour, as a proxy has. */
  objects?: boolean
  /** Go into the arguments of the calls that made a library's value. */
  calls?: (call: LibraryCall) => boolean
}

export function search(values: readonly (Value | undefined)[], ways: Ways): Found[] {
  const best = new Map<number, Found>()
  const queue: [Value | undefined, Gate | undefined][] = values.map((value) => [value, undefined])
  for (const [value, outer] of queue) {
    if (best.size > (ways.objects ? MAX_VISITS : MAX_DATA_VISITS)) break
    for (const option of value?.options ?? []) {
      const { atom } = option
      const gate = combine(outer, option.gate)
      const known = best.get(atom.id)
      if (known && rank(known.gate) <= rank(gate)) continue
      best.set(atom.id, { atom, gate })
      for (const inner of inside(atom, ways)) queue.push([inner, gate])
    }
  }
  return [...best.values()]
}

function inside(atom: Atom, ways: Ways): (Value | undefined)[] {
  if (atom.kind === 'thing') return ways.objects || isData(atom) ? [...contentsOf(atom), atom.base] : []
  if (atom.kind === 'text') return atom.parts.filter((part) => typeof part !== 'string')
  if (atom.kind !== 'external') return []
  const { call, text = [] } = atom
  const made =
    call && ways.calls?.(call)
      ? [...valuesIn(call.args), ...(call.fields?.values() ?? []), call.receiver]
      : []
  return [...made, ...text.filter((part) => typeof part !== 'string')]
}

export const hasEffects = (call: LibraryCall): boolean =>
  call.entries.some(({ effects, model }) => model ?? effects?.length)

/** A loop's results join the conversation after the request was seen, and go out with the next round's. */
export const carries = ({ marks, entries, args }: LibraryCall, mark: number): boolean =>
  (marks & mark) !== 0 ||
  (entries.some(({ model }) => model) &&
    search(valuesIn(args), { calls: (call) => !hasEffects(call) }).some(
      ({ atom }) => atom.kind === 'thing' && contentsOf(atom).some((held) => held.marks & mark),
    ))

/** The library calls whose results a value holds, with the gate in front of each. */
export function callsIn(
  values: readonly (Value | undefined)[],
  objects = false,
): { call: LibraryCall; gate: Gate | undefined }[] {
  const found = search(values, {
    objects,
    calls: (call) => !hasEffects(call) || call.entries.some(({ sandbox }) => sandbox),
  })
  return found.flatMap(({ atom, gate }) =>
    atom.kind === 'external' && atom.call ? [{ call: atom.call, gate }] : [],
  )
}

/** The credentials that a value spells out, or, with `calls`, that its clients were given. */
export function secretsIn(values: readonly (Value | undefined)[], calls = false): Setting[] {
  const found = search(values, { calls: (call) => calls && !hasEffects(call) })
  return found.flatMap(({ atom }) =>
    atom.kind === 'unknown' && atom.setting && isCredentialName(atom.setting.name) ? [atom.setting] : [],
  )
}

/** Every string that a value holds. */
export function wordsIn(values: readonly (Value | undefined)[]): string[] {
  return search(values, { calls: (call) => call.entries.length === 0 }).flatMap(({ atom }) => {
    if (atom.kind === 'text') return atom.parts.filter((part) => typeof part === 'string')
    return atom.kind === 'constant' && typeof atom.value === 'string' ? [atom.value] : []
  })
}

/** The names of all fields in a value. */
export function keysIn(values: readonly (Value | undefined)[]): string[] {
  const found = search(values, { calls: (call) => !hasEffects(call) })
  return found.flatMap(({ atom }) =>
    atom.kind === 'thing'
      ? [...atom.fields.keys()]
      : atom.kind === 'external'
        ? [...(atom.call?.args.named.keys() ?? [])]
        : [],
  )
}
