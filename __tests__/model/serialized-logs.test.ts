import { expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { agent } from './samples.js'

const cleaning = (use: string): string => `import logging, textkit
HIDDEN = "[REDACTED]"
def redact(value):
    return textkit.walk(value, redact, keys=["password"], put=HIDDEN)
def safe_stringify(value):
    return textkit.dump(redact(value))
def note(event):
    ${use}`

test.each([
  ['logging.info(safe_stringify(event))', true],
  ['textkit.save(safe_stringify(event))', false],
])('a filter of whole records serves the logs in `%s`: %s', async (use, expected) => {
  const { secrets } = await subjectIn(agent({ 'clean.py': cleaning(use) }))
  expect(secrets.some(({ covers }) => covers?.includes('logs'))).toBe(expected)
})
