/** The number that a limit of some name starts out as. */
import type { Data, Expression } from '../../extract/facts.js'
import type { Machine } from '../flow/machine.js'
import { snakeCase } from '../snake-case.js'
import type { Site } from '../subject.js'
import { isOtherWork } from './asides.js'
import { calleeOf, defaultIn } from './bodies.js'
import { startsOf } from './starts.js'

export interface Default {
  value: number
  site: Site
}

const SETTINGS_FILE = /config|setting|const|default|option|schema/i

/** Their numbers are terms of a sum. */
const TAKES_NO_DEFAULT = /^((saturating|checked|wrapping)_)?(add|sub|mul|div)$/

export function numberIn(value: Expression | null): number | undefined {
  if (!value) return undefined
  if (value.kind === 'literal') return typeof value.value === 'number' ? value.value : undefined
  if (value.kind === 'binary' && value.operator === '*') {
    const [left, right] = [numberIn(value.left), numberIn(value.right)]
    return left === undefined || right === undefined ? undefined : left * right
  }
  if (value.kind === 'binary') return /^(or|\?\?)$/.test(value.operator) ? spelledIn(value.right) : undefined
  if (value.kind !== 'call' || TAKES_NO_DEFAULT.test(calleeOf(value))) return undefined
  if (calleeOf(value) === 'parse_int') return spelledIn(value.args[0]?.value ?? null)
  return spelledIn(defaultIn(value) ?? null)
}

/** The environment holds its numbers as text. */
const spelledIn = (value: Expression | null): number | undefined =>
  value?.kind === 'literal' && typeof value.value === 'string' && /^\d+$/.test(value.value)
    ? Number(value.value)
    : numberIn(value)

/** A name may have many starts. Those that bear on a file are its own and the settings', where it has any. */
export function startsFor(machine: Machine, name: string, file: string): ReturnType<typeof startsOf> {
  const starts = startsOf(machine, name).filter(({ site }) => !isOtherWork(site))
  const own = starts.filter(({ site }) => site.file === file)
  const settings = starts.filter(({ site }) => SETTINGS_FILE.test(site.file))
  // `limit > 0` only asks whether it is set.
  const isSetHere = own.some(({ value }) => value.kind !== 'binary' || !/^[<>]/.test(value.operator))
  return [...own, ...settings, ...(isSetHere ? [] : starts)]
}

function numbersUnder(data: Data, name: string, file: string): Default[] {
  if (data.kind !== 'mapping') return []
  return data.entries.flatMap(({ key, line, value }) =>
    value.kind === 'scalar' && typeof value.value === 'number' && snakeCase(key) === name
      ? [{ value: value.value, site: { file, line, endLine: line } }]
      : numbersUnder(value, name, file),
  )
}

export const shippedDefault = ({ project }: Machine, name: string): Default | undefined =>
  [...project.data]
    .filter(([path]) => SETTINGS_FILE.test(path))
    .flatMap(([path, data]) => numbersUnder(data, snakeCase(name), path))[0]

/** From the code, or else from a file of settings that ships with it and that the code names. */
export function defaultOf(machine: Machine, name: string, file: string): Default | undefined {
  const starts = startsFor(machine, name, file)
  const unset = starts.filter(({ value }) => value.kind === 'literal' && value.value === null)
  const numbers = starts.filter(({ value }) => numberIn(value) !== undefined)
  // Where most of the program leaves it unset, a number in some far corner is that corner's own.
  const isBorrowed = (site: Site): boolean =>
    unset.length > numbers.length && site.file !== file && !SETTINGS_FILE.test(site.file)
  for (const { value: start, site } of starts) {
    const value = numberIn(start)
    if (value !== undefined && !isBorrowed(site)) return { value, site }
  }
  return shippedDefault(machine, name)
}
