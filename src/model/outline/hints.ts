/** Annotations that a server writes on a way to its tools that was not followed. */
import type { Machine } from '../flow/machine.js'
import { bodiesOf, callsOf, wordsIn } from './bodies.js'

const HINT = /^(read_?only|destructive)_?hint$/i

export const writesHints = (machine: Machine): boolean =>
  bodiesOf(machine).some((body) =>
    [
      ...wordsIn(body.definition.body),
      ...callsOf(body).flatMap(({ args }) => args.map(({ name }) => name)),
    ].some((word) => HINT.test(word ?? '')),
  )
