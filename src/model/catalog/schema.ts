/** The format of `rubric/catalog/` and `rubric/providers/`. `docs/catalog.md` explains it with examples. */
import { z } from 'zod'
import { IDIOMS } from '../dialects/names.js'
import { EFFECT_KINDS } from '../subject.js'
import { INTRINSICS, MARKS } from './names.js'

/**
 * Picks a value out of a call. `0` is a position and `last` the last one; `timeout` is a keyword, or a
 * property of an options object; `this` is the receiver; `all` is every argument. `.name` goes on into a
 * field (of a library object: into the arguments that made it), `.*` into every item. `a|b` takes the
 * first that is there.
 */
const argument = z.coerce.string().regex(/^[\w*$-]+([.|][\w*$-]+)*$/)

const list = <T extends z.ZodType>(item: T) =>
  z.preprocess((value) => (Array.isArray(value) ? (value as unknown[]) : [value]), z.array(item))
const literal = z.union([z.string(), z.number(), z.boolean(), z.null()])
const unit = z.enum(['seconds', 'milliseconds']).default('seconds')
const reach = z.enum(['account', 'service', 'project'])
const access = z.enum(['read', 'write', 'unknown'])
const identity = z.enum(['operator', 'own', 'caller'])

const effect = z.strictObject({
  /** `http` becomes `fetch` or a `remote-` kind by its URL and method; `open` reads or writes by its mode. */
  kind: z.enum([...EFFECT_KINDS, 'http', 'open']),
  /** The command, code, path, URL or query. Without one, the model's arguments fill in a part. */
  target: argument.optional(),
  /** For a child process: its arguments, where they are apart from the program. */
  args: argument.optional(),
  /** For a child process: true where the target always goes to a shell, or the option that says so. */
  shell: z.union([z.literal(true), argument]).optional(),
  /** For a child process: the option that replaces the environment that it would inherit. */
  env: argument.optional(),
  /** It runs what the workspace defines, such as git hooks, whatever its arguments. */
  runsWorkspace: z.boolean().default(false),
  /** It is a script for a browser's page, which has no shell and none of the host's files. */
  inPage: z.boolean().default(false),
  /** A verb in capitals, or where to find one. GET when it is missing. */
  method: argument.optional(),
  baseUrl: argument.optional(),
  mode: argument.optional(),
  /** A query's bound parameters, or the namespace of a store. */
  parameters: argument.optional(),
  redirects: z.strictObject({ option: argument, followed: z.boolean() }).optional(),
  timeout: z.strictObject({ value: argument.optional(), unit, default: z.number().optional() }).optional(),
  reversible: z.boolean().default(false),
})

const limit = z.strictObject({
  kind: z.enum(['steps', 'cost', 'run-time', 'timeout', 'rate', 'concurrency', 'depth', 'cancellation']),
  value: argument.optional(),
  unit,
  /** What the library uses when the argument is missing. */
  default: z.number().optional(),
  /** The default of a Python package's releases before this one. */
  before: z.strictObject({ package: z.string(), release: z.string(), default: z.number() }).optional(),
})

const sandbox = z.strictObject({
  /** `host` is a backend that isolates nothing; `none` one that cannot run commands at all. */
  kind: z.enum(['container', 'os-profile', 'embedded-runtime', 'microvm', 'remote-service', 'host', 'none']),
  network: z.enum(['open', 'allowlist', 'closed']).default('open'),
  ephemeral: z.boolean().default(false),
  resourceLimits: z.boolean().default(false),
  /** The model can ask to run a command outside it. */
  modelCanLeave: z.boolean().default(false),
  /** Where it cannot be started, the code runs on the host. */
  fallsBack: z.boolean().default(false),
  /** Extra words for `docker run`. */
  dockerArgs: argument.optional(),
  /** Options, by the `docker run` flag that they stand for, such as `--cap-drop: cap_drop`. */
  flags: z.record(z.string(), argument).default({}),
  env: argument.optional(),
  /** Options that close the network when true, open it when true, or list the hosts allowed. */
  blocksNetwork: argument.optional(),
  allowsNetwork: argument.optional(),
  allowedHosts: argument.optional(),
})

const libraryTool = z.strictObject({
  name: z.string(),
  effects: list(z.enum(EFFECT_KINDS)),
  /** It acts through the agent's `backend`, and an `execute` tool exists only if that can run commands. */
  usesBackend: z.boolean().default(false),
  /** The model's provider runs it. */
  hosted: z.boolean().default(false),
  /** What it executes is a script in a browser's page. */
  inPage: z.boolean().optional(),
  timeout: z.number().optional(),
})

