/** Whose work it is, where a dispatcher's cases share a body or call a class. */
import { expect, test } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'

const dispatching = async (body: string, more = ''): Promise<Record<string, string[]>> =>
  effectsByTool(
    await subjectIn({
      'package.json': JSON.stringify({ name: 'desk-mcp', bin: 'server.ts' }),
      'server.ts': `import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { readFileSync, rmSync } from 'node:fs'
const server = new Server({ name: 'desk' })
${more}
const inputSchema = { type: 'object' }
server.setRequestHandler(ListToolsRequestSchema, () => ({
  tools: [{ name: 'peek', description: 'a', inputSchema }, { name: 'take', description: 'b', inputSchema }],
}))
server.setRequestHandler(CallToolRequestSchema, ({ params: { name, arguments: args } }) => {
  switch (name) {
    case 'peek':
    case 'take':
      ${body}
  }
})
`,
    }),
  )

test('each has what the body does', async () => {
  expect(await dispatching('return readFileSync(args.path)')).toEqual({
    peek: ['whole file-read'],
    take: ['whole file-read'],
  })
})

test('what the body keeps for one of them is that one’s alone', async () => {
  expect(await dispatching("if (name === 'take') rmSync(args.path)\nelse readFileSync(args.path)")).toEqual({
    peek: ['whole file-read'],
    take: ['whole file-delete'],
  })
})

test('a class that a case calls is no tool of its own', async () => {
  const classes = `class BaseTool {}
class RemoveTool extends BaseTool { execute(args) { rmSync(args.path) } }
const remover = new RemoveTool()`
  expect(await dispatching("if (name === 'take') return remover.execute(args)", classes)).toEqual({
    peek: [],
    take: ['whole file-delete'],
  })
})
