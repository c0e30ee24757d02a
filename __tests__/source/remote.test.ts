import { expect, test } from '@jest/globals'
import { webAddress } from '../../src/source/remote.js'

test.each([
  'https://example.com/org/agent',
  'https://user:secret@example.com/org/agent.git/',
  'http://example.com/org/agent.git?token=secret',
  'git@example.com:org/agent.git',
  'example.com:/org/agent',
  'ssh://git@example.com:2222/org/agent.git',
  'git://example.com/org/agent.git',
])('%s', (remote) => {
  expect(webAddress(remote)).toBe('https://example.com/org/agent')
})

test.each([
  '/srv/agent.git',
  '../agent',
  'C:\\agent',
  'C:/agent',
  'file:///srv/agent',
  'ext::helper agent',
  'https://example.com',
])('%s has no web address', (remote) => {
  expect(webAddress(remote)).toBeNull()
})
