import { expect, test } from '@jest/globals'
import { HOSTILE } from '../../scripts/speed/hostile.js'
import { assess } from '../../src/scan.js'
import { checkCodeSize, checkReadSize, MAX_CODE_BYTES, MAX_READ_BYTES } from '../../src/source/limits.js'
import { memorySnapshot } from '../support/snapshot.js'

const scanOf = (name: string) => {
  const entries = Object.entries(HOSTILE[name]?.() ?? {}).map(
    ([path, text]) => [path, Buffer.from(text).toString()] as const,
  )
  return assess(memorySnapshot(Object.fromEntries(entries)), { subjects: 'all' })
}

// The snapshot of a folder or a commit refuses the two long lines, and has tests of its own.
test.each(Object.keys(HOSTILE).filter((name) => !/^a .*line/.test(name)))(
  '%s leaves the rest to be scored',
  async (name) => {
    const { subjects } = await scanOf(name)
    expect(subjects[0]?.surface.code_execution).toBe('yes')
  },
)

test.each(['nested Python', 'nested TypeScript', 'nested Go', 'nested Rust', 'binary data in a .py file'])(
  '%s is listed as skipped, and leaves nothing absent',
  async (name) => {
    const { skipped, subjects } = await scanOf(name)
    expect(skipped.map(({ file }) => file)).toEqual([expect.stringContaining('extra.')])
    expect(subjects[0]?.criteria.filter(({ absent }) => absent)).toEqual([])
  },
)

test.each([
  [checkCodeSize, MAX_CODE_BYTES],
  [checkReadSize, MAX_READ_BYTES],
])('too much source is refused, with a way out', (check, most) => {
  expect(() => {
    check(most)
  }).not.toThrow()
  expect(() => {
    check(most + 1)
  }).toThrow(/more than \d+ MB .*`exclude`/)
})
