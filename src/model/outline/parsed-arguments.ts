/** Servers that publish a schema which nothing enforces, and parse each call's arguments by hand. */
import type { Machine } from '../flow/machine.js'
import { remembered } from '../read/facts.js'
import type { Site } from '../subject.js'
import { bodiesOf, calleeOf, callsOf, lineIn, wordsIn, writtenName, type Call } from './bodies.js'

const PARSES = /^((safe_)?parse(_async)?|model_validate)$/
const A_SCHEMA = /(schema|args|arguments|input|params)$/i
const ARGUMENTS = /^(raw_?)?(args|arguments)$/i

const parsesArguments = (call: Call): boolean =>
  call.callee.kind === 'member' &&
  PARSES.test(calleeOf(call)) &&
  A_SCHEMA.test(writtenName(call.callee.object)) &&
  wordsIn(call.args.map(({ value }) => value)).some((word) => ARGUMENTS.test(word))

const parses = remembered((machine: Machine): Site[] =>
  bodiesOf(machine).flatMap((body) =>
    callsOf(body)
      .filter(parsesArguments)
      .map((call) => lineIn(body, call)),
  ),
)

/** The first such line, where there is one for most of the tools. */
export const parsedArguments = (machine: Machine, tools: number): Site | undefined =>
  parses(machine).length * 2 > tools ? parses(machine)[0] : undefined
