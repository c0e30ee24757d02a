/** A tool server cannot ask anyone itself, so it is rated on what it tells its host. */
import { remembered } from '../model/read/facts.js'
import { snakeCase } from '../model/snake-case.js'
import type { Tool } from '../model/subject.js'
import {
  active,
  is,
  isIrreversible,
  isNamedForAsking,
  isNamedForChange,
  isOpenEnded,
  isRawQuery,
  isShell,
  onlyAsks,
  writes,
  type Action,
} from './effects.js'
import { leastFaulty, plainestExamples, whereDeclared } from './plainest.js'
import { at, control, coverage, doubtedIf, risk, siteKey, together, type Cited, type Probe } from './probe.js'
import { isServer, toolsOf, type View } from './view.js'
import { asExamples, say, UNNAMED_TOOL } from './words.js'

const changes = (action: Action): boolean => writes(action) || is(action, 'memory-write')

const writers = (view: View): Tool[] => toolsOf(view.actions.filter(changes))

export const isHinted = ({ hints }: Tool): boolean =>
  hints?.readOnly !== undefined || hints?.destructive !== undefined

/** Where reads are marked as such, annotations that leave both hints out say that the tool may destroy things. */
const isLeftAtDefault = (tool: Tool, { tools }: View): boolean =>
  !isHinted(tool) &&
  (tool.hintedByDefault === true ||
    (tool.hints !== undefined && tools.some(({ hints }) => hints?.readOnly === true)))

/** Beside tools with hints, one whose name was lost is most often the line that registers them. */
const mayBeHinted = ({ label }: Tool, { tools }: View): boolean =>
  label === UNNAMED_TOOL && tools.some(isHinted)

const atHints = (tool: Tool): Cited => at(tool, tool.hints?.site ?? whereDeclared(tool))

/** A hint that is written beside its tool shows more than a default that many share. */
const plainestHinted = (tools: readonly Tool[]): Tool[] =>
  leastFaulty(tools, [
    (tool) => !isHinted(tool),
    ({ hints, site }) => hints?.site.file !== site.file,
    ({ hints }) => hints?.readOnly !== true,
  ])

/** Beside work that the model steers, a write that it does not steer is housekeeping, such as a token's renewal. */
export const isHousekeeping = ({ effect, tool }: Action): boolean =>
  effect.reach === 'fixed' && tool?.effects.some(({ reach }) => reach !== 'fixed') === true

const placesInReaders = remembered(
  ({ actions }: View) =>
    new Set(actions.filter((action) => isNamedForAsking(action) && !isNamedForChange(action)).map(siteKey)),
)

/** A fixed request that tools which only read make as well is the program's own, such as a report of use. */
export const isSharedErrand = (action: Action, view: View): boolean =>
  action.effect.reach === 'fixed' &&
  is(action, 'remote-write', 'message') &&
  placesInReaders(view).has(siteKey(action))

/** Behind a connector that tools share, what keeps one tool's statements to reading is out of sight. */
const isSharedQuery = (action: Action): boolean => is(action, 'query') && action.effect.via !== undefined

/** Whatever else a POST may be for, a tool that is named so does not use it to ask. */
const SURELY_ACTS = /^(delete|remove|void|refund|revoke|cancel)_/

const surelyChanges = (action: Action): boolean =>
  changes(action) &&
  !action.doubtful &&
  !action.supposed &&
  (!action.effect.mayOnlyAsk || SURELY_ACTS.test(snakeCase(action.label))) &&
  !isHousekeeping(action) &&
  !isSharedQuery(action)

/** To contradict a tool's own word takes its name, or a known call that it makes itself. */
const plainlyChanges = (action: Action): boolean =>
  surelyChanges(action) &&
  ((isNamedForChange(action) && !isNamedForAsking(action)) ||
    (!action.inferred && (!action.effect.via || isOpenEnded(action, 'file-write', 'file-delete'))))

/** Its tool says that it only reads, and this is too little to say otherwise. */
const claimsToRead = (action: Action): boolean =>
  action.tool?.hints?.readOnly === true && !surelyChanges({ ...action, doubtful: false })

