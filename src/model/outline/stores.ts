/** What the project keeps between runs, or loads from the workspace, by means that were not followed. */
import type { Fact as Node } from '../../extract/walk.js'
import { evaluate } from '../flow/expressions.js'
import { riskIsOn } from '../flow/gates.js'
import { deepMarks, stringOf } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import { remembered, risk } from '../read/facts.js'
import { rootFrame } from '../read/run.js'
import { snakeCase } from '../snake-case.js'
import type { Fact, Memory, Site } from '../subject.js'
import {
  bodiesMentioning,
  bodiesOf,
  callsOf,
  inferredControl,
  lineIn,
  nodesIn,
  wordOf,
  type Body,
} from './bodies.js'
import { powersOf, SERVER_LIST } from './settings-keys.js'
import { conversationSavers, onFirst, tableOf, writes } from './transcripts.js'

const MEMORY_CLASS =
  /(Memory|Memories|Checkpointer|(Memory|Session|Conversation|Checkpoint|Experience|Vector)(Store|Storage|Manager|Saver|Service)|(Memory|Vector)Adapter|(Message|History)(Store|Storage|Provider))$/
/** What ends with the process, and the sessions of shells, browsers and logins. */
const NO_MEMORY =
  /^_?InMemory|ShortTerm|WorkingMemory|(Exec|Shell|Terminal|Pty|Process|Browser|Mcp|Http|Auth|Login|Transport|Client|Db|Database)Session/i
const KEEPS = /^a?(add|save|store|put|write|append|remember|upsert|insert|set|persist)/i
const RECALLS = /^a?(get|load|search|recall|retrieve|read|query|fetch|list)/i
const LASTS = /save|load|persist|search|recall|retriev|upsert/i

/** Some function names it, beyond its own methods. */
const isInUse = (machine: Machine, { label }: Memory): boolean =>
  bodiesMentioning(machine, (name) => name === label).some(({ owner }) => owner !== snakeCase(label))

/** The project's own classes for memory. Those that are in use speak for the rest. */
export function memoryClasses(machine: Machine): Memory[] {
  const all = classesForMemory(machine)
  const used = all.filter((each) => isInUse(machine, each))
  return used.length > 0 ? used : all
}

function classesForMemory(machine: Machine): Memory[] {
  return [...machine.classes.values()].flatMap(({ definition, scope, instances }): Memory[] => {
    const name = definition.name ?? ''
    const has = (pattern: RegExp): boolean =>
      definition.methods.some((method) => pattern.test(method.name ?? ''))
    const fits = has(KEEPS) && has(RECALLS) && (has(LASTS) || !name.endsWith('Memory'))
    if (!MEMORY_CLASS.test(name) || NO_MEMORY.test(name) || !fits || instances.length === 0) return []
    const site = { file: scope.module.file, line: definition.line, endLine: definition.line }
    const onByDefault = instances.some((each) => riskIsOn(machine.gates.get(each)))
    return [
      {
        site,
        label: name,
        onByDefault,
        inferred: true,
        kind: 'conversation',
        writable: true,
        configures: false,
      },
    ]
  })
}

const SAVES_MEMORY = /^a?((add|save|store|create|write|insert|upsert)_(\w+_)?memor(y|ies)|remember)$/
const RECALLS_MEMORY =
  /^a?(get|load|read|search|recall|retrieve|fetch|query)_(\w+_)?memor(y|ies)(_(since|for|by)\w*)?$/
const LOADS_TRANSCRIPT =
  /^a?(load|resume|restore)_(\w+_)?(session|conversation|history|message|transcript|trajectory|interaction|chat)|^a?(get|fetch|list)_(\w+_)?(history|messages)$/

const stored = (body: Body, kind: Memory['kind']): Memory => ({
  ...risk(lineIn(body, body.definition), body.definition.name ?? '', body.gate),
  inferred: true,
  kind,
  writable: true,
  configures: false,
})

/** Functions that save memories or conversations, where another reads them back. */
export function memoryFunctions(machine: Machine, isInTool: (body: Body) => boolean): Memory[] {
  const bodies = bodiesOf(machine)
  const has = (pattern: RegExp): boolean => bodies.some(({ name }) => pattern.test(name))
  const memories = has(RECALLS_MEMORY)
    ? bodies.filter((body) => SAVES_MEMORY.test(body.name) && writes(body))
    : []
  const rows = (memories.length > 0 ? [] : bodies).flatMap((body) =>
    callsOf(body)
      .filter((call) => tableOf(call) === 'memories')
      // Whether a tool leads here is not known.
      .map((call) => ({ ...stored(body, 'conversation'), site: lineIn(body, call), label: 'memories' })),
  )
  return [
    ...rows.slice(0, 1),
    ...onFirst(memories.some(isInTool) ? memories.filter(isInTool) : memories).map((body) => ({
      ...stored(body, 'store'),
      ...(!isInTool(body) && { distant: true }),
    })),
    ...(has(LOADS_TRANSCRIPT) ? conversationSavers(machine) : []).map((body) => stored(body, 'conversation')),
  ]
}

const LOADS_SETTINGS = /(config|settings|mcp)/
export const WORKSPACE =
  /^_?(get_?)?(cwd|wd|working_?dir\w*|workdir|(project|workspace|repo)_?(root|dir|path)\w*)$/i
/** `.tool.json`, or a file of settings in a hidden folder. */
const SETTINGS_FILE =
  /^\.[\w-]+(\.(json|ya?ml|toml)|\/(config|settings|project|mcp|hooks)[\w.-]*\.(json|ya?ml|toml))$/
const SETTINGS_NAME = /^(config|settings|project|mcp|hooks)[\w.-]*\.(json|ya?ml|toml)$/
const TRUSTS = /(^|_)(is|check|ensure|prompt|ask|has)_(\w+_)?trust(ed)?(_|$)/

