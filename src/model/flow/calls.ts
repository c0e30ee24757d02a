/** Decides what a call goes to. */
import { dialectOf } from '../dialects/index.js'
import type { Site } from '../subject.js'
import { classMember, defaultInstance, definesMethod, instancesOf, instantiate } from './classes.js'
import { collectionMethod } from './collections.js'
import { blend, callsBehind, select, valuesIn } from './inspect.js'
import { invoke } from './invoke.js'
import { keyFor } from './keys.js'
import { callLibrary } from './library.js'
import { lostPath, methodOfLiteral, namedLike } from './lost-objects.js'
import { MARK } from './marks.js'
import { extend, externalMember, isEnvironment, itemsOf, readMember } from './members.js'
import { MAX_DEPTH, record, type Frame } from './scope.js'
import { environmentVariable } from './settings.js'
import { newTest } from './tests.js'
import { plainMethod } from './plain.js'
import { assume, isDecision, meet, within, type Path } from './trace.js'
import { isNull } from './truth.js'
import {
  argsOf,
  atomsOf,
  constant,
  gated,
  joinAll,
  keyed,
  marked,
  NOTHING,
  only,
  UNKNOWN,
  unknown,
  valueOf,
  withTests,
  type Args,
  type Atom,
  type Value,
} from './values.js'
import { LAST_WORK } from './memo.js'

const MAX_NAMESAKES = 4
/** The things that one call may go to, once a project has used up its budget of work. */
const LAST_CALLEES = 12
const ASKS_BY_CALLBACK =
  /(approv|confirm|permission|consent)\w*(callback|handler|fn|func|hook|prompt)$|^(on|request|ask)_?(tool_?)?(approv|confirm|permission)|^approver$/i
const REPLY_TYPE = 'response_model|response_format|text_format|output_type'
const COMMON_METHODS =
  /^(get|set|add|put|pop|push|append|extend|update|items|keys|values|format|join|split|strip|write|read|send|close|start|stop|emit|on|log|info|debug|warn|warning|error|parse|render|delete|remove|has|map|filter|find|copy|clear|next|resolve|replace|search|match|test|load|dump|encode|decode|validate|toString)$/

/** Runs each thing that the callee may be, behind its gate and under the name that the model picks it by. */
function forEachCallee(frame: Frame, callee: Value, site: Site, each: (atom: Atom) => Value): Value {
  const { machine } = frame
  frame.work += callee.options.length - 1
  // Objects that hold one another can pass a call round for ever without running any code.
  if (machine.depth > MAX_DEPTH) return UNKNOWN
  machine.depth++
  const result = callEach(frame, callee, site, each)
  machine.depth--
  return result
}

/** What a table's class or loader makes is still the row that the model picked. */
function madeFor(key: string | undefined, callee: Atom, result: Value): Value {
  if (key === undefined) return result
  const isLoader = callee.kind === 'closure' && callee.definition.parameters.length === 0
  const isCode = ({ atom }: Value['options'][number]): boolean =>
    atom.kind === 'module' || atom.kind === 'closure' || (atom.kind === 'thing' && atom.class !== undefined)
  return (callee.kind === 'class' || isLoader) && result.options.every(isCode) ? keyed(result, key) : result
}

function callEach(frame: Frame, callee: Value, site: Site, each: (atom: Atom) => Value): Value {
  let options =
    callee.options.length > 1 ? callee.options.filter(({ atom }) => !isNull(atom)) : callee.options
  if (options.length > LAST_CALLEES && frame.machine.work > LAST_WORK && !frame.machine.toolRuns) {
    frame.machine.truncated.add(frame.module.file)
    options = options.slice(0, LAST_CALLEES)
  }
  const [single] = options
  if (!single) return UNKNOWN
  if (options.length === 1 && !single.gate && single.key === undefined) return each(single.atom)
  const before = frame.path
  const ends: Path[] = []
  const results: Value[] = []
  for (const { atom, gate, key } of options) {
    const chosen =
      key === undefined ? [] : [newTest('equals', site, 'name', unknown(MARK.model), constant(key, site))]
    frame.path = assume(before, chosen, gate)
    results.push(gated(madeFor(key, atom, each(atom)), gate))
    const { tests } = frame.path
    ends.push(
      within(
        before,
        chosen.length > 0 ? tests.filter((test) => !chosen.includes(test)) : tests,
        frame.path.gate,
      ),
    )
  }
  frame.path = within(before, meet(before, ends).tests, before.gate)
  return joinAll(results)
}

