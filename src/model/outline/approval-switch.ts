/** A switch that has to be on before anyone is asked, where the run did not follow its value. */
import type { Expression } from '../../extract/facts.js'
import type { Machine } from '../flow/machine.js'
import { snakeCase } from '../snake-case.js'
import type { Approval, Setting } from '../subject.js'
import {
  bodiesAround,
  bodiesByName,
  calleeOf,
  callsOf,
  lineIn,
  nodesIn,
  wordsIn,
  writtenName,
  type Body,
} from './bodies.js'
import { shipsOn } from './on-off.js'

const ABOUT_ASKING = /approv|confirm|hitl|human_?in/i
const ENABLES = /(^|_)enabled?(_|$)/
const DECIDES = /approv|confirm|hitl|permission|interrupt/
/** Calls between the question's line and the test of the switch. */
const MAX_HOPS = 2

const termsOf = (test: Expression, operator: string): Expression[] =>
  test.kind === 'binary' && test.operator === operator
    ? [test.left, test.right].flatMap((side) => termsOf(side, operator))
    : [test]

/** What must be true to get as far as this line. */
const conditionsOf = ({ definition }: Body, line: number): Expression[] =>
  nodesIn(definition.body).flatMap((node) => {
    if (node.kind !== 'if' || node.line > line) return []
    if (node.then.at(-1)?.kind === 'return' && node.endLine < line)
      return termsOf(node.test, 'or').flatMap((term) => (term.kind === 'not' ? term.operand : []))
    const isInside = line !== Infinity && line <= (node.then.at(-1)?.endLine ?? 0)
    return isInside ? termsOf(node.test, 'and') : []
  })

/** A bare `enabled` starts out in the class that holds the settings for approval. */
const startsTrue = ({ project }: Machine, name: string): boolean =>
  [...project.facts].some(([file, { body }]) =>
    nodesIn(body).some(
      (node) =>
        node.kind === 'class' &&
        ABOUT_ASKING.test(`${file} ${node.definition.name ?? ''}`) &&
        node.definition.fields.some(
          (field) =>
            field.name === name &&
            field.value &&
            nodesIn([field.value]).some((each) => each.kind === 'literal' && each.value === true),
        ),
    ),
  )

function switchBefore(machine: Machine, body: Body, line: number, hops: number): Setting | undefined {
  const tested = conditionsOf(body, line).find(
    (term) =>
      ENABLES.test(snakeCase(writtenName(term))) &&
      [body.owner, body.name, ...wordsIn([term])].some((word) => ABOUT_ASKING.test(word)),
  )
  if (tested) return { name: writtenName(tested), source: 'config', site: lineIn(body, tested) }
  const callees = new Set(
    callsOf(body)
      .filter((call) => hops > 0 && (line === Infinity || call.line === line))
      .map(calleeOf),
  )
  return [...callees]
    .filter((name) => DECIDES.test(name))
    .flatMap((name) => bodiesByName(machine).get(name)?.slice(0, 2) ?? [])
    .map((callee) => switchBefore(machine, callee, Infinity, hops - 1))
    .find(Boolean)
}

/** The gate is opt-in, unless that switch is seen to start out on. */
export function asSwitched(machine: Machine, approval: Approval): Approval {
  if (!approval.onByDefault) return approval
  const setting = bodiesAround(machine, approval.site)
    .map((body) => switchBefore(machine, body, approval.site.line, MAX_HOPS))
    .find(Boolean)
  if (!setting || shipsOn(machine, setting.name) || startsTrue(machine, setting.name)) return approval
  // Its default was not read, so it is cited at the gate.
  return { ...approval, onByDefault: false, setting: { ...setting, site: approval.site } }
}
