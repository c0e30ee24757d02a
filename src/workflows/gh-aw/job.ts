/** The job that a gh-aw workflow compiles to. */
import { posix } from 'node:path'
import { dataAt } from '../../extract/data.js'
import type { Data } from '../../extract/facts.js'
import type { Cited } from '../../probes/probe.js'
import { code, list } from '../../probes/words.js'
import { agents, platform } from '../catalog.js'
import { does, type Ability, type Component, type Job, type Key, type TraitId } from '../job.js'
import { abilitiesOf, classify, commandDeeds } from '../read/abilities.js'
import { extensionsOf, literalSecretsIn } from '../read/components.js'
import { expand } from '../read/expressions.js'
import { distinct } from '../read/distinct.js'
import { jobToken, keysIn, realWrites } from '../read/keys.js'
import { nested, Options } from '../read/options.js'
import { entriesOf, lineOf, siteOf, textOf, textsOf, type Repository } from '../read/repository.js'
import type { Trigger } from '../read/run.js'
import { startsOf } from '../read/starts.js'
import { conditionsOf, Reading } from '../read/steps.js'
import { selfHostedOf } from '../read/surroundings.js'
import { actorCheckOf, boundsOf, traitsOf, unboundedOf } from '../read/traits.js'
import { EMPTY_SCOPE, marked } from '../read/values.js'
import { jobId, triggersOf, writesOf } from '../read/workflow.js'
import type { Frontmatter } from './source.js'

const COMMAND_EVENTS = [
  'issues',
  'issue_comment',
  'pull_request_review_comment',
  'discussion',
  'discussion_comment',
]
const MEMBER_EVENTS =
  /^(schedule|push|pull_request|release|label_command|merge_group|deployment\w*|check_\w+|\w+_(dispatch|call))$/
const ENGINE_KEYS: Record<string, string> = {
  claude: 'ANTHROPIC_API_KEY',
  codex: 'OPENAI_API_KEY',
  gemini: 'GEMINI_API_KEY',
}

/** Under `on`, triggers stand beside settings, and a slash command stands for the events that can carry one. */
function triggersIn(options: Options): Trigger[] {
  const [on] = options.nodes('.on')
  const written = on ? triggersOf(on.file, on.data) : []
  const triggers = written.flatMap((trigger): Trigger[] => {
    const { label } = trigger
    if (/^(slash_command|command)$|^\//.test(label)) {
      const events = textsOf(dataAt(on?.data, label, 'events')).map((event) =>
        event.replace('pull_request_comment', 'issue_comment'),
      )
      return (events.length > 0 && !events.includes('*') ? events : COMMAND_EVENTS).map((event) => ({
        ...trigger,
        label: event,
        types: [],
      }))
    }
    if (Object.hasOwn(platform().events, label) || MEMBER_EVENTS.test(label)) return [trigger]
    if (on?.data.kind !== 'scalar') return []
    // Shorthands, such as `issue opened` and `daily`.
    const [, noun, type = ''] = /^(issue|discussion|comment) (\w+)/.exec(label) ?? []
    const event = { issue: 'issues', comment: 'issue_comment' }[noun ?? ''] ?? noun
    return [{ ...trigger, label: event ?? label, types: event ? [type] : [] }]
  })
  return distinct(triggers)
}

function safeOutputsOf(options: Options, { site }: Frontmatter): Ability[] {
  const outputs = options.nodes('.safe-outputs').flatMap(({ file, data }) =>
    entriesOf(data).flatMap(({ key, line, value }): Ability[] => {
      const deeds = classify(platform()['safe-outputs'], key)
      if (!deeds || deeds.length === 0 || textOf(value) === 'false') return []
      const most = Number(textOf(dataAt(value, 'max')) ?? 1)
      const isCustom = /^(jobs|scripts|actions)$/.test(key)
      const unscoped =
        isCustom || ['target-repo', 'allowed-repos', 'allowed_repos'].some((name) => dataAt(value, name))
      const write = { deferred: true, most: most > 0 ? most : undefined }
      const merge = dataAt(value, 'auto-merge')
      const merges: Ability[] =
        merge && /^(true|squash|merge|rebase)$/i.test(textOf(merge) ?? '')
          ? [{ ...write, label: 'auto-merge', site: lineOf(file, merge.line), does: ['post', 'destroy'] }]
          : []
      return [{ ...write, label: key, site: lineOf(file, line), does: deeds, unscoped }, ...merges]
    }),
  )
  const byDefault: Ability = { label: 'create-issue', site, does: ['post'], deferred: true, most: 1 }
  return outputs.length > 0 ? distinct(outputs) : [byDefault]
}

