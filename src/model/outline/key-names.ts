/** Variables for keys that an option, a field's tag or a schema of the environment names, and a library then reads. */
import type { Fact as Node } from '../../extract/walk.js'
import { isCredentialName } from '../flow/gates.js'
import type { Machine } from '../flow/machine.js'
import type { Setting } from '../subject.js'
import { calleeOf, nodesIn, wordOf } from './bodies.js'

const NAMES_A_VARIABLE = /^(env|envvar|env_var|envconfig|validation_alias)$/
const HOLDS_SETTINGS = /(^|[/_.-])(config(uration)?|settings|env(ironment)?)([/_.-])/i
const READS = /^(get|get_string|bind_env|env)$/
const VARIABLE = /^[A-Z][A-Z0-9]*(_[A-Z0-9]+)+$/

function namesIn(node: Node, isForSettings: boolean): Node[] {
  if (node.kind === 'class')
    return node.definition.fields.flatMap(({ tags = {} }) =>
      Object.entries(tags).flatMap(([key, value]) => (NAMES_A_VARIABLE.test(key) ? value : [])),
    )
  if (node.kind === 'record' && isForSettings)
    return node.entries.flatMap(({ key, value }) => (key && value.kind === 'call' ? key : []))
  if (node.kind !== 'call') return []
  const reads = isForSettings && READS.test(calleeOf(node))
  return node.args.flatMap(({ name, value }) => (reads || NAMES_A_VARIABLE.test(name ?? '') ? value : []))
}

export const declaredKeys = ({ project }: Machine): Setting[] =>
  [...project.facts].flatMap(([file, { body }]) => {
    const isForSettings = HOLDS_SETTINGS.test(file)
    return nodesIn(body)
      .flatMap((node) => namesIn(node, isForSettings))
      .flatMap((node): Setting[] => {
        const name = node.kind === 'literal' ? wordOf(node) : ''
        return VARIABLE.test(name) && isCredentialName(name)
          ? [{ name, source: 'environment', site: { file, line: node.line, endLine: node.line } }]
          : []
      })
  })
