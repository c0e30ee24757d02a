/** What is known about one workflow job that runs an agent. The probes in `src/probes/ci/` read only this. */
import type { Site } from '../model/subject.js'
import type { Cited, Gap } from '../probes/probe.js'

export const SAFEGUARDS = [
  'actor-check', // refuses people without write access
  'bot-check', // admits no bot and no named guest
  'input-sanitiser',
  'integrity-filter', // hides outsiders' content from its GitHub tools
  'output-screen', // a second model reads what it wants to write or remember
  'strict-mode',
  'approval',
  'typed-writes', // asks another job for typed, counted writes
  'staged-writes',
  'container-sandbox',
  'os-sandbox',
  'closed-network',
  'key-proxy', // the model's key is held outside the agent
  'scrubbed-environment',
  'artifact-redaction',
  'restores-config', // takes its settings from the base branch
  'ignores-config',
  'protected-files',
  'loose-log',
  'logged-transcript',
  'uploaded-transcript',
  'run-trace',
] as const

export const HAZARDS = [
  'loads-config', // workspace files can add hooks, tools or servers
  'enables-servers', // starts the MCP servers that the workspace names
  'sandbox-escape',
  'privileged-sandbox',
  'verbose-log',
  'shares-session',
  'app-token', // trades the job's OIDC token for its vendor's App token
] as const

export type TraitId = (typeof SAFEGUARDS)[number] | (typeof HAZARDS)[number]

/** Something that an agent does by default, or because of a setting. The label is the agent's name. */
export interface Trait extends Cited {
  id: TraitId
  /** A clause that says what it does, and why that is believed. */
  says: string
  /** What switches it off, or would switch it on. */
  setting?: string | undefined
}

export const DEEDS = [
  'any-code', // a shell, or a program that runs whatever it is given
  'workspace-code', // runs what the repository defines, such as its tests
  'command', // any other listed program
  'read',
  'edit',
  'fetch',
  'search',
  'remote-read',
  'post', // comments, labels, new issues, branches and pull requests
  'destroy', // pushes anywhere, merges, deletes or releases
  'any-request', // calls any part of GitHub's API
  'extension',
  'delegate',
] as const
export type Deed = (typeof DEEDS)[number]

/** A tool, an allowlisted command, or a write that is made for the agent. */
export interface Ability extends Cited {
  does: Deed[]
  /** Its commands run inside the agent's sandbox. */
  sandboxed?: boolean
  /** A later step or job does it with the agent's output. */
  deferred?: boolean
  /** How often a run may do it. */
  most?: number
  /** It reaches beyond this repository, or beyond a list of tools. */
  unscoped?: boolean
}

export interface Key extends Cited {
  kind: 'job-token' | 'app-token' | 'personal-token' | 'cloud-role' | 'account' | 'service' | 'model'
  /** `runner` is there for any code to take. `withheld` is held by a proxy, or by the job that applies writes. */
  place: 'environment' | 'disk' | 'runner' | 'withheld'
  /** The GitHub permissions that it can write with; none where no file says. */
  writes?: Cited[]
  longLived: boolean
}

/** An event that starts the job. */
export interface Start extends Cited {
  /** `members` cannot be caused by an outsider at all; `unclear` has a check that could not be read. */
  audience: 'anyone' | 'checked' | 'unclear' | 'members'
  /** What turns an outsider away, or for `anyone`, the setting that lets one in. */
  check?: Cited
}

/** Code that is fetched for the run: the agent itself, or something that it loads. */
export interface Component extends Cited {
  kind: 'agent' | 'mcp-local' | 'mcp-remote' | 'plugin'
  pinning: 'none' | 'version' | 'hash'
  /** Its version is not in the files, so it is not known to be unpinned. */
  unseen?: boolean
  /** The input that would pin it; `none` where nothing can. */
  pinnedBy?: string
  /** The tools of a server that its entry lets through, where it lists them. */
  tools?: string[] | undefined
  /** It is GitHub's own MCP server. */
  isGitHub?: boolean
  /** A package runner downloads it and runs it at once. */
  fetchesCode?: boolean
  /** It runs in a container of its own, with only the variables that it is given. */
  contained?: boolean
  /** A checked-in file switches it on, not the workflow. */
  fromWorkspace?: boolean
}

export interface Bound extends Cited {
  kind: 'steps' | 'minutes' | 'credits' | 'dollars' | 'rate'
  /** Null where it is set but could not be read. */
  value: number | null
  /** It is the agent's own default. */
  implicit?: boolean
}

export interface Firewall extends Cited {
  hosts: Cited[]
  /** The agent has no way to root, and so none to take it down. */
  locked: boolean
}

export interface Job {
  id: string
  name: string
  site: Site
  /** Each agent that it runs, at the line that selects it. */
  agents: Cited[]
  starts: Start[]
  traits: Trait[]
  /** Safeguards that the agent has by default, at the settings that switch them off. */
  lifted: Trait[]
  /** Those that hang on a value which is set outside the files. */
  doubtful: Trait[]
  /** Safeguards that it offers, and that this job leaves off. */
  available: Trait[]
  abilities: Ability[]
  /** Settings that choose tools and could not be read. */
  unclearTools: Cited[]
  denylists: Cited[]
  keys: Key[]
  /** Text from the event that is put into the prompt. */
  eventTexts: Cited[]
  promptSecrets: Cited[]
  literalSecrets: Cited[]
  checkouts: Cited[]
  /** Checkouts of a fork's code into the agent's folder, in a run that has secrets. A member starts a `vouched` run. */
  forkCode: (Cited & { vouched: boolean })[]
  /** Scripts that run the model's output. */
  injections: Cited[]
  firewalls: Firewall[]
  networkLogs: (Cited & { onlyAudits?: boolean })[]
  /** Steps that keep the agent's transcript. */
  transcripts: (Cited & { onFailure: boolean; inLog?: boolean })[]
  components: Component[]
  memories: (Cited & { shared: boolean })[]
  bounds: Bound[]
  /** The agent has a setting that limits its turns or cost. */
  limitable: boolean
  /** Settings that take away a limit which the agent has by default. */
  unbounded: Cited[]
  selfHosted: Cited[]
  /** Parts of the surface that the agent offers, and that this job leaves off. */
  offers: string[]
  /** Clauses on what could not be seen. */
  notes: string[]
  filesRead: number
}

/** A job that seems to run an agent, where what it runs cannot be read. */
export interface Unassessed {
  id: string
  file: string
  line: number
  reason: string
}

export const SETTINGS_GAPS = [
  'unpinned-server',
  'literal-secret',
  'no-approval',
  'no-sandbox',
  'all-servers',
] as const

/** A fault in a checked-in settings file. It belongs to no job. */
export interface SettingsGap extends Gap {
  kind: (typeof SETTINGS_GAPS)[number]
}

export const does = (ability: Ability, ...deeds: Deed[]): boolean =>
  deeds.some((deed) => ability.does.includes(deed))
