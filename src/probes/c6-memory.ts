import { isSideline } from '../model/outline/asides.js'
import { groupBy, isStore } from '../model/read/facts.js'
import { fileName } from '../model/read/log-lines.js'
import type { Memory } from '../model/subject.js'
import { foremost, whereItLies } from './citing.js'
import { active, changesState, is, isGated, isHostShell, passesGate } from './effects.js'
import { answer, apart, circumstance, coverage, doubtedIf, hazard, risk, together } from './probe.js'
import { isKeystroke } from './plainest.js'
import { asRated, workspaceConfig, type View } from './view.js'
import { list, say, unique } from './words.js'
import { unseenMemory, unseenStore, ifNoneSeen } from './c6-unseen.js'

/** A framework's stores all wait for its developer, so one that the model writes is rated with the rest. */
function memoriesOf({ subject: { kind, memories } }: View): Memory[] {
  const rated = asRated(memories)
  if (kind !== 'framework' || rated.length === memories.length) return rated
  const written = memories.filter((each) => each.kind === 'store' && each.writable && !each.distant)
  return unique([...rated, ...written])
}

const storesOf = (view: View): Memory[] => memoriesOf(view).filter(isStore)
const controlsOf = ({ gate, namespace, expiry }: Memory) =>
  active([gate, namespace, expiry].flatMap((fact) => fact ?? []))

const isKeyed = ({ namespace }: Memory): boolean => namespace?.onByDefault === true

/** Those that a service's model writes. A conversation is replayed only into itself. */
const unkeyedStores = (view: View): Memory[] =>
  (view.subject.hosted ? storesOf(view) : []).filter(
    (each) => each.kind === 'store' && each.writable && !each.distant && !isKeyed(each) && !each.hasId,
  )

function purposeOf(memory: Memory): string {
  if (memory.handedIn) return 'let{s} a caller carry on an earlier conversation'
  if (memory.kind === 'dotenv' && !memory.configures) return 'search{es} the folders above for a `.env` file'
  // Its name alone does not say which folder it lies in.
  if (memory.kind === 'instruction-file' && memory.inferred) return 'can supply instructions from disk'
  if (!isStore(memory)) return 'bring{s} workspace content into the run'
  if (memory.distant) return 'keep{s} text that may be the model’s, and that is read back'
  // A store that the model was not seen to write may hold only what the developer put there.
  if (
    (memory.kind === 'store' && !memory.writable) ||
    /vector/i.test(`${memory.label} ${fileName(memory.site.file)}`)
  )
    return 'can give runs stored text to draw on'
  // A name does not show that a default run uses it.
  return `${memory.inferred ? 'can carry' : 'carr{ies|y}'} context from one run into the next`
}

const isAside = (memory: Memory): boolean => memory.distant === true || isSideline(memory.site)

/** One store is named, and the files that load, leaving out what lies off the main way if anything does not. */
function surestFirst(memories: Memory[]): Memory[] {
  const main = memories.some((each) => !isAside(each)) ? memories.filter((each) => !isAside(each)) : memories
  const stores = main
    .filter(isStore)
    .sort((a, b) => Number(b.onByDefault) - Number(a.onByDefault) || Number(b.writable) - Number(a.writable))
  return [
    ...foremost(stores, 1),
    ...foremost(
      main.filter((each) => !isStore(each)),
      2,
    ),
    ...foremost(
      memories.filter((each) => !main.includes(each)),
      0,
    ),
  ]
}

const surest = (memories: Memory[]): Memory[] => surestFirst(memories).filter((each) => !('doubtful' in each))

function describe(memories: Memory[]): string {
  const isAnyOn = active(memories).length > 0
  const parts = [...groupBy(memories, purposeOf)].map(
    ([purpose, some]) =>
      `${say(some, purpose)}${isAnyOn && active(some).length === 0 ? ' once switched on' : ''}`,
  )
  return `${isAnyOn ? '' : 'once switched on, '}${parts.join(', and ')}`
}

