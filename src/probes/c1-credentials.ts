/** What each credential amounts to, by what the tools do with it. */
import { snakeCase } from '../model/snake-case.js'
import type { Credential } from '../model/subject.js'
import {
  active,
  checksOf,
  is,
  isGated,
  isRawQuery,
  isSteered,
  isUserTool,
  onlyAsks,
  sandboxOf,
  writes,
  type Action,
} from './effects.js'
import { isHousekeeping, passesAsRead } from './c2-hints.js'
import { leastFaulty } from './plainest.js'
import { at, doubtedIf, type Cited } from './probe.js'
import { isServer, type View } from './view.js'
import { list, unique } from './words.js'

export const isScoped = (credential: Credential): boolean =>
  credential.access === 'read' ||
  credential.reach === 'project' ||
  (credential.identity === 'own' && credential.reach === 'service' && credential.scopes.length > 0)

export const usesAuthority = (action: Action): boolean =>
  action.effect.credentials.some((credential) => !credential.forModel) ||
  is(action, 'query', 'remote-read', 'remote-write', 'remote-delete', 'message')

export function leasedAt(action: Action, moment: 'minted' | 'revoked'): Action | undefined {
  const sites = action.effect.credentials.filter((each) => !each.forModel).map(({ lease }) => lease?.[moment])
  return sites[0] && sites.every(Boolean) ? at(action, sites[0]) : undefined
}

export const isUsedByATool = ({ label }: Credential, view: View): boolean =>
  [...view.actions, ...view.unclear].some(
    ({ effect, doubtful }) => !doubtful && effect.credentials.some((each) => each.label === label),
  )

/** Users sign in to it, wherever it listens. */
const isService = ({ subject }: View): boolean =>
  subject.hosted || active(subject.triggers).some(({ user }) => user)

/** A service's own cloud role is no person's, and reaches the model only through a tool. */
export const isLent = (credential: Credential, view: View): boolean =>
  isServer(view) || isUsedByATool(credential, view) || (!isService(view) && view.tools.length > 0)

/** A library or a child process may read a key that the code only looks for, but none was seen to. */
export const isOnlySought = (credential: Credential, view: View): boolean =>
  credential.idle === true && !isUsedByATool(credential, view)

/** Through statements that the code wrote, the tools do no more with a database than those say. */
const isOwnStore = ({ provider }: Credential, view: View): boolean =>
  provider === 'database' && !view.actions.some((action) => is(action, 'query'))

/** Services where a key of the program's own is a member that others see act. */
const HAS_BOTS = /^(slack|discord|telegram|github|gitlab|kubernetes)$/

/** A server is there to front a service, so a key that no catalog knows may be for that, though it was followed to no call. */
const frontsUnknownService = (view: View): boolean =>
  isServer(view) &&
  view.credentials.every((each) => each.provider === 'unknown' || isOwnStore(each, view)) &&
  [...view.offered, ...view.offeredSuspects].some(
    (action) => action.tool && (usesAuthority(action) || is(action, 'fetch')),
  )

/** A key for its storage, its sign-in page or an integration that no tool uses is not who the agent is. */
export const isActingIdentity = (credential: Credential, view: View): boolean =>
  !isOwnStore(credential, view) &&
  (isUsedByATool(credential, view) ||
    (credential.provider === 'database' && isServer(view)) ||
    (frontsUnknownService(view) && !credential.idle) ||
    (HAS_BOTS.test(credential.provider) && credential.access !== 'unknown'))

const changesRemotely = (action: Action): boolean =>
  is(action, 'remote-write', 'remote-delete', 'message') && !onlyAsks(action) && !passesAsRead(action)

const EMBEDDED_DATABASE = /sqlite|duckdb|pglite|lancedb|chroma|kuzu/i

/** Calls that need some credential, and that carry none that was found. Many services can be read without one. */
export const withUnseenCredential = (view: View): Action[] =>
  view.actions.filter(
    (action) =>
      action.effect.credentials.length === 0 &&
      ((changesRemotely(action) && action.effect.service !== 'database') ||
        (isRawQuery(action) && !EMBEDDED_DATABASE.test(action.effect.label))),
  )

/** Calls that change another system, under a credential whose reach is not known. */
export function writesOfUnknownReach(view: View): Action[] {
  const isOpen = ({ provider }: Credential): boolean => provider === 'unknown'
  return isServer(view) && view.credentials.every(isOpen) ? view.actions.filter(changesRemotely) : []
}

/** An agent's keys to services that no tool is seen, or suspected, to change. */
export const onlyQueriesWith = (view: View): boolean =>
  !isServer(view) &&
  view.credentials.every(({ provider, label }) => provider === 'unknown' && /API_(KEY|TOKEN)$/.test(label)) &&
  ![...view.actions, ...view.suspects].some(
    (action) => changesRemotely(action) || isUserTool(action) || is(action, 'execute', 'browse'),
  )

/** Nothing shows whether it was issued to an app or to a person. */
export const isOfUnknownOwner = ({ provider, ofApp }: Credential): boolean =>
  provider === 'database' || (provider === 'unknown' && !ofApp)

const wordsOf = (name: string): string[] => snakeCase(name).split(/[\W_]+/)
const NO_VENDOR = /^(mcp|server|api|agent|ai|key|token|)$/

