/** Approvals that a library asks for, and that no person ever sees. */
import type { Machine } from '../flow/machine.js'
import { blindApproval } from '../outline/blind-approvals.js'
import { blindHandling, blindQuestion } from '../outline/shown-arguments.js'
import type { Approval, Effect, Site, Tool } from '../subject.js'
import { remembered } from './facts.js'
import { callersOf, rolesOf, type Reached } from './reach.js'

const isHeldByLibrary = ({ byOption, label }: Approval): boolean =>
  byOption === true || label.endsWith('.interrupt')

export function withBlindApproval(machine: Machine, tools: Tool[], wired: readonly Reached[]): Tool[] {
  if (!tools.some(({ effects }) => effects.some(({ approvals }) => approvals.some(isHeldByLibrary))))
    return tools
  const runs = rolesOf(wired, 'run').map(({ call }) => call.site)
  const asks = rolesOf(wired, 'asks').flatMap((each) => [
    each.call.site,
    ...callersOf(each).flatMap(({ site }) => site ?? []),
  ])
  const bypass = blindApproval(machine, runs, asks)
  if (!bypass) return tools
  const overruled = (effect: Effect): Effect => ({
    ...effect,
    approvals: effect.approvals.map((each) =>
      isHeldByLibrary(each) ? { ...each, onByDefault: false, bypass } : each,
    ),
  })
  return tools.map((tool) => ({ ...tool, effects: tool.effects.map(overruled) }))
}

const handling = remembered(blindHandling)
const questionAt = remembered((site: Site, machine: Machine) => blindQuestion(machine, site))

/** A library hands over the whole call, and it is the program that shows it. */
export function withBlindQuestions(machine: Machine, tools: Tool[]): Tool[] {
  const read = (approval: Approval): Approval => {
    const isOwn = approval.shows === 'summary' && approval.approver === 'person' && !approval.inferred
    const blindAt = approval.byOption
      ? handling(machine)
      : isOwn
        ? questionAt(approval.site, machine)
        : undefined
    return blindAt ? { ...approval, shows: 'summary', blindAt } : approval
  }
  return tools.map((tool) => ({
    ...tool,
    effects: tool.effects.map((effect) => ({ ...effect, approvals: effect.approvals.map(read) })),
  }))
}
