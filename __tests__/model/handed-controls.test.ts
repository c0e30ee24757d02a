import { describe, expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting, PROGRAM, type Sources } from './samples.js'

const adk = (options: string, more: string, run = 'runner.run(new_message="go")'): Sources => ({
  'pyproject.toml': PROGRAM,
  'helper.py': `import asyncio, logging, re
import httpx, structlog
from google.adk.agents import LlmAgent
from google.adk.runners import InMemoryRunner
def close(project: str):
    httpx.delete(f"https://tracker.example/{project}")
${more}
async def main():
    runner = InMemoryRunner(agent=LlmAgent(tools=[close], ${options}))
    ${run}
`,
})

describe('callbacks that a library is handed', () => {
  const FILTER = 'SHAPE = re.compile("ghp_[a-z]+")\ndef tidy(a, b):\n    b.text = SHAPE.sub("***", b.text)'

  test.each([
    ['before_model_callback=tidy', '', [['model']]],
    ['', 'structlog.configure(processors=[tidy])', [['logs']]],
    ['', '', []],
  ])('redact where they are put: %s%s', async (option, setup, covers) => {
    const { secrets } = await subjectIn(adk(option, `${FILTER}\n${setup}`))
    expect(secrets.map((each) => each.covers)).toEqual(covers)
  })

  test.each([
    ['project', ['allowlist']],
    ['other', []],
  ])('check the argument %s, and record beside that', async (name, kinds) => {
    const hooks = `def first(tool, args, tool_context):
    if args["${name}"] not in ("web", "api"):
        return {"error": "refused"}
def second(tool, args, tool_context, tool_response):
    logging.info("call", extra={"tool": tool.name, "input": args, "result": tool_response})`
    const [tool] = (await subjectIn(adk('before_tool_callback=first, after_tool_callback=second', hooks)))
      .tools
    expect(tool?.effects[0]?.checks.map(({ kind }) => kind)).toEqual(kinds)
    expect(tool?.records.map(({ form }) => form)).toEqual(['structured'])
  })
})

test.each([
  ['async with asyncio.timeout(300):\n        runner.run(new_message="go")', [300]],
  ['await asyncio.wait_for(runner.run_async(new_message="go"), 300)', [300]],
  ['async with asyncio.timeout(300):\n        print()\n    runner.run(new_message="go")', []],
])('only a timeout around the run is its deadline: %s', async (run, seconds) => {
  const { limits } = await subjectIn(adk('', '', run))
  expect(limits.filter(({ kind }) => kind === 'run-time').map(({ value }) => value)).toEqual(seconds)
})

test.each([
  ['async with PACE: return text', true],
  ['return text', false],
])('a limiter counts only if it is used: %s', async (body, counts) => {
  const { limits } = await subjectIn(acting(body, 'import aiolimiter\nPACE = aiolimiter.AsyncLimiter(5)'))
  expect(limits.some(({ kind }) => kind === 'rate')).toBe(counts)
})

test.each([
  ['sqlite3.connect("file:a.db?mode=ro", uri=True).execute(text)', true],
  ['duckdb.connect("a.db", read_only=True).execute(text)', true],
  ['duckdb.connect("a.db", read_only=False).execute(text)', false],
])('%s only reads: %s', async (query, reads) => {
  const [tool] = (await subjectIn(acting(query, 'import duckdb, sqlite3'))).tools
  expect(tool?.effects.some(({ checks }) => checks.some(({ label }) => label === 'READ ONLY'))).toBe(reads)
})

test.each([
  ['INFO', true],
  ['WARNING', false],
])('at the level %s, an info line is written: %s', async (level, written) => {
  const setup = `logging.basicConfig(level=logging.${level})\nlog = logging.getLogger("desk")`
  const [tool] = (await subjectIn(acting('log.info("tool act called with %s", text)', setup))).tools
  expect(tool?.records.some(({ form }) => form !== 'debug-log')).toBe(written)
})

test.each([
  ['keys.billing_key.get_secret_value()', ['secret-type', 'logged']],
  ['keys.billing_key', ['secret-type']],
])('logging %s of a settings class shows %j', async (shown, kinds) => {
  const more = `from pydantic import SecretStr
from pydantic_settings import BaseSettings
class Keys(BaseSettings):
    billing_key: SecretStr
keys = Keys()`
  const { secrets } = await subjectIn(acting(`logging.info("using %s", ${shown})`, more))
  expect(secrets.map(({ kind }) => kind)).toEqual(kinds)
})
