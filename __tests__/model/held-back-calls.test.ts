/** A rate limit that waits, where others refuse. */
import { expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting } from './samples.js'

test.each([
  ['time.sleep(60 - (now - TIMES[0]))', true],
  ['print(now - TIMES[0])', false],
])('that %s on a full list of times bounds the pace is %s', async (line, isLimit) => {
  const pace = `import time
TIMES = []
def take_turn():
    now = time.monotonic()
    if len(TIMES) >= 30:
        ${line}
    TIMES.append(now)`
  const { limits } = await subjectIn(
    acting('take_turn()\n    return httpx.get("https://example.com/a")', pace),
  )
  expect(limits.some(({ kind }) => kind === 'rate')).toBe(isLimit)
})
