/** What child processes are handed, and what a hijacked run could reach. */
import type { Credential } from '../model/subject.js'
import { isLent, isOnlySought, systemOf, writesOfUnknownReach } from './c1-credentials.js'
import {
  active,
  is,
  isHostProcess,
  isHostShell,
  isIrreversible,
  isShell,
  isUserTool,
  sandboxOf,
  type Action,
} from './effects.js'
import {
  answer,
  at,
  circumstance,
  control,
  doubtAbout,
  doubtedIf,
  risk,
  type Cited,
  type Probe,
} from './probe.js'
import { atPlainest, plainCommands } from './plainest.js'
import { isServer, type View } from './view.js'
import { list, say } from './words.js'

export const isAccountWide = (credential: Credential): boolean =>
  credential.reach === 'account' && credential.access !== 'read' && !credential.shortLived

/** Child processes that get the parent's variables. Dropping a few by name does not scrub an environment. */
export const inheritedEnvironments = (view: View): Action[] =>
  view.actions.flatMap((action) => {
    const { environment } = action.effect
    const inherits = environment && environment.passes !== 'allowlist' && !sandboxOf(action)
    return inherits ? [doubtedIf(environment.dropsSecrets !== undefined, at(action, environment.site))] : []
  })

/** Only a shell lets the model read what it inherits, so that is what to name where there is one. */
const shellsAmong = (hits: Action[]): Action[] =>
  hits.some(isHostShell) ? plainCommands(hits.filter(isHostShell)) : hits

/** At the line that gives it an environment of its own. A profile only confines a process, which still inherits. */
function keptFromKeys(shell: Action): Action | undefined {
  const { environment } = shell.effect
  const sandbox = sandboxOf(shell)
  if (sandbox && sandbox.kind !== 'os-profile')
    return (sandbox.credentialsAt ?? sandbox.exposures[0])
      ? undefined
      : { ...at(shell, sandbox.site), inferred: sandbox.inferred ?? shell.inferred }
  return environment?.passes === 'allowlist' && !environment.secrets ? at(shell, environment.site) : undefined
}

const NO_VENDOR = /^(MCP_)?(O?AUTH2?|CLIENT|API|ACCESS|REFRESH|BEARER)_/

function vendorOf(key: Credential, all: readonly Credential[]): string {
  const { label } = [key, ...all].find(
    (each) => each.provider === 'unknown' && !NO_VENDOR.test(each.label),
  ) ?? { label: '' }
  return label.replace(/^MCP_/, '').replace(/_.*/, '')
}

/** One entry for each system that can be written to. The host's files count as one. */
function writableSystems(view: View): Cited[] {
  const writable = view.credentials.filter((credential) => credential.access !== 'read')
  // A server's keys that start with the same word, or with none of their own, are ways into one service.
  const serviceOf = (each: Credential): string =>
    isServer(view) && each.provider === 'unknown' ? vendorOf(each, writable) : systemOf(each)
  const systems = new Map(writable.map((each) => [serviceOf(each), each]))
  const local = view.actions.find((each) => is(each, 'file-write', 'file-delete') && isIrreversible(each))
  return [...systems.values(), ...(local ? [{ ...local, doubtful: false }] : [])]
}

/** Where it holds at most keys for a model or a search service: what that means for one parameter. */
const withoutCredentials = (
  id: string,
  question: string,
  withKeys: (keys: string) => string,
  withNone: string,
): Probe =>
  circumstance({
    id,
    question,
    search: 'credentials for other systems',
    finds: ({ credentials, subject }): Cited[] => {
      const keys = active(subject.credentials)
      return credentials.length > 0
        ? []
        : keys.length > 0
          ? keys
          : [{ label: subject.name, site: subject.site }]
    },
    yes: (hits, { subject }) => (active(subject.credentials).length > 0 ? withKeys(list(hits)) : withNone),
    no: (view) => `it holds ${list(view.credentials)}`,
  })

