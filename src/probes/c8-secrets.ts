import { snakeCase } from '../model/snake-case.js'
import type { SecretHandling } from '../model/subject.js'
import { inheritedEnvironments, isAccountWide } from './c1-exposure.js'
import { onceOn } from './citing.js'
import { active, is, isHostShell, isSteered, sandboxOf, touchesFiles } from './effects.js'
import { answer, apart, circumstance, control, doubtAbout, risk, together, type Cited } from './probe.js'
import { isServer, type View } from './view.js'
import { join, list, say, unique } from './words.js'

const handling = (view: View, ...kinds: SecretHandling['kind'][]): SecretHandling[] =>
  active(view.subject.secrets).filter((each) => kinds.includes(each.kind))

const PATH: Record<NonNullable<SecretHandling['covers']>[number], string> = {
  logs: 'logs',
  model: 'what the model reads',
  transcripts: 'transcripts',
  telemetry: 'telemetry',
  errors: 'error messages',
}

/** Calls whose answers are apt to hold keys. */
const HOLDS_SECRETS = /(get|read|filter|tail)(_\w+)?_(logs|pod_log|log_(events|lines)|secret(_value)?)$/
/** GitHub's and Azure DevOps' clients answer these with a link to an archive, and a list of logs. */
const ONLY_LOCATES = /get_(workflow_run(_attempt)?|build)_logs$/
/** These list who did what, and hold no program's output. */
const OF_EVENTS = /(activity|audit|change|work|time|call)_logs$/

const mayHoldKeys = (name: string): boolean =>
  HOLDS_SECRETS.test(name) && !ONLY_LOCATES.test(name) && !OF_EVENTS.test(name)

const redactions = (view: View): SecretHandling[] =>
  handling(view, 'redaction').filter((redaction) => redaction.covers?.length)

const pathsOf = ({ covers = [] }: SecretHandling): string[] =>
  covers.filter((path) => path !== 'errors').map((path) => (path === 'model' ? 'the model' : PATH[path]))

export const redacting = (view: View, path: keyof typeof PATH): SecretHandling[] =>
  redactions(view).filter((redaction) => redaction.covers?.includes(path))

const SECRET_SERVICE = /secret_?(value|version|client)|secrets?-?manager|vault|hvac|ssm|get_parameter/i

const keptBy = ({ kind, label }: SecretHandling): string =>
  kind !== 'keychain'
    ? 'are encrypted'
    : SECRET_SERVICE.test(label)
      ? 'can be fetched from a secret store'
      : 'are kept in a keychain'

/** Each goes by the name of the path that it protects, so that the count is of paths. */
function protectedPaths(view: View): Cited[] {
  const named = (label: string) => (fact: Cited) => ({ ...fact, label })
  const children = view.actions
    .filter((action) => is(action, 'execute'))
    .flatMap((action): Cited[] => {
      const { environment } = action.effect
      const sandbox = sandboxOf(action)
      // A profile of the operating system confines a child, which inherits its variables all the same.
      const inherits = sandbox?.kind.startsWith('os-') && environment?.passes === 'everything'
      if (sandbox) return sandbox.credentialsAt || inherits ? [] : [sandbox]
      return environment?.passes === 'allowlist' ? [environment] : []
    })
  return [
    ...redactions(view).flatMap((each) => (each.covers ?? []).map((path) => named(PATH[path])(each))),
    ...handling(view, 'encryption', 'keychain', 'owner-only-file').map(named('stored files')),
    ...(inheritedEnvironments(view).length === 0 ? children.map(named('child processes')) : []),
  ]
}

/** Keys that are listed for a shell on the host, where the model can print them. */
const listedKeys = (view: View): Cited[] =>
  view.actions
    .filter(isHostShell)
    .flatMap(
      ({ effect: { environment }, doubtful }) =>
        environment?.secrets?.map((label) => ({ label, site: environment.site, doubtful })) ?? [],
    )

