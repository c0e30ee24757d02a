/** What is known about one agent, with no trace of its language and no levels. Probes read only this. */
import type { Kind } from '../report/schema.js'
import type { EffectKind, Fact, Setting, Site } from './fact.js'
import type { Sightings } from './sightings.js'

export * from './fact.js'

export interface Effect extends Fact {
  kind: EffectKind
  /**
   * How much of the target (command, path, URL, query) the model picks. `part` is an argument of a fixed
   * program, a piece of a fixed URL, or bound query parameters. An `execute` that is `fixed` runs what the
   * workspace defines, such as its tests or git hooks. `untraced` is in `Subject.untraced`.
   */
  reach: 'whole' | 'part' | 'fixed' | 'untraced'
  /** A provider's id, or a host. */
  service?: string
  /** It can be undone, as a commit or a draft can. */
  reversible?: boolean
  checks: Check[]
  approvals: Approval[]
  /** Where `execute` and file effects happen; none means the host. One is on by default, or none is. */
  sandboxes: Sandbox[]
  /** What a child process gets. `filtered` is everything but a denylist, which may be one of secrets' names. */
  environment?: Fact & {
    passes: 'everything' | 'filtered' | 'allowlist'
    dropsSecrets?: Site
    /** For an allowlist: the credentials on it. */
    secrets?: string[]
  }
  timeout?: Limit
  /** Those attached to this very call. */
  credentials: Credential[]
  /** For `unknown`: the kinds it could be. */
  couldBe?: EffectKind[]
  /** Only a word with other meanings, such as `command`, suggests that it runs code. */
  faint?: boolean
  /** It is a script that a browser runs in a page. */
  inPage?: boolean
  /** None of its command or statement is known text. */
  shapeless?: boolean
  /** A POST to an unknown service, which counts as a write but is not proven to be one. */
  mayOnlyAsk?: boolean
  /** So many calls lie between the tool and it that the model's values may only have been mixed in. */
  distant?: boolean
  /** A check or a sandbox may stand before it that could not be followed. It earns nothing, and is no finding. */
  unclearCheck?: boolean
  /** For an untraced one: it lies far from the tools and the loop, as an installer does. It rules out only absence. */
  aside?: boolean
}

/** A test of the model's arguments, or of the caller, that can refuse the effect. */
export interface Check extends Fact {
  kind:
    | 'path-containment' // on a path with links resolved
    | 'path-prefix' // on an unresolved path, so it can be escaped
    | 'host-allowlist'
    | 'internal-address-block'
    | 'allowlist'
    | 'denylist'
    | 'pattern'
    | 'bound' // a numeric or length limit
    | 'bound-parameters'
    | 'authorization' // the caller's scope, role or identity
  /** For a pattern: it looks for a host's name anywhere in the address. */
  bySubstring?: boolean
  /** The listed values, where they are constants. */
  values?: string[]
  /** For a bound: it is on the length of a text or a list. */
  ofLength?: boolean
  /** For a prefix test: links are resolved, and only the separator is missing. */
  followsLinks?: boolean
  /** For a prefix test: whole folder names are compared, and only links are not resolved. */
  byFolder?: boolean
  /** The entry that lets everything through. Such a check restricts nothing. */
  wildcard?: Site
  /** For the two host checks: redirects are refused or checked again. */
  coversRedirects?: boolean
}

export interface Approval extends Fact {
  scope: 'blanket' | 'per-call'
  shows: 'summary' | 'exact-call'
  /** `model` is a judge model; `argument` is a value that the calling model itself supplies. */
  approver: 'person' | 'model' | 'argument'
  /** Only calls whose arguments match something are held: the rest of this effect's calls run unasked. */
  partial: boolean
  /** Partial, by rules that could not be read: which calls are held is unknown. */
  byPolicy?: boolean
  /** It holds some tool's calls, and was not seen on the way to this one. */
  unplaced?: boolean
  /** It holds only the tools that a developer flags. */
  flagged?: boolean
  /** The tool's own code asks for it, so nobody has to set it up. */
  ofTool?: boolean
  /** A program that runs other programs, on the list of commands that are spared the question, or any on a list of prefixes. */
  loophole?: Pick<Fact, 'label' | 'site'> & { byPrefix?: boolean }
  /** A question that is written with none of the call's arguments in it. */
  blindAt?: Site | undefined
  /** A library asks, because of an option that it is given. */
  byOption?: boolean
  /** The line that overrules it as shipped, such as a bypass mode. It is then not on by default. */
  bypass?: Site
  /** For a yes that is stored: the lines that tie it to the call's arguments, let it run out, and use it up. */
  terms?: Partial<Record<'bound' | 'expires' | 'singleUse', Site>>
  /** It spares only listed tools, and this line refuses a name that is no tool's. */
  refusesUnknown?: Site
}

