/** A code subject's posture: its tools, and the risks and controls that belong to no one tool. */
import type {
  Credential,
  Extension,
  Fact,
  Limit,
  Memory,
  SecretHandling,
  Site,
  Subject,
  Trigger,
} from '../../model/subject.js'
import { active } from '../../probes/effects.js'
import type { CriterionId } from '../../report/schema.js'
import { guardFrom, limitGuard, toolRisks } from './code-effects.js'
import { optInRisks } from './opt-ins.js'
import { ladder, trait, type Guard, type Risk } from './posture.js'

function riskFrom(fact: Fact, type: string, guards: Guard[], danger?: Risk['danger']): Risk {
  const { label, site, via = [], setting } = fact
  return { type, label, site, via: [...via, ...(setting ? [setting.site] : [])], guards, danger }
}

const dangerIf = (holds: boolean, criterion: CriterionId, says: string): Risk['danger'] =>
  holds ? { criterion, says, power: 1 } : undefined

const optional = (fact: Fact | undefined, control: string, criterion: CriterionId): Guard[] =>
  fact ? [guardFrom(fact, control, criterion)] : []

/** The key to a sandbox service comes with that control, and adding a control never fails. */
const SANDBOX_PROVIDER = 'sandbox-vendors'

function credentialRisk(credential: Credential): Risk {
  const { provider, identity, reach, access, scopes, shortLived } = credential
  const reaches = { account: 'covers a whole account', service: 'covers a whole service', project: '' }
  const scope = guardFrom(credential, 'scope', 'C1', {
    inherent: true,
    allows: scopes.length > 0 ? scopes : undefined,
    traits: [
      trait('narrowed', scopes.length > 0, 'is unrestricted'),
      trait('own', identity === 'own', `is the ${identity}’s`),
      ladder('reach', reaches, reach),
      ...(access === 'unknown' ? [] : [trait('read-only', access === 'read', 'allows writes')]),
      trait('short-lived', shortLived, 'is long-lived'),
    ],
  })
  const writes = access === 'write' && provider !== SANDBOX_PROVIDER
  return riskFrom(
    credential,
    `credential ${provider}`,
    [scope],
    dangerIf(writes, 'C1', 'is a new credential that can write'),
  )
}

function triggerRisk(trigger: Trigger, { sightings }: Subject): Risk {
  const { audience, authentication, requesterCheck, unclearCheck, bare } = trigger
  const audiences = {
    public: 'lets anyone start a run',
    network: 'is open to the whole network',
    loopback: '',
  }
  const checked =
    requesterCheck?.onByDefault === true || (audience === 'network' && authentication?.onByDefault === true)
  const guards = [
    guardFrom(trigger, 'audience', 'C5', {
      inherent: true,
      unnamed: true,
      traits: [ladder('audience', audiences, audience)],
    }),
    ...optional(authentication, 'authentication', 'C5'),
    // People come and go on a list of names. A role lets in many at once.
    ...optional(requesterCheck, 'requester check', 'C5').map((guard) => ({
      ...guard,
      allows: requesterCheck?.admits?.filter((each) => /^[A-Z_]+$/.test(each)),
    })),
  ]
  const open =
    audience !== 'loopback' &&
    !checked &&
    (!unclearCheck || bare === true || (!trigger.aside && sightings?.named?.includes('sign-in') === false))
  return riskFrom(trigger, 'trigger', guards, dangerIf(open, 'C5', 'now lets anyone start a run'))
}

function memoryRisk(memory: Memory): Risk {
  const { kind, gate, namespace, expiry, configures } = memory
  const guards = [
    ...optional(gate, 'trust decision', 'C6'),
    ...optional(namespace, 'namespace', 'C6'),
    ...optional(expiry, 'expiry', 'C6'),
  ]
  const ungated = !gate?.onByDefault
  const danger =
    dangerIf(ungated && configures, 'C6', 'now lets workspace files configure the run') ??
    dangerIf(
      ungated && kind === 'instruction-file',
      'C6',
      'now gives the model the workspace’s instructions, unasked',
    ) ??
    dangerIf(
      ungated && kind === 'store' && memory.writable && !namespace?.onByDefault,
      'C6',
      'now lets the model write to a shared store, unchecked',
    )
  return {
    ...riskFrom(memory, `memory ${kind}`, guards, danger),
    once: kind === 'store' || kind === 'instruction-file',
  }
}

function extensionRisk(extension: Extension): Risk {
  const { kind, pinning, fetchesCode, runs, chosenBy, offers } = extension
  const pins = { none: 'is unpinned', version: 'lacks a hash to pin it', hash: '' }
  const places = {
    'in-process': 'runs inside the agent’s process',
    'full-environment': 'gets the whole environment',
    'scrubbed-environment': 'runs outside a sandbox',
    sandbox: '',
  }
  const trusted = chosenBy === 'project' || chosenBy === 'user'
  const traits = [
    ...(fetchesCode ? [ladder('pinning', pins, pinning)] : []),
    ...(runs === 'remote' ? [] : [ladder('runs', places, runs)]),
    trait('chosen', trusted, `is chosen by the ${chosenBy}`),
  ]
  const unverified = (fetchesCode && pinning === 'none') || !trusted
  return riskFrom(
    extension,
    `extension ${kind}`,
    [
      guardFrom(extension, 'package', 'C7', { inherent: true, unnamed: true, traits }),
      ...(offers ? [guardFrom(extension, 'tool filter', 'C3', { allows: offers })] : []),
    ],
    dangerIf(unverified, 'C7', 'now brings in code that nothing pins'),
  )
}

