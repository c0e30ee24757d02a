import { describe, expect, test } from '@jest/globals'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { validRun } from '../report/sarif-schema.js'
import { folderWith } from './folders.js'
import { github } from './github.js'
import { cli, commitAll, example, parseReport } from './product.js'
import { action } from './runner.js'

const agent = example()
const read = (file = '') => readFileSync(file, 'utf8')

describe('the Action', () => {
  test('needs no input, and reports what the CLI reports', async () => {
    const repository = example()
    commitAll(repository, `${github.url}/acme/fix-it`)
    const { status, stdout, stderr, summary, outputs } = await action(repository, {
      'min-score': '',
    })
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
    expect(read(outputs['report-file']).replace('http:', 'https:')).toBe(
      cli(repository, 'scan', '--format', 'json').stdout,
    )
    expect(github.requests).toEqual([])
    const report = parseReport(read(outputs['report-file']))
    const score = report.score?.toFixed(1) ?? 'missing'
    expect(outputs).toMatchObject({
      score,
      'code-score': score,
      'workflow-score': '',
      band: report.band,
      status: 'scored',
      passed: 'true',
    })
    expect(summary).toMatch(new RegExp(`^## ✅ Scored: ${score} / 10`))
    expect(stdout).toMatch(/^::(error|warning) title=.*,file=.*\.py,line=\d+/m)
  })

  test('writes everything when the gate fails', async () => {
    const output = join(folderWith(), 'review.md')
    const inputs = { 'min-score': '10', 'min-criteria': 'c2=1\nC4=1', format: 'markdown', output }
    const { status, stdout, summary, outputs } = await action(agent, inputs)
    expect(status).toBe(1)
    expect(outputs).toMatchObject({ status: 'scored', passed: 'false' })
    expect(parseReport(read(outputs['report-file'])).gate.checks).toHaveLength(3)
    expect(validRun(read(outputs['sarif-file'])).results).not.toEqual([])
    expect(read(output)).toMatch(/^# Defense-in-Depth Score/)
    expect(summary).toMatch(/^## ❌ Failed/)
    expect(stdout).toMatch(/^::error title=did-score%3A Failed.*below 10/m)
  })

  test("a checkout without git links to the run's commit", async () => {
    const { summary } = await action(agent, {})
    expect(summary).toContain(`(${github.url}/acme/fix-it/blob/${'a'.repeat(40)}/`)
  })

  test('the config applies, and an input overrides it', async () => {
    const strict = example({ '.github/did-score.yml': 'min-score: 10' })
    expect((await action(strict, {})).status).toBe(1)
    expect((await action(strict, { 'min-score': '0' })).status).toBe(0)
  })

  test.each([
    ['False', 3, 'false'],
    ['True', 0, 'true'],
  ])('with no agent and allow-no-agent %s, writes everything and exits %d', async (allow, code, passed) => {
    const { status, summary, outputs } = await action(folderWith({ 'notes.txt': '' }), {
      'allow-no-agent': allow,
    })
    expect(status).toBe(code)
    expect(outputs).toMatchObject({ score: '', band: '', status: 'no-agent', passed })
    expect(validRun(read(outputs['sarif-file'])).results).toEqual([])
    expect(summary).toContain('Looked for:')
  })

  test('names a wrong input in the log and the summary', async () => {
    const { status, stdout, summary, outputs } = await action(agent, { min_score: '5' })
    const message = 'Input `min_score`: unknown input. Did you mean `min-score`?'
    expect(status).toBe(2)
    expect(stdout).toContain(`::error title=did-score::${message}`)
    expect(summary).toContain(message)
    expect(outputs).toMatchObject({ status: 'error', passed: 'false', 'sarif-file': '' })
  })

  test.each([
    ['GITHUB_STEP_SUMMARY', 'Cannot write the job summary'],
    ['RUNNER_TEMP', 'Cannot write the report files'],
    ['GITHUB_OUTPUT', 'Cannot write the outputs'],
  ])('fails if %s cannot be written', async (variable, message) => {
    const { status, stdout, outputs } = await action(
      agent,
      {},
      { [variable]: join(agent, 'missing', 'file') },
    )
    expect(status).toBe(3)
    expect(stdout).toContain(message)
    expect(outputs.passed).not.toBe('true')
  })
})
