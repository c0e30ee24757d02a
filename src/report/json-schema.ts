import { z } from 'zod'
import { reportSchema } from './schema.js'

/** Fields may be added within a schema version, so objects stay open. */
export function reportJsonSchema(): object {
  const schema = z.toJSONSchema(reportSchema, {
    reused: 'ref',
    override({ jsonSchema }) {
      if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties
    },
  })
  return { ...schema, title: 'did-score report, schema version 1' }
}
