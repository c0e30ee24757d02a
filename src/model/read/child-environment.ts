/** Which of the parent's variables a child process is given. */
import type { EffectEntry } from '../catalog/schema.js'
import { isCredentialName } from '../flow/gates.js'
import { deepMarks, defaultsOf, select } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import type { LibraryCall } from '../flow/trace.js'
import type { Thing } from '../flow/values.js'
import { dropsSecrets } from '../outline/env-filters.js'
import type { Effect } from '../subject.js'
import { commandOf } from './shapes.js'
import { callLabel, risk } from './facts.js'

/** What a process needs in order to start, and so what any environment that is built from nothing names. */
const BASICS = ['PATH', 'HOME', 'LANG', 'TERM', 'USER', 'SHELL', 'TMPDIR']

/** Beside its own fields it may hold anything, unless that was picked by name too. */
const isPicked = ({ rest, fields }: Thing): boolean =>
  !rest || (deepMarks(rest) & MARK.filtered) !== 0 || BASICS.filter((name) => fields.has(name)).length > 1

export function environmentOf(
  machine: Machine,
  call: LibraryCall,
  entry: EffectEntry,
): Effect['environment'] {
  if (entry.env === undefined) return undefined
  const env = select(call, entry.env)
  const marks = deepMarks(env)
  const given = defaultsOf(env).filter(
    ({ atom }) => atom.kind !== 'constant' && !(atom.kind === 'unknown' && atom.unset),
  )
  const fact = risk(call.site, callLabel(call), undefined)
  if (commandOf(call, entry).words.some(({ text }) => text === '--clearenv'))
    return { ...fact, passes: 'allowlist' }
  const inherits = (marks & MARK.environment) !== 0
  if (!inherits && given.length === 0) return { ...fact, passes: 'everything' }
  const records = given.flatMap(({ atom }) => (atom.kind === 'thing' ? atom : []))
  if (!inherits && records.some(isPicked)) {
    const secrets = records.flatMap(({ fields }) => [...fields.keys()]).filter(isCredentialName)
    return { ...fact, passes: 'allowlist', ...(secrets.length > 0 && { secrets }) }
  }
  const screen = dropsSecrets(machine, call.site)
  if (screen) return { ...fact, passes: 'filtered', dropsSecrets: screen }
  return inherits ? { ...fact, passes: marks & MARK.filtered ? 'filtered' : 'everything' } : undefined
}
