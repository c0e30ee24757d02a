import { describe, expect, test } from '@jest/globals'
import { checkCitation } from '../../src/review/citations.js'
import type { Citation } from '../../src/review/scorecard.js'
import { searcher } from '../../src/review/searches.js'
import { Texts } from '../../src/review/texts.js'
import { memorySnapshot } from '../support/snapshot.js'

type Files = Record<string, string>
const texts = (files: Files) => new Texts(memorySnapshot(files), 'scorecard.json')

const GUARD = 'def guard(path):\n    if escapes(path):\n        raise Refused(path)\n    return path\n'
const LIMIT = 'limit = 20\n'
const quote = (contains: string | undefined, line = 1, endLine = line): Citation => ({
  file: 'a.py',
  line,
  endLine,
  contains,
})

async function check(citation: Citation, head: Files, reviewed?: string): Promise<string> {
  const sides = { head: texts(head), reviewed: reviewed === undefined ? null : texts({ 'a.py': reviewed }) }
  const { status, location } = await checkCitation(citation, sides)
  return location ? `${status} ${location.file}:${location.line}` : status
}

describe.each([
  ['with', LIMIT],
  ['without', undefined],
])('a quote, %s the reviewed commit', (_, reviewed) => {
  test.each([
    ['in place', { 'a.py': LIMIT }, 'held a.py:1'],
    ['reformatted', { 'a.py': '\uFEFFlimit=20\r\n' }, 'held a.py:1'],
    ['pushed down', { 'a.py': `import os\n\n${LIMIT}` }, 'moved a.py:3'],
    ['in a file that moved', { 'src/a.py': LIMIT }, 'moved src/a.py:1'],
    ['deleted', { 'a.py': 'pass\n' }, 'gone'],
    ['with a larger number', { 'a.py': 'limit = 2000\n' }, 'gone'],
    ['commented out', { 'a.py': `# ${LIMIT}` }, 'gone'],
    ['left as a remark', { 'a.py': `limit = None  # was ${LIMIT}` }, 'gone'],
    ['in a block comment', { 'a.py': `/*\n${LIMIT}*/\n` }, 'gone'],
    ['left only in a test', { 'tests/a.py': LIMIT }, 'gone'],
  ])('%s', async (_, head, expected) => {
    expect(await check(quote('limit = 20'), head, reviewed)).toBe(expected)
  })
})

test.each([
  ['NFC', 'NFD'],
  ['NFD', 'NFC'],
])('a quote in %s is found in a file in %s', async (ofQuote, ofFile) => {
  const line = 'ask("Exécuter ?")'
  const text = line.normalize(ofFile)
  for (const reviewed of [text, undefined])
    expect(await check(quote(line.normalize(ofQuote)), { 'a.py': text }, reviewed)).toBe('held a.py:1')
})

describe('with the reviewed commit', () => {
  test('another use of the same words does not stand in for a deleted one', async () => {
    const [first, second] = ['def a():\n    approve()\n', 'def b():\n    approve()\n']
    const citation = quote('approve()', 2)
    expect(await check(citation, { 'a.py': `def a():\n    pass\n${second}` }, first + second)).toBe('gone')
    expect(await check(citation, { 'a.py': `\n\n${first}${second}` }, first + second)).toBe('moved a.py:4')
  })

  test('lines with no quote are followed, until they change', async () => {
    const citation = quote(undefined, 1, 4)
    expect(await check(citation, { 'a.py': LIMIT + GUARD }, GUARD)).toBe('moved a.py:2')
    expect(await check(citation, { 'a.py': LIMIT, 'b.py': GUARD }, GUARD)).toBe('moved b.py:1')
    expect(await check(citation, { 'a.py': GUARD.replace('raise', 'print') }, GUARD)).toBe('gone')
  })

  test('a name does not outlive its body, but survives a small edit', async () => {
    const citation = quote('def guard', 1, 4)
    expect(await check(citation, { 'a.py': 'def guard(path):\n    return path\n' }, GUARD)).toBe('gone')
    expect(await check(citation, { 'a.py': GUARD.replace('Refused', 'Denied') }, GUARD)).toBe('held a.py:1')
  })

  test('a quote that was never at its lines is gone', async () => {
    expect(await check(quote('def guard', 3), { 'a.py': GUARD }, GUARD)).toBe('gone')
  })
})

test('without the reviewed commit, lines with no quote cannot be checked', async () => {
  expect(await check(quote(undefined), { 'a.py': GUARD })).toBe('unchecked')
  expect(await check(quote(undefined), { 'b.py': GUARD })).toBe('gone')
})

describe('a recorded search', () => {
  const files = {
    'src/a.py': 'approve()\nApproved = 1\ndisapprove(approve)\n',
    'src/b.ts': 'approve()\n',
    'src/.hidden.py': 'approve\n',
    'src/logo.png': 'approve\0',
    'my docs/c.md': 'a.b approve\n',
    'scorecard.json': 'approve',
    'long.txt': `${'a'.repeat(5000)}!`,
  }
  const status = async (search: string, scope: string, hits: number) =>
    (await searcher(texts(files))({ search, scope, hits })).status

  test.each([
    ["rg -n 'approve'", 'src/', 3],
    ["rg -n -S 'approve|confirm'", 'src', 4],
    ['rg -nS Approve', 'src', 1],
    ['rg -i -w APPROVE', 'src/a.py', 2],
    ['rg -F a.b', '"my docs"', 1],
    ['rg -e confirm -e Approved', './src', 1],
    ['rg -l approve', '.', 3],
    ["rg approve -g '*.ts'", '.', 1],
    ["rg approve -g '!src/'", '.', 1],
    ['rg -t ts approve', '.', 1],
    ['rg --hidden approve', 'src', 4],
    ['rg approve', 'src/.hidden.py', 1],
    ["rg '^(a+)+$'", 'long.txt', 0],
  ])('%s in %s has %d hits', async (search, scope, hits) => {
    expect(await status(search, scope, hits)).toBe('held')
    expect(await status(search, scope, hits + 1)).toBe('gone')
  })

  test.each([
    'rg --pre ./x approve',
    'rg approve; echo done',
    'echo approve',
    "rg 'open",
    "rg '(?=x)'",
    'rg',
  ])('%s is not repeated', async (search) => {
    expect(await status(search, 'src', 0)).toBe('unchecked')
  })

  test('a file that cannot be read leaves it unchecked, unless it is an image', async () => {
    const beside = async (name: string) => {
      const snapshot = memorySnapshot({ [name]: '' })
      const read = () => Promise.resolve(new Map([[name, { skipped: 'larger than 2 MB' }]]))
      return (await searcher(new Texts({ ...snapshot, read }, ''))({ search: 'rg x', scope: '.', hits: 0 }))
        .status
    }
    expect([await beside('demo.GIF'), await beside('data.py')]).toEqual(['held', 'unchecked'])
  })

  test.each(['lib', '..', '/src'])('finds nothing to search in %s, which is not zero hits', async (scope) => {
    expect(await status('rg absent', scope, 0)).toBe('gone')
  })
})
