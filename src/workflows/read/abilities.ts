/** The tools and commands that an agent is left with, once its lists of them are applied. */
import { dataAt } from '../../extract/data.js'
import { matchesText } from '../../model/catalog/pattern.js'
import type { Site } from '../../model/subject.js'
import { siteKey, type Cited } from '../../probes/probe.js'
import { platform, type Agent } from '../catalog.js'
import { does, type Ability, type Component, type Deed, type Job } from '../job.js'
import { distinct } from './distinct.js'
import { splitList, type Options } from './options.js'
import { entriesOf, itemsOf, lineOf, siteOf, STEP, textOf, type Repository } from './repository.js'
import { HOLE, LONGEST_NAME, shown, type Value } from './values.js'

type Tool = Agent['tools'][number]

/** An item of a list of tools: `Bash(git add:*)` has the name `Bash` and the pattern `git add:*`. */
interface Rule extends Cited {
  name: string
  pattern?: string | undefined
}

export const classify = (table: { match: string[]; does: Deed[] }[], text: string): Deed[] | undefined =>
  table.find(({ match }) => matchesText(match, text.slice(0, LONGEST_NAME)))?.does

/** What the model can do with a command that starts like this, or, if `exact`, with this very command. */
export function commandDeeds(pattern: string, exact = false): Deed[] {
  const prefix = pattern
    .replace(/:?\*[^]*$/, '')
    .replaceAll(':', ' ')
    .trim()
  if (prefix === '') return ['any-code']
  const deeds = classify(platform().commands, prefix) ?? ['command']
  if (!exact || pattern.includes('*')) return deeds
  return deeds.includes('any-code')
    ? ['workspace-code']
    : deeds.filter((deed) => deed !== 'destroy' && deed !== 'fetch' && deed !== 'any-request')
}

