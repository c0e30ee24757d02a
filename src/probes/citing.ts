/** Chooses which of many facts a sentence names. */
import { sideFolderOf } from '../model/outline/asides.js'
import type { Site } from '../model/subject.js'
import { doubtedIf, type Cited } from './probe.js'
import { code, unique } from './words.js'

/** All of them count, but only the first few are named and cited: each further one is less sure. */
export const foremost = <T extends Cited>(ranked: readonly T[], count: number): T[] =>
  ranked.map((each, place) => doubtedIf(place >= count, each))

/** What a control that ships off would do is not said as if it did so. */
export const onceOn = (facts: readonly (Cited & { optedIn?: boolean })[], clause: string): string =>
  facts.length > 0 && facts.every(({ optedIn }) => optedIn) ? `once switched on, ${clause}` : clause

/** What lies only among a project's experiments or extras is not said of the program itself. */
export function whereItLies(facts: readonly Cited[], subject: { site: Site }, clause: string): string {
  const [folder, ...others] = unique(facts.map(({ site }) => sideFolderOf(site)))
  return folder && others.length === 0 && folder !== sideFolderOf(subject.site)
    ? `in the ${code(folder)} folder, ${clause}`
    : clause
}
