/** A Go package: the files of one folder, which share their names but not their imports. */
import type { Statement } from '../../extract/facts.js'
import { callMethod, callValue } from '../flow/calls.js'
import { deeper } from '../flow/depth.js'
import { blend, constantOf } from '../flow/inspect.js'
import { invoke } from '../flow/invoke.js'
import { keyFor } from '../flow/keys.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import { itemsOf } from '../flow/members.js'
import { importModule, moduleAt } from '../flow/modules.js'
import { force, siteOf, type Frame, type Module, type Scope } from '../flow/scope.js'
import {
  argsOf,
  atomsOf,
  addValue,
  listOf,
  marked,
  UNKNOWN,
  type Args,
  type Class,
  type Value,
} from '../flow/values.js'
import type { Site } from '../subject.js'
import { newChannel, send } from './channels.js'
import { appendTo, builtin, helpers, lengthOf } from './helpers.js'
import { bindingsOf, methodsIn, openModule } from './items.js'
import { gathererMethod } from './streams.js'
import { addMethods, beside, classOf, holdersOf, methodsNamed, writtenAs } from './structs.js'
import { handlerArguments } from './tools.js'

/** The types of each program that are still to be matched with interfaces, and those that have been. */
const programs = new WeakMap<
  Machine,
  { root: Scope['variables']; structs: Class[]; interfaces: Map<Class, string[]> }
>()

function programOf(machine: Machine): NonNullable<ReturnType<typeof programs.get>> {
  let program = programs.get(machine)
  if (!program) {
    const root = new Map(helpers())
    root.set(
      '$channel',
      builtin((_, site) => newChannel(site)),
    )
    root.set(
      '$send',
      builtin((frame, site, channel, [message = UNKNOWN]) => send(frame, channel, message, site)),
    )
    root.set(
      'len',
      builtin((frame, site, value) => lengthOf(frame, value, site)),
    )
    root.set(
      'append',
      builtin((frame, site, list, added, { spread }) =>
        appendTo(frame, listOf(itemsOf(list, site), site), spread ? [...added, spread] : added, site),
      ),
    )
    root.set(
      'copy',
      builtin((frame, site, list, [source = UNKNOWN]) => appendTo(frame, list, itemsOf(source, site), site)),
    )
    programs.set(machine, (program = { root, structs: [], interfaces: new Map() }))
  }
  return program
}

/** A dependency's package is named by its author, nearly always with a word from the end of its path. */
function likelyNames(path: string): string[] {
  const parts = path.split('/')
  const last = parts.at(-1) ?? ''
  const name = (/^v\d+$/.test(last) ? parts.at(-2) : undefined) ?? last
  const words = name.split(/[.-]/).filter((word) => !/^(go|sdk|v\d+)$/.test(word))
  return [words.join(''), ...words, last]
}

function bindImports(frame: Frame, shared: Scope): void {
  const guesses: [string, Value][] = []
  const { variables } = frame.scope
  for (const statement of frame.module.facts?.body ?? []) {
    if (statement.kind !== 'import') continue
    const source = importModule(frame, statement.module)
    const [own] = atomsOf(source, 'module')
    if (statement.imported === '*')
      for (const [name, binding] of own?.module.exports ?? []) variables.set(name, binding)
    const [name, ...others] = statement.local
      ? [statement.local]
      : own?.module.facts?.package
        ? [own.module.facts.package]
        : likelyNames(statement.module)
    if (name && (statement.local ?? !variables.has(name)) && !shared.variables.has(name))
      variables.set(name, source)
    guesses.push(...others.map((other): [string, Value] => [other, source]))
  }
  for (const [name, source] of guesses)
    if (!variables.has(name) && !shared.variables.has(name)) variables.set(name, source)
}

const isInit = (statement: Statement): boolean =>
  statement.kind === 'declare' && statement.target.kind === 'name' && statement.target.name === 'init'

export function loadPackage(machine: Machine, first: Module): void {
  const { root } = programOf(machine)
  const shared: Scope = {
    variables: new Map(),
    parent: { variables: root, parent: undefined, module: first },
    module: first,
  }
  const frames = machine.project.packageOf(first.file).map((file) => {
    const module = moduleAt(machine, file, 'go')
    module.scope.parent = shared
    module.exports = shared.variables
    return openModule(machine, module)
  })
  const statements = frames.flatMap((frame) =>
    (frame.module.facts?.body ?? []).map((statement) => ({ frame, statement })),
  )
  const inits: [Frame, Value, Site][] = []
  for (const { frame, statement } of statements) {
    for (const [name, binding] of bindingsOf(frame, statement)) {
      if (isInit(statement)) inits.push([frame, force(binding), siteOf(frame, statement)])
      // Of two files for different systems, the first counts.
      else if (!shared.variables.has(name)) shared.variables.set(name, binding)
    }
  }
  const typeNamed = (name: string | null): Class | undefined => {
    const binding = shared.variables.get(name ?? '')
    const atom = typeof binding === 'object' ? binding.options[0]?.atom : undefined
    return atom && classOf(atom)
  }
  for (const { frame, statement } of statements) {
    const added = methodsIn(statement)
    const self = added && typeNamed(added.name)
    if (self) addMethods(frame, self, added)
  }
  // Calls in progress belong to the importer, and must not look like recursion here.
  const running = machine.running.splice(0)
  for (const frame of frames)
    deeper(frame, () => {
      bindImports(frame, shared)
    })
  if (frames[0])
    link(
      frames[0],
      [...shared.variables.keys()].flatMap((name) => typeNamed(name) ?? []),
    )
  for (const [name, binding] of shared.variables) {
    const value = force(binding)
    if (shared.variables.get(name) === binding) shared.variables.set(name, value)
  }
  for (const [frame, init, site] of inits) callValue(frame, init, argsOf(), site)
  machine.running.push(...running)
}

