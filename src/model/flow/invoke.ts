/** Runs one of the project's functions, once for each set of arguments that could make a difference. */
import type { FunctionDefinition, Parameter, TypeReference } from '../../extract/facts.js'
import { dialectOf } from '../dialects/index.js'
import type { Site } from '../subject.js'
import { bind } from './assign.js'
import { holdsToolBack, withExemptions } from './exits.js'
import { asOutcome, evaluate } from './expressions.js'
import { beyondRequired, combine, lesser, MODE, rank, type Gate } from './gates.js'
import { blend, valuesIn } from './inspect.js'
import { argumentBit, MARK, RUN_TIME } from './marks.js'
import { planRun } from './memo.js'
import { withFallback } from './operators.js'
import { dependencyOf, isCommandOption } from './options.js'
import { recoveredSwitch } from './recovered.js'
import { childScope, record, siteOf, type Frame } from './scope.js'
import { configurable, flagValue, isSetting } from './settings.js'
import { runBlock } from './statements.js'
import { assume, isDecision, meet, START, type Test } from './trace.js'
import { asDeclared } from './types.js'
import {
  atomsOf,
  constant,
  gated,
  idOf,
  join,
  listOf,
  marked,
  NOTHING,
  thing,
  UNKNOWN,
  valueOf,
  type Args,
  type Closure,
  type Value,
} from './values.js'
import { withNamedVerdict } from './verdicts.js'

const COST_OF_A_CALL = 10
const MAX_ESTABLISHED = 12
const OPTIONS_NAME = /^_?(\w*(options|opts|config|settings|params|props)|cfg|init)$/i

export function invoke(frame: Frame, closure: Closure, given: Args, site: Site): Value {
  const { machine } = frame
  const { definition } = closure
  if (machine.running.indexOf(definition) !== machine.running.lastIndexOf(definition))
    return blend(valuesIn(given))
  const gate = combine(frame.ambient, frame.path.gate)
  const ambient = beyondRequired(gate?.setting && gate)
  let runs = machine.invocations.get(definition)
  if (!runs)
    machine.invocations.set(definition, (runs = { byKey: new Map(), spent: 0, steered: 0, gate: ambient }))
  runs.gate = lesser(runs.gate, ambient)
  // What an opt-in branch has spent must not leave the default one, which comes after it, with rough runs.
  if (!ambient && !runs.ranByDefault && dialectOf(frame.module.language))
    Object.assign(runs, { ranByDefault: true, spent: 0, steered: 0 })
  const { args, key } = planRun(machine, closure, given, ambient, runs)
  let invocation = runs.byKey.get(key)
  if (!invocation) {
    const callee = machine.frame(childScope(closure.scope), closure, ambient)
    runs.byKey.set(key, (invocation = callee.invocation))
    invocation.result = blend(valuesIn(args))
    machine.running.push(definition)
    run(callee, closure, args)
    machine.running.pop()
    runs.spent += callee.work + COST_OF_A_CALL
    machine.work += callee.work + COST_OF_A_CALL
  }
  record(frame, { kind: 'invoke', invocation, site })
  frame.path = assume(frame.path, invocation.established, invocation.needs)
  return withNamedVerdict(invocation, args, site)
}

function run(frame: Frame, closure: Closure, args: Args): void {
  const { definition } = closure
  const site = siteOf(frame, definition)
  const python = frame.module.language === 'python'
  if (closure.self && !python && !definition.lexicalThis) frame.scope.variables.set('this', closure.self)
  bindParameters(
    frame,
    definition,
    closure.self && python ? { ...args, positional: [closure.self, ...args.positional] } : args,
  )
  const given = blend(valuesIn(args))
  if (given.marks & MARK.model) {
    frame.shown = given
    frame.invocation.steeredBy = given.argument
  }
  if (runBlock(frame, definition.body)) frame.exits.push({ path: frame.path, value: constant(null, site) })

  const { exits, invocation } = frame
  const least = Math.min(...exits.map(({ path }) => rank(path.gate)))
  let result = NOTHING
  const outcomes = withExemptions(
    exits.map(({ path, value }) =>
      exits.length > 1 ? asOutcome(value, path.tests.filter(isWorthPassingOn)) : value,
    ),
    exits,
  )
  for (const [position, { path, value }] of exits.entries()) {
    const gate: Gate | undefined = rank(path.gate) > least || path.gate?.setting ? path.gate : undefined
    result = join(result, gated(outcomes[position] ?? value, gate))
  }
  const last = definition.body.at(-1)?.kind
  // A method that only throws is abstract: what overrides it may well return.
  const aborts = exits.length === 0 && !closure.self && (last === 'throw' || last === 'expression')
  invocation.result =
    result === NOTHING && aborts
      ? NOTHING
      : asDeclared(frame, closure.scope, result.options.length > 0 ? result : UNKNOWN, definition.returns)
  const onReturn = meet(
    START,
    exits.map(({ path }) => path),
  )
  if (holdsToolBack(frame, onReturn.gate)) invocation.needs = onReturn.gate
  invocation.established = onReturn.tests
    .filter(
      (test) =>
        isWorthPassingOn(test) &&
        (test.kind !== 'equals' || test.subject.marks & (MARK.event | MARK.relative)),
    )
    .slice(-MAX_ESTABLISHED)
}

