/** What the log lines hold, and the filters in front of them, read from how they are written. */
import type { Expression } from '../../extract/facts.js'
import type { Machine } from '../flow/machine.js'
import { snakeCase } from '../snake-case.js'
import type { Fact, SecretHandling } from '../subject.js'
import { isOtherWork } from './asides.js'
import {
  bodiesMentioning,
  bodiesOf,
  calleeOf,
  callsIn,
  callsOf,
  inferredControl,
  lineIn,
  wordsIn,
  writtenName,
  type Body,
  type Call,
} from './bodies.js'
import { reportsFailure } from './entries.js'

const LEVEL = /^a?(info|debug|trace|verbose)(f|w|ln|_context)?$/
export const LOGGER = /^_*(s?log(ger|ging)?|console|tracing)$|_?log(ger)?$/i
const CONTENT =
  /^((system|user|full)_)?prompt$|^(messages|completion)$|^(tool|function|func)_(args|arguments|input|result|output)$|^(user|llm|model)_(input|message|query|response|output)$/
/** Elsewhere these are as likely a command line's. */
const CALL_ARGUMENTS = /^(arguments|args|params)$/
const RUNS_A_TOOL = /(^|_)(tools?|function_calls?)(_|$)/
const SERIALIZES = /^(dumps|stringify|str|string|repr|format|sprintf|pformat|slice|substring)$/
/** Levels of an expression that are searched for what it prints. */
const MAX_DEPTH = 4

/** The names whose values are written out. A length or an id that is taken from one holds none of its text. */
function printed(node: Expression, depth = MAX_DEPTH): string[] {
  const within = (parts: Expression[]): string[] =>
    depth > 0 ? parts.flatMap((part) => printed(part, depth - 1)) : []
  if (node.kind === 'template') return within(node.parts)
  if (node.kind === 'record') return within(node.entries.map(({ value }) => value))
  if (node.kind === 'binary') return within([node.left, node.right])
  if (node.kind === 'slice') return within([node.object])
  if (node.kind === 'call')
    return SERIALIZES.test(calleeOf(node)) ? within(node.args.map(({ value }) => value)) : []
  return [snakeCase(writtenName(node))]
}

const isLog = (call: Call): boolean =>
  LEVEL.test(calleeOf(call)) && wordsIn([call.callee]).some((word) => LOGGER.test(word))

const logsContent = ({ name, owner }: Body, call: Call): boolean =>
  isLog(call) &&
  call.args
    .flatMap(({ value }) => printed(value))
    .some(
      (each) => CONTENT.test(each) || (CALL_ARGUMENTS.test(each) && RUNS_A_TOOL.test(`${owner}_${name}`)),
    ) &&
  !reportsFailure(call)

/** A line that writes a prompt, or a tool's arguments or result, as it is. */
export function contentLog(machine: Machine): Fact | undefined {
  for (const body of bodiesOf(machine)) {
    const call = callsOf(body).find((each) => logsContent(body, each))
    if (call && !isOtherWork(lineIn(body, call)))
      return inferredControl(body, call, body.definition.name ?? calleeOf(call))
  }
  return undefined
}

const FILTERS = /(^|_)(redact|mask|scrub|censor|saniti[sz]e)/
const NAMES_SECRETS = /secret|token|credential|passw|api_?key|bearer|sensitive/i
const MASK = /redacted|\*{3}|masked/i
const SERIALIZER = /stringify|serializ|dumps?$|to_json/
const IN_A_LOGGER = /(^|[/_.-])(log|logger|logging)(\/[\w-]+)?\.\w+$/

/** It names both what it looks for and what it puts there, itself or in its file's constants. */
function isFilter({ project }: Machine, { name, file, definition }: Body): boolean {
  if (!FILTERS.test(name) || definition.parameters.length === 0) return false
  const words = wordsIn(definition.body)
  const constants = (project.facts.get(file)?.body ?? []).filter(
    (node) => node.kind === 'declare' && node.target.kind === 'name' && words.includes(node.target.name),
  )
  const all = [...words, ...wordsIn(constants)]
  return all.some((word) => NAMES_SECRETS.test(word)) && all.some((word) => MASK.test(word))
}

/** It filters what it is handed, or hands the filter to a logger. Masking one key for a banner is neither. */
const filtersItsInput = (body: Body, filter: string): boolean =>
  callsOf(body).some(({ callee, args }) =>
    writtenName(callee) === filter
      ? body.definition.parameters.length > 0 &&
        !wordsIn(args.slice(0, 1).map(({ value }) => value)).some(
          (word) => NAMES_SECRETS.test(word) || /^key$/i.test(word),
        )
      : args.some(({ value }) => writtenName(value) === filter),
  )

/** A filter that goes through whole records, or a serializer that calls it, makes a log line's text. */
function loggedThrough(machine: Machine, filter: Body): Body | undefined {
  const name = filter.definition.name ?? ''
  const users = bodiesMentioning(machine, (each) => each === name)
  if (!users.includes(filter)) return undefined
  const wrappers = users.filter((body) => SERIALIZER.test(body.name) && filtersItsInput(body, name))
  const names = new Set([filter, ...wrappers].map(({ definition }) => definition.name))
  return bodiesMentioning(machine, (each) => names.has(each)).find((body) =>
    callsOf(body).some(
      (call) => isLog(call) && callsIn([call]).some(({ callee }) => names.has(writtenName(callee))),
    ),
  )
}

/** A filter for secrets that the project's own logger calls, where no masked text was followed to a log. */
export function loggerFilters(machine: Machine): SecretHandling[] {
  const loggers = bodiesOf(machine).filter(({ file }) => IN_A_LOGGER.test(file))
  return bodiesOf(machine)
    .filter((body) => isFilter(machine, body))
    .flatMap((filter): SecretHandling[] => {
      const { name } = filter.definition
      const user =
        loggers.find((body) => body !== filter && filtersItsInput(body, name ?? '')) ??
        loggedThrough(machine, filter)
      if (!user || !name) return []
      const fact = inferredControl(filter, filter.definition, name)
      return [{ ...fact, via: [lineIn(user, user.definition)], kind: 'redaction', covers: ['logs'] }]
    })
}
