import type { Assessment, CriterionId, Scorecard } from '../../src/report/schema.js'
import { assess } from '../../src/scan.js'
import { levelsOf } from '../support/cases.js'
import { memorySnapshot } from '../support/snapshot.js'
import { stringify } from 'yaml'

export const FILE = '.github/workflows/agent.yml'
export const secret = (name: string): string => `\${{ secrets.${name} }}`

export const scanFiles = (files: Record<string, string>): Promise<Assessment> =>
  assess(memorySnapshot(files), { subjects: 'workflows' })

interface Parts {
  on?: unknown
  /** Keys of the job beside its steps. */
  job?: object
  /** Other jobs. */
  jobs?: object
  files?: Record<string, string>
}

export function workflow(
  steps: object[],
  { on = { issues: { types: ['opened'] } }, job, jobs }: Parts = {},
): string {
  const agent = { 'runs-on': 'ubuntu-latest', permissions: { issues: 'write' }, ...job, steps }
  return stringify({ on, jobs: { ...jobs, agent } }, { lineWidth: 0, aliasDuplicateObjects: false })
}

export function summarise(report: Assessment) {
  const [card] = report.subjects
  const criterion = (id: CriterionId) => card?.criteria.find((each) => each.id === id)
  return {
    report,
    card: card as Scorecard,
    rules: report.findings.map(({ rule }) => rule),
    tools: card?.tools.map(({ name }) => name),
    caps: card?.criteria.flatMap(({ caps }) => caps),
    levels: (id: CriterionId) => {
      const found = criterion(id)
      return found && levelsOf(found)
    },
  }
}

/** One job, which by default anyone can start and whose token writes to issues. */
export const scanJob = async (steps: object[], parts: Parts = {}) =>
  summarise(await scanFiles({ [FILE]: workflow(steps, parts), ...parts.files }))

export const checkout = (inputs: object = {}, ref = 'v4.2.2') => ({
  uses: `actions/checkout@${ref}`,
  with: inputs,
})

export const claude = (inputs: object = {}, more: object = {}) => ({
  uses: 'anthropics/claude-code-action@v1',
  with: {
    anthropic_api_key: secret('ANTHROPIC_API_KEY'),
    github_token: secret('GITHUB_TOKEN'),
    prompt: 'Go.',
    ...inputs,
  },
  ...more,
})

/** A command line with a model key and the job's token. */
export const cli = (run: string, env: object = {}) => ({
  run,
  env: { ANTHROPIC_API_KEY: secret('ANTHROPIC_API_KEY'), GH_TOKEN: secret('GITHUB_TOKEN'), ...env },
})

/** A card's levels and caps, a line for each criterion. */
export const linesOf = (card: Scorecard | undefined): string[] =>
  (card?.criteria ?? []).map((criterion) => [criterion.id, levelsOf(criterion), ...criterion.caps].join(' '))
