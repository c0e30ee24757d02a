/** Recognises the steps that start an agent, and gathers what each is told. */
import { posix } from 'node:path'
import { matchesText } from '../../model/catalog/pattern.js'
import { agents, type Agent } from '../catalog.js'
import { inlineJson, merged, nested, Options } from './options.js'
import { STEP, type Repository } from './repository.js'
import type { Launch, Step } from './run.js'
import { fileKey } from './shell.js'
import { HOLE, isKnown, LONGEST_NAME, splitWords, type Value } from './values.js'

const WRAPPER = /^(sudo|env|exec|time|nohup|command|timeout|stdbuf|nice|xvfb-run)$/
const RUNNER = /^(npx|bunx|pnpx|uvx|(pnpm|yarn) (dlx|exec)|npm exec|(pipx|uv|poetry) run|python3? -m) /
const MINUTES: Record<string, number> = { '': 1 / 60, s: 1 / 60, m: 1, h: 60, d: 1440 }

/** `@scope/name@1.2` or `name==1.2` as its name and version. */
export function packageOf(text: string): { name: string; version: string } {
  const [, name = text, version = ''] =
    /^(@?[^@=<>~[]+)(?:\[[^\]]*\])?(?:(?:@|==)(.*)|[<>~].*)?$/.exec(text) ?? []
  return { name, version }
}

/** The command that `sudo`, `timeout`, `npx` and the like go on to run. */
export function unwrapped(step: Step): Step {
  const env = new Map(step.env)
  const minutes = [...step.minutes]
  let fetched: Value | undefined
  let at = 0
  const text = (index = at): string => step.words[index]?.text ?? ''
  for (;;) {
    const program = posix.basename(text())
    const runner = RUNNER.exec(`${program} ${text(at + 1)} `)?.[1]
    if (!runner && (!WRAPPER.test(program) || (program === 'command' && /^-v$/i.test(text(at + 1))))) break
    at += runner?.split(' ').length ?? 1
    for (let word; (word = step.words[at]); at++) {
      const [, name, value = ''] = /^(\w+)=([^]*)$/.exec(word.text) ?? []
      const [, length, unit = ''] = (program === 'timeout' && /^([\d.]+)([smhd]?)$/.exec(word.text)) || []
      if (name) env.set(name.toLowerCase(), { ...word, text: value })
      else if (length) minutes.push({ ...word, text: String(Number(length) * (MINUTES[unit] ?? 1)) })
      else if (runner && /^(-p|--package|--from|--spec)$/.test(word.text)) fetched = step.words[++at]
      else if (/^(-[uksn]|--(user|signal|kill-after|python))$/.test(word.text)) at++
      else if (!word.text.startsWith('-') && (program !== 'timeout' || word.text !== HOLE)) break
    }
    if (runner && /x$|dlx|pipx/.test(runner)) fetched ??= step.words[at]
  }
  return { ...step, env, minutes, fetched, words: step.words.slice(at) }
}

/** `anthropics/claude-code-action@<commit> # v0.0.63` goes by the version in its comment. */
export function versionOf({ ref, site }: Step, repository: Repository): string {
  const comment = /#.{0,100}?\b(v\d[\d.]*|beta)\b/.exec(repository.lines(site.file)[site.line - 1] ?? '')?.[1]
  return /^[\da-f]{40}$/i.test(ref) ? (comment ?? ref) : ref
}

function byAction(step: Step, repository: Repository): Agent | undefined {
  const entries = agents().filter(({ uses }) => matchesText(uses, step.action))
  const versions = entries.length > 1 ? [step.ref, versionOf(step, repository)] : []
  return (
    entries.find(({ refs }) => refs && versions.some((version) => matchesText(refs, version))) ??
    entries.find(({ refs }) => !refs)
  )
}

