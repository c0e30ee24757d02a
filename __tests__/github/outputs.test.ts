import { expect, test } from '@jest/globals'
import { outputsFor } from '../../src/github/outputs.js'
import { sampleCard, sampleReport } from '../report/sample.js'

test('code and workflows each have their lowest score', () => {
  const subjects = [
    sampleCard(),
    sampleCard({ kind: 'ci-agent', score: 7 }),
    sampleCard({ kind: 'ci-agent', score: 6 }),
  ]
  const files = {
    'report-file': 'a.json',
    'sarif-file': 'a.sarif',
    'html-file': 'a.html',
    'badge-file': 'a.svg',
  }
  expect(outputsFor(sampleReport({ subjects }), files)).toEqual({
    score: '3.8',
    'code-score': '3.8',
    'workflow-score': '6.0',
    band: 'Minimal',
    status: 'scored',
    passed: 'false',
    'base-score': '',
    regressions: '',
    ...files,
  })
})
