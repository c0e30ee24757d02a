/** The terms on which a function honours a stored approval, read from the shape of its body. */
import type { Expression, FunctionDefinition, Statement } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import { remembered } from '../read/facts.js'
import { calleeOf, callsIn, nodesIn, wordsIn, writtenName } from './bodies.js'

/** Each term is the line that enforces it. */
export interface Redemption {
  /** The name of what the grant is looked up in. */
  store: string
  line: number
  bound: number | undefined
  expires: number | undefined
  singleUse: number | undefined
}

const LOOKS_UP = /^(get|pop|getdel|take|load|find|lookup)$/
const TAKES = /^(pop|getdel|take)$/
const REMOVES = /^(pop|delete|del|remove|discard)$/
const CLOCK = /^(time|monotonic|now|utcnow)$/
const DIGESTS = /^(sha\d+\w*|blake\w+|create_hash|sum256|dumps|stringify|marshal)$/
const ARGUMENTS = /^(\w*(input|arguments|args|params|parameters)|command|payload)$/i
const ORDERING = /^[<>]=?$/

/** Resolves the name of a helper that the function calls. */
export type Helpers = (name: string) => FunctionDefinition | undefined

const mentions = (node: Node, name: string): boolean =>
  nodesIn([node]).some((each) => each.kind === 'name' && each.name === name)

const declarations = remembered(
  ({ body }: FunctionDefinition) =>
    new Map(
      nodesIn(body).flatMap((node) =>
        node.kind === 'declare' && node.target.kind === 'name' && node.value
          ? [[node.target.name, node.value] as const]
          : [],
      ),
    ),
)

/** An expression, with what the local variables in it were given. */
const spelledOut = (node: Node, within: FunctionDefinition): Node[] => [
  node,
  ...nodesIn([node]).flatMap((each) => (each.kind === 'name' && declarations(within).get(each.name)) || []),
]

/** It is a hash or a serialization that covers the call's arguments, and not only the tool's name. */
function digestsArguments(node: Node, within: FunctionDefinition, helpers: Helpers): boolean {
  const own = spelledOut(node, within)
  const all = [...own, ...callsIn(own).flatMap(({ callee }) => helpers(writtenName(callee))?.body ?? [])]
  return (
    callsIn(all).some((call) => DIGESTS.test(calleeOf(call))) &&
    wordsIn(all).some((word) => ARGUMENTS.test(word))
  )
}

function lookUpIn(value: Expression): { store: string; key: Expression; takes: boolean } | undefined {
  if (value.kind === 'index') return { store: writtenName(value.object), key: value.key, takes: false }
  if (value.kind !== 'call' || value.callee.kind !== 'member' || !LOOKS_UP.test(calleeOf(value)))
    return undefined
  const key = value.args[0]?.value
  return key && { store: writtenName(value.callee.object), key, takes: TAKES.test(calleeOf(value)) }
}

const saysNo = (last: Statement | undefined): boolean =>
  last?.kind === 'throw' ||
  (last?.kind === 'return' && (!last.value || (last.value.kind === 'literal' && !last.value.value)))

/** The conditions that the function's answer turns on. */
const decidersIn = (body: readonly Statement[]): readonly Node[] =>
  nodesIn(
    nodesIn(body).flatMap((node) =>
      node.kind === 'if' && saysNo(node.then.at(-1))
        ? node.test
        : node.kind === 'return'
          ? (node.value ?? [])
          : [],
    ),
  )

/** The grant is taken out of its store, or is marked in a field that turns it down the next time. */
function usedUpAt(body: readonly Statement[], grant: string, store: string): number | undefined {
  const tested = wordsIn(decidersIn(body))
  // Only what happens on every way through counts: dropping an expired grant uses nothing up.
  const always = body.flatMap((each) => (each.kind === 'with' ? each.body : each))
  return nodesIn(always.filter(({ kind }) => kind === 'expression')).find((node) => {
    if (node.kind === 'call') return REMOVES.test(calleeOf(node)) && wordsIn([node.callee]).includes(store)
    if (node.kind !== 'assign' || (node.target.kind !== 'member' && node.target.kind !== 'index'))
      return false
    const field = node.target.kind === 'member' ? node.target.name : wordsIn([node.target.key])[0]
    return mentions(node.target.object, grant) && tested.includes(field ?? '')
  })?.line
}

export const redemptionIn = remembered(
  (definition: FunctionDefinition, helpers: Helpers): Redemption | undefined => {
    for (const [grant, value] of declarations(definition)) {
      const found = lookUpIn(value)
      if (!found?.store) continue
      const deciders = decidersIn(definition.body).filter((node) => mentions(node, grant))
      const comparison = (operator: RegExp, fits: (side: Expression) => boolean): number | undefined =>
        deciders.find(
          (node) =>
            node.kind === 'binary' && operator.test(node.operator) && [node.left, node.right].some(fits),
        )?.line
      const bound = digestsArguments(found.key, definition, helpers)
        ? value.line
        : comparison(/^==$/, (side) => !mentions(side, grant) && digestsArguments(side, definition, helpers))
      const expires = comparison(ORDERING, (side) =>
        callsIn(spelledOut(side, definition)).some((call) => CLOCK.test(calleeOf(call))),
      )
      const singleUse = found.takes ? value.line : usedUpAt(definition.body, grant, found.store)
      if (deciders.length > 0 && (bound ?? expires))
        return { store: found.store, line: value.line, bound, expires, singleUse }
    }
    return undefined
  },
)

/** The lines at which a function puts something in a store of this name. */
export const writesTo = ({ body }: FunctionDefinition, store: string): number[] =>
  nodesIn(body).flatMap((node) => {
    const written =
      node.kind === 'assign' && node.target.kind === 'index'
        ? node.target.object
        : node.kind === 'call' && node.callee.kind === 'member' && /^(set|setex|put)$/.test(calleeOf(node))
          ? node.callee.object
          : undefined
    return written && writtenName(written) === store ? node.line : []
  })