function isWorthPassingOn(test: Test): boolean {
  return test.kind !== 'compare' || (test.subject.marks & MARK.model) !== 0
}

function bindParameters(frame: Frame, definition: FunctionDefinition, args: Args): void {
  const positional = [...args.positional]
  const named = new Map(args.named)
  for (const parameter of definition.parameters) {
    const site = { file: frame.module.file, line: parameter.line, endLine: parameter.line }
    const name = parameter.target.kind === 'name' ? parameter.target.name : ''
    let value: Value
    if (parameter.rest === 'items') value = listOf(positional.splice(0), site, args.spread)
    else if (parameter.rest === 'entries') {
      const rest = thing('record', site)
      rest.fields = named
      if (args.spread) rest.rest = args.spread
      value = valueOf(rest)
    } else {
      const given = (parameter.namedOnly ? undefined : positional.shift()) ?? named.get(name)
      named.delete(name)
      value = asDeclared(
        frame,
        frame.scope,
        valueFor(frame, parameter, name, given, args.spread, site),
        parameter.type,
      )
    }
    const answers = value.tests.filter(isDecision)
    bind(
      frame,
      parameter.target,
      answers.length === value.tests.length ? value : { ...value, tests: answers },
      site,
      true,
    )
  }
}

const isContext = (type: TypeReference | null): boolean =>
  type?.kind === 'named' && (type.path.at(-1) ?? '').endsWith('Context')

function valueFor(
  frame: Frame,
  parameter: Parameter,
  name: string,
  given: Value | undefined,
  spread: Value | undefined,
  site: Site,
): Value {
  const fallback = parameter.fallback ?? dependencyOf(parameter)
  if (given && given !== NOTHING) {
    const undefinedToo = fallback && frame.module.language === 'typescript'
    return undefinedToo
      ? withFallback(given, () => evaluate(frame, fallback), name, site)
      : recoveredSwitch(frame, name, given)
  }
  const standIn = fallback ? evaluate(frame, fallback) : undefined
  if (!spread) return standIn ?? (frame.module.language === 'python' ? UNKNOWN : constant(null, site))
  if (spread.marks & RUN_TIME) {
    // A wrapper passes on the model's arguments, and supplies the context itself.
    if (isContext(parameter.type)) return UNKNOWN
    return join(
      standIn,
      marked(
        blend([spread]),
        0,
        spread.marks & MARK.model && !spread.argument && name ? argumentBit(name) : 0,
      ),
    )
  }
  if (
    frame.module.language === 'typescript' &&
    (parameter.target.kind === 'entries' || OPTIONS_NAME.test(name))
  ) {
    return valueOf({
      kind: 'unknown',
      id: idOf(`options:${site.file}:${site.line}`),
      path: '?',
      options: frame.invocation.closure?.definition.name ?? '',
    })
  }
  if (!standIn && !parameter.optional) return UNKNOWN
  const declared = atomsOf(standIn, 'unknown').some(({ setting }) => setting)
  if (standIn && declared) return standIn
  if (isCommandOption(parameter))
    return flagValue(frame.machine, standIn, `--${name.replaceAll('_', '-')}`, site)
  return isSetting(name, frame.invocation.closure?.definition.name)
    ? configurable(standIn, { name, source: 'parameter', site })
    : join(standIn, gated(UNKNOWN, MODE))
}
