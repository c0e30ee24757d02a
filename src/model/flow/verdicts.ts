/** The role of a function whose answer could not be followed, read from its name and its shape. */
import type { Parameter } from '../../extract/facts.js'
import type { Site } from '../subject.js'
import { blend, valuesIn } from './inspect.js'
import { MARK } from './marks.js'
import { redemptionOf } from './redemptions.js'
import { newTest } from './tests.js'
import { isDecision, type Invocation } from './trace.js'
import { booleanOf, EITHER, truthOf } from './truth.js'
import { marked, UNKNOWN, withTests, type Args, type Value } from './values.js'

const ASKS_A_PERSON =
  /^_?(a?(request|ask|wait|await|prompt|get|require(?!s))\w*(approv|confirm|consent)|(request|ask|wait|prompt)\w*permission|confirm(_?(with_?user|(tool|command|action|exec|call|operation|run|write|edit|delet|danger|risk|shell|bash|or_?[a-z])\w*))?$|ask_?(user|human))/i

const ASKS_AS_A_SERVICE =
  /(permission|approval|consent)\w*\.(request|ask)$|\._?approval_?(callback|handler)$/i

const AUTHORIZES =
  /^_?(is_?(allowed|authori[sz]ed|permitted)|(has|check)_?(permission|access|role|scope)s?|can_?access\w*)$/i

const namesAPerson = ({ target }: Parameter): boolean =>
  'name' in target && /^(u|user(_?id)?|principal|claims|actor|caller|identity)$/i.test(target.name)

/** The method's name may need its class's, as `Request` does on a `PermissionService`. */
const isNamedForAsking = (name: string, owner: string): boolean =>
  ASKS_A_PERSON.test(name) ||
  ASKS_AS_A_SERVICE.test(`${owner}.${name}`) ||
  (/^(request|ask)$/i.test(name) && ASKS_A_PERSON.test(name + owner))

export function withNamedVerdict(invocation: Invocation, args: Args, site: Site): Value {
  const { result, closure } = invocation
  const name = closure?.definition.name
  if (!name || result.tests.some(isDecision)) return result
  const redemption = redemptionOf(closure)
  if (redemption && result.options.every(({ atom }) => atom.kind !== 'thing')) {
    const at = { file: closure.scope.module.file, line: redemption.line, endLine: redemption.line }
    const stored = newTest('approved', at, name, blend(valuesIn(args)), UNKNOWN)
    // What the store holds by then was not followed, so either answer may come.
    return withTests(booleanOf(EITHER, site), [{ ...stored, inferred: true }])
  }
  const asks = isNamedForAsking(name, closure.owner?.definition.name ?? '')
  const isBoolean = result.options.every(
    ({ atom }) => atom.kind === 'constant' && typeof atom.value === 'boolean',
  )
  if (!asks && !isBoolean) return result
  const { yes, no } = truthOf(result)
  // A verdict may be an object, which is always true, with the answer in a field.
  const isObject = result.options.filter(({ atom }) => atom.kind === 'thing').length > 1
  if ((!yes || !no) && !(asks && isObject)) return result
  const given = blend(valuesIn(args))
  const aboutACall =
    given.marks & MARK.model ||
    closure.definition.parameters.some(({ target }) => 'name' in target && /^tool/i.test(target.name))
  if (asks && aboutACall && waitsForSomething(invocation)) {
    return withTests(result, [
      { ...newTest('answer', site, name, marked(given, MARK.model), UNKNOWN), inferred: true },
    ])
  }
  if (isBoolean && AUTHORIZES.test(name) && closure.definition.parameters.some(namesAPerson)) {
    const caller = marked(given, MARK.caller)
    return withTests(result, [{ ...newTest('verdict', site, name, caller, UNKNOWN), inferred: true }])
  }
  const onSender = isBoolean && given.marks & (MARK.event | MARK.caller)
  return onSender
    ? withTests(result, [{ ...newTest('verdict', site, name, given, UNKNOWN), inferred: true }])
    : result
}

/** A rule over the arguments alone asks nobody. */
function waitsForSomething({ result, steps }: Invocation): boolean {
  const opaque = result.options.some(
    ({ atom, gate }) => !gate?.setting && (atom.kind === 'unknown' || atom.kind === 'external'),
  )
  return opaque || steps.some(({ kind }) => kind === 'proceed')
}
