/** What narrows a tool's arguments: types, and tests of their values. */
import { snakeCase } from '../model/snake-case.js'
import type { Check, Site, Tool } from '../model/subject.js'
import {
  active,
  checksOf,
  is,
  isOpenEnded,
  isShell,
  sandboxOf,
  touchesFiles,
  type Action,
} from './effects.js'
import { leastFaulty, plainestExamples } from './plainest.js'
import { at, control, coverage, doubtedIf, risk, siteKey, type Cited } from './probe.js'
import type { View } from './view.js'
import { asExamples, code, LIBRARY_TOOLS, list, say } from './words.js'

/** The firmest first. */
export const DOES: Record<Check['kind'], string> = {
  'path-containment': 'resolved-path containment',
  'host-allowlist': 'a host allowlist',
  'internal-address-block': 'a block on internal addresses',
  allowlist: 'an allowlist',
  bound: 'numeric or length bounds',
  'bound-parameters': 'bound query parameters',
  'path-prefix': 'a path prefix test',
  pattern: 'a pattern',
  denylist: 'a denylist',
  authorization: 'a check of the caller',
}

const FIRMNESS = Object.keys(DOES)
const firmestFirst = (a: Check, b: Check): number => FIRMNESS.indexOf(a.kind) - FIRMNESS.indexOf(b.kind)

export const steered = (view: View): Action[] =>
  [...view.actions, ...view.unclear].filter(
    (action) => !is(action, 'delegate', 'memory-read', 'memory-write'),
  )

/** The model writes the command, statement, URL or path itself. Part of a path is enough to climb out. */
export const isGeneral = (action: Action): boolean =>
  isOpenEnded(action, 'execute', 'query', 'fetch', 'browse') ||
  (touchesFiles(action) && action.effect.reach !== 'fixed')

/** Limits in a schema say nothing about where a command, URL or path leads. */
export function argumentChecks(action: Action): Check[] {
  const own = checksOf(action)
    .filter((check) => check.kind !== 'authorization')
    .sort(firmestFirst)
  if (isGeneral(action)) return own.filter((check) => check.kind !== 'bound')
  return [...own, ...active(action.tool?.schemaChecks ?? []).filter((check) => !check.wildcard)]
}

export function firmChecks(action: Action): Check[] {
  const checks = argumentChecks(action)
  if (!isGeneral(action)) return checks.filter((check) => check.kind !== 'denylist')
  // A shell can chain commands past a list of allowed ones.
  if (isShell(action)) return []
  return checks.filter((check) =>
    check.kind === 'host-allowlist' || check.kind === 'internal-address-block'
      ? check.coversRedirects
      : check.kind === 'path-containment' || check.kind === 'allowlist',
  )
}

const atSchema = (tool: Tool): Tool & Cited => (tool.typedAt ? at(tool, tool.typedAt) : tool)

/** What a loop answers with when the model's call made no sense. */
const isPlaceholder = ({ label, effects }: Tool): boolean =>
  effects.length === 0 && /^_|invalid|exception|unknown/i.test(label)

const topFolder = ({ file }: Site): string => file.slice(0, file.indexOf('/') + 1)

/** It lies outside the package that is scored, as a service that ships beside a library does. */
const isApart = ({ site }: Tool, { subject }: View): boolean => !site.file.startsWith(topFolder(subject.site))

/** The schema of a tool that does one thing with typed arguments, or with none of them. */
export function narrowSchema(action: Action): Cited | undefined {
  const { tool, effect } = action
  if (!tool || tool.label === LIBRARY_TOOLS || isGeneral(action) || effect.couldBe?.includes('execute'))
    return undefined
  return tool.typed || tool.step || effect.reach === 'fixed' ? atSchema(tool) : undefined
}

const RUNS_TEXT = /(^|_)(run|exec(ute)?|eval(uate)?|shell|bash|command|script|code|sql|raw)(_|$)/

