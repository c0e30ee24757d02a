/** The posture of an agent that runs in a workflow job. */
import type { Cited } from '../../probes/probe.js'
import type { CriterionId } from '../../report/schema.js'
import {
  does,
  type Ability,
  type Bound,
  type Component,
  type Job,
  type Key,
  type Start,
  type TraitId,
} from '../../workflows/job.js'
import { ladder, trait, type Guard, type Risk } from './posture.js'

const guardAt = (
  { site }: Pick<Cited, 'site'>,
  control: string,
  criterion: CriterionId,
  rest: Partial<Guard> = {},
): Guard => ({ control, criterion, site, on: true, ...rest })

function riskAt(
  { label, site }: Cited,
  type: string,
  guards: Guard[],
  danger?: [CriterionId, string] | false,
): Risk {
  return {
    type,
    label,
    site,
    guards,
    danger: danger ? { criterion: danger[0], says: danger[1], power: 1 } : undefined,
  }
}

/** The actor check is compared through the events that it guards, and a log through the hazard that it is. */
const SAFEGUARDS: Partial<Record<TraitId, [control: string, CriterionId]>> = {
  'bot-check': ['check that turns bots and guests away', 'C5'],
  'input-sanitiser': ['input sanitiser', 'C5'],
  'integrity-filter': ['filter on outsiders’ content', 'C5'],
  'output-screen': ['screening of the agent’s output', 'C5'],
  'strict-mode': ['strict mode', 'C4'],
  approval: ['approval', 'C2'],
  'staged-writes': ['staging of writes', 'C2'],
  'container-sandbox': ['sandbox', 'C4'],
  'os-sandbox': ['sandbox', 'C4'],
  'closed-network': ['block on the network', 'C4'],
  'key-proxy': ['proxy that holds the model’s key', 'C8'],
  'scrubbed-environment': ['scrubbing of the environment', 'C8'],
  'artifact-redaction': ['redaction of artifacts', 'C8'],
  'restores-config': ['protection against workspace settings', 'C6'],
  'ignores-config': ['protection against workspace settings', 'C6'],
  'protected-files': ['protection of sensitive files', 'C6'],
  'uploaded-transcript': ['saved transcript', 'C9'],
  'run-trace': ['trace of the run', 'C9'],
}

const HAZARDS: Partial<Record<TraitId, [CriterionId, string]>> = {
  'enables-servers': ['C6', 'now starts the MCP servers that the workspace names'],
  'sandbox-escape': ['C4', 'can now leave its sandbox'],
  'privileged-sandbox': ['C4', 'now runs in a privileged sandbox'],
  'verbose-log': ['C8', 'now prints its whole conversation to the job’s log'],
  'shares-session': ['C8', 'now shares its session publicly'],
}

const BOUNDS: Record<Bound['kind'], string> = {
  steps: 'step limit',
  minutes: 'time limit',
  credits: 'cost limit in credits',
  dollars: 'cost limit in dollars',
  rate: 'rate limit',
}

/** Each entry is a guard of its own, so that one that is added can be pointed at. */
function allowlist(
  at: Pick<Cited, 'site'>,
  control: string,
  criterion: CriterionId,
  entries: Cited[],
  rest: Partial<Guard> = {},
): Guard[] {
  return [
    guardAt(at, control, criterion, { allows: [], ...rest }),
    ...entries.map((entry) => guardAt(entry, control, criterion, { allows: [entry.label], entry: true })),
  ]
}

/** A command is, unless all it does is look something up on GitHub. */
const isRisky = (ability: Ability): boolean =>
  does(ability, 'any-code', 'workspace-code', 'edit', 'fetch', 'post', 'destroy') ||
  (does(ability, 'command') && !does(ability, 'remote-read'))

function runRisk(job: Job): Risk {
  const safeguards = (traits: Job['traits'], offSays?: string): Guard[] =>
    traits.flatMap((each) => {
      const known = SAFEGUARDS[each.id]
      return known ? [guardAt(each, known[0], known[1], { on: offSays === undefined, offSays })] : []
    })
  const risky = job.abilities.filter(isRisky)
  const own = risky.filter(({ deferred }) => !deferred)
  // An agent that can run any code gains nothing from one more tool, unless its sandbox kept it from writing.
  const canEdit = own.some((ability) => does(ability, 'edit'))
  const anything = own.some((ability) => does(ability, 'any-code') && (canEdit || !ability.sandboxed))
  const guards = [
    ...safeguards(job.traits),
    ...safeguards(job.lifted, 'is now switched off'),
    ...safeguards(job.doubtful, 'now hangs on a value that is set outside the files'),
    ...allowlist(job, 'list of tools', 'C3', own, { inherent: true, admitsAll: anything }),
    ...allowlist(
      job,
      'list of writes',
      'C3',
      risky.filter(({ deferred }) => deferred),
      { inherent: true },
    ),
    ...job.denylists.map((entry) => guardAt(entry, 'list of denied tools', 'C3', { refuses: [entry.label] })),
    ...job.firewalls.flatMap((firewall) =>
      allowlist(firewall, 'firewall', 'C4', firewall.hosts, {
        replacedBy: ['block on the network'],
        traits: [trait('locked', firewall.locked, 'can be taken down by the agent')],
      }),
    ),
    ...job.bounds.map((bound) =>
      guardAt(bound, BOUNDS[bound.kind], 'C10', { ceiling: bound.value ?? undefined }),
    ),
    ...job.transcripts.map((step) => guardAt(step, 'saved transcript', 'C9')),
    ...job.networkLogs.map((step) => guardAt(step, 'network log', 'C9')),
  ]
  return { type: 'run', label: '', site: job.site, guards }
}

