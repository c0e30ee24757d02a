/** Whether a test is there to turn a value down, as against sorting or parsing it. */
import type { Statement } from '../../extract/facts.js'
import type { Machine } from '../flow/machine.js'
import { remembered } from '../read/facts.js'
import type { Site } from '../subject.js'
import {
  answersYesOrNo,
  bodiesAround,
  bodiesByName,
  bodiesOf,
  calleeOf,
  callsIn,
  leaves,
  nodesIn,
  wordsIn,
  writtenName,
} from './bodies.js'

const GUARDS =
  /valid|verif|check|ensure|assert|require|allow|permit|safe|block|den(y|ied)|forbid|danger|guard|sanit|restrict|protect|within|inside|read_?only|ban/
const REFUSAL =
  /err|deni|invalid|not |n't|cannot|forbid|block|refus|reject|must|only|too |exceed|fail|outside|^no\b/i
/** Lines between a test and the branch on its outcome. */
const NEARBY = 6

const turnsDown = (block: readonly Statement[]): boolean =>
  nodesIn(block).some(({ kind }) => kind === 'throw') ||
  (leaves(block) && wordsIn(block).some((word) => REFUSAL.test(word)))

/** Functions that answer yes or no, on whose word a caller turns a value down. */
const consulted = remembered(
  (machine: Machine) =>
    new Set(
      bodiesOf(machine)
        .flatMap(({ definition }) => nodesIn(definition.body))
        .flatMap((node) => (node.kind === 'if' && turnsDown(node.then) ? callsIn([node.test]) : []))
        .map(calleeOf)
        .filter(
          (name) => /^(is|has|can|may)_/.test(name) || bodiesByName(machine).get(name)?.every(answersYesOrNo),
        ),
    ),
)

export const refuses = remembered((site: Site, machine: Machine): boolean => {
  const bodies = bodiesAround(machine, site)
  if (bodies.length === 0 || bodies.some(({ name }) => GUARDS.test(name) || consulted(machine).has(name)))
    return true
  return bodies.some(({ definition: { body } }) =>
    nodesIn(body).some(
      (node) =>
        node.kind === 'if' &&
        Math.abs(node.line - site.line) <= NEARBY &&
        // A branch that does the work may leave the refusal to the function's last line.
        [
          node.then,
          node.otherwise,
          ...(leaves(node.then) ? [body.slice(-1).filter(({ kind }) => kind !== 'try')] : []),
        ].some(turnsDown),
    ),
  )
})

export const measuresLength = (machine: Machine, site: Site): boolean =>
  bodiesAround(machine, site).some(({ definition }) =>
    nodesIn(definition.body).some(
      (node) => node.line === site.line && /^(len|length|size)$/.test(writtenName(node)),
    ),
  )
