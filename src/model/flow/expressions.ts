import type { Expression, FunctionDefinition, Language, Span } from '../../extract/facts.js'
import type { Site } from '../subject.js'
import { noteAddition } from './additions.js'
import { bind } from './assign.js'
import { branchesOn, runBranches } from './branches.js'
import { callMethod, callValue } from './calls.js'
import { defineClass, definesMethod } from './classes.js'
import { superCall } from './instances.js'
import { decorate } from './decorators.js'
import { MODE } from './gates.js'
import { blend, constantOf, stringsIn } from './inspect.js'
import { callLibrary } from './library.js'
import { evaluateComprehension } from './loops.js'
import { MARK } from './marks.js'
import { externalMember, readIndex, readMember } from './members.js'
import { importForEffect, importMatching, importModule, reexported, required } from './modules.js'
import { noteRegistration } from './offers.js'
import { evaluateBinary, labelOf } from './operators.js'
import { evaluateArguments, evaluateList, evaluateRecord } from './records.js'
import { withMethodsNamed } from './reflection.js'
import { recoveredField, recoveredLookUp } from './recovered.js'
import { concatenate, noteMask } from './rewrites.js'
import { force, MAX_DEPTH, record, scopeOf, siteOf, type Frame, type Scope } from './scope.js'
import { asOwnWord, asToolFlag } from './tool-flags.js'
import { negate, type Test } from './trace.js'
import { booleanOf, opposite, truthOf } from './truth.js'
import { asDeclared } from './types.js'
import {
  argsOf,
  atomsOf,
  constant,
  gated,
  idOf,
  join,
  joinAll,
  listOf,
  newId,
  NOTHING,
  UNKNOWN,
  valueOf,
  withTests,
  type Closure,
  type External,
  type Value,
} from './values.js'

type Of<K extends Expression['kind']> = Extract<Expression, { kind: K }>

const GLOBALS: Record<Language, External> = {
  go: { kind: 'external', id: -3, path: 'builtins' },
  rust: { kind: 'external', id: -4, path: 'builtins' },
  python: { kind: 'external', id: -1, path: 'builtins' },
  typescript: { kind: 'external', id: -2, path: 'globalThis' },
}

export function lookUp(frame: Frame, name: string, from: Scope = frame.scope): Value {
  const scope = scopeOf(from, name)
  const binding = scope?.variables.get(name)
  if (scope && binding) {
    const value = force(binding)
    if (value.options[0]?.atom.kind === 'closure') frame.machine.lookedUp.add(name)
    const shared =
      scope !== frame.scope && scope !== frame.home && frame.machine.project.usage.shared.has(name)
    const stale = shared && value.options.every(({ atom }) => atom.kind === 'constant')
    return stale ? join(value, gated(UNKNOWN, MODE)) : value
  }
  if (name === 'this') return UNKNOWN
  const { language } = from.module
  if (name === 'globalThis') return valueOf(GLOBALS[language])
  const starred = language !== 'typescript' ? reexported(frame, from.module, name) : undefined
  return starred ?? externalMember(GLOBALS[language], name)
}

export function closureOf(frame: Frame, definition: FunctionDefinition, scope: Scope): Closure {
  const closure: Closure = { kind: 'closure', id: newId(), definition, scope }
  if (definition.lexicalThis && frame.owner) closure.owner = frame.owner
  if (!frame.machine.closures.has(definition)) frame.machine.closures.set(definition, closure)
  return closure
}

export function evaluate(frame: Frame, expression: Expression): Value {
  const { machine } = frame
  frame.work++
  if (expression.kind === 'name') return lookUp(frame, expression.name)
  if (expression.kind === 'literal') {
    let value = machine.literals.get(expression)
    if (!value)
      machine.literals.set(expression, (value = constant(expression.value, siteOf(frame, expression))))
    return value
  }
  if (machine.depth > MAX_DEPTH) {
    machine.truncated.add(frame.module.file)
    return UNKNOWN
  }
  machine.depth++
  const value = evaluateCompound(frame, expression)
  machine.depth--
  return value
}

function evaluateCompound(frame: Frame, expression: Exclude<Expression, Of<'name' | 'literal'>>): Value {
  const site = siteOf(frame, expression)
  const each = (parts: Expression[]): Value[] => parts.map((part) => evaluate(frame, part))
  switch (expression.kind) {
    case 'regex':
      return valueOf({ kind: 'regex', id: idOf(`regex:${expression.source}`), source: expression.source })
    case 'member': {
      const { object, name } = expression
      const holder = evaluate(frame, object)
      const read = (value: Value): Value => readMember(frame, value, name, site)
      return recoveredField(frame, object, name, asToolFlag(read(holder), holder, name, site, read))
    }
    case 'index':
      return subscript(frame, evaluate(frame, expression.object), evaluate(frame, expression.key), site)
    case 'slice':
      return evaluateSlice(frame, expression)
    case 'call': {
      const result = evaluateCall(frame, expression)
      // A promise is true whatever it settles to.
      return expression.unawaited && promises(frame, expression.callee) ? constant(true, site) : result
    }
    case 'template':
      return concatenate(frame, each(expression.parts), site)
    case 'list':
      return evaluateList(frame, expression)
    case 'record':
      return evaluateRecord(frame, expression)
    case 'function': {
      const { definition } = expression
      return decorate(frame, valueOf(closureOf(frame, definition, frame.scope)), definition.decorators, site)
    }
    case 'class':
      return frame.machine.dead.has(expression.definition)
        ? UNKNOWN
        : defineClass(frame, expression.definition)
    case 'binary':
      return evaluateBinary(frame, expression)
    case 'not': {
      const operand = asOwnWord(evaluate(frame, expression.operand), labelOf(expression.operand), site)
      return {
        ...booleanOf(opposite(truthOf(operand)), site),
        marks: operand.marks,
        tests: negate(operand.tests),
      }
    }
    case 'choice':
      return evaluateChoice(frame, expression)
    case 'comprehension':
      return evaluateComprehension(frame, expression)
    case 'assign': {
      const value = asDeclared(frame, frame.scope, evaluate(frame, expression.value), expression.type)
      bind(frame, expression.target, value, site, false)
      return value === NOTHING ? UNKNOWN : value
    }
    case 'import':
      return evaluateImport(frame, expression)
    case 'yield':
      frame.exits.push({ path: frame.path, value: listOf([], site, evaluate(frame, expression.value)) })
      return UNKNOWN
    case 'opaque':
      return blend(each(expression.parts))
  }
}

