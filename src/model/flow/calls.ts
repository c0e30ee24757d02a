/** Decides what a call goes to. */
import { dialectOf } from '../dialects/index.js'
import type { Site } from '../subject.js'
import { forEachCallee } from './callees.js'
import { classMember, definesMethod } from './classes.js'
import { collectionMethod } from './collections.js'
import { blend, valuesIn } from './inspect.js'
import { instantiate } from './instances.js'
import { invoke } from './invoke.js'
import { keyFor } from './keys.js'
import { callLibrary } from './library.js'
import { asksAClient, asksALostClient, lostPath, namedLike } from './lost-objects.js'
import { MARK } from './marks.js'
import { extend, externalMember, isEnvironment, itemsOf, readMember } from './members.js'
import type { Frame } from './scope.js'
import { environmentVariable } from './settings.js'
import { plainMethod } from './plain.js'
import { isDecision } from './trace.js'
import { inheritedHelper, parsedInto, unresolved } from './unresolved.js'
import {
  argsOf,
  atomsOf,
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
      const plain =
        !listed &&
        isValue &&
        !asksAClient(frame, atom, name) &&
        plainMethod(frame, self, name, args, site, label)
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
      const plain =
        !listed && !asksALostClient(frame, path) && plainMethod(frame, self, name, args, site, label)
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
