import { expect, test } from '@jest/globals'
import { readFileSync, symlinkSync } from 'node:fs'
import { join } from 'node:path'
import { UsageError } from '../../src/errors.js'
import { folder, repository } from '../source/scratch.js'
import { FIX_IT, run } from './run.js'

const agent = folder({ ...FIX_IT, '.github/did-score.yml': 'format: markdown' })

test.each([
  ['r.json', [], /^\{\n +"schemaVersion": 1/],
  ['r.sarif.json', [], /"version": "2\.1\.0"/],
  ['r.HTML', [], /^<!doctype html>/],
  ['r.svg', [], /^<svg/],
  ['r.out', [], /^# Defense-in-Depth Score/],
  ['r.json', ['--format', 'text'], /^did-score /],
])('the output %s, with %j, has the format that was meant', async (name, flags, content) => {
  const output = join(folder(), name)
  expect(await run('scan', agent, '--output', output, ...flags)).toBe('')
  expect(readFileSync(output, 'utf8')).toMatch(content)
})

test('an output of `-` is standard output', async () => {
  expect(await run('scan', agent, '--output', '-')).toMatch(/^# Defense-in-Depth Score/)
})

test('a repository behind a link has the link’s name', async () => {
  const link = join(folder(), 'support-bot')
  symlinkSync(repository(FIX_IT), link, 'junction')
  expect(JSON.parse(await run('scan', link, '--format=json'))).toHaveProperty('target.name', 'support-bot')
})

test.each([
  [[agent, '--require', ''], '--require: the value is missing.'],
  [[agent, '--min-criteria', ' '], '--min-criteria: the value is missing.'],
  [['--require', 'sandbox', 'limits'], '`limits` is not a folder. Join a list’s items with commas'],
  [['--min-criteria', 'C2=0.5,', 'C4=0.5'], '`C4=0.5` is not a folder. Join'],
  [['https://github.com/acme/bot'], 'The path is the address of a repository. Clone it'],
  [[agent, '--config', 'gone.yml'], 'Cannot read the config file `gone.yml`: no such file or directory.'],
  [[agent, '--config', 'docs'], 'Cannot read the config file `docs`: it is a folder.'],
  // The subpath would be refused next, and before any code is read.
  [
    [agent, '--output', 'gone/r.json', '--subpath', 'x'],
    'Cannot write the output file `gone/r.json`: no such',
  ],
])('mistake %# is named', async (args, message) => {
  const scanning = run('scan', ...args)
  await expect(scanning).rejects.toThrow(UsageError)
  await expect(scanning).rejects.toThrow(message)
})
