/** What the steps around an agent do for it, or to it. */
import { posix } from 'node:path'
import { dataAt } from '../../extract/data.js'
import { matchesText } from '../../model/catalog/pattern.js'
import type { Cited } from '../../probes/probe.js'
import { platform } from '../catalog.js'
import { does, type Ability, type Deed, type Job, type Start } from '../job.js'
import { classify } from './abilities.js'
import { outlivesFailure } from './conditions.js'
import { splitList } from './options.js'
import { itemsOf, lineOf, textOf, type Repository } from './repository.js'
import { commandLine, givenTo, type Launch, type Run, type Step } from './run.js'
import { fileKey } from './shell.js'
import { reaches } from './starts.js'
import { isKnown, isOn, LONGEST_NAME, marked, type Value } from './values.js'

const PULL_REF = /(^|\/|\s)pull\/[^/\s]+\/(head|merge)/
const GUARDED_EVENTS = ['pull_request_target', 'workflow_run']

export const stepsBefore = (run: Run, step: Step): Step[] => run.steps.slice(0, run.steps.indexOf(step))

export function selfHostedOf({ settings, site }: Pick<Run, 'settings' | 'site'>): Cited[] {
  const runsOn = dataAt(settings, 'runs-on')
  return [...itemsOf(runsOn), ...itemsOf(dataAt(runsOn, 'labels'))]
    .filter((label) => textOf(label) === 'self-hosted')
    .map(({ line }) => ({ label: 'self-hosted', site: lineOf(site.file, line) }))
}

export function networkOf(
  run: Run,
  step: Step,
  repository: Repository,
): Pick<Job, 'firewalls' | 'networkLogs' | 'notes'> {
  // It watches the runner, and not a container that the job runs in.
  const steps = dataAt(run.settings, 'container') ? [] : stepsBefore(run, step)
  const guard = steps.find(
    ({ action, conditions }) => action === 'step-security/harden-runner' && conditions.length === 0,
  )
  if (!guard) return { firewalls: [], networkLogs: [], notes: [] }
  const { inputs, site } = guard
  const policy = inputs.get('egress-policy')
  const networkLogs = [
    { label: 'harden-runner', site: policy?.site ?? site, onlyAudits: policy?.text.trim() === 'audit' },
  ]
  const endpoints = inputs.get('allowed-endpoints')
  if (
    inputs.has('policy') ||
    isOn(inputs.get('use-policy-store')) ||
    [policy, endpoints].some((each) => each && !isKnown(each))
  )
    return {
      firewalls: [],
      networkLogs,
      notes: ['the policy of `harden-runner` is kept outside the workflow, so it earns nothing here'],
    }
  if (policy && policy.text.trim() !== 'block') return { firewalls: [], networkLogs, notes: [] }
  const hosts = splitList(endpoints?.text ?? '').map((entry) => ({
    label: entry.slice(0, LONGEST_NAME).replace(/:\d+$/, ''),
    site: repository.locate(endpoints?.site ?? site, entry),
  }))
  // The older `disable-sudo` leaves Docker, which is as good as root.
  const locked = isOn(inputs.get('disable-sudo-and-containers'))
  return {
    firewalls: [{ label: 'harden-runner', site: policy?.site ?? site, hosts, locked }],
    networkLogs,
    notes: [],
  }
}

/** A list of hosts that the agent's own action enforces, through a proxy that any code can go around. */
export function ownFirewallOf({ agent, options }: Launch, repository: Repository): Job['firewalls'] {
  const [list] = agent.allowedHosts === undefined ? [] : options.values(agent.allowedHosts)
  if (!list || !isKnown(list)) return []
  const hosts = splitList(list.text).map((entry) => ({
    label: entry.slice(0, LONGEST_NAME).replace(/^\./, '*.'),
    site: repository.locate(list.site, entry),
  }))
  return [{ label: agent.allowedHosts ?? '', site: list.site, hosts, locked: false }]
}

const holds = (outer = '.', inner: string): boolean =>
  !posix.relative(posix.join('/w', outer), posix.join('/w', inner)).startsWith('..')

