/** Strings as a run would see them, with the origins of the parts that cannot be known. */
import type { Expr } from '@actions/expressions'
import type { Site } from '../../model/subject.js'
import type { Cited } from '../../probes/probe.js'

/** Stands in a value's text for a part that is known only when the workflow runs. */
export const HOLE = '\uFFFC'

/** Names are cut to this before patterns are tried on them. */
export const LONGEST_NAME = 200

export interface Mark extends Cited {
  kind:
    | 'event-text'
    | 'fork-ref' // names a pull request's head
    | 'actor' // the name of whoever caused the event
    | 'association' // that person's standing in the repository
    | 'requester-check' // the result of a step that looks the actor up
    | 'route' // chosen by a script that looks at which event it is
    | 'secret'
    | 'job-token'
    | 'app-token'
    | 'model-output'
    | 'transcript'
  /** For the last two: the id of the job whose agent made it. */
  job?: string
  /** For an App token: the permissions it was narrowed to write with. */
  writes?: Cited[]
}

export interface Value {
  text: string
  marks: Mark[]
  site: Site
  /** Where the whole value is one expression, so that a condition can look through it. */
  source?: { expression: Expr; scope: Scope }
}

/** Names are in lower case. In outputs, `*` answers for any name. */
export type Values = ReadonlyMap<string, Value>

export interface Scope {
  env: Values
  /** Stands for a variable that no step was seen to set. */
  unknownEnv?: Value | undefined
  inputs: Values
  /** In a reusable workflow, those that its caller passes by name. */
  secrets?: Values
  steps: ReadonlyMap<string, Values>
  needs: ReadonlyMap<string, Values>
}

export const EMPTY_SCOPE: Scope = { env: new Map(), inputs: new Map(), steps: new Map(), needs: new Map() }

export const isKnown = ({ text }: Pick<Value, 'text'>): boolean => !text.includes(HOLE)

export const shown = (text: string): string => text.replaceAll(HOLE, '…')

export const marked = (values: Iterable<Value | undefined>, ...kinds: Mark['kind'][]): Mark[] =>
  [...values].flatMap((value) => value?.marks.filter(({ kind }) => kinds.includes(kind)) ?? [])

export const isOn = (value: Value | undefined): boolean =>
  value !== undefined && isKnown(value) && !/^(|false|0|no|off|null)$/i.test(value.text.trim())

/** A value is never longer than this, however often a workflow doubles it. */
const LONGEST = 200_000

export function concatenate(parts: readonly Pick<Value, 'text' | 'marks'>[], site: Site, glue = ''): Value {
  let text = ''
  for (const [index, part] of parts.entries()) {
    text += `${index > 0 ? glue : ''}${text.length + part.text.length > LONGEST ? HOLE : part.text}`
  }
  return { text, marks: [...new Set(parts.flatMap(({ marks }) => marks))], site }
}

/** Splits arguments as a shell would, but leaves brackets alone, as actions that take arguments do. */
export function splitWords(text: string): string[] {
  const words = text.replace(/\\\n/g, ' ').match(/(?:"(?:[^"\\]|\\.)*"?|'[^']*'|\S)+/gs) ?? []
  return words.map((word) =>
    word.replace(
      /"((?:[^"\\]|\\.)*)"?|'([^']*)'/gs,
      (_, double: string | undefined, single: string) => double?.replace(/\\(["\\$])/g, '$1') ?? single,
    ),
  )
}
