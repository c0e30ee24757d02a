/** Carries out what a catalog entry says in `fields`, `sameAs` and `idiom`. */
import * as build from '../../extract/build.js'
import { callValue } from '../flow/calls.js'
import { collectionMethod } from '../flow/collections.js'
import { noteTruncation } from '../flow/expressions.js'
import { combine, isCredentialName } from '../flow/gates.js'
import {
  blend,
  callsBehind,
  constantOf,
  deepMarks,
  defaultsOf,
  fieldOf,
  select,
  stringOf,
  valuesIn,
} from '../flow/inspect.js'
import { MARK, RUN_TIME } from '../flow/marks.js'
import { itemsOf, readMember } from '../flow/members.js'
import { plainMethod, replaced } from '../flow/plain.js'
import { concatenate, noteMask } from '../flow/rewrites.js'
import { childScope, type Frame } from '../flow/scope.js'
import { configurable, environmentVariable, flagValue } from '../flow/settings.js'
import { equals, newTest } from '../flow/tests.js'
import { assume, type LibraryCall } from '../flow/trace.js'
import { booleanOf, narrow, truthOf } from '../flow/truth.js'
import {
  argsOf,
  atomsOf,
  constant,
  gated,
  join,
  joinAll,
  listOf,
  mapOptions,
  marked,
  native,
  newId,
  NOTHING,
  recordOf,
  regexOf,
  UNKNOWN,
  valueOf,
  withTests,
  type Args,
  type Value,
} from '../flow/values.js'
import { carriedToken, noteCarriedToken } from './carried-tokens.js'
import type { Site } from '../subject.js'
import { appendTo, tupleOf } from './helpers.js'
import type { Idiom } from './names.js'
import { fill } from './structs.js'

type Run = (frame: Frame, call: LibraryCall, first: Value, rest: Value[]) => Value | undefined