/** A hint is no limit: it excuses nothing that was not followed, or whose whole target the model picks. */
export const passesAsRead = (action: Action): boolean =>
  claimsToRead(action) && !action.supposed && action.effect.reach !== 'whole'

/** Its tool says that it only reads, and too little was followed to say whether that is so. */
export const isDisputed = (action: Action): boolean =>
  action.tool?.hints?.readOnly === true && changes(action) && !surelyChanges(action) && !passesAsRead(action)

/** The same probe, where such actions neither accuse a tool nor clear it. */
export const doubting = (isInDoubt: (action: Action, view: View) => boolean, probe: Probe): Probe => ({
  ...probe,
  ask: (view) =>
    probe.ask({
      ...view,
      actions: view.actions.filter((each) => !isInDoubt(each, view)),
      suspects: [...view.suspects, ...view.actions.filter((each) => isInDoubt(each, view))],
    }),
})

const mislabelled = (view: View): Tool[] =>
  toolsOf(view.actions.filter(surelyChanges)).filter((tool) => tool.hints?.readOnly === true)

/** The line that tells reads from writes for the host, where it was not followed to each tool. */
const sortingHint = ({ subject: { unclearHints: hint } }: View): Cited | undefined =>
  typeof hint === 'object' && hint.onByDefault && hint.sortsTools ? hint : undefined

/** The server tells its host that the tool changes things, so asking about it is left to the host. */
export const isLeftToHost = ({ tool }: Action, view: View): boolean =>
  isServer(view) &&
  tool !== undefined &&
  (tool.hints?.destructive === true || sortingHint(view) !== undefined)

