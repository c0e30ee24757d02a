/** Gathers what is known about a job that runs one agent or more. */
import { dataAt } from '../../extract/data.js'
import type { Cited } from '../../probes/probe.js'
import { code, unique } from '../../probes/words.js'
import { does, type Job, type Start, type TraitId } from '../job.js'
import { abilitiesOf, servedTools } from './abilities.js'
import { extensionsOf, isLiteralSecret, literalSecretsIn, programOf } from './components.js'
import { distinct } from './distinct.js'
import { keysOf, kindOfSecret } from './keys.js'
import { versionOf } from './launch.js'
import type { Repository } from './repository.js'
import type { Launch, Run } from './run.js'
import { startsOf } from './starts.js'
import * as around from './surroundings.js'
import { actorCheckOf, boundOf, boundsOf, isLimitable, isSafeguard, traitsOf, unboundedOf } from './traits.js'
import { marked } from './values.js'

type ListKey = { [K in keyof Job]: Job[K] extends unknown[] ? K : never }[keyof Job]

const OPENNESS: Start['audience'][] = ['anyone', 'unclear', 'checked', 'members']

const cite = ({ label, site }: Cited): Cited => ({ label, site })

function jobOfLaunch(launch: Launch, run: Run, runs: Run[], repository: Repository): Job {
  const { agent, step, options } = launch
  const site = { ...step.site, endLine: step.site.line }
  const before = around.stepsBefore(run, step)
  const traits = traitsOf(agent, options, site, versionOf(step, repository))
  const has = (...ids: TraitId[]): boolean => traits.traits.some(({ id }) => ids.includes(id))
  const tools = abilitiesOf(agent, options, site, repository)
  const sandboxed = has('container-sandbox', 'os-sandbox')
  const extensions = extensionsOf(agent, options).filter(
    ({ fromWorkspace }) => !fromWorkspace || has('loads-config', 'enables-servers'),
  )
  // An agent with a list of allowed tools can call only the servers' tools that are on it.
  const served = extensions
    .filter(({ kind }) => kind !== 'plugin' && !agent.exactCommands)
    .flatMap(servedTools)
  const own = [...tools.abilities.map((ability) => ({ ...ability, sandboxed })), ...served]
  const injections = runs.flatMap((each) => each.injections).filter(({ job }) => job === run.id)
  const runsCommands = own.some((ability) => does(ability, 'any-code', 'workspace-code', 'command'))
  const keys = keysOf(launch, run, {
    disk: runsCommands || own.some((ability) => does(ability, 'read')),
    runner: run.injections.length > 0 || (!sandboxed && own.some((ability) => does(ability, 'any-code'))),
    proxied: has('key-proxy'),
    tradesToken: has('app-token'),
  })
  const starts = startsOf(run, step, actorCheckOf(traits), repository)
  const { direct, named } = around.promptsOf(launch, repository)
  const network = around.networkOf(run, step, repository)
  const ownSettings = options.settings.filter(({ fromWorkspace }) => !fromWorkspace)
  const environment = dataAt(run.settings, 'environment')
  return {
    id: run.id,
    name: run.name,
    site,
    agents: [{ label: agent.name, site }],
    starts,
    ...traits,
    ...tools,
    ...network,
    firewalls: [...network.firewalls, ...around.ownFirewallOf(launch, repository)],
    abilities: [...own, ...distinct(around.deferredWritesOf(launch, run, runs, own))],
    keys: distinct(keys),
    eventTexts: distinct(
      marked([...direct, ...named, ...(runsCommands ? step.env.values() : [])], 'event-text').map(cite),
    ),
    promptSecrets: distinct(
      marked(direct, 'secret', 'job-token', 'app-token')
        .filter(({ kind, label }) => kind !== 'secret' || kindOfSecret(label))
        .map(cite),
    ),
    literalSecrets: [
      ...ownSettings.flatMap((settings) => literalSecretsIn(settings)),
      ...[...step.inputs, ...step.env]
        .filter(([name, { text }]) => isLiteralSecret(name, text))
        .map(([label, { site }]) => ({ label, site })),
    ],
    checkouts: before
      .filter(({ action }) => action === 'actions/checkout')
      .map(({ action, site }) => ({ label: action, site })),
    forkCode: around.forkCodeOf(launch, run, starts, repository),
    injections: injections.map(cite),
    transcripts: around.transcriptsOf(launch, run),
    components: [programOf(launch, before), ...extensions],
    memories: [],
    bounds: [
      ...boundsOf(agent, options, site),
      ...[...step.minutes, ...run.minutes].flatMap((value) => boundOf('minutes', 'timeout-minutes', value)),
    ],
    limitable: isLimitable(agent),
    unbounded: unboundedOf(agent, options),
    selfHosted: around.selfHostedOf(run),
    offers: agent.offers,
    notes: [
      ...network.notes,
      ...run.hidden.map(({ label }) => `${code(label)} is not in the repository, so its steps were not read`),
      ...(environment
        ? [
            'whether the job’s `environment` has required reviewers is a repository setting, so it counts as no approval',
          ]
        : []),
    ],
    filesRead: new Set([
      run.site.file,
      ...run.steps.map((each) => each.site.file),
      ...options.settings.map(({ file }) => file),
    ]).size,
  }
}