const HELD = '$held'
const PREFIX = '$prefix'
const VERB = /%(?:\[\d+\])?[-+# 0]*[\d*]*(?:\.[\d*]+)?[a-zA-Z]/
const SECONDS: Record<string, number> = { ms: 0.001, s: 1, m: 60, h: 3600 }

/** The call that made the object at the start of a chain. */
const rootsOf = ({ receiver }: LibraryCall): LibraryCall[] =>
  atomsOf(receiver, 'external').flatMap((atom) => callsBehind(atom).slice(0, 1))

function heldBy(call: LibraryCall): Value | undefined {
  const held = rootsOf(call).flatMap(({ fields }) => fields?.get(HELD) ?? [])
  return held.length > 0 ? joinAll(held) : undefined
}

function zeroFor(path: string, site: Site): Value {
  const name = path.split('.').at(-1) ?? ''
  if (/Slice|Array|Map|Strings/.test(name)) return constant(null, site)
  return constant(
    /Bool|IsSet|Changed/.test(name) ? false : /Int|Uint|Float|Duration/.test(name) ? 0 : '',
    site,
  )
}

export function parsed(value: Value, path: string): Value {
  const result = mapOptions(value, (atom) => {
    if (atom.kind !== 'constant') return atom.kind === 'unknown' ? valueOf(atom) : UNKNOWN
    const text = String(atom.value)
    if (text === '') return NOTHING
    if (/Bool/.test(path) || /^(true|false)$/.test(text))
      return constant(/^(1|t|true)$/i.test(text), atom.site, atom.setting)
    const [, amount, unit = 's'] = /^(-?[\d.]+)(ms|[smh])?$/.exec(text) ?? []
    return amount ? constant(Number(amount) * (SECONDS[unit] ?? 1), atom.site, atom.setting) : valueOf(atom)
  })
  const marks = value.marks & RUN_TIME && /Atoi|Int|Uint|Float|Duration|Bool/.test(path) ? MARK.number : 0
  return withTests(
    marked(result.options.length > 0 ? result : UNKNOWN, value.marks | marks, value.argument),
    value.tests,
  )
}

/** `next => handler` as `(request, next) => …`, which is how hooks are run. */
function asHook(frame: Frame, middleware: Value, { site }: LibraryCall): Value {
  const scope = childScope(frame.module.scope)
  const run = native((inner, { positional: [request = UNKNOWN, next = UNKNOWN] }, at) => {
    const handler = callValue(inner, middleware, argsOf(next), at)
    const count = atomsOf(handler, 'closure')[0]?.definition.parameters.length ?? 2
    // Middleware that sees every kind of request is told which one it is.
    return callValue(
      inner,
      handler,
      argsOf(UNKNOWN, ...(count > 2 ? [constant('tools/call', at)] : []), request),
      at,
    )
  })
  scope.variables.set('run', run)
  const names = ['request', 'next']
  const body = build.call(site, build.name(site, 'run'), ...names.map((name) => build.name(site, name)))
  const definition = build.lambda(
    site,
    names.map((name) => build.parameter(site, { kind: 'name', name })),
    [build.leave(site, 'return', body)],
  )
  definition.name = atomsOf(middleware, 'closure')[0]?.definition.name ?? null
  return gated(valueOf({ kind: 'closure', id: newId(), definition, scope }), defaultsOf(middleware)[0]?.gate)
}

const IDIOMS: Record<Idiom, Run> = {
  format: (frame, { args, site }, first, rest) => {
    const template = constantOf(first)
    if (typeof template?.value !== 'string') return blend(valuesIn(args))
    const pieces = template.value.split(VERB)
    const verbs = template.value.match(new RegExp(VERB, 'g')) ?? []
    const parts = pieces.flatMap((piece, position) => {
      const value = rest[position] ?? args.spread ?? UNKNOWN
      // `$1` in SQL only numbers a parameter.
      const isPlaceholder = verbs[position] === '%d' && /[$?]$/.test(piece)
      if (isPlaceholder) return [constant(`${piece}1`, template.site)]
      const shown = verbs[position] === '%d' && value.marks & RUN_TIME ? marked(value, MARK.number) : value
      return [constant(piece, template.site), ...(position < pieces.length - 1 ? [shown] : [])]
    })
    return concatenate(frame, parts, site)
  },
  decode: (frame, call) => {
    const source = blend([select(call, 'source') ?? UNKNOWN])
    for (const target of atomsOf(call.args.positional.at(-1), 'thing')) fill(frame, target, source, call.site)
    return source
  },
  parse: (_, { path }, first) => parsed(first, path),
  variable: (frame, { site }, name) => environmentVariable(frame, name, constant('', site), site),
  'variable-is-set': (frame, { site }, name) => {
    const value = environmentVariable(frame, name, constant('', site), site)
    return tupleOf([value, booleanOf(truthOf(value), site)], site)
  },
  flag: ({ machine }, call) => {
    const name = stringOf(select(call, 'name'))
    if (name === undefined) return UNKNOWN
    const value = flagValue(machine, select(call, 'default'), `--${name}`, call.site)
    if (!machine.options.has(name)) machine.options.set(name, value)
    return value
  },
  setting: (frame, { path, site }, key) => {
    const name = stringOf(key)
    if (name === undefined) return UNKNOWN
    const prefix = stringOf(frame.machine.options.get(PREFIX))
    if (prefix !== undefined && isCredentialName(name)) {
      const variable = `${prefix}_${name}`.replace(/\W/g, '_').toUpperCase()
      return environmentVariable(frame, constant(variable, site), constant('', site), site)
    }
    const known = frame.machine.options.get(name)
    const value = known ?? configurable(zeroFor(path, site), { name, source: 'config', site })
    if (/IsSet|Changed/.test(path))
      return configurable(
        constant(false, site),
        atomsOf(value, 'unknown')[0]?.setting ?? { name, source: 'config', site },
      )
    if (!known) frame.machine.options.set(name, value)
    return value
  },
  prefix: ({ machine }, _, prefix) => {
    machine.options.set(PREFIX, prefix)
    return UNKNOWN
  },
  'bind-variable': (frame, { site }, key, [variable = UNKNOWN]) => {
    const name = stringOf(key)
    // Any other key keeps the default that its option gives it.
    if (name !== undefined && isCredentialName(stringOf(variable) ?? ''))
      frame.machine.options.set(name, environmentVariable(frame, variable, constant('', site), site))
    return UNKNOWN
  },
  'set-default': ({ machine }, { site }, key, [value = UNKNOWN]) => {
    const name = stringOf(key)
    const isOption = atomsOf(value, 'unknown').some(({ setting }) => setting)
    if (name !== undefined)
      machine.options.set(name, isOption ? value : configurable(value, { name, source: 'config', site }))
    return UNKNOWN
  },
  'first-set': (_, { args }) =>
    args.positional.reduceRight(
      (later, value) => {
        const { no } = truthOf(value)
        return no ? join(narrow(value, 'yes'), gated(later, no.gate)) : value
      },
      args.positional.at(-1) ?? UNKNOWN,
    ),
  equals: (_, { site }, first, [second = UNKNOWN]) => equals(first, second, '', site),
  mask: (frame, call, first, [second]) => {
    const source = stringOf(select(call, 'this.0'))
    return replaced(frame, first, source === undefined ? undefined : regexOf(source), second, call.site)
  },
  store: (frame, call) => {
    const value = gated(
      noteMask(frame, call.args.positional.at(-1) ?? UNKNOWN),
      combine(frame.ambient, frame.path.gate),
    )
    for (const root of rootsOf(call)) {
      root.fields ??= root.args.named
      root.fields.set(HELD, join(root.fields.get(HELD), value))
    }
    return UNKNOWN
  },
  load: (_, call) => heldBy(call) ?? UNKNOWN,
  'into-context': (frame, call, context) => {
    noteCarriedToken(frame, call)
    return context
  },
  'from-context': carriedToken,
  contents: (_, call) => blend([heldBy(call) ?? UNKNOWN, call.receiver ?? UNKNOWN]),
  pairs: (_, { args }) => {
    const values = args.positional.flatMap((value) => {
      const [attribute] = atomsOf(value, 'external').flatMap(({ call }) =>
        call?.args.positional.length === 2 ? [call.args.positional] : [],
      )
      return attribute && stringOf(attribute[0]) ? attribute : [value]
    })
    for (let at = values.length - 2; at >= 0; at -= 2) {
      const [name, value] = [stringOf(values[at]), values[at + 1]]
      if (name !== undefined && value) args.named.set(name, value)
    }
    return undefined
  },
  middleware: (frame, call) => {
    const given = valuesIn(call.args).filter((value) => atomsOf(value, 'closure').length > 0)
    call.args.named.set('hook', joinAll(given.map((middleware) => asHook(frame, middleware, call))))
    return undefined
  },
  observer: (frame, call, observer) => {
    // It takes a context, an id, the request and, afterwards, the result.
    const tell = native((inner, { positional: [, request = UNKNOWN] }, site) =>
      callValue(inner, observer, argsOf(UNKNOWN, UNKNOWN, request, marked(UNKNOWN, MARK.result)), site),
    )
    call.args.named.set(
      'hook',
      asHook(
        frame,
        native(() => tell),
        call,
      ),
    )
    return undefined
  },
  argument: (frame, { receiver = UNKNOWN, site }, name) =>
    readMember(frame, blend([receiver]), stringOf(name) ?? '', site),
  same: (_, call) => select(call, 'text'),
  redirects: (_, call) => {
    if (atomsOf(select(call, 'this.CheckRedirect'), 'closure').length > 0)
      call.args.named.set('follows', constant(false, call.site))
    return undefined
  },
  builder: (frame, call) => {
    const { marks, argument } = blend(valuesIn(call.args))
    for (const root of rootsOf(call)) {
      root.marks |= marks
      for (const [name, value] of call.args.named) {
        const old = root.args.named.get(name)
        const grows = atomsOf(old, 'thing').some(({ form }) => form === 'list')
        root.args.named.set(
          name,
          old && grows ? appendTo(frame, old, itemsOf(value, call.site), call.site) : value,
        )
      }
    }
    return marked(call.receiver ?? UNKNOWN, marks, argument)
  },
  confined: (frame, { site, receiver }, path) => {
    const test = newTest('under', site, 'os.Root', marked(blend([path]), MARK.resolved), receiver ?? UNKNOWN)
    frame.path = assume(frame.path, [test])
    return undefined
  },
  'read-limit': (frame, { args, receiver, site, path }, first) => {
    const source = args.positional.length > 1 ? first : (receiver ?? UNKNOWN)
    noteTruncation(frame, source, args.positional.at(-1) ?? UNKNOWN, path.split('.').at(-1) ?? '', site)
    return source
  },
  off: (_, { site }) => constant(false, site),
  verb: (_, { args, path, site }) => {
    args.named.set('method', constant(path.split('.').at(-1) ?? '', site))
    return undefined
  },
  concat: (_, { args, site }) =>
    listOf(
      args.positional.flatMap((list) => itemsOf(list, site)),
      site,
    ),
}

/** Sets `a.b.c`, and keeps what `a` and `b` held. */
function setField(
  fields: Map<string, Value>,
  [name = '', ...inner]: string[],
  value: Value,
  site: Site,
): void {
  const added = inner.length > 0 ? undefined : atomsOf(value, 'thing').find(({ form }) => form === 'record')
  const [old] = atomsOf(fields.get(name), 'thing').filter(({ form }) => form === 'record')
  if (inner.length === 0 && !(old && added)) return void fields.set(name, value)
  const merged = new Map([...(old?.fields ?? []), ...(added?.fields ?? [])])
  if (inner.length > 0) setField(merged, inner, value, site)
  fields.set(name, recordOf(merged, old?.site ?? site))
}

/** `1-` is the arguments from that position on, as a list. */
function pick(call: LibraryCall, reference: string): Value | undefined {
  if (!/^\d+-$/.test(reference)) return select(call, reference)
  const { positional, spread } = call.args
  return listOf(positional.slice(parseInt(reference)), call.site, spread)
}

function nameArguments(call: LibraryCall, fields: Record<string, string>): void {
  const named = (call.fields = call.args.named)
  for (const [path, reference] of Object.entries(fields)) {
    const value = pick(call, reference)
    const names = path
      .split('.')
      .map((name) => (name === '$0' ? (stringOf(call.args.positional[0]) ?? name) : name))
    if (value) setField(named, names, value, call.site)
    call.marks |= deepMarks(value)
  }
  // A functional option sets fields of what it is passed to.
  for (const { atom, gate } of valuesIn({ ...call.args, named: new Map() }).flatMap(
    ({ options }) => options,
  )) {
    const option =
      atom.kind === 'external' && atom.made && /\.With\w+$/.test(atom.path) ? atom.call : undefined
    if (!option?.entries.some((entry) => entry.fields)) continue
    for (const name of option.args.named.keys())
      setField(named, [name], gated(fieldOf(valueOf(atom), name) ?? UNKNOWN, gate), option.site)
  }
}

export function likeJavaScript(
  frame: Frame,
  value: Value,
  name: string,
  args: Args,
  site: Site,
  label: string,
): Value {
  const [list, another] = atomsOf(value, 'thing').filter(({ form }) => form !== 'instance')
  const asList = list && !another && collectionMethod(frame, list, value, name, args, site, label)
  return asList || (plainMethod(frame, value, name, args, site, label) ?? blend([value, ...valuesIn(args)]))
}

/** Undefined means: go on as with any other call. */
export function runIdioms(frame: Frame, call: LibraryCall): Value | undefined {
  const [first = UNKNOWN, ...rest] = call.args.positional
  for (const { fields, sameAs, idiom } of call.entries) {
    if (fields) nameArguments(call, fields)
    if (sameAs) {
      return likeJavaScript(
        frame,
        first,
        sameAs,
        argsOf(...rest),
        call.site,
        call.path.split('.').at(-1) ?? '',
      )
    }
    const result = idiom && IDIOMS[idiom](frame, call, first, rest)
    if (result) return result
  }
  return undefined
}
