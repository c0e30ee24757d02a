/** A second look at each decision in front of a tool, with the code around it. */
import { contentsOf, stringsIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import { newTest } from '../flow/tests.js'
import { isDecision, type Test } from '../flow/trace.js'
import { unknown, UNKNOWN } from '../flow/values.js'
import { bodiesAround, nodesIn, wordsIn, writtenName, type Body } from '../outline/bodies.js'
import { cutsShort, isAskedOnRequest } from '../outline/confirmations.js'
import { gathersValues } from '../outline/elicitation.js'
import { sparedLauncher } from '../outline/spared-commands.js'
import { sparedTools } from '../outline/spared-tools.js'
import type { Approval, Effect, Tool } from '../subject.js'
import { remembered } from './facts.js'
import { asGranted } from './grants.js'
import type { Reached } from './reach.js'

/** A condition that lets a no through as well as a yes checks a record's form, and decides nothing. */
const acceptsEither = ({ definition }: Body, line: number): boolean =>
  nodesIn(definition.body).some(
    (node) =>
      node.kind === 'binary' &&
      node.line === line &&
      node.endLine === line &&
      wordsIn([node]).some((word) => /^(rejected|denied)$/i.test(word)),
  )

/** The question is skipped for what is on a list that ships empty, such as that of earlier answers. */
const sparesNothing = ({ kind, holds, against }: Test): boolean =>
  kind === 'member' &&
  !holds &&
  against.options.every(
    ({ atom }) => atom.kind === 'thing' && contentsOf(atom).every(({ marks }) => marks & MARK.model),
  )

/** The same question, where it shows only the start of each argument. */
const asSummary = (test: Test): Test => ({
  ...test,
  subject: { ...test.subject, marks: test.subject.marks & ~MARK.call },
})

/** How many answers there have been is no answer. */
const COUNTS = /(_count|Count|_total|Total)$/

const CONSENTS =
  /^(y|n|ok|a|)$|\b(yes|no|approved?|allow|accept|deny|reject|decline|proceed|confirm|continue|abort|execute|y\/n)\b/i
const READS_ANY_TEXT = /(^|\.)(a?input|read_?(line|string)|scan(ln)?)$/i

/** Neither the question nor what its answer is compared with is a yes or a no: it is a menu, a form or a chat. */
function picksOption({ against, label, inferred }: Test, bodies: readonly Body[]): boolean {
  const expected = stringsIn(against)
  const isOpen = READS_ANY_TEXT.test(label) || (!inferred && expected.length > 0)
  if (!isOpen || bodies.length === 0) return false
  const written = bodies.flatMap(({ name, definition }) => [
    name.replaceAll('_', ' '),
    ...wordsIn(definition.body).filter((word) => word.length > 1 || /^y$/i.test(word)),
  ])
  return ![...expected, ...written].some((word) => CONSENTS.test(word))
}

const CHORE =
  /(^|_)(fork|resume|restore|upgrade|updates?|migrat\w+|login|telemetry|analytics|onboard\w*|wizard)(_|$)/
const ABOUT_A_CALL = /tool|command|action|approv|permission/i

/** The program asks about its own affairs, such as which session to open, and shows no call. */
const asksAboutAChore = ({ subject }: Test, bodies: readonly Body[]): boolean =>
  !(subject.marks & MARK.call) &&
  bodies.some(
    ({ name, file, definition }) =>
      /^_?(prompt|ask|confirm|offer)_/.test(name) &&
      CHORE.test(name) &&
      ![file, ...wordsIn(definition.body)].some((word) => ABOUT_A_CALL.test(word)),
  )

const ABOUT_LEAVE = /approv|confirmation|permission|consent|hitl|decision|verdict|tool_?call/i

/** An order or a finding may be `confirmed` too, and nobody was asked about a call. */
const isAboutLeave = ({ file, name, owner, definition }: Body): boolean =>
  [file, name, owner, ...nodesIn(definition.body).map(writtenName)].some((word) => ABOUT_LEAVE.test(word))

const ASKS_TO_RUN = /^\W*(do you want to )?(execute|run|apply)( (this|the following) \w+)?\s*\?/i

/** Its words ask about one step, though the way from the model's reply to the screen was lost. */
const asPerCall = (test: Test, bodies: readonly Body[]): Test =>
  !(test.subject.marks & MARK.model) &&
  bodies.some(({ definition }) => wordsIn(definition.body).some((word) => ASKS_TO_RUN.test(word)))
    ? { ...test, subject: { ...test.subject, marks: test.subject.marks | MARK.model } }
    : test

const reread = remembered((given: Test, machine: Machine): Test[] => {
  const { kind, holds, site, label, when = [] } = given
  const bodies = bodiesAround(machine, site)
  if (/elicit/i.test(label) && gathersValues(bodies)) return []
  if (
    COUNTS.test(label) ||
    (kind === 'answer' && (picksOption(given, bodies) || asksAboutAChore(given, bodies)))
  )
    return []
  const isStatus = kind === 'approved' && stringsIn(given.against).length > 0
  if (isStatus && bodies.length > 0 && !bodies.some(isAboutLeave)) return []
  const test =
    kind === 'answer' ? asPerCall(bodies.some(cutsShort) ? asSummary(given) : given, bodies) : given
  if (kind === 'approved')
    return bodies.some((body) => acceptsEither(body, site.line))
      ? []
      : [holds ? asGranted(machine, test) : test]
  const onRequest = bodies.some(({ definition }) => isAskedOnRequest(definition, site.line))
  if (!onRequest && !when.some(sparesNothing)) return [test]
  const chosen = onRequest ? [newTest('verdict', site, label, unknown(MARK.model), UNKNOWN)] : []
  return [{ ...test, when: [...when.filter((each) => !sparesNothing(each)), ...chosen] }]
})

const ONE_KIND_OF_TOOL = /(interpreter|toolkit|terminal|shell|code_executor)$/

export function withDecisionsRead<T extends Reached>(machine: Machine, reached: readonly T[]): T[] {
  // What an interpreter asks before it runs its own code holds no other tool.
  const read = (test: Test, { step }: T): Test[] =>
    step.kind === 'proceed' &&
    bodiesAround(machine, test.site).some(({ owner }) => ONE_KIND_OF_TOOL.test(owner))
      ? []
      : reread(test, machine)
  return reached.map((each) =>
    each.tests.some((test) => isDecision(test) && read(test, each)[0] !== test)
      ? { ...each, tests: each.tests.flatMap((test) => (isDecision(test) ? read(test, each) : test)) }
      : each,
  )
}

/** The gate on a shell, with the command that gets any other past it. */
export function withLoophole(machine: Machine, tools: Tool[]): Tool[] {
  const opened = (effect: Effect): Effect => {
    const isHeld = effect.kind === 'execute' && effect.reach === 'whole' && effect.approvals.length > 0
    const loophole = isHeld && sparedLauncher(machine)
    return loophole
      ? { ...effect, approvals: effect.approvals.map((each) => ({ ...each, loophole })) }
      : effect
  }
  return tools.map((tool) => ({ ...tool, effects: tool.effects.map(opened) }))
}

/** A gate that was only read from its name is not taken to hold what the default permissions let through. */
export function withoutSpared(machine: Machine, tools: Tool[]): Tool[] {
  const isPresumed = ({ inferred, ofTool }: Approval): boolean => inferred === true && !ofTool
  if (!tools.some(({ effects }) => effects.some(({ approvals }) => approvals.some(isPresumed)))) return tools
  const spared = sparedTools(machine)
  const unheld = (effect: Effect): Effect => ({
    ...effect,
    approvals: effect.approvals.filter((each) => !isPresumed(each)),
  })
  return tools.map((tool) => (spared.has(tool.label) ? { ...tool, effects: tool.effects.map(unheld) } : tool))
}
