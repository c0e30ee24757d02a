import { expect, test } from '@jest/globals'
import { JOB_PROBES } from '../../src/probes/ci/index.js'
import { checkRubric } from '../../src/scoring/rubric-check.js'
import { loadRubric } from '../../src/scoring/rubric.js'

test('the rubric for workflows has no faults', () => {
  expect(checkRubric(loadRubric('ci-agent'), JOB_PROBES, loadRubric())).toEqual([])
})

test('a rule may not share its id with one for code', () => {
  const rubric = structuredClone(loadRubric('ci-agent'))
  Object.assign(rubric.criteria[0]?.rules[0] ?? {}, { id: 'no-approval' })
  expect(checkRubric(rubric, JOB_PROBES, loadRubric())).toEqual(['rule no-approval is defined twice'])
})
