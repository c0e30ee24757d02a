import type { Frame } from './scope.js'

/** Looking a name up takes this many times the stack that a nested expression does. */
const WEIGHT = 3
const MAX_DEPTH = 1200

/** Follows a name that stands for another, unless the chain has grown too long for the stack. */
export function deeper<T>({ machine, module }: Frame, find: () => T): T | undefined {
  if (machine.depth > MAX_DEPTH) {
    machine.truncated.add(module.file)
    return undefined
  }
  machine.depth += WEIGHT
  const found = find()
  machine.depth -= WEIGHT
  return found
}
