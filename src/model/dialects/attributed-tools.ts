/** Rust structs that an attribute makes tools. The struct itself holds the model's arguments. */
import type { Machine } from '../flow/machine.js'
import { evaluate } from '../flow/expressions.js'
import { stringOf } from '../flow/inspect.js'
import { TOOL_ARGUMENT } from '../flow/marks.js'
import { readMember } from '../flow/members.js'
import { evaluateArguments } from '../flow/records.js'
import { atomsOf, thing, unknown, valueOf, type Class } from '../flow/values.js'
import type { Declaration } from '../read/declarations.js'
import { writtenAs } from './structs.js'

const ATTRIBUTE = /^rust_mcp_(sdk|macros)\b.*\.mcp_tool$/
const HANDLER = /^((call|run)_tool|run|call|execute|handle|invoke)$/

export function attributedTool(machine: Machine, self: Class): Declaration[] {
  const { decorators, fields, line } = writtenAs(self)
  return decorators.flatMap((attribute): Declaration[] => {
    if (attribute.kind !== 'call') return []
    const frame = machine.frame(self.scope)
    if (!atomsOf(evaluate(frame, attribute.callee), 'external').some(({ path }) => ATTRIBUTE.test(path)))
      return []
    const site = { file: self.scope.module.file, line: attribute.line, endLine: line }
    const { named } = evaluateArguments(frame, attribute.args)
    const name = stringOf(named.get('name'))
    if (name === undefined) return []
    const filled = { ...thing('instance', site), class: self }
    for (const field of fields) filled.fields.set(field.name, unknown(TOOL_ARGUMENT))
    const method = [...self.statics.keys()].find((each) => HANDLER.test(each))
    const hints = [...named].filter(([key]) => key.endsWith('_hint'))
    return [
      {
        name,
        site,
        gate: undefined,
        handler: method === undefined ? undefined : readMember(frame, valueOf(filled), method, site),
        takes: 'object',
        validates: true,
        description: named.get('description'),
        schema: valueOf(self),
        hints: hints.length > 0 ? valueOf({ ...thing('record', site), fields: new Map(hints) }) : undefined,
      },
    ]
  })
}