const call = z.strictObject({
  /**
   * Dotted names from the package down, with calls left out: `httpx.Client().get` is `httpx.Client.get`.
   * `*` is any part of one name, `**` any number of names, `{a,b}` either. JavaScript names start at the
   * package, without `node:`, a subpath or `default`. Globals are under `builtins` and `globalThis`. A
   * pattern that starts with `?.` matches on a receiver that could not be resolved, in a project that
   * imports the library: keep those to names that no other library has.
   */
  match: list(z.string()),
  /** Every entry that matches applies, but only the first with `effects` gives effects. */
  when: list(
    z.strictObject({
      argument,
      /** Some value or item is one of these. Without it, the argument must be truthy. */
      is: list(literal).optional(),
      orMissing: z.boolean().default(false),
      not: z.boolean().default(false),
    }),
  ).default([]),
  /** It counts only when its result reaches an `agent`, `run` or `server` call, as middleware must. */
  attached: z.boolean().default(false),
  intrinsic: z.enum(INTRINSICS).optional(),
  idiom: z.enum(IDIOMS).optional(),
  /** Names for arguments, which its result then has as fields. `1-` is the arguments from 1 on, as a list. */
  fields: z.record(z.string(), argument).optional(),
  /** It does what this JavaScript method of its first argument does. */
  sameAs: z.string().optional(),
  returns: list(z.enum(MARKS)).default([]),
  /** An empty list says that the call is harmless, ahead of a wider pattern. */
  effects: list(effect).optional(),
  /** Asks a person, showing this. */
  asks: argument.optional(),
  /** Tests `subject`, and either returns the verdict or throws. */
  check: z
    .strictObject({
      kind: z.enum(['under', 'pattern', 'internal-address', 'signature', 'answer']),
      subject: argument,
      against: argument.optional(),
      throws: z.boolean().default(false),
    })
    .optional(),
  /** One call to a language model. */
  model: z.strictObject({ prompt: argument, tools: argument.optional() }).optional(),
  /** Builds an agent whose loop the library runs. */
  agent: z
    .strictObject({
      tools: argument.optional(),
      prompt: argument.optional(),
      subagents: argument.optional(),
      backend: argument.optional(),
      /** Objects or functions that see each tool call. */
      hooks: list(argument).default([]),
      /** Functions that are given the tool and its arguments, and stop the call by returning something. */
      vetoes: argument.optional(),
      /** The methods of such an object. They take the call, and a function that lets it go ahead. */
      hookMethods: list(z.string()).default([]),
      /** It is another product, which is spoken to over a protocol. */
      separate: z.boolean().optional(),
    })
    .optional(),
  /** Starts a run of an agent that was built elsewhere. */
  run: z
    .strictObject({
      prompt: argument.optional(),
      hooks: argument.optional(),
      hookMethods: list(z.string()).default([]),
    })
    .optional(),
  /** Tools that the library supplies. `only` and `without` are lists of their names. */
  provides: z
    .strictObject({ tools: list(libraryTool), only: argument.optional(), without: argument.optional() })
    .optional(),
  /** Makes an MCP server. */
  server: z.boolean().default(false),
  /** Declares a tool. A decorated function is its handler, and gives its name and schema. */
  tool: z
    .strictObject({
      name: argument.optional(),
      description: argument.optional(),
      handler: argument.optional(),
      schema: argument.optional(),
      outputSchema: argument.optional(),
      hints: argument.optional(),
      /** Labels by which a setting may pick sets of tools. */
      tags: argument.optional(),
      needsApproval: argument.optional(),
      /** `named` spreads the model's arguments over the parameters; `object` passes them as the first. */
      takes: z.enum(['named', 'object']),
      /** The call itself puts the tool on a server. Otherwise it must reach an agent or server. */
      registers: z.boolean().default(false),
      /** The library validates arguments against the schema. */
      validates: z.boolean().default(true),
    })
    .optional(),
  /** Registers, on a server, the function that lists all tools, runs them all, or wraps each call. */
  handles: z
    .strictObject({ what: z.enum(['list', 'call', 'hook']), handler: argument.optional() })
    .optional(),
  /** The library holds calls for a person. */
  approval: z
    .strictObject({
      /** A list of tool names, or a record keyed by them. Without it, every tool but `spares`. */
      tools: argument.optional(),
      /** Values in that record, beside falsy ones, that mean no approval. */
      off: list(literal).default([]),
      /** The project's function that decides. It counts only if a person's answer does. */
      callback: argument.optional(),
      spares: list(z.string()).default([]),
      preapproved: argument.optional(),
      /** It holds only the tools of this set, and of those the calls for which `rule` is true. */
      toolset: argument.optional(),
      rule: argument.optional(),
    })
    .optional(),
  /** Overrules approval, for these tools or for all. */
  bypass: z.strictObject({ tools: list(z.string()).optional() }).optional(),
  limits: list(limit).default([]),
  /** Effects on this call's result, or on anything made from it, happen in this sandbox. */
  sandbox: sandbox.optional(),
  extension: z
    .strictObject({
      /** `mcp` is local or remote by whether there is a `command`. */
      kind: z.enum(['mcp', 'plugin', 'model-file', 'install']),
      /** Where the servers are, if there are several. The next four are then fields of each. */
      each: argument.optional(),
      command: argument.optional(),
      args: argument.optional(),
      env: argument.optional(),
      url: argument.optional(),
      revision: argument.optional(),
      fetchesCode: z.boolean().default(false),
      /** A local server gets the whole environment unless told otherwise. */
      inheritsEnvironment: z.boolean().default(false),
    })
    .optional(),
  credential: z
    .strictObject({
      provider: z.string(),
      /** A list of scopes, or a record of permissions. */
      scopes: argument.optional(),
      /** Narrows it to some repositories or projects. */
      projects: argument.optional(),
      identity: identity.optional(),
      reach: reach.optional(),
      shortLived: z.boolean().optional(),
    })
    .optional(),
  memory: z
    .strictObject({
      kind: z.enum(['store', 'conversation', 'instruction-file', 'workspace-settings', 'dotenv']),
      /** For `dotenv`: the file. It is the working directory's when missing. */
      path: argument.optional(),
      /** The library keeps each session or user apart. */
      namespaced: z.boolean().default(false),
    })
    .optional(),
  /** `console` is plain printing; `trace` records every tool call with a tracing service; `span` waits for a collector. */
  log: z.enum(['console', 'debug', 'info', 'span', 'trace']).optional(),
  /** The argument that names a file for the logger to write to. */
  logFile: argument.optional(),
  /** It prints each tool call of an agent's run. */
  narrates: z.boolean().default(false),
  /** Sends data to a vendor. It is off until `key` has a value, or when `unless` is set in the environment. */
  telemetry: z
    .strictObject({ content: z.boolean(), key: argument.optional(), unless: z.string().optional() })
    .optional(),
  /** It switches off the library's own traces and telemetry, for the whole program. */
  silences: z.boolean().default(false),
  secret: z.enum(['redaction', 'secret-type', 'owner-only-file', 'encryption', 'keychain']).optional(),
  /** Passes whatever goes to one place through these functions of the project's. */
  filters: z.strictObject({ with: argument, of: z.enum(['logs', 'model', 'telemetry']) }).optional(),
  /** Gives the paths in a folder, which lie wherever that does. */
  lists: z.boolean().default(false),
  /** Screens input for injected instructions. */
  detector: z.boolean().default(false),
  /** Registers a function that answers requests or events. `event` is its path or event name. */
  route: z
    .strictObject({
      handler: argument.optional(),
      event: argument.optional(),
      /** The library verifies the sender's signature. */
      signed: z.boolean().default(false),
    })
    .optional(),
  /** Puts a function in front of the routes that are added to its receiver later. */
  beforeRoutes: z.boolean().default(false),
  /** Such a function calls this to let the request go on. */
  passesOn: z.boolean().default(false),
  /** Serves on the network, at this address. */
  listens: z.strictObject({ host: argument.optional(), loopback: z.boolean().default(false) }).optional(),
})

