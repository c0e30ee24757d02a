/** Reads a compiled gh-aw workflow back into the frontmatter that would compile to it. */
import { dataAt } from '../../extract/data.js'
import type { Data } from '../../extract/facts.js'
import { inlineJson, nested, type Settings } from '../read/options.js'
import { entriesOf, itemsOf, lineOf, siteOf, textOf, type Repository } from '../read/repository.js'
import { HOLE } from '../read/values.js'
import type { Frontmatter } from './source.js'

/** Servers that the compiler adds by itself. */
const BUILT_IN =
  /^(github|safeoutputs|safe_?inputs|mcpscripts|agentic_?workflows|playwright|serena|web-fetch)$/

export const isLock = (file: string, repository: Repository): boolean =>
  /\.lock\.ya?ml$/.test(file) &&
  /gh-aw|GH_AW_/.test(repository.text(file) ?? '') &&
  !!dataAt(repository.data(file), 'jobs', 'agent')

const scalar = (value: string | boolean, line: number): Data => ({
  kind: 'scalar',
  value,
  line,
  endLine: line,
})

/** `${{ vars.X || '1000' }}` is rated at its constant. */
const constantIn = (text: string): string | undefined =>
  (text.includes('${{') ? /\|\|\s*'([^']*)'\s*\}\}/.exec(text)?.[1] : text) || undefined

