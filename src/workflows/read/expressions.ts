/** Fills `${{ }}` in as far as the files allow, and marks where the rest comes from. */
import { Lexer, Parser, type Expr } from '@actions/expressions'
import {
  ContextAccess,
  FunctionCall,
  Grouping,
  IndexAccess,
  Literal,
  Logical,
} from '@actions/expressions/ast'
import { matchesText } from '../../model/catalog/pattern.js'
import type { Site } from '../../model/subject.js'
import { platform } from '../catalog.js'
import type { Repository } from './repository.js'
import { concatenate, HOLE, isKnown, LONGEST_NAME, type Mark, type Scope, type Value } from './values.js'

const CONTEXTS = 'github env vars job jobs steps runner secrets strategy matrix needs inputs'.split(' ')
const FUNCTIONS = ['always', 'success', 'failure', 'cancelled', 'hashFiles'].map((name) => ({
  name,
  minArgs: 0,
  maxArgs: 255,
}))

export const EMBEDDED = /\$\{\{((?:'[^']*'|[^'}$]|\$(?!\{\{)|\}(?!\})){0,21000})\}\}/g

export function parseExpression(text: string): Expr | undefined {
  try {
    return new Parser(new Lexer(text).lex().tokens, CONTEXTS, FUNCTIONS).parse()
  } catch {
    return undefined
  }
}

/** `github.event.issue.title` as its names, in lower case. An index that is not a constant is `*`. */
export function pathOf(expression: Expr): string[] | undefined {
  if (expression instanceof ContextAccess) return [expression.name.lexeme.toLowerCase()]
  if (!(expression instanceof IndexAccess)) return undefined
  const { expr, index } = expression
  const parent = pathOf(expr)
  return parent && [...parent, index instanceof Literal ? index.literal.coerceString().toLowerCase() : '*']
}

/** What the workflow itself has put under this path. */
export function lookUp([context, name = '', part, output = '']: string[], scope: Scope): Value | undefined {
  if (context === 'env') return scope.env.get(name)
  if (context === 'inputs') return scope.inputs.get(name)
  if (context === 'secrets') return scope.secrets?.get(name)
  if (context === 'github' && name === 'event' && part === 'inputs') return scope.inputs.get(output)
  if (!/^(steps|needs|jobs)$/.test(context ?? '') || part !== 'outputs') return undefined
  const outputs = scope[context === 'steps' ? context : 'needs'].get(name)
  return outputs?.get(output) ?? outputs?.get('*')
}

const EVENT_NAME = ['github.event_name']

const FOLDERS = new Map([
  ['github.workspace', '.'],
  ['runner.temp', '/runner/temp'],
])

function read(path: string[], scope: Scope, site: Site): Value {
  const known = lookUp(path, scope)
  if (known) return known
  if (path[0] === 'env' && scope.unknownEnv) return scope.unknownEnv
  const label = path.join('.').slice(0, LONGEST_NAME)
  const folder = label === 'github.action_path' ? scope.env.get('github_action_path') : undefined
  if (folder) return folder
  const mark = (kind: Mark['kind'], name = label): Value => ({
    text: HOLE,
    marks: [{ kind, label: name, site }],
    site,
  })
  if (label === 'github.token' || label === 'secrets.github_token') return mark('job-token', 'GITHUB_TOKEN')
  if (path[0] === 'secrets') return mark('secret', (path[1] ?? 'secrets').toUpperCase())
  const { eventText, forkRefs, actors, associations } = platform().contexts
  const kinds = [
    ['event-text', eventText],
    ['fork-ref', forkRefs],
    ['actor', actors],
    ['association', associations],
    ['route', EVENT_NAME],
  ] as const
  const marks = kinds.flatMap(([kind, paths]) => (matchesText(paths, label) ? mark(kind).marks : []))
  return { text: FOLDERS.get(label) ?? HOLE, marks, site }
}

/** A variable or manual input that falls back on a constant is rated at that constant. */
const isSetting = (expression: Expr): boolean =>
  /^(vars|inputs|github\.event\.inputs)\./.test(pathOf(expression)?.join('.') ?? '')

function either(options: Expr[], scope: Scope, site: Site): Value {
  const candidates: Value[] = []
  for (const [index, option] of options.entries()) {
    const value = valueOf(option, scope, site)
    const unset = value.text === '' || (!isKnown(value) && value.marks.length === 0 && isSetting(option))
    if (unset && index < options.length - 1) continue
    candidates.push(value)
    if (isKnown(value)) break
  }
  const [only] = candidates
  return only && candidates.length === 1 ? only : { ...concatenate(candidates, site), text: HOLE }
}

function valueOf(expression: Expr, scope: Scope, site: Site): Value {
  const opaque = (parts: Expr[]): Value => ({
    ...concatenate(
      parts.map((part) => valueOf(part, scope, site)),
      site,
    ),
    text: HOLE,
  })
  if (expression instanceof Literal) return { text: expression.literal.coerceString(), marks: [], site }
  if (expression instanceof Grouping) return valueOf(expression.group, scope, site)
  if (expression instanceof Logical) {
    const { operator, args } = expression
    return operator.lexeme === '||' ? either(args, scope, site) : opaque(args.slice(-1))
  }
  const path = pathOf(expression)
  if (path) return read(path, scope, site)
  if (expression instanceof IndexAccess) return opaque([expression.expr])
  // A comparison yields only true or false, whatever it compares.
  if (!(expression instanceof FunctionCall)) return opaque([])
  const name = expression.functionName.lexeme.toLowerCase()
  const only =
    name === 'fromjson' && expression.args[0] ? valueOf(expression.args[0], scope, site) : undefined
  if (only) return /^(true|false|\d+)$/.test(only.text) ? only : { ...only, text: HOLE }
  if (name !== 'format') return opaque(/^(tojson|join|case)$/.test(name) ? expression.args : [])
  const [pattern, ...parts] = expression.args.map((part) => valueOf(part, scope, site))
  const pieces = (pattern?.text ?? '')
    .split(/\{(\d+)\}/)
    .map((text, index) => (index % 2 === 0 ? { text, marks: [] } : (parts[Number(text)] ?? opaque([]))))
  return concatenate(pieces, site)
}

/** The text between expressions, and the value of each expression. */
export function partsOf(text: string, site: Site, scope: Scope, repository: Repository): (string | Value)[] {
  let skip = 0
  repository.spend(text.length * 20)
  return text.split(EMBEDDED).map((part, index) => {
    if (index % 2 === 0) return part
    const here = repository.locate(site, `\${{${part}`, skip)
    skip = Math.max(skip, here.line - site.line)
    const expression = parseExpression(part)
    if (!expression) return { text: HOLE, marks: [], site: here }
    const value = valueOf(expression, scope, here)
    repository.spend(part.length * 100 + value.text.length + value.marks.length * 100)
    return { ...value, site: here, source: { expression, scope } }
  })
}

export function expand(text: string, site: Site, scope: Scope, repository: Repository): Value {
  const parts = partsOf(text, site, scope, repository)
  const values = parts.filter((part) => typeof part !== 'string')
  const alone = values.length === 1 && parts.every((part) => typeof part !== 'string' || part.trim() === '')
  if (alone && values[0]) return { ...values[0], site }
  return concatenate(
    parts.map((part) => (typeof part === 'string' ? { text: part, marks: [] } : part)),
    site,
  )
}
