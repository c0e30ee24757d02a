/** A subject as it ships, in the one shape that is compared: its risks, and what restrains each. */
import type { Site } from '../../model/subject.js'
import type { CriterionId } from '../../report/schema.js'

/** One respect in which a guard can be stronger or weaker. */
export interface Trait {
  name: string
  /** Higher is safer. */
  rank: number
  /** Completes "The guard now …", for when it has fallen to this rank. */
  says: string
  site?: Site | undefined
}

export interface Guard {
  /** What it is, as a message names it: `approval`, `host allowlist`. */
  control: string
  criterion: CriterionId
  site: Site
  on: boolean
  /** The line that switches it off. */
  offAt?: Site | undefined
  /** Completes "The guard …" where it is not on, if "is now off by default" would be wrong. */
  offSays?: string
  /** A message about it starts with its risk's name, not with its own. */
  unnamed?: boolean
  /** Stands for "also admits". */
  admits?: string
  /** Other lines that wire it in. */
  via?: Site[] | undefined
  /** It is read from whatever a call passes on its way, so its loss needs a change close to it. */
  diffuse?: boolean
  /** It may be there by chance, as a log line may, so its loss counts only where a level falls. */
  incidental?: boolean
  traits?: Trait[]
  /** The values that it lets through, where they are constants. */
  allows?: string[] | undefined
  /** They are names of keys, so one that takes the place of another for its service lets nothing new through. */
  renamable?: boolean
  /** It is one entry of a list, and no control by itself. */
  entry?: boolean
  /** It already lets through whatever could be added to it. */
  admitsAll?: boolean
  /** A call must pass it as well as every other list, so one more of these lets nothing new through. */
  stacks?: boolean
  /** The values that it refuses. */
  refuses?: string[] | undefined
  /** The number at which a limit stops. */
  ceiling?: number | undefined
  /** Other controls that do its job at least as well. */
  replacedBy?: string[]
  /** The tools that alone use it, so that it may go when they do. */
  servesOnly?: string[]
  /** It describes the risk itself, as a credential's scope does. It can weaken, but not go missing. */
  inherent?: boolean
}

/** An effect, a credential, a trigger, an extension, a store, or the run as a whole. */
export interface Risk {
  type: string
  /** The tool that has it, if a tool does. */
  tool?: string
  label: string
  site: Site
  guards: Guard[]
  /**
   * Set where nothing restrains it enough. It is then a regression when it is new, or when `power` grows.
   * For a tool's effect, `says` completes "The tool can …".
   */
  danger?: { criterion: CriterionId; says: string; power: number } | undefined
  /** Other lines that lead to it, such as its tool's declaration. */
  via?: Site[] | undefined
  /** Only the first of its type is news. */
  once?: boolean
  /** The model already picks all of its target, so one more tool that leads to this line adds nothing. */
  openEnded?: boolean
  /** The model picks none of its target, so checks on arguments have nothing to do. */
  fixed?: boolean
  /** What it does could not be followed. */
  unclear?: boolean
}

export const trait = (name: string, holds: boolean, says: string, site?: Site): Trait => ({
  name,
  rank: Number(holds),
  says,
  site,
})

/** A trait with several steps, each with its words, from the weakest to the strongest. */
export function ladder<Step extends string>(
  name: string,
  steps: Record<Step, string>,
  step: Step,
  site?: Site,
): Trait {
  return { name, rank: Object.keys(steps).indexOf(step), says: steps[step], site }
}