function rulesIn(values: Value[], repository: Repository): Rule[] {
  return values.flatMap(({ text, site }) =>
    splitList(text).map((written) => {
      repository.spend(5 * STEP)
      const item = written.replace(/^["']|["']$/g, '')
      const [, name = item, pattern] = /^([^(]+)\((.*)\)$/s.exec(item) ?? []
      const whole = pattern === undefined || /^:?\**$/.test(pattern.trim())
      return {
        label: shown(item),
        site: repository.locate(site, item),
        name,
        pattern: whole ? undefined : pattern,
      }
    }),
  )
}

function rulesOf(names: string[], wanted: RegExp, options: Options, repository: Repository): Rule[] {
  return names.flatMap((option) => {
    // opencode maps each pattern to a decision.
    const mapped = (option.startsWith('.') ? options.nodes(option) : []).flatMap(({ file, data }) =>
      entriesOf(data)
        .filter(({ value }) => wanted.test(textOf(value) ?? ''))
        .map(({ key, line }) => ({
          text: `${option.split('.').at(-1) ?? ''}(${key})`,
          marks: [],
          site: lineOf(file, line),
        })),
    )
    return rulesIn([...options.values(option), ...mapped], repository)
  })
}

/** A prompt such as `/triage 12` runs a checked-in command, whose frontmatter can allow tools. */
function slashCommandRules(
  { slashCommands, prompts }: Agent,
  options: Options,
  repository: Repository,
): Rule[] {
  const name = [...prompts, '-p', '--print']
    .flatMap((option) => options.values(option))
    .map(({ text }) => /^\s*\/([\w:-]+)/.exec(text)?.[1])
    .find(Boolean)
  const file = slashCommands && name && repository.find(`${slashCommands}/${name.replaceAll(':', '/')}.md`)
  if (!file) return []
  const items = itemsOf(dataAt(repository.data(file), 'allowed-tools'))
  return rulesIn(
    items.map((item) => ({ text: textOf(item) ?? '', marks: [], site: siteOf(file, item) })),
    repository,
  )
}

function extensionTool({ label, site, name, pattern }: Rule): Ability[] {
  const [, server = name, tool = pattern ?? ''] = /^mcp__(.+?)(?:__(.*))?$/.exec(name) ?? []
  const unscoped = /^\*?$/.test(tool)
  if (/^github([-_]|$)/.test(server)) {
    const deeds = classify(platform()['github-tools'], unscoped ? (server === 'github' ? '' : 'post') : tool)
    return [{ label, site, does: deeds ?? [] }]
  }
  return name.startsWith('mcp__') ? [{ label, site, does: ['extension'], unscoped }] : []
}

/** The tools of a server, for an agent that may call any that the server's own entry lets through. */
export function servedTools({ label, site, tools, isGitHub }: Component): Ability[] {
  if (!isGitHub) return [{ label, site, does: ['extension'], unscoped: !tools }]
  return (tools ?? ['']).map((tool) => ({
    label: tool || label,
    site,
    does: classify(platform()['github-tools'], tool) ?? [],
  }))
}

export function abilitiesOf(
  agent: Agent,
  options: Options,
  site: Site,
  repository: Repository,
): Pick<Job, 'abilities' | 'unclearTools' | 'denylists'> {
  const allowed = [
    ...rulesOf(agent.allow, /^allow$/, options, repository),
    ...slashCommandRules(agent, options, repository),
  ]
  const denied = rulesOf(agent.deny, /^deny$/, options, repository)
  const only = rulesOf(agent.only, /^allow$/, options, repository)
  const isLimited =
    agent.only.some((option) => options.find(option)) && !only.some(({ name }) => name === 'default')
  const unclearTools = [...options.unread, ...[...allowed, ...only].filter(({ name }) => name.includes(HOLE))]
  const naming = (tool: Tool, rules: Rule[]): Rule[] =>
    rules.filter(({ name }) => matchesText(tool.names, name))

  function granted(tool: Tool): Ability[] {
    const [label = ''] = tool.names
    const kept = naming(tool, only)
    const refused = naming(tool, denied)
    const isChosen = !isLimited || kept.length > 0 || tool.does.includes('post')
    if (
      !isChosen ||
      refused.some(({ pattern, name }) => !pattern && name.toLowerCase() === label.toLowerCase())
    )
      return []
    const { holds, by } = options.isOn(tool)
    // Only tools that raise findings are left out when a value that cannot be read decides.
    const isDoubtful =
      holds === 'unclear' && tool.does.some((deed) => deed === 'any-code' || deed === 'fetch')
    if (isDoubtful && by) unclearTools.push(by)
    // Settings that could not be read may hold the list that takes it away.
    const mayBeLimited =
      options.unread.length > 0 && agent.only.some((option) => option.startsWith('.')) && !isLimited
    const byDefault: Rule[] =
      holds !== false && !isDoubtful && !mayBeLimited ? [{ label, name: label, site: by?.site ?? site }] : []
    const rules = [...naming(tool, allowed), ...byDefault].flatMap((rule) =>
      isLimited && !rule.pattern && kept.length > 0 ? kept : [rule],
    )
    const whole = rules.find(({ pattern }) => !pattern)
    const runsCommands = tool.does.includes('any-code')
    if (whole) return [{ label, site: whole.site, does: tool.does }]
    if (!runsCommands)
      return rules.slice(0, 1).map((rule) => ({
        label,
        site: rule.site,
        does: tool.does.map((deed) => (deed === 'fetch' ? 'remote-read' : deed)),
      }))
    return rules
      .filter(({ pattern }) => !refused.some((rule) => rule.pattern === pattern))
      .map((rule) => ({
        label: rule.label,
        site: rule.site,
        does: commandDeeds(rule.pattern ?? '', agent.exactCommands),
      }))
  }

  const all = [...agent.tools.flatMap(granted), ...allowed.flatMap(extensionTool)]
  const checkedIn = new Set(
    options.settings.filter(({ fromWorkspace }) => fromWorkspace).map(({ file }) => file),
  )
  const untrusted = new Set(
    agent.needsTrust
      .flatMap((option) => options.values(option))
      .filter(({ site }) => checkedIn.has(site.file))
      .map(siteKey),
  )
  const mayBeIgnored = (ability: Ability): boolean =>
    untrusted.has(siteKey(ability)) && does(ability, 'any-code', 'fetch', 'destroy')
  return {
    abilities: distinct(all.filter((ability) => !mayBeIgnored(ability))).map((ability) =>
      untrusted.has(siteKey(ability)) ? { ...ability, inferred: true } : ability,
    ),
    unclearTools: [...unclearTools, ...all.filter(mayBeIgnored)],
    denylists: denied.map(({ label, site }) => ({ label, site })),
  }
}