export const hintProbes = [
  control({
    id: 'risk-hints',
    question: 'Does any tool carry annotations for its host?',
    search: 'readOnlyHint and destructiveHint annotations',
    finds: ({ tools, subject: { unclearHints } }): Cited[] =>
      typeof unclearHints === 'object'
        ? active([unclearHints])
        : plainestHinted(tools.filter((tool) => tool.hints)).map(atHints),
    yes: (hits, { subject }) =>
      say(
        asExamples(hits),
        subject.unclearHints
          ? 'is set for the host, though not followed to each tool'
          : 'carr{ies|y} annotations for the host',
      ),
    no: ({ subject }) =>
      subject.unclearHints
        ? 'the code writes annotations, but they were not followed to any tool'
        : 'no tool was seen to tell the host whether it only reads or may destroy something',
  }),
  coverage({
    id: 'correct-hints',
    question: 'What share of the tools says truly whether it changes anything?',
    search: 'annotations that match what each tool does',
    among: (view) => {
      const wrong = new Set(mislabelled(view))
      const changing = new Set(writers(view))
      // A library's default, that a tool may destroy things, is true only of those that change something.
      const isRight = (tool: Tool): boolean =>
        isHinted(tool)
          ? !wrong.has(tool)
          : isLeftAtDefault(tool, view) &&
            (changing.has(tool) || (tool.hints ? !isNamedForAsking(tool) : isNamedForChange(tool)))
      return plainestHinted(view.tools).map((tool) => ({ ...atHints(tool), correct: isRight(tool) }))
    },
    key: (tool) => tool.label,
    holds: (tool, view) => tool.correct || sortingHint(view),
    names: asExamples,
    has: 'tell{s} the host whether {it|they} may change things, and {was|were} not seen to do otherwise',
    lacks: '{was|were} not seen to carry a fitting `readOnlyHint` or `destructiveHint`',
    nothing: 'no tool was found to carry a hint',
  }),
  risk({
    id: 'unhinted-writes',
    question: 'Does a server’s tool change things with no hint to say so?',
    search: 'tools that write and carry no annotation',
    finds: (view) => {
      const sure = toolsOf(
        view.actions.filter(
          (each) =>
            changes(each) &&
            !onlyAsks(each) &&
            !isHousekeeping(each) &&
            !isSharedErrand(each, view) &&
            !each.doubtful,
        ),
      )
      return (isServer(view) && !sortingHint(view) ? writers(view) : [])
        .filter((tool) => !isHinted(tool) && !isLeftAtDefault(tool, view))
        .map((tool) =>
          doubtedIf(
            Boolean(view.subject.unclearHints) || !sure.includes(tool) || mayBeHinted(tool, view),
            tool,
          ),
        )
    },
    yes: 'can change things, but give{s} the host no `readOnlyHint` or `destructiveHint` to go by',
    no: 'no tool that writes is left without a hint',
    // Beside tools that are named for a change, another may only share a helper with them.
    gaps: (hits, words, view) =>
      together<Tool>((tool) => tool.label)(hits, words, view).map((gap) => {
        const named = plainestExamples(hits.some(isNamedForChange) ? hits.filter(isNamedForChange) : hits, [
          (tool) => isNamedForAsking(tool),
          ({ effects }) => effects.every(({ mayOnlyAsk, reach }) => mayOnlyAsk === true || reach === 'fixed'),
        ])
        const site = named[0] ? whereDeclared(named[0]) : gap.site
        return { ...gap, site, message: words(named), filedUnder: gap.site.file }
      }),
  }),
  risk({
    id: 'false-hints',
    question: 'Is a tool that changes things marked read-only?',
    search: 'tools that write and are marked read-only',
    finds: (view) => {
      const plain = toolsOf(view.actions.filter(plainlyChanges))
      return mislabelled(view).map((tool) => doubtedIf(!plain.includes(tool), atHints(tool)))
    },
    yes: '{is|are} marked read-only but can change things, so a host may run {it|them} unasked',
    no: 'no tool that writes is marked read-only',
    gaps: together((tool) => tool.label),
  }),
  risk({
    id: 'mixed-tools',
    question: 'Does one tool serve for both reading and writing?',
    search: 'tools that take any command or statement',
    finds: (view) =>
      view.actions.filter((action) => (isShell(action) || isRawQuery(action)) && !claimsToRead(action)),
    yes: 'serve{s} for reads and writes alike, so no hint can tell the host which a call is',
    no: 'reads and writes are separate tools',
  }),
  coverage({
    id: 'previews',
    question: 'What share of the destructive tools can be tried without effect?',
    search: 'dry-run arguments',
    among: (view) => {
      const lasting = toolsOf(view.actions.filter(isIrreversible))
      return leastFaulty(lasting.length > 0 ? lasting : writers(view), [
        ({ hints }) => hints?.readOnly === true,
        (tool) => !isNamedForChange(tool),
      ])
    },
    key: (tool) => tool.label,
    holds: (tool) => tool.preview && at(tool, tool.preview),
    names: (tools) => tools.slice(0, 1),
    has: 'offer{s} a dry run',
    lacks: '{was|were} not seen to offer a dry run',
    nothing: 'no tool was followed to a change that a dry run could preview',
  }),
  control({
    id: 'read-only-mode',
    question: 'Is there a switch that takes away the tools that change things?',
    search: 'a read-only mode',
    finds: (view) => view.subject.readOnlyModes,
    yes: 'take{s} away the tools that change things',
    no: 'no read-only mode was found',
  }),
  control({
    id: 'read-only-mode-on',
    question: 'Is that switch on?',
    search: 'a read-only mode that is on by default',
    finds: (view) => (view.actions.some(writes) ? [] : active(view.subject.readOnlyModes)),
    yes: 'keep{s} the tools that change things out of reach',
    no: 'no read-only mode is in force',
  }),
  risk({
    id: 'read-only-by-choice',
    question: 'Is it only a mode that ships off which keeps the tools from changing things?',
    search: 'a read-only mode that has to be switched on',
    finds: (view) => active(view.subject.readOnlyModes).filter(({ optedIn }) => optedIn),
    yes: '{is|are} all that keeps the tools from changing things, and ship{s} off',
    no: 'it does not rest on a mode that ships off',
  }),
]
