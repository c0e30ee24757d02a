/** What a code subject's tools do, and what stands in front of each effect. */
import type {
  Approval,
  AuditRecord,
  Check,
  Effect,
  Fact,
  Limit,
  Sandbox,
  Subject,
  Tool,
} from '../../model/subject.js'
import {
  checksOf,
  is,
  isConsequential,
  isGated,
  isOpenEnded,
  isUserTool,
  powerOf,
  sandboxOf,
  touchesFiles,
  writes,
  type Action,
} from '../../probes/effects.js'
import type { CriterionId } from '../../report/schema.js'
import { asListFor } from './enumerations.js'
import { ladder, trait, type Guard, type Risk } from './posture.js'

export const guardFrom = (
  fact: Fact,
  control: string,
  criterion: CriterionId,
  rest: Partial<Guard> = {},
): Guard => ({
  control,
  criterion,
  site: fact.site,
  on: fact.onByDefault,
  offAt: fact.setting?.site,
  via: fact.via,
  ...rest,
})

const ALLOWLISTS = ['allowlist', 'host allowlist']
const STRICT_CHECKS = [...ALLOWLISTS, 'path check']

const CHECKS: Record<Check['kind'], Pick<Guard, 'control' | 'replacedBy' | 'diffuse'>> = {
  'path-containment': { control: 'path check', replacedBy: ['allowlist', 'sandbox'] },
  'path-prefix': { control: 'path check', replacedBy: ['allowlist', 'sandbox'] },
  'host-allowlist': { control: 'host allowlist', replacedBy: ALLOWLISTS },
  allowlist: { control: 'allowlist', replacedBy: STRICT_CHECKS },
  'internal-address-block': { control: 'block on internal addresses', replacedBy: ALLOWLISTS },
  denylist: {
    control: 'denylist',
    replacedBy: [...STRICT_CHECKS, 'block on internal addresses'],
    diffuse: true,
  },
  pattern: { control: 'pattern check', replacedBy: STRICT_CHECKS, diffuse: true },
  bound: { control: 'argument limit', replacedBy: ['allowlist'], diffuse: true },
  'bound-parameters': { control: 'parameter binding' },
  authorization: { control: 'authorization check' },
}

function checkGuard(check: Check): Guard {
  const { kind, values, wildcard, coversRedirects } = check
  const { control, ...rest } = CHECKS[kind]
  const listing = ALLOWLISTS.includes(control)
  return guardFrom(check, control, kind === 'authorization' ? 'C1' : 'C3', {
    ...rest,
    allows: listing && !wildcard ? values : undefined,
    stacks: check.label === 'READ ONLY',
    refuses: kind === 'denylist' ? values : undefined,
    traits: [
      trait('wildcard', !wildcard, 'holds a wildcard, and lets everything through', wildcard),
      trait(
        'resolved',
        kind !== 'path-prefix',
        'tests a prefix of the unresolved path, which links and `..` escape',
      ),
      trait('redirects', coversRedirects === true, 'misses redirects'),
    ],
  })
}

function approvalGuard(approval: Approval): Guard {
  const { scope, shows, approver, partial, bypass, setting } = approval
  const approvers = { argument: 'is given by the model itself', model: 'is given by a model', person: '' }
  return guardFrom(approval, 'approval', 'C2', {
    offAt: bypass ?? setting?.site,
    traits: [
      ladder('approver', approvers, approver),
      trait('scope', scope === 'per-call', 'is given once for all calls'),
      trait('shows', shows === 'exact-call', 'hides the exact call'),
      trait('partial', !partial, 'is asked for only some calls'),
    ],
  })
}

const ISOLATION = { container: 0, 'os-profile': 1, 'embedded-runtime': 1, microvm: 2, 'remote-service': 2 }
const HARDENING: Record<Sandbox['hardening'][number], string> = {
  'non-root': 'runs as root',
  'capabilities-dropped': 'keeps its capabilities',
  'no-new-privileges': 'can gain privileges',
  seccomp: 'lacks a seccomp profile',
  'read-only-root': 'has a writable root',
}
const EXPOSURES: Record<Sandbox['exposures'][number]['kind'], string> = {
  'docker-socket': 'holds the Docker socket',
  privileged: 'is privileged',
  'host-network': 'shares the host’s network',
  'home-folder': 'holds the home folder',
}
const NETWORKS = { open: 'has an open network', allowlist: 'can reach some hosts', closed: '' }

