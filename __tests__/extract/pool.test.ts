import { join } from 'node:path'
import { expect, test } from '@jest/globals'
import { CannotAssess } from '../../src/errors.js'
import { languageOf } from '../../src/extract/index.js'
import type { SourceText } from '../../src/extract/outcome.js'
import { extractAll, threadsFor } from '../../src/extract/pool.js'
import { inTime } from '../../src/extract/time-limit.js'
import { assess } from '../../src/scan.js'
import { readTree } from '../support/cases.js'
import { memorySnapshot } from '../support/snapshot.js'

const CASES = join('__tests__', 'cases', 'code')

test('the number of threads changes no fact', async () => {
  const code = Object.entries(readTree(CASES)).filter(([path]) => languageOf(path))
  const factsWith = async (threads: number): Promise<string[]> => {
    const files = [...code, ['deep.py', '['.repeat(2000) + ']'.repeat(2000)]].map(
      ([path = '', text = '']): SourceText => [`${threads}/${path}`, text],
    )
    const outcomes = await extractAll(files, threads)
    return files.map(([path]) => JSON.stringify(outcomes.get(path)))
  }
  const alone = await factsWith(1)
  expect(alone.at(-1)).toContain('nested more than')
  expect(await factsWith(3)).toEqual(alone)
})

test.each([
  [100_000, 8, 1],
  [2_000_000, 2, 2],
  [2_000_000, 1, 1],
  [40_000_000, 64, 6],
])('%i characters on %i cores take %i threads', (characters, cores, threads) => {
  expect(threadsFor(characters, cores)).toBe(threads)
})

test('a file is parsed again only when its text has changed', async () => {
  const factsOf = async (text: string) => (await extractAll([['a.py', text]])).get('a.py')
  const first = await factsOf('x = 1')
  expect(await factsOf('x = 1')).toBe(first)
  expect(await factsOf('x = 2')).not.toEqual(first)
})

test('a scan leaves the facts as it found them, for the next to share', async () => {
  const text =
    'import openai\nif __name__ == "__main__":\n    openai.OpenAI().chat.completions.create(messages=[])\n'
  const facts = async () => JSON.stringify((await extractAll([['main.py', text]])).get('main.py'))
  const before = await facts()
  expect((await assess(memorySnapshot({ 'main.py': text }), { subjects: 'code' })).status).toBe('scored')
  expect(await facts()).toBe(before)
})

test('work that never ends is stopped, and the refusal names the file and a way out', () => {
  const stuck = () =>
    inTime(
      'slow.py',
      () => {
        for (;;);
      },
      0.05,
    )
  expect(stuck).toThrow(CannotAssess)
  expect(stuck).toThrow(/"slow\.py".*`exclude`/)
})
