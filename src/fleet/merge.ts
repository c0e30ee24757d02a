/** Many reports as one ranking. The order in which they come makes no difference. */
import { repositoryUrl } from '../report/links.js'
import { CRITERIA, type CriterionId, type Kind, type Scorecard } from '../report/schema.js'
import { mostSevereFirst, quoted } from '../report/wording.js'
import { bandOf, FULL_MARKS, points, roundTotal, sum } from '../scoring/arithmetic.js'
import { loadRubric } from '../scoring/rubric.js'
import { textOrder } from '../text-order.js'
import { labelOf, type Listed } from './list.js'
import type { Digest, Reading } from './read.js'

/** A repository, by its lowest subject. */
export interface Ranked {
  rank: number
  repository: string
  url: string | null
  commit: string | null
  score: number
  band: Scorecard['band']
  subject: string
  kind: Kind
  subjects: number
  /** Null where the risk is structurally absent, which counts as 1. */
  criteria: Record<CriterionId, number | null>
  /** Over all of its subjects. */
  criticalGaps: number
  findings: number
}

export interface NotAssessed {
  repository: string
  url: string | null
  status: 'no-agent' | 'unsupported' | 'error'
  reason: string
}

export interface Fleet {
  schemaVersion: 1
  rubricVersions: string[]
  median: number | null
  bands: { band: Scorecard['band']; repositories: number }[]
  /** The weakest first. The mean is over the repositories to which the criterion applies. */
  criteria: { id: CriterionId; title: string; mean: number; repositories: number }[]
  /** The most widespread first, and then the most severe. */
  gaps: (Digest['rules'][number] & { repositories: number })[]
  repositories: Ranked[]
  notAssessed: NotAssessed[]
}

const thousandths = (score: number): number => Math.round(score * FULL_MARKS)
const byName = (a: { repository: string }, b: { repository: string }): number =>
  textOrder(a.repository.toLowerCase(), b.repository.toLowerCase()) ||
  textOrder(JSON.stringify(a), JSON.stringify(b))

function nameOf({ target }: Digest): Pick<Ranked, 'repository' | 'url'> {
  const url = repositoryUrl(target)
  const repository = url?.replace(/^https?:\/\/[^/]+\/?/, '') ?? ''
  return { repository: labelOf({ repository: repository || target.name, subpath: target.subpath }), url }
}

function rowOf(report: Digest, lowest: Digest['subjects'][number]): Ranked {
  const { name, kind, score, band, criteria } = lowest
  return {
    rank: 0,
    ...nameOf(report),
    commit: report.target.commit,
    score,
    band,
    subject: name,
    kind,
    subjects: report.subjects.length,
    criteria: Object.fromEntries(
      criteria.map((each) => [each.id, each.absent ? null : each.score]),
    ) as Ranked['criteria'],
    criticalGaps: sum(report.subjects.map(({ criticalGaps }) => criticalGaps.length)),
    findings: report.findings.length,
  }
}

function ranked(rows: Ranked[]): Ranked[] {
  let rank = 0
  return rows
    .toSorted((a, b) => b.score - a.score || byName(a, b))
    .map((row, index, all) => ({
      ...row,
      rank: row.score === all[index - 1]?.score ? rank : (rank = index + 1),
    }))
}

function medianOf(sorted: Ranked[]): number | null {
  const middle = sorted.slice(Math.ceil(sorted.length / 2) - 1, Math.floor(sorted.length / 2) + 1)
  if (middle.length === 0) return null
  return points(roundTotal(sum(middle.map(({ score }) => thousandths(score))) / middle.length))
}

export const medianBand = (median: number): Scorecard['band'] => bandOf(thousandths(median))

function weakest(rows: Ranked[]): Fleet['criteria'] {
  const means = loadRubric().criteria.flatMap(({ id, title }) => {
    const scores = rows.flatMap(({ criteria }) => criteria[id] ?? []).map(thousandths)
    const mean = points(Math.round(sum(scores) / scores.length))
    return scores.length === 0 ? [] : { id, title, mean, repositories: scores.length }
  })
  return means.sort((a, b) => a.mean - b.mean || CRITERIA.indexOf(a.id) - CRITERIA.indexOf(b.id))
}

/** A listed repository with no report is not assessed either. */
export function merge(readings: Iterable<Reading>, expected: Listed[] = []): Fleet {
  const rows: Ranked[] = []
  const notAssessed: NotAssessed[] = []
  const gaps = new Map<string, Fleet['gaps'][number]>()
  const versions = new Set<string>()
  const failed = (repository: string, reason: string) =>
    notAssessed.push({ repository, url: null, status: 'error', reason })

  for (const reading of readings) {
    if ('file' in reading) failed(reading.file, reading.unreadable)
    else if ('failure' in reading) failed(reading.failure.repository, reading.failure.error)
    else {
      const { report } = reading
      const [lowest] = report.subjects.toSorted((a, b) => a.score - b.score)
      if (!lowest) {
        const status = report.status === 'scored' ? 'error' : report.status
        notAssessed.push({
          ...nameOf(report),
          status,
          reason: report.unscored?.reason ?? 'It has no subject.',
        })
        continue
      }
      versions.add(report.rubricVersion)
      rows.push(rowOf(report, lowest))
      for (const rule of new Map(report.rules.map((each) => [each.id, each])).values())
        if (report.findings.some((finding) => finding.rule === rule.id))
          gaps.set(rule.id, { ...rule, repositories: (gaps.get(rule.id)?.repositories ?? 0) + 1 })
    }
  }
  const seen = new Set([...rows, ...notAssessed].map(({ repository }) => repository.toLowerCase()))
  for (const label of expected.map(labelOf))
    if (!seen.has(label.toLowerCase())) failed(label, 'It is listed, but has no report.')

  const repositories = ranked(rows)
  return {
    schemaVersion: 1,
    rubricVersions: [...versions].sort(),
    median: medianOf(repositories),
    bands: loadRubric().method.bands.map(({ name }) => ({
      band: name,
      repositories: rows.filter(({ band }) => band === name).length,
    })),
    criteria: weakest(rows),
    gaps: mostSevereFirst([...gaps.values()].sort((a, b) => textOrder(a.id, b.id))).sort(
      (a, b) => b.repositories - a.repositories,
    ),
    repositories,
    notAssessed: notAssessed.sort(byName),
  }
}

export function versionWarning({ rubricVersions }: Fleet): string | null {
  return rubricVersions.length > 1
    ? `These scores come from different rubrics (${rubricVersions.map(quoted).join(', ')}), and cannot be compared.`
    : null
}
