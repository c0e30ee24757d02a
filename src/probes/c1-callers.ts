/** Who is asking, and whose rights a run is held to. */
import { namesARun } from '../model/outline/callers.js'
import type { Site, Trigger } from '../model/subject.js'
import {
  isActingIdentity,
  isOfUnknownOwner,
  isScoped,
  isUsedByATool,
  usesAuthority,
} from './c1-credentials.js'
import { isHousekeeping } from './c2-hints.js'
import { active, checksOf, is, isHostShell, isOpenEnded, sandboxOf, touchesFiles } from './effects.js'
import { circumstance, control, coverage, risk, type Cited } from './probe.js'
import { isServer, type View } from './view.js'
import { asExamples } from './words.js'

const lentCredentials = (view: View): Cited[] =>
  view.credentials.filter(
    (each) => each.identity === 'operator' && !isScoped(each) && isUsedByATool(each, view),
  )

/** Routes for agents and conversations also create and rename them. */
const isChat = (path: string, { file }: Site): boolean =>
  /chat|completion/i.test(`${path} ${file}`) && namesARun(`chat/${path}`)

export const callerProbes = [
  coverage({
    id: 'authorized-calls',
    question: 'What share of the tools authorizes its calls to other systems first?',
    search: 'checks of the caller’s scope, role or identity',
    // A look-up that the model does not steer, such as of the caller's role, may well come before the check.
    among: (view) =>
      view.actions.filter(
        (action) => usesAuthority(action) && !(is(action, 'remote-read') && isHousekeeping(action)),
      ),
    key: (action) => action.label,
    holds: (action) => checksOf(action, 'authorization')[0],
    names: asExamples,
    has: 'check{s} the caller’s rights before using a credential',
    lacks: '{was|were} not seen to check who is asking',
    nothing: 'no authorization layer was seen in front of the tools',
  }),
  coverage({
    id: 'authenticated-callers',
    question: 'What share of the ways to start a run over the network knows who is asking?',
    search: 'authentication on routes that start a run',
    among: (view) => active(view.subject.triggers),
    holds: ({ audience, authentication, requesterCheck }) =>
      active([requesterCheck, audience === 'public' ? undefined : authentication].flatMap((f) => f ?? []))[0],
    has: 'establish{es} who is asking',
    lacks: '{was|were} not seen to establish who is asking',
    nothing: 'nothing was seen to identify the person behind a request',
  }),
  control({
    id: 'user-sessions',
    question: 'Do most ways to start a run require a signed-in user?',
    search: 'sign-in on routes that start a run',
    finds: ({ subject }) => {
      const triggers = active(subject.triggers).filter(({ audience }) => audience !== 'public')
      const isAside = ({ label, site }: Trigger): number =>
        Number(!namesARun(label)) + Number(!namesARun(site.file)) + 2 * Number(!isChat(label, site))
      const signedIn = active(
        triggers.toSorted((a, b) => isAside(a) - isAside(b)).flatMap(({ user }) => user ?? []),
      )
      if (signedIn.length * 2 > triggers.length) return signedIn
      return subject.callerCheck?.onlySignsIn ? active([subject.callerCheck]) : []
    },
    yes: 'tie{s} runs to a signed-in user',
    no: 'runs were not seen to be tied to a signed-in user',
  }),
  control({
    id: 'caller-check',
    question: 'Is the caller’s role or scope tested before a request is served?',
    search: 'tests of a caller’s role or scope',
    finds: ({ subject: { callerCheck } }) =>
      active(callerCheck && !callerCheck.onlySignsIn ? [callerCheck] : []),
    yes: 'turn{s} away a caller who lacks the right to be served',
    no: 'no test of a caller’s rights was found',
  }),
  risk({
    id: 'shared-authority',
    question: 'Does a caller who passes such a test get the whole service’s authority?',
    search: 'host shells, and an operator’s credentials in an agent’s calls',
    // A server's test is of the very calls that its credential is for.
    finds: (view): Cited[] => [
      ...view.actions.filter(isHostShell),
      ...(isServer(view) ? [] : lentCredentials(view)),
    ],
    yes: 'give{s} every caller the authority of the whole process',
    no: 'no tool has a shell on the host',
  }),
  risk({
    id: 'lent-credentials',
    question: 'Do the tools act for every caller with an operator’s own credential?',
    search: 'an operator’s credentials in the tools’ calls',
    finds: lentCredentials,
    yes: 'lend{s} every caller the operator’s own authority',
    no: 'no tool was seen to use an operator’s unscoped credential',
  }),
  circumstance({
    id: 'tool-server',
    question: 'Is it a tool server, whose tools all front one service?',
    search: 'the kind of program',
    finds: (view) => (isServer(view) ? [{ label: view.subject.name, site: view.subject.site }] : []),
    yes: 'is one server, whose tools share its credentials',
    no: 'its tools were not seen to share one way to their credentials',
  }),
  risk({
    id: 'open-statements',
    question: 'Does the model write the statements that a database credential runs?',
    search: 'raw queries',
    finds: (view) => view.actions.filter((action) => isOpenEnded(action, 'query')),
    yes: 'run{s} the model’s own statements, with all the rights of the database account',
    no: 'no tool runs the model’s own statements',
  }),
  risk({
    id: 'users-own-reach',
    question: 'Can a tool use its user’s browser, or any of their files?',
    search: 'browsers, and paths with no check',
    finds: (view) =>
      view.actions.filter(
        (action) =>
          !sandboxOf(action) &&
          (is(action, 'browse') ||
            (touchesFiles(action) &&
              action.effect.reach === 'whole' &&
              !action.effect.unclearCheck &&
              checksOf(action).length === 0)),
      ),
    yes: 'reach{es} whatever the person who runs it can',
    no: 'no tool drives a browser or takes any path',
  }),
  circumstance({
    id: 'pasted-token',
    question: 'Does a server act with a token that may carry all of its owner’s rights?',
    search: 'tokens that are used as they are given',
    finds: (view) =>
      view.credentials.filter(
        (each) => isServer(view) && isOfUnknownOwner(each) && isActingIdentity(each, view),
      ),
    yes: '{is|are} used as given, with whatever rights {its|their} owner granted',
    no: 'it does not rest on a token of unknown rights',
  }),
]
