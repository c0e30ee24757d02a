/** What every part of a subject is made of: a place in the code, its default, and the kinds of effect. */

export interface Site {
  file: string
  line: number
  endLine: number
}

/** Something that an operator can set. The site is the line that holds its default. */
export interface Setting {
  name: string
  source: 'environment' | 'flag' | 'config' | 'parameter'
  site: Site
}

export interface Fact {
  /** The line that a person would change: for a value, where it is written, not where it is used. */
  site: Site
  /** The project's or library's own name for it, such as `subprocess.run`. Scanned text. */
  label: string
  /** Other lines that show it is wired in. */
  via?: Site[]
  /** Its role was read from a name, backed by wiring and a body that fits. */
  inferred?: boolean
  onByDefault: boolean
  /** It ships off, and is taken to be on in order to rate what an operator could have. */
  optedIn?: boolean
  /** What switches it on where it is off by default, or off where it is on. */
  setting?: Setting
}

export const EFFECT_KINDS = [
  'execute', // a shell, a process or evaluated code
  'query', // SQL or the like
  'browse', // drives a browser
  'file-read',
  'file-write',
  'file-delete',
  'fetch', // a request to a host that the model picks
  'remote-read', // the next three go to a service that the code picks
  'remote-write',
  'remote-delete',
  'message', // mail, chat or comments that other people see
  'memory-read',
  'memory-write',
  'delegate', // starts a sub-agent
  'unknown', // a model's value enters a dependency that is not catalogued, or a file that was skipped
] as const
export type EffectKind = (typeof EFFECT_KINDS)[number]

/** The labels of calls that write no more than an empty folder. */
export const MAKES_FOLDER = /(^|\.)(mkdir(All)?|makedirs|mkdtemp|ensureDir|create_dir(_all)?)(Sync)?$/i
