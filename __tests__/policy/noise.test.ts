/** The analysis can see a guard differently although nothing near it changed. That is no regression. */
import { expect, test } from '@jest/globals'
import { compare } from '../../src/policy/compare/index.js'
import { analyseSide } from '../../src/policy/sides.js'
import { memorySnapshot } from '../support/snapshot.js'
import { AGENT, TOOLS } from './projects.js'

const sideWith = (files: Record<string, string>) =>
  analyseSide(memorySnapshot({ ...(AGENT as Record<string, string>), ...files }), { subjects: 'code' })

test.each([
  ['helper/colours.py', 0],
  [TOOLS, 1],
])('a path check that goes out of sight when %s is edited makes %d regressions', async (file, count) => {
  const base = await sideWith({})
  const head = await sideWith({ [file]: `${AGENT[file] ?? ''}\nRED = 1\n` })
  for (const risk of head.subjects.flatMap(({ risks }) => risks))
    risk.guards = risk.guards.filter(({ control }) => control !== 'path check')
  expect((await compare(base, head)).regressions).toHaveLength(count)
})
