/** Values whose contents are not known, but that do hold what the model adds to them. */
import type { Expression } from '../../extract/facts.js'
import { bind } from './assign.js'
import { lookUp } from './expressions.js'
import { blend } from './inspect.js'
import { MARK } from './marks.js'
import { siteOf, type Frame } from './scope.js'
import { atomsOf, marked, type Args, type Value } from './values.js'

const ADDS = /^(append|push|extend|update|add|unshift|set)$/i
/** These encode what they are given. */
const FORM = /\.(URLSearchParams|FormData|searchParams)$|^net\/url\.Values$/

export function noteAddition(
  frame: Frame,
  holder: Expression,
  method: string,
  data: Value,
  args: Args,
): void {
  if (!ADDS.test(method)) return
  const isForm = atomsOf(data, 'external').some(({ path }) => FORM.test(path))
  const target = isForm && holder.kind === 'member' ? holder.object : holder
  const isLoaded = data.marks & MARK.result && data.options.every(({ atom }) => atom.kind === 'unknown')
  if (target.kind !== 'name' || !(isForm || isLoaded) || !(blend(args.positional).marks & MARK.model)) return
  const held = lookUp(frame, target.name)
  if (held.marks & MARK.model || (isForm && atomsOf(held, 'external').length === 0)) return
  bind(frame, target, marked(held, MARK.model | (isForm ? MARK.quoted : 0)), siteOf(frame, target), false)
}
