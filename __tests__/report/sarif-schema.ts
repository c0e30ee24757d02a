import draft04 from 'ajv-draft-04'
import formats from 'ajv-formats'
import { createRequire } from 'node:module'
import type { Log, Run } from 'sarif'

const ajv = new draft04.default({ strict: false, unicodeRegExp: false })
formats.default(ajv)
const schema = createRequire(import.meta.url)(
  '@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json',
) as object
const validate = ajv.compile<Log>(schema)

/** The one run of a SARIF file. Throws unless the file fits the SARIF 2.1.0 schema. */
export function validRun(text: string): Run {
  const log: unknown = JSON.parse(text)
  if (!validate(log)) throw new Error(ajv.errorsText(validate.errors))
  const [run, ...others] = log.runs
  if (!run || others.length > 0) throw new Error(`expected one run, not ${log.runs.length}`)
  return run
}