function toolsOf(tools: Ability[], options: Options, servers: Component[], sandboxed: boolean): Ability[] {
  const commands = options.values('.tools.bash')
  const isList = options.nodes('.tools.bash').every(({ data }) => data.kind === 'sequence')
  const wildcard = commands.find(({ text }) => /^:?\*$/.test(text))
  const isLimited = options.find('.tools.bash') !== undefined && isList && !wildcard
  const own = tools.flatMap((tool): Ability[] =>
    isLimited && does(tool, 'any-code')
      ? commands.map(({ text, site }) => ({ label: `bash(${text})`, site, does: commandDeeds(text) }))
      : [wildcard && does(tool, 'any-code') ? { ...tool, site: wildcard.site } : tool],
  )
  const served = servers
    .filter(({ kind }) => kind !== 'plugin')
    .map(({ label, site, tools }): Ability => ({ label, site, does: ['extension'], unscoped: !tools }))
  return [...distinct(own).map((tool) => ({ ...tool, sandboxed })), ...served]
}

function keysOf(options: Options, frontmatter: Frontmatter, sandboxed: boolean, reading: Reading): Key[] {
  const { site } = frontmatter
  const outputs = safeOutputsOf(options, frontmatter)
  const [permissions] = options.nodes('.permissions')
  const writes = permissions ? (writesOf(permissions.file, permissions.data, reading) ?? []) : []
  const behindProxy = sandboxed ? 'withheld' : 'environment'
  // The compiler's own fallbacks are secrets that may well not exist.
  const isChosen = ({ label }: Key): boolean => !/^(GITHUB_TOKEN|GH_AW_)/.test(label)
  const under = (path: string, place: Key['place']): Key[] =>
    options.nodes(path).flatMap(({ file, data }) => {
      const named = data.kind === 'scalar' ? nested(['GITHUB_TOKEN'], data) : data
      return [...reading.values(file, named, EMPTY_SCOPE)]
        .filter(([name]) => !/^(otel|gh_aw)_/.test(name))
        .flatMap(([name, value]) => keysIn(name, value, writes, place))
        .filter(isChosen)
    })
  const engine = (options.values('.engine.id')[0] ?? options.values('.engine')[0])?.text ?? 'copilot'
  const paysWithToken = engine === 'copilot' && writes.some(({ label }) => label === 'copilot-requests')
  const model: Key = {
    label: ENGINE_KEYS[engine] ?? 'COPILOT_GITHUB_TOKEN',
    site,
    kind: 'model',
    place: behindProxy,
    longLived: true,
  }
  const canWrite = (realWrites(writes) ?? []).length > 0
  return distinct([
    jobToken(
      writes,
      permissions ? lineOf(permissions.file, permissions.data.line) : site,
      canWrite ? 'environment' : behindProxy,
    ),
    ...(paysWithToken ? [] : [model]),
    ...under('.env', 'environment'),
    ...under('.engine.env', behindProxy).filter(({ kind }) => kind !== 'model'),
    ...under('.tools.github.github-token', behindProxy),
    ...['', ...outputs.map(({ label }) => `.${label}`)].flatMap((name) =>
      under(`.safe-outputs${name}.github-token`, 'withheld'),
    ),
  ])
}

function firewallOf(options: Options, { site }: Frontmatter): Job['firewalls'] {
  const listed = [...options.values('.network'), ...options.values('.network.allowed')].map(
    ({ text, site }) => ({ label: text, site }),
  )
  const written = options.find('.network')
  const hosts = written ? distinct(listed) : [{ label: 'defaults', site }]
  return [{ label: 'gh-aw', site: written?.site ?? site, hosts, locked: true }]
}

function memoriesOf(options: Options): Job['memories'] {
  const isShared = (data: Data): boolean =>
    data.kind === 'sequence' ? data.items.some(isShared) : textOf(dataAt(data, 'scope')) === 'repo'
  return ['cache-memory', 'repo-memory'].flatMap((label) => {
    const [node] = options.nodes(`.tools.${label}`)
    return node && textOf(node.data) !== 'false'
      ? [{ label, site: lineOf(node.file, node.data.line), shared: isShared(node.data) }]
      : []
  })
}

