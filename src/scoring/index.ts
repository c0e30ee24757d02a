import type { Subject } from '../model/subject.js'
import { inquireJob, type JobInquiry } from '../probes/ci/index.js'
import { inquire, type Inquiry, type Questions } from '../probes/index.js'
import type { Finding, Rule, Scorecard } from '../report/schema.js'
import type { Job, SettingsGap } from '../workflows/job.js'
import { bandOf, points, roundTotal, sum } from './arithmetic.js'
import { controlsOf } from './controls.js'
import { proverFor, shortSpan, sourcesOf, type Prover, type Sources } from './evidence.js'
import { criticalGaps, explainCriterion } from './explain.js'
import { bySeverity, findingsOf, rulesNamedBy, settingsFindings } from './findings.js'
import { flowsOf } from './flows.js'
import { headlineFor, verdictOn } from './headline.js'
import { improvementsFor } from './improvements.js'
import {
  jobConfiguration,
  jobIntroduction,
  jobLimitations,
  jobRuleOfTwo,
  jobSurface,
  jobTools,
} from './job.js'
import { jobFlowsOf } from './job-flows.js'
import { rateCriterion, type RatedCriterion } from './rate.js'
import { loadRubric } from './rubric.js'
import { configurationOf, limitationsOf } from './scope.js'
import { describeTool, ruleOfTwo, surfaceOf } from './surface.js'

export { rubricVersion } from './rubric.js'

const totalOf = (criteria: RatedCriterion[]): number => sum(criteria.map(({ counted }) => counted.score))

function rate(inquiry: Questions, prove: Prover) {
  const rated = loadRubric(inquiry.kind).criteria.map((rubric) => rateCriterion(rubric, inquiry))
  const present = rated.filter(({ absent }) => !absent)
  const total = roundTotal(totalOf(rated))
  const card = {
    score: points(total),
    band: bandOf(total),
    applicable:
      present.length < rated.length ? { score: points(totalOf(present)), outOf: present.length } : null,
    criteria: rated.map((each) => explainCriterion(each, prove)),
    criticalGaps: rated.flatMap((each) => criticalGaps(each, prove)),
    controls: controlsOf(inquiry, prove),
    improvements: improvementsFor(rated, inquiry),
  }
  return { rated, card }
}

function codeCard(inquiry: Inquiry, sources: Sources): Scorecard {
  const { view } = inquiry
  const { subject } = view
  const secrets = subject.secrets.filter(({ kind }) => kind === 'committed').map(({ site }) => site)
  const prove = proverFor(secrets, subject.filesRead, sources)
  const { rated, card } = rate(inquiry, prove)
  return {
    id: subject.id,
    name: subject.name,
    description: subject.description,
    kind: subject.kind,
    location: shortSpan(subject.site),
    configuration: configurationOf(view),
    otherCandidates: subject.otherCandidates,
    headline: headlineFor(view, rated, card.criticalGaps),
    surface: surfaceOf(view),
    tools: subject.tools.map(describeTool),
    ...flowsOf(view),
    ...card,
    ruleOfTwo: ruleOfTwo(view, prove),
    limitations: limitationsOf(view, card.criteria),
  }
}

function jobCard(inquiry: JobInquiry, settings: readonly SettingsGap[], sources: Sources): Scorecard {
  const { view } = inquiry
  const { job } = view
  const secrets = [...job.literalSecrets, ...settings.filter(({ kind }) => kind === 'literal-secret')]
  const prove = proverFor(
    secrets.map(({ site }) => site),
    job.filesRead,
    sources,
  )
  const { rated, card } = rate(inquiry, prove)
  return {
    id: job.id,
    name: job.name,
    description: null,
    kind: 'ci-agent',
    location: shortSpan(job.site),
    configuration: jobConfiguration(job),
    otherCandidates: [],
    headline: `${jobIntroduction(view)} ${verdictOn(rated, card.criticalGaps)}`,
    surface: jobSurface(view),
    tools: jobTools(job),
    ...jobFlowsOf(view),
    ...card,
    ruleOfTwo: jobRuleOfTwo(view, prove),
    limitations: jobLimitations(job, card.criteria),
  }
}

/** `texts` holds the text of every file that a site names. */
export function scoreSubjects(
  subjects: Subject[],
  texts: ReadonlyMap<string, string>,
  { jobs, settings }: { jobs: Job[]; settings: SettingsGap[] } = { jobs: [], settings: [] },
): { scorecards: Scorecard[]; findings: Finding[]; rules: Rule[] } {
  const sources = sourcesOf(texts)
  const ofCode = subjects.map((subject) => inquire(subject))
  const ofJobs = jobs.map(inquireJob)
  const findings = [
    ...[...ofCode, ...ofJobs].flatMap((inquiry) => findingsOf(inquiry, sources)),
    ...settingsFindings(settings, sources),
  ].sort(bySeverity)
  return {
    scorecards: [
      ...ofCode.map((inquiry) => codeCard(inquiry, sources)),
      ...ofJobs.map((inquiry) => jobCard(inquiry, settings, sources)),
    ],
    findings,
    rules: rulesNamedBy(findings),
  }
}