export function callValue(frame: Frame, callee: Value, args: Args, site: Site, label = ''): Value {
  return forEachCallee(frame, callee, site, (atom) => {
    switch (atom.kind) {
      case 'closure':
        return invoke(frame, atom, args, site)
      case 'class':
        return withTests(
          instantiate(frame, atom, args, site),
          valuesIn(args).flatMap(({ tests }) => tests.filter(isDecision)),
        )
      case 'native':
        return atom.run(frame, args, site)
      case 'external': {
        const [target] = args.positional
        // `server.tool(name)(handler)` is a decorator written out.
        const decorates =
          atom.made &&
          atom.call &&
          target &&
          args.positional.length === 1 &&
          atomsOf(target, 'closure').length > 0
        if (!decorates || !atom.call)
          return callLibrary(frame, {
            path: atom.path,
            callee: atom,
            receiver: only(callee, atom),
            args,
            site,
          })
        const result = callLibrary(frame, { ...atom.call, site, decorated: target })
        return atom.call.entries.some(({ tool }) => tool && !tool.registers) ? result : target
      }
      case 'thing':
        return atom.class && classMember(frame, atom.class, '__call__')
          ? callMethod(frame, valueOf(atom), '__call__', args, site)
          : atom.base
            ? callMethod(frame, atom.base, '__call__', args, site)
            : unresolved(frame, UNKNOWN, '?', label, args, site)
      default:
        return unresolved(frame, only(callee, atom), '?', label, args, site)
    }
  })
}

export function callMethod(
  frame: Frame,
  receiver: Value,
  name: string,
  args: Args,
  site: Site,
  label = '',
): Value {
  if (name === 'then' || name === 'catch' || name === 'finally')
    return settle(frame, receiver, name, args, site)
  return forEachCallee(frame, receiver, site, (atom) => {
    const self = only(receiver, atom)
    const special = dialectOf(frame.module.language)?.method(frame, self, name, args, site, label)
    if (special) return special
    if (atom.kind === 'thing' && !atom.class && !atomsOf(atom.fields.get(name), 'closure').length) {
      const result = collectionMethod(frame, atom, self, name, args, site, label)
      if (result) return result
    }
    if (atom.kind === 'closure' || atom.kind === 'native')
      return functionMethod(frame, self, name, args, site)
    if (isEnvironment(atom) && (name === 'get' || name === 'pop' || name === 'setdefault')) {
      return environmentVariable(
        frame,
        args.positional[0] ?? UNKNOWN,
        args.positional[1] ?? args.named.get('default'),
        site,
      )
    }
    if (atom.kind === 'external') {
      const path = extend(atom.path, name)
      const listed =
        frame.machine.catalog.entriesFor(frame.module.language, path, frame.machine.libraries).length > 0
      if (name === 'bind' && !listed && !atom.made && frame.module.language === 'typescript') return self
      const isValue =
        atom.call !== undefined ||
        atom.text !== undefined ||
        isEnvironment(atom) ||
        self.marks !== 0 ||
        path.endsWith('.argv.includes')
      const plain = !listed && isValue && plainMethod(frame, self, name, args, site, label)
      if (plain) return plain
      const parsed = !listed && parsedInto(frame, self, name, site)
      if (parsed) return callMethod(frame, parsed, name, args, site)
      const [callee] = atomsOf(externalMember(atom, name), 'external')
      return callLibrary(frame, { path, callee, receiver: self, args, site })
    }
    if (
      atom.kind === 'unknown' ||
      atom.kind === 'constant' ||
      atom.kind === 'text' ||
      atom.kind === 'regex'
    ) {
      const path = extend(atom.kind === 'unknown' ? lostPath(frame, atom.path, self, label) : '?', name)
      const listed =
        atom.kind === 'unknown' &&
        frame.machine.catalog.entriesFor(frame.module.language, path, frame.machine.libraries).length > 0
      const holder = !listed && atom.kind === 'unknown' && namedLike(frame, label, name)
      if (holder) return callMethod(frame, holder, name, args, site)
      const plain = !listed && plainMethod(frame, self, name, args, site, label)
      return plain || unresolved(frame, self, path, name, args, site)
    }
    if (name === 'start' && isThread(atom) && !definesMethod(self, name))
      return callMethod(frame, self, 'run', argsOf(), site)
    const member = readMember(frame, self, name, site)
    if (member.options.every((option) => option.atom.kind === 'unknown'))
      return inheritedHelper(frame, self, name, args, site)
    if (
      atom.kind === 'thing' &&
      atom.base &&
      member.options.every((option) => option.atom.kind === 'external')
    ) {
      if (/^(model_copy|copy)$/.test(name)) return self
      if (/^(model_dump|dict)/.test(name)) return blend([self])
    }
    return marked(callValue(frame, withReceiver(member, atom), args, site, name), receiver.marks & MARK.model)
  })
}

