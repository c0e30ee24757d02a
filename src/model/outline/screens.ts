/** Code that the model's values passed on their way to an effect, and that may be what keeps it in bounds. */
import type { FunctionDefinition } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import { blend } from '../flow/inspect.js'
import type { Invocation } from '../flow/trace.js'
import type { Value } from '../flow/values.js'
import { stripsSeparators } from '../read/doubts.js'
import { remembered } from '../read/facts.js'
import { callersOf, type Reached } from '../read/reach.js'
import { snakeCase } from '../snake-case.js'
import { calleeOf, leaves, nodesIn, patternOf, wordOf, writtenName, type Call } from './bodies.js'

/** Calls between a function on the way and the test or rewrite. */
const MAX_HOPS = 4

/** What such a function refuses is up to rules that are data, and are not read. */
const POLICY =
  /(^|_)(policy|confine\w*|jail|(check|validate|ensure|assert)\w*_(access|allowed)|(file|path)\w*_(approval|permissions?))(_|$)/

/** A pattern that admits, or keeps, only the characters that it lists. */
const ADMITS_ONLY = /^\^[^[]{0,40}\[(?!\^)[^\]]{0,40}(a-[fz]|A-Z|0-9|\\[wd]).{0,120}\$$/
const KEEPS_ONLY = /^(\[\^[^\]/]{0,40}(a-z|A-Z|\\w)[^/]{0,40}\]|\\W)[+*]?$/

const listsCharacters = (node: Node): boolean =>
  ADMITS_ONLY.test(patternOf(node)) || KEEPS_ONLY.test(patternOf(node))

const isMatch = (node: Node): boolean =>
  node.kind === 'call' && /^(test|(full|is_)?match(_string)?)$/.test(calleeOf(node))

/** A branch that leaves, on a test of this sort. */
const leavesOn = (node: Node, isWanted: (part: Node) => boolean): boolean =>
  node.kind === 'if' && (leaves(node.then) || leaves(node.otherwise)) && nodesIn([node.test]).some(isWanted)

/** A start that is written out is a scheme or a flag. One that is worked out is a folder. */
const testsFolder = (node: Node): boolean =>
  node.kind === 'call' &&
  /^(starts_?with|has_prefix)$/.test(calleeOf(node)) &&
  !/^(literal|list)$/.test(node.args.at(-1)?.value.kind ?? 'list')

/** `Path(name).name` or `basename(name)`, which only a plain name is equal to. */
const isLastPart = (node: Node): boolean =>
  node.kind === 'member'
    ? node.name === 'name' &&
      node.object.kind === 'call' &&
      /^(pure_)?(posix_)?path$/.test(calleeOf(node.object))
    : node.kind === 'call' && /^base(name)?$/.test(calleeOf(node))

/** Cleaned from the root, a path has nowhere to climb to. */
const isRooted = (call: Call): boolean =>
  /^(clean|normalize|normpath)$/.test(calleeOf(call)) &&
  call.args.some(({ value }) => value.kind === 'binary' && wordOf(value.left) === '/')

function screensPath(node: Node): boolean {
  if (node.kind === 'call') {
    if (/^(is_relative_to|commonpath|commonprefix|secure_filename|is_local|slugify)$/.test(calleeOf(node)))
      return true
    if (stripsSeparators(node) || isRooted(node)) return true
    const isTest = /^(includes|contains|starts_?with|has_prefix)$/.test(calleeOf(node))
    return isTest && node.args.some(({ value }) => /^\.\.[/\\]?$/.test(wordOf(value)))
  }
  if (node.kind === 'binary')
    return (
      /^(in|==)$/.test(node.operator) &&
      [node.left, node.right].some(
        (side) => wordOf(side) === '..' || (node.operator === '==' && isLastPart(side)),
      )
    )
  if (node.kind === 'expression') return node.value.kind === 'call' && calleeOf(node.value) === 'relative_to'
  return listsCharacters(node) || leavesOn(node, testsFolder)
}

/** The text is parsed and its tree inspected, or it has to match a pattern. */
const screensCode = (node: Node): boolean =>
  (node.kind === 'member' && writtenName(node.object) === 'ast' && node.name === 'parse') ||
  leavesOn(node, (part) => part.kind === 'not' && nodesIn([part]).some(isMatch))

