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

/** `const { API_TOKEN: token } = cleaned(process.env)`: each name, at the line that first uses its value. */
function takenApart(nodes: readonly Node[]): { name: string; line: number }[] {
  const firstUse = new Map(
    nodes.toReversed().flatMap((node) => (node.kind === 'name' ? [[node.name, node.line]] : [])),
  )
  return nodes.flatMap((node) =>
    (node.kind === 'declare' && node.target.kind === 'entries' ? node.target.entries : []).flatMap(
      ({ key, target }) => {
        const line = target.kind === 'name' ? firstUse.get(target.name) : undefined
        return line === undefined ? [] : { name: key, line }
      },
    ),
  )
}

export const declaredKeys = ({ project }: Machine): Setting[] =>
  [...project.facts].flatMap(([file, { body }]) => {
    const isForSettings = HOLDS_SETTINGS.test(file)
    const written = nodesIn(body)
      .flatMap((node) => namesIn(node, isForSettings))
      .map((node) => ({ name: node.kind === 'literal' ? wordOf(node) : '', line: node.line }))
    return [...written, ...(isForSettings ? takenApart(nodesIn(body)) : [])]
      .filter(({ name }) => VARIABLE.test(name) && isCredentialName(name))
      .map(({ name, line }): Setting => ({
        name,
        source: 'environment',
        site: { file, line, endLine: line },
      }))
  })
