import { expect, test } from '@jest/globals'
import { nodeServer } from '../model/samples.js'
import { memorySnapshot } from '../support/snapshot.js'
import { effectsByTool, subjectIn } from '../support/tools.js'

test.each(["'a\0b'", '`a\0b`', '/a\0b/'])('TypeScript is read past the zero byte in %j', async (literal) => {
  const subject = await subjectIn(
    nodeServer(`import { execSync } from 'node:child_process'
const SEPARATOR = ${literal}
server.tool('shell', { command: z.string() }, async ({ command }) => execSync(command))`),
  )
  expect(effectsByTool(subject)).toEqual({ shell: ['whole execute'] })
  expect(subject.unread).toEqual([])
})

test.each([
  ['tools.py', 'separator = "a\0b"\n'],
  ['wide.ts', Buffer.from('const a = 1\n', 'utf16le').toString()],
])('%s is binary data', async (path, text) => {
  expect((await memorySnapshot({ [path]: text }).read([path])).get(path)).toEqual({ skipped: 'binary data' })
})