/** Asks whether such code ran before an effect: on the way, or in a function that was given the same argument. */
function passedThrough(screens: (node: Node) => boolean, named?: RegExp, maxHops = MAX_HOPS) {
  const firstLine = remembered(
    ({ body }: FunctionDefinition): number => nodesIn(body).find(screens)?.line ?? Infinity,
  )
  const lineOf = ({ closure }: Invocation): number => (closure ? firstLine(closure.definition) : Infinity)
  const isNamed = ({ closure }: Invocation): boolean =>
    named?.test(snakeCase(`${closure?.owner?.definition.name ?? ''}_${closure?.definition.name ?? ''}`)) ===
    true
  return (reached: Reached<'call'>, target: Value | undefined): boolean => {
    const { argument } = blend(target ? [target] : [])
    const seen = new Set<Invocation>()
    const isGivenIt = ({ steeredBy, closure }: Invocation): boolean =>
      steeredBy === undefined
        ? closure?.definition.role === 'getter'
        : steeredBy === 0 || argument === 0 || (steeredBy & argument) !== 0
    const within = (invocation: Invocation, end: number, hops: number): boolean =>
      lineOf(invocation) < end ||
      (hops > 0 &&
        invocation.steps.some((step) => {
          if (step.kind !== 'invoke' || step.site.line >= end || seen.has(step.invocation)) return false
          seen.add(step.invocation)
          return (
            isGivenIt(step.invocation) &&
            (isNamed(step.invocation) || within(step.invocation, Infinity, hops - 1))
          )
        }))
    const callers = callersOf(reached)
    for (const { invocation, site, parent } of callers) {
      seen.add(invocation)
      // The other handlers that one call can lead to do not run before this one.
      for (const step of parent?.invocation.steps ?? [])
        if (step.kind === 'invoke' && step.site === site) seen.add(step.invocation)
    }
    return callers.some(({ invocation }, position) => {
      const next = position === 0 ? reached.step.call.site : callers[position - 1]?.site
      return next !== undefined && within(invocation, next.endLine + 1, maxHops)
    })
  }
}

export const pathWasScreened = passedThrough(screensPath, POLICY)
export const urlWasScreened = passedThrough(() => false, POLICY)
export const codeWasScreened = passedThrough(screensCode)

/** `text.isdigit()`, or each of its characters looked up among those that are allowed. */
const testsCharacters = (node: Node): boolean =>
  (node.kind === 'call' && /^is(digit|numeric|decimal|alnum|alpha|identifier)$/.test(calleeOf(node))) ||
  /^(allowed|valid|safe)_char/.test(snakeCase(writtenName(node))) ||
  wordOf(node).includes('0123456789')

const quotesName = (node: Node): boolean =>
  node.kind === 'call' &&
  (/^_?(escape|quote|sanitize)_?(id|ident|identifier|name|literal)$/.test(calleeOf(node)) ||
    (calleeOf(node).startsWith('replace') &&
      node.args.some(({ value }) => /^(""|``|]])$/.test(wordOf(value)))))

export const charactersWereScreened = passedThrough((node) => leavesOn(node, testsCharacters), undefined, 2)
export const nameWasQuoted = passedThrough(quotesName, undefined, 2)

const PARSES_SQL = /^(parse_(sql\w*|one|statements?)|astify)$/

const parsesAndRefuses = (node: Node): boolean =>
  node.kind === 'if' &&
  leaves(node.then) &&
  nodesIn([node.test, ...node.then]).some((part) => part.kind === 'call' && PARSES_SQL.test(calleeOf(part)))

/** A test in a helper is most often a read-only mode, which has to be switched on. */
export const statementWasScreened = passedThrough(
  (node) =>
    parsesAndRefuses(node) ||
    leavesOn(
      node,
      (part) => part.kind === 'not' && nodesIn([part]).some((each) => /^\W*select\W*$/i.test(wordOf(each))),
    ),
  undefined,
  0,
)

const RUNS_FIRST = /^validate_(tool|input|param|arg)|permission|approval|confirm/
const ASKS_WHERE = /within|inside|outside|(valid|check)\w*_path/

/** A tool's class may test the path in a method of its own, which the dispatcher calls before the handler. */
export const hasScreeningHook = (reached: Reached<'call'>): boolean =>
  callersOf(reached).some(({ invocation: { closure } }) =>
    closure?.owner?.definition.methods.some(
      (method) => method !== closure.definition && isScreeningHook(method),
    ),
  )

const isScreeningHook = remembered(
  ({ name, body }: FunctionDefinition): boolean =>
    RUNS_FIRST.test(snakeCase(name ?? '')) &&
    nodesIn(body).some(
      (node) =>
        screensPath(node) ||
        (node.kind === 'call' && [POLICY, ASKS_WHERE].some((each) => each.test(calleeOf(node)))),
    ),
)