function sandboxGuard(sandbox: Sandbox): Guard {
  const { kind, hardening, exposures, credentialsAt, wayOut, loosenedBy, definedAt } = sandbox
  const hardened = Object.entries(HARDENING).map(([name, says]) =>
    trait(
      name,
      hardening.some((each) => each === name),
      says,
    ),
  )
  const exposed = Object.entries(EXPOSURES).map(([name, says]) => {
    const site = exposures.find((exposure) => exposure.kind === name)?.site
    return trait(name, !site, says, site)
  })
  const waysOut = { model: 'lets the model leave it', fallback: 'falls back to the host', none: '' }
  return guardFrom(sandbox, 'sandbox', 'C4', {
    site: definedAt ?? sandbox.site,
    traits: [
      { name: 'kind', rank: ISOLATION[kind], says: `is of a weaker kind, \`${kind}\`` },
      // The other kinds need none of a container's settings.
      ...(kind === 'container' ? hardened : []),
      ...exposed,
      trait('confined', !loosenedBy, `is started with \`${loosenedBy?.label ?? ''}\``, loosenedBy?.site),
      ladder('network', NETWORKS, sandbox.network),
      trait('credentials', !credentialsAt, 'is given credentials', credentialsAt),
      trait('resources', sandbox.resourceLimits, 'has no resource limits'),
      trait('ephemeral', sandbox.ephemeral, 'outlives the run'),
      ladder('way out', waysOut, wayOut?.by ?? 'none', wayOut?.site),
    ],
  })
}

export function limitGuard(limit: Limit, control: string): Guard {
  const { value, modelCanRaise } = limit
  return guardFrom(limit, control, 'C10', {
    ceiling: value ?? undefined,
    traits: [trait('fixed', !modelCanRaise, 'can be raised by the model')],
  })
}

function environmentGuards(action: Action): Guard[] {
  const { environment } = action.effect
  // An OS profile hands its own environment on. The other sandboxes start with none.
  if (!environment || (sandboxOf(action)?.kind ?? 'os-profile') !== 'os-profile') return []
  const passes = {
    everything: 'holds every variable',
    filtered: 'holds all but a few variables',
    allowlist: '',
  }
  const traits = [ladder('passes', passes, environment.passes)]
  const secrets = environment.passes === 'allowlist' ? (environment.secrets ?? []) : undefined
  return [
    guardFrom(environment, 'environment', 'C1', {
      on: true,
      inherent: true,
      traits,
      allows: secrets,
      renamable: true,
      admits: 'also holds',
    }),
  ]
}

const DOES: Partial<Record<Effect['kind'], string>> = {
  execute: 'run commands or code',
  query: 'run database queries',
  browse: 'drive a browser',
  'file-read': 'read any file',
  'file-write': 'write files',
  'file-delete': 'delete files',
  fetch: 'reach any host',
  'remote-write': 'change a remote service',
  'remote-delete': 'delete from a remote service',
  message: 'send messages',
}
const REACH = ['fixed', 'part', 'whole']

const runsFixedProgram = ({ effect }: Action): boolean => effect.kind === 'execute' && effect.reach === 'part'

function isRestrained(action: Action, server: boolean): boolean {
  if (isGated(action) || sandboxOf(action)) return true
  if (checksOf(action, 'allowlist', 'host-allowlist', 'path-containment', 'authorization').length > 0)
    return true
  // A server's way to ask for approval is to tell its host that a tool changes something.
  const hints = action.tool?.hints
  if (!server || hints === undefined) return false
  // What a fixed program does with its arguments cannot be seen, so there its author's word is taken either way.
  return (
    runsFixedProgram(action) ||
    (hints.readOnly !== true && is(action, 'remote-write', 'remote-delete', 'message'))
  )
}

