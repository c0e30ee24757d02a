import { expect, test } from '@jest/globals'
import { Ajv } from 'ajv'
import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { parseConfig } from '../../src/policy/config.js'
import { configJsonSchema } from '../../src/policy/json-schema.js'
import { CONFIG_KEYS } from '../../src/policy/options.js'

const schema = configJsonSchema() as { properties: object }
const isValid = new Ajv({ validateFormats: false }).compile(schema)
const examples = [...readFileSync('docs/config.md', 'utf8').matchAll(/```yaml\n([^]*?)```/g)].map(
  ([, text = '']) => text,
)

test('the schema has every key of the config, and no other', () => {
  expect(Object.keys(schema.properties).sort()).toEqual(CONFIG_KEYS.toSorted())
})

test.each(examples)('an editor and the parser both take example %# of docs/config.md', (text) => {
  expect(isValid(parse(text))).toBe(true)
  expect(Object.keys(parseConfig(text, 'example'))).toEqual(Object.keys(parse(text) as object))
})

test.each([
  'min_score: 5',
  'min-score: 11',
  'min-criteria: { C11: 0.5 }',
  'require: [sandbx]',
  'output: report.txt',
  'per-subject: { bot: { exclude: [a] } }',
  'waivers: [{ finding: a, reason: b }]',
  'waivers: [{ finding: a, regression: b, reason: c, expires: 2030-01-01 }]',
  'catalog: { guards: [{ call: acme.vet, kind: firewall }] }',
])('both refuse %j', (text) => {
  expect(isValid(parse(text))).toBe(false)
  expect(() => parseConfig(text, 'f.yml')).toThrow('f.yml:1')
})
