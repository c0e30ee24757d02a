/** A function that looks up a stored approval answers for the person who gave it. */
import { posix } from 'node:path'
import type { FunctionDefinition } from '../../extract/facts.js'
import { redemptionIn, type Redemption } from '../outline/grants.js'
import { remembered } from '../read/facts.js'
import { force } from './scope.js'
import { atomsOf, type Closure } from './values.js'

/** A cache has the same shape, so some name has to say what is kept. */
const KEEPS_APPROVALS = /approv|grant|consent|confirm|permit/i

const isNamedForApprovals = remembered((definition: FunctionDefinition, file: string): boolean =>
  KEEPS_APPROVALS.test(`${definition.name ?? ''} ${posix.basename(file)}`),
)

export function redemptionOf({ definition, scope, owner }: Closure): Redemption | undefined {
  if (
    !isNamedForApprovals(definition, scope.module.file) &&
    !(owner && KEEPS_APPROVALS.test(owner.definition.name ?? ''))
  )
    return undefined
  return redemptionIn(definition, (name) => {
    const method = owner?.definition.methods.find((each) => each.name === name)
    const binding = scope.module.scope.variables.get(name)
    return method ?? (binding && atomsOf(force(binding), 'closure')[0]?.definition)
  })
}
