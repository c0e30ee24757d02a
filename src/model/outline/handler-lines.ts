/** What a tool's own handler logs, whether or not the line holds any of its arguments. */
import type { FunctionDefinition, Statement } from '../../extract/facts.js'
import { snakeCase } from '../snake-case.js'
import type { AuditRecord } from '../subject.js'
import { calleeOf, wordsIn, writtenName, type Call } from './bodies.js'
import { reportsFailure } from './entries.js'
import { waitsForVerbosity } from './verbosity.js'

const A_LOGGER = /^_?(log|logger|logging|slog|klog|logrus|console)$/
const TELLS = /^(info(f|ln|w|_context)?|log|print(f|ln)?)$/
const WARNS = /^(warn(ing)?|error|exception)(f|ln|w|_context)?$/

const loggerOf = ({ callee }: Call): string => (callee.kind === 'member' ? writtenName(callee.object) : '')

const callsAmong = (block: readonly Statement[]): Call[] =>
  block.flatMap((each) => (each.kind === 'expression' && each.value.kind === 'call' ? [each.value] : []))

/** A line in a branch may be some other tool's, where one function handles them all. */
const onEveryCall = (block: readonly Statement[]): Call[] => [
  ...callsAmong(block),
  ...block.flatMap((each) => (each.kind === 'try' ? callsAmong(each.body) : [])),
]

const onFailure = (block: readonly Statement[]): Call[] =>
  block.flatMap((each) => {
    if (each.kind === 'try') return each.handlers.flatMap(({ body }) => callsAmong(body))
    return each.kind === 'if' && wordsIn([each.test]).includes('err') ? callsAmong(each.then) : []
  })

export function handlerLines(definition: FunctionDefinition, file: string): AuditRecord[] {
  // A logger that comes with the request writes to the client.
  const given = definition.parameters.flatMap(({ target }) =>
    target.kind === 'entries' ? target.entries.map(({ key }) => key) : [],
  )
  const logs = (call: Call): boolean =>
    A_LOGGER.test(snakeCase(loggerOf(call))) &&
    !given.includes(loggerOf(call)) &&
    !waitsForVerbosity(definition, call.line)
  // A server on standard output has to log through `console.error`.
  const tells = (call: Call): boolean =>
    (TELLS.test(calleeOf(call)) || loggerOf(call) === 'console') &&
    calleeOf(call) !== 'debug' &&
    !reportsFailure(call)
  const told = onEveryCall(definition.body).find((call) => logs(call) && tells(call))
  const line =
    told ??
    onFailure(definition.body).find(
      (call) => logs(call) && (WARNS.test(calleeOf(call)) || TELLS.test(calleeOf(call))),
    )
  if (!line) return []
  return [
    {
      site: { file, line: line.line, endLine: line.line },
      label: `${loggerOf(line)}.${writtenName(line.callee)}`,
      onByDefault: true,
      inferred: true,
      form: 'log',
      fields: [],
      destination: 'console',
      central: false,
      perAction: told !== undefined,
      errorsSwallowed: false,
    },
  ]
}
