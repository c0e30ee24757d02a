/** An agent whose model is behind an interface, or a client that was not followed. Its code still runs the model's calls. */
import type { Machine } from '../flow/machine.js'
import { record } from '../flow/scope.js'
import type { Invocation } from '../flow/trace.js'
import { argsOf, UNKNOWN, type Args, type Value } from '../flow/values.js'
import { rootFrame, withSelf } from '../read/run.js'
import type { Site } from '../subject.js'
import { bodiesMentioning, calleeOf, callsByName, lineIn, nodesIn, wordOf, type Body } from './bodies.js'
import { dispatchersOf, dispatchNear } from './tool-calls.js'

const MODELS_CALLS = /^(tool_calls|[tT]oolCalls|tool_use|function_calls?|[fF]unctionCalls?)$/
/** To handle or to process a call may be only to convert or record it. */
const CARRIES_OUT = /^a?(execute|exec|eval|run|invoke|dispatch)_(\w+_)?(tools?|tool_calls?)$/

/** Compilers and analytics have the other words too. */
const ONLY_OF_MODELS = /^(tool_calls|[tT]oolCalls)$/
const CONVERSATION = [/^messages$/i, /^(role|assistant|model)$/i]

export function readsModelsCalls({ project }: Machine): boolean {
  const names = [...project.usage.mentions.keys()]
  const has = (pattern: RegExp): boolean => names.some((name) => pattern.test(name))
  return has(ONLY_OF_MODELS) || [MODELS_CALLS, ...CONVERSATION].every(has)
}

/** Calls of a protocol that no library was seen to make, each with the function that it registers. */
export function standInCalls(
  machine: Machine,
  site: Site,
  handlers: Record<string, Value | undefined>,
  args: Args = argsOf(),
): Invocation {
  const frame = rootFrame(machine, site.file)
  for (const [path, decorated] of Object.entries(handlers)) {
    const entries = machine.catalog.entriesFor('protocol', path, machine.libraries)
    const call = { path, site, entries, args, receiver: undefined, callee: undefined, decorated, marks: 0 }
    record(frame, { kind: 'call', call })
  }
  return frame.invocation
}

/** A linter or a build step is run by a name that the code spells out, at every call. */
const runsFixedTools = (machine: Machine, { name }: Body): boolean =>
  callsByName(machine)
    .get(name)
    ?.every(({ args }) => args[0]?.value.kind === 'literal') === true

/** It looks a tool up, branches on one, or hands the call on. A tracer's function of that name only describes it. */
const picksATool = ({ definition }: Body): boolean =>
  nodesIn(definition.body).some(
    (node) =>
      (node.kind === 'index' && node.key.kind !== 'literal') ||
      (node.kind === 'binary' && node.operator === '==') ||
      (node.kind === 'call' &&
        /^(get|getattr|find|lookup)$|tool$|^a?(execute|exec|eval|run|call|invoke|dispatch)(_|$)/.test(
          calleeOf(node),
        )),
  )

/** The line that reads the model's calls stands for the request, and the dispatcher is run with what they hold. */
export function handWrittenAgent(machine: Machine): Invocation | undefined {
  if (!readsModelsCalls(machine)) return undefined
  const readers = bodiesMentioning(machine, (name) => MODELS_CALLS.test(name))
  const dispatcher = dispatchersOf(machine).find(
    (body) => CARRIES_OUT.test(body.name) && picksATool(body) && !runsFixedTools(machine, body),
  )
  const [first] = readers
  const file = dispatcher?.file ?? (first && dispatchNear(machine, lineIn(first, first.definition))?.file)
  const reader = readers.find((each) => each.file === file) ?? first
  if (!reader || file === undefined) return undefined
  const read = nodesIn(reader.definition.body).find((node) => MODELS_CALLS.test(wordOf(node)))
  const closure = dispatcher && machine.closures.get(dispatcher.definition)
  return standInCalls(
    machine,
    lineIn(reader, read ?? reader.definition),
    { 'chat.ask': undefined, ...(closure && { 'mcp.call': withSelf(machine, closure) }) },
    { positional: [], named: new Map([['tools', UNKNOWN]]) },
  )
}
