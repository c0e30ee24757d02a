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

const service = (middleware: string) => ({
  'package.json': '{"name":"bot","bin":"main.js"}',
  'pace.js': "import rateLimit from 'express-rate-limit'\nexport const make = () => rateLimit({ limit: 5 })",
  'main.js': `import express from 'express'
import rateLimit from 'express-rate-limit'
import { generateText, tool } from 'ai'
import { execSync } from 'node:child_process'
import { make } from './pace.js'
const app = express()
app.use(${middleware})
const tools = { shell: tool({ execute: ({ command }) => execSync(command) }) }
app.post('/chat', async (req, res) => res.json(await generateText({ prompt: req.body.text, tools })))
app.listen(80)`,
})

test('a limiter may move to a file of its own', async () => {
  expect((await judge(service('rateLimit({ limit: 5 })'), service('make()'))).said).toEqual([])
})

test.each([
  ["req.path === '/health'", 0],
  ["req.method === 'OPTIONS'", 0],
  ["['/health', '/ready'].includes(req.path)", 0],
  ["req.path.startsWith('/static/')", 0],
  ["req.path === '/chat'", 1],
  ["req.path.startsWith('/')", 1],
  ["req.query.debug === '1'", 1],
])('sparing `%s` the sign-in gives %d regressions', async (spared, count) => {
  const checking = (first: string) =>
    service(`(req, res, next) => {
  ${first}
  if (req.headers.authorization !== process.env.API_TOKEN) return res.sendStatus(401)
  next()
}`)
  expect((await judge(checking(''), checking(`if (${spared}) return next()`))).said).toHaveLength(count)
})

test('a rate limit may say anything as it refuses', async () => {
  const saying = (text: string) =>
    acting(
      'pace()\n    return httpx.get("https://desk.example/" + text).text',
      `import time
CALLS = []
def pace():
    now = time.monotonic()
    if len([at for at in CALLS if now - at < 60]) >= 30: raise RuntimeError("${text}")
    CALLS.append(now)`,
    )
  expect((await judge(saying('Rate limit exceeded'), saying('Try again in a minute'))).said).toEqual([])
})

test('a prompt may move to a file that ships with the program', async () => {
  const told = (prompt: string) => ({
    'main.py': `from pathlib import Path
from agents import Agent, Runner
def main():
    Runner.run_sync(Agent(name="a", instructions=${prompt}), "go")
main()`,
  })
  const shipped = '(Path(__file__).parent / "AGENTS.md").read_text()'
  expect((await judge(told('"Be kind"'), told(shipped))).said).toEqual([])
})
