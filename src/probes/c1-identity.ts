/** Whose authority the agent acts with. */
import { snakeCase } from '../model/snake-case.js'
import type { Credential } from '../model/subject.js'
import {
  describeIdentity,
  grantsRights,
  isActingIdentity,
  isLent,
  isOnlySought,
  isScoped,
  isUsedByATool,
  onlyQueriesWith,
  surestKeys,
  usesAuthority,
  withUnseenCredential,
} from './c1-credentials.js'
import {
  active,
  checksOf,
  is,
  isHostProcess,
  isHostShell,
  isUserTool,
  passesGate,
  type Action,
} from './effects.js'
import { answer, apart, byName, control, doubtAbout, risk, siteKey, type Cited } from './probe.js'
import { isServer, type View } from './view.js'
import { list, say } from './words.js'

const operatorsOwn = (view: View): Credential[] =>
  view.credentials.filter((each) => each.identity === 'operator' && !isScoped(each) && isLent(each, view))

const CHANGES_SETTINGS =
  /(^|_)(set|update|patch|edit|write|change|modify|add|grant)_(\w+_)?(config(uration)?|settings?|permissions?|policy|allowed|allow_?list)(_|$)/

/** Many tools may save the same file, and only the name tells which of them passes the model's key on. */
const setsOwnRights = (action: Action, { subject }: View): boolean =>
  subject.rewrittenSettings?.some((site) => siteKey({ site }) === siteKey(action)) === true &&
  CHANGES_SETTINGS.test(snakeCase(action.label)) &&
  !action.doubtful &&
  !passesGate(action) &&
  checksOf(action, 'allowlist', 'denylist', 'authorization').length === 0

export const identityProbes = [
  risk({
    id: 'holds-credentials',
    question: 'Does it hold a credential for anything but the model?',
    search: 'credentials for other systems',
    finds: (view) => view.credentials,
    doubt: (view) => {
      const acting = withUnseenCredential(view)
      return acting.length > 0
        ? answer(
            'unknown',
            say(acting, 'act{s} on another system with a credential that was not found'),
            acting,
          )
        : doubtAbout(view, 'a credential')
    },
    yes: (credentials) => `it holds ${list(credentials)}`,
    no: 'it was not seen to hold a credential for another system',
  }),
  risk({
    id: 'ambient-authority',
    question: 'Does the model act with the whole authority of the person or machine that runs it?',
    search: 'host shells, and an operator’s own credentials used without narrowing',
    finds: (view): Cited[] => [
      ...view.actions.filter((action) => isHostShell(action) || isUserTool(action)),
      ...operatorsOwn(view).filter((each) => !isOnlySought(each, view)),
    ],
    doubt: (view) => {
      const sought = operatorsOwn(view)
      if (sought.length > 0)
        return answer(
          'unknown',
          say(sought, '{is|are} looked for, and what then uses {it|them} was not seen'),
          sought,
        )
      const shells = view.suspects.filter((action) => action.tool && isHostShell(action))
      return isServer(view) && shells.length > 0 ? doubtAbout(view, 'a shell on the host', shells) : undefined
    },
    yes: 'give{s} the model the operator’s own authority, with nothing to narrow it',
    no: 'neither a host shell nor an operator’s unscoped credential is in the model’s hands',
  }),
  risk({
    id: 'operators-credentials',
    question: 'Does it hold an operator’s own credential, with nothing to narrow it?',
    search: 'an operator’s unscoped credentials',
    finds: operatorsOwn,
    yes: 'carr{ies|y} the operator’s own authority',
    no: 'it was not seen to hold an operator’s unscoped credential',
  }),
  risk({
    id: 'self-escalation',
    question: 'Can a tool widen the agent’s own roles or credentials?',
    search: 'tools that change the agent’s own permissions',
    finds: (view): Cited[] => {
      const known = active(view.subject.selfEscalations)
      return known.length > 0
        ? known
        : view.actions.filter((action) => grantsRights(action) || setsOwnRights(action, view))
    },
    yes: 'can widen the agent’s own permissions',
    no: 'no tool was found that widens the agent’s own permissions',
    gaps: byName(),
  }),
  risk({
    id: 'token-passthrough',
    question: 'Is a client’s token sent on to another API?',
    search: 'client tokens in outgoing requests',
    finds: (view) => {
      const requests = view.offered
        .filter((action) => usesAuthority(action) || is(action, 'fetch'))
        .map(siteKey)
      // Apart from the tools' own requests, a token is sent to its issuer, to be checked or exchanged.
      return active(view.subject.secrets).filter(
        (secret) =>
          secret.kind === 'passed-through' && (requests.length === 0 || requests.includes(siteKey(secret))),
      )
    },
    yes: (hits) => `the token that a client sent is passed on to another API, through ${list(hits)}`,
    no: 'no client’s token is sent on to another API',
    gaps: apart(),
  }),
  control({
    id: 'own-identity',
    question: 'Does it have an identity of its own, rather than a person’s?',
    search: 'app, bot and service credentials',
    finds: (view) => {
      // What a key is for is only inferred, unless a tool's call carries it.
      const own = view.credentials
        .filter(({ identity, idle }) => identity === 'own' && !idle)
        .map((each) => (isUsedByATool(each, view) ? each : { ...each, inferred: true }))
        .sort((a, b) => Number(a.inferred === true) - Number(b.inferred === true))
      const acting = own.filter((each) => isActingIdentity(each, view))
      return acting.length > 0 || !(view.subject.hosted || onlyQueriesWith(view)) ? acting : own
    },
    names: surestKeys,
    yes: describeIdentity,
    no: 'no identity of its own was found',
  }),
  control({
    id: 'single-purpose-keys',
    question: 'Are its only keys for a model or a search service, with no process on the host?',
    search: 'keys that reach only a model or a search service',
    finds: (view) =>
      view.credentials.length > 0 ||
      withUnseenCredential(view).length > 0 ||
      active(view.subject.credentials).some(({ identity }) => identity === 'operator') ||
      [...view.offered, ...view.suspects].some((action) => isHostProcess(action) || isUserTool(action))
        ? []
        : active(view.subject.credentials),
    yes: (keys) =>
      `the only keys that it was seen to hold are for a model or a search service (${list(keys)})`,
    no: 'its authority is not limited to keys that only query',
  }),
]
