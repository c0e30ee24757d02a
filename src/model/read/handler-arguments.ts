/** What a Python or TypeScript handler is called with. */
import type { Parameter } from '../../extract/facts.js'
import { argumentBit, MARK, TOOL_ARGUMENT } from '../flow/marks.js'
import {
  argsOf,
  join,
  thing,
  unknown,
  UNKNOWN,
  valueOf,
  type Args,
  type Closure,
  type Value,
} from '../flow/values.js'
import { wordsIn } from '../outline/bodies.js'
import { originalOf, type Declaration } from './declarations.js'
import { siteOfClosure } from './run.js'

const FROM_RUNTIME =
  /^(self|cls|ctx|_ctx|context|config|runtime|state|store|run_manager|callbacks|tool_call_id|wrapper|agent)$/
const CALL_ID = /^_?(tool_?)?call_?id$|^_id$/i
const RUNTIME_TYPE = /Context|Runtime|RunnableConfig|CallbackManager/

/** What an MCP library hands a tool beside its arguments. Only the HTTP request in it is known. */
function contextAt(closure: Closure): Value {
  const holding = (name: string, value: Value): Value => {
    const holder = thing('record', siteOfClosure(closure))
    holder.fields.set(name, value)
    holder.rest = UNKNOWN
    return valueOf(holder)
  }
  const request = unknown(MARK.event)
  const { body } = originalOf(closure).definition
  if (!wordsIn(body).includes('headers')) return UNKNOWN
  const python = closure.scope.module.language === 'python'
  return join(
    UNKNOWN,
    python ? holding('request_context', holding('request', request)) : holding('requestInfo', request),
  )
}

const SUPPLIED =
  /^_?(ctx|deps|env|db|cfg|conn|api|app|server|signal|logger|scope|cwd|root|extra|\w*(context|client|service|manager|config|settings|session|store|runtime|workspace))$/i
const OF_A_CALL = /name|tool|call|arg|input|param|req|payload|action|^$/i

const nameOf = ({ target }: Parameter): string => (target.kind === 'name' ? target.name : '')

/** For a function whose caller was lost, going by what its parameters are called. */
export function guessedArguments(closure: Closure, dispatches: boolean): Args {
  const names = originalOf(closure)
    .definition.parameters.map(nameOf)
    .filter((name) => !/^(self|cls)$/.test(name))
  const isModels = (name: string): boolean => !SUPPLIED.test(name) && (!dispatches || OF_A_CALL.test(name))
  // A handler takes something from the model, whatever it calls that.
  const fallback = dispatches || names.some(isModels) ? -1 : 0
  return argsOf(
    ...names.map((name, at) => (isModels(name) || at === fallback ? unknown(TOOL_ARGUMENT) : UNKNOWN)),
  )
}

export function argumentsFor(closure: Closure, takes: Declaration['takes']): Args {
  const python = closure.scope.module.language === 'python'
  const { parameters } = originalOf(closure).definition
  if (!python || (takes === 'object' && parameters.length <= 2)) {
    const [first] = parameters.map(nameOf)
    if (!python && parameters.length > 1 && SUPPLIED.test(first ?? ''))
      return guessedArguments(closure, false)
    const skipsContext = python
      ? parameters.length === 2 && !closure.self
      : parameters.length > 1 && CALL_ID.test(first ?? '')
    return {
      positional: skipsContext
        ? [UNKNOWN, unknown(TOOL_ARGUMENT)]
        : [unknown(TOOL_ARGUMENT), python ? UNKNOWN : contextAt(closure)],
      named: new Map(),
    }
  }
  const named = new Map<string, Value>()
  for (const { target, type, rest } of parameters) {
    if (target.kind !== 'name' || rest || target.name === 'self') continue
    const injected =
      FROM_RUNTIME.test(target.name) || (type?.kind === 'named' && RUNTIME_TYPE.test(type.path.join('.')))
    named.set(
      target.name,
      injected
        ? /^_?(ctx|context)$/.test(target.name)
          ? contextAt(closure)
          : UNKNOWN
        : unknown(
            TOOL_ARGUMENT | (type?.kind === 'named' && type.path.at(-1) === 'UUID' ? MARK.number : 0),
            argumentBit(target.name),
          ),
    )
  }
  return {
    positional: [],
    named,
    ...(parameters.some(({ rest }) => rest) && { spread: unknown(TOOL_ARGUMENT) }),
  }
}
