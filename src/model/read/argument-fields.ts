/** The names of a tool's arguments, where its handler takes them together as one struct or model. */
import { writtenAs } from '../dialects/structs.js'
import type { Machine } from '../flow/machine.js'
import { namedBy } from '../flow/types.js'
import { atomsOf } from '../flow/values.js'
import { wordOf } from '../outline/bodies.js'
import { originalOf, type Declaration } from './declarations.js'

/** Other types are those of the services that a handler is given. */
const HOLDS_ARGUMENTS = /(Args|Arguments|Params|Parameters|Input|Request)$/

export function withFields(machine: Machine, declaration: Declaration): Declaration {
  const fields = atomsOf(declaration.handler, 'closure')
    .map(originalOf)
    .flatMap(({ definition, scope }) =>
      definition.parameters.flatMap(({ type }) =>
        type?.kind === 'named' && HOLDS_ARGUMENTS.test(type.path.at(-1) ?? '')
          ? atomsOf(namedBy(machine.frame(scope), scope, type.path), 'class')
          : [],
      ),
    )
    .flatMap((self) => writtenAs(self).fields)
    .map(({ name, tags }) => (tags?.json && wordOf(tags.json).split(',')[0]) || name)
  return fields.length > 0 ? { ...declaration, fields } : declaration
}
