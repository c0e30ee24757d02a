/** Derives findings from the gaps that probes have located. */
import { createHash } from 'node:crypto'
import type { Inquiry } from '../probes/index.js'
import type { Finding, Rule } from '../report/schema.js'
import { evaluate, fill } from './condition.js'
import { shortSpan, type Sources } from './evidence.js'
import { lineHash } from './line-hash.js'
import { loadRubric } from './rubric.js'

const SEVERITIES: Finding['severity'][] = ['critical', 'high', 'medium', 'low']

const rubricRules = () =>
  loadRubric().criteria.flatMap(({ id, owasp, rules }) =>
    rules.map((rule) => ({ ...rule, criterion: id, owasp })),
  )

export function findingsOf(inquiry: Inquiry, sources: Sources): Finding[] {
  const subject = inquiry.view.subject.id
  const seen = new Map<string, number>()

  function fingerprint(...parts: string[]): string {
    const key = JSON.stringify(parts)
    const repeats = seen.get(key) ?? 0
    seen.set(key, repeats + 1)
    return createHash('sha256').update(`${key}${repeats}`).digest('hex').slice(0, 32)
  }

  return rubricRules().flatMap(({ id, probe, when, message, severity, criterion }) => {
    if (when !== undefined && evaluate(when, inquiry).verdict !== 'true') return []
    const gaps = (inquiry.ask(probe).gaps ?? []).toSorted((a, b) => a.site.line - b.site.line)
    return gaps.map((gap): Finding => {
      const { file, line, endLine } = shortSpan(gap.site)
      return {
        rule: id,
        severity,
        criterion,
        subject,
        file,
        line,
        endLine,
        endColumn: (sources.lines(file)[endLine - 1] ?? '').length + 1,
        message: message ? fill(message, inquiry) : gap.message,
        fingerprint: fingerprint(id, subject, file, gap.symbol),
        lineHash: lineHash(sources.text(file), line),
      }
    })
  })
}

const compare = (a: string, b: string): number => Number(a > b) - Number(a < b)

export const bySeverity = (a: Finding, b: Finding): number =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
  compare(a.file, b.file) ||
  a.line - b.line ||
  compare(a.rule, b.rule)

export function rulesNamedBy(findings: readonly Finding[]): Rule[] {
  return rubricRules()
    .filter((rule) => findings.some((finding) => finding.rule === rule.id))
    .map(({ id, criterion, severity, title, description, fix, owasp }) => ({
      id,
      criterion,
      severity,
      title,
      description,
      fix,
      owasp,
    }))
}
