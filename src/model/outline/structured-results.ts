/** Structured results that a server makes on a way from its tools that was not followed. */
import type { Machine } from '../flow/machine.js'
import { snakeCase } from '../snake-case.js'
import type { Fact, Setting } from '../subject.js'
import {
  bodiesAround,
  bodiesMentioning,
  lineIn,
  bodiesOf,
  calleeOf,
  callsOf,
  inferredControl,
  nodesIn,
  wordsIn,
  writtenName,
  type Body,
} from './bodies.js'
import { givenBy, type Given } from './hints.js'

const STRUCTURED = /^structured_?content$/i
const SHARED = /wrap|regist|bridge|adapt|result|response|envelope|format/
const HANDLER = /^((tool_)?(handler|callback|fn|func)|handle|execute|next)$/
const PICKS_FORM = /(output|response|result)s?_(format|mode)$|structured_(output|content|results?)$/

const isPassedOn = ({ name, value }: Given): boolean =>
  STRUCTURED.test(name) &&
  value.kind !== 'record' &&
  value.kind !== 'literal' &&
  !nodesIn([value]).some((node) => node.kind === 'member' && STRUCTURED.test(node.name))

/** It calls a handler, or has a thread or a wrapper call it. */
const runsAHandler = (body: Body): boolean =>
  callsOf(body).some(({ callee, args }) =>
    [callee, args[0]?.value].some((node) => node && HANDLER.test(snakeCase(writtenName(node)))),
  )

/** It lies in the code that runs whichever handler, or there are ways to it for at least half of the tools. */
function servesMost(machine: Machine, body: Body, tools: number): boolean {
  const callsTo = (callees: readonly Body[]) => {
    const names = new Set(callees.map(({ name }) => name).filter(Boolean))
    return bodiesMentioning(machine, (name) => names.has(snakeCase(name))).flatMap((caller) =>
      callsOf(caller)
        .filter((call) => names.has(calleeOf(call)))
        .map((call) => ({ caller, call })),
    )
  }
  const areEnough = (calls: ReturnType<typeof callsTo>): boolean =>
    new Set(calls.map(({ call }) => call)).size * 2 >= tools
  const direct = callsTo([body])
  const callers = direct.map(({ caller }) => caller)
  const around = direct.flatMap(({ caller, call }) => bodiesAround(machine, lineIn(caller, call)))
  return [body, ...around].some(runsAHandler) || areEnough(direct) || areEnough(callsTo(callers))
}

const OUTPUT_SCHEMA = /^output_?schema$/i

/** Only the tools that declare a schema for their results take this branch, and most declare none. */
function isForFew({ project }: Machine, { definition }: Body, { value }: Given, tools: number): boolean {
  const waitsForSchema = nodesIn(definition.body).some(
    (node) =>
      (node.kind === 'if' || node.kind === 'choice') &&
      node.line <= value.line &&
      value.line <= node.endLine &&
      wordsIn([node.test]).some((word) => OUTPUT_SCHEMA.test(word)),
  )
  if (!waitsForSchema) return false
  const declared = [...project.facts.values()]
    .flatMap(({ body }) => nodesIn(body).flatMap(givenBy))
    .filter(
      ({ name, value }) => OUTPUT_SCHEMA.test(name) && !(value.kind === 'member' && value.name === name),
    )
  return declared.length * 2 < tools
}

/** A function that serves any tool, and hands whatever that returned to the host as structured content. */
export const sharedStructure = (machine: Machine, tools: number): Fact | undefined =>
  bodiesOf(machine)
    .filter(({ name }) => SHARED.test(name) && !/err|fail/.test(name))
    .flatMap((body) => {
      const given = nodesIn(body.definition.body).flatMap(givenBy).find(isPassedOn)
      return given && servesMost(machine, body, tools) && !isForFew(machine, body, given, tools)
        ? inferredControl(body, given.value, body.definition.name ?? '')
        : []
    })
    .find(({ onByDefault }) => onByDefault)

export const outputSwitch = ({ decisive }: Machine): Setting | undefined =>
  [...decisive.values()].find(
    ({ name, source }) => source !== 'parameter' && PICKS_FORM.test(snakeCase(name).replaceAll('-', '_')),
  )
