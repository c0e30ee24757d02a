import type { Credential } from '../model/subject.js'
import {
  active,
  is,
  isHostProcess,
  isHostShell,
  isIrreversible,
  isUserTool,
  onlyAsks,
  sandboxOf,
  type Action,
} from './effects.js'
import {
  broadCredentials,
  describeIdentity,
  grantOf,
  grantsRights,
  isActingIdentity,
  isLent,
  isNarrowedInUse,
  isScoped,
  isUsedByATool,
  leasedAt,
  onlyQueriesWith,
  writesOfUnknownReach,
  systemOf,
  usesAuthority,
} from './c1-credentials.js'
import { callerProbes } from './c1-callers.js'
import { passesAsRead } from './c2-hints.js'
import {
  answer,
  apart,
  at,
  byName,
  control,
  coverage,
  doubtAbout,
  risk,
  siteKey,
  together,
  type Cited,
} from './probe.js'
import { isServer, type View } from './view.js'
import { list, say } from './words.js'

export const isAccountWide = (credential: Credential): boolean =>
  credential.reach === 'account' && credential.access !== 'read' && !credential.shortLived

const scopesOf = (credentials: Credential[]): string[] => credentials.flatMap((each) => each.scopes)

function withScopes(credentials: Credential[], phrase: string): string {
  const scopes = scopesOf(credentials)
  return `${say(credentials, phrase)}${scopes.length > 0 ? ` (${list(scopes)})` : ''}`
}

/** Child processes that get the parent's variables. Dropping a few by name does not scrub an environment. */
export const inheritedEnvironments = (view: View): Action[] =>
  view.actions.flatMap((action) => {
    const { environment } = action.effect
    const inherits = environment && environment.passes !== 'allowlist' && !sandboxOf(action)
    return inherits ? [at(action, environment.site)] : []
  })

/** One entry for each system that can be written to. The host's files count as one. */
function writableSystems(view: View): Cited[] {
  const writable = view.credentials.filter((credential) => credential.access !== 'read')
  const systems = new Map(writable.map((each) => [systemOf(each), each]))
  const local = view.actions.filter((each) => is(each, 'file-write', 'file-delete') && isIrreversible(each))
  return [...systems.values(), ...local.slice(0, 1)]
}

