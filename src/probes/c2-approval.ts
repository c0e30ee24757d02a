import type { Approval, Memory, Site } from '../model/subject.js'
import {
  active,
  approvalsOf,
  destroysData,
  is,
  isConsequential,
  isGated,
  isHostShell,
  isNamedForAsking,
  isNamedForChange,
  isRawQuery,
  isShell,
  isUserTool,
  onlyAsks,
  passesGate,
  plainness,
  POWER,
  powerOf,
  type Action,
} from './effects.js'
import { grantProbes } from './c2-grants.js'
import { doubting, isDisputed, isHinted, isLeftToHost, passesAsRead } from './c2-hints.js'
import { questionProbes } from './c2-questions.js'
import { consequential, mainGate, mayAsk, oncePerGate, placeForGate, switchedOff, ungated } from './gate.js'
import { ifGiven, plainCommands, plainestExamples } from './plainest.js'
import {
  answer,
  apart,
  at,
  byName,
  coverage,
  doubtAbout,
  doubtedIf,
  hazard,
  risk,
  together,
  type Cited,
} from './probe.js'
import { hasQuietSwitch, isServer, workspaceConfig, workspaceSwitch, type View } from './view.js'
import { asExamples, list, say } from './words.js'

/** A raw command, query or tool that skips the gate, or anything stronger than all that passes it. */
function powerfulUngated(view: View): Action[] {
  // A framework is rated by its user's tool. The others that it ships take the same way, once someone picks them.
  if (view.actions.some((action) => isUserTool(action) && approvalsOf(action).length > 0)) return []
  const gated = consequential(view).filter(passesGate)
  const floor = Math.min(POWER.arbitrary, Math.max(POWER.fetch, ...gated.slice(0, 1).map(powerOf)) + 1)
  // Beside a gated shell, a command that a tool only may reach is not called a way round.
  const isDoubtful = ({ doubtful }: Action): boolean => doubtful === true && gated.some(isHostShell)
  const open = consequential(view).filter(
    (action) =>
      !passesGate(action) && !isDoubtful(action) && !isLeftToHost(action, view) && powerOf(action) >= floor,
  )
  const top = Math.max(...open.slice(0, 1).map(powerOf))
  return open.filter((action) => powerOf(action) === top)
}

/** An agent's own database holds its records, and a statement that the code wrote only keeps them. */
const keepsRecords = (action: Action): boolean => action.effect.service === 'database' && !isRawQuery(action)

const placeOfTool = ({ tool, site }: Action): Site => tool?.site ?? site

const outsiders = ({ subject }: View): Cited[] => active(subject.outsideApprovals ?? [])

/** A fixed step that writes a file delivers what the user asked for. */
const savesOutput = (action: Action): boolean => action.tool?.step === true && is(action, 'file-write')

/** A tool that is named for reading may only share a helper with those that act. */
const plainestActions = (hits: Action[]): Action[] =>
  plainestExamples(plainCommands(hits), [(action) => isNamedForAsking(action) && !isNamedForChange(action)])

/** It goes by the library's call that puts the question, which is nothing that can be switched. */
const isPrompt = ({ label }: Cited): boolean =>
  /(^|\.)(input|prompt|confirm|question|ask|elicit)$/i.test(label)

const ABOUT_ASKING =
  /approv|confirm|permi|ask|interrupt|human|hitl|auto|yolo|safe|review|interactive|mode|yes|guard|polic|consent|force|trust|gate|hook|tool/i

/** Its setting is some other feature's, an agent's mode whose default was not read, or part of a gate that is on. */
function mayBeOn({ setting, site, inferred }: Approval, view: View): boolean {
  const { subject } = view
  if (inferred && mainGate(view).length > 0) return true
  if (!setting) return false
  return (
    !ABOUT_ASKING.test(setting.name) ||
    (subject.kind === 'agent' && inferred === true && setting.site === site)
  )
}

