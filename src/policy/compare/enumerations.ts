/** Which of a schema's enumerations say what a tool may do. One more sort order or priority lets it do nothing new. */
import { snakeCase } from '../../model/snake-case.js'
import type { Check, Effect } from '../../model/subject.js'

const PICKS_WORK =
  /(^|_)(action|operation|op|(sub)?command|cmd|verb|method|role|scope|permission|table|database|bucket|host|domain|url|endpoint|repo(sitory)?|path|file|dir(ectory)?|folder|env(ironment)?|namespace|cluster|service|channel|recipient|to)s?(_name)?$/
const PRESENTS = /(^|_)(sort|order|direction|format|output|units?|locale|level|style)(_|$)/

/** The check, with its values only where more of them would widen the effect. */
export function asListFor({ kind }: Effect, check: Check): Check {
  const name = snakeCase(check.label)
  const isRun = (kind === 'execute' || kind === 'query') && !PRESENTS.test(name)
  const bare = { ...check }
  delete bare.values
  return isRun || PICKS_WORK.test(name) ? check : bare
}
