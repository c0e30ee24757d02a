/** Comparisons: what they come to, and what they establish about values that matter. */
import type { Literal } from '../../extract/facts.js'
import type { Site } from '../subject.js'
import { combine, MODE, settingGate, type Gate } from './gates.js'
import { blend, contentsOf, stringOf, stringsIn } from './inspect.js'
import { keyFor } from './keys.js'
import { MARK, RUN_TIME } from './marks.js'
import { negate, type Test } from './trace.js'
import { booleanOf, certainly, EITHER, isNull, notUnless, widen, type Truth } from './truth.js'
import { addValue, atomsOf, marked, withTests, type Atom, type Value } from './values.js'

/** Tests on any other value decide nothing about safety. */
const WATCHED = MARK.model | MARK.event | MARK.caller | MARK.environment
const APPROVED = /^(approved?|confirmed)$/i

export function newTest(kind: Test['kind'], site: Site, label: string, subject: Value, against: Value): Test {
  const place = keyFor(kind).word(site.file).add(site.line).word(label)
  const { id } = addValue(place.add(subject.marks).add(subject.argument), against)
  return { id, kind, site, label, subject, against, holds: true }
}

function pairwise(left: Value, right: Value, each: (left: Atom, right: Atom) => Truth): Truth {
  if (left.options.length === 0 || right.options.length === 0) return EITHER
  const truth: Truth = {}
  for (const first of left.options) {
    for (const second of right.options)
      widen(truth, each(first.atom, second.atom), combine(first.gate, second.gate))
  }
  return truth
}

/** A verdict on `subject`, which is remembered if the subject matters. */
export function verdict(truth: Truth, test: Omit<Test, 'id' | 'holds'>): Value {
  const { kind, site, label, subject, against } = test
  const both = blend([subject, against])
  const result = marked(booleanOf(both.marks & MARK.model ? EITHER : truth, site), both.marks & RUN_TIME)
  const matters = subject.marks & WATCHED || kind === 'compare' || kind === 'signature'
  const answers = subject.tests
    .filter((known) => known.kind === 'answer')
    .map((known) => ({ ...known, id: addValue(keyFor('reply').add(known.id), against).id, against }))
  return withTests(
    result,
    matters && answers.length === 0 ? [newTest(kind, site, label, subject, against)] : answers,
  )
}

function equalAtoms(left: Atom, right: Atom, atRunTime: boolean): Truth {
  if (left.kind === 'constant' && right.kind === 'constant') return certainly(left.value === right.value)
  const [other, fixed] = left.kind === 'constant' ? [right, left] : [left, right]
  const opaque = (atom: Atom): boolean =>
    atom.kind === 'unknown' || atom.kind === 'external' || atom.kind === 'text'
  if (!opaque(other) && !opaque(fixed)) {
    return other.kind === 'thing' && fixed.kind === 'thing' ? EITHER : certainly(other.id === fixed.id)
  }
  if (fixed.kind !== 'constant') return EITHER
  if (other.kind === 'unknown' && other.unset && other.setting) {
    const gate = settingGate(other.setting)
    return fixed.value === null ? { yes: { gate: undefined }, no: { gate } } : notUnless(gate)
  }
  if (fixed.value === null) return other.kind === 'text' ? certainly(false) : EITHER
  return atRunTime || typeof fixed.value === 'number' || fixed.value === false ? EITHER : notUnless(MODE)
}

const isAtRunTime = ({ marks, tests }: Value): boolean =>
  (marks & RUN_TIME) !== 0 || tests.some(({ kind }) => kind === 'answer')

const isFixed = (value: Value): boolean => value.options.every(({ atom }) => atom.kind === 'constant')

/** An address's range, by the names that ipaddr.js gives. `unicast` is the one public range. */
function inRange({ tests }: Value, names: readonly string[], site: Site): Value | undefined {
  const internal = tests.filter(({ kind }) => kind === 'internal-address')
  const isPublic = names.includes('unicast')
  // A list with both sorts keeps neither from the other.
  if (internal.length === 0 || isPublic === names.some((name) => /^(private|loopback)$/.test(name)))
    return undefined
  return withTests(booleanOf(EITHER, site), isPublic ? negate(internal) : internal)
}

export function equals(left: Value, right: Value, label: string, site: Site): Value {
  const flipped = (isFixed(left) && !isFixed(right)) || (right.marks & WATCHED) > (left.marks & WATCHED)
  const [subject, against] = flipped ? [right, left] : [left, right]
  const truth = pairwise(subject, against, (first, second) => equalAtoms(first, second, isAtRunTime(subject)))
  const [literal, another] = atomsOf(against, 'constant')
  if (literal && !another && (literal.value === null || typeof literal.value === 'boolean')) {
    const result = marked(
      booleanOf(subject.marks & MARK.model ? EITHER : truth, site),
      subject.marks & RUN_TIME,
    )
    return withTests(result, literal.value ? subject.tests : negate(subject.tests))
  }
  const ranged = inRange(subject, [stringOf(against) ?? ''], site)
  if (ranged) return ranged
  const asked = subject.tests.some(({ kind }) => kind === 'answer')
  if (!asked && truth.yes && truth.no && APPROVED.test(stringOf(against) ?? '')) {
    return withTests(booleanOf(EITHER, site), [
      { ...newTest('approved', site, label, subject, against), inferred: true },
    ])
  }
  const result = verdict(truth, { kind: 'equals', site, label, subject, against })
  return withTests(
    result,
    subject.tests.filter(({ kind }) => kind === 'approved'),
  )
}

