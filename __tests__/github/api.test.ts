import { expect, test } from '@jest/globals'
import { isAllowed } from '../../src/github/api.js'

const SCOPE = { apiUrl: 'https://git.example.com/api/v3', repository: 'acme/bot' }
const OURS = `${SCOPE.apiUrl}/repos/acme/bot`

test.each([
  ['POST', `${OURS}/code-scanning/sarifs`, true],
  ['GET', `${OURS}/code-scanning/sarifs/47177e22-5596`, true],
  ['GET', `${OURS}/issues/7/comments?page=2`, true],
  ['POST', `${OURS}/issues/7/comments`, true],
  ['PATCH', `${OURS}/issues/comments/9`, true],
  ['DELETE', `${OURS}/issues/comments/9`, false],
  ['PUT', `${OURS}/pulls/7/merge`, false],
  ['POST', `${SCOPE.apiUrl}/graphql`, false],
  ['POST', `${OURS}-two/issues/7/comments`, false],
  ['POST', `${OURS}/../other/issues/7/comments`, false],
  ['GET', `${OURS}/code-scanning/sarifs/..%2F..%2Factions`, false],
  ['POST', `${OURS.replace('https', 'http')}/issues/7/comments`, false],
  ['POST', `${OURS.replace('.com', '.com.example.net')}/issues/7/comments`, false],
])('the allowlist says of %s %s: %s', (method, url, allowed) => {
  expect(isAllowed(SCOPE, method, url)).toBe(allowed)
})
