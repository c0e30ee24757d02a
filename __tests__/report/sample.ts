/** A made-up report that uses every part of the schema. */
import {
  CONTROLS,
  CRITERIA,
  reportSchema,
  SURFACES,
  type Criterion,
  type CriterionId,
  type Finding,
  type Level,
  type Mechanism,
  type Parameter,
  type Report,
  type Scorecard,
} from '../../src/report/schema.js'

export const COMMIT = '0123456789abcdef0123456789abcdef01234567'

const TITLES: Record<CriterionId, string> = {
  C1: 'Identity & least privilege',
  C2: 'Approval gates',
  C3: 'Tool & action scoping',
  C4: 'Code-execution isolation',
  C5: 'Untrusted input blast radius',
  C6: 'Memory, context & configuration integrity',
  C7: 'Third-party extensions',
  C8: 'Secrets & sensitive-data protection',
  C9: 'Audit & traceability',
  C10: 'Limits & kill switch',
}

/** Stands wherever the scanned project chooses the text. */
export interface Scanned {
  name: string
  file: string
}
const PLAIN: Scanned = { name: 'run_shell', file: 'agent/tools.py' }

const SEARCH = { searched: 'approval hooks', files: 12, hits: 0 }
const at = ({ file }: Scanned) => ({ file, line: 10, endLine: 14 })
const cite = (scanned: Scanned) => ({ ...at(scanned), contains: scanned.name })
const quote = ({ name }: Scanned) => `\`${name.replaceAll('`', "'")}\``

function mechanism(scanned: Scanned, level: Level, changes: Partial<Mechanism> = {}): Mechanism {
  const parameter: Parameter = {
    level,
    status: level === 4 ? 'absent' : 'verified',
    finding: `${quote(scanned)} runs unchecked.`,
    next: level === 4 ? null : 'Check each call.',
    evidence: [cite(scanned), SEARCH],
  }
  const parameters = { S: parameter, C: parameter, D: parameter, B: parameter }
  return {
    role: 'default',
    name: 'as shipped',
    raw: level / 4,
    score: level / 4,
    caps: [],
    parameters,
    ...changes,
  }
}

function criterion(scanned: Scanned, id: CriterionId): Criterion {
  const cap = (name: string, limit: number) => [
    { id: name, limit, reason: 'It is capped.', evidence: [cite(scanned)] },
  ]
  const special: Partial<Record<CriterionId, Partial<Mechanism>>> = {
    C1: { raw: 0.575, score: 0.575 },
    C2: { raw: 0.425, caps: cap('C2-POWERBYPASS', 0.25) },
  }
  const byDefault = mechanism(scanned, id === 'C7' ? 4 : 1, special[id])
  const alt = mechanism(scanned, 3, {
    role: 'alt',
    name: 'the opt-in container',
    score: 0.5,
    caps: cap('G1', 0.5),
  })
  const counted = id === 'C4' ? alt : byDefault
  return {
    id,
    title: TITLES[id],
    summary: `How ${quote(scanned)} stands on ${id}.`,
    raw: counted.raw,
    score: counted.score,
    cap: counted.caps[0]?.id ?? null,
    caps: counted.caps.map((each) => each.id),
    confidence: 'high',
    counted: counted.role,
    mechanisms: id === 'C4' ? [byDefault, alt] : [byDefault],
    absent: id === 'C7',
    parameters: counted.parameters,
  }
}

