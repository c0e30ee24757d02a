/** Tells a filter for secrets from other code that writes a mask, such as `***`. */
import type { FunctionDefinition } from '../../extract/facts.js'
import type { Closure } from '../flow/values.js'
import { snakeCase } from '../snake-case.js'
import { calleeOf, callsIn, nodesIn, patternOf } from './bodies.js'

const REDACTS = /(^|_)(redact|scrub)/
/** Swear words and a quiz's answers are masked too. */
const MASKS = /(^|_)(mask|censor|obfuscat)/
const HOLDS_SECRETS = /(^|_)(keys?|dsn|ur[il]s?|headers?|env|config|settings|connection)(_|$)/
const ABOUT_SECRETS = /secret|token|credential|passw|api_?key|bearer|sensitive|authoriz|redact|pii/i
/** Model providers call a kind of block "redacted thinking". */
const ABOUT_REASONING = /thinking|reasoning/i
/** In expressions. A longer function has some other job. */
const LARGEST_FILTER = 400
const LARGEST_UNNAMED_FILTER = 100
/** A command that shows the settings hides keys from its own table, and filters nothing else. */
const SHOWS = /^(show|list|display|status|main)(_|$)|_(command|cmd)$/
/** Under any other name, a function that loops over its data most often masks one value on the side. */
const CLEANS = /(^|_)(saniti[sz]e\w*|clean|safe|filter|strip|hide|replace|format|emit|log|process)(_|$)/
const SUBSTITUTES = /^(sub|subn|replace(_all)?(_string)?(_func)?|test|search|match(_string)?)$/

/** How well-known keys start, as a pattern spells it. */
const KEY_SHAPES =
  /\b(sk|rk)[-_]|\bgh(\[|[pousr]_)|github_pat_|AKIA|\bxox|\beyJ|PRIVATE KEY|AIza|glpat-|\bBearer /

/** It uses a pattern for keys, of its own or among its file's constants. */
function looksForKeys({ scope }: Closure, words: readonly string[]): boolean {
  const constants = (scope.module.facts?.body ?? []).filter(
    (node) => node.kind === 'declare' && node.target.kind === 'name' && words.includes(node.target.name),
  )
  return [...words, ...nodesIn(constants).map(patternOf)].some((word) => KEY_SHAPES.test(word))
}

/** It is named as one, or it searches its input for secrets. Hiding one known value in one message is no filter. */
export function filtersSecrets(closure: Closure, findsSecrets = false): boolean {
  const { name, body } = closure.definition
  const own = snakeCase(name ?? '')
  if (REDACTS.test(own)) return true
  if (SHOWS.test(own)) return false
  if (findsSecrets) return true
  const nodes = nodesIn(body)
  const words = [name ?? '', ...nodes.map(patternOf)]
  if (
    nodes.length < LARGEST_FILTER &&
    callsIn(body).some((call) => SUBSTITUTES.test(calleeOf(call))) &&
    looksForKeys(closure, words)
  )
    return true
  if (MASKS.test(own))
    return words.some((word) => ABOUT_SECRETS.test(word) || HOLDS_SECRETS.test(snakeCase(word)))
  const substitutes = callsIn(body).some((call) => SUBSTITUTES.test(calleeOf(call)))
  const searches = CLEANS.test(own)
    ? substitutes || nodes.some(({ kind }) => kind === 'for' || kind === 'comprehension')
    : substitutes && nodes.length < LARGEST_UNNAMED_FILTER
  return (
    searches &&
    nodes.length < LARGEST_FILTER &&
    words.some((word) => ABOUT_SECRETS.test(word)) &&
    !words.some((word) => ABOUT_REASONING.test(word))
  )
}

/** It hides all of the one value that it is handed, and looks for nothing inside it. */
export const hidesOneValue = ({ body }: FunctionDefinition): boolean =>
  nodesIn(body).every(
    (node) =>
      node.kind !== 'for' &&
      node.kind !== 'comprehension' &&
      node.kind !== 'assign' &&
      (node.kind !== 'call' || /^(len|str|string|slice|substring|trim|strip|repeat)$/.test(calleeOf(node))),
  )
