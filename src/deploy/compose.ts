/** Compose files, and the Dockerfiles that they build. */
import { posix } from 'node:path'
import { dataAt } from '../extract/data.js'
import type { Data } from '../extract/facts.js'
import { entriesOf, itemsOf, lineOf, textOf } from '../workflows/read/repository.js'
import type { Container, Written } from './deployment.js'
import { commandIn, settingsOn, variablesOfFile, wordsAt } from './flags.js'
import { servicesOf, type Layer, type Service } from './layers.js'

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

export function dockerfileOf({ file, last }: Service): string | undefined {
  const build = last('build')
  const context = textOf(last('build', 'context')?.data) ?? textOf(build?.data) ?? '.'
  const name = textOf(last('build', 'dockerfile')?.data) ?? 'Dockerfile'
  return build && posix.join(posix.dirname(file), context, name)
}

export const envFilesOf = ({ all }: Service): string[] =>
  all('env_file').flatMap(({ file, data }) =>
    itemsOf(data).map((item) =>
      posix.join(posix.dirname(file), textOf(item) ?? textOf(dataAt(item, 'path')) ?? ''),
    ),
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

const variablesOf = ({ all }: Service): [string, Written][] =>
  all('environment').flatMap(({ file, data }) => variablesIn(file, data))

const itemsIn = (layers: readonly Layer[]): Layer[] =>
  layers.flatMap(({ file, data }) => itemsOf(data).map((item) => ({ file, data: item })))

function flagsOf(service: Service, files: readonly Layer[]): Container['flags'] {
  const { all, last } = service
  const flag = (
    name: string,
    { file, data }: Layer,
    text = textOf(data) ?? '',
  ): Container['flags'][number] => ({
    flag: name,
    text: text.replace(/\$\{\w+:?-([^${}]*)\}/g, '$1').replace(/^\$\{HOME\}/, '$HOME'),
    site: lineOf(file, data.line),
  })
  // An override adds to a list, and replaces any other value.
  const merged = (key: string): Layer[] =>
    last(key)?.data.kind === 'sequence' ? all(key) : all(key).slice(-1)
  const joined = last('networks')
  const names = all('networks').flatMap(({ data }) => [
    ...itemsOf(data).map(textOf),
    ...entriesOf(data).map(({ key }) => key),
  ])
  const isInternal = (name = ''): boolean =>
    files.flatMap(({ data }) => textOf(dataAt(data, 'networks', name, 'internal')) ?? []).at(-1) === 'true'
  const limits = last('deploy', 'resources', 'limits')
  const mountOf = (item: Data): string => textOf(item) ?? `${textOf(dataAt(item, 'source')) ?? ''}:`
  return [
    ...FLAGS.flatMap(([key, name]) => itemsIn(merged(key)).map((item) => flag(name, item)))
      // Such a value turns the setting off, or may.
      .filter(({ text }) => !/^\$|[:=]false$/.test(text)),
    ...itemsIn(all('volumes')).map((item) => flag('--volume', item, mountOf(item.data))),
    ...variablesOf(service).map(([name, { site }]) => ({ flag: '--env', text: name, site })),
    ...(joined && names.length > 0 && names.every(isInternal) ? [flag('--network', joined, 'none')] : []),
    ...(limits ? [flag('--memory', limits)] : []),
  ]
}

/** `files` are a Compose file and its override. `texts` holds them, the Dockerfiles that they build, and their files of variables. */
export function readCompose(files: readonly Layer[], texts: ReadonlyMap<string, string>): Container[] {
  return servicesOf(files, texts).map((service) => {
    const { name, file, line, last } = service
    const wordsOf = (key: string): Written[] => commandIn(last(key)?.file ?? file, last(key)?.data)
    const path = dockerfileOf(service)
    const text = path === undefined ? undefined : texts.get(path)
    const image = path && text ? readDockerfile(path, text, textOf(last('build', 'target')?.data)) : undefined
    const user = image?.user && !last('user') ? [{ ...image.user, flag: '--user' }] : []
    // A service under a profile starts only when it is asked for.
    const variables = last('profiles')
      ? []
      : [
          ...(image?.variables ?? []),
          ...envFilesOf(service).flatMap((each) => variablesOfFile(each, texts.get(each) ?? '')),
          ...variablesOf(service),
          ...startedWith(image, wordsOf('entrypoint'), wordsOf('command')),
        ]
    return {
      names: [name, ...itemsOf(last('container_name')?.data).flatMap((each) => textOf(each) ?? [])],
      image: textOf(last('image')?.data) ?? '',
      site: lineOf(file, line),
      environment: known(variables),
      flags: [...user, ...flagsOf(service, files)],
      built: path !== undefined,
      command: itemsOf(last('command')?.data).map(textOf).join(' '),
    }
  })
}