function evaluateCall(frame: Frame, { callee, args: given, line, endLine }: Of<'call'>): Value {
  const site = siteOf(frame, { line, endLine })
  const viaSuper = (expression: Expression): boolean =>
    expression.kind === 'name' && expression.name === 'super'
  if (viaSuper(callee)) return superCall(frame, 'constructor', evaluateArguments(frame, given), site)
  if (callee.kind !== 'member') {
    const value = evaluate(frame, callee)
    const args = evaluateArguments(frame, given)
    if (callee.kind === 'name') noteRegistration(frame, callee.name, args, site)
    return recoveredLookUp(frame, callee, args, callValue(frame, value, args, site, labelOf(callee)))
  }
  if (viaSuper(callee.object)) return superCall(frame, callee.name, evaluateArguments(frame, given), site)
  const receiver = evaluate(frame, callee.object)
  // In a chain of calls over several lines, each call is cited at its own name.
  const own = callee.object.kind === 'call' ? { ...site, line: Math.max(line, callee.endLine) } : site
  const args = evaluateArguments(frame, given)
  noteAddition(frame, callee.object, callee.name, receiver, args)
  noteRegistration(frame, callee.name, args, own)
  const result = callMethod(frame, receiver, callee.name, args, own, labelOf(callee.object))
  return recoveredLookUp(frame, callee, args, asToolFlag(result, receiver, callee.name, own))
}

function evaluateChoice(frame: Frame, expression: Of<'choice'>): Value {
  const test = evaluate(frame, expression.test)
  const truth = truthOf(test)
  let result = NOTHING
  const side = (branch: Expression, holds: boolean) => (): boolean => {
    const value = noteMask(frame, evaluate(frame, branch))
    result = join(
      result,
      gated(asOutcome(value, holds ? test.tests : negate(test.tests)), truth[holds ? 'yes' : 'no']?.gate),
    )
    return true
  }
  runBranches(
    frame,
    branchesOn(frame, expression.test, test, side(expression.then, true), side(expression.otherwise, false)),
  )
  return result
}

const VERDICT_FIELDS = /^(ok|valid|is_?valid|allowed|allow|success|safe|approved)$/i

/** A value that is produced only where some tests hold tells its reader that they do. */
export function asOutcome(value: Value, tests: readonly Test[]): Value {
  if (tests.length === 0) return value
  const [container] = atomsOf(value, 'thing')
  const flag =
    container?.items[0] ?? [...(container?.fields ?? [])].find(([name]) => VERDICT_FIELDS.test(name))?.[1]
  const signal = constantOf(flag) ?? constantOf(value)
  return withTests(value, signal && !signal.value ? negate(tests) : tests)
}

function evaluateSlice(frame: Frame, expression: Of<'slice'>): Value {
  const value = evaluate(frame, expression.object)
  if (expression.end)
    noteTruncation(frame, value, evaluate(frame, expression.end), labelOf(expression.end), expression)
  return atomsOf(value, 'thing').length > 0 ? value : { ...blend([value]), tests: value.tests }
}

/** Cutting a result to a length limits its size. */
export function noteTruncation(frame: Frame, value: Value, end: Value, label: string, span: Span): void {
  const length = constantOf(end)?.value
  if (!(value.marks & MARK.result) || typeof length !== 'number' || length < 100) return
  const site = siteOf(frame, span)
  const id = idOf(`size:${site.file}:${site.line}`)
  record(frame, {
    kind: 'threshold',
    test: { id, kind: 'compare', site, label, subject: value, against: end, holds: true },
  })
}

function evaluateImport(frame: Frame, expression: Of<'import'>): Value {
  const name = evaluate(frame, expression.module)
  const specifiers = stringsIn(name)
  if (specifiers.length > 0)
    return joinAll(
      specifiers.map((specifier) => {
        const source = importModule(frame, specifier)
        importForEffect(frame, source, specifier, siteOf(frame, expression))
        return required(source)
      }),
    )
  return (
    importMatching(frame, name) ??
    callLibrary(frame, {
      path: 'globalThis.import',
      args: argsOf(name),
      site: siteOf(frame, expression),
    })
  )
}

const subscript = (frame: Frame, object: Value, key: Value, site: Site): Value =>
  definesMethod(object, '__getitem__')
    ? callMethod(frame, object, '__getitem__', argsOf(key), site)
    : withMethodsNamed(frame, readIndex(frame, object, key, site), object, key, site)

const isPath = (node: Expression): boolean =>
  node.kind === 'name' || (node.kind === 'member' && isPath(node.object))

function promises(frame: Frame, callee: Expression): boolean {
  const options = isPath(callee) ? evaluate(frame, callee).options : []
  return (
    options.length > 0 && options.every(({ atom }) => atom.kind === 'closure' && atom.definition.promises)
  )
}
