/** Schemas that no library enforces, where the project parses each call's arguments by hand. */
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { groupBy, remembered } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import type { Site } from '../subject.js'
import {
  bodiesOf,
  calleeOf,
  callsOf,
  lineIn,
  nodesIn,
  wordOf,
  wordsIn,
  writtenName,
  type Body,
  type Call,
} from './bodies.js'
import { toolValidation } from './tool-calls.js'

const PARSES = /^((safe_)?parse(_async)?|model_validate|validate)$/
const A_SCHEMA = /(schema|args|arguments|input|params)$/i
const ARGUMENTS = /^(raw_?|tool_?)?(args|arguments|params|input)$/i
/** A variable or field that holds whichever tool's schema is at hand, and not one tool's constant. */
const ANY_SCHEMA =
  /^(get_)?(tool_)?((input|args?|param(eter)?s|zod)_)?(schema|validator)$|^(args|input|params)_(model|cls|class)$|^(tool|function|parameters)$/
const ABOUT_CALLS = /tool|dispatch|(^|[/_])call[._]/i
const RUNS_IT = /^_?a?(execute|run|call|invoke|dispatch)(_|$)|^(handler|fn|func)$/

const takesArguments = ({ args }: Call): boolean =>
  wordsIn(args.map(({ value }) => value)).some((word) => ARGUMENTS.test(word))

/** The models whose JSON Schema is published. Making one checks its fields. */
const publishedModels = remembered(
  (machine: Machine) =>
    new Set(
      bodiesOf(machine)
        .flatMap(callsOf)
        .flatMap(({ callee }) =>
          callee.kind === 'member' && callee.name === 'model_json_schema' ? writtenName(callee.object) : [],
        ),
    ),
)

function parsesArguments(machine: Machine, call: Call): boolean {
  const { callee } = call
  const models = publishedModels(machine)
  if (callee.kind !== 'member')
    return callee.kind === 'name' && models.has(callee.name) && takesArguments(call)
  const schema = writtenName(callee.object)
  return PARSES.test(calleeOf(call)) && (A_SCHEMA.test(schema) || models.has(schema)) && takesArguments(call)
}

const HANDLER_AFFIX = /^_?(handle|execute|run)_|_(handler|tool)$/g
const bare = (name: string): string => snakeCase(name).replaceAll('-', '_').replace(HANDLER_AFFIX, '')

/** Each parse, under the names of the function or the branch that holds it. */
const parsesByName = remembered((machine: Machine) => {
  const found = bodiesOf(machine).flatMap((body) => {
    const calls = callsOf(body).filter((call) => parsesArguments(machine, call))
    const branches =
      calls.length > 0 ? nodesIn(body.definition.body).filter((node) => node.kind === 'if') : []
    return calls.flatMap((call) => {
      const tests = branches
        .filter(({ then }) => then.some(({ line, endLine }) => line <= call.line && call.line <= endLine))
        .flatMap(({ test }) => wordsIn([test]))
      return [body.name, ...tests].map((name) => ({ name: bare(name), site: lineIn(body, call) }))
    })
  })
  return groupBy(found, ({ name }) => name)
})

/** Where the handler or the dispatcher's branch for this one tool parses its arguments. */
export const ownParse = (machine: Machine, tool: string): Site | undefined =>
  tool ? parsesByName(machine).get(bare(tool))?.[0].site : undefined

const isAnySchema = (node: Node): boolean =>
  node.kind === 'call' ? ANY_SCHEMA.test(calleeOf(node)) : ANY_SCHEMA.test(snakeCase(wordOf(node)))

/** `tool.schema.parse(args)`, or `validate(args, tool.schema)`. */
const parsesAny = (call: Call): boolean =>
  takesArguments(call) &&
  ((call.callee.kind === 'member' && PARSES.test(calleeOf(call)) && isAnySchema(call.callee.object)) ||
    (/^(validate|parse_with)(_|$)/.test(calleeOf(call)) &&
      call.args.some(({ value }) => isAnySchema(value) && !/^(tool|function)$/.test(wordOf(value)))))

function parseBeforeRun(body: Body): Call | undefined {
  if (!ABOUT_CALLS.test(`${body.file} ${body.name}`)) return undefined
  const calls = callsOf(body)
  const parse = calls.find(parsesAny)
  return parse && calls.some((call) => call.line >= parse.line && RUNS_IT.test(calleeOf(call)))
    ? parse
    : undefined
}

/** Where the code for all tools parses their arguments against whichever schema the tool has, and then runs it. */
export const sharedParse = remembered(
  (machine: Machine): Site | undefined =>
    toolValidation(machine) ??
    bodiesOf(machine).flatMap((body) => {
      const parse = parseBeforeRun(body)
      return parse ? lineIn(body, parse) : []
    })[0],
)
