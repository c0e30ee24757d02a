import type { Statement } from '../../extract/facts.js'
import { bind } from './assign.js'
import { branchesOn, runBranches, type Branch } from './branches.js'
import { callMethod } from './calls.js'
import { evaluate, lookUp } from './expressions.js'
import { MODE } from './gates.js'
import { withheldBy } from './guards.js'
import { runFor, runWhile } from './loops.js'
import { MARK } from './marks.js'
import { runImport } from './modules.js'
import { labelOf } from './operators.js'
import { asOwnWord } from './tool-flags.js'
import { record, siteOf, write, type Frame } from './scope.js'
import { asSearch, noteCeiling } from './spellings.js'
import { assume, negate } from './trace.js'
import { asDeclared } from './types.js'
import { argsOf, atomsOf, constant, join, NOTHING, unknown, UNKNOWN, type Value } from './values.js'

type Of<K extends Statement['kind']> = Extract<Statement, { kind: K }>

/** Returns whether the end of the block is reached. */
export function runBlock(frame: Frame, statements: readonly Statement[]): boolean {
  frame.machine.depth++
  const reached = statements.every((statement) => run(frame, statement))
  frame.machine.depth--
  return reached
}

function run(frame: Frame, statement: Statement): boolean {
  switch (statement.kind) {
    case 'expression':
      return evaluate(frame, statement.value) !== NOTHING
    case 'declare': {
      const site = siteOf(frame, statement)
      if (!statement.value && frame.module.language === 'python') return true
      const value = statement.value ? evaluate(frame, statement.value) : constant(null, site)
      bind(
        frame,
        statement.target,
        asDeclared(frame, frame.scope, value === NOTHING ? UNKNOWN : value, statement.type),
        site,
        true,
      )
      return true
    }
    case 'import':
      runImport(frame, statement)
      return true
    case 'export':
      runExport(frame, statement)
      return true
    case 'outer':
      frame.outer = new Set([...(frame.outer ?? []), ...statement.names])
      return true
    case 'return': {
      const value = statement.value
        ? evaluate(frame, statement.value)
        : constant(null, siteOf(frame, statement))
      frame.exits.push({ path: frame.path, value })
      return false
    }
    case 'throw':
      if (statement.value) evaluate(frame, statement.value)
      return false
    case 'jump':
      frame.jumps.push(frame.path)
      return false
    case 'if':
      return runIf(frame, statement)
    case 'for': {
      const search = asSearch(statement)
      return search ? run(frame, search) : runFor(frame, statement)
    }
    case 'while':
      return runWhile(frame, statement)
    case 'try':
      return runTry(frame, statement)
    case 'with':
      return runWith(frame, statement)
  }
}

function runExport(frame: Frame, { exported, value }: Of<'export'>): void {
  if (exported === '*') frame.module.reexports.push(evaluate(frame, value))
  else if (value.kind === 'name')
    frame.module.exports.set(exported, () => lookUp(frame, value.name, frame.module.scope))
  else frame.module.exports.set(exported, evaluate(frame, value))
}

function runIf(frame: Frame, statement: Of<'if'>): boolean {
  // Imports for the type checker say what a module's lazy names are.
  const forTypes = statement.test.kind === 'name' && statement.test.name === 'TYPE_CHECKING'
  if (forTypes)
    return runBlock(
      frame,
      statement.then.map((each) => (each.kind === 'import' ? { ...each, typeOnly: true } : each)),
    )
  const { test } = statement
  if (test.kind === 'binary' && test.left.kind === 'name' && test.left.name === '__name__') {
    frame.module.main = [...statement.then]
    return true
  }
  const value = asOwnWord(evaluate(frame, test), labelOf(test), siteOf(frame, test))
  const withheld = withheldBy(frame, statement)
  const side = (body: Statement[], holds: boolean) => (): boolean => {
    if (holds && withheld) frame.path = assume(frame.path, [], withheld)
    const reached = runBlock(frame, body)
    if (!reached) noteThresholds(frame, value, holds)
    return reached
  }
  const reached = runBranches(
    frame,
    branchesOn(frame, statement.test, value, side(statement.then, true), side(statement.otherwise, false)),
  )
  noteCeiling(frame, statement, value)
  return reached
}

/** A branch that is taken above some number, and does not carry on, enforces a limit. */
export function noteThresholds(frame: Frame, condition: Value, holds: boolean): void {
  for (const test of holds ? condition.tests : negate(condition.tests)) {
    if (test.kind === 'compare' && test.holds) record(frame, { kind: 'threshold', test })
  }
}

/** A call is made for its effect alone, and the code goes on alike whether or not it throws. */
const ignoresFailure = ({ body, handlers }: Of<'try'>): boolean =>
  handlers.length > 0 &&
  body.length === 1 &&
  body.every(
    (each) => (each.kind === 'expression' && each.value.kind === 'call') || replacesItsInput(each),
  ) &&
  handlers.every((handler) => handler.body.every(onlyLogs))

/** `path = check(path)`, which leaves the path as it was given if it throws. */
function replacesItsInput(statement: Statement): boolean {
  const node = statement.kind === 'expression' ? statement.value : statement
  if ((node.kind !== 'assign' && node.kind !== 'declare') || node.value?.kind !== 'call') return false
  const { target } = node
  return node.value.args.some(
    ({ value }) => target.kind === 'name' && value.kind === 'name' && value.name === target.name,
  )
}

const onlyLogs = (statement: Statement): boolean =>
  statement.kind === 'expression' &&
  statement.value.kind === 'call' &&
  'name' in statement.value.callee &&
  /^(log|print|debug|info|warn(ing)?|error|exception)$/.test(statement.value.callee.name)

function runTry(frame: Frame, statement: Of<'try'>): boolean {
  const swallows = statement.handlers.some(({ body }) => body.at(-1)?.kind !== 'throw')
  const { swallowed, tests } = frame.path
  const body = (): boolean => {
    frame.path = { ...frame.path, swallowed: swallowed || swallows }
    return runBlock(frame, statement.body)
  }
  const handlers = statement.handlers.map((handler): Branch => ({
    tests: [],
    gate: MODE,
    run: () => {
      if (handler.name !== null) write(frame, frame.scope, handler.name, unknown(MARK.error))
      return runBlock(frame, handler.body)
    },
  }))
  const reached = runBranches(frame, [{ tests: [], gate: undefined, run: body }, ...handlers])
  if (ignoresFailure(statement)) frame.path = { ...frame.path, tests }
  return runBlock(frame, statement.finally) && reached
}

function runWith(frame: Frame, statement: Of<'with'>): boolean {
  const site = siteOf(frame, statement)
  let value = evaluate(frame, statement.resource)
  for (const name of ['__enter__', '__aenter__']) {
    const defined = atomsOf(value, 'thing').some((thing) =>
      thing.class?.definition.methods.some((method) => method.name === name),
    )
    if (defined) value = join(value, callMethod(frame, value, name, argsOf(), site))
  }
  // A generator's context manager gives what the generator yields.
  const [yielded] = atomsOf(value, 'thing').filter(({ form, rest }) => form === 'list' && rest)
  if (statement.target) bind(frame, statement.target, yielded?.rest ?? value, site, true)
  return runBlock(frame, statement.body)
}
