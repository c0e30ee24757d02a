import { expect, test } from '@jest/globals'
import { lineHash } from '../../src/scoring/line-hash.js'

test('matches GitHub’s vectors', () => {
  expect(lineHash('', 1)).toBe('c129715d7a2bc9a3:1')
  expect(lineHash('a\nb', 1)).toBe('c74339777b6a2c60:1')
  expect(lineHash('a\nb', 2)).toBe('8ee5a81e681643c1:1')
})

test('ignores spaces, tabs and the kind of line end', () => {
  expect(lineHash(' a\t\r\n  b', 1)).toBe('c74339777b6a2c60:1')
  expect(lineHash('a\rb', 2)).toBe('8ee5a81e681643c1:1')
})

test('counts repeats of the same text', () => {
  const text = 'same()\n'.repeat(40)
  expect(lineHash(text, 3)).toBe(lineHash(text, 1).replace(':1', ':3'))
})
