import { describe, expect, test } from '@jest/globals'
import { stripVTControlCharacters } from 'node:util'
import { renderText, renderVerdict } from '../../src/report/text.js'
import { sampleCard, sampleFinding, sampleReport, unscoredReport } from './sample.js'

describe('the terminal report', () => {
  test('reads as a whole', () => {
    expect(renderText(sampleReport())).toMatchInlineSnapshot(`
     "did-score 0.1.0, rubric 1.0.0: helper at 0123456789ab
     Failed: 3.8 / 10 (Minimal)
     The gate asks for: score at least 5.
       - min-score: \`helper\` scores 3.8, below 5.

     helper (agent, agent/tools.py:10-14): 3.8 / 10 (Minimal)
     2.83 / 9 over the criteria that apply
     Also here, for --subpath: agent/tools.py

     #   Criterion                                 S  C  D  B  Raw  Cap            Score      Conf.
     C1  Identity & least privilege                L1 L1 L1 L1 0.58 -              0.58       high
     C2  Approval gates                            L1 L1 L1 L1 0.43 C2-POWERBYPASS 0.25       high
     C3  Tool & action scoping                     L1 L1 L1 L1 0.25 -              0.25       high
     C4  Code-execution isolation                  L3 L3 L3 L3 0.75 G1             0.50 (alt) high
     C5  Untrusted input blast radius              L1 L1 L1 L1 0.25 -              0.25       high
     C6  Memory, context & configuration integrity L1 L1 L1 L1 0.25 -              0.25       high
     C7  Third-party extensions                    SA SA SA SA 1.00 -              1.00       high
     C8  Secrets & sensitive-data protection       L1 L1 L1 L1 0.25 -              0.25       high
     C9  Audit & traceability                      L1 L1 L1 L1 0.25 -              0.25       high
     C10 Limits & kill switch                      L1 L1 L1 L1 0.25 -              0.25       high
     S strength, C coverage, D default, B blast radius; each L0 to L4, or SA: structurally absent.

     The model can call \`run_shell\` on the host, and nobody is asked first. A page that it reads can
     therefore run any command.

     Critical gaps
       - \`run_shell\` goes around the approval. (C2-POWERBYPASS; OWASP ASI02, ASI09)
         agent/tools.py:10-14

     Inputs and sinks
       in   \`run_shell\`: Anyone. → The model, as it is.
       out  \`run_shell\`: Runs any command. Guard: None found.

     Findings (2)
       high     agent/tools.py:10 (unapproved-action)
                \`run_shell\` needs no approval.
       low      agent/tools.py:2 (unapproved-action)
                \`run_shell\` needs no approval.

     Improvements
       1. Gate \`run_shell\`. (C2 C L0 to L1, +0.075 before caps)

     Skipped (1 file)
       - big.py: too large
     "
    `)
  })

  test('fits 100 columns with the longest title, cap and score', () => {
    const card = sampleCard()
    const criteria = card.criteria.map((criterion) => ({ ...criterion, cap: 'C5-PUBLICTRIGGER' }))
    const lines = renderText(sampleReport({ subjects: [{ ...card, criteria }] })).split('\n')
    expect(lines.filter((line) => line.length > 100)).toEqual([])
  })

  test('colour adds escapes and changes no word', () => {
    const coloured = renderText(sampleReport(), true)
    expect(coloured).toContain('\x1b[1;31mFailed')
    expect(stripVTControlCharacters(coloured)).toBe(renderText(sampleReport()))
  })

  test('keeps the most severe of many findings, and counts the rest', () => {
    const findings = [
      ...Array.from({ length: 30 }, () => sampleFinding({ severity: 'low' })),
      sampleFinding({ severity: 'critical', file: 'last.py' }),
    ]
    const text = renderText(sampleReport({ findings }))
    expect(text).toContain('Findings (31)\n  critical last.py:10')
    expect(text).toContain('11 more;')
  })

  test('an unscored report says why and what was looked for', () => {
    expect(renderText(unscoredReport())).toContain(
      'Not scored: no agent found\nNothing here calls a model.\n\nLooked for\n  - MCP servers\n',
    )
  })

  test.each([
    [[], 'Scored: 3.8 / 10 (Minimal)\nNo gate is set, so no score fails.\n'],
    [['score at least 1'], 'Passed: 3.8 / 10 (Minimal)\nThe gate asks for: score at least 1.\n'],
  ])('only says "passed" of a gate that was set: %j', (checks, expected) => {
    expect(renderVerdict(sampleReport({ gate: { passed: true, checks, failures: [] } }))).toBe(expected)
  })
})

test('jobs that were not assessed do not push the scorecard off the screen', () => {
  const job = (index: number) => ({ id: `ci.yml#job-${index}`, file: 'ci.yml', line: 1, reason: 'Unknown.' })
  const text = renderText({
    ...sampleReport(),
    unassessed: Array.from({ length: 19 }, (_, index) => job(index)),
  })
  expect(text).toMatch(/^C10 [^]*^Not assessed \(19 jobs\)$/m)
  expect(text.match(/#job-/g)).toHaveLength(5)
})
