/** One function often sends every request of a project. However roughly it is run, it is told the HTTP method. */
import { fieldOf, stringOf, valuesIn } from './inspect.js'
import { atomsOf, constant, idOf, thing, valueOf, withOptions, type Args, type Value } from './values.js'

const HTTP_METHOD = /^(GET|POST|PUT|PATCH|DELETE|get|post|put|patch|delete)$/

/** The method that a value is, or that its options name. */
function methodIn(value: Value): string | undefined {
  const [first, second] = value.options
  if (!first || second) return undefined
  const isOptions = first.atom.kind === 'thing' && first.atom.form === 'record'
  const text = stringOf(isOptions ? fieldOf(value, 'method') : value)
  return text !== undefined && text.length < 7 && HTTP_METHOD.test(text) ? text : undefined
}

export const methodOfCall = (args: Args): string | undefined => valuesIn(args).map(methodIn).find(Boolean)

/** The blurred value, with nothing more of the exact one than that. */
export function withMethodKept(exact: Value, blurred: Value): Value {
  const method = methodIn(exact)
  if (method === undefined) return blurred
  const [options] = atomsOf(exact, 'thing')
  if (!options) return withOptions(blurred, exact.options)
  const kept = { ...thing('record', options.site), id: idOf(`method:${method}`), rest: blurred }
  kept.fields.set('method', constant(method, options.site))
  return withOptions(blurred, valueOf(kept).options)
}
