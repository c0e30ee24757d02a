import { expect, test } from '@jest/globals'
import { phaseLog, terminalBar, watched } from '../../src/progress.js'
import { assess } from '../../src/scan.js'
import { memorySnapshot } from '../support/snapshot.js'

test('the log has one line for each phase of a scan, with its time', async () => {
  const lines: string[] = []
  let clock = 0
  const snapshot = memorySnapshot({ 'main.py': 'import openai\nopenai.OpenAI().chat.completions.create()' })
  await watched(
    phaseLog(
      (line) => lines.push(line),
      () => (clock += 100),
    ),
    () => assess(snapshot, { subjects: 'all' }),
  )
  expect(lines).toEqual(
    ['Reading files', 'Parsing', 'Following values', 'Reading workflows', 'Scoring'].map(
      (phase) => `${phase}: 0.1 s`,
    ),
  )
})

test('the bar waits, is drawn only when it changes, and is cleared at the end', () => {
  const written: string[] = []
  let clock = 0
  const bar = terminalBar(
    (text) => written.push(text.replace('\r\u001b[K', '')),
    () => clock,
  )
  bar('Parsing', 0.1)
  clock = 1000
  bar('Parsing', 0.5)
  bar('Parsing', 0.501)
  bar(null)
  expect(written).toEqual(['Parsing [############------------] 50%', ''])
})