const isThread = (atom: Atom): boolean =>
  atom.kind === 'thing' &&
  atomsOf(atom.base, 'external').some(({ path }) => /\.(Q?Thread|Process)$/.test(path)) &&
  definesMethod(valueOf(atom), 'run')

/** A reply that a library parsed into one of the project's data classes, known by the method that is called on it. */
function parsedInto(frame: Frame, reply: Value, method: string, site: Site): Value | undefined {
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

/** A JavaScript object's own function sees the object as `this`. */
function withReceiver(member: Value, owner: Atom): Value {
  if (owner.kind !== 'thing' || owner.class) return member
  const options = member.options.map((option) => {
    const { atom } = option
    if (
      atom.kind !== 'closure' ||
      atom.self ||
      atom.definition.lexicalThis ||
      atom.scope.module.language === 'python'
    )
      return option
    return {
      ...option,
      atom: { ...atom, id: keyFor('method').add(atom.id).add(owner.id).id, self: valueOf(owner) },
    }
  })
  return { ...member, options }
}

/** Methods that a data class gets from its library. */
function inheritedHelper(frame: Frame, self: Value, name: string, args: Args, site: Site): Value {
  const [owner] = atomsOf(self, 'class')
  if (!owner || !/^(model_validate|parse_obj|from_dict|model_construct)/.test(name))
    return unresolved(frame, self, '?', name, args, site)
  const given = blend(valuesIn(args))
  if (given.marks & MARK.model) return given
  const [source] = atomsOf(args.positional[0], 'thing')
  return source
    ? instantiate(frame, owner, { positional: [], named: source.fields, spread: UNKNOWN }, site)
    : defaultInstance(frame, owner)
}

function settle(frame: Frame, promise: Value, name: string, args: Args, site: Site): Value {
  const [callback] = args.positional
  if (!callback) return promise
  const before = frame.path
  const result = callValue(frame, callback, argsOf(name === 'then' ? promise : unknown(MARK.error)), site)
  if (name === 'then') return result === NOTHING ? UNKNOWN : result
  frame.path = before
  return promise === NOTHING ? UNKNOWN : promise
}

function functionMethod(frame: Frame, callee: Value, name: string, args: Args, site: Site): Value {
  const [, ...rest] = args.positional
  if (name === 'bind') return callee
  if (name === 'apply') return callValue(frame, callee, argsOf(...itemsOf(rest[0] ?? NOTHING, site)), site)
  // A task queue's ways to call a task.
  if (name === 'apply_async')
    return callValue(
      frame,
      callee,
      argsOf(...itemsOf(args.named.get('args') ?? args.positional[0] ?? NOTHING, site)),
      site,
    )
  if (name === 'call') return callValue(frame, callee, { ...args, positional: rest }, site)
  // A library's decorator may have given it methods, such as a command group's.
  const result = callLibrary(frame, { path: `?.${name}`, args, site })
  return /^(a?invoke|a?run|fn|func|__wrapped__|delay|kiq|remote)$/.test(name)
    ? callValue(frame, callee, args, site)
    : result
}

const handlesACall = ({ invocation }: Frame): boolean =>
  invocation.closure?.definition.parameters.some(
    ({ target }) => target.kind === 'name' && /^tool/i.test(target.name),
  ) === true

/** A call on something that was lost track of. The model's values are followed into methods of that name. */
function unresolved(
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
