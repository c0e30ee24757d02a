import type { ClassDefinition, Expression, Field, FunctionDefinition } from '../../extract/facts.js'
import type { Catalog } from '../catalog/index.js'
import type { Library } from '../catalog/schema.js'
import type { Project } from '../project/project.js'
import type { Setting, Site } from '../subject.js'
import { deadDefinitions, type Definition } from './dead.js'
import { Declarations } from './declared.js'
import type { FileKey } from './feeds.js'
import type { Gate } from './gates.js'
import type { Runs } from './memo.js'
import type { Frame, Module, Scope } from './scope.js'
import { START, type LibraryCall } from './trace.js'
import { newId, NOTHING, type Args, type Class, type Closure, type Thing, type Value } from './values.js'

/** The state of one abstract run over a project. It counts work, never time, so that it repeats exactly. */
export class Machine {
  readonly modules = new Map<string, Module>()
  /** Modules in the order that they ran. */
  readonly loaded: Module[] = []
  /** Imports that were put off, so as not to nest too deeply. */
  readonly postponed: Module[] = []
  readonly invocations = new Map<FunctionDefinition, Runs>()
  readonly running: FunctionDefinition[] = []
  /** The first closure made from each definition. */
  readonly closures = new Map<FunctionDefinition, Closure>()
  readonly classes = new Map<ClassDefinition, Class>()
  /** The classes that define a method, by its name. */
  readonly classesWith = new Map<string, Class[]>()
  /** For each class, the instance that stands for one that the code was not seen to make. */
  readonly standIns = new Map<Class, Value>()
  /** What each instance's construction waits for. */
  readonly gates = new Map<Thing, Gate | undefined>()
  readonly initialising = new Set<Field>()
  /** The fields that have been given their zero value for the outermost of those. */
  zeroed = 0
  /** Records that have a name and a description, as tools do. */
  readonly described: { thing: Thing; gate: Gate | undefined; key?: string }[] = []
  /** Calls that are named as if they registered a tool. */
  readonly registrations: { callee: string; args: Args; site: Site; gate: Gate | undefined }[] = []
  /** What libraries that are not known were given as their tools. */
  readonly offers: { tools: Value; gate: Gate | undefined }[] = []
  /** Functions under one of the project's own decorators that is named as a tool's. */
  readonly decoratedTools: { value: Value; args: Args; site: Site; gate: Gate | undefined }[] = []
  /** Functions that a library's decorator took, and may call. */
  readonly handedOver: { value: Value; site: Site; path?: string }[] = []
  /** The project's listeners, by the name of their event. */
  readonly listeners = new Map<string, Value>()
  /** The state that each graph's nodes share, by the call that made the graph. */
  readonly graphStates = new Map<LibraryCall, Thing>()
  /** The objects that are kept on `globalThis` and its like, by its id and their name. */
  readonly namespaces = new Map<string, Value>()
  /** The files that the model's text was written to. */
  readonly modelFiles = new Set<FileKey>()
  /** Command-line options, by the name that code reads them under. */
  readonly options = new Map<string, Value>()
  /** Settings that choose between branches. */
  readonly decisive = new Map<string, Setting>()
  /** Tests that refuse a member of an enum until a setting is made, and the members that were refused so. */
  readonly refusals = new Map<Expression, { member: string; gate: Gate }>()
  readonly withheld = new Map<string, Gate>()
  readonly literals = new Map<Expression, Value>()
  readonly libraries = new Set<Library>()
  /** The names of the functions that running code has looked up. */
  readonly lookedUp = new Set<string>()
  /** Files whose code was cut short by a limit. */
  readonly truncated = new Set<string>()
  readonly dead: ReadonlySet<Definition>
  readonly declared: Declarations
  /** The function that sets up what a server's tools share. */
  lifespan: Value | undefined
  /** While a tool is being traced: the exact runs that each function has had for it. */
  toolRuns: Map<Runs, number> | undefined
  /** The work that had been done when that began. */
  toolStart = 0
  /** The steps that all tools have been followed to. */
  toolSteps = 0
  depth = 0
  /** The expressions that all functions have evaluated. */
  work = 0

  constructor(
    readonly project: Project,
    readonly catalog: Catalog,
    /** The variables that its deployment files set. */
    readonly environment: ReadonlyMap<string, { text: string; site: Site }> = new Map(),
  ) {
    this.dead = deadDefinitions(project)
    this.declared = new Declarations(project)
    const globals = project.language === 'typescript' ? 'globalThis' : 'builtins'
    for (const library of catalog.librariesOf(project.language, globals)) this.libraries.add(library)
  }

  /** A frame at the start of a function or module. */
  frame(scope: Scope, closure?: Closure, ambient?: Gate): Frame {
    const { module } = scope
    return {
      machine: this,
      module,
      scope,
      home: scope,
      invocation: { id: newId(), closure, file: module.file, steps: [], result: NOTHING, established: [] },
      path: START,
      ambient,
      self: closure?.self,
      owner: closure?.owner,
      outer: undefined,
      undo: undefined,
      exits: [],
      jumps: [],
      shown: undefined,
      work: 0,
    }
  }
}
