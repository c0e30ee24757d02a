/** What a job's tools, keys and network add up to. */
import { matchesText } from '../../model/catalog/pattern.js'
import { platform } from '../../workflows/catalog.js'
import { does, type Ability, type Job, type Key, type Trait, type TraitId } from '../../workflows/job.js'
import { LONGEST_NAME } from '../../workflows/read/values.js'
import type { Cited } from '../probe.js'

export interface JobView {
  job: Job
  /** Keys within the agent's reach, the model's among them. */
  held: Key[]
  /** Those that are known to write somewhere. */
  writeKeys: Key[]
  /** GitHub tokens whose permissions no file states. */
  unstated: Key[]
  /** Permissions, and keys that are not GitHub's tokens, that can do what cannot be undone. */
  destructive: Cited[]
  /** Keys worth stealing that a tool can read. */
  readable: Key[]
  commands: Ability[]
  /** Shells outside any sandbox. */
  shells: Ability[]
  /** Listed commands that run files which the model can edit first. */
  editable: Ability[]
  /** Every way in which text of the model's becomes a program on the runner. */
  hostCode: Cited[]
  /** Tools that reach any host. */
  openEgress: Cited[]
  /** Tools that can reach the network, whether or not something limits them. */
  networked: Cited[]
  openHosts: Cited[]
  sharedHosts: Cited[]
  /** Ways to write to GitHub or another service. */
  writes: Cited[]
  leaks: Cited[]
  damage: Cited[]
  /** Ways for an outsider's text to reach the model. */
  outsideText: Cited[]
}

export const traitsOf = ({ traits }: Job, ...ids: TraitId[]): Trait[] =>
  traits.filter(({ id }) => ids.includes(id))

export const has = (job: Job, ...ids: TraitId[]): boolean => traitsOf(job, ...ids).length > 0

export const doing = ({ abilities }: Job, ...deeds: Ability['does']): Ability[] =>
  abilities.filter((ability) => does(ability, ...deeds))

export const isGitHubToken = ({ kind }: Key): boolean => kind === 'job-token' || kind === 'app-token'

export const actsAsOwner = ({ kind }: Key): boolean => kind === 'personal-token' || kind === 'account'

const hostsIn = ({ firewalls }: Job, kind: 'open' | 'shared'): Cited[] =>
  firewalls
    .flatMap(({ hosts }) => hosts)
    .filter(({ label }) =>
      matchesText(platform().hosts[kind], label.slice(0, LONGEST_NAME).replaceAll('*', 'ANY')),
    )

export function viewOfJob(job: Job): JobView {
  const held = job.keys.filter(({ place }) => place !== 'withheld')
  const writeKeys = held.filter((key) => actsAsOwner(key) || (key.writes ?? []).length > 0)
  const unstated = held.filter((key) => isGitHubToken(key) && !key.writes)
  const permissions = held
    .flatMap(({ writes = [] }) => writes)
    .filter(({ label }) => platform().permissions.destructive.includes(label))
  const destructive = [
    ...permissions.map((each) => ({ ...each, label: permissionName(each) })),
    ...held.filter(actsAsOwner),
  ]

  const commands = doing(job, 'any-code', 'workspace-code', 'command')
  const isDoubtful = job.doubtful.some(({ id }) => id.endsWith('-sandbox'))
  const onHost = (abilities: Ability[]): Ability[] =>
    abilities.filter(({ sandboxed }) => !sandboxed && !isDoubtful)
  const shells = onHost(doing(job, 'any-code'))
  const canEdit = doing(job, 'edit').some((ability) => !does(ability, 'command')) || job.forkCode.length > 0
  const editable =
    canEdit && shells.length === 0
      ? onHost(doing(job, 'workspace-code')).filter(({ inferred }) => !inferred)
      : []
  const hostCode = [...shells, ...job.injections]
  const anyCode = [...doing(job, 'any-code').filter(() => !isDoubtful), ...editable, ...job.injections]

  const openHosts = hostsIn(job, 'open')
  const isFenced = job.firewalls.length > 0 && openHosts.length === 0
  const isOffline = (ability: Cited): boolean =>
    has(job, 'closed-network') && commands.some((command) => command === ability && command.sandboxed)
  const networked = [...doing(job, 'fetch'), ...anyCode].filter((ability) => !isOffline(ability))
  const openEgress = isFenced ? [] : networked
  const sharedHosts =
    isFenced && networked.length > 0
      ? hostsIn(job, 'shared').map((host) => ({ ...host, inferred: true }))
      : []

  const canRead = commands.length + doing(job, 'read').length + job.injections.length > 0
  const readable = canRead ? held.filter((key) => !isGitHubToken(key) || key.writes?.length !== 0) : []
  const online = anyCode.filter((ability) => !isOffline(ability))
  const direct = [...doing(job, 'post', 'destroy'), ...onHost(doing(job, 'workspace-code')), ...online]
  const deferred = has(job, 'staged-writes') ? [] : job.abilities.filter((ability) => ability.deferred)
  const isDeferred = (ability: Cited): boolean =>
    job.abilities.some((each) => each === ability && each.deferred)
  const own = writeKeys.length + unstated.length > 0 ? direct.filter((ability) => !isDeferred(ability)) : []
  const writes = [...new Set([...own, ...deferred])]
  // A later step may well check what it is given.
  const unchecked = deferred.map((write) => ({ ...write, inferred: true }))
  const destroyers = doing(job, 'destroy')
  const canDestroy = (ability: Ability): boolean =>
    ability.deferred
      ? deferred.includes(ability)
      : permissions.length > 0 || held.some(({ kind }) => kind === 'personal-token')

  return {
    job,
    held,
    writeKeys,
    unstated,
    destructive,
    readable,
    commands,
    shells,
    editable,
    hostCode,
    openEgress,
    networked,
    openHosts,
    sharedHosts,
    writes,
    // What is posted is public, so a key that can be read can be posted.
    leaks: [
      ...new Set([...openEgress, ...(readable.length > 0 ? [...own, ...unchecked] : []), ...sharedHosts]),
    ],
    damage: [...new Set([...(destructive.length > 0 ? online : []), ...destroyers.filter(canDestroy)])],
    outsideText: [
      ...new Set([
        ...job.eventTexts,
        ...job.forkCode,
        ...doing(job, 'remote-read', 'search', 'extension'),
        ...networked,
      ]),
    ],
  }
}

export const permissionName = ({ label }: Cited): string =>
  label === 'write-all' ? label : `${label}: write`