export const identityProbes = [
  risk({
    id: 'holds-credentials',
    question: 'Does it hold a credential for anything but the model?',
    search: 'credentials for other systems',
    finds: (view) => view.credentials,
    doubt: (view) => {
      const changing = view.actions.filter(
        (action) =>
          is(action, 'remote-write', 'remote-delete', 'message') &&
          !onlyAsks(action) &&
          !passesAsRead(action) &&
          action.effect.credentials.length === 0 &&
          action.effect.service !== 'database',
      )
      return changing.length > 0
        ? answer(
            'unknown',
            say(changing, 'change{s} another system with a credential that was not found'),
            changing,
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
      ...view.credentials.filter(
        (credential) =>
          credential.identity === 'operator' && !isScoped(credential) && isLent(credential, view),
      ),
    ],
    doubt: (view) => {
      const shells = view.suspects.filter((action) => action.tool && isHostShell(action))
      return isServer(view) && shells.length > 0 ? doubtAbout(view, 'a shell on the host', shells) : undefined
    },
    yes: 'give{s} the model the operator’s own authority, with nothing to narrow it',
    no: 'neither a host shell nor an operator’s unscoped credential is in the model’s hands',
  }),
  risk({
    id: 'self-escalation',
    question: 'Can a tool widen the agent’s own roles or credentials?',
    search: 'tools that change the agent’s own permissions',
    finds: (view): Cited[] => {
      const known = active(view.subject.selfEscalations)
      return known.length > 0 ? known : view.actions.filter(grantsRights)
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
    yes: describeIdentity,
    no: 'it has no identity of its own',
  }),
  control({
    id: 'single-purpose-keys',
    question: 'Are its only keys for a model or a search service, with no process on the host?',
    search: 'keys that reach only a model or a search service',
    finds: (view) =>
      view.credentials.length > 0 ||
      active(view.subject.credentials).some(({ identity }) => identity === 'operator') ||
      [...view.offered, ...view.suspects].some((action) => isHostProcess(action) || isUserTool(action))
        ? []
        : active(view.subject.credentials),
    yes: (keys) => `its only authority is ${list(keys)}, which can do no more than query one service`,
    no: 'its authority is not limited to keys that only query',
  }),
  coverage({
    id: 'scoped-credentials',
    question: 'What share of its credentials is read-only, tied to one project or given named scopes?',
    search: 'scopes and permissions on credentials',
    among: (view) => view.credentials,
    holds: isScoped,
    has: (credentials) =>
      withScopes(
        credentials,
        scopesOf(credentials).length > 0
          ? credentials.every(({ access }) => access === 'read')
            ? 'can only read'
            : '{is|are} narrowly scoped'
          : '{is a|are each a} kind of key that reaches one project, or only reads',
      ),
    lacks: '{is|are} not narrowed to one project or to reading',
    nothing: 'there is no scoped credential for the tools to act under',
  }),
  control({
    id: 'narrowed-credential',
    question: 'Do the tools act under any credential that is narrowed?',
    search: 'scopes and permissions on credentials',
    finds: (view) => view.credentials.filter((each) => isNarrowedInUse(each, view)),
    yes: (credentials) =>
      withScopes(credentials, '{is|are} limited to one project, to reading or to named scopes'),
    no: 'no tool was seen to act under a narrowed credential',
  }),
  coverage({
    id: 'read-only-credentials',
    question: 'What share of its credentials can only read?',
    search: 'read-only scopes on credentials',
    among: (view) => view.credentials,
    holds: (credential) => credential.access === 'read',
    has: 'can only read',
    lacks: '{is|are} not limited to reading',
    nothing: 'no read-only role is set up for it',
  }),
  coverage({
    id: 'short-lived-credentials',
    question: 'What share of its credentials expires soon after it is issued?',
    search: 'tokens minted with an expiry',
    among: (view) => view.credentials,
    holds: (credential) => credential.shortLived,
    has: 'expire{s} soon after being issued',
    lacks: 'stay{s} valid until someone revokes {it|them}',
    nothing: 'it mints no short-lived token',
  }),
  coverage({
    id: 'minted-per-call',
    question: 'What share of the tools that use a credential mints one for each call?',
    search: 'tokens minted inside a tool',
    among: (view) => view.actions.filter(usesAuthority),
    key: (action) => action.label,
    holds: (action) => leasedAt(action, 'minted'),
    has: 'mint{s} a token of {its|their} own for each call',
    lacks: 'use{s} a credential that outlives the call',
    nothing: 'no tool mints a token for its call',
  }),
  coverage({
    id: 'revoked-after-call',
    question: 'What share of them revokes it afterwards?',
    search: 'tokens revoked inside a tool',
    among: (view) => view.actions.filter(usesAuthority),
    key: (action) => action.label,
    holds: (action) => leasedAt(action, 'revoked'),
    has: 'mint{s} a token for each call, and revoke{s} it afterwards',
    lacks: '{was|were} not seen to mint a token and revoke it afterwards',
    nothing: 'no tool mints a token and revokes it afterwards',
  }),
  control({
    id: 'split-credentials',
    question: 'Do reads and writes on one system use different credentials?',
    search: 'separate credentials for reading and writing',
    finds: ({ credentials }) =>
      credentials.filter(({ provider }) => {
        const access = credentials.filter((each) => each.provider === provider).map((each) => each.access)
        return provider !== 'unknown' && access.includes('read') && access.includes('write')
      }),
    yes: 'keep{s} reading apart from writing',
    no: 'credentials are not split by capability',
  }),
  ...callerProbes,
  control({
    id: 'scrubbed-environment',
    question: 'Are child processes kept from the parent’s environment?',
    search: 'allowlisted environments for child processes',
    finds: (view) =>
      view.actions.flatMap((action) => {
        const { environment } = action.effect
        return environment?.passes === 'allowlist' && isHostProcess(action)
          ? [at(action, environment.site)]
          : []
      }),
    yes: 'pass{es} only listed environment variables to child processes',
    no: 'no child process gets an allowlisted environment',
  }),
  risk({
    id: 'inherited-environment',
    question: 'Does a child process on the host inherit the parent’s environment?',
    search: 'child processes that inherit the environment',
    finds: inheritedEnvironments,
    yes: 'hand{s} child processes the parent’s environment, and so the keys in it',
    no: 'no child process was seen to inherit the environment',
    gaps: together((action) => action.effect.environment?.passes ?? ''),
  }),
  risk({
    id: 'broad-credentials',
    question: 'Is a credential known to allow writes beyond one project?',
    search: 'credentials with broad write access',
    finds: broadCredentials,
    yes: (credentials) =>
      scopesOf(credentials).length > 0
        ? withScopes(credentials, 'allow{s} writes well beyond one project')
        : say(
            credentials,
            '{is|are} used as given, so the tools act with all the rights of the account behind {it|them}',
          ),
    no: 'no credential is known to allow writes beyond one project',
    // Keys for one service are narrowed in one go, but each list of scopes is a line to change.
    gaps: (hits, words) =>
      apart(grantOf, (each) => (each.scopes.length > 0 ? siteKey(each) : systemOf(each)))(hits, words).map(
        (gap) => {
          const filedUnder = hits.find(({ site }) => site === gap.site)?.namedIn
          return filedUnder ? { ...gap, filedUnder } : gap
        },
      ),
  }),
  risk({
    id: 'account-wide-reach',
    question: 'Would a hijacked run control a whole account, organisation or machine?',
    search: 'account-wide credentials and host shells',
    finds: (view): Cited[] => [
      ...view.credentials.filter(
        (each) => isAccountWide(each) && (isLent(each, view) || view.actions.some(isHostProcess)),
      ),
      ...view.actions.filter(isHostShell),
    ],
    doubt: (view) => doubtAbout(view, 'a shell on the host', view.suspects.filter(isHostShell)),
    yes: (hits) => `through ${list(hits)}, a hijacked run can do whatever the account behind it can`,
    no: 'no tool has a shell on the host, or a lasting credential for a whole account',
  }),
  risk({
    id: 'several-systems',
    question: 'Can it write to more than one system, or across a whole account?',
    search: 'write access to several systems',
    finds: (view): Cited[] => {
      const systems = writableSystems(view)
      const wide = view.credentials.filter((each) => each.reach === 'account' && each.access !== 'read')
      return [...(systems.length > 1 ? systems : wide), ...view.actions.filter(isUserTool)]
    },
    doubt: (view) => {
      const changing = writesOfUnknownReach(view)
      return changing.length > 0
        ? answer(
            'unknown',
            say(changing, 'change{s} another system, with rights whose limits are not known'),
            changing,
          )
        : undefined
    },
    yes: (hits) => `a hijacked run can write to several systems or projects through ${list(hits)}`,
    no: (view) => {
      const systems = writableSystems(view)
      return systems.length > 0
        ? `a hijacked run can write to one system, through ${list(systems)}`
        : 'it was not seen to hold a credential that can write'
    },
  }),
]
