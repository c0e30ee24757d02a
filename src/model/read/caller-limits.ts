/** Arguments by which whoever calls a tool may bound its work. */
import { boundNames } from '../../extract/walk.js'
import { callsBehind } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { atomsOf } from '../flow/values.js'
import { wordsIn } from '../outline/bodies.js'
import { snakeCase } from '../snake-case.js'
import type { Limit, Site } from '../subject.js'
import { originalOf, type Declaration } from './declarations.js'
import { control, distinct, firstLine, remembered } from './facts.js'
import { argumentNames } from './schemas.js'
import { search } from './search.js'

const LIMIT_ARGUMENT =
  /^(limit|top(_?k)?|head|tail|timeout\w*|max_?(results|items|count|rows|lines|length|chars|bytes|tokens|size|depth|pages)\w*|(page|batch)_?size|per_?page|num_?results)$/i

/** The line that declares an argument: in the tool's schema, or among its handler's parameters. */
function declaredAt({ schema, handler, site }: Declaration, name: string): Site {
  const fields = search([schema], { calls: () => true }).flatMap(({ atom }) =>
    atom.kind === 'thing' ? (atom.fields.get(name)?.options ?? []) : [],
  )
  const written = fields.flatMap(({ atom }) =>
    atom.kind === 'thing' ? [atom.site] : callsBehind(atom).map((call) => call.site),
  )
  const parameters = atomsOf(handler, 'closure')
    .map(originalOf)
    .flatMap(({ definition, scope }) =>
      definition.parameters.flatMap(({ target, line }) =>
        target.kind === 'name' && target.name === name
          ? [{ file: scope.module.file, line, endLine: line }]
          : [],
      ),
    )
  return firstLine(written[0] ?? parameters[0] ?? site)
}

/** A service that is handed all the arguments may heed a size. Only the server itself can end a call in time. */
function isRead(machine: Machine, { handler }: Declaration, name: string): boolean {
  const takers = atomsOf(handler, 'closure')
    .map((each) => originalOf(each).definition)
    .filter(({ parameters }) => parameters.some(({ target }) => boundNames(target).includes(name)))
  if (takers.length > 0)
    return takers.some(({ body }) => wordsIn(body).some((word) => word === name || word === 'locals'))
  return !/^timeout/i.test(name) || namesRead(machine).has(snakeCase(name))
}

/** Declaring a field mentions no name. Go spells it with a capital. */
const namesRead = remembered(
  ({ project }: Machine) =>
    new Set(
      [...project.usage.mentions].flatMap(([name, within]) =>
        [...within].some(Boolean) ? snakeCase(name) : [],
      ),
    ),
)

export function callerLimits(machine: Machine, declarations: readonly Declaration[]): Limit[] {
  const limits = declarations.flatMap((declaration) =>
    argumentNames(declaration)
      // Without a `tail`, a `head` is a branch.
      .filter((name, _, all) => LIMIT_ARGUMENT.test(name) && (name !== 'head' || all.includes('tail')))
      .filter((name) => isRead(machine, declaration, name))
      .map((name): Limit => ({
        ...control(declaredAt(declaration, name), name, undefined),
        inferred: true,
        kind: 'size',
        value: null,
        modelCanRaise: true,
      })),
  )
  return distinct(limits, ({ label }) => label)
}