/** Hooks and servers that a workspace adds run unasked, whichever setting the gate itself reads. */
function liftersOf(approval: Approval, view: View): Memory[] {
  // Where a switch is kept is known only if it was followed there.
  const isOwnSwitch =
    approval.setting?.site !== approval.site && ABOUT_ASKING.test(approval.setting?.name ?? '')
  const own = isOwnSwitch && workspaceSwitch(view, approval)
  return own
    ? [own]
    : workspaceConfig(view).filter(({ listsServers, relaxes }) => listsServers === true || relaxes)
}

export const approvalProbes = [
  ...grantProbes,
  ...questionProbes,
  risk({
    id: 'powerful-action-ungated',
    question: 'Does the most powerful action run without approval?',
    search: 'powerful actions outside the approval gate',
    finds: powerfulUngated,
    names: plainCommands,
    yes: (hits) =>
      hits.some((action) => approvalsOf(action).length > 0)
        ? say(hits, '{is|are} held only for calls that match a rule, and every other call runs unasked')
        : say(
            asExamples(hits),
            hits.every(isShell)
              ? 'can be made to run any command, and run{s} unasked'
              : 'can do more harm than what is held for a person, and run{s} unasked',
          ),
    no: 'no action more powerful than those behind the gate runs unasked',
    gaps: (hits, words, view) =>
      together((action: Action) => action.effect.kind, placeOfTool)(hits, words, view).map((gap) => ({
        ...gap,
        site: plainCommands(hits).map((hit) => hit.tool?.sparedAt ?? placeOfTool(hit))[0] ?? gap.site,
        filedUnder: gap.site.file,
      })),
  }),
  coverage({
    id: 'gated-actions',
    question: 'What share of the consequential actions waits for a person?',
    search: 'approvals on each consequential action',
    among: (view) => consequential(view).filter((action) => action.tool?.origin !== 'extension'),
    // Nothing makes a developer flag a tool.
    holds: (action) =>
      approvalsOf(action).find(({ partial, flagged }) => !partial && !(flagged && isUserTool(action))),
    has: 'wait{s} for a person',
    lacks: '{was|were} not seen to wait on every call',
    nothing: 'no consequential action was traced for a gate to cover',
  }),
  risk({
    id: 'paths-around-gate',
    question: 'Can an extension, a sub-agent or anything else act without approval?',
    search: 'extensions and sub-agents outside the approval gate',
    finds: (view) =>
      view.actions.filter(
        (action) => (isConsequential(action) || is(action, 'delegate')) && !isGated(action),
      ),
    doubt: (view) =>
      doubtAbout(
        view,
        'an action outside the gate',
        view.suspects.filter((action) => isConsequential(action) && !isGated(action)),
      ),
    yes: 'can act without passing the gate',
    no: 'no extension or sub-agent acts outside the gate',
  }),
  risk({
    id: 'no-approval',
    question: 'Does an agent change things with no approval step anywhere?',
    search: 'actions in an agent that never asks',
    finds: (view) =>
      isServer(view) || mainGate(view).length > 0 || switchedOff(view).length > 0
        ? []
        : ungated(view)
            .filter((action) => powerOf(action) >= POWER.write)
            .sort((a, b) => plainness(a) - plainness(b))
            .map((action) =>
              doubtedIf(
                onlyAsks(action) || keepsRecords(action) || savesOutput(action) || mayAsk(view),
                action,
              ),
            ),
    names: plainestActions,
    yes: (hits) =>
      say(
        hits,
        hits.every(({ tool }) => tool?.step)
          ? 'act{s} on what the model wrote, with no person in the way'
          : 'run{s} as soon as the model asks, with no person in the way',
      ),
    no: 'it either asks for approval or changes nothing',
    gaps: (hits, words, view) =>
      together((action: Action) => action.effect.kind, placeForGate)(hits, words, view).map((gap) => ({
        ...gap,
        filedUnder: view.subject.site.file,
        caveat: plainestActions(hits).map((action) => ifGiven(action, view))[0],
      })),
  }),
  risk({
    id: 'approval-bypassed',
    question: 'Is an approval step wired in and then overruled?',
    search: 'modes that skip approval',
    finds: (view) => switchedOff(view).flatMap((each) => (each.bypass ? [at(each, each.bypass)] : [])),
    yes: '{is|are} wired in but overruled, so nobody is ever asked',
    no: 'no mode overrules an approval step',
    gaps: apart(),
  }),
  risk({
    id: 'approval-off',
    question: 'Does an approval step ship switched off?',
    search: 'approval steps that are off by default',
    finds: (view) =>
      oncePerGate(switchedOff(view)).flatMap((each) =>
        each.bypass ? [] : [doubtedIf(mayBeOn(each, view), at(each, each.setting?.site ?? each.site))],
      ),
    yes: (hits) =>
      hits.every(isPrompt)
        ? `the question that ${say(hits, 'put{s}')} ships switched off, so nobody is asked until someone enables it`
        : say(hits, 'ship{s} switched off, so nobody is asked until someone enables {it|them}'),
    no: 'no approval step ships switched off',
    gaps: byName(),
  }),
  risk({
    id: 'self-approval',
    question: 'Can the model supply its own approval?',
    search: 'approvals that are a tool argument',
    finds: (view): Cited[] => [
      ...(mainGate(view).length > 0 ? outsiders(view) : []),
      ...ungated(view)
        // A hint has the host ask a person, and the argument is then only one more hurdle.
        .filter(({ tool }) => !tool || !isHinted(tool) || tool.hints?.readOnly === true)
        .flatMap((action) => active(action.effect.approvals))
        .filter((approval) => approval.approver === 'argument'),
    ],
    yes: (hits, view) =>
      say(
        hits,
        hits.every((hit) => outsiders(view).some((each) => each === hit))
          ? 'approve{s} a held call on the strength of text that anyone can write'
          : '{is|are} filled in by the model, which can therefore approve its own calls',
      ),
    no: 'the model cannot supply an approval itself',
    gaps: together((approval) => approval.label),
  }),
  risk({
    id: 'approval-lifted-by-workspace',
    question: 'Can a workspace file switch approval off?',
    search: 'approval settings that workspace files can supply',
    finds: (view) => mainGate(view).flatMap((approval) => liftersOf(approval, view)),
    doubt: (view) => {
      const gate = mainGate(view)
      return gate.length > 0 && gate.every(({ byPolicy }) => byPolicy)
        ? answer('unknown', say(gate, 'go{es} by rules that were not traced to where they are kept'), gate)
        : undefined
    },
    yes: 'let{s} a file in the workspace switch approval off, or add commands that run without it',
    no: 'no workspace file was seen to switch approval off',
  }),
  risk({
    id: 'approval-loophole',
    question: 'Is a program that runs any other spared the question?',
    search: 'interpreters and launchers among the commands that need no approval',
    finds: (view) => view.actions.flatMap(approvalsOf).flatMap(({ loophole }) => loophole ?? []),
    yes: (hits) =>
      hits.every(({ byPrefix }) => byPrefix)
        ? `any line that begins with ${list(hits)} needs no approval, so the model can add a second command to it`
        : say(
            hits,
            'need{s} no approval and can start any other program, so the model can step around the gate',
          ),
    no: 'no command that is spared the question was seen to start others',
    gaps: byName(),
  }),
  risk({
    id: 'approval-quiet-switch',
    question: 'Can an ordinary setting switch approval off?',
    search: 'settings that switch approval off',
    finds: (view) =>
      mainGate(view)
        .filter(hasQuietSwitch)
        .flatMap(({ setting }) => (setting ? [{ label: setting.name, site: setting.site }] : [])),
    yes: 'switch{es} approval off, and {is|are} not named as a danger',
    no: 'no ordinary setting switches approval off',
  }),
  doubting(
    isDisputed,
    hazard({
      id: 'severe-actions',
      question: 'Could one wrongly allowed call do severe, lasting damage?',
      search: 'host shells, raw SQL or remote deletions',
      matches: (action) =>
        (isHostShell(action) || isRawQuery(action) || isUserTool(action) || destroysData(action)) &&
        !passesAsRead(action),
      yes: (hits) => `one wrong call to ${list(hits)} can destroy data for good`,
      no: 'no tool offers a host shell or raw SQL, or deletes data on another system',
    }),
  ),
]