const isFork = (value: Value | undefined): boolean =>
  marked([value], 'fork-ref').length > 0 || PULL_REF.test(value?.text ?? '')

/** The value that makes a step fetch a pull request's code into this folder. */
function forkRefOf(step: Step, fetched: Set<string>, folder: string): Value | undefined {
  if (step.action === 'actions/checkout') {
    const here = holds(step.inputs.get('path')?.text, folder)
    return here ? [step.inputs.get('ref'), step.inputs.get('repository')].find(isFork) : undefined
  }
  const line = commandLine(step)
  if (!holds(step.folder, folder)) return undefined
  if (line.startsWith('gh pr checkout')) return step.words[0]
  if (!/^git (checkout|switch|merge|pull|reset) /.test(line) || line.includes(' -- ')) return undefined
  return step.words.find((word) => isFork(word) || fetched.has(word.text))
}

export function forkCodeOf(
  launch: Launch,
  run: Run,
  starts: Start[],
  repository: Repository,
): Job['forkCode'] {
  const steps = stepsBefore(run, launch.step)
  const folder = fileKey(
    launch.agent.folder.flatMap((option) => launch.options.values(option))[0]?.text ??
      launch.step.folder ??
      '.',
  ).replace(/\/$/, '')
  const refs = steps
    .filter((step) => commandLine(step).startsWith('git fetch'))
    .flatMap(({ words }) => words.filter(isFork))
  const fetched = new Set(refs.flatMap(({ text }) => ['FETCH_HEAD', ...text.split(':').slice(1)]))
  return steps.flatMap((step) => {
    const ref = forkRefOf(step, fetched, folder)
    if (!ref) return []
    const refuses =
      step.action !== '' &&
      matchesText(platform().actions.forkGuard, step.ref) &&
      !isOn(step.inputs.get('allow-unsafe-pr-checkout'))
    // A review of a fork's pull request gets no secrets.
    const triggers = run.triggers.filter(
      ({ label }) => label === 'issue_comment' || (!refuses && GUARDED_EVENTS.includes(label)),
    )
    const by = (who: 'outsider' | 'member') =>
      triggers.filter((each) => reaches(run, [step, launch.step], each, who, repository))
    const open = by('outsider').some(({ label }) =>
      starts.some((start) => start.label === label && start.audience === 'anyone'),
    )
    return open || by('member').length > 0
      ? [
          {
            label: step.action || commandLine({ words: step.words.slice(0, 3) }).replace(/ ?\uFFFC.*/, ''),
            site: ref.site,
            vouched: !open,
          },
        ]
      : []
  })
}

const madeBy = (values: Value[], kind: 'model-output' | 'transcript', { id }: Run): boolean =>
  marked(values, kind).some(({ job }) => job === id)

export function transcriptsOf({ agent, options, step }: Launch, run: Run): Job['transcripts'] {
  const printed = options.test(agent.printsTranscript)
  const kept = run.steps.filter(
    (each) =>
      (/upload-artifact$/.test(each.action) ||
        /^(aws s3|gsutil|gcloud storage) cp /.test(commandLine(each))) &&
      madeBy(each.reads, 'transcript', run),
  )
  return [
    ...(printed.holds === true && printed.by && !step.captured
      ? [{ ...printed.by, onFailure: true, inLog: true }]
      : []),
    ...kept.map(({ action, words, site, conditions }) => ({
      label: action || (words[0]?.text ?? ''),
      site,
      onFailure: conditions.some(outlivesFailure),
    })),
  ]
}

const isProgram = (step: Step): boolean => /^(python3?|node|bun|deno|ruby|tsx) [\w.]/.test(commandLine(step))

