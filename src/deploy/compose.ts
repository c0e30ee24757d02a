/** Compose files, and the Dockerfiles that they build. */
import { posix } from 'node:path'
import { dataAt } from '../extract/data.js'
import type { Data } from '../extract/facts.js'
import { entriesOf, itemsOf, lineOf, textOf } from '../workflows/read/repository.js'
import type { Container, Written } from './deployment.js'
import { commandIn, settingsOn, variablesOfFile, wordsAt } from './flags.js'

/** Compose's keys that have a flag of `docker run` with the same values. */
const FLAGS = Object.entries({
  privileged: '--privileged',
  network_mode: '--network',
  user: '--user',
  cap_drop: '--cap-drop',
  cap_add: '--cap-add',
  pid: '--pid',
  read_only: '--read-only',
  security_opt: '--security-opt',
  mem_limit: '--memory',
  cpus: '--cpus',
  pids_limit: '--pids-limit',
  runtime: '--runtime',
  env_file: '--env-file',
})

/** `${NAME:-default}` is its default. Anything else that is filled in at start is not known. */
export function interpolated(text: string): string | undefined {
  const filled = text.replace(/\$\{\w+:?-([^${}]*)\}/g, '$1')
  return /\$[{\w]/.test(filled.replaceAll('$$', '')) ? undefined : filled
}

/** `NAME: value`, `- NAME=value` or `- { name, value }`, with the values as they are written. */
export function variablesIn(file: string, data: Data | undefined): [string, Written][] {
  const listed = itemsOf(data).map((item) => {
    const [, key = textOf(dataAt(item, 'name')) ?? '', text] =
      /^([^=]+)(?:=([^]*))?$/.exec(textOf(item) ?? '') ?? []
    const value = dataAt(item, 'value')
    return { key, text: text ?? textOf(value), line: (value ?? item).line }
  })
  const mapped = entriesOf(data).map(({ key, line, value }) => ({ key, line, text: textOf(value) }))
  return [...listed, ...mapped].map(({ key, line, text = '' }) => [key, { text, site: lineOf(file, line) }])
}

export function known(variables: [string, Written][]): Container['environment'] {
  const environment = new Map<string, Written>()
  for (const [name, { text, site }] of variables) {
    const value = interpolated(text)
    if (value) environment.set(name, { text: value, site })
    else environment.delete(name)
  }
  return environment
}

/** The variables, the user and the command of a Dockerfile's last stage, or of `target`. */
export function readDockerfile(file: string, text: string, target?: string) {
  type Stage = { variables: [string, Written][] } & Partial<
    Record<'user' | 'entrypoint' | 'command', Written>
  >
  const stages = new Map<string, Stage>()
  let stage: Stage = { variables: [] }
  let continued = ''
  for (const [index, line] of text.split('\n').entries()) {
    if (/^\s*(#|$)/.test(line)) continue
    const [, word = '', rest = ''] = continued ? ['', continued, line] : (/^\s*(\w+)\s+(.*)/.exec(line) ?? [])
    const instruction = word.toUpperCase()
    const site = lineOf(file, index + 1)
    const words = rest.trimEnd().replace(/\\$/, '').trim()
    if (instruction === 'FROM' && !continued) {
      const [image = '', , name = ''] = words
        .toLowerCase()
        .split(/\s+/)
        .filter((each) => !each.startsWith('--'))
      const base = stages.get(image)
      stage = { ...base, variables: base?.variables.slice(-1000) ?? [] }
      stages.set(name, stage)
    } else if (instruction === 'USER') stage.user = { text: words, site }
    else if (instruction === 'ENTRYPOINT' || instruction === 'CMD') {
      const part = instruction === 'CMD' ? 'command' : 'entrypoint'
      const begun = continued ? stage[part] : undefined
      stage[part] = { text: `${begun?.text ?? ''} ${words}`, site: begun?.site ?? site }
    } else if (instruction === 'ENV') {
      const pairs = /^\w+=/.test(words)
        ? words.matchAll(/(?<!\S)(\w+)=("[^"]*"|'[^']*'|\S*)/g)
        : words.matchAll(/^(\w+)\s+(.*)/g)
      for (const [, name = '', value = ''] of pairs)
        stage.variables.push([name, { text: value.replace(/^["']|["']$/g, ''), site }])
    }
    continued = line.trimEnd().endsWith('\\') ? instruction : ''
  }
  return (target === undefined ? undefined : stages.get(target.toLowerCase())) ?? stage
}

export function dockerfileOf(file: string, service: Data): string | undefined {
  const build = dataAt(service, 'build')
  const context = textOf(build) ?? textOf(dataAt(build, 'context')) ?? '.'
  return (
    build && posix.join(posix.dirname(file), context, textOf(dataAt(build, 'dockerfile')) ?? 'Dockerfile')
  )
}

export const envFilesOf = (file: string, service: Data): string[] =>
  itemsOf(dataAt(service, 'env_file')).map((item) =>
    posix.join(posix.dirname(file), textOf(item) ?? textOf(dataAt(item, 'path')) ?? ''),
  )

/** The settings that an image is started with, where a service may replace either half of its command. */
export function startedWith(
  image: ReturnType<typeof readDockerfile> | undefined,
  entrypoint: Written[] = [],
  command: Written[] = [],
): [string, Written][] {
  const own = (part: Written | undefined): Written[] => (part && entrypoint.length === 0 ? wordsAt(part) : [])
  return settingsOn([
    ...entrypoint,
    ...own(image?.entrypoint),
    ...(command.length > 0 ? command : own(image?.command)),
  ])
}

function flagsOf(file: string, service: Data, networks: Data | undefined): Container['flags'] {
  const flag = (name: string, item: Data, text = textOf(item) ?? ''): Container['flags'][number] => ({
    flag: name,
    text: text.replace(/\$\{\w+:?-([^${}]*)\}/g, '$1').replace(/^\$\{HOME\}/, '$HOME'),
    site: lineOf(file, item.line),
  })
  const joined = dataAt(service, 'networks')
  const names = [...itemsOf(joined).map(textOf), ...entriesOf(joined).map(({ key }) => key)]
  const isInternal =
    names.length > 0 && names.every((name = '') => textOf(dataAt(networks, name, 'internal')) === 'true')
  const limits = dataAt(service, 'deploy', 'resources', 'limits')
  const mountOf = (item: Data): string => textOf(item) ?? `${textOf(dataAt(item, 'source')) ?? ''}:`
  return [
    ...FLAGS.flatMap(([key, name]) => itemsOf(dataAt(service, key)).map((item) => flag(name, item)))
      // Such a value turns the setting off, or may.
      .filter(({ text }) => !/^\$|[:=]false$/.test(text)),
    ...itemsOf(dataAt(service, 'volumes')).map((item) => flag('--volume', item, mountOf(item))),
    ...variablesIn(file, dataAt(service, 'environment')).map(([name, { site }]) => ({
      flag: '--env',
      text: name,
      site,
    })),
    ...(joined && isInternal ? [flag('--network', joined, 'none')] : []),
    ...(limits ? [flag('--memory', limits)] : []),
  ]
}

/** `texts` holds the Dockerfiles that its services build, and their files of variables. */
export function readCompose(file: string, data: Data, texts: ReadonlyMap<string, string>): Container[] {
  return entriesOf(dataAt(data, 'services')).map(({ key, line, value: service }) => {
    const path = dockerfileOf(file, service)
    const text = path === undefined ? undefined : texts.get(path)
    const image =
      path && text ? readDockerfile(path, text, textOf(dataAt(service, 'build', 'target'))) : undefined
    const user = image?.user && !dataAt(service, 'user') ? [{ ...image.user, flag: '--user' }] : []
    // A service under a profile starts only when it is asked for.
    const variables = dataAt(service, 'profiles')
      ? []
      : [
          ...(image?.variables ?? []),
          ...envFilesOf(file, service).flatMap((each) => variablesOfFile(each, texts.get(each) ?? '')),
          ...variablesIn(file, dataAt(service, 'environment')),
          ...startedWith(
            image,
            commandIn(file, dataAt(service, 'entrypoint')),
            commandIn(file, dataAt(service, 'command')),
          ),
        ]
    return {
      names: [key, ...itemsOf(dataAt(service, 'container_name')).flatMap((name) => textOf(name) ?? [])],
      image: textOf(dataAt(service, 'image')) ?? '',
      site: lineOf(file, line),
      environment: known(variables),
      flags: [...user, ...flagsOf(file, service, dataAt(data, 'networks'))],
      built: path !== undefined,
      command: itemsOf(dataAt(service, 'command')).map(textOf).join(' '),
    }
  })
}
