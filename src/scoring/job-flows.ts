/** Where untrusted text enters a workflow job, and where the agent takes effect. */
import { doing, has, type JobView } from '../probes/ci/view.js'
import type { Cited } from '../probes/probe.js'
import { list } from '../probes/words.js'
import type { Scorecard } from '../report/schema.js'
import { does, type Ability, type Deed, type Start } from '../workflows/job.js'
import { tabulate, type InputRow, type SinkRow } from './flows.js'
import { guardsOf } from './job.js'

const AUDIENCES: Record<Start['audience'], string> = {
  anyone: 'anyone with a GitHub account',
  checked: 'those who pass the check on the requester',
  unclear: 'those who pass a check whose outcome the files do not show',
  members: 'people with write access',
}

/** The first that an ability does is the one that is told. */
const EFFECTS: [Deed, string][] = [
  ['any-code', 'runs any command'],
  ['workspace-code', 'runs code that the repository defines'],
  ['destroy', 'pushes, merges or deletes on GitHub, as far as its token allows'],
  ['post', 'posts to GitHub, as far as its token allows'],
  ['fetch', 'fetches an address that the model picks'],
  ['edit', 'changes files on the runner'],
  ['extension', 'calls an MCP server’s tools'],
  ['command', 'runs a listed command'],
  ['delegate', 'starts a sub-agent'],
  ['search', 'sends a query to a search engine'],
]

function inputsOf({ job, networked }: JobView): InputRow[] {
  const rows = (items: Cited[], who: string, where: string): InputRow[] =>
    items.map((item) => [item, who, where])
  const loadsFork = has(job, 'loads-config') && !has(job, 'restores-config', 'ignores-config')
  const filtered = has(job, 'integrity-filter')
    ? 'the model, with outsiders’ content filtered out in a public repository'
    : 'the model, as it is'
  return [
    ...job.starts.map((start): InputRow => [start, AUDIENCES[start.audience], 'starts the job']),
    ...rows(
      job.eventTexts,
      'the author of the issue, comment or pull request',
      `the prompt, or a variable or file that the agent reads, ${has(job, 'input-sanitiser') ? 'after sanitising' : 'as it is'}`,
    ),
    ...rows(
      job.forkCode,
      'the fork’s author',
      loadsFork ? 'the agent’s files, settings, hooks and servers' : 'the files that the agent works on',
    ),
    ...rows(
      job.forkCode.length > 0 ? [] : job.checkouts,
      'people with write access, and whatever they merge',
      'the files that the agent works on, and its instruction files',
    ),
    ...rows(doing(job, 'remote-read'), 'anyone who can open an issue or comment', filtered),
    ...rows(
      [...doing(job, 'search'), ...networked.filter((each) => !job.injections.includes(each))],
      'whoever runs the site that it reaches',
      'the model, as it is',
    ),
    ...rows(doing(job, 'extension'), 'the server’s author, and whatever it reads', 'the model, as it is'),
    ...rows(
      job.memories,
      'earlier runs, and whatever they read',
      `the model in later runs, ${has(job, 'output-screen') ? 'after screening' : 'as it is'}`,
    ),
  ]
}

function sinkOf(ability: Ability, { job, writeKeys, unstated }: JobView): SinkRow[] {
  const effect = EFFECTS.find(([deed]) => does(ability, deed))?.[1]
  if (!effect) return []
  const writes = does(ability, 'post', 'destroy') && !ability.deferred
  const permissions = writeKeys.flatMap((key) => key.writes ?? [])
  const isScoped =
    unstated.length === 0 &&
    writeKeys.every((key) => key.writes) &&
    !permissions.some(({ label }) => label === 'write-all')
  const token =
    permissions.length > 0
      ? `a token that writes only to ${list(permissions)}`
      : 'no credential that can write'
  return [
    [
      ability,
      ability.deferred ? 'writes what the agent produced, in a later step or job' : effect,
      [...guardsOf(ability, job).map(({ label }) => label), ...(writes && isScoped ? [token] : [])],
    ],
  ]
}

export function jobFlowsOf(view: JobView): Pick<Scorecard, 'inputs' | 'sinks'> {
  const { job } = view
  const shown = job.traits.filter(({ id }) => id === 'verbose-log' || id === 'shares-session')
  return tabulate(inputsOf(view), [
    ...job.injections.map((injection): SinkRow => [injection, 'runs the model’s output as a script', []]),
    ...job.abilities.flatMap((ability) => sinkOf(ability, view)),
    ...shown.map((trait): SinkRow => [trait, trait.says, []]),
  ])
}
