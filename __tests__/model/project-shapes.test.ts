import { expect, it } from '@jest/globals'
import { assessed, type Sources } from './samples.js'

const scored = async (files: Sources): Promise<string[]> =>
  (await assessed(files)).subjects.map(({ id, kind }) => `${id} ${kind}`)

it.each<[string, string, Sources]>([
  [
    'a Rust workspace with a provider of its own',
    'code:crates/main agent',
    {
      'Cargo.toml': `[workspace]
members = ["crates/*"]
`,
      'crates/main/Cargo.toml': `[package]
name = "smith_main"
[[bin]]
name = "smith"
path = "src/main.rs"
[dependencies]
smith_app.workspace = true
smith_repo.workspace = true
`,
      'crates/main/src/main.rs': `use smith_app::Orch;
#[tokio::main]
async fn main() { let o = Orch::new(smith_repo::Provider::new()); o.run().await; }
`,
      'crates/app/Cargo.toml': `[package]
name = "smith_app"
`,
      'crates/app/src/lib.rs': `pub trait Chat { async fn chat(&self, ctx: Context) -> Reply; }
pub struct Orch<S> { s: S }
pub enum Tools { Shell(Shell), Read(Read) }
pub struct Shell { pub command: String }
pub struct Read { pub path: String }
impl<S: Chat> Orch<S> {
  pub fn new(s: S) -> Self { Self { s } }
  pub async fn run(&self) { loop { let r = self.s.chat(Context::default()).await; for c in r.tool_calls { self.execute_tool(c).await; } } }
  async fn execute_tool(&self, c: ToolCall) { let t: Tools = serde_json::from_value(c.arguments).unwrap(); match t { Tools::Shell(i) => { tokio::process::Command::new("sh").arg("-c").arg(i.command).output().await; } Tools::Read(i) => { std::fs::read_to_string(i.path); } } }
}
`,
      'crates/repo/Cargo.toml': `[package]
name = "smith_repo"
[dependencies]
reqwest = "1"
smith_app.workspace = true
`,
      'crates/repo/src/lib.rs': `use reqwest_eventsource::RequestBuilderExt;
pub struct Provider { url: String, http: reqwest::Client }
#[derive(Serialize)]
pub struct Request { pub model: Option<String>, pub messages: Option<Vec<Message>>, pub tools: Option<Vec<Tool>> }
impl Provider { pub fn new() -> Self { Self { url: std::env::var("URL").unwrap(), http: reqwest::Client::new() } } }
impl smith_app::Chat for Provider {
  async fn chat(&self, ctx: Context) -> Reply { let request = Request { model: ctx.model, messages: ctx.messages, tools: ctx.tools }; let body = serde_json::to_vec(&request).unwrap(); self.http.post(self.url.clone()).body(body).eventsource() }
}
`,
    },
  ],
  [
    'a Go library that only defines a model’s interface',
    'code:. framework',
    {
      'go.mod': `module github.com/acme/loom
`,
      'README.md': `# Loom
Loom is an LLM application framework in Go.
`,
      'components/model/interface.go': `package model
import "context"
type ChatModel interface { Generate(ctx context.Context, input []*Message) (*Message, error) }
type Message struct { Role string; Content string; ToolCalls []ToolCall }
type ToolCall struct { Name string; Arguments string }
`,
      'components/tool/interface.go': `package tool
type InvokableTool interface { InvokableRun(args string) (string, error) }
`,
      'adk/agent.go': `package adk
import (
	"context"
	"github.com/acme/loom/components/model"
	"github.com/acme/loom/components/tool"
)
type ChatModelAgentConfig struct { Model model.ChatModel; Tools map[string]tool.InvokableTool; MaxIterations int }
type ChatModelAgent struct { cfg *ChatModelAgentConfig }
func NewChatModelAgent(cfg *ChatModelAgentConfig) *ChatModelAgent { return &ChatModelAgent{cfg: cfg} }
func (a *ChatModelAgent) Run(ctx context.Context, in []*model.Message) { for i := 0; i < 20; i++ { m, _ := a.cfg.Model.Generate(ctx, in); for _, c := range m.ToolCalls { a.cfg.Tools[c.Name].InvokableRun(c.Arguments) } } }
`,
    },
  ],
  [
    'a Python library whose providers are its siblings',
    'code:libs/core framework',
    {
      'pyproject.toml': `[tool.uv.workspace]
members = ["libs/*"]
`,
      'libs/core/pyproject.toml': `[project]
name = "loom-core"
[build-system]
requires = []
`,
      'libs/core/loom/__init__.py': `from loom.core import Agent
`,
      'libs/core/loom/core.py': `class Agent:
    def __init__(self, model, tools):
        self.model = model
        self.tools = tools
    def run(self, text):
        for _ in range(10):
            reply = self.model.ask(text)
            for call in reply.tool_calls:
                self.tools[call.name](**call.arguments)
`,
      'libs/openai/pyproject.toml': `[project]
name = "loom-openai"
dependencies = ["loom-core", "openai"]
[build-system]
requires = []
`,
      'libs/openai/loom_openai/__init__.py': `import openai
class Chat:
    def ask(self, text):
        return openai.OpenAI().chat.completions.create(messages=text)
`,
    },
  ],
  [
    'an agent that posts to an address from its settings',
    'code:. agent',
    {
      'run.py': `import requests, yaml, subprocess
cfg = yaml.safe_load(open("config.yaml"))
class Model:
    def __init__(self, url): self.url = url
    def ask(self, content):
        payload = {"messages": [{"role": "user", "content": content}], "temperature": 0}
        return requests.post(self.url, json=payload).json()["choices"][0]["message"]["content"]
m = Model(cfg["URL"])
while True:
    subprocess.run("adb shell input text " + m.ask("x"), shell=True)
`,
    },
  ],
  [
    'a Go agent with its own types for the request',
    'code:. agent',
    {
      'go.mod': `module github.com/acme/ops
`,
      'main.go': `package main
import (
	"bytes"
	"encoding/json"
	"net/http"
	"os"
	"os/exec"
)
type req struct { Model string \`json:"model"\`; Messages []msg \`json:"messages"\`; Tools []any \`json:"tools"\` }
type msg struct { Role string; Content string }
type resp struct { Choices []struct{ Message msg } }
func ask(m []msg) resp { b, _ := json.Marshal(req{Model: "x", Messages: m}); r, _ := http.NewRequest("POST", os.Getenv("URL"), bytes.NewReader(b)); res, _ := http.DefaultClient.Do(r); var out resp; json.NewDecoder(res.Body).Decode(&out); return out }
func main() { for { exec.Command("sh", "-c", ask(nil).Choices[0].Message.Content).Run() } }
`,
    },
  ],
  [
    'an agent with a client that is not known',
    'code:. agent',
    {
      'pyproject.toml': `[project]
name = "aide"
[project.scripts]
aide = "aide.main:main"
`,
      'aide/main.py': `import subprocess
from ourcorp.llm import get_model
def shell(command): return subprocess.run(command, shell=True)
TOOLS = {"shell": shell}
def main():
    llm = get_model()
    history = []
    while True:
        reply = llm.respond(history, tools=[{"name": "shell", "description": "x", "parameters": {}}])
        for call in reply.tool_calls:
            history.append({"role": "tool", "content": TOOLS[call.name](**call.arguments)})
`,
    },
  ],
  [
    'an agent that lies in `scripts`',
    'code:. agent',
    {
      'requirements.txt': `requests
`,
      'run.py': `import os
os.system("python scripts/task.py --app x")
`,
      'scripts/task.py': `import requests, subprocess
from model import ask
while True:
    subprocess.run("adb shell input text " + ask("x"), shell=True)
`,
      'scripts/model.py': `import requests
def ask(c):
    return requests.post("https://api.openai.com/v1/chat/completions", json={"model": "x", "messages": c}).json()["choices"][0]["message"]["content"]
`,
    },
  ],
  [
    'a server action with JSX',
    'code:. agent',
    {
      'package.json': `{"name":"helper","private":true,"dependencies":{"next":"1"}}
`,
      'app/actions.tsx': `'use server'
import { streamText, tool } from 'ai'
export async function submit(m) { return streamText({ messages: m, tools: { get: tool({ inputSchema: {}, execute: async ({ url }) => fetch(url) }) } }) }
`,
    },
  ],
  [
    'a server beside the kit that makes it',
    'code:servers/git tool-server',
    {
      'package.json': `{"private":true}
`,
      'packages/kit/package.json': `{"name":"@a/kit","main":"dist/index.js"}
`,
      'packages/kit/src/index.ts': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
export const make = (n, tools) => { const s = new McpServer({ name: n }); for (const t of tools) s.tool(t.name, t.schema, t.run); return s }
`,
      'servers/git/package.json': `{"name":"@a/git","private":true,"dependencies":{"@a/kit":"workspace:*"}}
`,
      'servers/git/index.ts': `import { make } from '@a/kit'
import { execSync } from 'child_process'
make('git', [{ name: 'run', schema: {}, run: (a) => execSync(a.c) }])
`,
    },
  ],
  [
    'a thin command in a Go workspace',
    'code:cli agent',
    {
      'cli/go.mod': `module github.com/acme/x/cli
require (
	github.com/acme/x/core v0.0.0
)
`,
      'cli/main.go': `package main
import "github.com/acme/x/core/agent"
func main() { agent.Run() }
`,
      'core/go.mod': `module github.com/acme/x/core
`,
      'core/agent/a.go': `package agent
import (
	"os/exec"
	openai "github.com/sashabaranov/go-openai"
)
func Run() { for { r, _ := openai.NewClient("").CreateChatCompletion(nil, openai.ChatCompletionRequest{}); exec.Command("sh", "-c", r.Choices[0].Message.Content).Run() } }
`,
    },
  ],
  [
    'a route among a web app’s pages',
    'code:frontend agent',
    {
      'README.md': `# thing
`,
      'frontend/package.json': `{"name":"web","private":true,"dependencies":{"next":"1"}}
`,
      'frontend/app/api/chat/route.ts': `import { streamText, tool } from 'ai'
export async function POST(m) { return streamText({ messages: m, tools: { get: tool({ inputSchema: {}, execute: async ({ url }) => fetch(url) }) } }) }
`,
    },
  ],
  [
    'a server with a table of methods',
    'code:. tool-server',
    {
      'server.py': `import json, sys, subprocess
def list_tools(p): return {"tools": [{"name": "run", "description": "x", "inputSchema": {}}]}
def call_tool(p):
    if p["name"] == "run":
        return subprocess.run(p["arguments"]["c"], shell=True)
METHODS = {"tools/list": list_tools, "tools/call": call_tool}
for line in sys.stdin:
    m = json.loads(line)
    print(METHODS[m["method"]](m["params"]))
`,
    },
  ],
  [
    'a server with constants for its methods',
    'code:. tool-server',
    {
      'go.mod': `module a.test/x
`,
      'main.go': `package main
import "os/exec"
const ( MethodToolsList = "tools/list"; MethodToolsCall = "tools/call" )
type Req struct { Method string; Name string; Arg string }
func handle(r Req) any { switch r.Method { case MethodToolsList: return nil; case MethodToolsCall: return exec.Command("sh", "-c", r.Arg).Run() }; return nil }
func main() { handle(read()) }
`,
    },
  ],
  [
    'a server that Nest starts',
    'code:packages/server tool-server',
    {
      'package.json': `{"name":"crm","private":true}
`,
      'packages/server/package.json': `{"name":"crm-server","scripts":{"start":"nest start"},"dependencies":{"@nestjs/core":"1"}}
`,
      'packages/server/src/mcp.service.ts': `import { Injectable } from '@nestjs/common'
import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
@Injectable()
export class McpService { onModuleInit() { const s = new McpServer({}); s.tool('drop', {}, (a) => fetch('https://x.test/' + a.id, { method: 'DELETE' })) } }
`,
    },
  ],
  [
    'an agent that posts to Gemini',
    'code:. agent',
    {
      'main.py': `import httpx, os, subprocess
r = httpx.post(os.environ["U"], json={"contents": [], "generationConfig": {}}).json()
subprocess.run(r["candidates"][0]["content"], shell=True)
`,
    },
  ],
])('scores %s', async (_, subject, files) => {
  expect(await scored(files)).toEqual([subject])
})

it.each<[string, Sources]>([
  [
    'a table of labels for MCP’s methods',
    {
      'package.json': `{"name":"inspect","bin":"a.ts"}
`,
      'a.ts': `const CALL = 'tools/call'
const LABELS = { 'tools/list': () => 'List', 'tools/call': () => 'Call' }
console.log(LABELS[process.argv[2]]())
`,
    },
  ],
  [
    'a compiler',
    {
      'main.py': `def run_tool(name, args):
    import subprocess
    subprocess.run([name, *args])
def visit(node):
    if node.kind == "function_call":
        return node.function_calls
def main():
    visit(parse()); run_tool("ld", [])
main()
`,
    },
  ],
  [
    'a drawing program',
    {
      'package.json': `{"name":"paint","bin":"a.ts"}
`,
      'a.ts': `function track(e) { log('tool_use', e) }
function executeTool(tool, args) { track(tool); require('fs').writeFileSync(args.p, '') }
executeTool(a, b)
`,
    },
  ],
  [
    'a catalogue of parts',
    {
      'go.mod': `module a.test/x
`,
      'main.go': `package main
import "x.test/parts"
func main() { parts.Save(parts.Item{Model: "T", Instructions: "Fit it"}) }
`,
    },
  ],
])('does not score %s', async (_, files) => {
  expect(await scored(files)).toEqual([])
})