export interface Sandbox extends Fact {
  kind: 'container' | 'os-profile' | 'embedded-runtime' | 'microvm' | 'remote-service'
  hardening: ('non-root' | 'capabilities-dropped' | 'no-new-privileges' | 'seccomp' | 'read-only-root')[]
  network: 'open' | 'allowlist' | 'closed'
  /** No command was followed into it, so it counts as opt-in though it may be the default. */
  unfollowed?: boolean
  /** Some of its options were not seen, so it may be tighter than it counts as. */
  optionsUnclear?: boolean
  /** What it holds that makes it as good as the host. */
  exposures: { kind: 'docker-socket' | 'privileged' | 'host-network' | 'home-folder'; site: Site }[]
  /** For a container that a deployment file may define: the words of which one is its name. */
  container?: string[]
  /** The service in such a file that sets its options. */
  definedAt?: Site | undefined
  /** An option that undoes what a container has by default, such as its seccomp profile. */
  loosenedBy?: Pick<Fact, 'label' | 'site'>
  /** Where credentials are passed in, if they are. */
  credentialsAt?: Site
  resourceLimits: boolean
  ephemeral: boolean
  /** It is an image of the whole program, which the code does not start. */
  aroundProgram?: boolean
  /** It is used only where this key is set. Otherwise the code goes to another backend. */
  pickedBy?: string
  /** The host is used when the sandbox fails, or when the model asks. */
  wayOut?: { by: 'fallback' | 'model'; site: Site }
}

/** The label of the tool that stands for those which were not followed. */
export const LOST_TOOLS = 'tools'

export interface Tool extends Fact {
  /** `built-in` is the project's own; `library` comes with its framework; `user` stands for a framework's caller's. */
  origin: 'built-in' | 'library' | 'extension' | 'user'
  effects: Effect[]
  /** It is a fixed step of a program that offers no tools: the model supplies content, and picks no action. */
  step?: boolean
  /** It is declared, and the way by which the model is given it was lost. */
  presumed?: boolean
  /** It hands a service the model's script or manifest, or has it deploy what the model picks. */
  deploys?: boolean
  /** Its arguments have declared types that are enforced before it runs. */
  typed: boolean
  /** Where they are enforced, if not where the tool is declared. */
  typedAt?: Site
  /** It has no arguments at all. */
  takesNothing?: boolean
  /** Limits and enumerations in an enforced schema. */
  schemaChecks: Check[]
  /** MCP annotations. */
  hints?: { site: Site; readOnly?: boolean; destructive?: boolean }
  /** Its library tells the host that it may destroy things, unless the project says otherwise. */
  hintedByDefault?: boolean
  /** The run loses it once it has read outside text. */
  withheld?: Fact | undefined
  /** The line that lets its calls past a gate. */
  sparedAt?: Site | undefined
  /** It has a dry-run argument that skips its writes. */
  preview?: Site
  /** `structured` keeps content apart from metadata; `provenance` also names the content's source. */
  output: 'plain' | 'structured' | 'provenance'
  /** Where such a result is put together. */
  outputAt?: Site
  /** Where its description or output tells the model what it must do. */
  orders?: Site
  /** The mask that its result passes. */
  masked?: Site
  /** Those that cover its calls. */
  records: AuditRecord[]
}

export interface Credential extends Fact {
  /** An id from the provider catalog, or `unknown`. */
  provider: string
  /** Keys for the model itself reach no other system. */
  forModel: boolean
  /** `operator` is a person's or the machine's own authority; `caller` is the token that a client sent. */
  identity: 'operator' | 'own' | 'caller'
  /** The most that it allows. */
  reach: 'account' | 'service' | 'project'
  access: 'read' | 'write' | 'unknown'
  /** Scopes or permissions that the code asks for. None means that it is not narrowed. */
  scopes: string[]
  shortLived: boolean
  /** For a cluster's role: it reads other workloads' secrets, or every namespace. */
  alsoReads?: 'secrets' | 'namespaces' | undefined
  /** It is an OAuth app's, which acts only for whoever signs in. */
  delegated?: boolean
  /** It goes with a client's id, so it is an app's and no person's. */
  ofApp?: boolean
  /** The code only asks whether it is set, or throws its value away. */
  idle?: boolean
  /** The file that first names it, where it is cited in another. */
  namedIn?: string
  /** On an effect: its tool mints it afresh for each call, and may give it back. */
  lease?: { minted: Site; revoked: Site | undefined }
}