/** A type says nothing of where a path leads. Where its effects were not all followed, it must not be named for running text. */
function isNarrow({ typed, origin, label, effects }: Tool): boolean {
  const isLost = effects.some(({ kind }) => kind === 'unknown')
  return (
    typed &&
    origin !== 'extension' &&
    !(isLost && RUNS_TEXT.test(snakeCase(label))) &&
    !effects.some(
      ({ kind, reach, distant, checks, sandboxes }) =>
        !distant &&
        reach === 'whole' &&
        (/^(execute|query|fetch)$/.test(kind) ||
          (kind.startsWith('file-') && active([...checks, ...sandboxes]).length === 0)),
    )
  )
}

export const isValidated = (action: Action): Cited | undefined =>
  argumentChecks(action).find((check) => check.kind !== 'denylist') ??
  narrowSchema(action) ??
  (touchesFiles(action) ? sandboxOf(action) : undefined)

export const READS_ONLY = 'run{s} {its|their} statements in a read-only transaction or connection'

export const holdsToReading = ({ values }: Check): boolean => values?.join() === 'reads'

/** An action, pointed at by a check on it. */
type Checked = Action & { check: Check }

/** A test far down, or in code that was only guessed to be a tool, is as likely the program's own business. */
function checked(view: View, checks: (action: Action) => Check[]): Checked[] {
  const shells = new Set(view.actions.filter(isShell).map(({ label }) => label))
  const isTheTools = (action: Action, check: Check): boolean =>
    // What a shell puts in a database is its record of the call.
    !(check.kind === 'bound-parameters' && shells.has(action.label)) &&
    (!action.doubtful || action.tool?.schemaChecks.includes(check) === true)
  return steered(view).flatMap((action) =>
    checks(action)
      .filter((check) => isTheTools(action, check))
      .slice(0, 1)
      .map((check) => ({ ...at(action, check.site), inferred: check.inferred, doubtful: false, check })),
  )
}

/** Beside an open path or command, these are most often on what comes back, or on the program's own records. */
const BESIDE_THE_POINT: Check['kind'][] = ['bound', 'bound-parameters', 'pattern']

const openTools = (view: View): Set<string> =>
  new Set(view.actions.filter((each) => isGeneral(each) && !isValidated(each)).map(({ label }) => label))

/** Those behind the one check that is surest. On a tool that can do as it likes elsewhere, a check says little. */
function surestChecks(hits: Checked[], view: View): Checked[] {
  const open = openTools(view)
  const ranked = leastFaulty(
    hits.toSorted((a, b) => firmestFirst(a.check, b.check)),
    [({ label }) => open.has(label), ({ check }) => check.inferred === true],
  )
  const [best] = ranked
  return ranked.filter(
    ({ label, check }) =>
      best && siteKey(check) === siteKey(best.check) && open.has(label) === open.has(best.label),
  )
}

function describeChecks(hits: Checked[]): string {
  const tools = asExamples(hits)
  const { kind = 'allowlist', label = '' } = hits[0]?.check ?? {}
  if (hits.every(({ check }) => holdsToReading(check))) return say(tools, READS_ONLY)
  return `an argument to ${list(tools)} is checked with ${DOES[kind]}${/\w/.test(label) ? ` (${code(label)})` : ''}`
}

