/** Code that goes through an object's methods, or a module's names, without spelling them out. */
import type { Site } from '../subject.js'
import { lineage } from './classes.js'
import { partsOf } from './inspect.js'
import { MARK } from './marks.js'
import { readMember } from './members.js'
import type { Frame } from './scope.js'
import {
  atomsOf,
  join,
  joinAll,
  keyed,
  mapOptions,
  marked,
  recordOf,
  UNKNOWN,
  valueOf,
  type Atom,
  type Value,
} from './values.js'

const MAX_MEMBERS = 200

function namesIn(atom: Atom): string[] {
  if (atom.kind === 'module') {
    const { language, scope, exports } = atom.module
    return [...(language === 'python' ? scope.variables : exports).keys()]
  }
  const methods =
    atom.kind === 'thing' && atom.class
      ? lineage(atom.class).flatMap(({ definition }) => definition.methods)
      : []
  return [...new Set(methods.flatMap(({ name }) => (name === null || name === 'constructor' ? [] : [name])))]
}

/** Its public members, as a record. Those of anything but the project's own are unknown. */
export const membersOf = (frame: Frame, object: Value, site: Site): Value =>
  mapOptions(object, (atom) => {
    const names = namesIn(atom).filter((name) => !name.startsWith('_'))
    return names.length === 0 || names.length > MAX_MEMBERS
      ? UNKNOWN
      : recordOf(
          names.map((name) => [name, readMember(frame, valueOf(atom), name, site)]),
          site,
        )
  })

/** `Object.values` takes a module as it does a record. */
export const asTable = (frame: Frame, value: Value, site: Site): Value =>
  atomsOf(value, 'module').length > 0 ? membersOf(frame, value, site) : value

/** `getattr(self, "do_" + name)`: the methods that the model can pick by name. */
export function methodsNamed(frame: Frame, object: Value, name: Value, site: Site): Value {
  const [prefix] = partsOf(name)
  const start = typeof prefix === 'string' ? prefix : ''
  // The method that does the picking is no choice of the model's.
  const own = frame.invocation.closure?.definition.name
  const names = atomsOf(object, 'thing')
    .flatMap(namesIn)
    .filter((each) => each !== own)
  const picked = names.filter((each) => each.startsWith(start) && (start !== '' || !each.startsWith('_')))
  if (!(name.marks & MARK.model) || picked.length === 0) return marked(UNKNOWN, object.marks)
  return joinAll(picked.map((each) => keyed(readMember(frame, object, each, site), each.slice(start.length))))
}

/** `this[name]`, where the model says the name: in JavaScript that may be a method as well as a field. */
export function withMethodsNamed(frame: Frame, found: Value, object: Value, name: Value, site: Site): Value {
  const isPicked =
    frame.module.language === 'typescript' &&
    name.marks & MARK.model &&
    atomsOf(name, 'constant').length === 0
  const methods = isPicked && methodsNamed(frame, object, name, site)
  return methods && atomsOf(methods, 'closure').length > 0 ? join(methods, found) : found
}
