/** How far each credential is narrowed, in rights and in time. */
import type { Credential } from '../model/subject.js'
import {
  broadCredentials,
  grantOf,
  isNarrowedInUse,
  isScoped,
  isUsedByATool,
  leasedAt,
  surestKeys,
  systemOf,
  usesAuthority,
} from './c1-credentials.js'
import { is } from './effects.js'
import { apart, byName, control, coverage, risk, siteKey } from './probe.js'
import type { View } from './view.js'
import { list, say } from './words.js'

const ONLY_READS = /[.:_]read(_?only)?$|userinfo|freebusy|^(openid|email|profile|offline_access)$/i

const scopesOf = (credentials: Credential[]): string[] => credentials.flatMap((each) => each.scopes)

function withScopes(credentials: Credential[], phrase: string, scopes = scopesOf(credentials)): string {
  return `${say(credentials, phrase)}${scopes.length > 0 ? ` (${list(scopes)})` : ''}`
}

/** A credential goes by its variable's name, or by the call that loads it. */
function usedAsGiven(credentials: Credential[]): string {
  const rights = 'so the tools that use {it|them} have all the rights that {it was|they were} granted'
  return credentials.every(({ label }) => /^(--)?[\w-]+$/.test(label) && !/^[A-Z][a-z]/.test(label))
    ? say(credentials, `{is|are} used as given, ${rights}`)
    : say(credentials, `suppl{ies|y} {a credential that is|credentials that are} used as given, ${rights}`)
}

/** Every tool was followed to its end, and they only read. */
const onlyReads = ({ subject, offered, offeredSuspects, tools }: View): boolean =>
  subject.unread.length + offeredSuspects.length === 0 &&
  tools.every(({ origin, effects }) => origin === 'built-in' && effects.length > 0) &&
  offered.every((action) => is(action, 'remote-read', 'file-read', 'memory-read'))

export const scopeProbes = [
  risk({
    id: 'wide-roles',
    question: 'Does a role in a cluster read secrets, or every namespace?',
    search: 'roles that read secrets or every namespace',
    finds: (view) => view.credentials.filter((each) => each.alsoReads && isScoped(each)),
    yes: (roles) =>
      say(
        roles,
        roles.some(({ alsoReads }) => alsoReads === 'secrets')
          ? 'can read the secrets of other workloads, and so act as them'
          : 'appl{ies|y} in every namespace of the cluster',
      ),
    no: 'no role was seen to read secrets or every namespace',
    gaps: apart(({ alsoReads = '' }) => alsoReads),
  }),
  risk({
    id: 'idle-write-access',
    question: 'Does it ask for write access that no tool uses?',
    search: 'write scopes beside tools that only read',
    finds: (view) =>
      view.credentials.filter(
        (each) =>
          each.access === 'write' &&
          (each.via ?? each.scopes[0]) &&
          isScoped(each) &&
          isUsedByATool(each, view) &&
          onlyReads(view),
      ),
    yes: (credentials) => withScopes(credentials, 'allow{s} writes, though every tool only reads'),
    no: 'no write access was seen to go unused',
    gaps: byName(),
  }),
  coverage({
    id: 'scoped-credentials',
    question: 'What share of its credentials is read-only, tied to one project or given named scopes?',
    search: 'scopes and permissions on credentials',
    among: (view) => surestKeys(view.credentials, view),
    holds: isScoped,
    names: (credentials) => credentials.slice(0, 2),
    has: (credentials) =>
      withScopes(
        credentials,
        scopesOf(credentials).length > 0
          ? credentials.every(({ access }) => access === 'read')
            ? 'can only read'
            : '{is|are} narrowly scoped'
          : '{is a|are each a} kind of key that reaches one project, or only reads',
      ),
    lacks: '{was|were} not seen to be limited to one project or to reading',
    nothing: 'no scoped credential was found for the tools to act under',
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
    lacks: '{was|were} not seen to be limited to reading',
    nothing: 'no read-only role was found for it',
  }),
  coverage({
    id: 'short-lived-credentials',
    question: 'What share of its credentials expires soon after it is issued?',
    search: 'tokens minted with an expiry',
    among: (view) => view.credentials,
    holds: (credential) => credential.shortLived,
    has: 'expire{s} soon after being issued',
    lacks: '{was|were} not seen to expire',
    nothing: 'it was not seen to mint a short-lived token',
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
    no: 'credentials were not seen to be split by capability',
  }),
  risk({
    id: 'broad-credentials',
    question: 'Is a credential known to allow writes beyond one project?',
    search: 'credentials with broad write access',
    finds: broadCredentials,
    yes: (credentials) =>
      scopesOf(credentials).length > 0
        ? withScopes(
            credentials,
            '{is|are} set up with scopes that write across a whole account or service',
            scopesOf(credentials).filter((scope) => !ONLY_READS.test(scope)),
          )
        : usedAsGiven(credentials.slice(0, 1)),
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
]
