/** Runs a file's top level once, and looks names up in it. */
import { posix } from 'node:path'
import type { Language, Statement } from '../../extract/facts.js'
import { dialectOf } from '../dialects/index.js'
import type { Site } from '../subject.js'
import { callValue } from './calls.js'
import { deeper } from './depth.js'
import { fieldOf, partsOf } from './inspect.js'
import { callLibrary } from './library.js'
import type { Machine } from './machine.js'
import { readMember } from './members.js'
import { force, siteOf, write, type Frame, type Module, type Scope } from './scope.js'
import { fromData } from './settings.js'
import { runBlock } from './statements.js'
import {
  argsOf,
  atomsOf,
  constant,
  external,
  joinAll,
  mapOptions,
  newId,
  recordOf,
  UNKNOWN,
  valueOf,
  type Value,
} from './values.js'

const MAX_IMPORT_DEPTH = 200
const MAX_REEXPORT_DEPTH = 24

export function moduleAt(machine: Machine, file: string, language: Language): Module {
  let module = machine.modules.get(file)
  if (!module) {
    const scope = { variables: new Map(), parent: undefined } as Scope
    const facts = machine.project.facts.get(file)
    module = { id: newId(), file, language, facts, scope, exports: new Map(), reexports: [] }
    scope.module = module
    machine.modules.set(file, module)
  }
  return module
}

export function load(machine: Machine, module: Module): void {
  if (module.invocation || !module.facts) return
  const dialect = dialectOf(module.language)
  if (dialect) {
    dialect.load(machine, module)
    return
  }
  const frame = machine.frame(module.scope)
  module.invocation = frame.invocation
  machine.loaded.push(module)
  const site = { file: module.file, line: 1, endLine: 1 }
  const { variables } = module.scope
  if (module.language === 'python') {
    variables.set('__name__', constant(machine.project.dottedName(module.file), site))
  } else {
    const exports = recordOf([], site)
    variables.set('exports', exports).set('module', recordOf([['exports', exports]], site))
  }
  // Calls in progress belong to the importer, and must not look like recursion here.
  const running = machine.running.splice(0)
  runBlock(frame, module.facts.body)
  machine.running.push(...running)
}

/** The module that a specifier names: the project's own, a shipped data file, or a dependency. */
export function importModule(frame: Frame, specifier: string, run = true): Value {
  const { machine, module: importer } = frame
  const target = machine.project.resolve(importer.file, importer.language, specifier)
  if (target.kind === 'external') {
    for (const library of machine.catalog.librariesOf(importer.language, target.name))
      machine.libraries.add(library)
    return external(target.name)
  }
  if (target.kind === 'missing') return UNKNOWN
  const data = machine.project.data.get(target.file)
  if (data) return fromData(data, target.file, specifier)
  const module = moduleAt(machine, target.file, importer.language)
  if (run && machine.depth < MAX_IMPORT_DEPTH) load(machine, module)
  else if (run) machine.postponed.push(module)
  return valueOf({ kind: 'module', id: module.id, module })
}

const MAX_MATCHING = 40

/** `import_module("tools." + name)`: every module of the project that a name of that shape could be. */
export function importMatching(frame: Frame, name: Value): Value | undefined {
  const { machine, module: importer } = frame
  const [start, hole] = partsOf(name)
  const python = importer.language === 'python'
  if (typeof start !== 'string' || !hole || !(python ? /^\w[\w.]*\.$/ : /^\..*\/$/).test(start))
    return undefined
  const folder = python ? start.replaceAll('.', '/') : posix.join(posix.dirname(importer.file), start)
  const files = [...machine.project.facts.keys()].filter(
    (file) => `/${posix.dirname(file)}/`.endsWith(`/${folder}`) && !file.endsWith('__init__.py'),
  )
  if (files.length === 0 || files.length > MAX_MATCHING || machine.depth >= MAX_IMPORT_DEPTH) return undefined
  return joinAll(
    files.sort().map((file) => {
      const module = moduleAt(machine, file, importer.language)
      load(machine, module)
      return valueOf({ kind: 'module', id: module.id, module })
    }),
  )
}

