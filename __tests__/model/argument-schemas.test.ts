import { describe, expect, test } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'
import { acting, rulesBroken, server, type Sources } from './samples.js'

const limitsIn = async (files: Sources): Promise<string[] | undefined> =>
  (await subjectIn(files)).tools[0]?.schemaChecks.map(({ kind, label }) => `${kind} ${label}`)

describe('a model that a handler takes', () => {
  const taking = (field: string): Sources =>
    server(`from pydantic import BaseModel
class Paged(BaseModel):
    rows: int = Field(le=50)
    page: int = Field(le=9)
class Find(Paged):
    page: int
    order: Literal["up", "down"]
    name: str
@mcp.tool()
def find(params: Find):
    os.system(f"ls {params.${field}}")`)

  test('has the limits of its fields, and those that it inherits', async () => {
    expect(await limitsIn(taking('order'))).toEqual(['allowlist order', 'bound rows'])
  })

  test('closes the fields that hold no free text', async () => {
    expect(await rulesBroken(taking('order'))).not.toContain('raw-command-tool')
    expect(await rulesBroken(taking('name'))).toContain('raw-command-tool')
  })
})

describe('a schema that a handler parses with', () => {
  const parsing = (given: string, field = 'order'): Sources => ({
    'package.json': JSON.stringify({ name: 'desk-mcp', bin: 'server.ts' }),
    'server.ts': `import { Server } from '@modelcontextprotocol/sdk/server/index.js'
import { CallToolRequestSchema, ListToolsRequestSchema } from '@modelcontextprotocol/sdk/types.js'
import { execSync } from 'node:child_process'
import { z } from 'zod'
const server = new Server({ name: 'desk' })
const Find = z.object({ order: z.enum(['up', 'down']), word: z.string() })
const shown = { type: 'object', properties: { rows: { type: 'number', maximum: 3 } } }
server.setRequestHandler(ListToolsRequestSchema, async () => ({
  tools: [{ name: 'find', description: 'Finds', inputSchema: shown }],
}))
server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
  if (params.name === 'find') return execSync('ls ' + ${given}.${field})
})`,
  })
  const parsed = 'Find.parse(params.arguments)'

  test('counts in place of the one that the model is shown', async () => {
    expect(await limitsIn(parsing(parsed))).toEqual(['allowlist order'])
    expect(await limitsIn(parsing('params.arguments'))).toEqual([])
  })

  test.each([
    [parsed, 'order', 'part execute allowlist'],
    [parsed, 'word', 'whole execute'],
    ['params.arguments', 'order', 'whole execute'],
  ])('closes %s.%s to: %s', async (given, field, expected) => {
    expect(effectsByTool(await subjectIn(parsing(given, field))).find).toEqual([expected])
  })
})

test.each(['Path(text).name', 'os.path.basename(text)'])(
  'a name that must equal %s is no open path',
  async (last) => {
    const helper = `from pathlib import Path\ndef note(text):\n    if text != ${last}:\n        return None\n    return Path("/notes") / text`
    expect(await rulesBroken(acting('return note(text).read_text()', helper))).not.toContain(
      'unconfined-path',
    )
  },
)