function holdsItem(container: Atom, item: Atom, atRunTime: boolean): Truth {
  if (container.kind === 'constant' && item.kind === 'constant') {
    return certainly(String(container.value).includes(String(item.value)))
  }
  if (container.kind !== 'thing' || container.rest || container.form === 'instance') return EITHER
  if (item.kind === 'unknown' && item.unset && item.setting) return notUnless(settingGate(item.setting))
  const contents = contentsOf(container)
  if (contents.length === 0) return notUnless(MODE)
  if (container.form === 'record') {
    if (item.kind !== 'constant') return EITHER
    return container.fields.has(String(item.value)) ? certainly(true) : notUnless(MODE)
  }
  const truth: Truth = certainly(false)
  for (const { atom, gate } of contents.flatMap(({ options }) => options)) {
    const { yes, no } = equalAtoms(item, atom, atRunTime)
    if (yes && !no && !gate) return certainly(true)
    if (yes) widen(truth, { yes }, gate)
  }
  return truth
}

const isEmptyCollection = (atom: Atom): boolean =>
  atom.kind === 'thing' && atom.form === 'list' && atom.items.length === 0 && !atom.rest

/** The setting without which a collection is empty. */
function filledBy({ options }: Value): Gate | undefined {
  const gate = options.length > 1 ? options.find((each) => each.gate?.setting)?.gate : undefined
  const rest = gate ? options.filter((each) => !each.gate?.setting) : []
  return rest.length > 0 && rest.every(({ atom }) => isEmptyCollection(atom)) ? gate : undefined
}

export function contains(container: Value, item: Value, label: string, site: Site): Value {
  const flag = /^(raw_?|cli_?)?arg[sv]$/i.test(label) && !isAtRunTime(container) ? stringOf(item) : undefined
  if (flag?.startsWith('--') && atomsOf(container, 'thing').length === 0)
    return booleanOf(notUnless(settingGate({ name: flag, source: 'flag', site })), site)
  const ranged = inRange(item, stringsIn(container), site)
  if (ranged) return ranged
  const atRunTime = isAtRunTime(item)
  const chosen = item.marks & WATCHED ? undefined : filledBy(container)
  const truth = chosen
    ? notUnless(chosen)
    : pairwise(container, item, (first, second) => holdsItem(first, second, atRunTime))
  const inText = container.marks & WATCHED && !(item.marks & MARK.model)
  if (inText || container.tests.length > 0)
    return verdict(truth, { kind: 'contains', site, label, subject: container, against: item })
  return verdict(truth, { kind: 'member', site, label, subject: item, against: container })
}

const ORDER: Record<string, (left: number, right: number) => boolean> = {
  '<': (left, right) => left < right,
  '<=': (left, right) => left <= right,
  '>': (left, right) => left > right,
  '>=': (left, right) => left >= right,
}

const numberIn = (atom: Atom): Literal | undefined => (atom.kind === 'constant' ? atom.value : undefined)

/** The test holds when `subject` is above `against`, which is the side that looks like a bound. */
export function compare(
  operator: string,
  left: Value,
  right: Value,
  labels: [string, string],
  site: Site,
): Value {
  const truth = pairwise(left, right, (first, second) => {
    const [low, high] = [numberIn(first), numberIn(second)]
    return typeof low === 'number' && typeof high === 'number'
      ? certainly(ORDER[operator]?.(low, high) ?? false)
      : EITHER
  })
  const looksLikeBound = (value: Value): boolean =>
    !(value.marks & (MARK.counter | MARK.time)) &&
    value.options.some(
      ({ atom }) => (atom.kind === 'constant' && !isNull(atom)) || (atom.kind === 'unknown' && atom.setting),
    )
  const isDeadline = (value: Value): boolean =>
    (left.marks & right.marks & MARK.time) !== 0 &&
    value.options.some(({ atom }) => typeof numberIn(atom) === 'number')
  const flipped = (looksLikeBound(left) && !looksLikeBound(right)) || (isDeadline(left) && !isDeadline(right))
  const [subject, against] = flipped ? [right, left] : [left, right]
  const label = labels[flipped ? 0 : 1] || labels[flipped ? 1 : 0]
  const bounded = looksLikeBound(against) || (subject.marks & (MARK.counter | MARK.time)) !== 0
  if (!bounded || isFixed(subject))
    return marked(booleanOf(truth, site), (left.marks | right.marks) & RUN_TIME)
  const result = verdict(truth, { kind: 'compare', site, label, subject, against })
  return operator.startsWith('>') === flipped ? { ...result, tests: negate(result.tests) } : result
}

/** Part of the environment that passed these tests is no longer all of it. */
export function screen(value: Value, tests: readonly Test[]): Value {
  if (tests.length === 0) return value
  const relevant = tests.filter(({ subject }) => subject.marks & MARK.environment)
  if (relevant.length === 0) return value
  const allowlisted =
    relevant.every(({ holds }) => holds) || relevant.some(({ kind, holds }) => holds && kind === 'member')
  const { marks, argument } = blend([value])
  const screened = (allowlisted ? marks & ~MARK.environment : marks) | MARK.filtered
  return marks & MARK.environment ? { ...blend([]), marks: screened, argument } : value
}
