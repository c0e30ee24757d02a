/** What a tool cuts short, or refuses as too large. */
import { MARK } from '../flow/marks.js'
import { calleeOf, nodesIn, wordOf, writtenName } from '../outline/bodies.js'
import { sumsUsage } from '../outline/usage-sums.js'
import type { Limit } from '../subject.js'
import { distinct } from './facts.js'
import { limitFrom, thresholdLimit } from './limits.js'
import { callersOf, rolesOf, stepsOf, type Reached } from './reach.js'

/** It compares a number with a thousand or a million only to word it. */
const PICKS_A_UNIT = /(format|human\w*|pretty)_?(file_?)?(bytes|size|duration|number|count|time)/i
const CUTS = /^(min|slice|substring|length|len)$/

/** `min` or `slice` tells a reader nothing, so a cut goes by its bound's name, or else by that of what it cuts. */
function nameOfCut({ step: { test }, caller }: Reached<'threshold'>): string | undefined {
  const cut = nodesIn(caller.invocation.closure?.definition.body ?? []).find(
    (node) =>
      node.line === test.site.line &&
      (node.kind === 'call' ? calleeOf(node) : writtenName(node)) === test.label,
  )
  if (!cut) return undefined
  const names = nodesIn(cut.kind === 'call' ? [...cut.args.map(({ value }) => value), cut.callee] : [cut])
    .map(wordOf)
    .filter(
      (name) =>
        name !== '' &&
        !CUTS.test(name) &&
        !/^(Math|max|int|Number|self|this|[gG]et\w*|req(uest)?)$/.test(name),
    )
  return names.find((name) => /max/i.test(name)) ?? names[0]
}

const A_RESULT = /max|content|body|output|stdout/i
const A_LABEL = /(description|title|summary|preview|snippet|excerpt|name|label|message|error|id|hash|sha)$/i

/** A short cut of a text shortens one line of a listing or a log, however much the tool handles. */
const isLabel = (cut: Reached<'threshold'>, { label, value }: Limit): boolean =>
  value !== null &&
  value < 1000 &&
  (label === 'substring'
    ? !A_RESULT.test(nameOfCut(cut) ?? '')
    : label === 'slice' && A_LABEL.test(nameOfCut(cut) ?? ''))

/** Cuts and ceilings inside a tool. */
export function sizeLimits(reached: readonly Reached[]): Limit[] {
  const limits = stepsOf(reached, 'threshold').flatMap((each) => {
    const {
      step: { test },
      gate,
    } = each
    const onData =
      test.subject.marks & (MARK.result | MARK.model) && !(test.subject.marks & (MARK.counter | MARK.time))
    const definition = each.caller.invocation.closure?.definition
    const isOther = sumsUsage(definition, test.site.line) || PICKS_A_UNIT.test(definition?.name ?? '')
    const limit = onData && !isOther ? thresholdLimit(test, gate, 'size', false) : undefined
    // A small number deep in a helper is about the shape of some text.
    const smallest = callersOf(each).length > 3 ? 100 : 5
    const isCap = /max|limit|cap\b|^min$|slice|substring/i.test(test.label) || (limit?.value ?? 0) >= 1000
    // One with neither a number nor a setting is only what the caller asks for.
    const isUnset = limit?.value === null && !limit.onByDefault && !limit.setting && !limit.modelCanRaise
    if (limit && (isUnset || isLabel(each, limit) || /port$/i.test(test.label))) return []
    return limit && isCap && (limit.modelCanRaise || limit.value === null || limit.value >= smallest)
      ? [CUTS.test(limit.label) ? { ...limit, label: nameOfCut(each) ?? limit.label } : limit]
      : []
  })
  // Node ends a command whose output passes this.
  const buffers = rolesOf(reached, 'effects').flatMap(({ call, role, gate }) =>
    role.some(({ kind }) => kind === 'execute')
      ? (limitFrom(call, { kind: 'size', value: 'maxBuffer' }, gate) ?? [])
      : [],
  )
  return distinct([...limits, ...buffers])
}
