import { CRITERIA } from '../../src/report/schema.js'

export const NO_COMMIT = 'c'.repeat(40)

export const rating = (level: number | string, ...evidence: object[]) => ({
  level,
  status: 'verified',
  finding: 'Seen in the code.',
  evidence,
})

export const rated = (id: string, level: number, evidence: object, more: object = {}) => ({
  id,
  summary: 'A summary.',
  parameters: Object.fromEntries(['S', 'C', 'D', 'B'].map((name) => [name, rating(level, evidence)])),
  ...more,
})

export const STEPS = { file: 'fix_it/agent.py', lines: '8', contains: 'MAX_STEPS = 30' }
export const APPROVAL = { file: 'fix_it/tools.py', lines: '26', contains: 'if input(f"Run {command}?' }

/** A review of examples/fix-it that gives L3 everywhere, but for these criteria. */
export function scorecard(criteria: { id: string }[] = [], commit = NO_COMMIT) {
  return {
    id: 'fix-it',
    repo_url: 'https://github.com/acme/fix-it',
    subpath: null,
    pinned_commit: commit,
    criteria: CRITERIA.map(
      (id) => criteria.find((each) => each.id === id) ?? rated(id, 3, id === 'C2' ? APPROVAL : STEPS),
    ),
  }
}
