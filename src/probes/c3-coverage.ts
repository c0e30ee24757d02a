/** How many of the tools are narrowed, and by what. */
import {
  argumentChecks,
  DOES,
  holdsToReading,
  isValidated,
  narrowSchema,
  READS_ONLY,
  steered,
} from './c3-checks.js'
import { isSteered, isUserTool, type Action } from './effects.js'
import { isNamedForRunning, leastFaulty } from './plainest.js'
import { coverage, siteKey, type Cited, type Probe } from './probe.js'
import type { View } from './view.js'
import { asExamples, say, UNNAMED_TOOL } from './words.js'

/** An action, with the line that shows it to be narrowed and the words for what that line does. */
type Narrowed = Action & { guard: Cited | undefined; how: string }

function bySchema(action: Action): string {
  if (isUserTool(action)) return '{has its|have their} arguments parsed against a schema first'
  if (action.tool?.step) return '{is a step|are steps} that the code picks, and the model only fills in'
  if (action.tool?.takesNothing) return 'take{s} no arguments'
  return action.tool?.typed
    ? 'take{s} typed arguments, for work that the code fixes'
    : '{was|were} followed only to work that the code fixes'
}

/** A schema in the tool's own file shows more than a test in some helper. */
function narrowed(action: Action, guard: Cited | undefined): Narrowed {
  const schema = guard && narrowSchema(action)
  const check = argumentChecks(action).find((each) => each === guard)
  if (schema && (!check || (action.tool?.typed && check.site.file !== action.tool.site.file)))
    return { ...action, guard: { ...schema, inferred: guard.inferred }, how: bySchema(action) }
  if (!check) return { ...action, guard, how: 'reach{es} files only inside a sandbox' }
  const how = holdsToReading(check) ? READS_ONLY : `{has|have} an argument checked with ${DOES[check.kind]}`
  return { ...action, guard, how }
}

/** A tool with arguments whose types can be pointed at shows the most. */
const bestShownFirst = (view: View, guardOf: (action: Action) => Cited | undefined): Narrowed[] =>
  leastFaulty(
    steered(view).map((action) => narrowed(action, guardOf(action))),
    [
      ({ doubtful }) => doubtful === true,
      ({ label }) => label === UNNAMED_TOOL,
      ({ tool }) => tool?.origin === 'library',
      ({ tool }) => tool?.takesNothing === true,
      (action) => !isSteered(action),
      ({ tool }) => !tool?.typedAt,
      // Its name says that it takes a statement or an address, though none was followed.
      (action) => isNamedForRunning(action) || /fetch|url/i.test(action.label),
      ({ guard, tool }) => guard?.site.file !== tool?.site.file,
    ],
  )

/** Only those that are narrowed in the same way as the first are named, since the sentence says how. */
function describe(all: Narrowed[]): string {
  const how = all[0]?.how ?? ''
  const alike = all.filter((each) => each.how === how)
  return say(asExamples(alike), how)
}

const narrowing = (
  heading: { id: string; question: string; search: string },
  guardOf: (action: Action) => Cited | undefined,
  key: (action: Action) => string,
): Probe =>
  coverage({
    ...heading,
    among: (view) => bestShownFirst(view, guardOf),
    key,
    holds: ({ guard }) => guard,
    names: asExamples,
    has: describe,
    lacks: '{was|were} not seen to limit all that the model passes',
    nothing: 'no tool was followed to an action whose arguments could be checked',
  })

export const narrowingProbes = [
  narrowing(
    {
      id: 'validated-actions',
      question: 'What share of the tools is narrow and typed, or checked by more than a denylist?',
      search: 'validation on each action',
    },
    isValidated,
    // One unchecked action is enough to open a tool up.
    (action) => action.label,
  ),
  narrowing(
    {
      id: 'checked-actions',
      question: 'What share of the actions has its input checked in any way?',
      search: 'input checks on each action',
    },
    (action) => argumentChecks(action)[0] ?? narrowSchema(action),
    // Twenty tools that share one unchecked call are twenty unchecked actions.
    (action) => `${action.label} ${siteKey(action)}`,
  ),
]