/** A type's methods, with those of the project's types that it embeds. */
function methodSet(frame: Frame, self: Class, seen = new Set<Class>()): string[] {
  if (seen.has(self)) return []
  seen.add(self)
  const { form, fields, bases } = writtenAs(self)
  const embedded = fields.flatMap(({ embedded: is, type, line, endLine }) => {
    const [head, name] = is && type?.kind === 'named' ? type.path : []
    const root = head === undefined ? undefined : ({ kind: 'name', name: head, line, endLine } as const)
    return root
      ? [name === undefined ? root : ({ kind: 'member', object: root, name, line, endLine } as const)]
      : []
  })
  const inner = [...bases, ...embedded].flatMap((each) => atomsOf(beside(frame, self, each), 'class'))
  const own = (form === 'interface' ? fields : self.definition.methods).map(({ name }) => name ?? '')
  return [...own, ...inner.flatMap((each) => methodSet(frame, each, seen))]
}

const methodSets = new WeakMap<Class, Set<string>>()

function link(frame: Frame, types: readonly Class[]): void {
  const { structs, interfaces } = programOf(frame.machine)
  const match = (self: Class, wanted: Class, names: readonly string[]): void => {
    if (names.length > 0 && names.every((name) => methodSets.get(self)?.has(name)))
      wanted.subclasses.push(self)
  }
  for (const self of types) {
    const names = methodSet(frame, self)
    if (writtenAs(self).form === 'interface') {
      interfaces.set(self, names)
      for (const known of structs) match(known, self, names)
    } else if (names.length > 0) {
      methodSets.set(self, new Set(names))
      structs.push(self)
      for (const [known, wanted] of interfaces) match(self, known, wanted)
    }
  }
}

const PRINTS = /^(io\.WriteString|fmt\.Fprint(f|ln)?)$/

export function goMethod(
  frame: Frame,
  self: Value,
  name: string,
  args: Args,
  site: Site,
  label: string,
): Value | undefined {
  const atom = self.options[0]?.atom
  // Filling in a request's parameters sends nothing yet.
  if (atom?.kind === 'external' && /^(With|Set)[A-Z]/.test(name) && /Params(With\w+)?$/.test(atom.path)) {
    const { marks, argument } = blend(args.positional)
    return marked(self, marks, argument)
  }
  const [writer, ...written] = args.positional
  const prints = atom?.kind === 'external' && PRINTS.test(`${atom.path}.${name}`)
  if (prints && writer && atomsOf(writer, 'external').some(({ path }) => path.endsWith('.StdinPipe')))
    return callMethod(frame, writer, 'Write', argsOf(blend(written)), site)
  if (!atom || atom.kind === 'module' || atom.kind === 'external' || atom.kind === 'class') return undefined
  if (atom.kind === 'thing' && atom.class) {
    const holders = holdersOf(frame, atom, name)
    return holders
      ? callMethod(frame, marked(holders, self.marks), name, args, site, label)
      : gathererMethod(frame, atom, name, args, site)
  }
  // `reflect.ValueOf(handler).Call(…)` is how one wrapper serves handlers of every type.
  if (atom.kind === 'closure' && name === 'Call') {
    const given = frame.machine.toolRuns
      ? handlerArguments(frame.machine, atom)
      : argsOf(...itemsOf(args.positional[0] ?? UNKNOWN, site))
    return blend([invoke(frame, atom, given, site)])
  }
  // Text, a list or a function has the methods of the type that it was converted to, and data those of its struct.
  const isData = atom.kind === 'unknown' && self.marks & MARK.model
  const candidates = atom.kind !== 'unknown' || isData ? methodsNamed(frame.machine, name) : []
  const [method, another] = isData
    ? candidates
    : candidates.filter(({ owner }) => owner && writtenAs(owner).form === 'named')
  const fits = method && !another && constantOf(self)?.value !== null
  if (fits)
    return invoke(
      frame,
      { ...method, id: addValue(keyFor('receiver').add(method.id), self).id, self },
      args,
      site,
    )
  // What is looked up by the model's key is still the program's own.
  const looksUp =
    atom.kind === 'unknown' && !isData && /^(Get|Lookup|Find)\w*(Config|Settings|Options)$/.test(name)
  if (looksUp && methodsNamed(frame.machine, name).length === 0) return blend([self])
  if (name === 'String' || name === 'Seconds') return self
  return name === 'Error' && args.positional.length === 0 ? blend([self]) : undefined
}
