/** A broken file always blocks absence. Code that was only not followed does where its text leaves the question open. */
import { expect, test } from '@jest/globals'
import { inquire } from '../../src/probes/index.js'
import { subjectIn } from '../support/tools.js'
import { acting } from './samples.js'

test('a broken file leaves memory and extensions open, whatever its text', async () => {
  const subject = await subjectIn({
    ...acting('return text', 'import sums'),
    'sums.py': 'def broken(:\n    if ) ] (\n        total = add(1, 2)\n',
  })
  const { ask } = inquire(subject)
  expect(subject.unread).toEqual(['sums.py'])
  expect([ask('keeps-context').outcome, ask('loads-extensions').outcome]).toEqual(['unknown', 'unknown'])
})

test.each([
  ['', 'not-found'],
  ['LOADER = "import_module"', 'unknown'],
])('a run that was cut short, beside %j, leaves extensions %s', async (line, outcome) => {
  const links = Array.from({ length: 1500 }, (_, at) => `from link${at + 1} import last\n${line}`)
  const subject = await subjectIn({
    ...acting('return last', 'from link0 import last'),
    ...Object.fromEntries(links.map((code, at) => [`link${at}.py`, code])),
  })
  expect(subject.unread).not.toEqual([])
  expect(inquire(subject).ask('loads-extensions').outcome).toBe(outcome)
})
