/** Library functions whose results the analysis needs exactly. Undefined means: treat it as any other call. */
import type { Intrinsic } from '../catalog/schema.js'
import { callValue } from './calls.js'
import { held, hold } from './carried.js'
import { anyOf, entriesOf, valuesOf } from './collections.js'
import { picked } from './clamps.js'
import { addNode, emit, listen } from './handovers.js'
import {
  blend,
  constantOf,
  partsOf,
  select,
  spell,
  stringOf,
  stringsIn,
  textsOf,
  valuesIn,
} from './inspect.js'
import { MARK, RUN_TIME } from './marks.js'
import { itemsOf, readIndex, readMember, writeMember } from './members.js'
import { importMatching, importModule } from './modules.js'
import { joinPath, withFallback } from './operators.js'
import { declareOption, OPTIONS_PATH, parsedArguments } from './options.js'
import { asTable, membersOf, methodsNamed } from './reflection.js'
import { replaced } from './plain.js'
import { mergeInto, noteDescribed } from './records.js'
import { record, type Frame } from './scope.js'
import { settingsBySchema } from './schema-settings.js'
import { environmentVariable, fromData, parsedSwitch, spelledOut } from './settings.js'
import { newTest } from './tests.js'
import { assume, negate, type LibraryCall } from './trace.js'
import { booleanOf, truthOf } from './truth.js'
import {
  argsOf,
  atomsOf,
  constant,
  external,
  join,
  joinAll,
  listOf,
  mapOptions,
  marked,
  native,
  NOTHING,
  recordOf,
  regexOf,
  thing,
  UNKNOWN,
  valueOf,
  withTests,
  type Value,
} from './values.js'

/** A project's folder for a tool's files. `path.resolve` looks for it in the working directory. */
const HIDDEN_FOLDER = /^(\.\/)?\.(?!next|output|cache|build|te?mp)[\w-]+\//

type Run = (frame: Frame, call: LibraryCall, first: Value, rest: Value[]) => Value | undefined

const keep = (value: Value, like: Value): Value =>
  withTests(marked(value, like.marks, like.argument), like.tests)

