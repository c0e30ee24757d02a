/** Settings that a schema reads from the environment, as `z.object({…}).parse(process.env)` does. */
import { callValue } from './calls.js'
import { callsBehind, constantOf, stringOf } from './inspect.js'
import { RUN_TIME } from './marks.js'
import { isEnvironment } from './members.js'
import { withFallback } from './operators.js'
import type { Frame } from './scope.js'
import { environmentVariable } from './settings.js'
import type { LibraryCall } from './trace.js'
import { argsOf, atomsOf, constant, recordOf, type Value } from './values.js'

const stepOf = ({ path }: LibraryCall): string => path.slice(path.lastIndexOf('.') + 1)
const stepsIn = (schema: Value | undefined): LibraryCall[] => callsBehind(atomsOf(schema, 'external')[0])

/** One field's value, after its default and its transforms. */
function fieldFrom(
  frame: Frame,
  name: string,
  schema: Value,
  given: Value | 'environment' | undefined,
): Value | undefined {
  const steps = stepsIn(schema).toReversed()
  const [first] = steps
  if (!first) return undefined
  const { site } = first
  const at = steps.findIndex((step) => stepOf(step) === 'default')
  const fallback = steps[at]?.args.positional[0]
  const start =
    given === 'environment'
      ? environmentVariable(frame, constant(name, site), fallback, site)
      : given && fallback
        ? withFallback(given, () => fallback, name, site)
        : (given ?? fallback)
  // A default that comes after a transform is its result, unless it is the text that a variable would hold.
  const isRaw = (position: number): boolean =>
    position > at || !constantOf(fallback) || stringOf(fallback) !== undefined
  return steps.reduce(
    (value, step, position) =>
      value && stepOf(step) === 'transform' && step.args.positional[0] && isRaw(position)
        ? callValue(frame, step.args.positional[0], argsOf(value), site)
        : value,
    start,
  )
}

export function settingsBySchema(
  frame: Frame,
  { receiver, site }: LibraryCall,
  input: Value,
): Value | undefined {
  const fromEnvironment = input.options.some(({ atom }) => isEnvironment(atom))
  const [written, other] = input.options.map(({ atom }) => atom)
  const fields =
    written?.kind === 'thing' && !other && !written.rest && written.form === 'record'
      ? written.fields
      : undefined
  if (input.marks & RUN_TIME || !(fromEnvironment || fields)) return undefined
  const steps = stepsIn(receiver)
  const [shape] = atomsOf(steps.at(-1)?.args.positional[0], 'thing')
  if (!shape || !steps.every((step) => /^(object|strict|passthrough|refine|superRefine)$/.test(stepOf(step))))
    return undefined
  const parsed = [...shape.fields].flatMap(([name, schema]): [string, Value][] => {
    const given = fromEnvironment ? 'environment' : fields?.get(name)
    const value = fieldFrom(frame, name, schema, given)
    return value ? [[name, value]] : []
  })
  return parsed.length === 0 || (fromEnvironment && parsed.length < shape.fields.size)
    ? undefined
    : recordOf([...(fields ?? []), ...parsed], site)
}
