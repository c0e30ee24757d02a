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
