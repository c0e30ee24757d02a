import type { Expression } from '../../extract/facts.js'
import type { Site } from '../subject.js'
import { evaluate } from './expressions.js'
import { combine, rank, settingGate } from './gates.js'
import { noteWithheld } from './guards.js'
import { blend, constantOf, partsOf, spell, stringOf } from './inspect.js'
import { MARK, RUN_TIME } from './marks.js'
import { isEnvironment, itemsOf } from './members.js'
import { mergeInto } from './records.js'
import { concatenate } from './rewrites.js'
import { siteOf, type Frame } from './scope.js'
import { configurable, orDefault } from './settings.js'
import { asMembership } from './spellings.js'
import { compare, contains, equals } from './tests.js'
import { asOwnWord, asToolLevel } from './tool-flags.js'
import { assume, isDecision, negate, type Test } from './trace.js'
import { booleanOf, isNull, narrow, notUnless, truthOf, withoutNull } from './truth.js'
import {
  atomsOf,
  constant,
  gated,
  join,
  listOf,
  marked,
  idOf,
  thing,
  valueOf,
  withTests,
  type Value,
} from './values.js'

type Binary = Extract<Expression, { kind: 'binary' }>

/** The last name in an expression, as a person would refer to it. */
export function labelOf(expression: Expression): string {
  switch (expression.kind) {
    case 'name':
    case 'member':
      return expression.name
    case 'index':
      return expression.key.kind === 'literal' && typeof expression.key.value === 'string'
        ? expression.key.value
        : labelOf(expression.object)
    case 'call': {
      const { callee, args } = expression
      const [first] = args
      if (callee.kind !== 'member') return first ? labelOf(first.value) : labelOf(callee)
      const key = callee.name === 'get' && first?.value.kind === 'literal' && first.value.value
      return typeof key === 'string' ? key : labelOf(callee.object)
    }
    case 'slice':
      return labelOf(expression.object)
    case 'binary':
      return labelOf(expression.left) || labelOf(expression.right)
    default:
      return ''
  }
}

export function evaluateBinary(frame: Frame, expression: Binary): Value {
  const membership = asMembership(expression)
  if (membership) return evaluate(frame, membership)
  const site = siteOf(frame, expression)
  const { operator } = expression
  const left = evaluate(frame, expression.left)
  if (operator === 'and' || operator === 'or')
    return evaluateLogical(frame, expression, asOwnWord(left, labelOf(expression.left), site), site)
  if (operator === '??')
    return withFallback(left, () => evaluate(frame, expression.right), labelOf(expression.left), site)
  const right = evaluate(frame, expression.right)
  switch (operator) {
    case '==':
      return asToolLevel(
        equals(left, right, labelOf(expression.left), site),
        left,
        right,
        labelOf(expression.left),
        site,
      )
    case 'in': {
      const name = right.options.some(({ atom }) => isEnvironment(atom)) ? stringOf(left) : undefined
      if (name !== undefined && !frame.machine.environment.has(name))
        return booleanOf(notUnless(settingGate({ name, source: 'environment', site })), site)
      return contains(right, left, labelOf(expression.right) || labelOf(expression.left), site)
    }
    case '<':
    case '<=':
    case '>':
    case '>=':
      return compare(operator, left, right, [labelOf(expression.left), labelOf(expression.right)], site)
    default:
      return arithmetic(frame, operator, left, right, site)
  }
}

/** `value ?? fallback`, and a default in a parameter or pattern. */
export function withFallback(value: Value, fallback: () => Value, name: string, site: Site): Value {
  const mayBeMissing = value.options.some(
    ({ atom }) => isNull(atom) || atom.kind === 'unknown' || atom.kind === 'external',
  )
  const hasDefault = value.options.some(({ atom, gate }) => !gate && !isNull(atom) && atom.kind !== 'unknown')
  if (!mayBeMissing || (hasDefault && !value.options.some(({ atom }) => isNull(atom)))) return value
  return eitherOf(value, withoutNull(value), fallback(), name, site)
}

function eitherOf(original: Value, kept: Value, fallback: Value, name: string, site: Site): Value {
  const setting = atomsOf(original, 'unknown').find(({ unset }) => unset)?.setting
  if (setting && original.options.length === 1 && constantOf(fallback))
    return configurable(fallback, { ...setting, site })
  return orDefault(original, fallback, name, site) ?? join(kept, fallback)
}

/** In `unlisted && strict`, the test turns nothing down until the switch is thrown. */
function asDecisive(tests: readonly Test[], right: Value, isAnd: boolean): readonly Test[] {
  // In `!spared.has(name) && declined()`, getting past does not show that the tool is a spared one.
  if (right.tests.some(isDecision))
    return tests.filter(({ kind, holds }) => kind !== 'member' || holds === isAnd)
  if (tests.length === 0 || right.tests.length > 0 || right.marks & RUN_TIME) return tests
  const { yes, no } = truthOf(right)
  const [onward, settled] = isAnd ? [yes, no] : [no, yes]
  const gate = onward?.gate
  if (!gate?.setting || !settled || settled.gate) return tests
  return tests.map((test) => (test.kind === 'equals' ? test : { ...test, gate: combine(test.gate, gate) }))
}