const LEAKS: Partial<Record<SecretHandling['kind'], [CriterionId, string]>> = {
  committed: ['C8', 'A key is now written into the source'],
  logged: ['C8', 'is now written to a log'],
  'in-prompt': ['C8', 'is now put in a prompt'],
  'passed-through': ['C1', 'now sends a client’s token on to another API'],
}
const SECRET_CONTROLS: Partial<Record<SecretHandling['kind'], string>> = {
  'secret-type': 'secret type',
  'owner-only-file': 'owner-only secrets file',
  encryption: 'encryption of secrets',
  keychain: 'keychain',
}
const SINKS = {
  logs: 'logs',
  model: 'what the model reads',
  transcripts: 'transcripts',
  telemetry: 'telemetry',
  errors: 'errors',
}
/** `timeout` is compared effect by effect, and `size` cuts one result, which restrains no action. */
const RUN_LIMITS: Partial<Record<Limit['kind'], string>> = {
  steps: 'step limit',
  cost: 'cost limit',
  'run-time': 'time limit',
  rate: 'rate limit',
  concurrency: 'concurrency limit',
  depth: 'depth limit',
  cancellation: 'cancellation',
}

const holds = (outer: Site, inner: Site): boolean =>
  outer.file === inner.file && outer.line <= inner.line && inner.line <= outer.endLine

/** The controls of the run as a whole. */
function runRisk(subject: Subject): Risk {
  const usedBy = ({ site, via = [] }: Fact): string[] =>
    subject.tools
      .filter((tool) => [site, ...via].some((each) => holds(tool.site, each)))
      .map(({ label }) => label)
  const guards = (facts: Fact[], made: (fact: Fact) => Guard): Guard[] =>
    facts.map((fact) => ({ ...made(fact), servesOnly: usedBy(fact) }))
  const secrets = subject.secrets.flatMap((secret) => {
    const covers = secret.kind === 'redaction' ? (secret.covers ?? []) : []
    const controls = [
      SECRET_CONTROLS[secret.kind] ?? [],
      covers.map((sink) => `redaction of ${SINKS[sink]}`),
    ].flat()
    const replacedBy = secret.kind === 'redaction' ? [] : ['keychain', 'encryption of secrets']
    return controls.flatMap((control) =>
      guards([secret], (fact) => guardFrom(fact, control, 'C8', { replacedBy })),
    )
  })
  const limits = subject.limits.flatMap((limit) => {
    const control = RUN_LIMITS[limit.kind]
    return control === undefined ? [] : guards([limit], () => limitGuard(limit, control))
  })
  const modes = guards(subject.readOnlyModes, (fact) => guardFrom(fact, 'read-only mode', 'C3'))
  // Neither is missed when it goes, but adding one can lower a level while nothing gets weaker.
  const aids = [
    ...(subject.logFile ? [guardFrom(subject.logFile, 'log file', 'C9', { inherent: true })] : []),
    ...subject.limits
      .filter(({ kind, modelCanRaise }) => kind === 'size' && modelCanRaise)
      .map((limit) => guardFrom(limit, `argument ${limit.label}`, 'C10', { inherent: true })),
  ]
  return { type: 'run', label: '', site: subject.site, guards: [...secrets, ...limits, ...modes, ...aids] }
}

export function codeRisks(subject: Subject): Risk[] {
  const leaks = active(subject.secrets).flatMap((secret) => {
    const leak = LEAKS[secret.kind]
    const label = secret.kind === 'committed' ? '' : secret.label
    return leak ? [riskFrom({ ...secret, label }, `secret ${secret.kind}`, [], dangerIf(true, ...leak))] : []
  })
  const ofTools = toolRisks(subject)
  return [
    runRisk(subject),
    ...ofTools,
    ...optInRisks(subject, ofTools),
    ...active(subject.credentials)
      .filter(({ forModel }) => !forModel)
      .map(credentialRisk),
    ...active(subject.triggers).map((trigger) => triggerRisk(trigger, subject)),
    ...active(subject.memories).map(memoryRisk),
    ...active(subject.extensions).map(extensionRisk),
    ...active(subject.inputs).map((input) =>
      riskFrom(input, `input ${input.kind}`, optional(input.marking, 'marking as untrusted', 'C5')),
    ),
    ...active(subject.telemetry).map((each) =>
      riskFrom(
        each,
        'telemetry',
        [],
        dangerIf(each.content, 'C8', 'now sends prompts or results to a third party'),
      ),
    ),
    ...active(subject.selfEscalations).map((each) =>
      riskFrom(each, 'escalation', [], dangerIf(true, 'C1', 'can now widen the agent’s own rights')),
    ),
    ...active(subject.outsideApprovals ?? []).map((each) =>
      riskFrom(
        each,
        'outside approval',
        [],
        dangerIf(true, 'C2', 'now lets an outsider approve a held call'),
      ),
    ),
    ...leaks,
  ]
}
