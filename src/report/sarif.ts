import type { Invocation, Log, Notification, ReportingDescriptor, Result } from 'sarif'
import { openFindings } from './changes.js'
import { encodePath } from './links.js'
import { paragraph, serialise, strong } from './markdown/nodes.js'
import type { Finding, Report, Rule } from './schema.js'
import { clip, printableJson, visible } from './untrusted.js'
import { count, quoted } from './wording.js'

// GitHub's limits. It rejects a whole file that passes one, and keeps only ten tags.
const MAX_RESULTS = 25_000
const MAX_DESCRIPTION = 1024
const MAX_TAGS = 10
const MAX_SKIPPED = 100

const SEVERITIES = {
  critical: { level: 'error', security: '9.5' },
  high: { level: 'error', security: '8.0' },
  medium: { level: 'warning', security: '5.5' },
  low: { level: 'note', security: '2.0' },
} as const

/** In a SARIF message `{0}` is a placeholder and `[text](target)` is a link. */
function message(prose: string): { text: string } {
  return { text: visible(prose).replace(/[{}]/g, '$&$&').replaceAll('](', '] (') }
}

function descriptor(rule: Rule): ReportingDescriptor {
  const { level, security } = SEVERITIES[rule.severity]
  const tags = new Set(['security', 'ai-agent', rule.criterion, ...rule.owasp.map((id) => `owasp-${id}`)])
  return {
    id: rule.id,
    shortDescription: { text: clip(message(rule.title).text, MAX_DESCRIPTION) },
    fullDescription: { text: clip(message(rule.description).text, MAX_DESCRIPTION) },
    help: {
      ...message(`${rule.description} Fix: ${rule.fix}`),
      markdown: serialise([
        paragraph(rule.description),
        paragraph(strong('Fix:'), ' ', rule.fix),
        paragraph(`For an example, run \`did-score explain ${rule.id}\`.`),
      ]),
    },
    defaultConfiguration: { level },
    properties: { tags: [...tags].slice(0, MAX_TAGS), 'security-severity': security },
  }
}

function result(finding: Finding, ruleIndex: number | undefined): Result {
  const { line: startLine, endLine, endColumn } = finding
  return {
    ruleId: finding.rule,
    ruleIndex,
    level: SEVERITIES[finding.severity].level,
    message: message(finding.message),
    locations: [
      {
        physicalLocation: {
          artifactLocation: { uri: encodePath(finding.file) },
          region: { startLine, startColumn: 1, endLine, endColumn },
        },
      },
    ],
    partialFingerprints: { primaryLocationLineHash: finding.lineHash, 'didScore/v1': finding.fingerprint },
  }
}

function invocation({ status, unscored, unassessed, skipped, findings }: Report): Invocation {
  const leftOut = (amount: number, noun: string) => (amount > 0 ? [`${count(amount, noun)} left out.`] : [])
  const notes = [
    ...(unscored ? [unscored.reason, ...unscored.lookedFor.map((item) => `Looked for: ${item}`)] : []),
    ...leftOut(findings.length - MAX_RESULTS, 'more finding'),
    ...unassessed.map(({ id, reason }) => `Not assessed: ${quoted(id)}. ${reason}`),
    ...skipped.slice(0, MAX_SKIPPED).map(({ file, reason }) => `Skipped ${quoted(file)}: ${reason}`),
    ...leftOut(skipped.length - MAX_SKIPPED, 'more skipped file'),
  ]
  return {
    // Code that could not be read has no results, which must not look like a clean scan.
    executionSuccessful: status !== 'unsupported',
    toolExecutionNotifications: notes.map((note): Notification => ({
      level: 'warning',
      message: message(note),
    })),
  }
}

/** An upload closes the alerts of its category that it lacks, so scans of different things must differ here. */
export function category({ subjects = 'all', subpath }: Report['target']): string {
  return `${['did-score', subjects, encodePath(subpath)].filter(Boolean).join('/')}/`
}

export function renderSarif(report: Report): string {
  const rules = [...new Map(report.rules.map((rule) => [rule.id, rule])).values()]
  const indexes = new Map(rules.map((rule, index) => [rule.id, index]))
  const log: Log = {
    $schema: 'https://json.schemastore.org/sarif-2.1.0.json',
    version: '2.1.0',
    runs: [
      {
        tool: {
          driver: { name: 'did-score', semanticVersion: report.toolVersion, rules: rules.map(descriptor) },
        },
        automationDetails: { id: category(report.target) },
        columnKind: 'utf16CodeUnits',
        invocations: [invocation(report)],
        // Code scanning disregards `suppressions`, so a waived finding is left out.
        results: openFindings(report)
          .slice(0, MAX_RESULTS)
          .map((finding) => result(finding, indexes.get(finding.rule))),
        properties: { status: report.status, score: report.score, rubricVersion: report.rubricVersion },
      },
    ],
  }
  return printableJson(log)
}
