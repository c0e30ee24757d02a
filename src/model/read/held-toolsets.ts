/** Approval that a library puts around one set of tools. */
import { callsBehind, select } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { TOOL_ARGUMENT } from '../flow/marks.js'
import { truthOf } from '../flow/truth.js'
import { constant, recordOf, unknown, UNKNOWN, valueOf, type Value } from '../flow/values.js'
import type { Approval } from '../subject.js'
import { fromCall, fromValue } from './declarations.js'
import { extensionOf } from './extensions.js'
import { callLabel, control, remembered } from './facts.js'
import type { Role } from './reach.js'
import { runHandler } from './handler-runs.js'

const callsOf = (value: Value | undefined) => (value?.options ?? []).flatMap(({ atom }) => callsBehind(atom))

/** The tools that the set was made with, those that were added to it, and the server that it stands for. */
const namesIn = remembered(
  (held: Role<'approval'>, machine: Machine, registered: readonly Role<'tool'>[]): Set<string> => {
    const makers = callsOf(select(held.call, held.role.toolset))
    const listed = makers.flatMap((maker) => fromValue(machine, select(maker, 'tools|0'), undefined))
    const added = registered
      .filter((each) =>
        callsOf(each.call.callee && valueOf(each.call.callee)).some((maker) => makers.includes(maker)),
      )
      .map((each) => fromCall(each.call, each.role, undefined))
    const servers = makers.flatMap((call) =>
      call.entries.flatMap((entry) =>
        entry.extension ? extensionOf(machine, { ...held, call, entry, role: entry.extension }) : [],
      ),
    )
    return new Set([...[...listed, ...added].map(({ name }) => name), ...servers.map(({ label }) => label)])
  },
)

export function heldInToolset(
  machine: Machine,
  held: Role<'approval'>,
  registered: readonly Role<'tool'>[],
  tool: string,
): Approval[] {
  const { call, role, gate } = held
  if (!namesIn(held, machine, registered).has(tool)) return []
  const rule = select(call, role.rule)
  const definition = recordOf([['name', constant(tool, call.site)]], call.site)
  const args = { positional: [UNKNOWN, definition, unknown(TOOL_ARGUMENT)], named: new Map<string, Value>() }
  const { yes, no } = truthOf(rule ? runHandler(machine, rule, () => args).result : constant(true, call.site))
  if (!yes) return []
  const fact = control(call.site, callLabel(call), gate)
  return [
    {
      ...fact,
      scope: 'per-call',
      shows: 'exact-call',
      approver: 'person',
      partial: no !== undefined,
      byOption: true,
    },
  ]
}
