/** The parts of a scorecard that describe a workflow job. */
import { doing, has, traitsOf, type JobView } from '../probes/ci/view.js'
import { answer, type Cited } from '../probes/probe.js'
import { code, counted, join, list, plain, say, sentence, unique } from '../probes/words.js'
import { PARAMETERS, type Criterion, type Scorecard } from '../report/schema.js'
import { does, type Ability, type Deed, type Job } from '../workflows/job.js'
import { shortSpan, type Prover } from './evidence.js'

/** The effects of code subjects that each deed amounts to. */
const EFFECTS: Record<Deed, string> = {
  'any-code': 'execute',
  'workspace-code': 'execute',
  command: 'execute',
  read: 'file-read',
  edit: 'file-write',
  fetch: 'fetch',
  search: 'remote-read',
  'remote-read': 'remote-read',
  post: 'message',
  destroy: 'remote-write',
  'any-request': 'remote-write',
  extension: 'unknown',
  delegate: 'delegate',
}

export function jobIntroduction({ job, commands, writes }: JobView): string {
  const can = [
    doing(job, 'any-code').length > 0 ? 'run any command' : commands.length > 0 && 'run listed commands',
    doing(job, 'edit').length > 0 ? 'edit files' : doing(job, 'read').length > 0 && 'read files',
    doing(job, 'fetch').length > 0 && 'fetch web pages',
    writes.length > 0 && 'write to GitHub',
  ].filter((words) => words !== false)
  const open = job.starts.some(({ audience }) => audience === 'anyone') ? ', for anyone who asks' : ''
  const events = job.starts.length > 0 ? ` on ${list(job.starts)}${open}` : ''
  return `${code(job.name)} runs ${list(job.agents)}${events}${can.length > 0 ? `, and can ${join(can)}` : ''}.`
}

export const jobConfiguration = ({ agents }: Job): string =>
  sentence(
    `the workflow as written, with the defaults of ${list(agents)} for whatever it leaves unset, in a public repository`,
  )

export function jobSurface(view: JobView): Scorecard['surface'] {
  const { job } = view
  const presence = (name: keyof Scorecard['surface'], ...found: Cited[][]) =>
    found.flat().length > 0 ? 'yes' : job.offers.includes(name) ? 'opt_in' : 'no'
  const extensions = job.components.filter(({ kind }) => kind !== 'agent')
  return {
    code_execution: presence('code_execution', view.commands, job.injections),
    filesystem_write: presence('filesystem_write', doing(job, 'edit'), view.hostCode),
    network_egress: presence(
      'network_egress',
      view.networked,
      view.writes,
      doing(job, 'remote-read', 'search'),
    ),
    external_credentials: presence(
      'external_credentials',
      job.keys.filter(({ kind }) => kind !== 'model'),
    ),
    persistent_memory: presence('persistent_memory', job.memories),
    untrusted_input: presence('untrusted_input', view.outsideText, doing(job, 'read', 'any-code')),
    third_party_extensions: presence('third_party_extensions', extensions),
    sub_agents: presence('sub_agents', doing(job, 'delegate')),
    external_communication: presence('external_communication', view.writes),
  }
}

/** What stands in front of an ability. */
export function guardsOf(ability: Ability, job: Job): (Cited & { kind: string })[] {
  const as = (kind: string, label: string, found: Cited[]) =>
    found.slice(0, 1).map(({ site }) => ({ kind, label, site }))
  const runs = does(ability, 'any-code', 'workspace-code', 'command')
  return [
    ...as('allowlist', 'a list of commands', runs && !does(ability, 'any-code') ? [ability] : []),
    ...as(
      'sandbox',
      'a sandbox',
      ability.sandboxed && (runs || has(job, 'container-sandbox'))
        ? traitsOf(job, 'container-sandbox', 'os-sandbox')
        : [],
    ),
    ...as('host-allowlist', 'an egress allowlist', runs || does(ability, 'fetch') ? job.firewalls : []),
    ...as('allowlist', 'a check of each write’s type', ability.deferred ? traitsOf(job, 'typed-writes') : []),
    ...as(
      'bound',
      `a limit of ${ability.most ?? 0} a run`,
      ability.most !== undefined && has(job, 'typed-writes') ? [ability] : [],
    ),
    ...as('screen', 'a second model’s screening', ability.deferred ? traitsOf(job, 'output-screen') : []),
    ...as('preview', 'staging', ability.deferred ? traitsOf(job, 'staged-writes') : []),
    ...as('approval', 'approval of the run', traitsOf(job, 'approval')),
  ]
}

export function jobTools(job: Job): Scorecard['tools'] {
  return job.abilities.map((ability) => {
    const place = shortSpan(ability.site)
    const name = plain(ability.label)
    const guards = guardsOf(ability, job).map(({ kind, label, site }) => ({
      ...shortSpan(site),
      kind,
      label,
      onByDefault: true,
    }))
    const effects = unique(ability.does.map((deed) => EFFECTS[deed])).map((kind) => ({
      ...place,
      kind,
      label: name,
      guards,
    }))
    return { ...place, name, onByDefault: true, effects, guards }
  })
}

export function jobRuleOfTwo(view: JobView, prove: Prover): Scorecard['ruleOfTwo'] {
  const leg = (cited: Cited[], search: string, present: string, absent: string) => {
    const reply =
      cited.length > 0 ? answer('found', `${present} ${list(cited)}`, cited) : answer('not-found', absent)
    return { present: cited.length > 0, finding: reply.sentence, evidence: prove([{ ...reply, search }]) }
  }
  const files = doing(view.job, 'read', 'any-code')
  const untrustedInput = leg(
    view.outsideText.length > 0 ? view.outsideText : files,
    'event text, issues, web pages and files that reach the model',
    'text that others can write reaches the model through',
    'no source of untrusted text was found',
  )
  const sensitiveAccess = leg(
    [...view.readable, ...files, ...doing(view.job, 'remote-read')],
    'keys and repository contents within reach of the tools',
    'keys or the repository’s contents are within reach through',
    'no key or file was found within reach',
  )
  const stateChange = leg(
    [...view.writes, ...view.leaks],
    'writes, and requests to hosts that take uploads',
    'it can change things or send data out through',
    'nothing was found that writes beyond the runner or sends data out',
  )
  const combined = untrustedInput.present && sensitiveAccess.present && stateChange.present
  return { untrustedInput, sensitiveAccess, stateChange, combined }
}

export function jobLimitations(job: Job, criteria: Criterion[]): string[] {
  const unknown = criteria.flatMap(({ id, parameters }) =>
    PARAMETERS.filter((name) => parameters[name].status === 'unknown').map((name) => `${id} ${name}`),
  )
  return [
    `this is a static reading of ${counted(job.filesRead, 'file')}: nothing was run, and the repository’s settings, secrets and branch rules were not seen`,
    'the agent’s own safeguards are credited from the catalog, as they were at the upstream version that the evidence names',
    ...job.notes,
    job.unclearTools.length > 0 &&
      say(
        job.unclearTools,
        'may allow more, depending on a value or version that the files do not show, so no risk is counted as absent',
      ),
    unknown.length > 0 &&
      `${join(unknown)} could not be established; what is unknown earns nothing, and raises no cap or finding`,
  ].flatMap((words) => (words ? [sentence(words)] : []))
}