export function readLock(file: string, repository: Repository): Frontmatter {
  const data = repository.data(file)
  const jobs = dataAt(data, 'jobs')
  const agent = dataAt(jobs, 'agent')
  const lines = repository.lines(file)
  const steps = itemsOf(dataAt(agent, 'steps'))
  const execution = steps.find((step) => textOf(dataAt(step, 'id')) === 'agentic_execution') ?? agent
  const site = lineOf(file, execution?.line ?? 1)
  const parts: Settings[] = []
  const set = (path: string, value: Data | undefined): void => {
    if (value) parts.push({ file, data: nested(path.split('.'), value) })
  }
  /** The first line of a part of the file that matches, as its first group. */
  const search = (pattern: RegExp, within = data): (Data & { value: string }) | undefined => {
    for (let line = within === data ? 1 : (within?.line ?? 1); line <= (within?.endLine ?? 0); line++) {
      const match = pattern.exec(lines[line - 1] ?? '')
      if (match) return { kind: 'scalar', value: match[1] ?? match[0], line, endLine: line }
    }
    return undefined
  }
  const variable = (name: string): Data | undefined =>
    entriesOf(jobs)
      .flatMap(({ value }) => [value, ...itemsOf(dataAt(value, 'steps'))])
      .map((holder) => dataAt(holder, 'env', name))
      .find(Boolean)
  const constant = (found: Data | undefined): Data | undefined => {
    const text = constantIn(textOf(found) ?? '')
    return found && text !== undefined ? scalar(text, found.line) : undefined
  }
  const json = (found: Data | undefined): Data | undefined =>
    found &&
    inlineJson({
      text: (textOf(found) ?? '').replace(/\$\{\{[^}]{0,500}\}\}/g, HOLE),
      marks: [],
      site: lineOf(file, found.line),
    })

  set('on', dataAt(data, 'on'))
  set('env', dataAt(data, 'env'))
  set('permissions', dataAt(agent, 'permissions') ?? dataAt(data, 'permissions'))
  set('runs-on', dataAt(agent, 'runs-on'))
  for (const job of ['pre_activation', 'activation']) set('if', dataAt(jobs, job, 'if'))
  const roles = variable('GH_AW_REQUIRED_ROLES')
  const isOpen = !roles || /\b(all|read)\b/.test(textOf(roles) ?? '')
  if (isOpen) set('on.roles', scalar('all', (roles ?? dataAt(data, 'on'))?.line ?? 1))
  set('on.bots', variable('GH_AW_ALLOWED_BOTS'))
  set('on.manual-approval', dataAt(jobs, 'activation', 'environment'))
  const metadata = search(/^# gh-aw-metadata:.*/)
  // Compilers that name the agent here also note strict mode, and leave it out where it is off.
  if (metadata?.value.includes('"agent_id"') && !metadata.value.includes('"strict":true'))
    set('strict', scalar(false, metadata.line))
  set('engine', variable('GH_AW_INFO_ENGINE_ID'))
  set('engine.env', dataAt(execution, 'env'))

  if (!search(/(^|\s)awf\s+-/, execution)) set('sandbox.agent', scalar(false, site.line))
  const hosts = json(variable('GH_AW_INFO_ALLOWED_DOMAINS') ?? search(/^\s*allowed_domains: (\[.*\])/))
  set('network.allowed', hosts)
  if (search(/"allowDomains\\?":\[[^\][]*"\*\\?"/, execution))
    set('network.allowed', {
      kind: 'sequence',
      items: [scalar('*', site.line)],
      line: site.line,
      endLine: site.line,
    })

  set('timeout-minutes', constant(dataAt(execution, 'timeout-minutes')))
  set(
    'max-turns',
    constant(dataAt(execution, 'env', 'GH_AW_MAX_TURNS')) ?? search(/maxRuns\\?":(\d+)/, execution),
  )
  const credits = search(/^\s*GH_AW_MAX_AI_CREDITS(?:="|: )(.*?)"?$/, execution)
  set(
    'max-ai-credits',
    constant(credits) ?? search(/maxAiCredits\\?":(\d+)/, execution) ?? scalar('-1', site.line),
  )
  set('max-daily-ai-credits', constant(variable('GH_AW_MAX_DAILY_AI_CREDITS')) ?? scalar('-1', site.line))

  const outputs = json(variable('GH_AW_SAFE_OUTPUTS_HANDLER_CONFIG') ?? variable('GH_AW_SAFE_OUTPUTS_CONFIG'))
  for (const { key, value } of entriesOf(outputs)) {
    const name = `safe-outputs.${key.replaceAll('_', '-')}`
    set(name, value)
    set(`${name}.protected-files`, dataAt(value, 'protected_files_policy'))
  }
  for (const kind of ['jobs', 'scripts', 'actions'])
    set(`safe-outputs.${kind}`, variable(`GH_AW_SAFE_OUTPUT_${kind.toUpperCase()}`))
  const writer = dataAt(jobs, 'safe_outputs')
  set(
    'safe-outputs.github-token',
    dataAt(
      itemsOf(dataAt(writer, 'steps')).find((step) => textOf(dataAt(step, 'id')) === 'process_safe_outputs'),
      'with',
      'github-token',
    ),
  )
  if (writer && !dataAt(jobs, 'detection') && !search(/parse_(threat_)?detection_results/, agent))
    set('safe-outputs.threat-detection', scalar(false, writer.line))
  set('safe-outputs.staged', variable('GH_AW_INFO_STAGED'))

  set('tools.cache-memory', search(/\/tmp\/gh-aw\/cache-memory/, agent))
  set('tools.repo-memory', search(/\/tmp\/gh-aw\/repo-memory/, agent))
  const listed = lines.slice(site.line - 1, execution?.endLine).flatMap((text, index) => {
    const command = /^\s*# (?:--allow-tool shell|- Bash)\((.*)\)$/.exec(text)?.[1]
    return command ? [scalar(command, site.line + index)] : []
  })
  if (listed.length > 0)
    set('tools.bash', { kind: 'sequence', items: listed, line: site.line, endLine: site.line })
  else if (
    /^(copilot|claude)$/.test(textOf(variable('GH_AW_INFO_ENGINE_ID')) ?? '') &&
    !search(/--allow-all-tools|# (--allow-tool shell|- Bash)$/, execution)
  )
    set('tools.bash', scalar(false, site.line))

  const gateway = dataAt(
    steps.find((step) => /"mcpServers"/.test(textOf(dataAt(step, 'run')) ?? '')),
    'run',
  )
  const config = /^\{\n {2}"mcpServers".*(?:\n .*)*\n\}$/m.exec(textOf(gateway) ?? '')
  if (gateway && config) {
    const text = config[0]
      .replace(/\\\$/g, '$')
      .replace(/\$\{\{[^}]{0,500}\}\}|(?<=": )\$\S{0,100}?(?=,?$)/gm, HOLE)
    const skipped = config.input.slice(0, config.index).split('\n').length
    for (const { key, value } of entriesOf(
      dataAt(inlineJson({ text, marks: [], site: siteOf(file, gateway) }, skipped), 'mcpServers'),
    )) {
      if (key === 'github')
        set('tools.github.min-integrity', dataAt(value, 'guard-policies', 'allow-only', 'min-integrity'))
      if (BUILT_IN.test(key)) continue
      set('mcp-servers', nested([key], value))
    }
    if (!/"github": \{/.test(text) && !search(/awmg-cli-proxy|--difc-proxy-host/, execution))
      set('tools.github', scalar(false, gateway.line))
  }
  const activation = dataAt(jobs, 'activation')
  return {
    settings: [{ file, data: nested(['lock'], scalar(true, 1)) }, ...parts],
    site,
    missing: [],
    prompts: itemsOf(dataAt(activation, 'steps'))
      .filter((step) => /^Create prompt/.test(textOf(dataAt(step, 'name')) ?? ''))
      .map((step) => siteOf(file, step)),
  }
}