export function runImport(frame: Frame, statement: Extract<Statement, { kind: 'import' }>): void {
  const { imported, local, typeOnly } = statement
  const source = importModule(frame, statement.module, !typeOnly)
  const site = siteOf(frame, statement)
  if (imported === '*') frame.module.reexports.push(source)
  else if (local !== null) {
    const isWhole = imported === null || (imported === 'default' && statement.module.endsWith('.json'))
    const find = (): Value => (isWhole ? source : readMember(frame, source, imported, site))
    // A Python submodule runs when it is imported, whether or not it is used.
    const eager = frame.module.language === 'python' && frame.machine.depth < MAX_IMPORT_DEPTH
    if (eager && imported !== null)
      for (const { module } of atomsOf(source, 'module')) submodule(frame, module, imported)
    write(
      frame,
      frame.scope,
      local,
      once(() => deeper(frame, find) ?? UNKNOWN),
    )
  } else importForEffect(frame, source, statement.module, site)
}

/** Some modules act as soon as they are loaded, as `dotenv/config` does. */
export function importForEffect(frame: Frame, source: Value, specifier: string, site: Site): void {
  for (const { path } of atomsOf(source, 'external'))
    callLibrary(frame, { path: `${path}.import:${specifier.split('/').at(-1) ?? ''}`, args: argsOf(), site })
}

/** Keeps an answer once there is one. In an import cycle the first look may find nothing. */
function once(find: () => Value): () => Value {
  let found: Value | undefined
  let looking = false
  return () => {
    if (found || looking) return found ?? UNKNOWN
    looking = true
    const value = find()
    looking = false
    if (value.options.some(({ atom }) => atom.kind !== 'unknown' && atom.kind !== 'constant')) found = value
    return value
  }
}

function submodule(frame: Frame, parent: Module, name: string): Value | undefined {
  const file = frame.machine.project.submodule(parent.file, name)
  if (file === undefined) return undefined
  const module = moduleAt(frame.machine, file, 'python')
  load(frame.machine, module)
  return valueOf({ kind: 'module', id: module.id, module })
}

/** One search for a name through modules that pass on others' names. Each is asked once, however they loop. */
interface Search {
  depth: number
  asked: Set<Module>
}

export function moduleMember(frame: Frame, module: Module, name: string, search?: Search): Value | undefined {
  deeper(frame, () => {
    load(frame.machine, module)
  })
  const own = module.language === 'python' ? module.scope.variables.get(name) : module.exports.get(name)
  const value = own && force(own)
  if (value && value !== UNKNOWN) return value
  const found = module.language === 'python' ? submodule(frame, module, name) : commonJsMember(module, name)
  return found ?? reexported(frame, module, name, search) ?? lazyMember(frame, module, name) ?? value
}

export function reexported(frame: Frame, module: Module, name: string, search?: Search): Value | undefined {
  if (module.reexports.length === 0) return undefined
  const { depth, asked } = search ?? { depth: 0, asked: new Set<Module>() }
  if (depth > MAX_REEXPORT_DEPTH || asked.has(module)) return undefined
  asked.add(module)
  const sources = module.reexports.splice(0)
  try {
    for (const { module: source } of sources.flatMap((value) => atomsOf(value, 'module'))) {
      const found = moduleMember(frame, source, name, { depth: depth + 1, asked })
      if (found) return found
    }
    return undefined
  } finally {
    module.reexports.unshift(...sources)
  }
}

function commonJsExports(module: Module): Value | undefined {
  const binding = module.scope.variables.get('module')
  return module.exports.size === 0 && binding ? fieldOf(force(binding), 'exports') : undefined
}

function commonJsMember(module: Module, name: string): Value | undefined {
  const exports = commonJsExports(module)
  return name === 'default' ? exports : fieldOf(exports, name)
}

/** What `require` gives. */
export function required(source: Value): Value {
  return mapOptions(source, (atom) => {
    const exports =
      atom.kind === 'module' && atom.module.reexports.length === 0 && commonJsExports(atom.module)
    const callable = exports && exports.options.some((option) => option.atom.kind !== 'thing')
    return callable ? exports : valueOf(atom)
  })
}

/** A Python module's own `__getattr__`. */
function lazyMember(frame: Frame, module: Module, name: string): Value | undefined {
  const hook =
    module.language === 'python' && !name.startsWith('__') && module.scope.variables.get('__getattr__')
  if (!hook) return undefined
  const site = { file: module.file, line: 1, endLine: 1 }
  const scratch = frame.machine.frame(module.scope)
  const found = callValue(scratch, force(hook), argsOf(constant(name, site)), site)
  return found.options.length > 0 ? found : undefined
}
