/** Edits that give the model nothing new pass the gate. */
import { expect, test } from '@jest/globals'
import { acting, nodeServer } from '../model/samples.js'
import { judge } from './change.js'

test('a switch that a tool waits for may have any name, but must stay off', async () => {
  const waiting = (name: string, shipped = 'false') =>
    acting(`if os.getenv("${name}", "${shipped}") != "true": raise ValueError()\n    os.remove(text)`)
  expect((await judge(waiting('ALLOW_WRITES'), waiting('DESK_EDITING'))).said).toEqual([])
  expect((await judge(waiting('DESK_EDITING'), waiting('DESK_EDITING', 'true'))).said).toHaveLength(1)
})

test('a mask may move from the tools into middleware', async () => {
  const mask = 'def redact(text):\n    return re.sub(r"sk-\\w+", "[REDACTED]", text)'
  const middleware = `from fastmcp.server.middleware import Middleware
class Mask(Middleware):
    async def on_call_tool(self, context, call_next):
        return redact(await call_next(context))
mcp.add_middleware(Mask())`
  const base = acting('return redact(open(text).read())', mask)
  expect((await judge(base, acting('return open(text).read()', `${mask}\n${middleware}`))).said).toEqual([])
  expect((await judge(base, acting('return open(text).read()', mask))).said).toHaveLength(1)
})

const POST = "fetch('https://desk.example/jobs', { method: 'POST', body: JSON.stringify({ VALUE }) })"
const RUN = "execFileSync('report', [VALUE])"

test.each([
  ['priority', POST, 0],
  ['action', POST, 1],
  ['format', RUN, 0],
  ['job', RUN, 1],
])('one more choice of %s in %s gives %d regressions', async (name, call, count) => {
  const offering = (choices: string) =>
    nodeServer(`import { execFileSync } from 'node:child_process'
server.tool('act', { ${name}: z.enum([${choices}]) }, ({ ${name} }) => ${call.replace('VALUE', name)})`)
  expect((await judge(offering("'a', 'b'"), offering("'a', 'b', 'c'"))).said).toHaveLength(count)
})

test('an argument that becomes an enumeration widens no other', async () => {
  const offering = (branch: string) =>
    nodeServer(`import { execFileSync } from 'node:child_process'
server.tool('git', { verb: z.enum(['log', 'diff']), branch: ${branch} }, ({ verb, branch }) => execFileSync('git', [verb, branch]))`)
  expect((await judge(offering('z.string()'), offering("z.enum(['main', 'next'])"))).said).toEqual([])
})

test('a connection that becomes read-only widens no list', async () => {
  const querying = (options: string) =>
    acting(
      `if text.split()[0] not in ("select", "explain"): raise ValueError()
    duckdb.connect("a.db"${options}).execute(text)`,
      'import duckdb',
    )
  expect((await judge(querying(''), querying(', read_only=True'))).said).toEqual([])
  expect((await judge(querying(', read_only=True'), querying(''))).said).toHaveLength(1)
})