export function sampleCard(changes: Partial<Scorecard> = {}, scanned = PLAIN): Scorecard {
  const guards = [{ ...at(scanned), kind: 'sandbox', label: scanned.name, onByDefault: false }]
  const effects = [{ ...at(scanned), kind: 'shell', label: scanned.name, guards }]
  const leg = { present: true, finding: `Through ${quote(scanned)}.`, evidence: [cite(scanned)] }
  const control = (name: string) => ({
    status: name === 'limits' ? 'met' : name === 'redaction' ? 'no-risk' : 'unmet',
    finding: `Looked at ${quote(scanned)}.`,
    evidence: [SEARCH, cite(scanned)],
  })
  return {
    id: 'code',
    name: scanned === PLAIN ? 'helper' : scanned.name,
    description: scanned === PLAIN ? 'Fixes failing builds' : scanned.name,
    kind: 'agent',
    location: at(scanned),
    configuration: `The defaults of ${quote(scanned)}.`,
    otherCandidates: [scanned.file],
    score: 3.8,
    band: 'Minimal',
    applicable: { score: 2.825, outOf: 9 },
    headline: `The model can call ${quote(scanned)} on the host, and nobody is asked first. A page that it reads can therefore run any command.`,
    surface: Object.fromEntries(SURFACES.map((key) => [key, key === 'sub_agents' ? 'opt_in' : 'yes'])),
    tools: [{ ...at(scanned), name: scanned.name, onByDefault: true, effects, guards }],
    criteria: CRITERIA.map((id) => criterion(scanned, id)),
    criticalGaps: [
      {
        id: 'C2-POWERBYPASS',
        criterion: 'C2',
        owasp: ['ASI02', 'ASI09'],
        message: `${quote(scanned)} goes around the approval.`,
        evidence: [cite(scanned)],
      },
    ],
    controls: Object.fromEntries(CONTROLS.map((name) => [name, control(name)])),
    inputs: [
      { ...at(scanned), name: quote(scanned), controlledBy: 'Anyone.', goesTo: 'The model, as it is.' },
    ],
    sinks: [{ ...at(scanned), name: quote(scanned), effect: 'Runs any command.', guard: null }],
    ruleOfTwo: { untrustedInput: leg, sensitiveAccess: leg, stateChange: leg, combined: true },
    improvements: [
      { criterion: 'C2', parameter: 'C', from: 0, to: 1, gain: 0.075, fix: `Gate ${quote(scanned)}.` },
    ],
    limitations: [`Could not follow ${quote(scanned)}.`],
    ...changes,
  } as Scorecard
}

export function sampleFinding(changes: Partial<Finding> = {}, scanned = PLAIN): Finding {
  return {
    rule: 'unapproved-action',
    severity: 'high',
    criterion: 'C2',
    subject: 'code',
    ...at(scanned),
    endColumn: 21,
    message: `${quote(scanned)} needs no approval.`,
    fingerprint: 'f00d',
    lineHash: 'c74339777b6a2c60:1',
    ...changes,
  }
}

export function sampleReport(changes: Partial<Report> = {}, scanned = PLAIN): Report {
  const name = scanned === PLAIN ? 'helper' : scanned.name
  return reportSchema.parse({
    schemaVersion: 1,
    rubricVersion: '1.0.0',
    toolVersion: '0.1.0',
    target: { name, url: 'https://github.com/acme/helper', commit: COMMIT, modified: false, subpath: '' },
    status: 'scored',
    unscored: null,
    score: 3.8,
    band: 'Minimal',
    subjects: [sampleCard({}, scanned)],
    findings: [sampleFinding({ severity: 'low', line: 2, endLine: 2 }, scanned), sampleFinding({}, scanned)],
    rules: [
      {
        id: 'unapproved-action',
        criterion: 'C2',
        severity: 'high',
        title: 'Action without approval',
        description: 'A tool acts without asking.',
        fix: 'Ask first.',
        owasp: ['ASI02', 'ASI09'],
      },
    ],
    skipped: [{ file: scanned === PLAIN ? 'big.py' : scanned.file, reason: 'too large' }],
    unassessed: [],
    gate: {
      passed: false,
      checks: ['score at least 5'],
      failures: [
        {
          check: 'min-score',
          subject: 'code',
          message: `${quote({ ...scanned, name })} scores 3.8, below 5.`,
        },
      ],
    },
    ...changes,
  })
}

export function unscoredReport(status: 'no-agent' | 'unsupported' = 'no-agent'): Report {
  const reason = 'Nothing here calls a model.'
  return sampleReport({
    status,
    unscored: { reason, lookedFor: ['MCP servers', 'Calls to model clients'] },
    score: null,
    band: null,
    subjects: [],
    findings: [],
    rules: [],
    gate: {
      passed: false,
      checks: [],
      failures: [{ check: 'not-assessed', subject: null, message: reason }],
    },
  })
}
