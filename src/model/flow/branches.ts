/** Runs alternatives one after another from the same state, and brings their variables together again. */
import type { Expression } from '../../extract/facts.js'
import { holdsToolBack } from './exits.js'
import { rank, type Gate } from './gates.js'
import { isPrecondition } from './guards.js'
import { force, scopeOf, write, type Binding, type Frame, type Scope } from './scope.js'
import { assume, isDecision, meet, negate, within, type Path, type Test } from './trace.js'
import { isNull, narrow, truthOf, withoutNull } from './truth.js'
import { gated, join, withTests, type Value } from './values.js'

export interface Branch {
  tests: readonly Test[]
  gate: Gate | undefined
  /** Returns whether the code after the branch is reached. */
  run: () => boolean
}

interface Outcome {
  path: Path
  gate: Gate | undefined
  written: Map<Scope, Map<string, Binding>>
}

function attempt(frame: Frame, before: Path, branch: Branch): Outcome | undefined {
  const outer = frame.undo
  const undo = (frame.undo = new Map<Scope, Map<string, Binding | undefined>>())
  frame.path = assume(before, branch.tests, branch.gate)
  const continues = branch.run()
  frame.undo = outer
  const written: Outcome['written'] = new Map()
  for (const [scope, names] of undo) {
    const values = new Map<string, Binding>()
    written.set(scope, values)
    for (const [name, old] of names) {
      const current = scope.variables.get(name)
      if (current) values.set(name, current)
      // A name that only this branch has stays, for the closures that were made in it.
      if (old) scope.variables.set(name, old)
    }
  }
  return continues ? { path: frame.path, gate: branch.gate, written } : undefined
}

/** Returns whether any branch carries on. */
export function runBranches(frame: Frame, branches: readonly Branch[]): boolean {
  const before = frame.path
  const returns = frame.exits.length + frame.jumps.length
  const outcomes = branches
    .map((branch) => attempt(frame, before, branch))
    .filter((each) => each !== undefined)
  frame.path = meet(
    before,
    outcomes.map(({ path }) => path),
  )
  // Where the default only throws, the setting is required, not optional. Nor is the usual way on a mode.
  const optional = frame.exits.length + frame.jumps.length > returns || holdsToolBack(frame, frame.path.gate)
  for (const { gate } of branches) {
    // A setting that only makes the program throw as it starts is refused, and switches nothing.
    const isRefused =
      !optional &&
      frame.path.gate === before.gate &&
      !frame.machine.toolRuns &&
      !outcomes.some((each) => each.gate === gate)
    if (gate?.setting && !isRefused) frame.machine.decisive.set(gate.setting.name, gate.setting)
  }
  if (!optional || (frame.path.gate !== before.gate && isPrecondition(frame, frame.path.gate)))
    frame.path = within(frame.path, frame.path.tests, before.gate)
  mergeVariables(frame, outcomes, branches[0]?.tests.filter(isDecision) ?? [])
  return outcomes.length > 0
}

/** A flag that is set one way or another by a person's answer carries that answer. */
function mergeVariables(frame: Frame, outcomes: readonly Outcome[], answers: readonly Test[]): void {
  if (outcomes.every(({ written }) => written.size === 0)) return
  const least = Math.min(...outcomes.map(({ gate }) => rank(gate)))
  const merged: Outcome['written'] = new Map()
  for (const [scope, names] of outcomes.flatMap(({ written }) => [...written])) {
    const values = merged.get(scope) ?? new Map<string, Binding>()
    merged.set(scope, values)
    for (const [name, binding] of names) {
      if (values.has(name)) continue
      let all: Value | undefined
      for (const outcome of outcomes.length > 1 ? outcomes : []) {
        const own = outcome.written.get(scope)?.get(name)
        const old = scope.variables.get(name)
        const fresh = outcomes.some(({ written }) => written.get(scope)?.get(name) === old)
        const value = own ?? (fresh ? undefined : old)
        if (value) all = join(all, gated(force(value), rank(outcome.gate) > least ? outcome.gate : undefined))
      }
      const isFlag =
        answers.length > 0 &&
        all &&
        all.options.length > 1 &&
        all.options.every(({ atom }) => atom.kind === 'constant' || atom.kind === 'external')
      values.set(name, all && isFlag ? withTests(all, answers) : (all ?? binding))
    }
  }
  for (const [scope, values] of merged) for (const [name, value] of values) write(frame, scope, name, value)
}

/** The branches that a condition allows. Inside each, a tested variable is only what passes the test. */
export function branchesOn(
  frame: Frame,
  test: Expression,
  value: Value,
  yes: () => boolean,
  no: () => boolean,
): Branch[] {
  const truth = truthOf(value)
  const narrowed = (holds: boolean, run: () => boolean) => (): boolean => {
    narrowVariable(frame, test, holds)
    return run()
  }
  const branches: Branch[] = []
  if (truth.yes) branches.push({ tests: value.tests, gate: truth.yes.gate, run: narrowed(true, yes) })
  if (truth.no) branches.push({ tests: negate(value.tests), gate: truth.no.gate, run: narrowed(false, no) })
  return branches
}

function narrowVariable(frame: Frame, test: Expression, holds: boolean): void {
  if (test.kind === 'not') narrowVariable(frame, test.operand, !holds)
  else if (test.kind === 'name') change(frame, test.name, (value) => narrow(value, holds ? 'yes' : 'no'))
  else if (test.kind !== 'binary') return
  else if (test.operator === (holds ? 'and' : 'or')) {
    narrowVariable(frame, test.left, holds)
    narrowVariable(frame, test.right, holds)
  } else if (test.operator === '==' && test.left.kind === 'name' && test.right.kind === 'literal') {
    if (test.right.value === null && !holds) change(frame, test.left.name, withoutNull)
  }
}

function change(frame: Frame, name: string, to: (value: Value) => Value): void {
  const scope = scopeOf(frame.scope, name)
  const binding = scope === frame.scope || scope === frame.home ? scope.variables.get(name) : undefined
  if (!scope || !binding || typeof binding === 'function') return
  const worthIt = binding.options.some(({ atom }) => isNull(atom) || (atom.kind === 'unknown' && atom.unset))
  const value = worthIt ? to(binding) : undefined
  if (value && value.options.length > 0) write(frame, scope, name, value)
}
