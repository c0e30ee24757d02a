/** The call by which whichever tool the model names is run, and the check of its arguments on the way there. */
import type { Fact as Node } from '../../extract/walk.js'
import { lineage } from '../flow/classes.js'
import { rank } from '../flow/gates.js'
import type { Machine } from '../flow/machine.js'
import { remembered } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import type { Site } from '../subject.js'
import { isAmongTools } from './asides.js'
import {
  bodiesByName,
  bodiesOf,
  calleeOf,
  callsIn,
  callsOf,
  lineIn,
  nodesIn,
  wordsIn,
  writtenName,
  type Body,
  type Call,
} from './bodies.js'

export const DISPATCHES =
  /(^|_)a?(execute|exec|run|call|invoke|handle|process|dispatch|use)_(\w+_)?(tools?|actions?|function_calls?)(_|$)|^eval_tool_calls?$/
export const RUNS_IT = /^a?(execute|exec|run|call|invoke|dispatch)(_\w*tool\w*|_async)?$/
export const RUNNING = '(execut|run|call|invoke|dispatch|handle|process)\\w*'
/** Looser than a dispatcher's name: any function that has a part in running calls. */
export const RUNS_CALLS = new RegExp(`${RUNNING}_(tool|action)|tool_(call|exec)`)
const RUNS_TOOLS = /tool_(executor|runner|manager|registry|node)$/
/** It runs the tools for some other program's model. */
const SERVES_OTHERS = /(^|\/)mcp\.\w+$|mcp[/_-]?server/i
const HANDLER = /^(handler|func|function|fn|forward)$/
const ONE_TOOL =
  /^((selected|target|matched|found|the)_)?tool(set)?(_(instance|obj|object|def|definition|impl|fn|func|function|handler|to_\w+))?$/
const TABLE_OF_TOOLS = /(^|_)tools$|(^|_)tools?_(map|dict|registry|by_name|handlers|functions)$/
const TABLE = /(^|_)(handlers|functions)$/
const VALIDATES =
  /^(validate|verify|check|parse)_(\w*(tool|call|function|action|json)\w*_)?(arg(ument)?s|inputs?|param(eter)?s)$|^(model_validate(_json)?|validate_(json|python)|safe_(parse|validate)\w*)$/
const ARGUMENTS = /arg|input|param/i
/** Classes that stand for any tool. */
const WRAPS_ANY = /(function|base|structured|dynamic|callable)_tool$/

/** Among the tools, a function that runs an action is one tool's own. */
const isOneAction = (body: Body): boolean =>
  !/tool|function/.test(body.name) && isAmongTools(lineIn(body, body.definition))

const isDispatcher = (body: Body): boolean =>
  (DISPATCHES.test(body.name) && !isOneAction(body)) ||
  (RUNS_TOOLS.test(body.owner) && RUNS_IT.test(body.name))

export const dispatchersOf = remembered((machine: Machine): Body[] => bodiesOf(machine).filter(isDispatcher))

const nameOf = (node: Node): string => snakeCase(writtenName(node))

const isSomeTool = (node: Node): boolean =>
  node.kind === 'index'
    ? node.key.kind !== 'literal' &&
      (TABLE_OF_TOOLS.test(nameOf(node.object)) ||
        (TABLE.test(nameOf(node.object)) &&
          wordsIn([node.key]).some((word) => /call|tool|function/i.test(word))))
    : ONE_TOOL.test(nameOf(node))

/** `toolCall.Arguments` and the like. */
const isOfACall = (node: Node): boolean =>
  node.kind === 'member' &&
  /^(arguments|args|input)$/.test(nameOf(node)) &&
  /^((tool|func|function)_)?call$|^tool_use$/.test(nameOf(node.object))