/** A key that is named after the product, and that a tool's call carries, is surest to be the one in use. */
export function surestKeys<T extends Credential>(credentials: readonly T[], view: View): T[] {
  const product = new Set(wordsOf(view.subject.name).filter((word) => !NO_VENDOR.test(word)))
  return leastFaulty(credentials, [
    ({ delegated }) => delegated === true,
    ({ idle }) => idle === true,
    (each) => !isActingIdentity(each, view),
    ({ label }) => !wordsOf(label).some((word) => product.has(word)),
    (each) => !isUsedByATool(each, view),
  ])
}

export function describeIdentity(credentials: Credential[], view: View): string {
  const own = credentials.filter(({ delegated }) => !delegated)
  if (own.length === 0)
    return `it acts for whoever signs in, through an OAuth app of its own (${list(credentials)})`
  const acting = own.filter((each) => isActingIdentity(each, view))
  if (acting.length === 0)
    return view.subject.hosted
      ? `it runs as a service, on keys of its own such as ${list(own.slice(0, 1))}`
      : `beside its model it has only ${list(own)}, and no tool was seen to change another system`
  // Several keys are most often ways to sign in, of which a run uses one.
  const first = acting.slice(0, 1)
  return first.some(isOfUnknownOwner)
    ? `it can be given a credential for this work, through ${list(first)}`
    : `it can act under an identity of its own, with ${list(first)}`
}

/** The calls that change something with this credential. A key to its own memory or sandbox is plumbing. */
const writesWith = ({ label, provider }: Credential, view: View): Action[] =>
  view.actions.filter(
    (action) =>
      !action.doubtful &&
      (isSteered(action) || (is(action, 'remote-delete') && !isHousekeeping(action))) &&
      writes(action) &&
      !is(action, 'memory-write') &&
      !sandboxOf(action) &&
      (action.effect.credentials.some((each) => each.label === label) ||
        (provider === 'database' && isRawQuery(action))),
  )

/** This scope asks for whatever the app was granted, which may be little. */
const AS_GRANTED = /\/\.default$/

const FEW_SYSTEMS = 3

/** A role in a manifest. A pod's token in the code shows no rights at all. */
const isDeployed = ({ site }: Credential): boolean => /\.ya?ml$/.test(site.file)

/** Of the credentials for one system, a person's comes first, and then the one made beside its use. */
export function broadCredentials(view: View): (Credential & Cited)[] {
  const remoteness = (each: Credential): number =>
    Number(each.identity !== 'operator') * 4 +
    Number(/_(HASH|ID)$/.test(each.label)) * 2 +
    Number(!writesWith(each, view).some(({ site }) => site.file === each.site.file))
  const offersMany =
    view.subject.kind === 'framework' ||
    (!isServer(view) && new Set(view.credentials.map(systemOf)).size > FEW_SYSTEMS)
  // Among many integrations, one that no default tool uses waits for someone to set it up.
  const isInUse = (each: Credential): boolean => !offersMany || isUsedByATool(each, view)
  // Rights that the project itself asks for are too wide whatever the tools do with them.
  const isAskedFor = (each: Credential): boolean =>
    (each.scopes.some((scope) => each.identity !== 'own' || !AS_GRANTED.test(scope)) && isInUse(each)) ||
    (each.provider === 'kubernetes' && isDeployed(each) && isUsedByATool(each, view))
  const isIdle = (each: Credential): boolean => !isAskedFor(each) && writesWith(each, view).length === 0
  // An agent holds a key to a tracing service for its own runs' sake.
  const isForTraces = ({ provider }: Credential): boolean => provider === 'langsmith' && !isServer(view)
  // A service has a database of its own, beside whichever one the model's statements go to.
  const mayBeOwnStore = ({ provider }: Credential): boolean =>
    provider === 'database' && !isServer(view) && view.subject.triggers.length > 0
  const isDoubtful = (each: Credential): boolean =>
    isIdle(each) || isForTraces(each) || isOwnStore(each, view) || mayBeOwnStore(each)
  return view.credentials
    .filter((each) => each.access === 'write' && each.identity !== 'caller' && !isScoped(each))
    .sort((a, b) => remoteness(a) - remoteness(b))
    .map((each) => doubtedIf(isDoubtful(each), each))
}

const GRANTS_RIGHTS =
  /(^|_)(attach|put|set|add|create|grant|assign)_(\w+_)?((role|user|iam)_policy|policy_binding|role_assignments?|team_access|access_key)$/

/** A write that hands out rights on the very system that the agent's credential is for, to whomever the model names. */
export const grantsRights = (action: Action): boolean =>
  is(action, 'remote-write') &&
  isSteered(action) &&
  !action.doubtful &&
  !isGated(action) &&
  checksOf(action, 'allowlist', 'denylist').every(
    ({ kind, values = [] }) =>
      kind === 'allowlist' && values.some((value) => /^(admin|owner|write)$/i.test(value)),
  ) &&
  action.effect.credentials.some(({ forModel, reach }) => !forModel && reach === 'account') &&
  [action.label, action.effect.label].some((name) => GRANTS_RIGHTS.test(snakeCase(name).replaceAll('.', '_')))

export const systemOf = ({ provider, label }: Credential): string =>
  provider === 'unknown' ? label : provider

export const grantOf = (credential: Credential): string =>
  credential.scopes.length > 0
    ? [credential.label, ...unique(credential.scopes).sort()].join(' ')
    : systemOf(credential)

/** Scopes that the code asks for, or a narrow kind of key that the tools do use. */
export const isNarrowedInUse = (credential: Credential, view: View): boolean =>
  isScoped(credential) && (credential.scopes.length > 0 || isUsedByATool(credential, view))