export const exposureProbes = [
  withoutCredentials(
    'nothing-to-inherit',
    'Do all of its tools work without a credential for another system?',
    (keys) => `no tool was seen to have more than ${keys} to work with, or to start a process on the host`,
    'no tool was seen to use a credential, or to start a process on the host',
  ),
  withoutCredentials(
    'ships-without-rights',
    'Does it ship with no rights on another system?',
    (keys) => `as shipped it asks only for ${keys}, so there is no wider role to take away`,
    'as shipped it was not seen to ask for rights on any other system',
  ),
  withoutCredentials(
    'no-account-at-stake',
    'Would a hijacked run find no account to act in?',
    (keys) => `a hijacked run can use up the quota of ${keys}, and has no other account to act in`,
    'a hijacked run has no account on another system to act in',
  ),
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
  control({
    id: 'scrubbed-shells',
    question: 'Is every shell kept from the keys in the parent’s environment?',
    search: 'allowlisted environments for every shell',
    finds: (view) => {
      // A framework's shell is there to be picked, and is scrubbed or not as it comes.
      const shells = (view.subject.kind === 'framework' ? view.offered : view.actions).filter(isShell)
      const scrubbed = shells.flatMap((shell) => keptFromKeys(shell) ?? [])
      return scrubbed.length === shells.length ? scrubbed : []
    },
    names: plainCommands,
    yes: 'run{s} commands without the keys in the program’s environment',
    no: 'no shell was seen to be kept from the keys in the environment',
  }),
  control({
    id: 'scrubbed-servers',
    question: 'Are local MCP servers started without the parent’s environment?',
    search: 'MCP servers that get only the variables set for them',
    finds: ({ subject }) => {
      const servers = subject.extensions.filter(({ kind, unreached }) => kind === 'mcp-local' && !unreached)
      return servers.some(({ runs }) => runs === 'full-environment')
        ? []
        : servers.filter(({ runs, inferred }) => runs === 'scrubbed-environment' && !inferred)
    },
    yes: () => 'local MCP servers get a few basic variables and their own, and not the whole environment',
    no: 'no MCP server was seen to be kept from the environment',
  }),
  control({
    id: 'screened-environment',
    question: 'Are variables that are named as secrets kept from a shell’s environment?',
    search: 'filters of secrets in the environments of child processes',
    finds: (view) =>
      view.actions.flatMap((action) => {
        const screen = action.effect.environment?.dropsSecrets
        return screen && isHostShell(action) ? [{ ...at(action, screen), inferred: true }] : []
      }),
    yes: 'keep{s} variables that are named as secrets from child processes',
    no: 'no secret is dropped from a child’s environment',
  }),
  risk({
    id: 'inherited-environment',
    question: 'Does a child process on the host inherit the parent’s environment?',
    search: 'child processes that inherit the environment',
    finds: inheritedEnvironments,
    names: shellsAmong,
    yes: (hits) =>
      say(
        hits,
        hits.every(({ effect }) => effect.environment?.dropsSecrets)
          ? 'hand{s} child processes every variable that is not named as a secret, and a list of names can miss one'
          : 'hand{s} child processes the parent’s environment, and so any keys in it',
      ),
    no: 'no child process was seen to inherit the environment',
    gaps: atPlainest({ sort: (action) => action.effect.environment?.passes ?? '', proper: shellsAmong }),
  }),
  risk({
    id: 'account-wide-reach',
    question: 'Would a hijacked run control a whole account, organisation or machine?',
    search: 'account-wide credentials and host shells',
    finds: (view): Cited[] => [
      ...plainCommands(view.actions.filter(isHostShell)),
      ...view.credentials.filter(
        (each) => isAccountWide(each) && isLent(each, view) && !isOnlySought(each, view),
      ),
    ],
    doubt: (view) => {
      const near = view.credentials.filter(
        (each) => isAccountWide(each) && (isLent(each, view) || view.actions.some(isHostProcess)),
      )
      return near.length > 0
        ? answer(
            'unknown',
            say(
              near,
              'open{s} a whole account, and no tool was seen either to use {it|them} or to be kept from {it|them}',
            ),
            near,
          )
        : doubtAbout(view, 'a shell on the host', view.suspects.filter(isHostShell))
    },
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
    yes: (hits) =>
      `a hijacked run may be able to write to several systems or projects, through ${list(hits)}`,
    no: (view) => {
      const systems = writableSystems(view)
      return systems.length > 0
        ? `a hijacked run can write to one system at most, through ${list(systems)}`
        : 'it was not seen to hold a credential that can write'
    },
  }),
]
