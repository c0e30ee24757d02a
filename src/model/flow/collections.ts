/** Methods of lists, sets, maps and records whose contents are known. */
import type { Site } from '../subject.js'
import { callValue } from './calls.js'
import { combine, MODE, type Gate } from './gates.js'
import { blend, constantOf, contentsOf, defaultsOf, stringOf, valuesIn } from './inspect.js'
import { rounds } from './loops.js'
import { MARK } from './marks.js'
import { asStored, itemsOf, readIndex, writeMember } from './members.js'
import { withFallback } from './operators.js'
import { mergeInto } from './records.js'
import type { Frame } from './scope.js'
import { contains, screen } from './tests.js'
import { assume, isDecision } from './trace.js'
import { booleanOf, certainly, truthOf, widen, type Truth } from './truth.js'
import {
  argsOf,
  atomsOf,
  constant,
  gated,
  join,
  joinAll,
  keyed,
  listOf,
  marked,
  NOTHING,
  thing,
  UNKNOWN,
  valueOf,
  withTests,
  type Args,
  type Thing,
  type Value,
} from './values.js'

const MAX_ITEMS = 400

function add(frame: Frame, list: Thing, values: readonly Value[]): void {
  for (const value of values) {
    // A name that a person's answer puts on a list is not there at the start.
    const isAnswer = constantOf(value) !== undefined && frame.path.tests.some(isDecision)
    const stored = gated(asStored(frame, value), isAnswer ? MODE : undefined)
    if (list.items.length >= MAX_ITEMS) list.rest = join(list.rest, stored)
    else if (!list.items.includes(stored)) list.items.push(stored)
  }
}

export function entriesOf(value: Value, site: Site): Value {
  const pairs = value.options.flatMap(({ atom, gate }) => {
    const known =
      atom.kind === 'thing' ? [...atom.fields].map(([key, field]) => [constant(key, site), field]) : []
    const rest = atom.kind === 'thing' ? atom.rest : atom.kind === 'constant' ? undefined : blend([value])
    const open = rest ? [[blend([rest]), rest]] : []
    return [...known, ...open].map((pair) =>
      gated(listOf(pair, site), combine(gate, defaultsOf(pair[1])[0]?.gate)),
    )
  })
  return marked(listOf(pairs, site), value.marks & ~MARK.environment)
}

export function valuesOf(value: Value, site: Site): Value {
  const values = value.options.flatMap(({ atom, gate }) =>
    (atom.kind === 'thing' ? contentsOf(atom) : [blend([value])]).map((item) => gated(item, gate)),
  )
  return marked(listOf(values, site), value.marks)
}

export function collectionMethod(
  frame: Frame,
  self: Thing,
  value: Value,
  name: string,
  args: Args,
  site: Site,
  label: string,
): Value | undefined {
  const [first = UNKNOWN, second] = args.positional
  const given = args.spread ? [...args.positional, args.spread] : args.positional
  switch (name) {
    case 'append':
    case 'push':
    case 'add':
    case 'unshift':
    case 'put':
    case 'put_nowait':
      add(frame, self, given)
      return value
    case 'insert':
      add(frame, self, [second ?? first])
      return value
    case 'extend':
      add(frame, self, itemsOf(first, site))
      return value
    case 'update': {
      if (self.form === 'list') add(frame, self, itemsOf(first, site))
      const added = thing('record', site)
      added.fields = new Map(args.named)
      if (self.form !== 'list' && args.positional.length > 0) mergeInto(added, first)
      for (const [key, field] of added.fields) writeMember(frame, value, key, field)
      if (added.rest) writeMember(frame, value, undefined, added.rest)
      return value
    }
    case 'set':
    case 'setdefault':
      writeMember(frame, value, stringOf(first), second ?? UNKNOWN)
      return name === 'set' ? value : readIndex(frame, value, first, site)
    case 'get':
    case 'get_nowait':
    case 'pop':
    case 'at':
    case 'shift': {
      const found = readIndex(frame, value, first, site)
      if (second) return withFallback(found, () => second, stringOf(first) ?? '', site)
      return constantOf(first) ? found : join(found, constant(null, site))
    }
    case 'has':
    case 'includes':
      return contains(value, first, label, site)
    case 'items':
    case 'entries':
      return self.form === 'list'
        ? listOf(
            self.items.map((item) => listOf([UNKNOWN, item], site)),
            site,
          )
        : entriesOf(value, site)
    case 'keys':
      return listOf(itemsOf(value, site), site)
    case 'values':
      return valuesOf(value, site)
    case 'concat':
    case 'union':
      return listOf(
        [value, ...given].flatMap((part) =>
          atomsOf(part, 'thing').length > 0 ? itemsOf(part, site) : [part],
        ),
        site,
      )
    case 'flat':
      return flatten(value, site)
    case 'copy':
      return marked(
        valueOf({
          ...thing(self.form, site),
          fields: new Map(self.fields),
          items: [...self.items],
          ...(self.rest && { rest: self.rest }),
        }),
        value.marks,
      )
    case 'splice':
      add(frame, self, given.slice(2))
      return value
    case 'slice':
    case 'sort':
    case 'toSorted':
    case 'reverse':
      return value
    case 'join':
    case 'indexOf':
    case 'index':
    case 'remove':
    case 'delete':
    case 'clear':
      return blend([value, ...valuesIn(args)])
    default:
      return self.form === 'list' || name === 'forEach' ? iterate(frame, value, name, args, site) : undefined
  }
}