/** `source` is the path of the Markdown file, whether or not it is there. */
export function ghAwJob(source: string, frontmatter: Frontmatter, repository: Repository): Job {
  const agent = agents().find(({ name }) => name === 'gh-aw')
  if (!agent) throw new Error('rubric/ci-agents has no entry for gh-aw')
  const { settings, site, missing, prompts } = frontmatter
  const options = new Options()
  options.settings.push(...settings)
  const traits = traitsOf(agent, options, site)
  const has = (id: TraitId): boolean => traits.traits.some((trait) => trait.id === id)
  const sandboxed = has('container-sandbox')
  const conditions = settings.flatMap(({ file, data }) => conditionsOf(file, data, EMPTY_SCOPE))
  const run = { triggers: triggersIn(options), conditions, needs: [], steps: [], lookups: [], called: [] }
  const starts = startsOf(run, undefined, actorCheckOf(traits), repository)
  if (starts.every(({ audience }) => audience === 'members')) {
    // With no event that an outsider can cause, the compiler writes no check either way.
    const aboutActors = ({ id }: { id: TraitId }): boolean => id === 'actor-check' || id === 'bot-check'
    traits.traits = traits.traits.filter((trait) => !aboutActors(trait))
    traits.lifted = traits.lifted.filter((trait) => !aboutActors(trait))
  }
  const extensions = extensionsOf(agent, options).map((each): Component => ({ ...each, contained: true }))
  const tools = abilitiesOf(agent, options, site, repository)
  const marks = prompts.flatMap(({ file, line, endLine }) => {
    const text = repository
      .lines(file)
      .slice(line - 1, endLine)
      .join('\n')
    return marked([expand(text, { file, line, endLine }, EMPTY_SCOPE, repository)], 'event-text')
  })
  const [runsOn] = options.nodes('.runs-on')
  const custom: Cited[] = ['.steps', '.post-steps', '.jobs'].flatMap((path) => options.find(path) ?? [])
  return {
    id: jobId(source, 'agent'),
    name: posix.basename(source),
    site,
    agents: [{ label: agent.name, site }],
    starts,
    ...traits,
    abilities: [
      ...toolsOf(tools.abilities, options, extensions, sandboxed),
      ...safeOutputsOf(options, frontmatter),
    ],
    unclearTools: [...tools.unclearTools, ...missing],
    denylists: [],
    keys: keysOf(options, frontmatter, sandboxed, new Reading(repository)),
    eventTexts: distinct(marks.map(({ label, site }) => ({ label, site }))),
    promptSecrets: [],
    literalSecrets: options.nodes('.mcp-servers').flatMap((servers) => literalSecretsIn(servers)),
    checkouts: [{ label: 'actions/checkout', site }],
    forkCode: [],
    injections: [],
    firewalls: sandboxed ? firewallOf(options, frontmatter) : [],
    networkLogs: sandboxed ? [{ label: 'gh-aw', site }] : [],
    transcripts: [],
    components: [
      { label: agent.name, site, kind: 'agent', pinning: 'hash', contained: sandboxed },
      ...extensions,
    ],
    memories: memoriesOf(options),
    bounds: boundsOf(agent, options, site),
    limitable: sandboxed,
    unbounded: settings[0].file === source ? unboundedOf(agent, options) : [],
    selfHosted: runsOn
      ? selfHostedOf({ settings: nested(['runs-on'], runsOn.data), site: siteOf(runsOn.file, runsOn.data) })
      : [],
    offers: agent.offers,
    notes: [
      ...missing.map(
        ({ label }) => `the import ${code(label)} could not be read, and may add tools, servers or hosts`,
      ),
      ...(custom.length > 0
        ? [`what the workflow adds under ${list(custom)} runs outside the sandbox, and was not rated`]
        : []),
      'a personal token that is saved as `GH_AW_GITHUB_TOKEN` takes the place of the job’s token, and no file shows whether there is one',
    ],
    filesRead: new Set(settings.map(({ file }) => file)).size,
  }
}

const weaknessesOf = ({ lifted, keys, starts, abilities, firewalls }: Job): string[] => [
  ...lifted.map(({ id }) => id),
  ...keys
    .filter(({ place }) => place !== 'withheld')
    .flatMap(({ label, writes }) => [label, ...(writes ?? []).map((write) => write.label)]),
  ...starts.filter(({ audience }) => audience === 'anyone').map(({ label }) => label),
  ...abilities
    .filter((ability) => does(ability, 'extension') || (ability.deferred && does(ability, 'destroy')))
    .map(({ label }) => label),
  ...firewalls.flatMap(({ hosts }) => hosts.filter(({ label }) => label === '*').map(({ label }) => label)),
]

/** The source has the lines that a person would change, but the lock file is what runs. */
export function eitherOf(source: Job, lock: Job): Job {
  const stated = new Set(weaknessesOf(source))
  const more = weaknessesOf(lock).filter((weakness) => !stated.has(weakness))
  if (more.length === 0 && source.unclearTools.length === 0) {
    // An older compiler knew fewer limits than today's defaults.
    const bounds = source.bounds.filter(
      ({ kind, implicit }) => !implicit || lock.bounds.some((each) => each.kind === kind),
    )
    return { ...source, bounds }
  }
  const why =
    more.length > 0
      ? `it is weaker than its source (${list(more)}); \`gh aw compile\` brings it up to date`
      : 'its source has imports that could not be read'
  return { ...lock, notes: [`the lock file was scored, because ${why}`, ...lock.notes] }
}
