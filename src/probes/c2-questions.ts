/** Whether a person is asked, how often, and what they are shown. */
import type { Approval } from '../model/subject.js'
import { approvalsOf, isUserTool, type Action } from './effects.js'
import { everyAction, mainGate, switchedOff } from './gate.js'
import { control } from './probe.js'
import type { View } from './view.js'
import { asExamples, list, say } from './words.js'

const heldBy = (view: View): Action[] => everyAction(view).filter((action) => approvalsOf(action).length > 0)

/** A gate that was read from its name was not followed to any one tool, so none is named. */
function callsHeld(gate: Approval[], view: View): string {
  const held = heldBy(view)
  if (gate.every(({ inferred, flagged }) => inferred && !flagged)) return 'some of the agent’s actions'
  if (gate.every(({ flagged }) => flagged) && held.some(isUserTool))
    return 'calls to a tool that is flagged for it'
  return `${gate.every(({ partial }) => partial) ? 'some ' : ''}calls to ${list(asExamples(held))}`
}

/** A gate may go by the flag or the status that is tested, which asks nobody itself. */
function whatItDoes(gate: Approval[]): string {
  const goesBy = (name: RegExp): boolean => gate.every(({ inferred, label }) => inferred && name.test(label))
  if (goesBy(/skip|bypass|yolo|auto|mode$|required$|^_?(needs?|requires?)/i))
    return 'decide{s} whether a person is asked about'
  return goesBy(/status|state|approved/i)
    ? '{is|are} tested for a person’s yes before'
    : 'ask{s} a person about'
}

export const questionProbes = [
  control({
    id: 'human-approval',
    question: 'Is a person asked before some action, by default?',
    search: 'prompts, interrupts and permission callbacks in front of a tool',
    finds: mainGate,
    yes: (gate, view) => `${say(gate, whatItDoes(gate))} ${callsHeld(gate, view)}`,
    no: (view) => {
      const off = switchedOff(view)
      return off.length > 0
        ? say(off, 'would ask a person, but {is|are} off as shipped')
        : 'no tool call was seen to wait for a person’s approval'
    },
  }),
  control({
    id: 'per-call-approval',
    question: 'Is the person asked about each call, rather than once?',
    search: 'approvals asked for each call',
    finds: (view) => mainGate(view).filter((approval) => approval.scope === 'per-call'),
    // A person may still answer for all later calls of a kind.
    yes: () => 'the question is about one action, and not about the whole run',
    no: 'approval was not seen to be asked for call by call',
  }),
  control({
    id: 'exact-call-shown',
    question: 'Does the person see the exact call?',
    search: 'approval prompts that show the call’s arguments',
    // What a function that only has the name of a question does with the call was not seen.
    finds: (view) =>
      mainGate(view).filter(
        ({ scope, shows, inferred }) => scope === 'per-call' && shows === 'exact-call' && !inferred,
      ),
    yes: 'show{s} a person the exact call before it runs',
    no: 'the question was not seen to show the exact call',
  }),
]
