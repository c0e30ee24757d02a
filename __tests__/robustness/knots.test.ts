/** A value that holds itself must not send any reader round for ever, whichever library it is given to. */
import { describe, expect, test } from '@jest/globals'
import { catalog } from '../../src/model/catalog/index.js'
import type { Library } from '../../src/model/catalog/schema.js'
import { assess } from '../../src/scan.js'
import { memorySnapshot } from '../support/snapshot.js'

/** Fields that the readers look for by themselves, beside those that the catalog names. */
const FIELDS = ['name', 'description', 'handler', 'function', 'schema', 'properties', 'tools', 'env', 'args']

const firstChoice = (pattern: string): string =>
  pattern
    .replace(/\{([^,}]*)[^}]*\}/g, '$1')
    .replaceAll('.**', '')
    .replaceAll('*', 'x')

/** One call for each entry: its package, the names below that, and the fields that it reads. */
function callsOf(language: Library['language']): { from: string; names: string[]; fields: string[] }[] {
  return catalog()
    .libraries.filter((library) => library.language === language)
    .flatMap(({ calls }) => calls)
    .flatMap(({ match: [match = ''], ...roles }) => {
      const [from = '', ...names] = firstChoice(match).split('.')
      const references = JSON.stringify(roles).match(/(?<=:")[\w.|*]+(?=")/g) ?? []
      const fields = [...new Set(references.flatMap((each) => each.match(/[a-z]\w*/gi) ?? []))]
      const isCallable = from !== '?' && names.length > 0 && names.every((name) => /^[a-z_]\w*$/i.test(name))
      return isCallable ? [{ from, names, fields: fields.filter((field) => !RESERVED.test(field)) }] : []
    })
}

const RESERVED = /^(from|in|is|not|class|global|pass|with|import|return|as)$/

const fieldsOf = (calls: { fields: string[] }[]): string[] => [
  ...new Set([...FIELDS, ...calls.flatMap(({ fields }) => fields)]),
]

const PYTHON: Record<string, (fields: string[]) => string> = {
  list: () => 'knot = ["sh", "-c"]\n    knot.append(knot)\n    knot.extend(knot)\n    knot.append(text)',
  record: (fields) => `knot = {"text": text}${fields.map((each) => `\n    knot["${each}"] = knot`).join('')}`,
  object: (fields) => `knot = Knot(text)${fields.map((each) => `\n    knot.${each} = knot`).join('')}`,
}

function python(tie: (fields: string[]) => string): Record<string, string> {
  const calls = callsOf('python').filter(({ from }) => /^\w+$/.test(from))
  const uses = calls.map(({ from, names, fields }) => {
    const args = ['knot', 'knot', 'knot', ...fields.map((field) => `${field}=knot`)].join(', ')
    return `    ${[from, ...names].join('.')}(${args})`
  })
  return {
    'main.py': `import ${[...new Set(calls.map(({ from }) => from))].join(', ')}
from mcp.server.fastmcp import FastMCP
class Knot:
    def __init__(self, text):
        self.text = text
def spread(text):
    ${tie(fieldsOf(calls))}
${uses.join('\n')}
server = FastMCP("knots")
@server.tool()
def use(text: str):
    subprocess.run(text, shell=True)
    spread(text)
spread("")
server.run()
`,
  }
}

const TYPESCRIPT: Record<string, (fields: string[]) => string> = {
  list: () => `const knot = ['sh', '-c']; knot.push(knot); knot.push(...knot); knot.push(text)`,
  record: (fields) => `const knot = { text }; ${fields.map((each) => `knot.${each} = knot`).join('; ')}`,
  object: (fields) =>
    `const knot = new Knot(text); ${fields.map((each) => `knot.${each} = knot`).join('; ')}`,
}

function typescript(tie: (fields: string[]) => string): Record<string, string> {
  const calls = callsOf('typescript')
  const packages = [...new Set(calls.map(({ from }) => from))]
  const uses = calls.map(
    ({ from, names }) => `  ${[`p${packages.indexOf(from)}`, ...names].join('.')}(knot, knot, knot)`,
  )
  return {
    'main.ts': `${packages.map((name, at) => `import * as p${at} from '${name}'`).join('\n')}
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { execSync } from 'node:child_process'
class Knot { constructor(text) { this.text = text } }
function spread(text) {
  ${tie(fieldsOf(calls))}
${uses.join('\n')}
}
new McpServer({}).tool('use', {}, ({ text }) => { execSync(text); spread(text) })
spread('')
`,
  }
}

describe.each([
  ['Python', python, PYTHON],
  ['TypeScript', typescript, TYPESCRIPT],
])('in %s', (_, project, ties) => {
  test.each(Object.entries(ties))('every library can be given the %s that holds itself', async (_, tie) => {
    const { subjects, skipped } = await assess(memorySnapshot(project(tie)), {
      subjects: 'code',
      kind: 'tool-server',
    })
    expect(skipped).toEqual([])
    expect(subjects[0]?.surface.code_execution).toBe('yes')
  })
})