function flatten(value: Value, site: Site): Value {
  const isList = (item: Value): boolean => atomsOf(item, 'thing').some(({ form }) => form === 'list')
  return listOf(
    itemsOf(value, site).flatMap((item) => (isList(item) ? itemsOf(item, site) : [item])),
    site,
  )
}

const ITERATING = /^(map|flatMap|forEach|filter|find|findLast|findIndex|some|every|reduce)$/

/** The methods that call a function for each item. */
export function iterate(
  frame: Frame,
  source: Value,
  name: string,
  args: Args,
  site: Site,
): Value | undefined {
  const [callback, initial] = args.positional
  if (!callback || !ITERATING.test(name) || frame.module.language === 'python') return undefined
  const isMap = atomsOf(source, 'thing').some(({ form }) => form === 'record')
  const known = itemsOf(isMap ? valuesOf(source, site) : source, site)
  const before = frame.path
  const outcomes = Array.from(known.length > 0 ? rounds(frame, known) : [UNKNOWN], (item) => {
    const gate: Gate | undefined = defaultsOf(item)[0]?.gate
    frame.path = assume({ ...before, loops: [...before.loops, { site }] }, [], gate)
    const given = name === 'reduce' ? argsOf(initial ?? UNKNOWN, item) : argsOf(item, UNKNOWN)
    const isCast = atomsOf(callback, 'external').length > 0
    return { item, gate, result: isCast ? item : callValue(frame, callback, given, site) }
  })
  frame.path = before
  const results = outcomes.map(({ result, gate }) => gated(result, gate))
  switch (name) {
    case 'map':
      return listOf(results, site)
    case 'flatMap':
      return flatten(listOf(results, site), site)
    case 'reduce':
      return joinAll([initial ?? NOTHING, ...results])
    case 'some':
    case 'every':
      return anyOf(
        known.length > 0 ? results : results.map((result) => withTests(UNKNOWN, result.tests)),
        site,
        name === 'every',
        source,
      )
    case 'forEach':
    case 'findIndex':
      return UNKNOWN
    default: {
      const kept = outcomes.flatMap(({ item, result }) => {
        const { yes } = truthOf(result)
        const key = result.tests
          .map((test) => test.kind === 'equals' && test.holds && stringOf(test.against))
          .find(Boolean)
        const passed = gated(screen(item, result.tests), yes?.gate?.setting && yes.gate)
        return yes && known.length > 0 ? [key && name !== 'filter' ? keyed(passed, key) : passed] : []
      })
      if (name === 'filter') return listOf(kept, site)
      const found = joinAll([...kept, constant(null, site), ...(known.length > 0 ? [] : [UNKNOWN])])
      // To find one of some words is to pass the test against them.
      const isWords = known.length > 0 && known.every((item) => stringOf(item))
      return isWords ? withTests(found, anyOf(results, site, false, source).tests) : found
    }
  }
}

/** `any(...)`: tests of one value against each row of a list are one test against the list. */
export function anyOf(results: readonly Value[], site: Site, every: boolean, list?: Value): Value {
  const truth: Truth = certainly(every)
  for (const result of results) {
    const { yes, no } = truthOf(result)
    widen(truth, every ? { ...(no && { no }) } : { ...(yes && { yes }) }, undefined)
  }
  const tests = new Map<string, Value['tests'][number]>()
  for (const test of results.flatMap((result) => result.tests)) {
    const key = `${test.kind}:${test.site.file}:${test.site.line}`
    const known = tests.get(key)
    const hasRows =
      list && contentsOf(atomsOf(list, 'thing')[0] ?? thing('list', site)).some((row) => constantOf(row))
    tests.set(key, {
      ...test,
      ...(hasRows && test.kind === 'equals' && { kind: 'member' }),
      against: hasRows ? list : listOf([...itemsOf(known?.against ?? NOTHING, site), test.against], site),
    })
  }
  return withTests(marked(booleanOf(truth, site), joinAll(results).marks), [...tests.values()])
}
