/**
 * A client's token that middleware leaves in the request's context for the tools. Which request a middleware gets is
 * seldom followed, so the header is recognised by how it is read.
 */
import type { Expression, Statement } from '../../extract/facts.js'
import { boundNames } from '../../extract/walk.js'
import { receiverMaker } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import type { Frame } from '../flow/scope.js'
import type { LibraryCall } from '../flow/trace.js'
import { unknown, type Value } from '../flow/values.js'
import { calleeOf, callsAt, nodesIn, wordOf, wordsIn, writtenName, type Call } from '../outline/bodies.js'
import { servesStdio } from '../read/dotenv.js'
import { remembered } from '../read/facts.js'

const HEADER = /^authorization$/i
/** These leave the token as it is, with or without its scheme. */
const TRIMS =
  /^(trim(_prefix|_space)?|cut_prefix|removeprefix|l?strip|replace|split(_n)?|fields|slice|substring)$/
const CARRIES = /^(with_value|value|set|run|enter_with)$/

/** The context variables, and the keys of Go's contexts, that hold one. */
const carriers = remembered<Machine, Set<LibraryCall | string>, []>(() => new Set())

function isToken(node: Expression, names: ReadonlySet<string>, helper: (call: Call) => boolean): boolean {
  const is = (part: Expression): boolean => isToken(part, names, helper)
  if (node.kind === 'name') return names.has(node.name)
  if (node.kind === 'member') return HEADER.test(node.name) && writtenName(node.object) === 'headers'
  if (node.kind === 'slice') return is(node.object)
  if (node.kind === 'index')
    return is(node.object) || (HEADER.test(wordOf(node.key)) && writtenName(node.object) === 'headers')
  if (node.kind === 'choice') return is(node.then) || is(node.otherwise)
  if (node.kind === 'binary') return /^(or|\?\?)$/.test(node.operator) && (is(node.left) || is(node.right))
  if (node.kind !== 'call') return false
  const [first] = node.args
  const name = calleeOf(node)
  if (/^(get|header)$/.test(name)) return first !== undefined && HEADER.test(wordOf(first.value))
  if (name.startsWith('$')) return node.args.some(({ value }) => is(value))
  if (!TRIMS.test(name)) return helper(node)
  return (node.callee.kind === 'member' && is(node.callee.object)) || (first !== undefined && is(first.value))
}

function tokensIn(
  body: readonly Statement[],
  helper: (call: Call) => boolean,
): (node: Expression) => boolean {
  const names = new Set<string>()
  for (const node of nodesIn(body)) {
    if (
      (node.kind === 'declare' || node.kind === 'assign') &&
      node.value &&
      isToken(node.value, names, helper)
    )
      for (const name of boundNames(node.target)) names.add(name)
  }
  return (node) => isToken(node, names, helper)
}

/** The module's functions that return the header's token. */
const readersIn = remembered(
  (module: readonly Statement[]) =>
    new Set(
      nodesIn(module).flatMap((node) => {
        if (node.kind !== 'function') return []
        const { name, body } = node.definition
        const holds = tokensIn(body, () => false)
        return nodesIn(body).some((each) => each.kind === 'return' && each.value && holds(each.value))
          ? (name ?? [])
          : []
      }),
    ),
)

const readsHeader = remembered((module: readonly Statement[]) =>
  wordsIn(module).some((word) => HEADER.test(word)),
)

const asWritten = ({ machine }: Frame, { site }: LibraryCall): Call | undefined =>
  callsAt(machine, site).find((call) => CARRIES.test(calleeOf(call)))

/** A Go context goes by its key, as that is written, and any other by the variable. */
function carrierOf(frame: Frame, call: LibraryCall, keyAt: number): LibraryCall | string | undefined {
  if (frame.module.language !== 'go') return receiverMaker(call)
  const key = asWritten(frame, call)?.args[keyAt]
  return key && wordsIn([key.value]).findLast((word) => !word.startsWith('$'))
}

/** Where a server also speaks over standard input, HTTP may ship off, which a mark could not say. */
export function noteCarriedToken(frame: Frame, call: LibraryCall): void {
  const module = frame.machine.project.facts.get(call.site.file)?.body
  const body = frame.invocation.closure?.definition.body
  if (!module || !body || !readsHeader(module)) return
  const kept = asWritten(frame, call)?.args[frame.module.language === 'go' ? 2 : 0]
  const holds = tokensIn(body, ({ callee }) => readersIn(module).has(writtenName(callee)))
  const carrier = kept && holds(kept.value) ? carrierOf(frame, call, 1) : undefined
  if (carrier && !servesStdio(frame.machine)) carriers(frame.machine).add(carrier)
}

export function carriedToken(frame: Frame, call: LibraryCall): Value | undefined {
  const known = carriers(frame.machine)
  const carrier = known.size > 0 ? carrierOf(frame, call, 0) : undefined
  return carrier && known.has(carrier) ? unknown(MARK['client-token']) : undefined
}
