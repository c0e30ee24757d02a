import { describe, expect, test } from '@jest/globals'
import { annotationsFor } from '../../src/github/annotations.js'
import type { Finding } from '../../src/report/schema.js'
import { sampleFinding, sampleReport } from '../report/sample.js'

const passed = { passed: true, checks: [], failures: [] }
const many = (severity: Finding['severity']) => Array.from({ length: 12 }, () => sampleFinding({ severity }))

describe('annotations', () => {
  test('the gate comes first, then each finding at its lines', () => {
    expect(annotationsFor(sampleReport({ findings: [sampleFinding()] }), 'app/')).toEqual([
      {
        level: 'error',
        message: '`helper` scores 3.8, below 5.',
        properties: { title: 'did-score: Failed: 3.8 / 10 (Minimal)' },
      },
      {
        level: 'error',
        message: '`run_shell` needs no approval. Fix: Ask first.',
        properties: {
          title: 'C2, high: Action without approval',
          file: 'app/agent/tools.py',
          startLine: 10,
          endLine: 14,
        },
      },
    ])
  })

  test('ten of each level go to the gate and the most severe findings', () => {
    const findings = [
      ...many('low'),
      ...many('medium'),
      ...many('high'),
      sampleFinding({ severity: 'critical' }),
    ]
    const annotations = annotationsFor(sampleReport({ findings }), '')
    expect(annotations.map(({ level }) => level)).toEqual(
      ['error', 'warning', 'notice'].flatMap((level) => Array<string>(10).fill(level)),
    )
    expect(annotations[1]?.properties.title).toContain('critical')
  })

  test("another repository's finding is not pinned to a file of this one", () => {
    const [annotation] = annotationsFor(sampleReport({ gate: passed }), null)
    expect(annotation?.properties).not.toHaveProperty('file')
    expect(annotation?.message).toMatch(/^agent\/tools\.py:10-14: /)
  })

  test('text is visible and within the limit', () => {
    const findings = [sampleFinding({ message: '\x1b'.repeat(5000) })]
    const [annotation] = annotationsFor(sampleReport({ gate: passed, findings }), '')
    expect(annotation?.message).toHaveLength(4096)
    expect(annotation?.message).not.toContain('\x1b')
  })
})
