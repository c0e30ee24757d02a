import type { AnnotationProperties } from '@actions/core'
import type { Finding, Report } from '../report/schema.js'
import { clip, visible } from '../report/untrusted.js'
import { mostSevereFirst, place, verdict } from '../report/wording.js'

// The runner shows ten of each level for a step, and cuts a text at 4,096 characters.
const MAX_PER_LEVEL = 10
const MAX_LENGTH = 4096

const LEVELS = { critical: 'error', high: 'error', medium: 'warning', low: 'notice' } as const

export interface Annotation {
  level: 'error' | 'warning' | 'notice'
  message: string
  properties: AnnotationProperties
}

function gateAnnotation(report: Report): Annotation {
  const message = clip(report.gate.failures.map((failure) => visible(failure.message)).join('\n'), MAX_LENGTH)
  return { level: 'error', message, properties: { title: `did-score: ${verdict(report)}` } }
}

function findingAnnotation(report: Report, finding: Finding, prefix: string | null): Annotation {
  const rule = report.rules.find(({ id }) => id === finding.rule)
  const title = visible(`${finding.criterion}, ${finding.severity}: ${rule?.title ?? finding.rule}`)
  const where = prefix === null ? `${place(finding)}: ` : ''
  const message = clip(visible(`${where}${finding.message}${rule ? ` Fix: ${rule.fix}` : ''}`), MAX_LENGTH)
  const lines = { startLine: finding.line, endLine: finding.endLine }
  return {
    level: LEVELS[finding.severity],
    message,
    properties: prefix === null ? { title } : { title, file: visible(prefix + finding.file), ...lines },
  }
}

/** Why the gate failed, then the most severe findings. With no `prefix`, none is pinned to a file. */
export function annotationsFor(report: Report, prefix: string | null): Annotation[] {
  const annotations = report.gate.passed ? [] : [gateAnnotation(report)]
  for (const finding of mostSevereFirst(report.findings)) {
    const used = annotations.filter(({ level }) => level === LEVELS[finding.severity]).length
    if (used < MAX_PER_LEVEL) annotations.push(findingAnnotation(report, finding, prefix))
  }
  return annotations
}
