import type { Clause, Expression, Statement } from '../../extract/facts.js'
import { assignedIn } from '../project/usage.js'
import type { Site } from '../subject.js'
import { bind } from './assign.js'
import { runBranches } from './branches.js'
import { callMethod } from './calls.js'
import { definesMethod } from './classes.js'
import { evaluate } from './expressions.js'
import { MODE, type Gate } from './gates.js'
import { constantOf, defaultsOf } from './inspect.js'
import { MARK, RUN_TIME } from './marks.js'
import { itemsOf } from './members.js'
import { labelOf } from './operators.js'
import { childScope, force, scopeOf, siteOf, write, type Frame } from './scope.js'
import { noteThresholds, runBlock } from './statements.js'
import { screen } from './tests.js'
import { assume, meet, type Loop } from './trace.js'
import { truthOf } from './truth.js'
import {
  argsOf,
  atomsOf,
  gated,
  join,
  joinAll,
  thing,
  unknown,
  UNKNOWN,
  valueOf,
  type Value,
} from './values.js'
import { mayBeTool } from './memo.js'

const MAX_PLAIN_ROUNDS = 32
const MAX_ROUNDS = 300
/** What one loop may cost before its remaining items are taken together: over data, and over tools. */
const DATA_WORK = 400
const TABLE_WORK = 12_000
/** A value that may be more things than this is no single row. */
const MAX_ROW_OPTIONS = 4

const isPlain = ({ options }: Value): boolean =>
  options.every(({ atom }) => !['thing', 'closure', 'class', 'external'].includes(atom.kind))

/** A row of a table of tools, or the name of one. */
const isRow = (item: Value): boolean =>
  !(item.marks & RUN_TIME) &&
  item.options.length <= MAX_ROW_OPTIONS &&
  (mayBeTool(item) ||
    item.options.some(
      ({ atom }) =>
        atom.kind === 'closure' ||
        atom.kind === 'class' ||
        atom.kind === 'module' ||
        (atom.kind === 'thing' && atom.items.length === 2 && atom.items.some(mayBeTool)),
    ))

/** One round for each item keeps a table's rows apart; long runs of plain data are taken together. */
export function* rounds(frame: Frame, items: Value[]): Generator<Value, void, void> {
  const most = items.length <= 2 ? 2 : items.every(isPlain) ? MAX_PLAIN_ROUNDS : MAX_ROUNDS
  const isTable = items.length > 1 && items.slice(0, 8).some(isRow)
  if (items.length > (frame.path.loops.length > 1 && !isTable ? 2 : most)) return yield joinAll(items)
  const limit = frame.work + (isTable ? TABLE_WORK : DATA_WORK)
  for (const [position, item] of items.entries()) {
    if (frame.work > limit || frame.work > (isTable ? TABLE_WORK * 2 : DATA_WORK * 5))
      return yield joinAll(items.slice(position))
    yield item
  }
}

/** The gate of a round is its item's. */
function gateOf(item: Value): Gate | undefined {
  return defaultsOf(item)[0]?.gate
}

/** A variable that the body assigns may already have been assigned by an earlier round. */
function forgetAssigned(frame: Frame, body: readonly Statement[]): void {
  for (const [name, counts] of assignedIn(body)) {
    const scope = scopeOf(frame.scope, name)
    const binding = scope?.variables.get(name)
    if (!scope || !binding) continue
    const value = force(binding)
    if (value.options.some(({ atom }) => atom.kind !== 'constant')) continue
    write(frame, scope, name, join(value, unknown(counts ? MARK.counter : 0)))
  }
}

function runRound(frame: Frame, loop: Loop, gate: Gate | undefined, body: () => boolean): void {
  const before = frame.path
  const { jumps, scope } = frame
  const run = (): boolean => {
    frame.jumps = []
    if (frame.module.language !== 'python') frame.scope = childScope(scope)
    frame.path = { ...frame.path, loops: [...before.loops, loop] }
    const reached = body()
    // Whichever way the round ends, the code after the loop comes next.
    const ends = [...(reached ? [frame.path] : []), ...frame.jumps]
    frame.path = meet(before, ends)
    frame.jumps = jumps
    frame.scope = scope
    return ends.length > 0
  }
  const exits = frame.exits.length
  const skipped = { tests: [], gate: gate ? undefined : MODE, run: () => true }
  runBranches(frame, [{ tests: [], gate, run }, skipped])
  // `for x in allowed: if matches(x): return True` leaves the failed tests behind for what follows.
  frame.path =
    frame.exits.length > exits || frame.path.tests !== before.tests
      ? { ...frame.path, gate: before.gate }
      : before
}