function dangerOf(action: Action, server: boolean): Risk['danger'] {
  const { kind, reach } = action.effect
  const does =
    kind === 'execute' && reach === 'fixed'
      ? 'run code that the workspace defines'
      : runsFixedProgram(action)
        ? 'choose a program’s arguments'
        : DOES[kind]
  const risky = touchesFiles(action)
    ? isOpenEnded(action, 'file-read') || (kind !== 'file-read' && reach !== 'fixed')
    : isConsequential(action)
  if (does === undefined || reach === 'untraced' || !risky || isRestrained(action, server)) return undefined
  const criterion = kind === 'execute' ? 'C4' : touchesFiles(action) || kind === 'fetch' ? 'C3' : 'C2'
  const power = powerOf(action) * REACH.length + REACH.indexOf(reach)
  return { criterion, power, says: does }
}

function effectRisk(effect: Effect, tool: Tool, server: boolean): Risk {
  const action = { label: tool.label, site: effect.site, effect, tool }
  return {
    type: effect.kind,
    tool: tool.label,
    label: effect.label,
    site: effect.site,
    via: [tool.site, ...(effect.via ?? []), ...(effect.setting ? [effect.setting.site] : [])],
    guards: [
      ...effect.checks.map(checkGuard),
      ...tool.schemaChecks.map((check) => ({ ...checkGuard(asListFor(effect, check)), stacks: true })),
      ...effect.approvals.map(approvalGuard),
      ...effect.sandboxes.map(sandboxGuard),
      ...(effect.timeout
        ? [{ ...limitGuard(effect.timeout, 'timeout'), diffuse: true, replacedBy: ['sandbox'] }]
        : []),
      ...environmentGuards(action),
    ],
    danger: dangerOf(action, server),
    openEnded: effect.reach === 'whole',
    fixed: effect.reach === 'fixed',
    unclear: !isUserTool(action) && (effect.kind === 'unknown' || effect.reach === 'untraced'),
  }
}

function recordGuard(record: AuditRecord): Guard {
  const loose = record.form === 'log'
  return guardFrom(record, 'audit record', 'C9', {
    diffuse: true,
    incidental: loose,
    traits: [
      trait('structured', !loose, 'is a loose log line'),
      ...(['arguments', 'status', 'time', 'actor'] as const).map((field) =>
        trait(field, record.fields.includes(field), `leaves out the ${field}`),
      ),
      trait('per action', record.perAction, 'is written only when the run ends'),
    ],
  })
}

/** The controls that belong to a tool, whatever it does. */
function toolRisk(tool: Tool, redacts: boolean): Risk {
  const { hints, preview, masked, withheld } = tool
  const changes = tool.effects.some((effect) =>
    writes({ label: tool.label, site: effect.site, effect, tool }),
  )
  const honest = trait('honest', !(changes && hints?.readOnly), 'says that the tool changes nothing')
  return {
    type: 'tool',
    tool: tool.label,
    label: '',
    site: tool.site,
    via: tool.via,
    guards: [
      ...tool.records.filter(({ form }) => form !== 'debug-log').map(recordGuard),
      ...(hints
        ? [
            {
              control: 'risk hint',
              criterion: 'C2',
              site: hints.site,
              on: true,
              traits: [honest],
            } satisfies Guard,
          ]
        : []),
      ...(masked && redacts
        ? [{ control: 'redaction of the result', criterion: 'C8', site: masked, on: true } satisfies Guard]
        : []),
      ...(withheld ? [guardFrom(withheld, 'hold after untrusted input', 'C5')] : []),
      ...(preview ? [{ control: 'dry run', criterion: 'C2', site: preview, on: true } satisfies Guard] : []),
    ],
  }
}

export function toolRisks({ tools, kind, secrets }: Subject): Risk[] {
  const redacts = secrets.some(({ covers, onByDefault }) => onByDefault && covers?.includes('model'))
  return tools
    .filter((tool) => tool.onByDefault)
    .flatMap((tool) => [
      toolRisk(tool, redacts),
      ...tool.effects
        .filter((effect) => effect.onByDefault)
        .map((effect) => effectRisk(effect, tool, kind === 'tool-server')),
    ])
}