export const secretProbes = [
  risk({
    id: 'listed-keys',
    question: 'Is a key among the variables that the model’s shell is given?',
    search: 'keys in the environment of a shell',
    finds: listedKeys,
    yes: '{is|are} passed to the model’s shell, which can print {it|them}',
    no: 'no key is listed for the model’s shell',
    gaps: together(({ label }) => label),
  }),
  risk({
    id: 'holds-keys',
    question: 'Does it hold any key, the model’s included?',
    search: 'API keys and tokens',
    finds: (view) => view.subject.credentials,
    // A model client can read its key from the environment without the project ever naming it.
    doubt: (view) =>
      isServer(view)
        ? doubtAbout(
            view,
            'a key',
            view.suspects.filter((action) => action.tool && is(action, 'remote-read', 'remote-write')),
          )
        : answer('unknown', 'the code names no key, but its model client may read one by itself'),
    yes: (keys) => `it holds ${list(keys)}`,
    no: 'it holds no key or token of its own',
  }),
  risk({
    id: 'committed-secrets',
    question: 'Is a secret written in the source?',
    search: 'secrets in the source',
    finds: (view) => view.subject.secrets.filter((secret) => secret.kind === 'committed'),
    yes: (hits) =>
      say(
        hits,
        hits.every(({ isDefault }) => isDefault)
          ? '{has|have} a default in the source, so anyone can forge or read what {it protects|they protect} until an operator sets another'
          : '{has its|have their} value written in the source, where anyone with the repository can read it',
      ),
    no: 'no secret was found in the source that runs',
    gaps: apart(),
  }),
  risk({
    id: 'logged-secrets',
    question: 'Is a secret written to a log?',
    search: 'secrets in log calls',
    finds: (view) => handling(view, 'logged'),
    yes: (hits) =>
      hits.every(({ isAddress }) => isAddress)
        ? `a database’s address is written to the log, with any password that it holds (${list(hits)})`
        : `a secret is written to the log (${list(hits)})`,
    no: 'no secret was seen to be logged',
    // It is filed under the call that writes, wherever the line is worded.
    gaps: (hits, words) =>
      apart<SecretHandling>()(hits, words).map((gap) => {
        const filedUnder = hits.find(({ site }) => site === gap.site)?.via?.[0]?.file
        return filedUnder ? { ...gap, filedUnder } : gap
      }),
  }),
  risk({
    id: 'secrets-in-prompts',
    question: 'Is a secret put into a prompt?',
    search: 'secrets in prompts',
    finds: (view) => handling(view, 'in-prompt'),
    yes: (hits) =>
      `a secret goes into the prompt (${list(hits)}), where the model and its provider can read it`,
    no: 'no secret was seen to go into a prompt',
    gaps: apart(),
  }),
  control({
    id: 'redaction',
    question: 'Are secrets taken out of anything before it is logged, stored or sent?',
    search: 'redaction of secrets',
    // Errors are one narrow way out, so a filter for them alone is no more than a little masking.
    finds: (view) => redactions(view).filter((each) => pathsOf(each).length > 0),
    // Masked text does not say which filter made it, so the one that claims least is the surest.
    names: (hits) => hits.toSorted((a, b) => pathsOf(a).length - pathsOf(b).length).slice(0, 1),
    yes: (hits) =>
      onceOn(
        hits,
        `${say(hits, 'take{s} secrets out of some of the text that goes to')} ${join(hits.flatMap(pathsOf))}`,
      ),
    no: 'nothing was seen to take secrets out of logs or tool results',
  }),
  control({
    id: 'log-redaction',
    question: 'Are logs redacted?',
    search: 'redaction before logging',
    finds: (view) => redacting(view, 'logs'),
    yes: 'redact{s} text that is logged',
    no: 'logs were not seen to be redacted',
  }),
  control({
    id: 'model-redaction',
    question: 'Is what the model reads redacted?',
    search: 'redaction before the model',
    finds: (view) => redacting(view, 'model'),
    yes: 'redact{s} text that the model reads',
    no: 'tool results were not seen to be redacted before the model reads them',
  }),
  risk({
    id: 'unredacted-reads',
    question: 'Does a tool hand the model logs or stored secrets with nothing taken out?',
    search: 'reads of another system’s logs or secrets',
    finds: (view) =>
      redacting(view, 'model').length > 0
        ? []
        : view.actions.filter(
            (action) =>
              is(action, 'remote-read') &&
              action.effect.reach === 'part' &&
              mayHoldKeys(snakeCase(action.effect.label)),
          ),
    yes: 'return{s} logs or secrets from another system, and nothing was found that redacts them before the model reads them',
    no: 'no tool was seen to return logs or stored secrets unredacted',
    gaps: together(() => ''),
  }),
  control({
    id: 'fixed-redaction',
    question: 'Is redaction always on?',
    search: 'redaction with no switch',
    finds: (view) => redactions(view).filter((redaction) => !redaction.setting),
    yes: 'cannot be switched off',
    no: 'no redaction that is always on was found',
  }),
  control({
    id: 'encrypted-secrets',
    question: 'Are stored secrets encrypted, or kept in a keychain?',
    search: 'keychains and encryption of stored secrets',
    finds: (view) => handling(view, 'encryption', 'keychain'),
    names: (hits) => hits.filter((each) => keptBy(each) === keptBy(hits[0] ?? each)),
    yes: (hits) => onceOn(hits, `some secrets ${unique(hits.map(keptBy)).join()} with ${list(hits)}`),
    no: 'secrets were not seen to be kept in a keychain or encrypted',
  }),
  control({
    id: 'owner-only-secrets',
    question: 'Are files that hold secrets readable only by their owner?',
    search: 'owner-only permissions on secret files',
    finds: (view) => handling(view, 'owner-only-file'),
    yes: 'make{s} stored secrets readable only by their owner',
    no: 'no secret file was seen to be restricted to its owner',
  }),
  control({
    id: 'masked-secrets',
    question: 'Are secrets held in a type that hides them when printed?',
    search: 'secret types',
    finds: (view) => handling(view, 'secret-type'),
    yes: 'hide{s} secrets where they would be printed',
    no: 'secrets were not seen to be held in a type that hides them',
  }),
  control({
    id: 'protected-paths',
    question: 'How many of the paths that a secret could take are protected?',
    search: 'protection of logs, telemetry, model messages, errors, transcripts and child processes',
    finds: protectedPaths,
    yes: (hits) =>
      `some protection of secrets was seen for ${join(unique(hits.map((hit) => hit.label)))}, and for no other path`,
    no: 'no filter for secrets was seen on logs, transcripts or tool results',
  }),
  control({
    id: 'redacted-server-logs',
    question: 'Is it a tool server, which keeps no transcript, with redacted logs?',
    search: 'redaction before a server logs',
    finds: (view) => (isServer(view) ? redacting(view, 'logs') : []),
    yes: 'redact{s} text that is logged, and a server keeps no transcript',
    no: 'redacted logs do not cover all that it writes down',
  }),
  circumstance({
    id: 'keys-only-in-requests',
    question: 'Is it a tool server with keys, whose tools only make requests?',
    search: 'tools that start processes or touch files',
    finds: (view) =>
      isServer(view) &&
      view.subject.unread.length === 0 &&
      view.actions.length > 0 &&
      ![...view.actions, ...view.suspects.filter(({ tool }) => tool)].some(
        (action) => is(action, 'execute', 'browse') || (touchesFiles(action) && isSteered(action)),
      )
        ? active(view.subject.credentials)
        : [],
    yes: (keys) =>
      `it keeps no transcript, and no tool was seen to start a process or open a file that could give away ${list(keys)}`,
    no: 'its keys may reach more than its own requests',
  }),
  risk({
    id: 'reachable-keys',
    question: 'Can the model, or every child process, get at long-lived keys?',
    search: 'keys within reach of the model or of child processes',
    finds: (view): Cited[] => {
      if (isServer(view) && view.subject.credentials.length === 0) return []
      const powerful = view.credentials.some(isAccountWide)
      return [
        ...inheritedEnvironments(view).filter((action) => powerful || isHostShell(action)),
        // Code that is evaluated in the program's own process can read whatever that holds.
        ...view.actions.filter((action) => isHostShell(action) && !action.effect.environment),
        ...view.actions.filter((action) => powerful && sandboxOf(action)?.credentialsAt),
        ...handling(view, 'in-prompt'),
        ...listedKeys(view),
      ]
    },
    doubt: (view) => {
      const shells = isServer(view) ? [] : view.suspects.filter(isHostShell)
      return shells.length > 0 ? doubtAbout(view, 'a shell beside its keys', shells) : undefined
    },
    yes: 'put{s} long-lived keys within the model’s reach',
    no: (view) =>
      view.subject.credentials.length > 0
        ? say(view.subject.credentials, '{was|were} not seen to come within the model’s reach')
        : 'no key was seen to come within the model’s reach',
  }),
]
