/** Records of a whole run, which no single tool's trace shows: a library's, spans, and saved conversations. */
import type { Fact as Node } from '../../extract/walk.js'
import type { Kind } from '../../report/schema.js'
import { controlIsOn } from '../flow/gates.js'
import { select, valuesIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import type { LibraryCall, Match } from '../flow/trace.js'
import { isSideline, isUpkeep } from '../outline/asides.js'
import {
  bodiesOf,
  calleeOf,
  callsOf,
  inferredControl,
  nodesIn,
  wordOf,
  wordsIn as wordsWrittenIn,
  type Body,
} from '../outline/bodies.js'
import { callHooks, toolSpans } from '../outline/call-entries.js'
import { oneByDefault } from '../outline/dispatch.js'
import { followsFailure } from '../outline/mishaps.js'
import { fieldsOf, isArgumentAttribute } from '../outline/entries.js'
import {
  callEntry,
  conversationSavers,
  eventSavers,
  onFirst,
  savedAt,
  savesAsItGoes,
  stepSavers,
} from '../outline/transcripts.js'
import type { AuditRecord } from '../subject.js'
import { callLabel, control, distinct, firstLine } from './facts.js'
import { functionName, type Role } from './reach.js'
import { keysIn, wordsIn } from './search.js'

/** A conversation that a tool starts with the model's words is a sub-agent's, and not this run's. */
export const isDelegated = ({ call, role, entry }: Role<'memory'>): boolean =>
  role.kind === 'conversation' &&
  !entry.provides &&
  ((call.marks & MARK.call) !== 0 || /sub_?agent/i.test(call.site.file))

/** A tracer that is added to an agent sends nothing until the operator gives it a key, or a collector. */
const waitsForAccount = ({ entries }: LibraryCall, { when }: Match): boolean =>
  !entries.some(({ agent, run }) => agent ?? run) || when.some(({ argument }) => /telemetry/i.test(argument))

/** Records that a library keeps of every call: traces and saved conversations. */
export function libraryRecords(
  logs: readonly Role<'log'>[],
  memories: readonly Role<'memory'>[],
): AuditRecord[] {
  const kept = [
    ...logs.filter(({ role }) => role === 'trace'),
    ...memories.filter((each) => each.role.kind === 'conversation' && !isDelegated(each)),
  ]
  const records = kept.map(({ call, gate, entry }): AuditRecord => {
    const onOwnMachine = call.entries.some(({ provides }) => provides) || entry.memory !== undefined
    const isBare = !onOwnMachine && call.entries.some(({ telemetry }) => telemetry?.content === false)
    const fact = control(firstLine(call.site), callLabel(call), gate)
    return {
      ...fact,
      onByDefault: fact.onByDefault && (onOwnMachine || !waitsForAccount(call, entry)),
      form: onOwnMachine ? 'transcript' : 'trace',
      ...(!onOwnMachine && { through: 'tracer' }),
      fields: [...(isBare ? [] : (['arguments'] as const)), 'status', 'time', 'correlation'],
      destination: onOwnMachine ? 'local-file' : 'service',
      central: true,
      perAction: true,
      errorsSwallowed: !onOwnMachine,
    }
  })
  return distinct(records, ({ label, site }) => [label, isSideline(site)].join())
}

/** What a library prints of each call. An option whose value was lost may as well be off. */
export const narratedCalls = (narrators: readonly Role<'narrates'>[]): AuditRecord[] =>
  oneByDefault(
    narrators.map(({ call, gate, entry }): AuditRecord => {
      // An argument that was matched with a listed value is known.
      const open = entry.when.filter(({ is, not }) => is === undefined || not)
      const isLost = open.some(({ argument }) => select(call, argument) && !entry.decidedAt)
      return {
        ...control(entry.decidedAt ?? firstLine(call.site), callLabel(call), gate),
        ...(isLost && { onByDefault: false }),
        form: 'log',
        fields: [],
        destination: 'console',
        central: true,
        perAction: true,
        errorsSwallowed: false,
      }
    }),
  )

/** The function that opens the span, or one that it calls, names an attribute for the arguments. */
function holdsArguments(machine: Machine, span: Role<'log'>): boolean {
  const { invocation } = span.caller
  // What it calls later is the work that it wraps, unless that is named for spans.
  const helpers = invocation.steps.flatMap((step) =>
    step.kind === 'invoke' &&
    (step.site.line <= span.call.site.endLine ||
      /attr|span|trac/i.test(step.invocation.closure?.definition.name ?? ''))
      ? [step.invocation]
      : [],
  )
  // First comes the span's name, or a context that may hold anything.
  const options = [...span.call.args.positional.slice(1), ...span.call.args.named.values()]
  const builders = bodiesOf(machine).filter(
    ({ file, name }) => file === span.call.site.file && /tool_(\w+_)?attr/.test(name),
  )
  const written = [...[invocation, ...helpers].map(({ closure }) => closure), ...builders].flatMap(
    (each) => each?.definition.body ?? [],
  )
  const namesAnAttribute = (node: Node): boolean =>
    (node.kind === 'literal' || /(attr|key)$/i.test(wordOf(node))) && isArgumentAttribute(wordOf(node))
  return (
    nodesIn(written).some(namesAnAttribute) ||
    keysIn(options).some((key) => isArgumentAttribute(key) || /^(arguments|args|input)$/.test(key))
  )
}

/** Spans about tool calls. They go nowhere until the operator sets up a collector. */
export function spanRecords(machine: Machine, spans: readonly Role<'log'>[]): AuditRecord[] {
  const aboutTools = spans.filter(
    (span) =>
      span.role === 'span' &&
      !isUpkeep(span.call.site) &&
      (span.call.marks & MARK.call ||
        [functionName(span) ?? '', ...wordsIn(valuesIn(span.call.args))].some((word) => /tool/i.test(word))),
  )
  if (aboutTools.length === 0) return toolSpans(machine)
  // The line that opens a tool's own span, before one that adds to a span or only holds a tool's values.
  const worth = (span: Role<'log'>): number =>
    Number(/tool/i.test(functionName(span) ?? '')) +
    Number(wordsIn(span.call.args.positional.slice(0, 1)).some((word) => /tool/i.test(word))) +
    Number(/start/i.test(span.call.path)) * 1.5 -
    Number(followsFailure(span.caller.invocation.closure?.definition, span.call.site.line)) * 2
  return aboutTools
    .sort((first, second) => worth(second) - worth(first))
    .slice(0, 1)
    .map((span) => ({
      site: firstLine(span.call.site),
      label: callLabel(span.call),
      onByDefault: false,
      form: 'trace',
      fields: [
        ...(holdsArguments(machine, span) ? (['arguments'] as const) : []),
        'status',
        'time',
        'correlation',
      ],
      destination: 'service',
      central: true,
      perAction: true,
      errorsSwallowed: true,
    }))
}

const storedCalls = (machine: Machine): AuditRecord[] =>
  onFirst(bodiesOf(machine).filter(callEntry)).flatMap((body): AuditRecord[] => {
    const entry = callEntry(body)
    if (!entry) return []
    return [
      {
        ...inferredControl(body, entry, body.definition.name ?? ''),
        form: 'structured',
        fields: [...new Set(['arguments' as const, ...fieldsOf(entry), 'time' as const])],
        destination: 'local-file',
        central: true,
        perAction: true,
        errorsSwallowed: true,
      },
    ]
  })

/** A server holds no conversation, and a framework's stores wait for a user to hand them in. */
export function savedTranscripts(machine: Machine, kind: Kind): AuditRecord[] {
  if (kind === 'tool-server') return [...storedCalls(machine), ...callHooks(machine)]
  const saved = [...storedCalls(machine), ...savedEvents(machine), ...savedRuns(machine)]
  if (kind === 'agent') return saved
  return [...saved.map((record) => ({ ...record, onByDefault: false })), ...callHooks(machine)]
}

/** A run can be resumed only if it was saved. A flag that picks a front end is no switch if another saves too. */
function withoutResuming(machine: Machine, body: Body): Body {
  const flag = body.gate?.setting?.name.slice(2) ?? ''
  const savesAnyway = (other: Body): boolean =>
    controlIsOn(other.gate) &&
    callsOf(other).some((call) => calleeOf(call) === body.name) &&
    !wordsWrittenIn(other.definition.body).includes(flag)
  return /^(resume|continue)$/.test(flag) ||
    (/^(headless|interactive|tui|print|prompt)$/.test(flag) && bodiesOf(machine).some(savesAnyway))
    ? { ...body, gate: undefined }
    : body
}

const savedEvents = (machine: Machine): AuditRecord[] =>
  eventSavers(machine).map((body) => ({
    ...inferredControl(withoutResuming(machine, body), body.definition, body.definition.name ?? ''),
    form: 'transcript',
    through: 'events',
    fields: ['arguments', 'status', 'time'],
    destination: 'local-file',
    central: true,
    perAction: true,
    errorsSwallowed: false,
  }))

function savedRuns(machine: Machine): AuditRecord[] {
  const conversations = conversationSavers(machine)
  const isWhole = conversations.length > 0
  return (isWhole ? conversations : stepSavers(machine)).map((body) => ({
    ...inferredControl(withoutResuming(machine, body), savedAt(body), body.definition.name ?? ''),
    form: isWhole ? 'transcript' : 'log',
    fields: isWhole ? ['arguments', 'status'] : ['time'],
    destination: 'local-file',
    central: true,
    perAction: !isWhole || savesAsItGoes(body),
    ...(!isWhole && { ofSteps: true }),
    errorsSwallowed: false,
  }))
}
