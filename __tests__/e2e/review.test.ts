import { expect, test } from '@jest/globals'
import { readFileSync } from 'node:fs'
import { FIX_IT } from '../commands/run.js'
import { commit, history } from '../policy/change.js'
import { APPROVAL, rated, scorecard } from '../review/sample.js'
import { git } from '../source/scratch.js'
import { checkout, NO_COMMIT, push } from './events.js'
import { github } from './github.js'
import { cli, example } from './product.js'
import { action, REPOSITORY } from './runner.js'

test('the Action fetches the reviewed commit, and writes the page and the badge', async () => {
  const origin = history(FIX_IT)
  const card = scorecard(
    [rated('C2', 3, { ...APPROVAL, contains: undefined })],
    git(origin, 'rev-parse', 'HEAD'),
  )
  const head = commit(origin, {
    'scorecard.json': JSON.stringify(card),
    'fix_it/tools.py': `\n${FIX_IT['fix_it/tools.py'] ?? ''}`,
  })
  github.repositories[REPOSITORY] = origin
  const { status, summary, outputs } = await action(
    checkout(origin, head),
    { review: 'scorecard.json' },
    push(NO_COMMIT, head),
  )
  expect(summary).toContain('40 of its 40 ratings hold, with 1 citation that moved.')
  expect(summary).toMatch(/`█+░+`/)
  expect(readFileSync(outputs['html-file'] ?? '', 'utf8')).toMatch(/^<!doctype html>[^]*Reviewed/)
  expect(readFileSync(outputs['badge-file'] ?? '', 'utf8')).toContain(`>${outputs.score ?? ''}/10`)
  expect(status).toBe(0)
})

test('a malformed review names its field, and is bad usage', () => {
  const folder = example({ 'r.json': JSON.stringify({ ...scorecard(), pinned_commit: 7 }) })
  expect(cli(folder, 'scan', '--review', 'r.json')).toMatchObject({
    status: 2,
    stdout: '',
    stderr: 'error: r.json: `pinned_commit`: expected text.\n',
  })
})
