/** Chooses which of many facts a sentence names. */
import { doubtedIf, type Cited } from './probe.js'

/** All of them count, but only the first few are named and cited: each further one is less sure. */
export const foremost = <T extends Cited>(ranked: readonly T[], count: number): T[] =>
  ranked.map((each, place) => doubtedIf(place >= count, each))

/** What a control that ships off would do is not said as if it did so. */
export const onceOn = (facts: readonly (Cited & { optedIn?: boolean })[], clause: string): string =>
  facts.length > 0 && facts.every(({ optedIn }) => optedIn) ? `once switched on, ${clause}` : clause
