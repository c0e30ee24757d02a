/** Whether a setting is a switch, and which way it ships. */
import type { Expression } from '../../extract/facts.js'
import { constantOf } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { snakeCase } from '../snake-case.js'
import type { Setting } from '../subject.js'
import { defaultIn, nodesIn } from './bodies.js'
import { startsOf } from './starts.js'

const ON = /^(true|yes|on|1)$/i
const OFF = /^(false|no|off|0)$/i
const NAMED_AS_SWITCH = /(^|_)(use|with)_/
/** Other arguments of an option, such as `required`, say nothing of its value. */
const GIVES_THE_VALUE = /^(default|action|is_flag)$/

const isOnOrOff = (value: unknown): boolean =>
  typeof value !== 'number' && [ON, OFF, /^store_(true|false)$/].some((words) => words.test(String(value)))

/** It is on or off, by its name or by the line that reads it, and names no transport or place. */
export function isSwitch({ project }: Machine, { name, site }: Setting): boolean {
  if (NAMED_AS_SWITCH.test(snakeCase(name))) return true
  const nodes = nodesIn(project.facts.get(site.file)?.body ?? []).filter(
    ({ line }) => line >= site.line && line <= site.endLine,
  )
  const others = nodes
    .flatMap((node) => (node.kind === 'call' ? node.args : []))
    .flatMap((each) => (each.name && !GIVES_THE_VALUE.test(each.name) ? [each.value] : []))
  return nodes.some((node) => node.kind === 'literal' && isOnOrOff(node.value) && !others.includes(node))
}

const saidBy = (value: unknown): boolean | undefined =>
  ON.test(String(value)) ? true : OFF.test(String(value)) ? false : undefined

function startOf(value: Expression | undefined): boolean | undefined {
  if (value?.kind === 'literal') return saidBy(value.value)
  if (value?.kind === 'call') return startOf(defaultIn(value))
  if (value?.kind === 'not') return value.operand.kind === 'binary' ? startOf(value.operand) : undefined
  if (value?.kind !== 'binary') return undefined
  if (/^(\?\?|or)$/.test(value.operator)) return startOf(value.right)
  // What is compared with the word "false" is on until it is given that word.
  const { operator, left, right } = value
  const isWord = right.kind === 'literal' && typeof right.value === 'string'
  return operator === '==' && isWord && startOf(right) === false ? (startOf(left) ?? true) : undefined
}

/** A deployment file or an option's default has the last word. Otherwise every start of that name must agree. */
function shipsAs(machine: Machine, name: string): boolean | undefined {
  const bare = name.replace(/^--(no-)?/, '')
  const option = constantOf(machine.options.get(bare.replaceAll('-', '_')))
  const given = saidBy(machine.environment.get(name)?.text) ?? saidBy(option?.value)
  const starts = startsOf(machine, bare).map(({ value }) => startOf(value))
  return given ?? (starts.includes(true) === starts.includes(false) ? undefined : starts.includes(true))
}

export const shipsOn = (machine: Machine, name: string): boolean => shipsAs(machine, name) === true

export const shipsOff = (machine: Machine, name: string): boolean => shipsAs(machine, name) === false