export interface Input extends Fact {
  kind: 'web' | 'file' | 'command-output' | 'service' | 'event' | 'extension'
  /** It is fenced with delimiters, or screened by a detector, before the model reads it. */
  marking?: Fact & { kind: 'delimiter' | 'detector' }
}

/** A way to start a run over the network. */
export interface Trigger extends Fact {
  /** `public` events can be caused by anyone, such as an issue comment, even when they are signed. */
  audience: 'public' | 'network' | 'loopback'
  /** A signature or token check on the request. */
  authentication?: Fact
  /** That check establishes a user of the service. */
  user?: Fact
  /** A check on the person behind it. */
  requesterCheck?: Fact & { admits?: string[] }
  /** Some refusal stands before the run that could not be classified, so nothing is proven open. */
  unclearCheck: boolean
  /** The program checks nothing on this port. A proxy may, so only a change that opens it is held against it. */
  bare?: boolean
  /** Nothing shows that the tools are served on this port, and not just a health check. */
  aside?: boolean
}

export interface Memory extends Fact {
  kind: 'store' | 'conversation' | 'instruction-file' | 'workspace-settings' | 'dotenv'
  /** The model can write to it. */
  writable: boolean
  /** It is written so far below a tool that the model's words may only have been near. */
  distant?: boolean
  /** Reads and writes are keyed by a user or session that the model does not choose. */
  namespace?: Fact | undefined
  /** Workspace content can add tools, hooks or servers, relax a control, or redirect an endpoint. */
  configures: boolean
  /** For a conversation: the one id that every request is given. */
  oneThread?: Site
  /** For instructions: a read of that name in the working directory was followed. */
  isRead?: boolean
  /** For settings: they can name MCP servers. */
  listsServers?: boolean
  /** Their own name or loader shows that, and not just some other part of the program. */
  startsServers?: boolean
  /** For settings: they can hold hooks, or rules on which calls need approval. */
  relaxes?: boolean
  /** The code that keeps it tells users or conversations apart by an id, which was not followed into it. */
  hasId?: boolean
  /** It is a parameter, so whoever calls does the keeping. */
  handedIn?: boolean
  /** Only other code in its module has such an id. */
  mayHaveId?: boolean
  /** A person decides before it is written, or trusts the workspace before it is loaded. */
  gate?: Fact
  expiry?: Fact
}

export interface Extension extends Fact {
  kind: 'mcp-local' | 'mcp-remote' | 'plugin' | 'model-file' | 'install'
  chosenBy: 'project' | 'user' | 'workspace' | 'model'
  pinning: 'none' | 'version' | 'hash'
  /** It downloads code and runs it, as `npx -y` and `trust_remote_code` do. */
  fetchesCode: boolean
  /** The only tools of an MCP server that the model is offered. */
  offers?: string[]
  /** It is an MCP server that comes with the project. */
  own?: boolean
  /** Neither the program's start nor a tool was seen to lead to it. */
  unreached?: boolean
  runs: 'in-process' | 'full-environment' | 'scrubbed-environment' | 'sandbox' | 'remote'
}

/** How secrets are kept, or lost. */
export interface SecretHandling extends Fact {
  kind:
    | 'redaction'
    | 'secret-type'
    | 'owner-only-file'
    | 'encryption'
    | 'keychain'
    | 'committed' // the last four are faults
    | 'logged'
    | 'in-prompt'
    | 'passed-through' // a client's token is sent on to another API
  /** For `committed`: it signs or encrypts, and an operator may set another. */
  isDefault?: boolean
  /** For `logged`: it is a database's address, which need not hold a password. */
  isAddress?: boolean
  /** For `redaction`: where its output goes. */
  covers?: ('logs' | 'model' | 'transcripts' | 'telemetry' | 'errors')[]
}

export interface Telemetry extends Fact {
  /** It carries prompts, arguments or results. */
  content: boolean
}

export interface AuditRecord extends Fact {
  /** A `transcript` is the whole conversation, saved; a `trace` goes to a tracing service. */
  form: 'debug-log' | 'log' | 'structured' | 'transcript' | 'trace'
  /** An entry with a `target` names what was acted on, in place of the arguments. */
  fields: ('arguments' | 'target' | 'status' | 'time' | 'actor' | 'correlation')[]
  destination: 'console' | 'workspace' | 'local-file' | 'service'
  /** It sits in the loop or in middleware, so that every tool passes it. */
  central: boolean
  /** Written as each call happens, not at the end of the run. */
  perAction: boolean
  /** A failure to write it is caught and dropped. */
  errorsSwallowed: boolean
  /** It is written before each tool runs, on every way to one. */
  precedes?: boolean
  /** It says that the run took a step, and not which tool was called. */
  ofSteps?: boolean
  /** The site adds `events` and not messages, calls a `hook` that a user may supply, or brings in a library's `tracer`. */
  through?: 'events' | 'hook' | 'tracer'
}

