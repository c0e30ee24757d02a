import { describe, expect, test } from '@jest/globals'
import { renderSarif } from '../../src/report/sarif.js'
import type { Report } from '../../src/report/schema.js'
import { sampleFinding, sampleReport, unscoredReport } from './sample.js'
import { validRun } from './sarif-schema.js'

const runOf = (changes: Partial<Report> = {}) => validRun(renderSarif(sampleReport(changes)))
const { target, rules } = sampleReport()

describe('SARIF', () => {
  test('the schema check refuses what GitHub refuses', () => {
    const sarif = renderSarif(sampleReport())
    expect(() => validRun(sarif.replace('"startLine": 10', '"startLine": 0'))).toThrow('startLine')
    expect(() => validRun(sarif.replace('agent/tools.py', 'a b.py'))).toThrow('uri')
  })

  test('a result has its rule, a full region and the line hash', () => {
    const run = runOf()
    expect(run.columnKind).toBe('utf16CodeUnits')
    expect(run.results?.map(({ level }) => level)).toEqual(['error', 'note'])
    expect(run.results?.[0]).toEqual({
      ruleId: 'unapproved-action',
      ruleIndex: 0,
      level: 'error',
      message: { text: '`run_shell` needs no approval.' },
      locations: [
        {
          physicalLocation: {
            artifactLocation: { uri: 'agent/tools.py' },
            region: { startLine: 10, startColumn: 1, endLine: 14, endColumn: 21 },
          },
        },
      ],
      partialFingerprints: { primaryLocationLineHash: 'c74339777b6a2c60:1', 'didScore/v1': 'f00d' },
    })
  })

  test('a rule has help and a numeric severity as a string', () => {
    expect(runOf().tool.driver.rules).toEqual([
      {
        id: 'unapproved-action',
        shortDescription: { text: 'Action without approval' },
        fullDescription: { text: 'A tool acts without asking.' },
        help: {
          text: 'A tool acts without asking. Fix: Ask first.',
          markdown:
            'A tool acts without asking.\n\n**Fix:** Ask first.\n\nFor an example, run `did-score explain unapproved-action`.\n',
        },
        defaultConfiguration: { level: 'error' },
        properties: {
          tags: ['security', 'ai-agent', 'C2', 'owasp-ASI02', 'owasp-ASI09'],
          'security-severity': '8.0',
        },
      },
    ])
  })

  test('rules and tags are unique and within the limits', () => {
    const owasp = Array.from({ length: 30 }, (_, index) => `T${index >> 1}`)
    const long = rules.map((rule) => ({ ...rule, owasp, description: 'x'.repeat(1500) }))
    const [rule, ...others] = runOf({ rules: [...long, ...long] }).tool.driver.rules ?? []
    expect(others).toEqual([])
    expect(rule?.properties?.tags).toHaveLength(10)
    expect(rule?.fullDescription?.text).toHaveLength(1024)
  })

  test('each segment of a path is percent-encoded', () => {
    const [result] = runOf({ findings: [sampleFinding({ file: 'c:d/a b#%?é.py' })] }).results ?? []
    expect(result?.locations?.[0]?.physicalLocation?.artifactLocation?.uri).toBe(
      'c%3Ad/a%20b%23%25%3F%C3%A9.py',
    )
  })

  test('braces are no placeholders, and brackets no links', () => {
    const [result] = runOf({ findings: [sampleFinding({ message: '`{0} [a](1) env["B"]`' })] }).results ?? []
    expect(result?.message.text).toBe('`{{0}} [a] (1) env["B"]`')
  })

  test.each([
    [{ name: 'renamed' }, 'did-score/all/'],
    [{ subpath: 'src/git' }, 'did-score/all/src/git/'],
    [{ subjects: 'code' as const }, 'did-score/code/'],
  ])('the category for %j is %s', (change, id) => {
    expect(runOf({ target: { ...target, ...change } }).automationDetails?.id).toBe(id)
  })

  test('stays within the 25,000 results that GitHub accepts, and says so', () => {
    const findings = Array.from({ length: 25_002 }, () => sampleFinding())
    const run = validRun(renderSarif({ ...sampleReport(), findings }))
    expect(run.results).toHaveLength(25_000)
    expect(JSON.stringify(run.invocations)).toContain('2 more findings left out')
  })

  test.each([
    ['no-agent', true],
    ['unsupported', false],
  ] as const)('%s has empty results, and says why', (status, successful) => {
    const run = validRun(renderSarif(unscoredReport(status)))
    expect(run.results).toEqual([])
    expect(run.invocations?.[0]?.executionSuccessful).toBe(successful)
    expect(run.invocations?.[0]?.toolExecutionNotifications?.map(({ message }) => message.text)).toEqual([
      'Nothing here calls a model.',
      'Looked for: MCP servers',
      'Looked for: Calls to model clients',
      'Skipped `big.py`: too large',
    ])
  })
})
