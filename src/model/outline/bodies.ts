/**
 * The functions that ran, as they are written. Where values were lost, a function's name and the shape of its
 * body still say what it is for. Whatever is read that way is inferred.
 */
import type { Expression, FunctionDefinition, Statement } from '../../extract/facts.js'
import { walk, type Fact as Node } from '../../extract/walk.js'
import type { Gate } from '../flow/gates.js'
import type { Machine } from '../flow/machine.js'
import { control, groupBy, remembered } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import { spans } from '../spans.js'
import type { Fact, Site } from '../subject.js'

export type Call = Extract<Expression, { kind: 'call' }>

export interface Body {
  definition: FunctionDefinition
  /** In snake case, whatever the language. */
  name: string
  /** Its class, likewise. */
  owner: string
  file: string
  /** What even its least demanding run waited for. */
  gate: Gate | undefined
}

export const bodiesOf = remembered(({ invocations, closures }: Machine): Body[] =>
  [...invocations].flatMap(([definition, { gate }]) => {
    const closure = closures.get(definition)
    if (!closure) return []
    const owner = snakeCase(closure.owner?.definition.name ?? '')
    const name = snakeCase(definition.name ?? '')
    return [{ definition, name, owner, file: closure.scope.module.file, gate }]
  }),
)

export const bodiesByName = remembered((machine: Machine) => groupBy(bodiesOf(machine), ({ name }) => name))

/** The functions that ran and that mention such a name. */
export function bodiesMentioning(machine: Machine, isWanted: (name: string) => boolean): Body[] {
  const definitions = new Set(
    [...machine.project.usage.mentions].flatMap(([name, within]) => (isWanted(name) ? [...within] : [])),
  )
  return bodiesOf(machine).filter(({ definition }) => definitions.has(definition))
}

/** Many searches go through the same files and functions. Short code is quicker to walk again than to keep. */
const listed = new WeakMap<readonly Node[], readonly Node[]>()
const WORTH_KEEPING = 40

export function nodesIn(nodes: readonly Node[]): readonly Node[] {
  const known = listed.get(nodes)
  if (known) return known
  const found: Node[] = []
  walk(nodes, (node) => found.push(node))
  if (found.length >= WORTH_KEEPING) listed.set(nodes, found)
  return found
}

export const callsIn = (nodes: readonly Node[]): Call[] =>
  nodesIn(nodes).filter((node) => node.kind === 'call')

export const callsOf = remembered(({ definition }: Body): Call[] => callsIn(definition.body))

/** The last name in an expression as it is written, such as a callee's. */
export const writtenName = (node: Node): string =>
  node.kind === 'name' || node.kind === 'member' ? node.name : ''

export const calleeOf = ({ callee }: Call): string => snakeCase(writtenName(callee))

/** The default in `Field(default=20)`, or in `getenv('MAX_STEPS', '20')`. */
export const defaultIn = ({ args }: Call): Expression | undefined =>
  (args.find(({ name }) => name === 'default') ?? args.findLast(({ name }) => !name))?.value

export const wordOf = (node: Node): string =>
  node.kind === 'literal' && typeof node.value === 'string' ? node.value : writtenName(node)

export const patternOf = (node: Node): string => (node.kind === 'regex' ? node.source : wordOf(node))

/** The names and strings in some code. */
export function wordsIn(nodes: readonly Node[]): string[] {
  const words: string[] = []
  for (const node of nodesIn(nodes)) {
    const word = wordOf(node)
    if (word !== '') words.push(word)
  }
  return words
}

/** The block can end its function or its loop's round. */
export const leaves = (block: readonly Statement[]): boolean =>
  nodesIn(block).some(({ kind }) => kind === 'return' || kind === 'throw' || kind === 'jump')

const TESTS =
  /^(test|includes|has|some|every|any|all|starts_?with|ends_?with|contains|has_(pre|suf)fix|match_string|is_match)$/

const isVerdict = (value: Expression | null): boolean =>
  value?.kind === 'not' ||
  (value?.kind === 'literal' && typeof value.value === 'boolean') ||
  (value?.kind === 'call' && TESTS.test(calleeOf(value))) ||
  (value?.kind === 'binary' &&
    (/^(and|or)$/.test(value.operator)
      ? isVerdict(value.left) && isVerdict(value.right)
      : /^(==|in|[<>]=?)$/.test(value.operator)))

/** All that it returns is a yes or a no, whatever it is called. */
export const answersYesOrNo = remembered(({ definition }: Body): boolean => {
  const returns = nodesIn(definition.body).filter((node) => node.kind === 'return')
  return definition.body.length <= 4 && returns.length > 0 && returns.every(({ value }) => isVerdict(value))
})

export const lineIn = ({ file }: Body, { line }: { line: number }): Site => ({ file, line, endLine: line })

export const inferredControl = (body: Body, at: { line: number }, label: string): Fact => ({
  ...control(lineIn(body, at), label, body.gate),
  inferred: true,
})

const bodiesByFile = remembered((machine: Machine) => groupBy(bodiesOf(machine), ({ file }) => file))

/** The functions that hold a line. */
export const bodiesAround = (machine: Machine, site: Site): Body[] =>
  (bodiesByFile(machine).get(site.file) ?? []).filter(({ definition }) => spans(definition, site.line))

/** Of functions that lie inside one another. */
export const innermost = (bodies: readonly Body[]): Body | undefined =>
  bodies.toSorted((a, b) => b.definition.line - a.definition.line)[0]

const callsByLine = remembered((module: Statement[]) => groupBy(callsIn(module), ({ line }) => String(line)))

/** The calls that are written on a site's first line. */
export function callsAt({ project }: Machine, { file, line }: Pick<Site, 'file' | 'line'>): Call[] {
  const module = project.facts.get(file)?.body
  return (module && callsByLine(module).get(String(line))) ?? []
}

/** Those that start on any of its lines. */
export const callsWithin = (machine: Machine, { file, line, endLine }: Site): Call[] =>
  Array.from({ length: endLine - line + 1 }, (_, at) => callsAt(machine, { file, line: line + at })).flat()

/** Every call that is written, by its callee's last name. */
export const callsByName = remembered(({ project }: Machine) =>
  groupBy(
    [...project.facts.values()].flatMap(({ body }) => callsIn(body)),
    calleeOf,
  ),
)
