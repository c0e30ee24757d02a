/** Whether a server was given the hooks that are made for it. */
import { valuesIn } from '../flow/inspect.js'
import type { LibraryCall } from '../flow/trace.js'
import { atomsOf } from '../flow/values.js'
import type { Fact } from '../subject.js'
import { rolesOf, stepsOf, type Reached } from './reach.js'
import { isWrittenIn } from './run.js'
import { search } from './search.js'

/** A set of hooks that is made beside a server, and never given to it, sees no call. */
export function isInPlace({ site }: LibraryCall, wired: readonly Reached[]): boolean {
  const servers = rolesOf(wired, 'server').filter(({ call }) => call.site.file === site.file)
  const given = search(
    servers.flatMap(({ call }) => valuesIn(call.args)),
    { calls: () => true },
  )
  return (
    servers.length === 0 ||
    given.some(({ atom }) => atom.kind === 'external' && /hooks/i.test(atom.path)) ||
    // The project may pass the option on through a type of its own.
    stepsOf(wired, 'call').some(({ step }) => step.call.path.endsWith('.WithHooks'))
  )
}

/** What is read from the shape of a function counts for nothing in a hook that sees no call. */
export function outsideIdleHooks<T extends Fact>(facts: readonly T[], wired: readonly Reached[]): T[] {
  const idle = rolesOf(wired, 'handles')
    .filter(({ entry, call }) => entry.attached && !isInPlace(call, wired))
    .flatMap(({ call }) => call.args.positional.flatMap((value) => atomsOf(value, 'closure')))
  return facts.filter(({ site }) => !idle.some((hook) => isWrittenIn(hook, site)))
}
