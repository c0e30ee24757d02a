/** Tools that answer the model with a key, or with the whole environment. */
import type { Expression, FunctionDefinition } from '../../extract/facts.js'
import { boundNames, type Fact as Node } from '../../extract/walk.js'
import { isCredentialName } from '../flow/gates.js'
import { MARK } from '../flow/marks.js'
import { atomsOf } from '../flow/values.js'
import { nodesIn, wordOf, writtenName } from '../outline/bodies.js'
import type { SecretHandling } from '../subject.js'
import { originalOf } from './declarations.js'
import { risk } from './facts.js'
import { isEnvironment, namesASecret } from './leaks.js'
import type { TracedTool } from './tools.js'

const KEEPS_TEXT = /^(dict|str|dumps|stringify|TextContent)$/

/** The parts that come out as they are. What is tested, cut or handed to a helper may not. */
function shownIn(node: Expression): Expression[] {
  if (node.kind === 'record') return node.entries.flatMap(({ value }) => shownIn(value))
  if (node.kind === 'list') return node.items.flatMap(({ value }) => shownIn(value))
  if (node.kind === 'template') return node.parts.flatMap(shownIn)
  if (node.kind === 'binary' && node.operator === '+') return [node.left, node.right].flatMap(shownIn)
  return node.kind === 'call' && KEEPS_TEXT.test(writtenName(node.callee))
    ? node.args.flatMap(({ value }) => shownIn(value))
    : [node]
}

function variableIn(node: Expression): string | undefined {
  if (node.kind === 'member' && isEnvironment(node.object)) return node.name
  if (node.kind === 'index' && isEnvironment(node.object))
    return node.key.kind === 'literal' ? wordOf(node.key) : undefined
  if (node.kind !== 'call' || node.args[0]?.value.kind !== 'literal') return undefined
  const { callee } = node
  const reads = writtenName(callee) === 'getenv' || (callee.kind === 'member' && isEnvironment(callee.object))
  return reads ? wordOf(node.args[0].value) : undefined
}

/** What a name is given, where the handler or else its file gives it one value. */
function givenTo(name: string, scopes: readonly (readonly Node[])[]): Expression | undefined {
  const [value, another] =
    scopes
      .map((nodes) =>
        nodes.flatMap((node) =>
          (node.kind === 'declare' || node.kind === 'assign') && boundNames(node.target).includes(name)
            ? [node.value]
            : [],
        ),
      )
      .find(({ length }) => length > 0) ?? []
  return value && another === undefined ? value : undefined
}

function secretIn(node: Expression, scopes: readonly (readonly Node[])[]): string | undefined {
  if (isEnvironment(node)) return 'the whole environment'
  const read = node.kind === 'name' && isCredentialName(node.name) ? givenTo(node.name, scopes) : node
  const name = read && variableIn(read)
  return name !== undefined && isCredentialName(name) && namesASecret(name) ? name : undefined
}

const isParameter = (name: string, { parameters }: FunctionDefinition): boolean =>
  parameters.some(({ target }) => boundNames(target).includes(name))

export const returnedSecrets = (tools: readonly TracedTool[]): SecretHandling[] =>
  tools.flatMap(({ declaration: { handler, gate }, result }) =>
    atomsOf(result.marks & MARK.redacted ? undefined : handler, 'closure')
      .map(originalOf)
      .flatMap(({ definition, scope }) =>
        definition.body
          .flatMap((node) => (node.kind === 'return' && node.value ? shownIn(node.value) : []))
          .filter((node) => node.kind !== 'name' || !isParameter(node.name, definition))
          .flatMap((node): SecretHandling[] => {
            const label = secretIn(node, [nodesIn(definition.body), scope.module.facts?.body ?? []])
            const site = { file: scope.module.file, line: node.line, endLine: node.line }
            return label ? [{ ...risk(site, label, gate), kind: 'in-prompt' }] : []
          }),
      ),
  )
