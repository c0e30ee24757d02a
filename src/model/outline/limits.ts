/** Limits that are enforced where the way from the loop, or to the setting's value, was lost. */
import type { Expression } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { assignedIn } from '../project/usage.js'
import { distinct } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import type { Limit } from '../subject.js'
import { isOtherLoop } from './asides.js'
import {
  bodiesMentioning,
  calleeOf,
  callsIn,
  inferredControl,
  leaves,
  nodesIn,
  wordOf,
  wordsIn,
  type Body,
} from './bodies.js'
import { defaultOf, startsFor } from './defaults.js'
import { inSeconds } from './timeouts.js'

const STEPS =
  /^_?(default_)?(tools?_|agent_|allowed_)?(max(imum)?_(num_|agent_|internal_|auto_|consecutive_|react_|research(er)?_|web_research_)?(steps?|turns?|iters?|iterations?|rounds?|loops?|cycles|recursions|(tool|llm|model|function)_(calls?|rounds|iterations|steps|turns|loops)|chat_rounds?)(_num|_count|_per_\w+)?|(step|turn|iteration|round|loop|request|recursion)s?_limit)$/
/** Whether a limit's name says that it counts an agent's steps. A setting may have the product's name in front. */
export function countsSteps(label: string): boolean {
  const name = snakeCase(label)
  return STEPS.test(name) || STEPS.test(name.replace(/^[a-z]+_((run|agent|loop)_)?/, ''))
}

const NEAR_THE_LOOP =
  /agent|loop|runner|orchestr|execut|planner|engine|chain|chat|session|assistant|research|usage|limit/i
const BUDGETS: [Limit['kind'], RegExp][] = [
  [
    'cost',
    /^(default_)?(max(imum)?_(total_|session_|run_)?(cost|price|spend|budget_usd)(_\w+)?|(\w+_)?(cost|spend)_(limit|cap)(_usd)?|max_(total|session|run)_tokens|total_tokens?_limit)$/,
  ],
  [
    'run-time',
    /^(default_)?(max(imum)?_(run_?time|(execution|wall|wall_clock|total|run|session|task)_(time|duration))|(run|wall_clock)_(timeout|time_limit))(_(s|secs?|seconds|ms|minutes))?$/,
  ],
]
const budgetNamed = (name: string): Limit['kind'] | undefined =>
  BUDGETS.find(([, pattern]) => pattern.test(snakeCase(name)))?.[0]

/** Whether a name is that of a limit on a whole run. */
export const limitsARun = (name: string): boolean =>
  /max|limit|cap|timeout/i.test(name) && (countsSteps(name) || budgetNamed(name) !== undefined)

/** A counter that is kept in an object of its own is asked, and not compared. */
const SPENT = /(^|_)(exhausted|exceeded|reached|spent)$/
/** In expressions. A longer value is a result, and only mentions the limit. */
const LONGEST_START = 12
const STOPS = /^(abort|cancel|interrupt|stop)$/

/** The expressions that can end a loop or a run: what a loop runs over, and tests that leave. */
function boundsIn({ definition }: Body): readonly Node[] {
  const nodes = nodesIn(definition.body)
  const answers = new Map(
    nodes.flatMap((node) =>
      (node.kind === 'declare' || node.kind === 'assign') &&
      node.target.kind === 'name' &&
      node.value?.kind === 'binary' &&
      /^[<>]/.test(node.value.operator)
        ? [[node.target.name, node.value] as const]
        : [],
    ),
  )
  const tests = nodes.flatMap((node): Expression[] => {
    if (node.kind === 'for') return [node.source]
    if (node.kind === 'while') return [node.test]
    if (node.kind !== 'if') return []
    // A comparison may be given a name before it is tested.
    const named = nodesIn([node.test]).flatMap(
      (each) => (each.kind === 'name' && answers.get(each.name)) || [],
    )
    const ordering = [node.test, ...named].filter(orders)
    if (ordering.length === 0) return []
    return leaves(node.then) || callsIn(node.then).some((call) => STOPS.test(calleeOf(call))) ? ordering : []
  })
  const tested = new Set(wordsIn(tests))
  // A counter may start at the limit and count down.
  const starts = nodes.flatMap((node) =>
    node.kind === 'declare' &&
    node.target.kind === 'name' &&
    tested.has(node.target.name) &&
    node.value &&
    nodesIn([node.value]).length <= LONGEST_START
      ? [node.value]
      : [],
  )
  const counters = [...assignedIn(definition.body)].flatMap(([name, counts]) => (counts ? [name] : []))
  const loops = new Set(
    nodes.flatMap((node) => (node.kind === 'for' ? [node.source] : node.kind === 'while' ? [node.test] : [])),
  )
  return nodesIn([
    ...tests.flatMap((test) => (loops.has(test) ? [test] : enforcing(test, counters))),
    ...starts,
  ])
}