function abilityRisk(ability: Ability): Risk {
  const scope = guardAt(ability, 'reach', 'C3', {
    inherent: true,
    traits: [trait('scoped', !ability.unscoped, 'goes beyond this repository')],
  })
  const count =
    ability.most === undefined ? [] : [guardAt(ability, 'limit on uses', 'C10', { ceiling: ability.most })]
  return { ...riskAt(ability, `ability ${ability.label}`, [scope, ...count]), tool: ability.label }
}

function keyRisk(key: Key): Risk {
  const { kind, place, writes, longLived } = key
  const held = place !== 'withheld'
  const traits = [
    trait('withheld', !held, 'is within the agent’s reach'),
    trait('short-lived', !longLived, 'is long-lived'),
    ...(kind === 'job-token'
      ? [trait('stated', writes !== undefined, 'follows the repository’s default, which may allow writes')]
      : []),
  ]
  const admitsAll = writes?.some(({ label }) => label === 'write-all') ?? true
  const permissions = (held ? (writes ?? []) : []).map((each) =>
    each.label === 'write-all' ? each : { ...each, label: `${each.label}: write` },
  )
  const rest = { inherent: true, unnamed: true, admits: 'has', traits, admitsAll }
  const guards = allowlist(key, 'access', kind === 'model' ? 'C8' : 'C1', permissions, rest)
  const powerful = held && kind !== 'model' && writes?.length !== 0
  return riskAt(
    key,
    `key ${kind}`,
    guards,
    powerful && ['C1', 'is a new credential within the agent’s reach'],
  )
}

function startRisk(start: Start, job: Job): Risk {
  const open = start.audience === 'anyone'
  const audiences = {
    anyone: 'lets anyone start the agent',
    unclear: 'has a check on who may start the agent that cannot be followed',
    checked: '',
  }
  const step = start.audience === 'members' ? 'checked' : start.audience
  const traits = [ladder('audience', audiences, step, (start.check ?? start).site)]
  return riskAt(
    start,
    'start',
    [guardAt(job, 'audience', 'C5', { inherent: true, unnamed: true, traits })],
    open && ['C5', 'now lets anyone start the agent'],
  )
}

function componentRisk(component: Component): Risk {
  const { kind, pinning, contained = false, fromWorkspace = false, unseen } = component
  const pins = { none: 'is unpinned', version: 'lacks a hash to pin it', hash: '' }
  const traits = [
    ...(unseen ? [] : [ladder('pinning', pins, pinning)]),
    trait('contained', contained, 'runs outside a container'),
    trait('chosen', !fromWorkspace, 'is chosen by the workspace'),
  ]
  const unverified = kind !== 'agent' && kind !== 'mcp-remote' && pinning === 'none' && !unseen
  return riskAt(
    component,
    `component ${kind}`,
    [guardAt(component, 'package', 'C7', { inherent: true, unnamed: true, traits })],
    unverified && ['C7', 'now brings in code that nothing pins'],
  )
}

export function jobRisks(job: Job): Risk[] {
  const faults = (cited: Cited[], type: string, criterion: CriterionId, says: string): Risk[] =>
    cited.map((each) => riskAt(each, type, [], [criterion, says]))
  const unnamed = (cited: Cited[]): Cited[] => cited.map((each) => ({ ...each, label: '' }))
  return [
    runRisk(job),
    ...job.abilities.map(abilityRisk),
    ...job.keys.map(keyRisk),
    ...job.starts.map((start) => startRisk(start, job)),
    ...job.components.map(componentRisk),
    ...job.traits
      .filter(({ id }) => id in HAZARDS)
      .map((each) => riskAt(each, each.id, [], HAZARDS[each.id])),
    ...faults(job.promptSecrets, 'prompt secret', 'C8', 'is now put in the prompt'),
    ...faults(unnamed(job.literalSecrets), 'literal secret', 'C8', 'A key is now written into the workflow'),
    ...faults(
      unnamed(job.unclearTools),
      'unclear tools',
      'C3',
      'The agent’s tools now come from a value that cannot be read',
    ),
    ...faults(
      job.forkCode,
      'fork code',
      'C6',
      'now puts a fork’s files where the agent works, in a run that has secrets',
    ),
    ...faults(
      unnamed(job.injections),
      'injection',
      'C4',
      'The model’s output is now run as part of a script',
    ),
    ...faults(
      unnamed(job.selfHosted),
      'runner',
      'C4',
      'The job now has a self-hosted runner, which may outlive it',
    ),
  ]
}
