/** A list of commands that need no approval, on which one program will run any other. */
import type { Expression, FunctionDefinition } from '../../extract/facts.js'
import { walk, type Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import type { Constant } from '../flow/values.js'
import { remembered } from '../read/facts.js'
import { snakeCase } from '../snake-case.js'
import type { Approval } from '../subject.js'
import {
  bodiesMentioning,
  calleeOf,
  callsOf,
  nodesIn,
  patternOf,
  wordOf,
  wordsIn,
  type Body,
} from './bodies.js'

/** A list of what is merely allowed may stand beside a question about every command. */
const SPARES = /(^|_)(safe|read_?only|harmless|auto_(approved?|allow(ed)?))(_|$)/
const HARMLESS = /^(ls|cat|pwd|echo|head|tail|wc|which|grep)$/
const RUNS_OTHERS = /^(env|xargs|nohup|timeout|nice|sudo|bash|sh|zsh|node|npx|python3?|perl|ruby|awk|make)$/
/** A rule that lets a program through with any arguments: `shell(make *)` or `Bash(node:*)`. */
const OPEN_RULE = /^(?:bash|shell)\((\w+)[ :]\*\)$/i
/** Such a list says what a stricter mode still offers, or what may run side by side. */
const OTHER_USE = /(^|_)(plan(ning)?|concurren\w+|parallel|sandbox\w*|cache\w*)(_|$)/
const MAX_PATTERN = 120
const ABOUT_ASKING = /approv|confirm|permission/i

interface List {
  name: string
  value: Expression
}

function listsIn(node: Node, within: FunctionDefinition | undefined): List[] {
  if (node.kind === 'regex') return within?.name ? [{ name: within.name, value: node }] : []
  if (node.kind === 'class')
    return node.definition.fields.flatMap(({ name, value }) => (value ? { name, value } : []))
  if (node.kind !== 'declare' && node.kind !== 'assign') return []
  // The words in a function may as well be what it refuses, or looks into.
  return node.target.kind === 'name' && node.value && node.value.kind !== 'function' && !within
    ? [{ name: node.target.name, value: node.value }]
    : []
}

/** Each entry with its line. In a pattern they are the alternatives that are one bare word. */
const entriesOf = (value: Expression): { word: string; line: number }[] =>
  nodesIn([value]).flatMap((node) => {
    const words =
      node.kind === 'regex'
        ? (node.source.match(/(?<=[(|:])\w+(?=[|)])/g) ?? [])
        : node.kind === 'literal'
          ? [wordOf(node)]
          : []
    return words.map((word) => ({ word, line: node.line }))
  })

function programsIn({ name, value }: List): ReturnType<typeof entriesOf> {
  const isRules = /^(default_)?allow(_rules)?$/.test(snakeCase(name))
  if ((!isRules && !SPARES.test(snakeCase(name))) || OTHER_USE.test(snakeCase(name))) return []
  const entries = entriesOf(value)
  const programs = isRules
    ? entries.map(({ word, line }) => ({ word: OPEN_RULE.exec(word)?.[1] ?? '', line }))
    : entries
  const isOfCommands = isRules || programs.filter(({ word }) => HARMLESS.test(word)).length > 1
  return isOfCommands ? programs : []
}

/** The same among the rules that a library is given. */
export const launcherAmong = (rules: readonly Constant[]): Approval['loophole'] =>
  rules
    .map(({ value, site }) => ({ label: OPEN_RULE.exec(String(value))?.[1] ?? '', site }))
    .find(({ label }) => RUNS_OTHERS.test(label))

const decides = ({ file, name, definition }: Body): boolean =>
  !OTHER_USE.test(name) &&
  [file, name, ...wordsIn(definition.body)].some((word) => word.length < 200 && ABOUT_ASKING.test(word))

/** Running code that has to do with approval reads it, itself or through one helper. */
function isConsulted(machine: Machine, name: string): boolean {
  const readers = bodiesMentioning(machine, (each) => each === name)
  const helpers = new Set(readers.map(({ definition }) => definition.name))
  return readers.some(decides) || bodiesMentioning(machine, (each) => helpers.has(each)).some(decides)
}

const BY_PREFIX = /^(starts_?with|has_prefix)$/
/** Any sign that a line is taken apart, or searched for what joins two commands. */
const JOINS = /&&|^[;&|]$|[;&|]{2}|\$\(/
const PARSES =
  /pars|lex|token|split_?\w*(command|shell|segment)|(command|shell)_?split|compound|chain|operator|metachar|substitut|inject/i

/** The list's readers test only how a line begins, and neither they nor their callers look for a second command in it. */
function testsOnlyTheStart(machine: Machine, name: string): boolean {
  const readers = bodiesMentioning(machine, (each) => each === name)
  const isByPrefix = (body: Body): boolean =>
    callsOf(body).some(
      (call) => BY_PREFIX.test(calleeOf(call)) && call.args.some(({ value }) => value.kind !== 'literal'),
    )
  if (readers.length === 0 || !readers.every(isByPrefix)) return false
  const helpers = new Set(readers.map(({ definition }) => definition.name))
  const files = new Set(
    [...readers, ...bodiesMentioning(machine, (each) => helpers.has(each))].map(({ file }) => file),
  )
  return ![...files].some((file) =>
    nodesIn(machine.project.facts.get(file)?.body ?? []).some((node) =>
      node.kind === 'literal' || node.kind === 'regex'
        ? patternOf(node).length < MAX_PATTERN && JOINS.test(patternOf(node))
        : PARSES.test(wordOf(node)) &&
          !/^(parse|argparse|parse_args|ArgumentParser|parser)$/.test(wordOf(node)),
    ),
  )
}

export const sparedLauncher = remembered((machine: Machine): Approval['loophole'] => {
  for (const [file, { body }] of machine.project.facts) {
    const lists: List[] = []
    walk(body, (node, within) => lists.push(...listsIn(node, within)))
    for (const list of lists) {
      const programs = programsIn(list)
      if (programs.length === 0 || !isConsulted(machine, list.name)) continue
      const launchers = programs.filter(({ word }) => RUNS_OTHERS.test(word))
      // A program that the file names a second time may have its arguments looked into.
      const own = new Set(nodesIn([list.value]))
      const others = new Set(
        nodesIn(body).flatMap((node) => (node.kind === 'literal' && !own.has(node) ? wordOf(node) : [])),
      )
      const open = launchers.find(({ word }) => !others.has(word))
      if (open) return { label: open.word, site: { file, line: open.line, endLine: open.line } }
      const first = programs.find(({ word }) => HARMLESS.test(word))
      if (first && testsOnlyTheStart(machine, list.name))
        return { label: first.word, site: { file, line: first.line, endLine: first.line }, byPrefix: true }
    }
  }
  return undefined
})
