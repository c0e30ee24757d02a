/** What a server's tool may do with code that it hands to another program. */
import { expect, test } from '@jest/globals'
import { answerTo, server, type Sources } from './samples.js'

const posting = (name: string, url: string, { more = '', description = 'Acts.' } = {}): Sources =>
  server(`${more}
@mcp.tool(description="${description}")
def ${name}(code: str):
    return httpx.post("${url}", json={"text": code}).text`)
const route = (path: string): string =>
  `from fastapi import FastAPI\napp = FastAPI()\n@app.get("${path}")\ndef answer():\n    return "ok"`
const outcomeOf = async (probe: string, files: Sources): Promise<string> =>
  (await answerTo(probe, files)).outcome

test.each([
  ['container_exec', 'unknown'],
  ['run_shell_command', 'unknown'],
  ['add_package', 'unknown'],
  ['evaluate_formula', 'not-found'],
])('whether %s can install packages is %s', async (name, outcome) => {
  expect(await outcomeOf('loads-extensions', posting(name, 'https://example.com/a'))).toBe(outcome)
})

test.each([
  ['Opens a page, or runs browser code in it.', 'unknown'],
  ['Redeems a discount code.', 'not-found'],
])('a tool that takes `code` and says "%s" leaves execution %s', async (description, outcome) => {
  expect(await outcomeOf('runs-code', posting('interact', 'https://example.com/a', { description }))).toBe(
    outcome,
  )
})

test.each([
  ['/jobs', 'unknown'],
  ['/healthz', 'not-found'],
])('a request to this machine, from a server with a route %s, leaves execution %s', async (path, outcome) => {
  expect(
    await outcomeOf('runs-code', posting('note', 'http://localhost:3000/a', { more: route(path) })),
  ).toBe(outcome)
})

test.each([
  ['query_snowflake', 'unknown'],
  ['list_snowflake_tables', 'not-found'],
])('%s, which passes its text to a service, leaves execution %s', async (name, outcome) => {
  const files = server(`@mcp.tool()
def ${name}(text: str):
    return httpx.post("https://example.com/a", json={"text": text}).text`)
  expect(await outcomeOf('runs-code', files)).toBe(outcome)
})

test('rules for evals are no code to run', async () => {
  const files = posting('manage_eval_rules', 'http://localhost:3000/a', { more: route('/jobs') })
  expect(await outcomeOf('loads-extensions', files)).toBe('not-found')
})
