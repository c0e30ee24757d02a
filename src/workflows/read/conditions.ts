/** Evaluates `if:` for a run that an outsider has a hand in. */
import { data, wellKnownFunctions, type Expr } from '@actions/expressions'
import { Binary, FunctionCall, Grouping, Literal, Logical, Unary } from '@actions/expressions/ast'
import { equals, truthy } from '@actions/expressions/result'
import { matchesText } from '../../model/catalog/pattern.js'
import type { Site } from '../../model/subject.js'
import { platform } from '../catalog.js'
import { EMBEDDED, lookUp, parseExpression, pathOf } from './expressions.js'
import { isKnown, marked, type Scope, type Value } from './values.js'

export interface Condition {
  text: string
  site: Site
  scope: Scope
}

export interface Scenario {
  event: string
  action: string
  /** For `workflow_run`: the event of the run that it follows. */
  upstream?: string
  /** Who causes the event. Either way, the issue or pull request is an outsider's. */
  by: 'outsider' | 'member'
  association: 'NONE' | 'FIRST_TIME_CONTRIBUTOR'
  /** The jobs that do not run, by their names in lower case. */
  skipped: ReadonlySet<string>
}

/**
 * `chosen` is up to whoever causes the event, and `fixed` is set in the repository: neither stands in the way.
 * `stranger` equals nothing that the workflow can name. `checked` comes from a step that looks the actor up.
 */
type Outcome = data.ExpressionData | 'chosen' | 'fixed' | 'stranger' | 'checked'

export type Passage = 'always' | 'possible' | 'checked' | 'never'

const NULL = new data.Null()
const text = (value: string): Outcome => new data.StringData(value)
const flag = (value: boolean): Outcome => new data.BooleanData(value)

function person(field: string, outsider: boolean, { association }: Scenario): Outcome {
  if (!outsider) return 'chosen'
  if (field === 'author_association') return text(association)
  if (field === 'user.type') return text('User')
  return /^user\.(login|id|node_id)$/.test(field) ? 'stranger' : 'chosen'
}

function repositoryOfFork(field: string): Outcome {
  return field === 'fork' ? flag(true) : /full_name|id|owner\.login|url/.test(field) ? 'stranger' : 'chosen'
}

function payload([object = '', ...rest]: string[], scenario: Scenario): Outcome {
  const { event, action, upstream = '', by } = scenario
  const field = rest.join('.')
  const acts = by === 'outsider'
  if (object === 'action') return text(action)
  if (object === 'repository' || object === 'organization') return 'fixed'
  if (object === 'sender') return person(`user.${field}`, acts, scenario)
  const objects = platform().events[event]?.payload ?? []
  if (!objects.includes(object) && (acts || object === 'inputs')) return NULL
  if (object === 'comment' || object === 'review') return person(field, acts, scenario)
  if (object === 'workflow_run') {
    if (field === 'event') return text(upstream)
    if (/^(triggering_)?actor\./.test(field)) return person(field.replace(/^\w+/, 'user'), acts, scenario)
    // GitHub lists only pull requests from the repository's own branches.
    if (upstream.startsWith('pull_request') && rest[0] === 'pull_requests') return NULL
    const fromFork = upstream.startsWith('pull_request') && rest[0] === 'head_repository'
    return fromFork ? repositoryOfFork(rest.slice(1).join('.')) : 'chosen'
  }
  // Anyone can comment on what a member has opened.
  if (acts && objects.length > 1) return 'chosen'
  if (field.startsWith('head.repo.')) return repositoryOfFork(rest.slice(2).join('.'))
  if (field.startsWith('base.')) return 'fixed'
  if (acts && field === 'merged') return flag(false)
  if (acts && /^(labels|assignees)\b/.test(field)) return new data.Array()
  return person(field, true, scenario)
}

/** Outputs that each name the one before twice would otherwise take exponential time. */
const evaluated = new WeakMap<Scenario, Map<Expr, Outcome>>()

function through(value: Value, scenario: Scenario, isInput: boolean): Outcome {
  if (value.source) {
    const known = evaluated.get(scenario) ?? new Map<Expr, Outcome>()
    const { expression, scope } = value.source
    const outcome = known.get(expression) ?? evaluate(expression, scope, scenario)
    evaluated.set(scenario, known.set(expression, outcome))
    return typeof outcome === 'string' || isInput ? outcome : text(outcome.coerceString())
  }
  if (marked([value], 'requester-check').length > 0) return 'checked'
  return isKnown(value) && !(isInput && /^(true|false)$/.test(value.text)) ? text(value.text) : 'chosen'
}

function read(path: string[], scope: Scope, scenario: Scenario): Outcome {
  const [context, name = '', ...rest] = path
  if (context === 'needs' && scenario.skipped.has(name)) return text(rest[0] === 'result' ? 'skipped' : '')
  if (context === 'github' && name === 'event') return payload(rest, scenario)
  const value = lookUp(path, scope)
  // What a script writes depends on branches that are not followed.
  if (value && context === 'steps' && marked([value], 'requester-check').length === 0) return 'chosen'
  if (value) return through(value, scenario, context === 'inputs')
  if (context === 'github' && name === 'event_name') return text(scenario.event)
  if (matchesText(platform().contexts.actors, path.join('.')))
    return scenario.by === 'outsider' ? 'stranger' : 'chosen'
  return context === 'inputs' ? NULL : 'fixed'
}

