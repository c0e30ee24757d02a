import { callValue } from '../flow/calls.js'
import { blend, valuesIn } from '../flow/inspect.js'
import { MARK } from '../flow/marks.js'
import { readMember } from '../flow/members.js'
import type { Frame } from '../flow/scope.js'
import { join, NOTHING, unknown, valueOf, type Args, type Thing, type Value } from '../flow/values.js'
import type { Site } from '../subject.js'

const GATHERS = /(Parser|Accumulator|Assembler|Decoder)$/

const fed = new WeakSet<Thing>()

/**
 * A streamed answer is put together piece by piece, through references that are not followed. So what such
 * an object gives back is the model's, once it has been fed anything of the model's.
 */
export function gathererMethod(
  frame: Frame,
  self: Thing,
  name: string,
  args: Args,
  site: Site,
): Value | undefined {
  if (!self.class?.statics.has(name) || !GATHERS.test(self.class.definition.name ?? '')) return undefined
  if (blend(valuesIn(args)).marks & MARK.model) fed.add(self)
  if (!fed.has(self)) return undefined
  const result = callValue(frame, readMember(frame, valueOf(self), name, site), args, site)
  return result === NOTHING ? result : join(result, unknown(MARK.model))
}