/** `tool.run(args)`, `found.run(call.arguments)`, `tool(**args)` or `tools[name](args)`. */
function runsSomeTool(call: Call): boolean {
  const { callee, args } = call
  if (args.length === 0) return false
  if (callee.kind === 'member' && isSomeTool(callee.object))
    return RUNS_IT.test(calleeOf(call)) || HANDLER.test(calleeOf(call))
  if (callee.kind === 'member' && RUNS_IT.test(calleeOf(call)) && args.some(({ value }) => isOfACall(value)))
    return true
  // `tool(…)` also declares one, but then takes no arguments that were worked out.
  return (
    isSomeTool(callee) &&
    args.some(({ value, spread }) => spread !== undefined || ARGUMENTS.test(writtenName(value))) &&
    (callee.kind === 'index' || /^[a-z_]/.test(writtenName(callee)))
  )
}

/** What one tool does in its own class says nothing about the others. */
function isOneTools({ closures }: Machine, { definition, owner }: Body): boolean {
  const self = closures.get(definition)?.owner
  const bases = self ? lineage(self).slice(1) : []
  return bases.some((base) => /Tool(Base)?$/.test(base.definition.name ?? '')) && !WRAPS_ANY.test(owner)
}

interface Found {
  body: Body
  call: Call
}

/** The calls that fit, but for those that only deal with a failure. */
function callsAmong(
  machine: Machine,
  bodies: readonly Body[],
  fits: (call: Call, body: Body) => boolean,
): Found[] {
  return bodies.flatMap((body) => {
    const calls = callsOf(body).filter((call) => fits(call, body))
    if (calls.length === 0 || isOneTools(machine, body)) return []
    const recovering = new Set(
      nodesIn(body.definition.body).flatMap((node) =>
        node.kind === 'try' ? nodesIn(node.handlers.flatMap((handler) => handler.body)) : [],
      ),
    )
    return calls.filter((call) => !recovering.has(call)).map((call) => ({ body, call }))
  })
}

const foldersOf = (file: string): string[] => file.split('/').slice(0, -1)

/** Steps up and down the tree from one file to the other. */
function distance(from: string, to: string): number {
  const [first, second] = [foldersOf(from), foldersOf(to)]
  const apart = first.findIndex((folder, depth) => folder !== second[depth])
  return first.length + second.length - 2 * (apart === -1 ? first.length : apart) + Number(from !== to)
}

/** Integrations and adapters have calls of their own. The main one is a dispatcher's, and lies near the core. */
function mainOf(found: readonly Found[], depthOf: (file: string) => number): Site | undefined {
  const dispatching = new Set(found.filter(({ body }) => isDispatcher(body)).map(({ body }) => body.file))
  const isApart = ({ file, owner }: Body): boolean => !dispatching.has(file) && !RUNS_TOOLS.test(owner)
  const [main] = found.toSorted(
    ({ body: first }, { body: second }) =>
      Number(SERVES_OTHERS.test(first.file)) - Number(SERVES_OTHERS.test(second.file)) ||
      Number(isApart(first)) - Number(isApart(second)) ||
      depthOf(first.file) - depthOf(second.file) ||
      Number(isDispatcher(second)) - Number(isDispatcher(first)) ||
      Number(rank(first.gate) > 0) - Number(rank(second.gate) > 0),
  )
  return main && lineIn(main.body, main.call)
}

/** `picked = tools[name]`, and later `picked.run(args)`. */
const runsPickedTool = ({ callee, args }: Call, { definition }: Body): boolean =>
  args.length > 0 &&
  callee.kind === 'member' &&
  callee.object.kind === 'name' &&
  RUNS_IT.test(nameOf(callee)) &&
  nodesIn(definition.body).some(
    (node) =>
      (node.kind === 'assign' || node.kind === 'declare') &&
      node.target.kind === 'name' &&
      node.target.name === writtenName(callee.object) &&
      node.value?.kind === 'index' &&
      isSomeTool(node.value),
  )

const toolCalls = remembered((machine: Machine) =>
  callsAmong(machine, bodiesOf(machine), (call, body) => runsSomeTool(call) || runsPickedTool(call, body)),
)

