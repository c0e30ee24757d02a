/** What is written in two places must agree. */
import { expect, test } from '@jest/globals'
import { readFileSync } from 'node:fs'
import { parse } from 'yaml'
import { ERROR_OUTPUTS } from '../../src/github/outputs.js'
import { CONFIG_KEYS, FLAG_NAMES, INPUT_NAMES } from '../../src/policy/options.js'
import { toolVersion } from '../../src/version.js'

const read = (path: string) => readFileSync(new URL(`../../${path}`, import.meta.url), 'utf8')
const action = parse(read('action.yml')) as Record<'inputs' | 'outputs', Record<string, object>>
const OUTPUT_NAMES = Object.keys(ERROR_OUTPUTS)

test('action.yml declares every input and output, and no default but the token', () => {
  expect(Object.keys(action.inputs)).toEqual([...INPUT_NAMES, 'token'])
  expect(Object.keys(action.outputs)).toEqual(OUTPUT_NAMES)
  expect(Object.keys(action.inputs).filter((name) => 'default' in (action.inputs[name] ?? {}))).toEqual([
    'token',
  ])
})

test('the version is the one in package.json', () => {
  expect(JSON.parse(read('package.json'))).toHaveProperty('version', toolVersion)
})

test.each([
  ['docs/action.md', [...INPUT_NAMES, ...OUTPUT_NAMES]],
  ['docs/cli.md', FLAG_NAMES.map((name) => (name === 'path' ? 'PATH' : `--${name}`))],
  ['docs/config.md', CONFIG_KEYS],
])('%s has a row for each name', (page, names) => {
  expect(names.filter((name) => !read(page).includes(`| \`${name}`))).toEqual([])
})