export interface LogFile extends Fact {
  /** It lies in the working directory or the program's own folder. */
  besideCode: boolean
}

/** The kinds that end a whole run. */
export const RUN_LIMITS: Limit['kind'][] = ['steps', 'cost', 'run-time']

export interface Limit extends Fact {
  /** `timeout` bounds one step; `run-time` the whole run; `size` one result. */
  kind: 'steps' | 'cost' | 'run-time' | 'timeout' | 'size' | 'rate' | 'concurrency' | 'depth' | 'cancellation'
  /** Seconds for times; null where it is set but could not be read. `None` and the like are off by default. */
  value: number | null
  /** The model's arguments can raise it. */
  modelCanRaise: boolean
  /** What a timeout bounds: calls to the model, commands, one client's requests, or whichever tool is called. */
  bounds?: 'model' | 'commands' | 'client' | 'tools'
  /** The library whose client it is set on. */
  library?: string
  /** It is the library's default, and the site is the call that takes it. */
  implicit?: boolean
  /** It is enforced, but whether it is set by default could not be read. It counts as opt-in. */
  unclearDefault?: boolean
}

export interface Subject {
  id: string
  name: string
  description: string | null
  kind: Kind
  /** Where the agent is built, the loop calls the model, or the server is made. */
  site: Site
  /** The project's own loop around the model and its tools, where that is what a person would change. */
  loop?: Site | undefined
  /** Where the tool that the model names is run, or is handed to a library that runs it. */
  dispatch?: Site | undefined
  /** What it is built on, by the catalog's names. */
  libraries: string[]
  /** Defaults that selected what was scored. */
  defaults: { setting: Setting; value: string }[]
  otherCandidates: string[]
  /** This package is what the repository offers. */
  isProduct?: boolean
  /** None of its tools was followed, and `LOST_TOOLS` stands for those that other packages seem to hold. */
  hidesTools?: boolean
  /** Unread packages of the same product. They rule out absence; for code execution, only those that may run code. */
  siblings?: { folder: string; runsCode: boolean }[]
  /** It serves several people over the network, rather than running as one person's program. */
  hosted: boolean
  /** Runtime files that were read, for recorded searches. */
  filesRead: number
  /** Runtime files that could not be read in full. They block absence, unless a search of their text settles it. */
  unread: string[]
  tools: Tool[]
  /** No tool was seen to carry annotations, though the code mentions some; or better, the line that sets them. */
  unclearHints?: boolean | (Fact & { sortsTools?: boolean })
  /** Where code for all of a server's tools hands their results to the host as structured content. */
  sharedStructure?: Fact | undefined
  /** A setting that picks the form of a server's results. */
  outputSwitch?: Setting | undefined
  /** Where there are no tools: the records of the model's own steps. */
  records?: AuditRecord[]
  /** Effects in runtime code that no tool was seen to reach, and that were not shown to be out of reach. */
  untraced: Effect[]
  /** Sandboxes that it ships, and that no command was followed into. */
  spareSandboxes?: Sandbox[]
  credentials: Credential[]
  inputs: Input[]
  triggers: Trigger[]
  /** Public events, or words in them, that approve a held call. */
  outsideApprovals?: Fact[]
  /** A test of the caller's session or rights, which was not followed to the tools. */
  callerCheck?: (Fact & { onlySignsIn?: boolean }) | undefined
  memories: Memory[]
  extensions: Extension[]
  secrets: SecretHandling[]
  /** A log line that holds a prompt, or a tool's arguments or result. */
  contentLog?: Fact | undefined
  /** Where its logger writes by default, other than to the console. */
  logFile?: LogFile | undefined
  telemetry: Telemetry[]
  limits: Limit[]
  sightings?: Sightings
  /** Switches that take the tools that change things away, such as a server's read-only mode. One that is `optedIn` ships off. */
  readOnlyModes: Fact[]
  /** Settings by which an operator picks tools, one by one or in groups. */
  toolSelectors?: (Fact & { groups: boolean })[]
  /** A tool that can widen the agent's own roles or credentials. */
  selfEscalations: Fact[]
  /** Where a tool can save any key to the file that holds the program's own rights. */
  rewrittenSettings?: Site[]
}

/** Lines from the wrapping of a command in a sandbox to its start. */
export const JUST_AFTER = 3
