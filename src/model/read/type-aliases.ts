/** The constraints of a Python type that is given by its name. */
import type { TypeReference } from '../../extract/facts.js'
import { libraryBases } from '../flow/classes.js'
import { force, type Module } from '../flow/scope.js'
import { atomsOf } from '../flow/values.js'
import { callsIn, writtenName } from '../outline/bodies.js'

/** As the keywords of a schema: `enum` for an enumeration or a `Literal`, and those of an `Annotated` field. */
export function aliasConstraints(type: TypeReference | null, { scope, facts }: Module): string[] {
  const [name] = type?.kind === 'named' ? type.path : []
  const binding = name === undefined ? undefined : scope.variables.get(name)
  if (!binding) return []
  const value = force(binding)
  const origins = [value, ...atomsOf(value, 'class').map(libraryBases)].flatMap((each) =>
    atomsOf(each, 'external'),
  )
  if (origins.some(({ path }) => /^(typing\w*\.Literal|enum\.\w*Enum)\b/.test(path))) return ['enum']
  return (facts?.body ?? []).flatMap((node) => {
    const alias =
      node.kind === 'declare' && node.target.kind === 'name' && node.target.name === name && node.value
    if (!alias || alias.kind !== 'index') return []
    if (writtenName(alias.object) === 'Literal') return ['enum']
    return callsIn([alias]).flatMap(({ args }) => args.flatMap((each) => each.name ?? []))
  })
}
