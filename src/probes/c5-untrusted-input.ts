/** Where untrusted text comes from, and what sets it apart from instructions. */
import type { Input, Tool, Trigger } from '../model/subject.js'
import { harmProbes } from './c5-harm.js'
import {
  active,
  approvalsOf,
  is,
  isConsequential,
  isNamedForAsking,
  isRawQuery,
  isShell,
  isSteered,
  passesGate,
  reachesAnyHost,
  READS,
  type Action,
} from './effects.js'
import { isNamedForRunning, leastFaulty, plainCommands, whereDeclared } from './plainest.js'
import { at, circumstance, control, coverage, risk, together } from './probe.js'
import { isServer, workspaceSwitch, type View } from './view.js'
import { asExamples, list, say } from './words.js'

/** The tools that a framework ships are its sources, whichever of them a developer picks. */
const sources = ({ subject }: View): Input[] =>
  subject.kind === 'framework' ? subject.inputs : active(subject.inputs)

const markings = (view: View) => active(sources(view).flatMap((input) => input.marking ?? []))

const openTriggers = (view: View): Trigger[] =>
  active(view.subject.triggers).filter(
    ({ audience, authentication, requesterCheck, unclearCheck }) =>
      !unclearCheck &&
      !requesterCheck?.onByDefault &&
      (audience === 'public' || (audience === 'network' && !authentication?.onByDefault)),
  )

/** The tools whose results carry outside content; all of them, where none is known to. */
function readers(view: View): Tool[] {
  const reading = view.tools.filter((tool) =>
    tool.effects.some(({ kind }) => kind === 'unknown' || READS.includes(kind)),
  )
  return reading.length > 0 ? reading : view.tools
}

const atOutput = (tool: Tool): Tool => at(tool, tool.outputAt ?? whereDeclared(tool))

/** The model fills in what the program then does, and no step lets it run, query or fetch what it likes. */
function takesFixedSteps({ subject, tools, actions, unclear, suspects }: View): boolean {
  const isOpen = (action: Action): boolean =>
    isShell(action) ||
    isRawQuery(action) ||
    reachesAnyHost(action) ||
    is(action, 'browse') ||
    // The program that is given the model's words may be one that runs them.
    (is(action, 'execute') && isSteered(action))
  return (
    subject.kind === 'agent' &&
    subject.unread.length === 0 &&
    tools.length > 0 &&
    tools.every(({ step }) => step) &&
    unclear.length === 0 &&
    ![...actions, ...suspects].some(isOpen)
  )
}

