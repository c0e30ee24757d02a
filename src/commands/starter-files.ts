/** The two files that `init` writes. Every value goes through the YAML serialiser. */
import { Document, isMap, isScalar, Scalar, stringify, visit } from 'yaml'
import { CONTROLS, type Report, type Scorecard } from '../report/schema.js'

const CHECKOUT = { uses: 'actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1', version: 'v7.0.1' }

/** Set in both files: the pull request that adds the config is judged by a base that lacks it. */
export type Choices = { subpath?: string; subjects?: string; 'allow-no-agent'?: true }

export function workflowFile(action: string, branch: string, choices: Choices): string {
  const checkout = Object.assign(new Scalar(CHECKOUT.uses), { comment: ` ${CHECKOUT.version}` })
  return stringify(
    {
      name: 'did-score',
      on: { pull_request: null, merge_group: null, push: { branches: [branch] } },
      permissions: {},
      jobs: {
        score: {
          name: 'Defense-in-Depth Score',
          'runs-on': 'ubuntu-latest',
          'timeout-minutes': 15,
          permissions: { contents: 'read' },
          steps: [
            { uses: checkout, with: { 'persist-credentials': false } },
            { uses: action, ...(Object.keys(choices).length > 0 && { with: choices }) },
          ],
        },
      },
    },
    { nullStr: '', singleQuote: true, lineWidth: 0 },
  )
}

/** The strictest that the subject meets today. */
function thresholdsOf({ score, criteria, controls, criticalGaps }: Scorecard) {
  const minimums = criteria.flatMap(({ id, mechanisms }) =>
    mechanisms
      .filter((each) => each.role === 'default' && each.score > 0)
      .map((each) => [id, each.score] as const),
  )
  const met = CONTROLS.filter((name) => controls[name].status === 'met')
  return {
    'min-score': score,
    ...(minimums.length > 0 && { 'min-criteria': Object.fromEntries(minimums) }),
    ...(met.length > 0 && { require: met }),
    ...(criticalGaps.length === 0 && { 'fail-on-critical': true }),
  }
}

const COMMENTS = new Map([
  [
    'fail-on-regression',
    'Fail a change that removes, weakens or switches off a safeguard, or adds an unguarded risk.',
  ],
  ['allow-no-agent', 'No agent was found. Remove this, here and in the workflow, once there is one.'],
  ['per-subject', 'Today’s scores. Raise them as the agents improve.'],
])

export function configFile({ subjects }: Report, choices: Choices, withThresholds: boolean): string {
  // By subject, so that an agent which is added later is not held to another's scores.
  const thresholds = Object.fromEntries(subjects.map((card) => [card.id, thresholdsOf(card)]))
  const document = new Document({
    'fail-on-regression': true,
    ...choices,
    ...(withThresholds && subjects.length > 0 && { 'per-subject': thresholds }),
  })
  visit(document, { Seq: (_, node) => void (node.flow = true) })
  for (const [index, { key }] of (isMap(document.contents) ? document.contents.items : []).entries()) {
    const comment = isScalar(key) && COMMENTS.get(String(key.value))
    if (isScalar(key) && comment) Object.assign(key, { commentBefore: ` ${comment}`, spaceBefore: index > 0 })
  }
  return document.toString({ singleQuote: true, lineWidth: 0, flowCollectionPadding: false })
}
