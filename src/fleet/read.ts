/** Reads reports one at a time, and keeps only what a fleet shows. */
import { readdirSync, readFileSync, statSync } from 'node:fs'
import { join, resolve } from 'node:path'
import { z } from 'zod'
import { reasonOf } from '../policy/exit.js'
import { attempt } from '../policy/files.js'
import { CRITERIA, finding, reportSchema, rule, subject } from '../report/schema.js'
import { quoted } from '../report/wording.js'

const MAX_REPORT_MEGABYTES = 64

const criterion = subject.shape.criteria.element.pick({ id: true, score: true, absent: true })

const digest = reportSchema
  .pick({ schemaVersion: true, rubricVersion: true, target: true, status: true })
  .extend({
    unscored: z.object({ reason: z.string() }).nullable(),
    subjects: z.array(
      subject.pick({ name: true, kind: true, score: true, band: true }).extend({
        criteria: z.array(criterion).length(CRITERIA.length),
        criticalGaps: z.array(z.object({ id: z.string() })),
      }),
    ),
    findings: z.array(finding.pick({ rule: true })),
    rules: z.array(rule.pick({ id: true, criterion: true, severity: true, title: true, fix: true })),
  })

/** What stands in for the report of a repository whose scan failed. */
const failure = z.object({ repository: z.string(), error: z.string() })

export type Digest = z.infer<typeof digest>
export type Failure = z.infer<typeof failure>
export type Reading = { report: Digest } | { failure: Failure } | { file: string; unreadable: string }

function filesAt(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path]
  return readdirSync(path, { recursive: true, encoding: 'utf8' })
    .filter((name) => /\.json$/i.test(name))
    .map((name) => join(path, name))
    .sort()
}

/** Files as they are named, and the JSON files anywhere under a folder. */
export function reportFiles(paths: string[]): string[] {
  const files = paths.flatMap((path) => attempt('read the report', path, () => filesAt(path)))
  return [...new Map(files.map((file) => [resolve(file), file])).values()]
}

/**
 * Most of a report is evidence that no fleet shows, and parsing it would take most of the time. In
 * indented JSON a value ends at the next bracket with its key's indentation, since no string holds a line end.
 */
function withoutEvidence(bytes: Buffer): Buffer {
  const text = bytes.toString('latin1')
  const opening =
    /\n( +)"(?:tools|inputs|sinks|mechanisms|parameters|evidence|controls|ruleOfTwo)": ([[{])\n\1 /g
  const kept: Buffer[] = []
  let from = 0
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const [, indentation = '', bracket] = match
    const [start, closing] = [`\n${indentation}`, bracket === '[' ? ']' : '}']
    // Brackets are rarer than line ends, and so quicker to look for.
    let end = text.indexOf(closing, opening.lastIndex)
    while (end >= 0 && !text.startsWith(start, end - start.length)) end = text.indexOf(closing, end + 1)
    if (end < 0) break
    kept.push(bytes.subarray(from, opening.lastIndex))
    from = opening.lastIndex = end
  }
  return Buffer.concat([...kept, bytes.subarray(from)])
}

function parse(file: string): Exclude<Reading, { file: string }> | string {
  if (statSync(file).size > MAX_REPORT_MEGABYTES * 2 ** 20)
    return `It is larger than ${MAX_REPORT_MEGABYTES} MB.`
  const text = new TextDecoder().decode(withoutEvidence(readFileSync(file)))
  if (text.trim() === '') return 'It is empty, so its scan did not finish.'
  let value: unknown
  try {
    value = JSON.parse(text)
  } catch {
    return text.includes('\0')
      ? 'It is not UTF-8 text.'
      : 'It is not JSON, or was cut short. Scan with `--format json`.'
  }
  const report = digest.safeParse(value)
  if (report.success) return { report: report.data }
  const failed = failure.safeParse(value)
  if (failed.success) return { failure: failed.data }
  const field = z.core.toDotPath(report.error.issues[0]?.path ?? [])
  return `It is not a did-score report of schema version 1${field && `: see ${quoted(field)}`}.`
}

export function readReport(file: string): Reading {
  try {
    const result = parse(file)
    return typeof result === 'string' ? { file, unreadable: result } : result
  } catch (error) {
    return { file, unreadable: `It cannot be read: ${quoted(reasonOf(error))}.` }
  }
}
