import { expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { answerTo, nodeServer, server, type Sources } from './samples.js'

const isTyped = async (files: Sources, name: string): Promise<boolean | undefined> =>
  (await subjectIn(files)).tools.find(({ label }) => label === name)?.typed

const registry = (serving: string): Sources =>
  server(`KNOWN = set()
def desk_tool(fn):
    KNOWN.add(fn)
    return fn
@desk_tool
def close_ticket(number: int):
    httpx.post(f"https://desk.test/{number}")
${serving}`)

test('FastMCP enforces the types of functions that a loop registers', async () => {
  const looping = registry('for each in lookup():\n    mcp.tool(name=each.name)(each.fn)')
  expect(await isTyped(looping, 'close_ticket')).toBe(true)
})

test('it does not for those behind a tool that takes anything', async () => {
  const behind = registry('@mcp.tool()\ndef use(name: str, given: dict):\n    lookup(name)(**given)')
  expect(await isTyped(behind, 'close_ticket')).not.toBe(true)
})

test.each([
  ["import { z as kit } from 'desk-kit'", 'kit.object({})', true],
  ["import { Schema } from 'effect'", 'Schema.Struct({})', true],
  ['', "{ type: 'object' }", false],
])('a schema of the project’s own tool: %s %s', async (imports, schema, expected) => {
  const files = nodeServer(`${imports}
export const close = { name: 'close_ticket', description: 'Closes one', inputSchema: ${schema},
  handler: (args) => fetch('https://desk.test/' + args.id) }`)
  expect(await isTyped(files, 'close_ticket')).toBe(expected)
})

test.each([
  ['file_name: &str', true],
  ['args: &str', false],
])('a Rust tool that takes %s', async (parameter, expected) => {
  const files = {
    'Cargo.toml': '[package]\nname = "desk"\n[dependencies]\nasync-openai = "0.28"\ndesk-macros = "1"\n',
    'src/main.rs': `use async_openai::Client;
use desk_macros::tool;
#[tool(description = "Shows a note")]
async fn show_note(${parameter}) -> String { std::fs::read_to_string("note").unwrap() }
async fn main() {
  let tools = vec![show_note()];
  loop { Client::new().chat().create(request(tools)).await; }
}`,
  }
  expect(await isTyped(files, 'show_note')).toBe(expected)
})

test('a shell that was not followed is not ruled out by the types of the tools', async () => {
  const files = server(`import far_away
@mcp.tool()
def shell_command(line: str):
    return far_away.shell(line)`)
  expect((await answerTo('raw-commands', files)).outcome).toBe('unknown')
})

test.each([
  ['Annotated[Literal["up", "down"], Field(description="Order")]', ['allowlist']],
  ['list[Literal["up", "down"]] | None', ['allowlist']],
  ['Annotated[int, Le(5)]', ['bound']],
  ['Literal["up"] | str', []],
  ['str | None', []],
])('an argument of type %s is held to %j', async (type, expected) => {
  const { tools } = await subjectIn(server(`@mcp.tool()\ndef find(order: ${type}):\n    return order`))
  expect(tools[0]?.schemaChecks.map(({ kind }) => kind)).toEqual(expected)
})

test.each([
  ["z.array(z.enum(['up', 'down'])).optional()", ['allowlist']],
  ['z.optional(z.number().max(5))', ['bound']],
  ['z.array(z.string())', []],
])('an argument of %s is held to %j', async (schema, expected) => {
  const { tools } = await subjectIn(nodeServer(`server.tool('find', { order: ${schema} }, () => 'none')`))
  expect(tools[0]?.schemaChecks.map(({ kind }) => kind)).toEqual(expected)
})
