/** The standard library's methods, on values whose type is seldom known. */
import { callMethod } from '../flow/calls.js'
import { classMember } from '../flow/classes.js'
import { noteTruncation } from '../flow/expressions.js'
import { blend, constantOf, deepMarks, valuesIn } from '../flow/inspect.js'
import { invoke } from '../flow/invoke.js'
import { keyFor } from '../flow/keys.js'
import { callLibrary } from '../flow/library.js'
import { MARK } from '../flow/marks.js'
import { extend, itemsOf } from '../flow/members.js'
import { joinPath } from '../flow/operators.js'
import type { Frame } from '../flow/scope.js'
import { equals, newTest } from '../flow/tests.js'
import { assume } from '../flow/trace.js'
import { booleanOf, EITHER } from '../flow/truth.js'
import {
  argsOf,
  atomsOf,
  constant,
  addValue,
  joinAll,
  listOf,
  marked,
  unknown,
  UNKNOWN,
  withTests,
  type Args,
  type Class,
  type Value,
} from '../flow/values.js'
import type { Site } from '../subject.js'
import { channelsIn, receive, send } from './channels.js'
import { appendTo, lengthOf } from './helpers.js'
import { likeJavaScript, parsed } from './idioms.js'
import { mapMethod } from './rust-maps.js'
import { defaultOf, make } from './rust-types.js'
import { gathererMethod } from './streams.js'
import { configure, methodsNamed, writtenAs } from './structs.js'

const IN_JAVASCRIPT = new Map(
  Object.entries({
    starts_with: 'startsWith',
    ends_with: 'endsWith',
    contains: 'includes',
    contains_key: 'has',
    any: 'some',
    all: 'every',
    filter: 'filter',
    find: 'find',
    flat_map: 'flatMap',
    for_each: 'forEach',
    chain: 'concat',
    get_mut: 'get',
    to_lowercase: 'toLowerCase',
    to_ascii_lowercase: 'toLowerCase',
    to_uppercase: 'toUpperCase',
    to_ascii_uppercase: 'toUpperCase',
    replacen: 'replace',
  }),
)
/** So many types have these that a project's own is no good guess. */
const COMMON =
  /^(new|get|set|len|from|fmt|next|push|send|recv|name|parse|build|take|insert|remove|extend|flush|write|join|split|replace|keys|values|default|status|text|json|kind|path|id)$/
const MAX_NAMESAKES = 4

const isPath = (value: Value): boolean =>
  (value.marks & MARK.resolved) !== 0 ||
  atomsOf(value, 'external').some(({ path }) => path === 'pathlib.Path')

function onType(
  frame: Frame,
  type: Value,
  self: Class,
  name: string,
  args: Args,
  site: Site,
): Value | undefined {
  const member = classMember(frame, self, name)
  const [method] = atomsOf(member, 'closure')
  if (member && method?.definition.role !== 'plain') return undefined
  const { form, fields } = writtenAs(self)
  // A struct with no fields is its own value.
  if (form === 'struct' && fields.length === 0)
    return callMethod(frame, make(frame, type, UNKNOWN, site), name, args, site)
  const [first = UNKNOWN, ...rest] = args.positional
  if (method ?? (form === 'interface' && atomsOf(first, 'thing').length > 0))
    return callMethod(frame, first, name, argsOf(...rest), site)
  if (form !== 'struct' || !/^((try_)?parse(_from)?|from_args)$/.test(name)) return blend(valuesIn(args))
  const options = defaultOf(frame, type, site)
  for (const instance of atomsOf(options, 'thing')) configure(frame, instance, self)
  return options
}