/** The parts of a test that hold something to a limit. Comparing the limit with a number only validates it. */
function enforcing(test: Expression, counters: readonly string[]): Node[] {
  const nodes = nodesIn([test])
  if (nodes.some((node) => node.kind === 'member' && SPENT.test(snakeCase(node.name)))) return [test]
  return nodes.filter((node) => {
    if (node.kind !== 'binary' || !/^[<>]/.test(node.operator)) return false
    const [other] = [node.left, node.right].filter(({ kind }) => kind !== 'literal')
    const isWithNumber = node.left.kind === 'literal' || node.right.kind === 'literal'
    return (
      !isWithNumber || other?.kind === 'binary' || (other !== undefined && counters.includes(wordOf(other)))
    )
  })
}

const orders = (test: Expression): boolean =>
  nodesIn([test]).some((node) =>
    node.kind === 'binary'
      ? /^[<>]/.test(node.operator)
      : node.kind === 'member' && SPENT.test(snakeCase(node.name)),
  )

function limitAt(machine: Machine, body: Body, bound: Node, kind: Limit['kind']): Limit {
  const name = wordOf(bound)
  const fact = inferredControl(body, bound, name)
  const limit = { ...fact, kind, modelCanRaise: false }
  const start =
    defaultOf(machine, name, body.file) ?? defaultOf(machine, name.replace(/^[_#]/, ''), body.file)
  if (start && start.value > 0) {
    const value = kind === 'run-time' ? inSeconds(start.value, name, body.file) : start.value
    return { ...limit, site: start.site, value, via: [fact.site] }
  }
  const off = { ...limit, value: null, onByDefault: false, setting: undefined }
  const starts = startsFor(machine, name, body.file)
  const unset = start ?? (starts.every(({ value }) => value.kind === 'literal') ? starts[0] : undefined)
  if (unset) return { ...off, site: unset.site, via: [fact.site] }
  const mayBeEndless = nodesIn(starts.map(({ value }) => value)).some((node) =>
    node.kind === 'literal' ? node.value === null : /^(inf|maxsize)$/.test(wordOf(node)),
  )
  return !mayBeEndless && mustBeSet(machine, body, bound)
    ? { ...limit, value: null }
    : { ...off, unclearDefault: true }
}

/** Python cannot compare a count with `None`, so a limit that nothing asks about first is always there. */
function mustBeSet(machine: Machine, { file }: Body, bound: Node): boolean {
  if (!file.endsWith('.py')) return false
  const isNamed = (name: string): boolean => snakeCase(name) === snakeCase(wordOf(bound))
  const isIt = (node: Node): boolean => isNamed(wordOf(node.kind === 'index' ? node.key : node))
  const nodes = bodiesMentioning(machine, isNamed).flatMap(({ definition }) => nodesIn(definition.body))
  const comparisons = nodes.filter((node) => node.kind === 'binary' && [node.left, node.right].some(isIt))
  const holdsACount = (node: Node): boolean =>
    node.kind === 'binary' &&
    /^[<>]/.test(node.operator) &&
    [node.left, node.right].every(({ kind }) => kind !== 'literal')
  const isAskedAbout = (node: Node): boolean =>
    node.kind === 'not'
      ? isIt(node.operand)
      : (node.kind === 'if' || node.kind === 'choice') && isIt(node.test)
  return comparisons.length > 0 && comparisons.every(holdsACount) && !nodes.some(isAskedAbout)
}

const remoteness = ({ value, site, via: [enforced = site] = [] }: Limit): number =>
  (value === null ? 2 : 0) + (/agent/i.test(enforced.file) ? 0 : 1)

/** Step limits near the agent's loop: first those with a default above zero, then the rest, which are opt-in. */
export function namedStepLimits(machine: Machine): Limit[] {
  return bodiesMentioning(machine, (name) => /max|limit/i.test(name) && STEPS.test(snakeCase(name)))
    .filter(({ file, owner }) => NEAR_THE_LOOP.test(`${file} ${owner}`))
    .flatMap((body) =>
      boundsIn(body)
        .filter((node) => STEPS.test(snakeCase(wordOf(node))))
        .map((node) => limitAt(machine, body, node, 'steps')),
    )
    .filter(({ site, via = [] }) => ![site, ...via].some(isOtherLoop))
    .sort((first, second) => remoteness(first) - remoteness(second))
}

/** A budget of cost or time that running code holds a run to: one of each, on by default if any is. */
export function namedBudgets(machine: Machine): Limit[] {
  const limits = bodiesMentioning(machine, (name) => limitsARun(name) && !countsSteps(name))
    .flatMap((body) =>
      boundsIn(body).flatMap((node) => {
        const kind = budgetNamed(wordOf(node))
        const isNear = kind === 'cost' || NEAR_THE_LOOP.test(`${body.file} ${body.owner}`)
        return kind && isNear ? [limitAt(machine, body, node, kind)] : []
      }),
    )
    .filter(({ site, via = [] }) => ![site, ...via].some(isOtherLoop))
  return distinct(limits, ({ kind }) => kind)
}