/** Whether one is, or holds, the other. */
function match(left: Outcome, right: Outcome): Outcome | undefined {
  const sides = [left, right]
  if (sides.includes('checked')) return 'checked'
  if (sides.includes('chosen')) return 'chosen'
  if (sides.includes('stranger')) return flag(left === right)
  return sides.includes('fixed') ? 'chosen' : undefined
}

const negate = (outcome: Outcome): Outcome =>
  outcome === 'stranger' ? flag(false) : typeof outcome === 'string' ? outcome : flag(!truthy(outcome))

function call({ functionName, args }: FunctionCall, scope: Scope, scenario: Scenario): Outcome {
  const name = functionName.lexeme.toLowerCase()
  const outcomes = args.map((argument) => evaluate(argument, scope, scenario))
  const known = outcomes.filter((outcome) => typeof outcome !== 'string')
  const definition = Object.hasOwn(wellKnownFunctions, name) ? wellKnownFunctions[name] : undefined
  if (!definition) return name === 'always' ? flag(true) : 'chosen'
  if (known.length === outcomes.length) {
    try {
      return definition.call(...known)
    } catch {
      return 'chosen'
    }
  }
  const [first = NULL, second = NULL] = outcomes
  if (/^(contains|startswith|endswith)$/.test(name)) return match(first, second) ?? 'chosen'
  return (['checked', 'stranger', 'chosen'] as const).find((each) => outcomes.includes(each)) ?? 'fixed'
}

function logical({ operator, args }: Logical, scope: Scope, scenario: Scenario): Outcome {
  const isOr = operator.lexeme === '||'
  const open: Outcome[] = []
  let last: Outcome = NULL
  for (const argument of args) {
    last = evaluate(argument, scope, scenario)
    if (typeof last === 'string' && last !== 'stranger') open.push(last)
    else if ((last === 'stranger' || truthy(last)) === isOr) return last
  }
  // One way in is enough for an outsider, and one check is enough to stop one.
  const checked = isOr ? open.every((each) => each === 'checked') : open.includes('checked')
  return open.length === 0 ? last : checked ? 'checked' : open.includes('fixed') ? 'fixed' : 'chosen'
}

/** `needs.dispatch.outputs.command == 'review'`, where a script picks the command by the kind of event. */
function isRouted({ left, right }: Binary, scope: Scope): boolean {
  const path = pathOf(left)
  const name = right instanceof Literal ? right.literal.coerceString() : ''
  const value = path?.[2] === 'outputs' ? lookUp(path, scope) : undefined
  return (
    !/^(|true|false)$/.test(name) &&
    marked([value], 'route').some(({ label }) => label !== 'github.event_name')
  )
}

function evaluate(expression: Expr, scope: Scope, scenario: Scenario): Outcome {
  if (expression instanceof Literal) return expression.literal
  if (expression instanceof Grouping) return evaluate(expression.group, scope, scenario)
  if (expression instanceof Unary) return negate(evaluate(expression.expr, scope, scenario))
  if (expression instanceof Logical) return logical(expression, scope, scenario)
  if (expression instanceof FunctionCall) return call(expression, scope, scenario)
  if (expression instanceof Binary) {
    const left = evaluate(expression.left, scope, scenario)
    const right = evaluate(expression.right, scope, scenario)
    const { lexeme } = expression.operator
    if (lexeme === '==' && isRouted(expression, scope)) return 'checked'
    const same =
      typeof left === 'string' || typeof right === 'string' ? match(left, right) : flag(equals(left, right))
    if (same === 'checked' || (lexeme === '==' && same)) return same
    return lexeme === '!=' && same ? negate(same) : 'chosen'
  }
  const path = pathOf(expression)
  return path ? read(path, scope, scenario) : 'chosen'
}

/** `bare` text beside `${{ }}` makes a string, and any string is true. */
export function passage({ text: written, scope }: Condition, scenario: Scenario): Passage {
  const [before = '', inner, ...after] = written.split(EMBEDDED)
  if (inner !== undefined && (after.length > 1 || `${before}${after.join('')}`.trim() !== '')) return 'always'
  const expression = parseExpression(inner ?? written)
  if (!expression) return written.trim() === '' ? 'always' : 'checked'
  const outcome = evaluate(expression, scope, scenario)
  if (typeof outcome === 'string') return outcome === 'checked' ? 'checked' : 'possible'
  return truthy(outcome) ? 'always' : 'never'
}

/** Whether it can hold after something that it depends on has failed or been skipped. */
export const outlivesFailure = ({ text: written }: Condition): boolean =>
  /\b(always|failure|cancelled)\s*\(/i.test(written)
