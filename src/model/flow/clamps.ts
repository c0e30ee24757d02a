/** A setting that is held between a floor and a ceiling keeps its default. */
import { constantOf } from './inspect.js'
import { RUN_TIME } from './marks.js'
import type { Value } from './values.js'

export function picked(
  first: Value,
  second: Value | undefined,
  pick: (left: number, right: number) => number,
): Value | undefined {
  const [left, right] = [constantOf(first), constantOf(second)]
  if (!second || typeof left?.value !== 'number' || typeof right?.value !== 'number') return undefined
  if (!(left.setting ?? right.setting) || (first.marks | second.marks) & RUN_TIME) return undefined
  if (left.value === right.value) return left.setting ? first : second
  return pick(left.value, right.value) === left.value ? first : second
}
