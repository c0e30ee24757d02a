import { describe, expect, it } from '@jest/globals'
import { claude, scanFiles, scanJob, summarise } from './support.js'

const allowing = (tools: string, job: object = {}) =>
  scanJob([claude({ claude_args: `--allowedTools "${tools}"` })], { job })

const agentic = async (settings: string) =>
  summarise(
    await scanFiles({ '.github/workflows/triage.md': `---\non: issues\n${settings}\n---\nTriage.\n` }),
  )

describe('an allowed command', () => {
  it.each([
    ['Bash(gh:*)', true],
    ['Bash(gh api:*)', true],
    ['Bash(gh pr diff:*)', false],
    ['Bash(gh api repos/acme/web/pulls:*)', false],
  ])('%s opens the whole API: %s', async (tool, isWide) => {
    const { rules, levels } = await allowing(tool)
    expect(rules.includes('ci-raw-api-command')).toBe(isWide)
    expect(levels('C3')?.[0]).toBe(isWide ? '1' : '2')
  })
})

describe('a self-hosted runner', () => {
  it.each([
    ['Bash', ['self-hosted'], true],
    ['Read', ['self-hosted'], false],
    ['Bash', ['ubuntu-latest'], false],
  ])('with %s on %j is a finding: %s', async (tool, labels, found) => {
    const { rules } = await allowing(tool, { 'runs-on': labels })
    expect(rules.includes('ci-self-hosted-runner')).toBe(found)
  })
})

it('reports a cloud role that the agent’s tools can read', async () => {
  const login = { uses: 'aws-actions/configure-aws-credentials@v4', with: { 'role-to-assume': 'deploy' } }
  const agent = claude({ claude_args: '--allowedTools Read' })
  expect((await scanJob([login, agent])).rules).toContain('ci-secret-in-environment')
  expect((await scanJob([agent, login])).rules).not.toContain('ci-secret-in-environment')
})

describe('gh-aw', () => {
  it.each([
    ['tools: { bash: [ls, cat] }', []],
    ['tools:\n  bash:\n    - ls\n    - ":*"', [6]],
    ['engine: copilot', [3]],
  ])('with %j has an unlisted shell on the lines %j', async (settings, lines) => {
    const { findings } = (await agentic(settings)).report
    expect(findings.filter(({ rule }) => rule === 'ci-raw-command-tool').map(({ line }) => line)).toEqual(
      lines,
    )
  })

  it.each([
    [3, false],
    [500, true],
  ])('with %i comments in a run writes too many: %s', async (most, found) => {
    const { rules } = await agentic(`safe-outputs: { add-comment: { max: ${most} } }`)
    expect(rules.includes('ci-many-writes')).toBe(found)
  })

  it.each([
    ['true', true],
    ['squash', true],
    ['false', false],
  ])('with `auto-merge: %s` merges: %s', async (value, merges) => {
    const { tools } = await agentic(`safe-outputs: { create-pull-request: { auto-merge: ${value} } }`)
    expect(tools?.includes('auto-merge')).toBe(merges)
  })
})