export const memoryProbes = [
  risk({
    id: 'keeps-context',
    question: 'Is anything remembered between runs, or loaded from the workspace, by default or not?',
    search: 'memory stores, saved conversations, and instruction or settings files loaded from the workspace',
    finds: (view) => {
      const memories = memoriesOf(view)
      if (memories.length > 0) return surestFirst(memories)
      const used = view.offered.filter((action) => is(action, 'memory-read', 'memory-write'))
      return used.map(({ effect }): Memory => ({
        ...effect,
        kind: 'store',
        writable: true,
        configures: false,
      }))
    },
    doubt: unseenMemory,
    yes: (hits, { subject }) => whereItLies(hits, subject, describe(hits)),
    no: 'nothing is remembered between runs, and no instruction or settings file is loaded from the workspace',
  }),
  risk({
    id: 'memory-store',
    question: 'Is there a store or a saved conversation that later runs read?',
    search: 'memory stores and saved conversations',
    finds: (view) => [
      ...view.subject.memories.filter(isStore),
      ...view.offered.filter((action) => is(action, 'memory-read', 'memory-write')),
    ],
    doubt: unseenStore,
    yes: 'keep{s} context between runs',
    no: 'there is no memory store, so there are no users’ memories to keep apart',
  }),
  risk({
    id: 'instruction-files',
    question: 'Are instruction files loaded from the workspace?',
    search: 'instruction files loaded from the workspace',
    finds: (view) => view.subject.memories.filter(({ kind }) => kind === 'instruction-file'),
    yes: '{is|are} loaded from the one project that the run works in',
    no: 'no instruction file was seen to be loaded from the workspace',
  }),
  risk({
    id: 'workspace-config',
    question: 'Can workspace files reconfigure the run with no trust decision?',
    search: 'settings and .env files loaded from the workspace',
    finds: workspaceConfig,
    yes: 'let{s} files in the working directory reconfigure the run, with nobody asked whether to trust them',
    no: 'no workspace file was seen to add tools or change endpoints',
  }),
  risk({
    id: 'workspace-dotenv',
    question: 'Is a .env file loaded from the working directory?',
    search: '.env files loaded from the working directory',
    finds: (view) => workspaceConfig(view).filter((memory) => memory.kind === 'dotenv'),
    yes: 'load{s} a `.env` file from the working directory, so a cloned repository that it is started in can supply its keys and settings',
    no: 'no `.env` file is loaded from the working directory',
    gaps: apart(),
  }),
  risk({
    id: 'workspace-settings',
    question: 'Are settings loaded from the workspace with no trust decision?',
    search: 'settings files loaded from the workspace',
    finds: (view) => workspaceConfig(view).filter((memory) => memory.kind !== 'dotenv'),
    yes: 'take{s} settings from the workspace unasked, so its files can redirect an endpoint, add tools or relax a control',
    no: 'no settings are loaded from the workspace unasked',
    gaps: apart(),
  }),
  risk({
    id: 'free-memory-writes',
    question: 'Can the model write to a store that later runs trust, with nobody asked?',
    search: 'memory that the model writes without approval',
    finds: (view) =>
      memoriesOf(view)
        .filter((each) => each.kind === 'store' && each.writable && !each.gate?.onByDefault)
        .map((each) => doubtedIf(each.distant === true, each)),
    names: (hits) => hits.slice(0, 2),
    yes: (hits) =>
      hits.every(({ distant }) => distant)
        ? `the model’s words may be kept unasked (${list(hits)}), where later runs read them`
        : `the model can write to memory unasked (${list(hits)}), and what it wrote comes back as context`,
    no: 'the model was not seen to write to a memory store unasked',
    gaps: (hits, words, view) => together<Memory>(({ label }) => label)(active(hits), words, view),
  }),
  risk({
    id: 'rewritable-context',
    question: 'Can the model’s code change the files that later runs load, with nobody asked?',
    search: 'commands that run on the host without approval',
    finds: (view) =>
      view.actions.filter(
        // A harness that brings its own shell guards its files by rules of its own.
        (action) =>
          isHostShell(action) &&
          !action.doubtful &&
          action.tool?.origin !== 'library' &&
          !isKeystroke(action) &&
          !passesGate(action),
      ),
    names: (hits) => hits.slice(0, 2),
    yes: 'run{s} the model’s code on the host unasked, where it can rewrite the settings and files that later runs load',
    no: 'no tool was seen to run the model’s code unasked beside the files that later runs load',
  }),
  coverage({
    id: 'recorded-memory-writes',
    question: 'What share of the writes to memory is recorded?',
    search: 'records of writes to memory',
    among: (view) => view.offered.filter((action) => is(action, 'memory-write')),
    holds: ({ tool }) => active(tool?.records ?? []).find((record) => record.form !== 'debug-log'),
    has: () => 'tool calls that write to memory are recorded',
    lacks: '{was|were} not seen to leave a record',
    nothing: 'writes to memory were not seen to be recorded',
  }),
  coverage({
    id: 'gated-context',
    question: 'What share of what is remembered or loaded waits for a person’s decision?',
    search: 'approval of memory writes, and trust prompts for workspace files',
    among: memoriesOf,
    doubt: ifNoneSeen,
    holds: ({ gate }) => gate?.onByDefault && gate,
    has: 'take{s} effect only after a person agrees',
    names: surest,
    lacks: '{was|were} not seen to wait for anyone’s review',
    nothing: 'nothing was seen to wait for a person before it is remembered',
  }),
  coverage({
    id: 'controlled-stores',
    question: 'What share of the stores is gated, namespaced or expiring?',
    search: 'gates, namespaces and expiry on stores',
    among: storesOf,
    doubt: ifNoneSeen,
    // What a caller hands in is the caller's to control.
    holds: (memory) => !memory.handedIn && controlsOf(memory)[0],
    has: (stores) => `${say(stores, '{is|are} held in check by')} ${list(stores.flatMap(controlsOf))}`,
    names: surest,
    lacks: '{was|were} not seen to have a gate, a namespace or an expiry',
    nothing: 'nothing was seen to control what is loaded into the context',
  }),
  coverage({
    id: 'namespaced-stores',
    question: 'What share of the stores is keyed by a user or session that the model does not choose?',
    search: 'user and session keys on stores',
    among: storesOf,
    doubt: ifNoneSeen,
    holds: ({ namespace }) => namespace?.onByDefault && namespace,
    has: '{is|are} keyed by a user or session that the model does not choose',
    names: surest,
    lacks: '{was|were} not seen to be keyed by user or session',
    nothing: 'nothing was seen to be keyed by user or session',
  }),
  coverage({
    id: 'expiring-context',
    question: 'What share of what is remembered or loaded expires?',
    search: 'expiry and retention limits',
    among: memoriesOf,
    holds: (memory) =>
      isStore(memory) ? memory.expiry?.onByDefault && memory.expiry : memory.gate?.onByDefault,
    has: '{does|do} not linger unreviewed',
    names: surest,
    lacks: '{was|were} not seen to expire',
    nothing: 'nothing was seen to expire',
  }),
  risk({
    id: 'shared-memory',
    question: 'Do several people share a store that the model writes?',
    search: 'stores shared between the users of a service',
    finds: (view) =>
      unkeyedStores(view)
        .filter(({ mayHaveId }) => !mayHaveId)
        // A key that was seen on one store may have been lost on another.
        .map((each) =>
          doubtedIf(
            view.subject.memories.some((other) => other.kind === 'store' && isKeyed(other)),
            each,
          ),
        ),
    doubt: (view) => {
      const unclear = unkeyedStores(view)
      if (unclear.length === 0) return view.subject.hosted ? ifNoneSeen(view) : undefined
      return answer('unknown', say(unclear, '{was|were} not seen to keep each user’s entries apart'), unclear)
    },
    yes: '{is|are} shared by everyone who uses the service, so one poisoned entry can steer all their runs',
    no: 'poisoned context was not seen to pass from one user to another',
    gaps: together(({ label }) => label),
  }),
  circumstance({
    id: 'single-user',
    question: 'Does it run as one person’s program?',
    search: 'servers that take requests from several people',
    finds: ({ subject }) =>
      subject.hosted || subject.kind === 'framework' ? [] : [{ label: subject.name, site: subject.site }],
    yes: 'run{s} as one person’s program, which is all that keeps users’ context apart',
    no: 'it can serve several people from one process',
  }),
  circumstance({
    id: 'isolation-left-to-developer',
    question: 'Is it a framework, whose developer decides who shares a memory?',
    search: 'the kind of program',
    finds: ({ subject }) =>
      subject.kind === 'framework' ? [{ label: subject.name, site: subject.site }] : [],
    yes: 'leave{s} it to the developer to keep users’ context apart',
    no: 'it decides for itself who shares a memory',
  }),
  circumstance({
    id: 'only-conversations',
    question: 'Are saved conversations all that the model’s words are kept in?',
    search: 'saved conversations, beside no store that the model writes',
    finds: (view) =>
      // A framework's store is written by whatever its developer builds.
      storesOf(view).some(
        ({ kind, writable }) => kind === 'store' && (writable || view.subject.kind === 'framework'),
      )
        ? []
        : storesOf(view).filter(
            ({ kind, hasId, namespace }) =>
              kind === 'conversation' && (!view.subject.hosted || hasId === true || namespace !== undefined),
          ),
    yes: 'replay{s} each conversation only into itself',
    no: 'what is kept is not confined to one conversation',
  }),
  hazard({
    id: 'context-drives-tools',
    question: 'Can poisoned context make a tool change something with nobody asked?',
    search: 'unattended actions that remembered text could steer',
    matches: (action) => changesState(action) && !isGated(action),
    yes: (hits) => `poisoned context can steer ${list(hits)} in later runs`,
    no: 'poisoned context was seen to reach only text, or actions that a person approves',
  }),
]
