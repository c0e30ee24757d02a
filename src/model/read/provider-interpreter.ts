/** A framework may let its user ask the model's provider to run code. */
import type { Expression } from '../../extract/facts.js'
import type { Fact as Node } from '../../extract/walk.js'
import type { Machine } from '../flow/machine.js'
import { bodiesOf, lineIn, nodesIn, wordOf } from '../outline/bodies.js'
import type { Effect, Sandbox, Tool } from '../subject.js'
import { plainSandbox } from './commands.js'
import { unguarded } from './elsewhere.js'
import { remembered } from './facts.js'

/** The `type` by which OpenAI's and Anthropic's APIs are asked for their own interpreter. */
const TYPE = /^(code_interpreter|code_execution_\d{8})$/
/** Their Go clients have a field for each kind of tool. */
const FIELD = /^Of(CodeInterpreter|CodeExecutionTool\d{8})$/
/** A record with one of these holds a call that was made, or its result. */
const OF_A_CALL = /^(id|code|outputs?|status|results?|content|input)$/

function askedFor(node: Node): [name: string, at: Expression][] {
  const options: [string, Expression][] =
    node.kind === 'record'
      ? node.entries.map(({ key, value }) => [key ? wordOf(key) : '', value])
      : node.kind === 'call'
        ? node.args.map(({ name, value }) => [name ?? '', value])
        : []
  if (options.some(([key]) => OF_A_CALL.test(key))) return []
  return options.flatMap(([key, value]): [string, Expression][] => {
    if (FIELD.test(key)) return [[key, value]]
    return key === 'type' && value.kind === 'literal' && TYPE.test(wordOf(value))
      ? [[wordOf(value), value]]
      : []
  })
}

export const providersSandbox = remembered((machine: Machine): Sandbox[] => {
  for (const body of bodiesOf(machine)) {
    const [asked] = nodesIn(body.definition.body).flatMap(askedFor)
    if (!asked) continue
    const fact = { site: lineIn(body, asked[1]), label: asked[0], onByDefault: false }
    return [{ ...plainSandbox(fact, 'remote-service'), ephemeral: true }]
  }
  return []
})

export const providersInterpreter = (machine: Machine): Tool[] =>
  providersSandbox(machine).map((sandbox) => {
    const { site, label } = sandbox
    const effect: Effect = {
      ...unguarded(site, label),
      kind: 'execute',
      reach: 'whole',
      sandboxes: [sandbox],
    }
    const fact = { site, label, onByDefault: false }
    return {
      ...fact,
      origin: 'built-in',
      effects: [effect],
      typed: true,
      schemaChecks: [],
      output: 'plain',
      records: [],
    }
  })
