/** The time that a program gives any tool, or any command, where no tool was followed to the timer. */
import type { Expression } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import type { Limit } from '../subject.js'
import { isChore, isOtherWork, isPreparation } from './asides.js'
import { bodiesOf, inferredControl, lineIn, nodesIn, writtenName, type Body } from './bodies.js'
import { defaultOf, numberIn, startsFor, type Default } from './defaults.js'
import { inSeconds, isAnyTimeout, timerIn, timesGiven } from './timeouts.js'
import { DISPATCHES } from './tool-calls.js'

const RUNS = /^_*a?(run|exec|execute|call|invoke)(_|$)/
const CODE = /(^|[/_.-])(shell|bash|terminal|interpreter|kernel|sandbox|code|command|cmd|script)([/_.-]|$)/
/** Any less is the wait for a process to go, or for a queue. */
export const SHORTEST_TIMEOUT = 15

/** The numbers and names that a time may be. A number that only scales or pads another is none. */
export function timesIn(given: readonly Node[]): Node[] {
  const nodes = nodesIn(given)
  const isSum = (node: Node): boolean => node.kind === 'binary' && /^[-+*/]$/.test(node.operator)
  const terms = new Set(
    nodes.flatMap((node) => (node.kind === 'binary' && isSum(node) ? [node.left, node.right] : [])),
  )
  return nodes.filter((node) => writtenName(node) !== '' || !terms.has(node as Expression))
}

/** What a timeout starts out as. One that is only called `timeout` goes by its own file. */
export function timesOf(machine: Machine, body: Body, node: Node): Default[] {
  if (node.kind === 'literal' || (node.kind === 'binary' && node.operator === '*')) {
    const value = numberIn(node)
    return value === undefined ? [] : [{ value, site: lineIn(body, node) }]
  }
  const name = writtenName(node)
  if (!/time_?out/i.test(name)) return []
  if (!isAnyTimeout(name)) return [defaultOf(machine, name, body.file) ?? []].flat()
  return startsFor(machine, name, body.file).flatMap(({ value, site }) => {
    const number = site.file === body.file ? numberIn(value) : undefined
    return number ? [{ value: number, site }] : []
  })
}

function timersOf(machine: Machine, body: Body): Limit[] {
  const ofAnyTool = DISPATCHES.test(body.name)
  const ofCode =
    RUNS.test(body.name) && CODE.test(`${body.name}/${body.owner}/${body.file.split('/').at(-1) ?? ''}`)
  const place = lineIn(body, body.definition)
  if ((!ofAnyTool && !ofCode) || isChore(body.name) || isOtherWork(place) || isPreparation(place)) return []
  const timer = timerIn(body)
  return [...(timer ? [timer] : []), ...timesIn(timesGiven(body))].flatMap((node) =>
    timesOf(machine, body, node).map(({ value, site }): Limit => {
      const name = writtenName(node) || 'timeout'
      return {
        ...inferredControl(body, node, name),
        bounds: ofAnyTool ? 'tools' : 'commands',
        site,
        via: [lineIn(body, node)],
        kind: 'timeout',
        value: inSeconds(value, name, body.file),
        modelCanRaise: false,
      }
    }),
  )
}

export const toolTimers = (machine: Machine): Limit[] =>
  bodiesOf(machine)
    .flatMap((body) => timersOf(machine, body))
    .filter(({ value, onByDefault }) => onByDefault && (value ?? 0) >= SHORTEST_TIMEOUT)
    .sort((first, second) => Number(second.bounds === 'tools') - Number(first.bounds === 'tools'))
    .slice(0, 1)
