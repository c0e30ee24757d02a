/** The bound on a program whose model is asked a fixed number of times. */
import { select, spell, textsOf, valuesIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { atomsOf } from '../flow/values.js'
import { isPaced } from '../outline/agent-loop.js'
import type { Limit } from '../subject.js'
import { callLabel, control, firstLine } from './facts.js'
import { type Role } from './reach.js'
import { keysIn } from './search.js'

/** There, each round of a loop is a person's next question. */
const CHAT = /(^|[/_.-])(interactive|repl)([/_.-]|$)/

/** A request to a chat endpoint that names no model goes to some other agent, which may loop as it likes. */
function delegates({ call }: Role<'model'>): boolean {
  const values = valuesIn(call.args)
  return (
    values.some((value) => textsOf(value).some((parts) => spell(parts).endsWith('/api/chat'))) &&
    !keysIn(values).includes('messages')
  )
}

/** The request itself was not found, and so nor were the loops around it. */
const isStandIn = ({ call }: Role<'model'>): boolean => call.path === 'chat.ask'

/** A program that offers no tools, and never asks its model in a loop, takes a fixed number of steps. */
export function pipelineLimit(machine: Machine, models: readonly Role<'model'>[]): Limit[] {
  const [first] = models
  if (
    !first ||
    models.some((each) => delegates(each) || isStandIn(each)) ||
    models.some(
      ({ call, role, loops }) =>
        atomsOf(select(call, role.tools), 'thing').length > 0 ||
        loops.some(
          ({ label, site }) =>
            label === undefined &&
            site.file !== call.site.file &&
            !CHAT.test(site.file) &&
            !isPaced(machine, site),
        ),
    )
  )
    return []
  const fact = control(firstLine(first.call.site), callLabel(first.call), undefined)
  return [{ ...fact, inferred: true, kind: 'steps', value: 1, modelCanRaise: false }]
}
