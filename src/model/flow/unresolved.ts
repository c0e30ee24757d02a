/** Calls that the run could not resolve, followed by the method's name. */
import type { Site } from '../subject.js'
import { callMethod, callValue } from './calls.js'
import { blend, callsBehind, select, valuesIn } from './inspect.js'
import { defaultInstance, instancesOf, instantiate } from './instances.js'
import { callLibrary } from './library.js'
import { methodOfLiteral } from './lost-objects.js'
import { MARK } from './marks.js'
import { record, type Frame } from './scope.js'
import { newTest } from './tests.js'
import {
  atomsOf,
  constant,
  joinAll,
  marked,
  thing,
  valueOf,
  UNKNOWN,
  unknown,
  withTests,
  type Args,
  type Value,
} from './values.js'

const MAX_NAMESAKES = 4
const ASKS_BY_CALLBACK =
  /(approv|confirm|permission|consent)\w*(callback|handler|fn|func|hook|prompt)$|^(on|request|ask)_?(tool_?)?(approv|confirm|permission)|^approver$/i
const REPLY_TYPE = 'response_model|response_format|text_format|output_type'
const COMMON_METHODS =
  /^(get|set|add|put|pop|push|append|extend|update|items|keys|values|format|join|split|strip|write|read|send|close|start|stop|emit|on|log|info|debug|warn|warning|error|parse|render|delete|remove|has|map|filter|find|copy|clear|next|resolve|replace|search|match|test|load|dump|encode|decode|validate|toString)$/

/** A reply that a library parsed into one of the project's data classes, known by the method that is called on it. */
export function parsedInto(frame: Frame, reply: Value, method: string, site: Site): Value | undefined {
  if (!(reply.marks & MARK.model) || COMMON_METHODS.test(method)) return undefined
  const asked = atomsOf(reply, 'external')
    .flatMap(callsBehind)
    .some((call) => call.entries.some(({ model, run }) => model ?? run) && select(call, REPLY_TYPE))
  const owners = asked ? frame.machine.classesWith.get(method) : undefined
  const args: Args = { positional: [], named: new Map(), spread: unknown(MARK.model) }
  const made = (owners ?? [])
    .filter(
      ({ definition }) =>
        definition.fields.length > 0 && definition.methods.every(({ name }) => name !== 'constructor'),
    )
    .map((owner) => instantiate(frame, owner, args, site))
  return made.length > 0 ? joinAll(made) : undefined
}

/** Methods that a data class gets from its library. */
export function inheritedHelper(frame: Frame, self: Value, name: string, args: Args, site: Site): Value {
  const [owner] = atomsOf(self, 'class')
  if (name === 'model_json_schema') {
    const schema = { ...thing('record', site), rest: UNKNOWN }
    schema.fields.set('type', constant('object', site))
    return valueOf(schema)
  }
  if (!owner || !/^(model_validate|parse_obj|from_dict|model_construct)/.test(name))
    return unresolved(frame, self, '?', name, args, site)
  const given = blend(valuesIn(args))
  if (given.marks & MARK.model) return given
  const [source] = atomsOf(args.positional[0], 'thing')
  return source
    ? instantiate(frame, owner, { positional: [], named: source.fields, spread: UNKNOWN }, site)
    : defaultInstance(frame, owner)
}

const handlesACall = ({ invocation }: Frame): boolean =>
  invocation.closure?.definition.parameters.some(
    ({ target }) => target.kind === 'name' && /^tool/i.test(target.name),
  ) === true

/** A call on something that was lost track of. The model's values are followed into methods of that name. */
export function unresolved(
  frame: Frame,
  receiver: Value,
  path: string,
  name: string,
  args: Args,
  site: Site,
): Value {
  const { machine } = frame
  const fromModel = blend(valuesIn(args)).marks & MARK.model
  const listed =
    path !== '?' && machine.catalog.entriesFor(frame.module.language, path, machine.libraries).length > 0
  if (!listed && path !== '?' && !COMMON_METHODS.test(name)) {
    // `tool.run(…)` inside `Agent.run` is not that method calling itself.
    const owners = (machine.classesWith.get(name) ?? []).filter(
      (owner) => owner !== frame.owner || frame.invocation.closure?.definition.name !== name,
    )
    const roots = owners.filter((owner) => !owners.some(({ subclasses }) => subclasses.includes(owner)))
    if (
      roots.length > 0 &&
      roots.length <= (fromModel ? MAX_NAMESAKES : 1) &&
      name.length > (fromModel ? 2 : 7)
    ) {
      const instances = joinAll(roots.map((owner) => instancesOf(frame, owner)))
      const known = { ...instances, options: instances.options.filter(({ atom }) => atom.kind === 'thing') }
      if (known.options.length > 0) return callMethod(frame, known, name, args, site)
    }
  }
  const literal = !listed && path !== '?' && fromModel && methodOfLiteral(frame, name)
  if (literal) return callValue(frame, literal, args, site)
  if (!listed && ASKS_BY_CALLBACK.test(name) && (fromModel || handlesACall(frame)))
    return withTests(UNKNOWN, [
      {
        ...newTest('answer', site, name, marked(blend(valuesIn(args)), MARK.model), UNKNOWN),
        inferred: true,
      },
    ])
  if (fromModel && !listed) record(frame, { kind: 'proceed', site, name })
  return callLibrary(frame, { path, receiver, args, site })
}