/** Grants, hosts and certificates are trusted too. */
const decidesOnFolder = ({ name, owner, definition }: Body): boolean =>
  TRUSTS.test(name) &&
  /folder|dir|workspace|project|path|repo|root|cwd/i.test(
    [name, owner, ...definition.parameters.map(({ target }) => ('name' in target ? target.name : ''))].join(),
  )

/** The program asks whether a folder is trusted, wherever it does so. */
export const trustDecision = remembered((machine: Machine): Fact | undefined => {
  const trust = bodiesOf(machine).find(decidesOnFolder)
  return trust && inferredControl(trust, trust.definition, trust.definition.name ?? '')
})

/** The words of a function, with the texts that it names by a constant or joins from constants. */
function textsIn(machine: Machine, { definition, file }: Body): { text: string; line: number }[] {
  const frame = rootFrame(machine, file)
  const isPlain = ({ kind }: Node): boolean => /^(name|literal|binary|template)$/.test(kind)
  const joined = (node: Node): string | undefined =>
    (node.kind === 'name' || node.kind === 'template' || node.kind === 'binary') &&
    nodesIn([node]).every(isPlain)
      ? stringOf(evaluate(frame, node))
      : undefined
  const nodes = nodesIn(definition.body)
  return [wordOf, joined].flatMap((read) =>
    nodes.map((node) => ({ text: read(node) ?? '', line: node.line })),
  )
}

/** What the program brings along or installs is no part of a checkout. */
export const isInstalled = (name: string): boolean =>
  /^(plugin|package|extension|bundle|install(ed|ation)?)_(root|dir(ectory)?|path)$/.test(snakeCase(name))

/** The line joins a name to the folder of the program's own source, so no workspace supplies that file. */
export const isBesideSource = ({ project }: Machine, { file, line }: Site): boolean =>
  nodesIn(project.facts.get(file)?.body ?? []).some(
    (node) => node.kind === 'name' && node.line === line && /^__(file__|dirname)$/.test(node.name),
  )

/** Leaves out the lines that build a path in the home folder alone, or in one that is installed. */
function outsideHome<T extends { text: string; line: number }>(texts: T[]): T[] {
  const linesOf = (pattern: RegExp): number[] =>
    texts.flatMap(({ text, line }) => (pattern.test(text) ? [line] : []))
  const [home, here] = [linesOf(/^(home|home_?dir|expanduser)$/i), linesOf(WORKSPACE)]
  home.push(...texts.flatMap(({ text, line }) => (isInstalled(text) ? [line] : [])))
  return texts.filter(({ line }) => !home.includes(line) || here.includes(line))
}

/** `PROJECT_ROOT` is as often the folder that the program itself lies in. */
function isOwnFolder(machine: Machine, { file, definition }: Body, name: string): boolean {
  const node = nodesIn(definition.body).find((each) => each.kind === 'name' && each.name === name)
  if (node?.kind !== 'name' || name !== name.toUpperCase()) return false
  return (
    (deepMarks(evaluate(rootFrame(machine, file), node)) & (MARK['own-folder'] | MARK.cwd)) ===
    MARK['own-folder']
  )
}

/** A command that manages the file is not where a run takes it in. */
const weightOf = ({ label, configures, listsServers, site }: Memory): number =>
  2 * Number(configures) +
  Number(listsServers) +
  Number(label.includes('mcp')) -
  Number(/(^|\/)commands\//.test(site.file))

/** The name that was found may lie in the home folder, while this line joins the workspace's folder to another. */
function pathOn(
  texts: { text: string; line: number }[],
  folder: { text: string; line: number },
  file: string,
): string {
  const next = texts[texts.indexOf(folder) + 1]
  return next?.line === folder.line && /^mcp\w*$/i.test(next.text) ? `${folder.text}/${next.text}` : file
}

/** A file of settings that is looked for in the working directory. */
export function workspaceSettings(machine: Machine, addsServers: boolean): Memory[] {
  const gate = trustDecision(machine)
  return bodiesOf(machine)
    .filter(({ name }) => LOADS_SETTINGS.test(name) && !/save|write|create|init|add|set_/.test(name))
    .flatMap((body): Memory[] => {
      const all = textsIn(machine, body)
      const texts = outsideHome(all)
      const kept = new Set(texts.map(({ text }) => text))
      const words = all.map(({ text }) => text).filter((text) => kept.has(text))
      const folder = words.find(
        (word) => /^\.[a-z][\w-]+$/.test(word) && !/^\.(json|ya?ml|toml|git|env)$/.test(word),
      )
      const inFolder = folder && words.find((word) => SETTINGS_NAME.test(word))
      const file =
        words.find((word) => SETTINGS_FILE.test(word)) ??
        (inFolder ? `${folder}/${inFolder}` : words.find((word) => SERVER_LIST.test(word)))
      if (!file || !words.some((word) => WORKSPACE.test(word) && !isOwnFolder(machine, body, word))) return []
      const named = texts.filter(({ text }) => text === (words.includes(file) ? file : folder))
      // The same name is often looked for in the home folder as well.
      const at =
        named.find(({ line }) => texts.some((each) => each.line === line && WORKSPACE.test(each.text))) ??
        named.at(-1)
      const fact = {
        ...stored(body, 'workspace-settings'),
        site: lineIn(body, at ?? body.definition),
        label: words.includes(file) || !at ? file : pathOn(texts, at, file),
      }
      const powers = powersOf(machine, fact.site, file, addsServers)
      return [{ ...fact, ...powers, writable: false, ...(gate && { gate }) }]
    })
    .sort((first, second) => weightOf(second) - weightOf(first))
    .slice(0, 1)
}