function standard(
  frame: Frame,
  self: Value,
  name: string,
  args: Args,
  site: Site,
  label: string,
): Value | undefined {
  const [first = UNKNOWN, second] = args.positional
  const [collection] = atomsOf(self, 'thing')
  const under = (): Value['tests'] => [newTest('under', site, name, blend([self]), first)]
  if (name === 'starts_with' && isPath(self)) return withTests(booleanOf(EITHER, site), under())
  if (channelsIn(self).length > 0) {
    if (/^(try_|blocking_|unbounded_)?send/.test(name)) return send(frame, self, first, site)
    if (/^((try_|blocking_)?recv|next$)/.test(name))
      return receive(frame, self, site, frame.path.loops.length > 0)
    if (/^(re)?subscribe$/.test(name)) return self
  }
  const ofMap = mapMethod(frame, self, name, args, site, label)
  if (ofMap) return ofMap
  const same = IN_JAVASCRIPT.get(name)
  if (same) return likeJavaScript(frame, self, same, args, site, label)
  switch (name) {
    case 'strip_prefix':
      // Strings have this method too, and a folder is seldom written out.
      if (isPath(self) && !constantOf(first)) frame.path = assume(frame.path, under())
      return blend([self])
    case 'join':
      return collection || constantOf(first)?.value === ' '
        ? blend([self, first])
        : joinPath([self, first], 'pathlib.Path', site)
    case 'canonicalize':
      return marked(joinPath([self], 'pathlib.Path', site), MARK.resolved)
    case 'parent':
      return self
    case 'host_str':
    case 'domain':
    case 'host':
      return marked(blend([self]), MARK.host)
    case 'len':
      return lengthOf(frame, self, site)
    case 'is_empty':
      return equals(lengthOf(frame, self, site), constant(0, site), label, site)
    case 'parse':
      return parsed(self, '')
    case 'min':
    case 'clamp':
      return callLibrary(frame, { path: 'builtins.min', args: argsOf(self, second ?? first), site })
    case 'take':
    case 'truncate':
      noteTruncation(frame, self, first, name, site)
      return self
    case 'enumerate':
      return listOf(
        itemsOf(self, site).map((item) => listOf([unknown(MARK.counter), item], site)),
        site,
      )
    case 'first':
    case 'last':
    case 'next':
      return collection?.form === 'list' ? joinAll([...itemsOf(self, site), constant(null, site)]) : undefined
    case 'insert':
      return collection?.form === 'record' ? likeJavaScript(frame, self, 'set', args, site, label) : undefined
    case 'extend_from_slice':
      return appendTo(frame, self, itemsOf(first, site), site)
    default:
      return undefined
  }
}

export function rustMethod(
  frame: Frame,
  self: Value,
  name: string,
  args: Args,
  site: Site,
  label: string,
): Value | undefined {
  const { machine } = frame
  const atom = self.options[0]?.atom
  if (!atom || atom.kind === 'module') return undefined
  if (atom.kind === 'class') return onType(frame, self, atom, name, args, site)
  if (atom.kind === 'thing' && atom.class) {
    const lacks =
      atom.class.statics.has('deref') && !atom.fields.has(name) && !classMember(frame, atom.class, name)
    const target = lacks ? callMethod(frame, self, 'deref', argsOf(), site) : undefined
    return target && !atomsOf(target, 'thing').includes(atom)
      ? callMethod(frame, target, name, args, site, label)
      : gathererMethod(frame, atom, name, args, site)
  }
  if (atom.kind === 'external') {
    const isListed = machine.catalog.entriesFor('rust', extend(atom.path, name), machine.libraries).length > 0
    if (isListed || (!atom.call && !atom.text)) return undefined
  }
  const known = standard(frame, self, name, args, site, label)
  if (known || COMMON.test(name)) return known
  // Data and generic parameters have no class here, so the method's name has to tell.
  const methods = methodsNamed(machine, name).filter(
    ({ definition, owner }) =>
      definition.role === 'plain' &&
      definition.parameters.length === args.positional.length &&
      (atom.kind === 'unknown' || (owner && writtenAs(owner).form === 'interface')),
  )
  const steered = (self.marks | deepMarks(listOf(args.positional, site))) & MARK.model
  if (methods.length === 0 || methods.length > (steered ? MAX_NAMESAKES : 1)) return undefined
  return joinAll(
    methods.map((method) =>
      invoke(
        frame,
        { ...method, id: addValue(keyFor('receiver').add(method.id), self).id, self },
        args,
        site,
      ),
    ),
  )
}
