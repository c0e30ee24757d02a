import type { AnnotationProperties } from '@actions/core'
import { newFindings, openFindings } from '../report/changes.js'
import type { Finding, Regression, Report } from '../report/schema.js'
import { clip, visible } from '../report/untrusted.js'
import { place, verdict } from '../report/wording.js'

// The runner shows ten of each level for a step, and cuts a text at 4,096 characters.
const MAX_PER_LEVEL = 10
const MAX_LENGTH = 4096

const LEVELS = { critical: 'error', high: 'error', medium: 'warning', low: 'notice' } as const

export interface Annotation {
  level: 'error' | 'warning' | 'notice'
  message: string
  properties: AnnotationProperties
}

/** The failures that have no line of their own. */
function gateAnnotations(report: Report): Annotation[] {
  const failures = report.gate.failures.filter(({ check }) => check !== 'fail-on-regression')
  const message = clip(failures.map((failure) => visible(failure.message)).join('\n'), MAX_LENGTH)
  return failures.length === 0
    ? []
    : [{ level: 'error', message, properties: { title: `did-score: ${verdict(report)}` } }]
}

function annotationAt(
  level: Annotation['level'],
  heading: string,
  text: string,
  at: Regression['location'],
  prefix: string | null,
): Annotation {
  const title = visible(heading)
  const where = at && prefix === null ? `${place(at)}: ` : ''
  const message = clip(visible(where + text), MAX_LENGTH)
  if (!at || prefix === null) return { level, message, properties: { title } }
  return {
    level,
    message,
    properties: { title, file: visible(prefix + at.file), startLine: at.line, endLine: at.endLine },
  }
}

function findingAnnotation(report: Report, finding: Finding, prefix: string | null): Annotation {
  const rule = report.rules.find(({ id }) => id === finding.rule)
  const title = `${finding.criterion}, ${finding.severity}: ${rule?.title ?? finding.rule}`
  return annotationAt(
    LEVELS[finding.severity],
    title,
    `${finding.message}${rule ? ` Fix: ${rule.fix}` : ''}`,
    finding,
    prefix,
  )
}

/**
 * Why the gate failed, then regressions, then the most severe findings. Against a base, only findings that are
 * new and that no regression tells of. With no `prefix`, none is pinned to a file.
 */
export function annotationsFor(report: Report, prefix: string | null): Annotation[] {
  const regressions = report.comparison?.regressions.filter(({ waived }) => !waived) ?? []
  const level = report.gate.failures.some(({ check }) => check === 'fail-on-regression') ? 'error' : 'warning'
  const isTold = (finding: Finding): boolean =>
    regressions.some(
      ({ subject, criterion, location, criticalGaps }) =>
        subject === finding.subject &&
        (criterion === finding.criterion ||
          criticalGaps.some((gap) => gap.startsWith(`${finding.criterion}-`)) ||
          (location?.file === finding.file && location.line === finding.line)),
    )
  const findings = report.comparison
    ? newFindings(report).filter((finding) => !isTold(finding))
    : openFindings(report)
  const all = [
    ...gateAnnotations(report),
    ...regressions.map(({ id, message, location }) =>
      annotationAt(level, `Regression ${id}`, message, location, prefix),
    ),
    ...findings.map((finding) => findingAnnotation(report, finding, prefix)),
  ]
  const used = { error: 0, warning: 0, notice: 0 }
  return all.filter((annotation) => ++used[annotation.level] <= MAX_PER_LEVEL)
}