/** Where a framework's class calls the empty method that its user fills in. */
export function hookCallIn(machine: Machine, file: string): Site | undefined {
  const bodies = bodiesOf(machine).filter((body) => body.file === file)
  const hooks = new Set(
    bodies
      .filter(
        ({ name, owner, definition }) => owner && RUNS_IT.test(name) && callsIn(definition.body).length === 0,
      )
      .map(({ name }) => name),
  )
  const [found] = callsAmong(
    machine,
    bodies,
    (call) => call.callee.kind === 'member' && hooks.has(calleeOf(call)),
  ).sort((first, second) => first.call.line - second.call.line)
  return found && lineIn(found.body, found.call)
}

/** `centre` is where the agent is built, or its model is called. */
export const dispatchNear = (machine: Machine, centre: Site): Site | undefined =>
  mainOf(toolCalls(machine), (file) => distance(centre.file, file))

const isGivenTest = (test: Node): boolean =>
  test.kind === 'not' && nodesIn([test]).some((node) => node.kind === 'literal' && node.value === null)

/** It checks only against a schema that a tool need not have. */
function needsASchema({ definition: { body } }: Body): boolean {
  const isCheck = (node: Node): boolean =>
    node.kind === 'throw' || (node.kind === 'call' && /valid|parse/.test(calleeOf(node)))
  const optional = new Set(
    nodesIn(body).flatMap((node) => (node.kind === 'if' && isGivenTest(node.test) ? nodesIn(node.then) : [])),
  )
  const checks = nodesIn(body).filter(isCheck)
  return checks.length > 0 && checks.every((check) => optional.has(check))
}

function validates(machine: Machine, call: Call): boolean {
  const name = calleeOf(call)
  if (!VALIDATES.test(name) || call.args.length === 0) return false
  if (!wordsIn([call]).some((word) => ARGUMENTS.test(word))) return false
  // The shape of the run's answer is no tool's schema.
  if (/answer/i.test(call.callee.kind === 'member' ? writtenName(call.callee.object) : '')) return false
  // With no schema, a parser reads any JSON.
  if (name.startsWith('safe_') && call.callee.kind === 'name')
    return wordsIn([call]).some((word) => /schema/i.test(word))
  const own = bodiesByName(machine).get(name) ?? []
  return own.length === 0 || !own.every(needsASchema)
}

/** `getattr(self, "validator", None)` is a hook that a user may attach, and is nothing until they do. */
function isOnAddOn({ callee }: Call, { definition }: Body): boolean {
  const name = callee.kind === 'member' && callee.object.kind === 'name' ? callee.object.name : undefined
  return nodesIn(definition.body).some(
    (node) =>
      (node.kind === 'assign' || node.kind === 'declare') &&
      node.target.kind === 'name' &&
      node.target.name === name &&
      node.value?.kind === 'call' &&
      calleeOf(node.value) === 'getattr' &&
      node.value.args.length === 3 &&
      wordsIn([node.value]).includes('self'),
  )
}

/** Where the code for all tools parses their arguments against a schema. */
export const toolValidation = remembered((machine: Machine): Site | undefined => {
  const isForAnyTool = ({ file, name, owner }: Body): boolean =>
    /tool/i.test(file) && /(^|_)tool(_|$)/.test(`${owner}_${name}`)
  const bodies = bodiesOf(machine).filter((body) => isDispatcher(body) || isForAnyTool(body))
  const found = callsAmong(
    machine,
    bodies,
    (call, body) => validates(machine, call) && !isOnAddOn(call, body),
  )
  const calling = [...new Set(toolCalls(machine).map(({ body }) => body.file))]
  const onTheWay = found.filter(({ body }) => isDispatcher(body) || calling.includes(body.file))
  return mainOf(onTheWay.length > 0 ? onTheWay : found, (file) => foldersOf(file).length)
})