const INTRINSICS: Record<Intrinsic, Run> = {
  first: (_, { decorated }, first) => decorated ?? first,
  // An empty target says nothing of what the traps supply.
  proxy: (_, __, first) =>
    atomsOf(first, 'thing').some((target) => !target.class && target.fields.size === 0) ? undefined : first,
  second: (_, __, ___, [second]) => second,
  keep: (_, { decorated, args }, first) =>
    decorated ??
    (atomsOf(first, 'closure').length > 0 && args.named.size === 0
      ? first
      : native((_frame, given) => given.positional[0] ?? UNKNOWN)),
  gather: (_, { args, site }) => listOf([...args.positional], site, args.spread),
  items: (_, { args, site }, first) => listOf(args.positional.length > 0 ? itemsOf(first, site) : [], site),
  keys: (_, { site }, first) => listOf(itemsOf(first, site), site),
  values: (frame, { site }, first) => valuesOf(asTable(frame, first, site), site),
  entries: (frame, { site }, first) => entriesOf(asTable(frame, first, site), site),
  members: (frame, { site }, first) => entriesOf(membersOf(frame, first, site), site),
  'member-names': (frame, { site }, first) => listOf(itemsOf(membersOf(frame, first, site), site), site),
  enumerate: (_, { site }, first) =>
    listOf(
      itemsOf(first, site).map((item) => listOf([marked(UNKNOWN, MARK.counter), item], site)),
      site,
    ),
  invoke: (frame, { args, site }, first, rest) =>
    callValue(frame, first, { ...args, positional: rest }, site),
  'invoke-second': (frame, { args, site }, _, [callee = UNKNOWN, ...rest]) =>
    callValue(frame, callee, { ...args, positional: rest }, site),
  item: (_, { site }, first, rest) =>
    joinAll([...itemsOf(first, site), ...rest, ...(atomsOf(first, 'thing').length > 0 ? [] : [UNKNOWN])]),
  'same-path': (_, { args, receiver, path, site }, first) => {
    const own = args.positional.length === 0
    // On a receiver that is not known, `resolve(x)` is as likely a promise's.
    if (!own && path.startsWith('?')) return blend([first])
    const given = own ? (receiver ?? UNKNOWN) : first
    const home = spell(partsOf(given)).startsWith('~') ? MARK.home : 0
    return marked(own ? joinPath([given], 'pathlib.Path', site) : given, home)
  },
  validate: (frame, call, first) => {
    const data = settingsBySchema(frame, call, first) ?? first
    return call.path.includes('.safeParse')
      ? recordOf(
          [
            ['success', UNKNOWN],
            ['data', data],
            ['error', UNKNOWN],
          ],
          call.site,
        )
      : data
  },
  partial: (_, { args }, first, rest) =>
    native((frame, later, site) =>
      callValue(
        frame,
        first,
        {
          ...later,
          positional: [...rest, ...later.positional],
          named: new Map([...args.named, ...later.named]),
        },
        site,
      ),
    ),
  range: (_, { site }, first, [second]) => {
    const range = thing('list', site)
    range.rest = marked(UNKNOWN, MARK.counter)
    return valueOf({ ...range, stop: second ?? first })
  },
  record: (frame, { args, site }, first) => {
    const made = thing('record', site)
    const pairs = atomsOf(first, 'thing').some(({ form }) => form === 'list')
    if (args.positional.length > 0 && !pairs) mergeInto(made, first)
    for (const item of pairs ? itemsOf(first, site) : []) {
      const [pair] = atomsOf(item, 'thing')
      const key = stringOf(pair?.items[0])
      const value = marked(pair?.items[1] ?? item, item.marks)
      if (key === undefined) made.rest = join(made.rest, value)
      else made.fields.set(key, value)
    }
    for (const [name, value] of args.named) made.fields.set(name, value)
    if (args.spread) made.rest = join(made.rest, args.spread)
    noteDescribed(frame, made)
    return valueOf(made)
  },
  merge: (_, __, first, rest) => {
    for (const target of atomsOf(first, 'thing')) for (const source of rest) mergeInto(target, source)
    // Methods that are mixed into a class's prototype.
    for (const { statics } of atomsOf(first, 'class'))
      for (const { fields } of rest.flatMap((source) => atomsOf(source, 'thing')))
        for (const [name, field] of fields) statics.set(name, field)
    return first
  },
  any: (_, { site, path }, first) => anyOf(itemsOf(first, site), site, path.endsWith('all')),
  truth: (_, { site }, first) => keep(booleanOf(truthOf(first), site), first),
  length: (frame, { site }, first) =>
    atomsOf(first, 'thing').some(({ form }) => form === 'list')
      ? readMember(frame, first, 'length', site)
      : marked(blend([first]), MARK.number),
  number: (_, __, first) =>
    keep(
      mapOptions(first, (atom) => {
        if (atom.kind !== 'constant') return atom.kind === 'unknown' ? valueOf(atom) : UNKNOWN
        if (atom.value === 'inf') return external('math.inf')
        return Number.isNaN(Number(atom.value))
          ? UNKNOWN
          : constant(Number(atom.value), atom.site, atom.setting)
      }),
      marked(first, first.marks & RUN_TIME ? MARK.number : 0),
    ),
  text: (_, { path }, first) =>
    atomsOf(first, 'thing').length > 0 ? blend([first]) : spelledOut(first, path),
  max: (_, __, first, [second, third]) => (third ? undefined : picked(first, second, Math.max)),
  min: (frame, { site }, first, [second, third]) => {
    const smaller = third ? undefined : picked(first, second, Math.min)
    if (smaller) return smaller
    const [bound, value] = constantOf(first) ? [first, second] : [second, first]
    if (!bound || !value || !constantOf(bound) || (value.marks & (MARK.model | MARK.result)) !== MARK.model)
      return blend([first, second ?? UNKNOWN])
    const test = newTest('compare', site, 'min', value, bound)
    record(frame, { kind: 'threshold', test })
    frame.path = assume(frame.path, negate([test]))
    return marked(join(bound, blend([value])), MARK.bounded)
  },
  'get-member': (frame, { site }, first, [name = UNKNOWN, fallback]) => {
    // Any function of any module may be behind a name that is looked up in a module that is not known.
    if (
      atomsOf(first, 'external').some(({ path }) => /\.(__import__|import_module)$/.test(path)) &&
      stringsIn(name).length === 0
    )
      return external('dynamic.import')
    const found =
      stringsIn(name).length > 0 || atomsOf(first, 'module').length > 0
        ? readIndex(frame, first, name, site)
        : methodsNamed(frame, first, name, site)
    return fallback ? withFallback(found, () => fallback, stringOf(name) ?? '', site) : found
  },
  'set-member': (frame, _, first, [name, value = UNKNOWN]) => {
    writeMember(frame, first, stringOf(name), value)
    return UNKNOWN
  },
  import: (frame, _, first) => {
    const known = first.options.some(({ atom }) => atom.kind === 'constant')
    return known
      ? mapOptions(first, (atom) =>
          atom.kind === 'constant' ? importModule(frame, String(atom.value)) : NOTHING,
        )
      : importMatching(frame, first)
  },
  'environment-variable': (frame, call, first) =>
    environmentVariable(frame, first, select(call, '1|default'), call.site),
  field: (frame, call) => {
    const factory = select(call, 'default_factory|factory')
    return factory ? callValue(frame, factory, argsOf(), call.site) : (select(call, 'default|0') ?? UNKNOWN)
  },
  option: (frame, call) => {
    const value = declareOption(frame, call)
    return call.decorated ?? (call.path.startsWith('typer.') ? value : (call.receiver ?? UNKNOWN))
  },
  options: (frame, call) =>
    call.path.endsWith('.parseArgs') ? parsedArguments(frame, call) : external(OPTIONS_PATH),
  'parse-data': (frame, _, first) => {
    const shipped =
      !(first.marks & MARK.model) &&
      textsOf(first)
        .map((parts) => frame.machine.project.shipped(spell(parts)))
        .find(Boolean)
    return shipped ? fromData(shipped.data, shipped.file, '') : (parsedSwitch(first) ?? blend([first]))
  },
  'join-path': (_, { args, path, receiver, site }) => {
    const own = receiver && atomsOf(receiver, 'external').some(({ text }) => text) ? [receiver] : []
    const values = [...own, ...args.positional, ...(args.spread ? [args.spread] : [])]
    const isUrl = path.endsWith('URL')
    const joined = joinPath(
      isUrl ? values.toReversed() : values,
      path.startsWith('pathlib.') || path.startsWith('?') ? 'pathlib.Path' : path,
      site,
    )
    const [only] = values
    if (/^path\..*resolve$/.test(path) && HIDDEN_FOLDER.test(stringOf(only) ?? ''))
      return marked(joined, MARK.cwd)
    // `Path(setting)` is still that setting, where it has no default.
    return only &&
      values.length === 1 &&
      partsOf(only)[0] === only &&
      atomsOf(only, 'unknown').some(({ unset }) => unset)
      ? only
      : joined
  },
  replace: (frame, { args, site, callee }) => {
    const [to, subject] = args.positional.slice(callee?.call ? 0 : 1)
    const [source] = stringsIn((callee?.call?.args ?? args).positional[0])
    const from = source === undefined ? undefined : regexOf(source)
    return replaced(frame, subject ?? args.named.get('string') ?? UNKNOWN, from, to, site)
  },
  exit: () => NOTHING,
  queue: (_, { site }) => listOf([], site, UNKNOWN),
  hold,
  held,
  'class-of': (_, __, first) => {
    const classes = atomsOf(first, 'thing').flatMap((each) => each.class ?? [])
    return classes.length > 0 ? joinAll(classes.map((each) => valueOf(each))) : undefined
  },
  'default-record': (frame, { site }, first) =>
    valueOf({ ...thing('record', site), rest: join(callValue(frame, first, argsOf(), site), UNKNOWN) }),
  listen,
  emit,
  'add-node': addNode,
  'own-module': ({ module }) => valueOf({ kind: 'module', id: module.id, module }),
  promise: (frame, { site }, first) => {
    let settled = NOTHING
    const resolve = native((_, given) => (settled = join(settled, given.positional[0] ?? UNKNOWN)))
    callValue(
      frame,
      first,
      argsOf(
        resolve,
        native(() => UNKNOWN),
      ),
      site,
    )
    // Where `resolve` is kept for later, anything may come of it.
    return settled.options.length > 0 && settled.tests.length > 0 ? settled : join(settled, UNKNOWN)
  },
}

export function runIntrinsic(frame: Frame, intrinsic: Intrinsic, call: LibraryCall): Value | undefined {
  const [first = valuesIn(call.args)[0] ?? UNKNOWN, ...rest] = call.args.positional
  return INTRINSICS[intrinsic](frame, call, first, rest)
}
