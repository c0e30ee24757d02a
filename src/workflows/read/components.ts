/** The code that a run fetches: the agent itself, its MCP servers and its plugins, and how each is pinned. */
import { posix } from 'node:path'
import { dataAt, plain } from '../../extract/data.js'
import type { Data } from '../../extract/facts.js'
import { Unreadable } from '../../extract/unreadable.js'
import type { Cited } from '../../probes/probe.js'
import { beforeAnySecret } from '../../probes/literals.js'
import type { Agent } from '../catalog.js'
import type { Component } from '../job.js'
import { packageOf } from './launch.js'
import { inlineJson, splitList, type Options, type Settings } from './options.js'
import { entriesOf, itemsOf, lineOf, textOf, textsOf } from './repository.js'
import type { Launch, Step } from './run.js'
import { HOLE, LONGEST_NAME, shown } from './values.js'

type Pinning = Component['pinning']

const MAX_SERVERS = 500
const PLACEHOLDER =
  /[\s$<{\uFFFC]|your|example|xxx|\.\.\.|changeme|placeholder|dummy|fake|test|abcdef|12345|^pk[-_]/i
const RUNNERS = /^(npx|bunx|pnpx|uvx|pipx|pnpm|yarn)$/i
const DOCKER_VALUES =
  /^(-[evpwuhlm]|--(env|env-file|volume|mount|name|network|net|user|workdir|platform|entrypoint|publish|pull|add-host|memory|cap-drop|cap-add|security-opt|label|tmpfs))$/

export const pinningOf = (version: string): Pinning =>
  /(^|sha256:|[@#])[\da-f]{40,64}$/i.test(version)
    ? 'hash'
    : /^v?\d+\.\d+\.\d+([-+.][\w.-]+)?$/.test(version)
      ? 'version'
      : 'none'

const imagePinning = (image: string): Pinning =>
  pinningOf(/(?:@|:)(sha256:.*|[^:/]+)$/.exec(image.slice(-LONGEST_NAME))?.[1] ?? '')

/** The first word that is neither a flag nor a flag's value. */
const operandOf = (words: Data[], takesValue: RegExp): Data | undefined =>
  words.find(
    (word, index) => !textOf(word)?.startsWith('-') && !takesValue.test(textOf(words[index - 1]) ?? ''),
  )

function serverOf(label: string, data: Data, file: string, line: number): Component[] {
  if (textOf(dataAt(data, 'enabled')) === 'false' || textOf(dataAt(data, 'disabled')) === 'true') return []
  const at = (word?: Data) => ({ label, site: lineOf(file, word?.line ?? line) })
  const words = ['command', 'args', 'entrypoint', 'entrypointArgs']
    .flatMap((key) => itemsOf(dataAt(data, key)))
    .flatMap((word) =>
      (textOf(word) ?? '').split(' ').map((value): Data => ({ ...word, kind: 'scalar', value })),
    )
  const start = words.findIndex((word) =>
    RUNNERS.test(posix.basename(textOf(word) ?? '').replace(/\.cmd$/, '')),
  )
  const rest = words.slice(start + 1)
  const container = dataAt(data, 'container')
  if (start >= 0 && (!/^(pnpm|yarn)$/.test(textOf(words[start]) ?? '') || textOf(rest[0]) === 'dlx')) {
    const named = rest.findIndex((word) => /^(-p|--package|--from|--spec)$/.test(textOf(word) ?? ''))
    const spec =
      named >= 0
        ? rest[named + 1]
        : operandOf(
            rest.filter((word) => !/^(run|dlx)$/.test(textOf(word) ?? '')),
            /^--(python|with|index)$/,
          )
    const text = textOf(spec) ?? ''
    // These run a file of the project, or something that its lock file pins.
    const isLocal =
      /^(\.|tsx$|ts-node$)/.test(text) || rest.some((word) => /^--no(-install)?$/.test(textOf(word) ?? ''))
    if (!isLocal) {
      const pinning = pinningOf(
        text.includes('://') ? (/[@#]([^@#/]*)$/.exec(text)?.[1] ?? '') : packageOf(text).version,
      )
      return [
        {
          ...at(spec),
          kind: 'mcp-local',
          pinning,
          fetchesCode: true,
          unseen: /\uFFFC|\$\{/.test(text),
          contained: !!container,
        },
      ]
    }
  }
  const isDocker = /^(docker|podman)$/.test(textOf(words[0]) ?? '') && textOf(words[1]) === 'run'
  const image = isDocker ? operandOf(words.slice(2), DOCKER_VALUES) : container
  if (image) {
    const text = textOf(image) ?? ''
    const version = textOf(dataAt(data, 'version'))
    return [
      {
        ...at(image),
        kind: 'mcp-local',
        pinning: version ? pinningOf(version) : imagePinning(text),
        contained: true,
        unseen: /\uFFFC|\$\{/.test(text),
      },
    ]
  }
  if (words.length > 0) return [{ ...at(), kind: 'mcp-local', pinning: 'none', unseen: true }]
  const isRemote = ['url', 'httpUrl', 'serverUrl'].some((key) => dataAt(data, key))
  return isRemote ? [{ ...at(), kind: 'mcp-remote', pinning: 'none' }] : []
}

/** `data` maps each server's name to how it is started. */
export function serversIn({ file, data, fromWorkspace }: Settings): Component[] {
  if (entriesOf(data).length > MAX_SERVERS)
    throw new Unreadable(`names more than ${MAX_SERVERS} MCP servers`, data.line)
  return entriesOf(data).flatMap(({ key, line, value }) => {
    const listed = ['includeTools', 'enabled_tools', 'allowed', 'tools'].flatMap((name) =>
      textsOf(dataAt(value, name)),
    )
    const tools = listed.length > 0 && !listed.includes('*') ? listed : undefined
    const isGitHub = /github\/github-mcp-server|api\.githubcopilot\.com\/mcp/.test(
      JSON.stringify(plain(value)),
    )
    return serverOf(key, value, file, line).map((server) => ({ ...server, fromWorkspace, tools, isGitHub }))
  })
}

export function isLiteralSecret(name: string, text: string): boolean {
  const token = text
    .trim()
    .replace(/^(Bearer|Basic|token) /i, '')
    .slice(0, LONGEST_NAME)
  const isNamed =
    /key|token|secret|passw|authorization|_pat$/i.test(name) && !/public|publishable|_id$/i.test(name)
  return isNamed && token.length >= 16 && !PLACEHOLDER.test(token) && beforeAnySecret(token) === ''
}

/** Keys that are written out under `env` or `headers`, at any depth. */
export function literalSecretsIn({ file, data }: Settings, inside = false): Cited[] {
  return entriesOf(data).flatMap(({ key, line, value }) => {
    const text = textOf(value)
    if (text === undefined)
      return literalSecretsIn({ file, data: value }, /^(env(ironment)?|(http_)?headers)$/.test(key))
    return inside && isLiteralSecret(key, text) ? [{ label: key, site: lineOf(file, line) }] : []
  })
}

export function extensionsOf(agent: Agent, options: Options): Component[] {
  const servers = agent.servers.flatMap((path) => options.nodes(path)).flatMap(serversIn)
  const plugins = agent.plugins
    .flatMap((option) => options.values(option))
    .flatMap((value) => {
      const list = value.text.trim().startsWith('[')
        ? itemsOf(inlineJson(value)).map((item) => textOf(item) ?? '')
        : splitList(value.text)
      return list
        .filter((name) => !name.startsWith('.'))
        .map((name): Component => ({
          label: shown(name),
          site: value.site,
          kind: 'plugin',
          pinning: pinningOf(/[@#]([^@#]*)$/.exec(name)?.[1] ?? ''),
          unseen: name.includes(HOLE),
        }))
    })
  return [...servers, ...plugins]
}

export function programOf({ agent, step, options }: Launch, before: readonly Step[]): Component {
  const program = { label: agent.name, site: step.site, kind: 'agent' } as const
  if (step.action) {
    const own = step.action.startsWith('docker://') ? imagePinning(`:${step.ref}`) : pinningOf(step.ref)
    if (agent.version === undefined || step.action.startsWith('docker://'))
      return { ...program, pinning: own }
    const [version] = options.values(agent.version)
    const installed = pinningOf(version?.text.trim() ?? '')
    return own === 'none' && installed !== 'none'
      ? { ...program, pinning: 'none' }
      : {
          ...program,
          site: version?.site ?? step.site,
          pinning: installed,
          pinnedBy: agent.version,
          unseen: version?.text.includes(HOLE),
        }
  }
  const installs = [...before.flatMap(({ words }) => words), ...(step.fetched ? [step.fetched] : [])]
  const install = installs.findLast(({ text }) =>
    agent.packages.some(
      (name) => packageOf(text).name === name || (/^[\w.]+\.\w+\//.test(name) && text.includes(`://${name}`)),
    ),
  )
  if (!install) return { ...program, pinning: 'none', unseen: true }
  // An install script takes its version as an argument of the shell that it is piped into.
  const next = installs
    .slice(installs.indexOf(install) + 1)
    .filter(({ site }) => site.line === install.site.line)
  const version = install.text.includes('://')
    ? (next.find(({ text }) => pinningOf(text) !== 'none')?.text ?? '')
    : packageOf(install.text).version
  return { ...program, site: install.site, pinning: pinningOf(version), unseen: version.includes(HOLE) }
}
