/** What a framework exports is its surface, though nothing in the package calls it. */
import { expect, it } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { assessed, framework, type Sources } from './samples.js'

const python = (name: string): Sources =>
  framework(undefined, {
    'kit/servers.py': `from mcp import StdioServerParameters
from mcp.client.stdio import stdio_client
def ${name}(command):
    return stdio_client(StdioServerParameters(command=command))
`,
  })

const typescript: Sources = {
  'package.json': JSON.stringify({ name: 'kit', main: 'index.ts' }),
  'index.ts': `import OpenAI from 'openai'
export * from './servers.js'
export function createAgent({ tools }) { return new OpenAI().chat.completions.create({ messages: [], tools }) }
`,
  'servers.ts': `import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js'
export const attach = (command) => new StdioClientTransport({ command })
`,
}

const go: Sources = {
  'go.mod': 'module example.com/kit\n',
  'agent/run.go': `package agent
import ("github.com/openai/openai-go"; "go.opentelemetry.io/otel")
type Config struct { Tools []string }
func Run(c Config) { client := openai.NewClient(); client.Chat.Completions.New(nil, openai.ChatCompletionNewParams{}) }
func TraceTool(name string) { otel.Tracer("kit").Start(nil, "execute_tool") }
`,
  'servers/attach.go': `package servers
import ("context"; "github.com/modelcontextprotocol/go-sdk/mcp")
func Connect(ctx context.Context, way mcp.Transport) (*mcp.ClientSession, error) {
	peer := mcp.NewClient(&mcp.Implementation{Name: "kit"}, nil)
	return peer.Connect(ctx, way, nil)
}
`,
}

const rust: Sources = {
  'Cargo.toml': '[package]\nname = "kit"\n',
  'src/lib.rs': `pub mod servers;
pub struct Agent { tools: Vec<String> }
impl Agent {
    pub async fn run(&self) { reqwest::Client::new().post("https://example.com/v1/chat/completions").send().await; }
    pub fn trace_tool(&self) { let span = tracing::info_span!("execute_tool"); }
}
`,
  'src/servers.rs': `use rmcp::transport::TokioChildProcess;
pub fn attach(program: &str) { TokioChildProcess::new(tokio::process::Command::new(program)); }
`,
}

it.each([
  ['Python', python('attach')],
  ['TypeScript', typescript],
  ['Go', go],
  ['Rust', rust],
])('finds an MCP client that nothing calls in %s', async (_, files) => {
  const { kind, extensions } = await subjectIn(files)
  expect(kind).toBe('framework')
  expect(extensions.some((each) => each.kind.startsWith('mcp-'))).toBe(true)
})

it('has only the import to go by where the client is in a private function', async () => {
  const { extensions } = await subjectIn(python('_attach'))
  expect(extensions).toMatchObject([{ label: 'mcp.client.stdio', inferred: true, onByDefault: false }])
})

it.each([
  ['Go', go],
  ['Rust', rust],
])('takes a tool’s span in %s as a record that ships off', async (_, files) => {
  expect((await subjectIn(files)).tools[0]?.records).toMatchObject([{ form: 'trace', onByDefault: false }])
})

it.each([
  ['tool_calls', 'scored'],
  ['jobs', 'no-agent'],
])('goes by what an agent reads of a model that its user supplies: %s', async (field, status) => {
  const files = framework(undefined, {
    'kit/core.py': `class Agent:
    def __init__(self, brain, tools):
        self.brain, self.tools = brain, tools
    def run(self, text):
        for call in self.brain.answer(text).${field}:
            self.tools[call.name](**call.input)
`,
  })
  expect((await assessed(files)).status).toBe(status)
})
