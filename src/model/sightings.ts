/**
 * What a wide search of the running code saw, whether or not it could be followed. None of it earns anything. It
 * keeps a report from saying that something is missing where it may only have been missed.
 */
import type { Fact, Site, Subject } from './subject.js'

export type NamedControl =
  | 'redaction'
  | 'marking'
  | 'sign-in'
  | 'rights'
  | 'timeout'
  | 'size'
  | 'steps'
  | 'budget'
  | 'address-check'
  | 'trust'

export interface Sightings {
  /** Code that may keep context between runs, or load it from the workspace. */
  memory?: Fact | undefined
  /** Some code parses a file, which may be one that the program wrote. */
  readsBack?: boolean
  /** The text of whatever could not be followed in full was searched, and holds no sign of these. */
  ruledOut?: { memory: boolean; extensions: boolean }
  /** Code that may record tool calls. */
  record?: Fact | undefined
  /** Code that tells the model that a person refused its call, or that puts something up for approval. */
  refusal?: Fact | undefined
  /** A name for a limit on a run. */
  runLimit?: Fact | undefined
  /** The controls that running code has a name for, so that they may be there unseen. */
  named?: NamedControl[]
  /** The functions in which a timer ends some work. It is `central` in one that runs any tool. */
  timers: (Site & { central: boolean })[]
  /** The agent's loop, or the call to a library that runs one, where nothing in it counts its rounds. */
  endlessLoop?: Site | undefined
  /** That loop, where something does. */
  boundedLoop?: Site | undefined
}

export const sightingsIn = (subject: Subject & { sightings?: Sightings }): Sightings | undefined =>
  subject.sightings