function writeOf(step: Step): { label: string; does: Deed[] } | undefined {
  if (step.action) {
    const writes =
      step.script === '' ||
      /\.(create|update|add|remove|delete|merge|set)(?!Output|Failed|Secret)\w{0,40}\(|graphql\(|(require|import)\(['"`][.$]/.test(
        step.script ?? '',
      )
    const deeds = writes ? classify(platform().actions.writers, step.action) : undefined
    return deeds && { label: step.action, does: deeds }
  }
  const line = commandLine(step)
  if (/^curl .*(-X ?(POST|PUT|PATCH)|--data|--json| -d )/.test(line)) return { label: 'curl', does: ['post'] }
  // A program of the project's that is given a token is taken to use it.
  if (isProgram(step) && marked(step.env.values(), 'job-token', 'app-token').length > 0)
    return { label: commandLine({ words: step.words.slice(0, 2) }), does: ['post'] }
  // The command is fixed, so only where it is seen to lead counts.
  if (/^git push\b/.test(line))
    return {
      label: 'git push',
      does: /[ :](main|master)$/.test(line) ? ['destroy', 'edit'] : ['post', 'edit'],
    }
  const label = commandLine({ words: step.words.slice(0, line.startsWith('gh api') ? 2 : 3) })
  if (label === 'gh api')
    return / (-[fFX]|--(method|field|raw-field|input))\b/.test(line) ? { label, does: ['post'] } : undefined
  const deeds = line.startsWith('gh ')
    ? classify(platform().commands, label)?.filter((deed) => deed === 'post' || deed === 'destroy')
    : undefined
  return deeds && deeds.length > 0 ? { label, does: deeds } : undefined
}

/** Writes that later steps and jobs make with what the agent said, or with the files that it changed. */
export function deferredWritesOf(launch: Launch, run: Run, runs: Run[], own: Ability[]): Ability[] {
  const edits = own.some((ability) => does(ability, 'edit', 'any-code'))
  const later = run.steps.slice(run.steps.indexOf(launch.step) + 1)
  const others = runs.filter((other) => other !== run).flatMap(({ steps }) => steps)
  const writes = (steps: Step[], sameDisk: boolean): Ability[] =>
    steps.flatMap((step) => {
      const write = writeOf(step)
      if (!write) return []
      // A command sees only the variables that it names.
      const given = step.action || isProgram(step) ? givenTo(step) : [...step.words, ...step.reads]
      const readsFile =
        /--(body-file|input)\b|=@/.test(commandLine(step)) ||
        step.inputs.has('body-path') ||
        /readFile/.test(step.script ?? '')
      const takesFiles = sameDisk && edits && (write.does.includes('edit') || readsFile)
      if (!takesFiles && !madeBy(given, 'model-output', run)) return []
      return [
        {
          label: write.label,
          site: step.site,
          does: write.does.filter((deed) => deed !== 'edit'),
          deferred: true,
          most: 1,
        },
      ]
    })
  return [...writes(later, true), ...writes(others, false)]
}

/** What the agent is told: its prompt, the files that hold one, and the variables and files that it is pointed at. */
export function promptsOf(
  { agent, step, options, files }: Launch,
  repository: Repository,
): { direct: Value[]; named: Value[] } {
  const paths = agent.promptFiles.flatMap((option) => options.values(option))
  const isFlagValue = (index: number): boolean =>
    /key|token|config|settings|header/i.test(
      /^-[\w-]+/.exec(step.words[index]?.text ?? '')?.[0] ??
        /^-[\w-]+$/.exec(step.words[index - 1]?.text ?? '')?.[0] ??
        '',
    )
  const direct = [
    ...agent.prompts.flatMap((option) => options.values(option)),
    ...paths.flatMap(({ text }) => files.get(fileKey(text)) ?? []),
    ...step.words.filter((_, index) => !isFlagValue(index)),
    ...(step.action ? [] : step.reads.slice(0, 1).filter(({ text }) => !text.trimStart().startsWith('{'))),
  ]
  const checkedIn = paths.map(({ text }) => repository.text(repository.find(text.trim()) ?? '') ?? '')
  const words = new Set(
    [...direct.map(({ text }) => text), ...checkedIn]
      .join(' ')
      .toLowerCase()
      .match(/[\w-]+(\.\w+)*/g),
  )
  const named = [...step.env, ...files].filter(([name]) =>
    words.has(name.toLowerCase().split('/').at(-1) ?? ''),
  )
  return { direct, named: named.map(([, value]) => value) }
}