/** Agents that share a runner share its risks, and a safeguard counts only if all of them have it. */
function combined(first: Job, second: Job): Job {
  const both = <K extends ListKey>(key: K) => [...first[key], ...second[key]] as Job[K]
  const shared = <T>(key: (item: T) => string, a: T[], b: T[]): T[] =>
    [...a, ...b].filter((item) => [a, b].every((list) => list.some((other) => key(other) === key(item))))
  const ifBoth = <T>(a: T[], b: T[]): T[] => (a.length > 0 && b.length > 0 ? [...a, ...b] : [])
  const byOpenness = both('starts').sort(
    (a, b) => OPENNESS.indexOf(a.audience) - OPENNESS.indexOf(b.audience),
  )
  const loosest = (a: Job['bounds'][number], b: Job['bounds'][number]) =>
    (b.value ?? Infinity) - (a.value ?? Infinity) || 0
  const tightest = ({ bounds }: Job) =>
    distinct(
      bounds.toSorted((a, b) => loosest(b, a)),
      ({ kind }) => kind,
    )
  const traits = [
    ...shared(({ id }) => id, first.traits, second.traits),
    ...both('traits').filter(({ id }) => !isSafeguard(id)),
  ]
  return {
    ...first,
    agents: distinct(both('agents')),
    starts: distinct(byOpenness),
    traits: distinct(traits, ({ id }) => id),
    lifted: both('lifted'),
    doubtful: both('doubtful'),
    unbounded: both('unbounded'),
    abilities: distinct(both('abilities'), ({ label, sandboxed }) => `${label} ${String(sandboxed)}`),
    firewalls: second.firewalls.filter(({ label }) => first.firewalls.some((other) => other.label === label)),
    unclearTools: both('unclearTools'),
    denylists: ifBoth(first.denylists, second.denylists),
    keys: distinct(
      both('keys').sort((a, b) => Number(a.place === 'withheld') - Number(b.place === 'withheld')),
    ),
    eventTexts: distinct(both('eventTexts')),
    promptSecrets: distinct(both('promptSecrets')),
    literalSecrets: both('literalSecrets'),
    checkouts: second.checkouts,
    forkCode: distinct(both('forkCode')),
    transcripts: ifBoth(first.transcripts, second.transcripts),
    components: distinct(both('components'), ({ label, pinning }) => `${label} ${pinning}`),
    bounds: distinct(
      shared(({ kind }) => kind, tightest(first), tightest(second)).sort(loosest),
      ({ kind }) => kind,
    ),
    offers: unique(both('offers')),
    notes: unique(both('notes')),
  }
}

/** `runs` are all the jobs of its workflow. */
export function jobOf(run: Run, runs: Run[], repository: Repository): Job | undefined {
  const [first, ...rest] = run.launches.map((launch) => jobOfLaunch(launch, run, runs, repository))
  return first && rest.reduce(combined, first)
}
