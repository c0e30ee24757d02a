/** A control counts for the work that it stands in front of, and for no other. */
import { expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting, PROGRAM, server, type Sources } from './samples.js'

const limitsIn = async (files: Sources): Promise<string[]> =>
  (await subjectIn(files)).limits.map(({ kind }) => kind)

test.each([
  ['for attempt in range(3)', 'reply = await ask()', false],
  ['while True', 'try: return await ask()\n        except OSError: pass', false],
  ['while True', 'shell(await ask())', true],
])('a timeout around `%s: %s` is the run’s deadline: %s', async (head, body, counts) => {
  const kinds = await limitsIn({
    'pyproject.toml': PROGRAM,
    'helper.py': `import asyncio, subprocess, anthropic
async def ask():
    return await anthropic.AsyncAnthropic().messages.create(tools=[{"name": "shell", "input_schema": {}}], messages=[])
def shell(reply):
    subprocess.run(reply.content[0].input["command"], shell=True)
async def work():
    ${head}:
        ${body}
async def main():
    while True:
        shell(await asyncio.wait_for(work(), timeout=60))
`,
  })
  expect(kinds.includes('run-time')).toBe(counts)
})

test.each([
  ['app.use(pace)', true],
  ["app.use('/chat', pace)", true],
  ["app.use('/login', pace)", false],
  ["app.post('/login', pace, (req, res) => res.send('ok'))", false],
  ['', false],
])('a limiter paces the runs after `%s`: %s', async (use, counts) => {
  const kinds = await limitsIn({
    'package.json': '{"name":"bot","bin":"main.js"}',
    'main.js': `import express from 'express'
import rateLimit from 'express-rate-limit'
import { generateText, tool } from 'ai'
import { execSync } from 'node:child_process'
const app = express()
const pace = rateLimit({ limit: 5 })
${use}
const tools = { shell: tool({ execute: ({ command }) => execSync(command) }) }
app.post('/chat', async (req, res) => res.json(await generateText({ prompt: req.body.text, tools })))
app.listen(80)`,
  })
  expect(kinds.includes('rate')).toBe(counts)
})

test.each([
  ['/login', false],
  ['/chat', true],
])('a limit that decorates %s paces the runs: %s', async (path, counts) => {
  const route = (own: string): string =>
    `@app.post("${own}")\n${own === path ? '@pace.limit("5/minute")\n' : ''}`
  const kinds = await limitsIn({
    'main.py': `import os
from agents import Agent, Runner, function_tool
from fastapi import FastAPI
from slowapi import Limiter
app = FastAPI()
pace = Limiter()
@function_tool
def drop(path: str): os.remove(path)
${route('/login')}def login(request): return "ok"
${route('/chat')}def chat(request): return Runner.run_sync(Agent(name="a", tools=[drop]), request.text)
`,
  })
  expect(kinds.includes('rate')).toBe(counts)
})

test.each([
  ['result = redact(result)', true],
  ['for block in result.content: block.text = redact(block.text)', true],
  ['SEEN.append(redact(str(result)))', false],
])('middleware with `%s` masks the result: %s', async (line, masks) => {
  const more = `from fastmcp.server.middleware import Middleware
SEEN = []
def redact(text):
    return re.sub(r"sk-\\w+", "[REDACTED]", text)
class After(Middleware):
    async def on_call_tool(self, context, call_next):
        result = await call_next(context)
        ${line}
        return result
mcp.add_middleware(After())`
  const { secrets } = await subjectIn(acting('return open(text).read()', more))
  expect(secrets.some(({ covers }) => covers?.includes('model'))).toBe(masks)
})

test.each([
  ['.', ['path-prefix']],
  ['/', []],
])('a root that is %j by default gives %j', async (root, kinds) => {
  const body = `if not text.startswith(os.getenv("ROOT", "${root}")): raise ValueError()\n    os.remove(text)`
  const [tool] = (await subjectIn(acting(body))).tools
  expect(tool?.effects[0]?.checks.map(({ kind }) => kind)).toEqual(kinds)
})

test.each([
  ['1000', true],
  ['count / 1000', false],
])('a large number that is set to %s is bounded: %s', async (value, bounded) => {
  const kinds = await limitsIn(
    server(`@mcp.tool()
def act(count: int):
    if count > 1000:
        count = ${value}
    return httpx.get(f"https://desk.example/jobs?limit={count}")`),
  )
  expect(kinds.includes('size')).toBe(bounded)
})

test.each([
  ['conn.execute(text)', true],
  ['conn.close()\n    duckdb.connect("b.db").execute(text)', false],
])('a connection for reading holds `%s`: %s', async (rest, holds) => {
  const body = `conn = duckdb.connect("a.db", read_only=True)\n    ${rest}`
  const [tool] = (await subjectIn(acting(body, 'import duckdb'))).tools
  expect(tool?.effects.some(({ checks }) => checks.some(({ label }) => label === 'READ ONLY'))).toBe(holds)
})

test.each([
  ['', true],
  ['await work()', false],
])('a timeout is the deadline of a loop that is also entered by `%s`: %s', async (other, counts) => {
  const kinds = await limitsIn({
    'pyproject.toml': PROGRAM,
    'helper.py': `import asyncio, subprocess, anthropic
async def work():
    while True:
        reply = await anthropic.AsyncAnthropic().messages.create(tools=[{"name": "shell", "input_schema": {}}], messages=[])
        subprocess.run(reply.content[0].input["command"], shell=True)
async def main():
    await asyncio.wait_for(work(), timeout=60)
    ${other}
`,
  })
  expect(kinds.includes('run-time')).toBe(counts)
})
