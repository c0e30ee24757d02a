/** Derives findings from the gaps that probes have located. */
import { createHash } from 'node:crypto'
import type { Questions } from '../probes/index.js'
import type { Gap } from '../probes/probe.js'
import type { Finding, Kind, Rule } from '../report/schema.js'
import { textOrder } from '../text-order.js'
import type { SettingsGap } from '../workflows/job.js'
import { evaluate, fill } from './condition.js'
import { shortSpan, type Sources } from './evidence.js'
import { lineHash } from './line-hash.js'
import { loadRubric, settingsRules } from './rubric.js'

const SEVERITIES: Finding['severity'][] = ['critical', 'high', 'medium', 'low']

const rubricRules = (kind: Kind) =>
  loadRubric(kind).criteria.flatMap(({ id, owasp, rules }) =>
    rules.map((rule) => ({ ...rule, criterion: id, owasp })),
  )

function finder(subject: string | null, sources: Sources) {
  const seen = new Map<string, number>()

  function fingerprint(...parts: (string | null)[]): string {
    const key = JSON.stringify(parts)
    const repeats = seen.get(key) ?? 0
    seen.set(key, repeats + 1)
    return createHash('sha256').update(`${key}${repeats}`).digest('hex').slice(0, 32)
  }

  return ({ id, severity, criterion }: Pick<Rule, 'id' | 'severity' | 'criterion'>, gap: Gap): Finding => {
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
      message: gap.caveat ? `${gap.message} ${gap.caveat}` : gap.message,
      fingerprint: fingerprint(id, subject, gap.single ? null : (gap.filedUnder ?? file), gap.symbol),
      lineHash: lineHash(sources.text(file), line),
      ...(gap.filedUnder !== undefined && gap.filedUnder !== file && { filedUnder: gap.filedUnder }),
    }
  }
}

export function findingsOf(inquiry: Questions, sources: Sources): Finding[] {
  const finding = finder(inquiry.id, sources)
  return rubricRules(inquiry.kind).flatMap((rule) => {
    const { probe, when, message } = rule
    if (when !== undefined && evaluate(when, inquiry).verdict !== 'true') return []
    const gaps = (inquiry.ask(probe).gaps ?? []).toSorted((a, b) => a.site.line - b.site.line)
    return gaps.map((gap) => finding(rule, message ? { ...gap, message: fill(message, inquiry) } : gap))
  })
}

export function settingsFindings(gaps: readonly SettingsGap[], sources: Sources): Finding[] {
  const finding = finder(null, sources)
  return gaps.map((gap) => finding(settingsRules()[gap.kind], gap))
}

export const bySeverity = (a: Finding, b: Finding): number =>
  SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
  textOrder(a.file, b.file) ||
  a.line - b.line ||
  textOrder(a.rule, b.rule)

export function rulesNamedBy(findings: readonly Finding[]): Rule[] {
  if (findings.length === 0) return []
  return [...rubricRules('agent'), ...rubricRules('ci-agent'), ...Object.values(settingsRules())]
    .filter((rule) => findings.some((finding) => finding.rule === rule.id))
    .map(({ id, criterion, severity, title, description, fix }) => ({
      id,
      criterion,
      severity,
      title,
      description,
      fix,
      owasp: loadRubric().criteria.find((each) => each.id === criterion)?.owasp ?? [],
    }))
}
