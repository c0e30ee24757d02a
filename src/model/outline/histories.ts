/** An earlier conversation that whoever starts a run hands back in. A framework's caller keeps the messages. */
import type { FunctionDefinition } from '../../extract/facts.js'
import type { Kind } from '../../report/schema.js'
import type { Machine } from '../flow/machine.js'
import { snakeCase } from '../snake-case.js'
import { callersOf, rolesOf, type Reached } from '../read/reach.js'
import type { Memory, Site } from '../subject.js'
import { bodiesOf, calleeOf, callsOf, lineIn, writtenName, type Body } from './bodies.js'
import { readsModelsCalls } from './own-loop.js'

const HISTORY =
  /^((message|chat|conversation)_?history|memory|(initial|previous|prior)_?messages|(conversation|session|thread)(_?id)?)$/i
const KEEPS_HISTORY = /^(add_to|(set|add|push|load)(_conversation|_chat|_message)?)_(history|messages?)$/
const STARTS_A_RUN = /^a?(run|chat|invoke|stream|generate|prompt|step)(_(sync|async|text))?$/
/** A model's client takes messages within one run too, and a front end is not what a framework's user calls. */
const OTHER_LAYER = /(^|[/_.-])(models?|llms?|providers?|cli|gui|ui|server|compact\w*|summar\w+)([/_.-]|$)/

interface Holder {
  definition: FunctionDefinition
  file: string
}

/** An id only picks among the conversations that something else keeps. */
type Handed = Memory & { onlyKey?: boolean }

const kept = (site: Site, label: string, onByDefault: boolean): Memory => ({
  site,
  label,
  onByDefault,
  inferred: true,
  kind: 'conversation',
  writable: true,
  configures: false,
})

function parametersOf({ definition, file }: Holder, kind: Kind): Handed[] {
  return definition.parameters.flatMap(({ target, line }) => {
    const label = target.kind === 'name' ? target.name : ''
    if (!HISTORY.test(label) && !(kind === 'framework' && /^(messages|history)$/.test(label))) return []
    const site = { file, line, endLine: line }
    const isKey = /^(conversation|session|thread)/i.test(label)
    const namespace = { site, label, onByDefault: true, inferred: true }
    const memory = { ...kept(site, label, kind !== 'framework'), handedIn: true }
    // With no store in sight, there is none that the key is known to divide.
    return [isKey ? { ...memory, onlyKey: true, ...(kind !== 'framework' && { namespace }) } : memory]
  })
}

/** An agent that adds to a history of its own replays it in its next run. */
const ownHistories = (body: Body): Memory[] =>
  callsOf(body).flatMap((call) => {
    const field = call.callee.kind === 'member' ? call.callee.object : undefined
    const isOwn = field?.kind === 'member' && /^(self|this)$/.test(writtenName(field.object))
    return isOwn &&
      /^(append|push|extend)$/.test(calleeOf(call)) &&
      /^((message|chat|conversation)_)?history$/.test(snakeCase(field.name))
      ? [kept(lineIn(body, call), field.name, true)]
      : []
  })

export function histories(machine: Machine, reached: readonly Reached[], kind: Kind): Handed[] {
  const callers = [...rolesOf(reached, 'model'), ...rolesOf(reached, 'run')].flatMap((each) =>
    callersOf(each).reverse(),
  )
  const onTheWay = [...new Set(callers.map(({ invocation }) => invocation))].flatMap(({ closure }) =>
    closure ? parametersOf({ definition: closure.definition, file: closure.scope.module.file }, kind) : [],
  )
  if (kind !== 'framework') return onTheWay.slice(0, 1)
  const bodies = bodiesOf(machine)
  const entries = bodies.filter(({ name, owner }) => owner.endsWith('agent') && STARTS_A_RUN.test(name))
  const keepers = bodies.filter(
    ({ name, owner }) =>
      KEEPS_HISTORY.test(name) || (name === 'constructor' && owner.endsWith('agent_memory')),
  )
  return [
    ...bodies.filter(({ owner }) => owner.endsWith('agent')).flatMap(ownHistories),
    ...entries.flatMap((body) => parametersOf(body, kind)),
    ...onTheWay.filter(({ site }) => !OTHER_LAYER.test(site.file)),
    ...keepers.map((body) => {
      const label =
        (body.name === 'constructor' ? machine.closures.get(body.definition)?.owner : body)?.definition
          .name ?? ''
      return kept(lineIn(body, body.definition), label, false)
    }),
    // With no calls to answer, what a client of the model is handed may be one question that the library worded.
    ...(readsModelsCalls(machine) ? onTheWay : []),
  ].slice(0, 1)
}
