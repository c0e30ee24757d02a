/** Requests that send on the token which a client called with. */
import { deepMarks, receiverMaker, valuesIn } from '../flow/inspect.js'
import type { Machine } from '../flow/machine.js'
import { MARK } from '../flow/marks.js'
import type { LibraryCall } from '../flow/trace.js'
import { atomsOf, type Value } from '../flow/values.js'
import { bodiesAround, callsAt, wordsIn as writtenWords } from '../outline/bodies.js'
import type { Site } from '../subject.js'
import { effectEntries } from './effects.js'
import { keysIn } from './search.js'

/** A token that is revoked or checked goes back to whoever issued it. */
const goesToIssuer = (machine: Machine, site: Site): boolean =>
  callsAt(machine, site).some((each) =>
    writtenWords(each.args.slice(0, 1).map(({ value }) => value)).some((word) =>
      /revo[kc]|introspect/i.test(word),
    ),
  )

/** A helper that sends whatever headers it is given does not show whose token is among them. */
function handlesToken(machine: Machine, site: Site): boolean {
  const around = bodiesAround(machine, site)
  return (
    around.length === 0 ||
    writtenWords(around.flatMap(({ definition }) => definition.body)).some((word) =>
      /token|auth|bearer|credential|jwt|api_?key|(get|build|make|create)_?\w*headers/i.test(word),
    )
  )
}

const SIGNS_IN = /^(auth|authorization|(access_?|auth_?)?token|api_?key)$/i

const holdsToken = (value: Value): boolean => (deepMarks(value) & MARK['client-token']) !== 0

/** Go sets a request's headers after it is made. */
const isSetOnRequest = ({ args }: LibraryCall): boolean =>
  atomsOf(args.positional[0], 'external').some(({ call }) =>
    [...(call?.fields?.values() ?? [])].some(holdsToken),
  )

/** The client that the call goes through signs in with it. */
function isGivenToClient(call: LibraryCall): boolean {
  const client = receiverMaker(call)
  if (!client) return false
  const named = [...client.args.named].filter(([, value]) => holdsToken(value)).map(([name]) => name)
  return [...named, ...keysIn(valuesIn(client.args).filter(holdsToken))].some((name) => SIGNS_IN.test(name))
}

export function passesToken(machine: Machine, call: LibraryCall): boolean {
  const kinds = effectEntries(call).map(({ kind }) => kind)
  if (!kinds.some((kind) => /^(http|remote-\w+|message)$/.test(kind))) return false
  const isMarked = (call.marks & MARK['client-token']) !== 0
  const isInRequest =
    kinds.includes('http') && (isMarked || isSetOnRequest(call)) && handlesToken(machine, call.site)
  return (isInRequest || (isMarked && isGivenToClient(call))) && !goesToIssuer(machine, call.site)
}