function byCommand({ words, fetched }: Step, options: Options): Agent | undefined {
  const [first = '', ...rest] = words.map(({ text }) => text)
  if (rest.some((word) => /^(--version|--help|-h)$/.test(word)) || /^-[vV]$/.test(rest.join(' ')))
    return undefined
  const { name } = packageOf(first.slice(0, LONGEST_NAME))
  // A script of the project may share an agent's name; a path into an installation does not.
  const program = /^[^/]*$|\/\.?bin\/[^/]*$/.test(name)
    ? posix.basename(name).replace(/\.(exe|cmd)$/, '')
    : ''
  const operands = rest.filter((word) => !word.startsWith('-'))
  return agents().find(({ commands, packages, chores }) =>
    commands.some(({ run, when }) => {
      const [own, ...subcommands] = run.split(' ')
      const start = operands.indexOf(subcommands[0] ?? '')
      return (
        (own === program || (fetched !== undefined && packages.includes(name))) &&
        subcommands.every((word, index) => start >= 0 && operands[start + index] === word) &&
        !chores.includes(rest[0] ?? '') &&
        (!when || options.test(when).holds === true)
      )
    }),
  )
}

/** The words of an input such as `claude_args`, each on its own line. */
function argumentsIn(value: Value, repository: Repository): Value[] {
  const list = value.text.trim().startsWith('[') ? inlineJson(value) : undefined
  const words =
    list?.kind === 'sequence'
      ? list.items.map((item) => (item.kind === 'scalar' ? String(item.value) : HOLE))
      : splitWords(value.text.replace(/^[ \t]*#.*$/gm, ''))
  let skip = 0
  return words.map((text) => {
    const site = repository.locate(value.site, text, skip)
    skip = Math.max(skip, site.line - value.site.line)
    repository.spend(STEP)
    return { text, site, marks: text.includes(HOLE) ? value.marks : [] }
  })
}

function addSettings({ agent, options, files }: Launch, checkedOut: boolean, repository: Repository): void {
  const overrides = agent.overrides
    .flatMap((flag) => options.values(flag))
    .flatMap(({ text, site }) => {
      const [, path, written = ''] = /^([\w.-]{1,200})\s*=\s*([^]*)/.exec(text) ?? []
      const { line } = site
      const data = inlineJson({ text: written, site, marks: [] }) ?? {
        kind: 'scalar',
        value: written.replace(/^'|'$/g, ''),
        line,
        endLine: line,
      }
      return path ? [{ file: site.file, data: nested(path.split('.'), data) }] : []
    })
  if (overrides[0])
    options.settings.push({ file: overrides[0].file, data: overrides.map(({ data }) => data).reduce(merged) })
  const add = (value: Value, under: string[]): boolean => {
    const written = files.get(fileKey(value.text)) ?? value
    const file = written === value && isKnown(value) ? repository.find(value.text.trim()) : undefined
    const data = file ? repository.data(file) : inlineJson(written, repository.headerLines(written.site))
    if (data?.kind !== 'mapping') return false
    options.settings.push({ file: file ?? written.site.file, data: nested(under, data) })
    return true
  }
  for (const [option, under] of Object.entries(agent.settings)) {
    const values = options.values(option)
    const added = values.filter((value) => add(value, under.split('.').slice(1)))
    if (values[0] && added.length === 0) options.unread.push({ label: option, site: values[0].site })
  }
  for (const [path, unless] of Object.entries(agent.files)) {
    const written = files.get(path) ?? files.get(`~/${path}`)
    if (written && !add(written, [])) options.unread.push({ label: path, site: written.site })
    const file = checkedOut && !files.has(path) ? repository.find(path) : undefined
    if (!file || options.test(unless).holds === true) continue
    const data = repository.data(file)
    if (data) options.settings.push({ file, data, fromWorkspace: true })
    else options.unread.push({ label: path, site: { file, line: 1, endLine: 1 } })
  }
}

export function launchOf(
  step: Step,
  files: ReadonlyMap<string, Value>,
  before: readonly Step[],
  repository: Repository,
): Launch | undefined {
  const options = new Options(step.inputs, step.env)
  options.addArguments(step.words.slice(1))
  const agent = step.action ? byAction(step, repository) : byCommand(step, options)
  if (!agent) return undefined
  for (const value of agent.arguments ? options.values(agent.arguments) : []) {
    const words = argumentsIn(value, repository)
    options.addArguments(words)
    const hidden = words.find(({ text }, index) => text === HOLE && !words[index - 1]?.text.startsWith('-'))
    if (hidden) options.unread.push({ label: agent.arguments ?? '', site: hidden.site })
  }
  const launch = { agent, step, options, files: new Map(files) }
  const checkedOut = agent.fetchesFiles || before.some(({ action }) => action === 'actions/checkout')
  addSettings(launch, checkedOut, repository)
  return launch
}
