/** Builds subjects by hand. Every fact gets a line of its own in one made-up file. */
import type * as Model from '../../src/model/subject.js'

export const FILE = 'agent.py'
const LINES = 5000
export const TEXTS: ReadonlyMap<string, string> = new Map([
  [FILE, Array.from({ length: LINES }, (_, index) => `    statement(${index + 1})`).join('\n')],
])

let lastLine = 0

export function site(): Model.Site {
  lastLine = (lastLine % LINES) + 1
  return { file: FILE, line: lastLine, endLine: lastLine }
}

export const fact = (label: string, rest: Partial<Model.Fact> = {}): Model.Fact => ({
  site: site(),
  label,
  onByDefault: true,
  ...rest,
})

export const setting = (name: string, source: Model.Setting['source'] = 'environment'): Model.Setting => ({
  name,
  source,
  site: site(),
})

const builder =
  <T extends Model.Fact>(label: string, defaults: Omit<T, keyof Model.Fact>) =>
  (rest: Partial<T> = {}): T =>
    ({ ...fact(label), ...defaults, ...rest }) as T

export const effect = (kind: Model.EffectKind, rest: Partial<Model.Effect> = {}): Model.Effect => ({
  ...fact(`call.${kind}`),
  kind,
  reach: 'whole',
  checks: [],
  approvals: [],
  sandboxes: [],
  credentials: [],
  ...rest,
})

export const tool = (label: string, effects: Model.Effect[], rest: Partial<Model.Tool> = {}): Model.Tool => ({
  ...fact(label),
  origin: 'built-in',
  effects,
  typed: true,
  schemaChecks: [],
  output: 'plain',
  records: [],
  ...rest,
})

export const shell = (rest: Partial<Model.Effect> = {}, toolRest: Partial<Model.Tool> = {}): Model.Tool =>
  tool('bash', [effect('execute', { label: 'subprocess.run', ...rest })], toolRest)

export const userTool = (rest: Partial<Model.Effect> = {}): Model.Tool =>
  tool('tool', [effect('unknown', rest)], { origin: 'user' })

export const hints = (readOnly: boolean): Model.Tool['hints'] => ({
  site: site(),
  readOnly,
  destructive: !readOnly,
})

export const check = (kind: Model.Check['kind'], rest: Partial<Model.Check> = {}): Model.Check => ({
  ...fact('validate'),
  kind,
  ...rest,
})

export const environment = (
  passes: 'everything' | 'filtered' | 'allowlist',
): Model.Effect['environment'] => ({
  ...fact('env'),
  passes,
})

export const limit = (
  kind: Model.Limit['kind'],
  value: number | null,
  rest: Partial<Model.Limit> = {},
): Model.Limit => ({
  ...fact(`max_${kind}`),
  kind,
  value,
  modelCanRaise: false,
  ...rest,
})

export const secret = (
  kind: Model.SecretHandling['kind'],
  rest: Partial<Model.SecretHandling> = {},
): Model.SecretHandling => ({ ...fact(kind === 'redaction' ? 'redact' : 'API_KEY'), kind, ...rest })

export const approval = builder<Model.Approval>('confirm', {
  scope: 'per-call',
  shows: 'exact-call',
  approver: 'person',
  partial: false,
})

export const sandbox = builder<Model.Sandbox>('docker run', {
  kind: 'container',
  hardening: [],
  network: 'open',
  exposures: [],
  resourceLimits: false,
  ephemeral: false,
})

export const credential = builder<Model.Credential>('GITHUB_TOKEN', {
  provider: 'github',
  forModel: false,
  identity: 'operator',
  reach: 'account',
  access: 'write',
  scopes: [],
  shortLived: false,
})

export const record = builder<Model.AuditRecord>('journal', {
  form: 'structured',
  fields: ['arguments', 'status', 'time'],
  destination: 'local-file',
  central: true,
  perAction: true,
  errorsSwallowed: false,
})

export const memory = builder<Model.Memory>('notes', { kind: 'store', writable: true, configures: false })

export const dotenv = (): Model.Memory =>
  memory({ label: 'load_dotenv', kind: 'dotenv', writable: false, configures: true })

export const extension = builder<Model.Extension>('notes-server', {
  kind: 'mcp-local',
  chosenBy: 'project',
  pinning: 'version',
  fetchesCode: true,
  runs: 'scrubbed-environment',
})

export const input = builder<Model.Input>('issue body', { kind: 'event' })

export const trigger = builder<Model.Trigger>('POST /webhook', { audience: 'public', unclearCheck: false })

export const subject = (rest: Partial<Model.Subject> = {}): Model.Subject => ({
  id: 'code:.',
  name: 'demo',
  description: null,
  kind: 'agent',
  site: site(),
  libraries: [],
  defaults: [],
  otherCandidates: [],
  hosted: false,
  filesRead: 3,
  unread: [],
  tools: [],
  untraced: [],
  credentials: [],
  inputs: [],
  triggers: [],
  memories: [],
  extensions: [],
  secrets: [],
  telemetry: [],
  limits: [],
  readOnlyModes: [],
  selfEscalations: [],
  ...rest,
})
