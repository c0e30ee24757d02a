/** Checks on a path that are written in front of an effect, but whose outcome was not followed to it. */
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { remembered } from '../read/facts.js'
import type { Site } from '../subject.js'
import {
  bodiesAround,
  bodiesByName,
  calleeOf,
  callsOf,
  nodesIn,
  wordOf,
  wordsIn,
  type Body,
} from './bodies.js'

const ABOUT_A_PATH = /path|name/
const GUARDS = /valid|verif|sanit|ensure|assert|check|safe|secure|allowed|confine|within|inside|_in_/
const CONFINES =
  /^(\.\.[/\\]?|is_relative_to|relative_to|commonpath|basename|secure_filename|isalnum|fullmatch)$/
/** Calls between the guard and its test. */
const MAX_HOPS = 2

const testsConfinement = (nodes: readonly Node[]): boolean =>
  wordsIn(nodes).some((word) => CONFINES.test(word))

function confines(machine: Machine, name: string, hops: number): boolean {
  if (hops === 0 || !ABOUT_A_PATH.test(name) || !GUARDS.test(name)) return false
  return (bodiesByName(machine).get(name) ?? []).some(
    (body) =>
      testsConfinement(body.definition.body) ||
      callsOf(body).some((call) => confines(machine, calleeOf(call), hops - 1)),
  )
}

const guardLines = remembered((body: Body, machine: Machine): number[] =>
  [
    ...callsOf(body).filter((call) => confines(machine, calleeOf(call), MAX_HOPS)),
    ...nodesIn(body.definition.body).filter((node) => node.kind === 'if' && testsConfinement([node.test])),
  ].map(({ line }) => line),
)

/** `way` holds the effect's line and each call that leads to it. */
export const hasPathGuard = (machine: Machine, way: readonly Site[]): boolean =>
  way.some((site) =>
    bodiesAround(machine, site).some((body) => guardLines(body, machine).some((line) => line <= site.line)),
  )

const HOOK = /^(validat(e|or)|validate_?(args|input|params))$/i

const declaresValidator = remembered((file: readonly Node[]): boolean => {
  const nodes = nodesIn(file)
  return (
    nodes.some(
      (node) => node.kind === 'record' && node.entries.some(({ key }) => key && HOOK.test(wordOf(key))),
    ) &&
    nodes.some(
      (node) => node.kind === 'call' && calleeOf(node).includes('path') && GUARDS.test(calleeOf(node)),
    )
  )
})

/** A tool may be declared with a validator beside its handler, which the dispatcher calls first. */
export const hasPathValidator = ({ project }: Machine, way: readonly Site[]): boolean =>
  way.some(({ file }) => declaresValidator(project.facts.get(file)?.body ?? []))
