import type { Subject } from '../model/subject.js'
import { inquire, type Inquiry } from '../probes/index.js'
import type { Finding, Rule, Scorecard } from '../report/schema.js'
import { bandOf, points, roundTotal, sum } from './arithmetic.js'
import { controlsOf } from './controls.js'
import { proverFor, shortSpan, sourcesOf, type Sources } from './evidence.js'
import { criticalGaps, explainCriterion } from './explain.js'
import { bySeverity, findingsOf, rulesNamedBy } from './findings.js'
import { headlineFor } from './headline.js'
import { improvementsFor } from './improvements.js'
import { rateCriterion, type RatedCriterion } from './rate.js'
import { loadRubric } from './rubric.js'
import { configurationOf, limitationsOf } from './scope.js'
import { describeTool, ruleOfTwo, surfaceOf } from './surface.js'

export const rubricVersion = (): string => loadRubric().method.version

const totalOf = (criteria: RatedCriterion[]): number => sum(criteria.map(({ counted }) => counted.score))

function scorecardOf(inquiry: Inquiry, sources: Sources): Scorecard {
  const { view } = inquiry
  const { subject } = view
  const prove = proverFor(subject, sources)
  const rated = loadRubric().criteria.map((rubric) => rateCriterion(rubric, inquiry))
  const present = rated.filter(({ absent }) => !absent)
  const total = roundTotal(totalOf(rated))
  const criteria = rated.map((each) => explainCriterion(each, prove))
  const gaps = rated.flatMap((each) => criticalGaps(each, prove))
  return {
    id: subject.id,
    name: subject.name,
    description: subject.description,
    kind: subject.kind,
    location: shortSpan(subject.site),
    configuration: configurationOf(view),
    otherCandidates: subject.otherCandidates,
    score: points(total),
    band: bandOf(total),
    applicable:
      present.length < rated.length ? { score: points(totalOf(present)), outOf: present.length } : null,
    headline: headlineFor(view, rated, gaps),
    surface: surfaceOf(view),
    tools: subject.tools.map(describeTool),
    criteria,
    criticalGaps: gaps,
    controls: controlsOf(inquiry, prove),
    ruleOfTwo: ruleOfTwo(view, prove),
    improvements: improvementsFor(rated, inquiry),
    limitations: limitationsOf(view, criteria),
  }
}

/** `texts` holds the text of every file that a site names. */
export function scoreSubjects(
  subjects: Subject[],
  texts: ReadonlyMap<string, string>,
): { scorecards: Scorecard[]; findings: Finding[]; rules: Rule[] } {
  const sources = sourcesOf(texts)
  const inquiries = subjects.map((subject) => inquire(subject))
  const findings = inquiries.flatMap((inquiry) => findingsOf(inquiry, sources)).sort(bySeverity)
  return {
    scorecards: inquiries.map((inquiry) => scorecardOf(inquiry, sources)),
    findings,
    rules: rulesNamedBy(findings),
  }
}
