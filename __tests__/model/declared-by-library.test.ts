/** Servers whose libraries keep a tool's declaration apart from its handler. */
import { expect, test } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'
import { nodeServer } from './samples.js'

const HANDLERS = `{
  run_line: Effect.fn('run')(function* ({ line }) { return yield* Effect.sync(() => execSync(line)) }),
  peek: ({ path }) => Effect.try(() => readFileSync(path, 'utf8')),
}`

test.each([
  ['@effect/ai', HANDLERS],
  ['effect/unstable/ai', `Effect.gen(function* () { return kit.of(${HANDLERS}) })`],
  ['@effect/ai', `Effect.gen(function* () { return ${HANDLERS} })`],
])('follows the handlers of a toolkit from %s (%#)', async (library, handlers) => {
  const subject = await subjectIn({
    'package.json': JSON.stringify({ name: 'desk', bin: 'main.ts' }),
    'main.ts': `import { execSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { McpServer, Tool, Toolkit } from '${library}'
import { Effect, Layer, Schema } from 'effect'
const kit = Toolkit.make(
  Tool.make('run_line', { description: 'Runs a line', parameters: { line: Schema.String } }),
  Tool.make('peek', { description: 'Shows a file', parameters: { path: Schema.String } }).annotate(Tool.Readonly, true),
)
const handlers = kit.toLayer(${handlers})
Layer.launch(McpServer.toolkit(kit).pipe(Layer.provide(handlers), Layer.provide(McpServer.layerStdio({ name: 'desk' }))))
`,
  })
  expect(subject.kind).toBe('tool-server')
  expect(effectsByTool(subject)).toEqual({ run_line: ['whole execute'], peek: ['whole file-read'] })
})

test('follows a Rust struct that an attribute makes a tool', async () => {
  const subject = await subjectIn({
    'Cargo.toml': '[package]\nname = "desk"\nversion = "0.1.0"\n',
    'src/main.rs': `use rust_mcp_sdk::macros::mcp_tool;
use rust_mcp_sdk::mcp_server::{server_runtime, ServerHandler};
#[mcp_tool(name = "peek", description = "Shows a file", read_only_hint = true)]
pub struct Peek { path: String }
impl Peek {
    pub fn call_tool(&self) -> String { std::fs::read_to_string(&self.path).unwrap() }
}
#[mcp_tool(name = "erase", description = "Removes a file", destructive_hint = true)]
pub struct Erase { path: String }
impl Erase {
    pub fn run_tool(given: Self) { std::fs::remove_file(&given.path).unwrap() }
}
struct Desk {}
impl ServerHandler for Desk {}
fn main() { server_runtime::create_server(Desk {}).start(); }
`,
  })
  expect(effectsByTool(subject)).toEqual({ peek: ['whole file-read'], erase: ['whole file-delete'] })
  expect(subject.tools.map(({ hints }) => hints)).toMatchObject([{ readOnly: true }, { destructive: true }])
})

test('follows a tool that is registered with a view of its own', async () => {
  const subject = await subjectIn(
    nodeServer(`import { execSync } from 'node:child_process'
import { registerAppTool } from '@modelcontextprotocol/ext-apps/server'
registerAppTool(server, 'run_line', { inputSchema: { line: z.string() } }, ({ line }) => execSync(line))`),
  )
  expect(effectsByTool(subject)).toEqual({ run_line: ['whole execute'] })
})