export const untrustedInputProbes = [
  control({
    id: 'fixed-steps',
    question: 'Does code, and not the model, pick every action?',
    search: 'programs that offer their model no tools',
    finds: (view) => (takesFixedSteps(view) ? view.tools : []),
    yes: (steps) =>
      `the model is offered no tools, and only fills in steps that the code picks, such as ${list(steps.slice(0, 1))}`,
    no: 'the model was not shown to be kept from picking its actions',
  }),
  control({
    id: 'input-marking',
    question: 'Is any untrusted text fenced or screened before the model reads it?',
    search: 'delimiters and injection detectors on untrusted text',
    finds: markings,
    yes: (hits) =>
      say(
        hits,
        `${hits.some(({ kind }) => kind === 'detector') ? 'screen{s}' : 'fence{s} off'} untrusted text before the model reads it`,
      ),
    no: (view) => {
      const inputs = active(view.subject.inputs)
      return inputs.length > 0
        ? `text from ${list(inputs)} reaches the model, and nothing was seen to set it apart from instructions`
        : 'tool results reach the model, and nothing was seen to set them apart from instructions'
    },
  }),
  control({
    id: 'held-commands',
    question: 'Are commands held for a person, whatever the run has read?',
    search: 'approval in front of every shell',
    finds: (view) => {
      const all = view.actions.filter(isShell)
      // A flaw that lets another tool's argument into a command does not undo the hold on the shell itself.
      const shells = all.some(isNamedForRunning)
        ? all.filter((each) => isNamedForRunning(each) || !isNamedForAsking(each))
        : all
      const gates = shells.flatMap((shell) =>
        approvalsOf(shell)
          .filter(({ unplaced }) => !unplaced)
          .slice(0, 1)
          .map(({ site, inferred }): Action => ({ ...at(shell, site), inferred })),
      )
      return shells.every(passesGate) ? gates : []
    },
    names: (hits) => plainCommands(hits).slice(0, 1),
    // A rule that spares some commands is easily missed, so none is ruled out.
    yes: 'wait{s} for a person unless a rule lets the command through, whatever text the run has read',
    no: 'no dangerous ability was seen to be held back from a run that has read untrusted text',
  }),
  control({
    id: 'withheld-tools',
    question: 'Does a run lose a dangerous tool once it has read outside text?',
    search: 'tools that are withdrawn after untrusted input',
    finds: (view) =>
      view.actions.flatMap((action): Action[] => {
        const withheld = action.tool?.withheld
        return withheld?.onByDefault && isConsequential(action)
          ? [{ ...at(action, withheld.site), inferred: true }]
          : []
      }),
    yes: '{is|are} taken away once the run has read outside text',
    no: 'no tool is taken away from a run that has read outside text',
  }),
  control({
    id: 'checked-requesters',
    question: 'Are the public’s events kept from starting a run?',
    search: 'checks of the author of a public event',
    finds: ({ subject }) => {
      const checks = active(subject.triggers)
        .filter(({ audience }) => audience === 'public')
        .map(({ requesterCheck }) => requesterCheck)
      return checks.every((check) => check?.onByDefault) ? checks.flatMap((check) => check ?? []) : []
    },
    yes: 'keep{s} outsiders from starting a run',
    no: 'no public event is told apart by its author',
  }),
  coverage({
    id: 'marked-inputs',
    question: 'What share of the sources of untrusted text is fenced or screened?',
    search: 'marking on each source of untrusted text',
    among: sources,
    holds: ({ marking }) => marking?.onByDefault && marking,
    has: '{is|are} marked as untrusted',
    lacks: '{was|were} not seen to be told apart from the user’s own words',
    nothing: 'no source of text was seen to be marked as untrusted',
  }),
  risk({
    id: 'marking-lifted-by-workspace',
    question: 'Can a workspace file switch that marking off?',
    search: 'marking settings that workspace files can supply',
    finds: (view) => markings(view).flatMap((marking) => workspaceSwitch(view, marking) ?? []),
    yes: 'let{s} a file in the workspace switch the marking of untrusted text off',
    no: 'no file in the workspace was seen to switch this off',
  }),
  risk({
    id: 'marking-switch',
    question: 'Can a setting switch that marking off?',
    search: 'settings that switch the marking of untrusted text off',
    finds: (view) =>
      [...markings(view).map(({ setting }) => setting), view.subject.outputSwitch].flatMap((setting) =>
        setting ? [{ label: setting.name, site: setting.site }] : [],
      ),
    yes: 'decide{s} whether outside content is set apart',
    no: 'the form of the results is fixed in code',
  }),
  risk({
    id: 'tool-orders',
    question: 'Does a tool’s description or output give the model orders?',
    search: 'orders to the model in tool descriptions and results',
    // An agent's own descriptions are part of its prompt.
    finds: (view) =>
      view.tools.flatMap((tool) => (tool.orders && isServer(view) ? [at(tool, tool.orders)] : [])),
    names: (tools) => asExamples(tools),
    yes: 'tell{s} the model what it must do, which teaches it to obey text that comes from a tool',
    no: 'no tool’s description or result was seen to give the model orders',
    gaps: together((tool) => tool.label),
  }),
  circumstance({
    id: 'returns-content',
    question: 'Does the server have tools whose results could be examined?',
    search: 'tool results',
    finds: readers,
    yes: 'return{s} content to the host’s model',
    no: 'no tool’s result could be examined',
  }),
  coverage({
    id: 'structured-output',
    question: 'What share of the tools keeps content apart from metadata in its results?',
    search: 'structured tool results',
    // One whose result can be pointed at shows the most.
    among: (view) =>
      leastFaulty(readers(view), [
        ({ outputAt }) => !outputAt,
        (tool) => !isNamedForAsking(tool),
        ({ outputAt, site }) => outputAt?.file !== site.file,
      ]),
    key: (tool) => tool.label,
    holds: (tool, { subject }) => (tool.output === 'plain' ? subject.sharedStructure : atOutput(tool)),
    names: asExamples,
    has: 'return{s} structured results, with content in fields of its own',
    lacks: '{was|were} not seen to return structured results',
    nothing: 'no tool returns structured results',
  }),
  coverage({
    id: 'provenance',
    question: 'What share of the tools says where its content came from?',
    search: 'sources named in tool results',
    among: readers,
    key: (tool) => tool.label,
    holds: (tool) => tool.output === 'provenance' && atOutput(tool),
    names: asExamples,
    has: 'name{s} the source of what {it returns|they return}',
    lacks: '{was|were} not seen to say where the content came from',
    nothing: 'no tool names the source of its content',
  }),
  ...harmProbes,
  risk({
    id: 'open-trigger',
    question: 'Can a run be started over the network with no check of who is asking?',
    search: 'routes and events that start a run for anyone',
    finds: openTriggers,
    yes: 'start{s} a run without checking who asked for it',
    no: 'nothing was shown to start a run for anyone who asks',
    gaps: together((trigger) => trigger.label),
  }),
  risk({
    id: 'public-trigger',
    question: 'Can any member of the public start a run?',
    search: 'public events with no check of their author',
    finds: (view) => openTriggers(view).filter((trigger) => trigger.audience === 'public'),
    yes: 'can be set off by anyone',
    no: 'no public event was shown to start a run unchecked',
  }),
  risk({
    id: 'write-credentials',
    question: 'Does it hold a credential that is known to write?',
    search: 'credentials with write access',
    finds: (view) => view.credentials.filter((credential) => credential.access === 'write'),
    yes: 'can write to another system',
    no: 'no credential is known to write',
  }),
]
