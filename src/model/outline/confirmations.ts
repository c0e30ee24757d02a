/** A confirmation that is an argument of the call, so that the model gives it. */
import type { Expression, FunctionDefinition, Statement, Target } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import { remembered } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import { leaves, nodesIn, wordOf, writtenName, type Body } from './bodies.js'

const CONFIRMS =
  /^((user|human|is)_)?(confirm(ed|ation)?|approved)(_(delete|deletion|destructive|action|write))?$/

const namesIn = (target: Target): string[] =>
  target.kind === 'entries'
    ? target.entries.flatMap((entry) => namesIn(entry.target))
    : target.kind === 'name'
      ? [target.name]
      : []

/** The variable that an expression starts from. */
function rootOf(node: Node): string | undefined {
  if (node.kind === 'member' || node.kind === 'index') return rootOf(node.object)
  if (node.kind === 'binary') return rootOf(node.left)
  return node.kind === 'call' ? rootOf(node.callee) : node.kind === 'name' ? node.name : undefined
}

/** The name that is read: a variable, a field, or the key given to a getter. */
function nameRead(node: Node): string {
  if (node.kind === 'index') return wordOf(node.key)
  if (node.kind !== 'call') return node.kind === 'literal' ? '' : wordOf(node)
  const key = node.args[0]?.value
  return key?.kind === 'literal' && /^get/i.test(wordOf(node.callee)) ? wordOf(key) : ''
}

/** `confirm(…)` asks someone; `confirm` is a value. */
function valuesIn(test: Expression): Node[] {
  const nodes = nodesIn([test])
  const callees = new Set<Node>(nodes.flatMap((node) => (node.kind === 'call' ? node.callee : [])))
  return nodes.filter((node) => !callees.has(node))
}

export interface Confirmation {
  name: string
  line: number
  /** The last line of the block that it guards. */
  until: number
}

const ARGUMENTS = /^(args|arguments|params|input|request|req)$/

const conjunctsOf = (test: Expression): Expression[] =>
  test.kind === 'binary' && test.operator === 'and' ? [test.left, test.right].flatMap(conjunctsOf) : [test]

const endOfBlockWith = (statement: Statement, body: readonly Statement[]): number =>
  nodesIn(body)
    .flatMap((node) => (node.kind === 'if' ? [node.then, node.otherwise] : []))
    .find((block) => block.includes(statement))
    ?.at(-1)?.endLine ?? Infinity

function confirmationAmong(names: readonly string[], { body }: FunctionDefinition): Confirmation | undefined {
  const given = new Set(names)
  const isGiven = (node: Node): boolean => given.has(rootOf(node) ?? '')
  for (const node of nodesIn(body)) {
    if (node.kind === 'declare' && node.value && isGiven(node.value)) {
      const isRead = node.value.kind !== 'call' || nameRead(node.value) !== ''
      for (const name of isRead ? namesIn(node.target) : []) given.add(name)
    }
    if (node.kind !== 'if' || !leaves(node.then)) continue
    const conditions = conjunctsOf(node.test)
    const read = conditions
      .flatMap((each) => (each.kind === 'not' ? valuesIn(each) : []))
      .find((each) => isGiven(each) && CONFIRMS.test(snakeCase(nameRead(each))))
    // Any other condition may be a setting that ships off.
    if (read && conditions.every((each) => nodesIn([each]).some(isGiven)))
      return { name: nameRead(read), line: node.line, until: endOfBlockWith(node, body) }
  }
  return undefined
}

const parametersOf = ({ parameters }: FunctionDefinition): string[] =>
  parameters.flatMap(({ target }) => namesIn(target))

/** Where a handler gives up unless such an argument is set. */
export const confirmationIn = remembered((handler: FunctionDefinition) =>
  confirmationAmong(
    parametersOf(handler).filter((name) => !/^(self|this|ctx|context|extra)$/.test(name)),
    handler,
  ),
)

/** The same for a function that a handler passes all of its arguments to. */
export const confirmationPassedTo = remembered((helper: FunctionDefinition) =>
  confirmationAmong(
    parametersOf(helper).filter((name) => ARGUMENTS.test(name)),
    helper,
  ),
)

export const confirmingParameter = (handler: FunctionDefinition): string | undefined =>
  parametersOf(handler).find((name) => CONFIRMS.test(snakeCase(name)))

/** The lines at which a function always hands that argument to another, and ignores what comes back. */
export const linesHandingOn = ({ body }: FunctionDefinition, name: string): number[] =>
  body.flatMap((node) =>
    node.kind === 'expression' &&
    node.value.kind === 'call' &&
    node.value.args.some(({ value }) => value.kind === 'name' && value.name === name)
      ? node.value.line
      : [],
  )

const WANTS_A_QUESTION =
  /^((needs?|requires?)_(user_)?(approval|confirmation|permission)|(is_)?(dangerous|risky))$/

/** This line runs only if the call's own arguments say that someone should be asked. */
export const isAskedOnRequest = ({ body }: FunctionDefinition, line: number): boolean =>
  nodesIn(body).some(
    (node) =>
      node.kind === 'if' &&
      node.line <= line &&
      line <= (node.then.at(-1)?.endLine ?? 0) &&
      conjunctsOf(node.test).some(
        (each) =>
          WANTS_A_QUESTION.test(snakeCase(nameRead(each))) &&
          nodesIn([each]).some((part) =>
            /^(tool_)?(args|arguments|input)$/.test(snakeCase(writtenName(part))),
          ),
      ),
  )

/** It keeps the start of some text, and marks that the rest is left out. */
export const cutsShort = ({ definition }: Body): boolean =>
  nodesIn(definition.body).some((node) => {
    const parts =
      node.kind === 'template' ? node.parts : node.kind === 'binary' ? [node.left, node.right] : []
    const isCut = (part: Node): boolean =>
      part.kind === 'slice' || (part.kind === 'call' && /^(slice|substring)$/.test(writtenName(part.callee)))
    return parts.some(isCut) && parts.some((part) => /^\s?(\.\.\.|…)/.test(wordOf(part)))
  })
