/** A job as it would run: its steps in order, with local actions, scripts and reusable workflows unfolded. */
import type { Data } from '../../extract/facts.js'
import type { Site } from '../../model/subject.js'
import type { Cited } from '../../probes/probe.js'
import type { Agent } from '../catalog.js'
import type { Condition } from './conditions.js'
import type { Options } from './options.js'
import type { Value, Values } from './values.js'

/** An action, or one command of a script. */
export interface Step {
  site: Site
  /** Its own, and those of the composite actions around it. */
  conditions: Condition[]
  /** Each time limit that it runs under. */
  minutes: Value[]
  env: Values
  /** In lower case, without its ref. Empty for a command. */
  action: string
  ref: string
  inputs: Values
  /** The script that an action is given. */
  script?: string
  /** A command's program and arguments, without `sudo`, `npx` and the like. */
  words: Value[]
  /** What is piped into a command, and the files that it names. */
  reads: Value[]
  /** The package that a runner such as `npx` fetches for it. */
  fetched?: Value | undefined
  /** Where a command runs, from `working-directory` and `cd`. */
  folder?: string | undefined
  /** Its output stays out of the job's log. */
  captured: boolean
}

export interface Launch {
  agent: Agent
  step: Step
  options: Options
  /** What the job had written by then, by path. */
  files: ReadonlyMap<string, Value>
}

export interface Trigger extends Cited {
  types: string[]
  /** For `workflow_run`: the names of the workflows that it follows. */
  workflows: string[]
}

/** A step that asks GitHub who the actor is, and can end the job. */
export interface Lookup extends Cited {
  conditions: Condition[]
  /** How many steps come before it. */
  after: number
}

export interface Run {
  id: string
  /** Its key under `jobs`. */
  key: string
  name: string
  site: Site
  triggers: Trigger[]
  conditions: Condition[]
  needs: Run[]
  /** The job that calls its reusable workflow. */
  caller?: Run | undefined
  /** The jobs of the reusable workflow that it calls. */
  called: Run[]
  /** Undefined where no file states them. */
  writes: Cited[] | undefined
  /** Its `runs-on`, `container` and `environment`, as written. */
  settings: Data
  minutes: Value[]
  steps: Step[]
  launches: Launch[]
  lookups: Lookup[]
  /** Where a model's output is run as a script. */
  injections: (Cited & { job: string | undefined })[]
  /** Actions and workflows of this repository that are missing, and workflows of others. */
  hidden: Cited[]
  outputs: Values
}

export const commandLine = ({ words }: Pick<Step, 'words'>): string => words.map(({ text }) => text).join(' ')

/** Everything that a step is handed. */
export const givenTo = ({ env, inputs, words, reads }: Step): Value[] => [
  ...env.values(),
  ...inputs.values(),
  ...words,
  ...reads,
]
