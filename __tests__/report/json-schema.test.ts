import { expect, test } from '@jest/globals'
import { Ajv2020 } from 'ajv/dist/2020.js'
import { scanLocally } from '../../src/commands/flags.js'
import { reportJsonSchema } from '../../src/report/json-schema.js'
import { FIX_IT } from '../commands/run.js'
import { scorecard } from '../review/sample.js'
import { repository } from '../source/scratch.js'
import { unscoredReport } from './sample.js'

const validate = new Ajv2020({ allowUnionTypes: true }).compile(reportJsonSchema())
const errorsOf = (report: object) => (validate(JSON.parse(JSON.stringify(report))) ? [] : validate.errors)

test('real reports fit the published schema, with fields that are added later', async () => {
  const review = { 'r.json': JSON.stringify(scorecard()), '.github/did-score.yml': 'review: r.json' }
  const { report } = await scanLocally({ path: repository({ ...FIX_IT, ...review }), base: 'HEAD' })
  expect(errorsOf({ ...report, added: true })).toEqual([])
  expect(errorsOf(unscoredReport())).toEqual([])
  expect(errorsOf({ ...report, score: '2.8' })).not.toEqual([])
})