function evaluateLogical(frame: Frame, expression: Binary, left: Value, site: Site): Value {
  const isAnd = expression.operator === 'and'
  const truth = truthOf(left)
  const [onward, settled] = isAnd ? [truth.yes, truth.no] : [truth.no, truth.yes]
  if (!onward) return left
  const before = frame.path
  const given = isAnd ? left.tests : negate(left.tests)
  frame.path = assume(before, given, onward.gate)
  const right = evaluate(frame, expression.right)
  frame.path = before
  if (isAnd && expression.left.kind === 'binary') noteWithheld(frame, expression, truthOf(right))
  // The right side's tests are made only where the left side lets them be.
  const qualify = (test: Test): Test => {
    if (!settled) return test
    if (rank(onward.gate) > rank(settled.gate)) return { ...test, gate: combine(test.gate, onward.gate) }
    if (rank(onward.gate) < rank(settled.gate)) return { ...test, skippedBy: settled.gate?.setting }
    return isDecision(test) ? { ...test, when: [...(test.when ?? []), ...given] } : test
  }
  const rest = gated(
    right.tests.length > 0 ? { ...right, tests: right.tests.map(qualify) } : right,
    onward.gate,
  )
  const kept = narrow(left, isAnd ? 'no' : 'yes')
  const own = asDecisive(left.tests, right, isAnd)
  if (!settled) return withTests(rest, own)
  // `a and b` is `b` wherever it is truthy, so `a` only adds that it may be false.
  if (isAnd)
    return join(
      { ...gated(constant(false, site), settled.gate), tests: own, marks: left.marks & RUN_TIME },
      rest,
    )
  return eitherOf(left, { ...kept, tests: own }, rest, labelOf(expression.left), site)
}

const NUMERIC: Record<string, (left: number, right: number) => number> = {
  '+': (left, right) => left + right,
  '-': (left, right) => left - right,
  '*': (left, right) => left * right,
  '/': (left, right) => left / right,
  '**': (left, right) => left ** right,
}

function arithmetic(frame: Frame, operator: string, left: Value, right: Value, site: Site): Value {
  const [first, second] = [constantOf(left), constantOf(right)]
  const both = blend([left, right])
  const compute = NUMERIC[operator]
  if (compute && typeof first?.value === 'number' && typeof second?.value === 'number' && both.marks === 0) {
    const setting = first.setting ?? second.setting
    const result = constant(compute(first.value, second.value), setting?.site ?? site)
    const exact = left.options.length === 1 && right.options.length === 1
    return setting ? configurable(result, setting) : exact ? result : join(result, both)
  }
  const things = [...atomsOf(left, 'thing'), ...atomsOf(right, 'thing')]
  if (operator === '|' && things.some(({ form }) => form === 'record')) {
    const merged = thing('record', site)
    for (const source of [left, right]) mergeInto(merged, source)
    return valueOf(merged)
  }
  if ('+|'.includes(operator) && things.some(({ form }) => form === 'list')) {
    return listOf([...itemsOf(left, site), ...itemsOf(right, site)], site)
  }
  if (operator === '|') return join(left, right)
  // A deadline keeps the span that was added to the clock.
  if (operator === '+' && (left.marks ^ right.marks) & MARK.time) {
    const span = left.marks & MARK.time ? right : left
    if (atomsOf(span, 'constant').some(({ value }) => typeof value === 'number')) return join(both, span)
  }
  if (typeof first?.value === 'number' || typeof second?.value === 'number') return both
  if (operator === '/' && frame.module.language === 'python')
    return joinPath([left, right], 'pathlib.Path', site)
  return operator === '+' || operator === '%' ? concatenate(frame, [left, right], site) : both
}

/** A path object. Joining more onto a resolved path makes it unresolved again. */
export function joinPath(values: readonly Value[], path: string, site: Site): Value {
  const text = values.flatMap((value, position) => [...(position > 0 ? ['/'] : []), ...partsOf(value)])
  const { marks, argument } = blend(values)
  const unresolved = values
    .slice(1)
    .some((value) => value.marks & MARK.model && !(value.marks & MARK.resolved))
  const stale = unresolved && !((values[0]?.marks ?? 0) & MARK.model)
  const object = valueOf({
    kind: 'external',
    id: idOf(`${path}:${site.file}:${site.line}:${spell(text)}`),
    path,
    text: text.slice(-16),
  })
  return marked(object, stale ? marks & ~MARK.resolved : marks, argument)
}
