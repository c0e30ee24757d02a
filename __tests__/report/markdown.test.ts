import { describe, expect, test } from '@jest/globals'
import { renderMarkdown } from '../../src/report/markdown/review.js'
import { renderSummary } from '../../src/report/markdown/summary.js'
import { toHtml, toWords } from './html.js'
import { COMMIT, sampleCard, sampleFinding, sampleReport, unscoredReport } from './sample.js'

const { target } = sampleReport()
const MIB = 1_048_576

describe.each([
  ['the review', renderMarkdown],
  ['the job summary', renderSummary],
])('%s', (_, render) => {
  // Without the bar in front of each score.
  const words = toWords(render(sampleReport())).replace(/^.*\u00A0/gm, '')

  test.each([
    'Failed: 3.8 / 10 (Minimal)',
    'min-score: helper scores 3.8, below 5.',
    `Commit: ${COMMIT}`,
    'Fixes failing builds',
    'Scored configuration: The defaults of run_shell.',
    'third-party extensions: yes · sub-agents: opt-in',
    '2.83 / 9 over the criteria that apply',
    'C1\nIdentity & least privilege\nL1\nL1\nL1\nL1\n0.58\n-\n0.58\nhigh',
    'Third-party extensions\nSA\nSA\nSA\nSA\n1.00',
    'G1\n0.50 (alt)',
    'nobody is asked first',
    'goes around the approval. (C2-POWERBYPASS; OWASP ASI02, ASI09) — agent/tools.py:10-14',
    'Strength L1 (verified): run_shell runs unchecked. — agent/tools.py:10-14; searched 12 files for approval hooks: 0 hits',
    'Next level: Check each call.',
    'Default: as shipped (raw 0.25, score 0.25)',
    'Alternative, off by default: the opt-in container (raw 0.75, score 0.50, counted)',
    'Cap C2-POWERBYPASS (0.25): It is capped.',
    'shell at agent/tools.py:10-14\nsandbox at agent/tools.py:10-14 (opt-in)',
    'limits (in place)',
    'All three in one default run: yes.',
    'Gate run_shell. (C2 C L0 to L1, +0.075 before caps)',
    'high\nunapproved-action\nagent/tools.py:10-14\nrun_shell needs no approval.',
    'Could not follow run_shell.',
    'big.py: too large',
  ])('says %j', (part) => {
    expect(words).toContain(part)
  })

  test.each([
    ['agent/tools.py', 'agent/tools.py#L10-L14'],
    ['my dir/(a) #1?é%.py', 'my%20dir/%28a%29%20%231%3F%C3%A9%25.py#L10-L14'],
    ['AGENTS.md', 'AGENTS.md?plain=1#L10-L14'],
  ])('links %s to its lines at the commit', (file, path) => {
    const html = toHtml(render(sampleReport({ findings: [sampleFinding({ file })] })))
    expect(html).toContain(`href="https://github.com/acme/helper/blob/${COMMIT}/${path}"`)
  })

  test.each([{ url: null }, { url: 'javascript:alert(1)' }, { commit: null }, { modified: true }])(
    'gives plain file:line with %j',
    (change) => {
      const markdown = render(sampleReport({ target: { ...target, ...change } }))
      expect(markdown).toContain('`agent/tools.py:10-14`')
      expect(markdown).not.toMatch(/\/blob\/|javascript:/)
    },
  )

  test('covers each of several subjects', () => {
    const subjects = [
      sampleCard(),
      sampleCard({ name: 'triage', kind: 'ci-agent', score: 6, band: 'Moderate' }),
    ]
    const several = toWords(render(sampleReport({ subjects })))
    expect(several).toContain('the lowest of 2')
    expect(several).toContain('Subject: helper (agent)')
    expect(several).toContain('Subject: triage (CI agent)')
    expect(several).toContain('6.0 / 10 (Moderate)')
  })

  test('says why nothing was scored, and what was looked for', () => {
    expect(toWords(render(unscoredReport()))).toMatch(
      /Not scored: no agent found\nNothing here calls a model.\nLooked for:\s+MCP servers\nCalls to model clients/,
    )
  })
})

describe('the job summary', () => {
  test('leads with the verdict and folds the details', () => {
    const summary = renderSummary(sampleReport())
    expect(summary).toMatch(/^## ❌ Failed: 3\.8 \/ 10 \(Minimal\)\n/)
    const unfolded = summary.replace(/<details>[^]*?<\/details>/g, '')
    expect(unfolded).toContain('Critical gaps')
    expect(unfolded).not.toContain('Strength L1')
    expect(summary).not.toContain('left out')
  })

  test('is cut by UTF-8 bytes at whole rows, most severe first, and counts what is left out', () => {
    // Under the limit in characters, and over it in bytes.
    const message = `\`${'界'.repeat(600)}\` ends here.`
    const findings = Array.from({ length: 900 }, () => sampleFinding({ message, severity: 'low' }))
    const summary = renderSummary(
      sampleReport({ findings: [...findings, sampleFinding({ severity: 'critical' })] }),
    )
    const shown = summary.match(/^\| low \|.* ends here\. \|$/gm)?.length ?? 0
    expect(Buffer.byteLength(summary)).toBeLessThan(MIB)
    expect(shown).toBeGreaterThan(100)
    expect(summary).toContain('| **critical** |')
    expect(summary).toContain(`${900 - shown} more findings left out`)
    expect(summary.match(/<\/details>/g)?.length).toBe(summary.match(/<details>/g)?.length)
  })

  test('keeps the lowest of too many subjects', () => {
    const subjects = [
      ...Array.from({ length: 100 }, () => sampleCard()),
      sampleCard({ name: 'worst', score: 1 }),
    ]
    const summary = renderSummary(sampleReport({ subjects }))
    expect(Buffer.byteLength(summary)).toBeLessThan(MIB)
    expect(summary).toContain('`worst`: 1.0')
    expect(summary).toMatch(/\d+ more subjects left out/)
  })

  test('survives a name that is larger than the limit', () => {
    const summary = renderSummary(sampleReport({ subjects: [sampleCard({ name: 'x'.repeat(2 * MIB) })] }))
    expect(Buffer.byteLength(summary)).toBeLessThan(MIB)
    expect(summary).toContain('Critical gaps')
  })
})