export const librarySchema = z.strictObject({
  name: z.string(),
  /** `command` is another agent's program, whose flags are its keywords. `protocol` is what code does with no library. */
  language: z.enum(['python', 'typescript', 'go', 'rust', 'command', 'protocol']),
  /** For a command: flags that no other program has. They give it away where its name was lost. */
  ownFlags: list(z.string()).default([]),
  /** Import names; `*` and `{a,b}` as in `match`. A call into them that matches nothing is harmless. */
  packages: list(z.string()),
  /** Set where the entries are not the whole story: a call that matches nothing is then unknown. */
  partial: z.boolean().default(false),
  /** The source or documentation, and its version, that the entries were checked against. */
  checked: z.string(),
  /** The provider that its remote effects go to. */
  service: z.string().optional(),
  calls: z.array(call).default([]),
})

export const providerSchema = z.strictObject({
  name: z.string(),
  /** Its keys reach only a language model, a search index or the like. */
  forModel: z.boolean().default(false),
  /** `*` matches any run of characters, in all of these patterns. */
  hosts: list(z.string()).default([]),
  /** Environment variables that hold its credentials. The first match says what one allows. */
  variables: z
    .array(
      z.strictObject({
        match: list(z.string()),
        identity,
        reach,
        access,
        shortLived: z.boolean().default(false),
      }),
    )
    .default([]),
  /** What a credential allows when nothing narrows it. */
  unscoped: z.strictObject({ identity, reach, access }),
  /** Scopes, and permissions as `name:level`. The first match counts. */
  scopes: z.array(z.strictObject({ match: list(z.string()), reach, access })).default([]),
  /** URL paths where a POST mints a short-lived token, only reads, or sends a message. */
  mints: list(z.string()).default([]),
  reads: list(z.string()).default([]),
  messages: list(z.string()).default([]),
  /** Webhook events that anyone can cause. */
  publicEvents: list(z.string()).default([]),
  /** Requests to it are usage analytics or error reports. */
  telemetry: z.boolean().default(false),
})

export type Library = z.infer<typeof librarySchema>
export type Provider = z.infer<typeof providerSchema> & { id: string }
export type CallEntry = z.infer<typeof call> & { library: Library }
export type EffectEntry = z.infer<typeof effect>
export type SandboxEntry = z.infer<typeof sandbox>
export type Mark = (typeof MARKS)[number]
export type Intrinsic = (typeof INTRINSICS)[number]