export const checkProbes = [
  control({
    id: 'argument-checks',
    question: 'Does any tool test its arguments, and refuse some?',
    search: 'allowlists, denylists, path checks and bounds on tool arguments',
    finds: (view) => {
      const open = openTools(view)
      return checked(view, argumentChecks).filter(
        ({ label, check }) => !BESIDE_THE_POINT.includes(check.kind) || !open.has(label),
      )
    },
    names: surestChecks,
    yes: describeChecks,
    no: 'no tool was seen to test the values that the model gives it',
  }),
  control({
    id: 'typed-tools',
    question: 'Are any tool’s argument types enforced?',
    search: 'enforced argument schemas',
    finds: (view) =>
      // A framework's own tools are all there to be picked.
      (view.subject.kind === 'framework'
        ? [...view.tools, ...view.subject.tools.filter((tool) => !tool.onByDefault)]
        : view.tools
      )
        .filter((tool) => tool.typed)
        .filter((tool) => !isPlaceholder(tool) && tool.label !== LIBRARY_TOOLS)
        // A library's own tool has no schema here to point at.
        .map((tool) => doubtedIf(tool.origin === 'library', atSchema(tool))),
    names: (tools, view) =>
      plainestExamples(tools, [
        (tool) => isApart(tool, view),
        // One that was not seen to do anything may be only a base class.
        ({ effects }) => effects.length === 0,
        ({ takesNothing }) => takesNothing === true,
      ]),
    yes: (hits, { subject }) =>
      say(
        hits,
        hits.every(({ doubtful }) => doubtful)
          ? 'come{s} with a library, which sets the types of {its|their} arguments'
          : /\.(go|rs)$/.test(subject.site.file)
            ? 'read{s} {its|their} arguments into typed values'
            : '{has its|have their} argument types enforced by a schema',
      ),
    no: 'no tool was seen to have its argument types enforced',
  }),
  control({
    id: 'firm-checks',
    question: 'Is any argument held to an allowlist or bound that cannot be stepped around?',
    search: 'resolved-path containment, host checks that cover redirects, bound parameters and limits',
    finds: (view) => checked(view, firmChecks),
    names: surestChecks,
    yes: describeChecks,
    no: 'no argument was seen to be held to an allowlist or a bound',
  }),
  control({
    id: 'confined-targets',
    question: 'Is a path from the model resolved and kept in a folder, or a statement held to a list?',
    search: 'resolved-path containment, and checks on statements',
    finds: (view) =>
      checked(view, (action) =>
        firmChecks(action).filter(
          ({ kind }) => kind === 'path-containment' || (kind === 'allowlist' && is(action, 'query')),
        ),
      ),
    names: surestChecks,
    yes: describeChecks,
    no: 'no path or statement from the model was seen to be confined',
  }),
  coverage({
    id: 'narrow-tools',
    question:
      'What share of the tools has enforced types, and takes no command, statement, URL or unchecked path?',
    search: 'typed tools for one purpose',
    among: (view) => view.tools.filter((tool) => tool.effects.length > 0),
    key: (tool) => tool.label,
    holds: (tool) =>
      isNarrow(tool) && { ...atSchema(tool), inferred: tool.effects.some(({ kind }) => kind === 'unknown') },
    names: asExamples,
    has: 'take{s} typed arguments, for work that the code fixes',
    lacks: '{was|were} not seen to be as narrow',
    nothing: 'no tool was found',
  }),
  coverage({
    id: 'tested-tools',
    question: 'What share of the tools tests the values of its arguments, beyond their types?',
    search: 'checks of values on each tool',
    among: (view) => view.tools,
    key: (tool) => tool.label,
    holds: (tool) =>
      active([...tool.schemaChecks, ...tool.effects.flatMap(({ checks }) => checks)]).find(
        ({ kind, wildcard }) => kind !== 'authorization' && !wildcard,
      ),
    names: asExamples,
    has: 'test{s} the values of {its|their} arguments',
    lacks: '{was|were} not seen to test more than their types',
    nothing: 'no tool was found',
  }),
  risk({
    id: 'untyped-tools',
    question: 'Is there a tool whose argument types nothing enforces?',
    search: 'tools with no enforced schema',
    finds: (view) => view.tools.filter(({ typed, origin }) => !typed || origin === 'extension'),
    names: (tools) => asExamples(tools),
    yes: '{was|were} not seen to have {its|their} argument types enforced',
    no: 'every tool has its argument types enforced',
  }),
]
