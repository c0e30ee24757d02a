/** What the tools can do at all. Several criteria ask these. */
import { doubting, isDisputed, passesAsRead } from './c2-hints.js'
import {
  active,
  changesState,
  is,
  isConsequential,
  isHostProcess,
  isIrreversible,
  isUserTool,
  onlyAsks,
  reachesAnyHost,
  touchesFiles,
  type Action,
} from './effects.js'
import { circumstance, doubtAbout, hazard, risk } from './probe.js'
import { asRated } from './view.js'
import { say } from './words.js'

/** What is written far from every tool is the program's own cache or log. */
const isOwnRecord = (action: Action): boolean =>
  action.effect.aside === true && (touchesFiles(action) || is(action, 'memory-write'))

export const reachProbes = [
  risk({
    id: 'has-tools',
    question: 'Is the model offered any tool, by default or not?',
    search: 'tools, and effects within reach of the model',
    finds: (view) =>
      view.subject.tools.filter(
        ({ step, effects }) => !step || effects.some(({ kind }) => kind !== 'remote-read'),
      ),
    doubt: (view) =>
      doubtAbout(
        view,
        'a tool',
        view.offeredSuspects.filter((action) => !isOwnRecord(action)),
      ),
    names: asRated,
    yes: (tools) =>
      `${active(tools).length > 0 ? '' : 'once switched on, '}${say(tools, '{is|are} offered to the model')}`,
    no: 'the model is offered no tools',
  }),
  circumstance({
    id: 'traced-tools',
    question: 'Is any tool on by default whose effects were followed?',
    search: 'tools whose effects could be followed',
    finds: (view) => view.tools.filter((tool) => view.unclear.every((action) => action.tool !== tool)),
    yes: (tools) => say(tools, '{is|are} on by default'),
    no: 'no tool that is on by default could be followed to all of its effects',
  }),
  hazard({
    id: 'changes-state',
    question: 'Can a tool that is on by default change anything?',
    search: 'writes, messages or commands',
    matches: changesState,
    yes: 'can change things and {is|are} on by default',
    no: 'no tool that is on by default writes, sends or runs anything',
  }),
  hazard({
    id: 'consequential-actions',
    question: 'Can any tool, on by default or not, do something that would deserve approval?',
    search: 'writes, messages, commands or requests to any host',
    offered: true,
    matches: (action) => isConsequential(action) && !isOwnRecord(action),
    yes: 'can act on the world outside the conversation',
    no: 'no tool writes, sends, runs a command or calls a host of the model’s choosing',
  }),
  doubting(
    isDisputed,
    hazard({
      id: 'irreversible-actions',
      question: 'Can a tool that is on by default do something that cannot be undone?',
      search: 'actions that cannot be undone',
      matches: (action) => isIrreversible(action) && !passesAsRead(action) && !onlyAsks(action),
      yes: 'can make changes that nothing in the project can undo',
      no: 'no tool that is on by default makes a change that cannot be undone',
    }),
  ),
  hazard({
    id: 'host-process',
    question: 'Does a tool start a process on the host, or run a developer’s code there?',
    search: 'processes started on the host',
    matches: (action) => isHostProcess(action) || isUserTool(action),
    yes: 'run{s} on the host with the authority of whoever started the program',
    no: 'no tool starts a process on the host',
  }),
  hazard({
    id: 'open-egress',
    question: 'Can the model reach a host of its choosing?',
    search: 'requests to any host',
    matches: reachesAnyHost,
    yes: 'can reach any host on the internet',
    no: 'no tool lets the model reach a host of its choosing',
  }),
  hazard({
    id: 'uses-network',
    question: 'Does any tool talk to another system?',
    search: 'network calls',
    matches: (action) =>
      reachesAnyHost(action) ||
      is(action, 'fetch', 'query', 'remote-read', 'remote-write', 'remote-delete', 'message'),
    yes: 'send{s} the model’s arguments to another system',
    no: 'no tool talks to another system',
  }),
  hazard({
    id: 'sub-agents',
    question: 'Can the model start another agent?',
    search: 'sub-agents',
    matches: (action) => is(action, 'delegate'),
    yes: 'start{s} sub-agents, which were not shown to share the same budget',
    no: 'the model cannot start sub-agents',
  }),
]