/** An object of the project's own says what a loop over it goes through. */
const iterated = (frame: Frame, source: Value, site: Site): Value[] =>
  itemsOf(
    definesMethod(source, '__iter__') ? callMethod(frame, source, '__iter__', argsOf(), site) : source,
    site,
  )

const isOne = (node: Expression | undefined): boolean => node?.kind === 'literal' && node.value === 1

/** `range(1, n + 1)` has `n` rounds. */
function countFromOne(source: Expression): Expression | undefined {
  if (source.kind !== 'call' || source.callee.kind !== 'name' || source.callee.name !== 'range')
    return undefined
  const [start, stop, step] = source.args.map(({ value }) => value)
  if (!isOne(start) || step) return undefined
  if (stop?.kind === 'literal' && typeof stop.value === 'number') return { ...stop, value: stop.value - 1 }
  return stop?.kind === 'binary' && stop.operator === '+' && isOne(stop.right) ? stop.left : undefined
}

export function runFor(frame: Frame, statement: Extract<Statement, { kind: 'for' }>): boolean {
  const site = siteOf(frame, { line: statement.line, endLine: statement.source.endLine })
  const source = evaluate(frame, statement.source)
  const counter = 'name' in statement.target ? statement.target.name : ''
  const count = countFromOne(statement.source)
  const loop: Loop = {
    site,
    rounds: count ? evaluate(frame, count) : atomsOf(source, 'thing')[0]?.stop,
    label: labelOf(count && counter.length <= 2 ? count : statement.source) || counter,
  }
  forgetAssigned(frame, statement.body)
  const counts = atomsOf(source, 'external').some(({ path }) => path === 'itertools.count')
  const items = counts ? [unknown(MARK.counter)] : iterated(frame, source, site)
  // An empty list may be filled by code that has not run yet.
  for (const item of items.length > 0 ? rounds(frame, items) : [gated(UNKNOWN, MODE)]) {
    runRound(frame, loop, gateOf(item), () => {
      bind(frame, statement.target, item, site, true)
      return runBlock(frame, statement.body)
    })
  }
  return true
}

export function runWhile(frame: Frame, statement: Extract<Statement, { kind: 'while' }>): boolean {
  const site = siteOf(frame, { line: statement.line, endLine: statement.test.endLine })
  forgetAssigned(frame, statement.step)
  forgetAssigned(frame, statement.body)
  const condition = evaluate(frame, statement.test)
  const { yes } = truthOf(condition)
  if (!yes) return true
  runRound(frame, { site }, yes.gate, () => {
    noteThresholds(frame, condition, false)
    frame.path = assume(frame.path, condition.tests)
    return runBlock(frame, statement.body) && runBlock(frame, statement.step)
  })
  return true
}

export function evaluateComprehension(
  frame: Frame,
  expression: Extract<Expression, { kind: 'comprehension' }>,
): Value {
  const site = siteOf(frame, expression)
  const result = thing(expression.key ? 'record' : 'list', site)
  const { scope, path } = frame
  frame.scope = childScope(scope)
  const produce = (): void => {
    const key = expression.key && constantOf(evaluate(frame, expression.key))?.value
    const gate = frame.path.gate === path.gate ? undefined : frame.path.gate
    const item = gated(screen(evaluate(frame, expression.item), frame.path.tests), gate)
    if (typeof key === 'string') result.fields.set(key, join(result.fields.get(key), item))
    else if (expression.key) result.rest = join(result.rest, item)
    else result.items.push(item)
  }
  const runClauses = ([clause, ...rest]: Clause[]): void => {
    if (!clause) {
      produce()
      return
    }
    const before = frame.path
    for (const item of rounds(frame, iterated(frame, evaluate(frame, clause.source), site))) {
      frame.path = assume({ ...before, loops: [...before.loops, { site }] }, [], gateOf(item))
      bind(frame, clause.target, item, site, true)
      const kept = clause.conditions.every((test) => {
        const value = evaluate(frame, test)
        const { yes } = truthOf(value)
        if (yes) frame.path = assume(frame.path, value.tests, yes.gate?.setting && yes.gate)
        return yes
      })
      if (kept) runClauses(rest)
    }
  }
  runClauses(expression.clauses)
  frame.scope = scope
  frame.path = path
  return valueOf(result)
}
