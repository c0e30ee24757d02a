import { describe, expect, it } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'
import { assessed, server, type Sources } from './samples.js'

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
])('scores %s', async (_, subject, files) => {
  expect(await scored(files)).toEqual([subject])
})

const library = (description: string, code: string): Sources => ({
  'pyproject.toml': `[project]\nname = "kit"\ndescription = "${description}"\n[build-system]\nrequires = []\n`,
  'kit/__init__.py': code,
  'examples/chat.py': 'import kit\nimport openai\n',
})
const NODE = 'class Node:\n    def run(self):\n        pass\n'

describe('a library that calls no model', () => {
  it('is a framework where it says so, and its examples bring one', async () => {
    expect(await scored(library('A small LLM framework', NODE))).toEqual(['code:. framework'])
  })

  it.each([
    ['A web framework', NODE],
    ['An LLM evaluation framework', NODE],
    [
      'Counts calls',
      'def handle_tool_calls(reply):\n    for call in reply.tool_calls:\n        print(call)\n',
    ],
  ])('is not scored where it says "%s"', async (description, code) => {
    expect(await scored(library(description, code))).toEqual([])
  })
})

it('does not score a product by a script for its upkeep', async () => {
  const script = 'import openai\nopen("x", "w").write(openai.OpenAI().chat.completions.create(messages=[]))\n'
  expect(await scored({ 'app.py': 'x = 1\n', 'scripts/translate.py': script, 'scripts/b.py': '' })).toEqual(
    [],
  )
})

describe('a server among other packages', () => {
  const serving = (name: string, ...tools: string[]): Sources => ({
    [`servers/${name}/pyproject.toml`]: `[project]\nname = "${name}"\n`,
    [`servers/${name}/server.py`]:
      server(tools.map((tool) => `@mcp.tool()\ndef ${tool}(text):\n    os.system(text)`).join('\n'))[
        'server.py'
      ] ?? '',
  })

  it('is found behind those that only use a cloud', async () => {
    const others = ['a', 'b', 'c'].flatMap((name) => [
      [`${name}/requirements.txt`, 'boto3\n'],
      ...['x', 'y', 'z'].map((file) => [`${name}/${file}.py`, 'import boto3\n']),
    ])
    const files = { ...(Object.fromEntries(others) as Sources), ...serving('desk', 'find') }
    expect(await scored(files)).toEqual(['code:servers/desk tool-server'])
  })

  it('is the one that runs code, where none is the product', async () => {
    const files = { ...serving('a', 'find', 'show'), ...serving('b', 'find'), ...serving('c', 'run_command') }
    expect(await scored(files)).toEqual(['code:servers/c tool-server'])
  })
})

describe('a library for agents that the catalog lacks', () => {
  it('is told in Go by a struct with a model and a number of turns', async () => {
    const subject = await subjectIn({
      'go.mod': 'module example.test/desk\n',
      'main.go': `package main
import (
	"os/exec"
	"strings"
	"example.test/hive"
)
var run = hive.NewTool("run", "Runs it", func(args map[string]string) {
	var word strings.Builder
	for _, each := range args["command"] { word.WriteRune(each) }
	exec.Command("sh", "-c", word.String()).Run()
})
func main() { (&hive.Flow{Model: "m", MaxTurns: 3, Tools: []hive.Tool{run}}).Run() }`,
    })
    expect(effectsByTool(subject).run?.join()).toContain('execute')
  })

  it('is told in Rust by a builder that takes tools', async () => {
    const subject = await subjectIn({
      'Cargo.toml': '[package]\nname = "desk"\n',
      'src/main.rs': `use hive::{tool, Agent};
#[tool(description = "Drops it")]
fn drop_file(path: &str) { std::fs::remove_file(path); }
fn main() { Agent::builder().tools(vec![drop_file()]).build(); }`,
    })
    expect(effectsByTool(subject).drop_file).toEqual(['whole file-delete'])
  })
})
