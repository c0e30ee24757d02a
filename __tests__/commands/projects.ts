/** The smallest project around an example of `rubric/fixes/`. Its last function becomes a tool. */
import type { Dialect } from '../../src/commands/fixes.js'

type Files = Record<string, string>

const lastName = (code: string, pattern: RegExp): string | undefined =>
  [...code.matchAll(pattern)].at(-1)?.[1]
const indented = (code: string): string => code.replace(/^(?=.)/gm, '    ')

function python(code: string): Files {
  const tool = lastName(code, /^def (\w+)\(/gm) ?? ''
  const agent = /Agent\(/.test(code)
    ? ''
    : `agent = Agent(name="example", tools=[${tool && `function_tool(${tool})`}])`
  const main = [
    'import hmac, html, json, os, re, subprocess, time',
    'from pathlib import Path',
    'from urllib.parse import urlparse',
    ...(code.includes('FastMCP') ? [code] : ['from agents import Agent, Runner, function_tool']),
    ...(code.includes('@app')
      ? ['from fastapi import FastAPI, HTTPException, Request', 'app = FastAPI()']
      : []),
    ...(code.includes('FastMCP')
      ? []
      : [code, agent, code.includes('Runner.') ? '' : 'Runner.run_sync(agent, "task")']),
  ]
  return { 'main.py': main.join('\n') }
}

function typescript(code: string): Files {
  const tool = lastName(code, /^(?:async )?function (\w+)\(/gm)
  const main = [
    "import { execFileSync, execSync } from 'node:child_process'",
    "import fs from 'node:fs/promises'",
    "import os from 'node:os'",
    "import path from 'node:path'",
    "import * as sdk from '@openai/agents'",
    "import { z } from 'zod'",
    code,
  ]
  const tools = tool
    ? `sdk.tool({ name: 'tool', parameters: z.object({ text: z.string() }), execute: ({ text }, extra) => ${tool}(text, extra) })`
    : ''
  if (code.includes('McpServer'))
    main.push(
      "import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js'",
      'await server.connect(new StdioServerTransport())',
    )
  else if (code.includes('new Agent(')) main.push("await sdk.run(agent, 'task')")
  else if (!code.includes('query('))
    main.push(`await sdk.run(new sdk.Agent({ name: 'example', tools: [${tools}] }), 'task')`)
  return { 'package.json': '{ "name": "example", "bin": "main.ts" }', 'main.ts': main.join('\n') }
}

const GO_IMPORTS = `context encoding/json errors fmt html log/slog net/http net/url os os/exec path/filepath regexp slices time
  github.com/mark3labs/mcp-go/mcp github.com/mark3labs/mcp-go/server`

function go(code: string): Files {
  const tool = lastName(code, /^func (\w+)\(\w+ string\)/gm) ?? 'fmt.Println'
  const main = `func main() {
    s := server.NewMCPServer("example", "1.0.0")
    s.AddTool(mcp.NewTool("tool", mcp.WithString("text")), func(ctx context.Context, call mcp.CallToolRequest) (*mcp.CallToolResult, error) {
      result, err := ${tool}(call.GetString("text", ""))
      return mcp.NewToolResultText(fmt.Sprint(result)), err
    })
    server.ServeStdio(s)
  }`
  const imports = GO_IMPORTS.split(/\s+/).map((name) => `import "${name}"`)
  return {
    'go.mod': 'module example.com/example\n\nrequire github.com/mark3labs/mcp-go v0.58.0\n',
    'main.go': ['package main', ...imports, code, code.includes('func main') ? '' : main, ''].join('\n'),
  }
}

function rust(code: string): Files {
  const tool = lastName(code, /^(?:async )?fn (\w+)\(\w+: &str\)/gm) ?? 'Some'
  const server = `#[tool_router(server_handler)]
    impl Notes {
      #[tool(description = "An example")]
      async fn tool(&self, Parameters(args): Parameters<Args>) -> Result<String> {
        Ok(format!("{:?}", ${tool}(&args.text)${code.includes('async fn') ? '.await' : ''}?))
      }
    }`
  const main = `use std::{env, fs, path::Path, process::Command, time::Duration};
    use anyhow::{bail, Result};
    use rmcp::{handler::server::wrapper::Parameters, tool, tool_router, transport::stdio, ServiceExt};
    #[derive(serde::Deserialize)]
    struct Args { text: String }
    struct Notes {}
    ${code}
    ${code.includes('impl Notes') ? '' : server}
    #[tokio::main]
    async fn main() -> Result<()> {
      ${code.includes('fn load_settings') ? 'load_settings();' : ''}
      ${code.includes('fn browser') ? '().serve(browser()?).await?;' : ''}
      Notes {}.serve(stdio()).await?.waiting().await?;
      Ok(())
    }`
  const crates = [
    'anyhow',
    'dialoguer',
    'dirs',
    'dotenvy',
    'regex',
    'reqwest',
    'rmcp',
    'serde',
    'tokio',
    'tracing',
  ]
  return {
    'Cargo.toml': `[package]\nname = "example"\n\n[dependencies]\n${crates.map((name) => `${name} = "1"\n`).join('')}`,
    'src/main.rs': main,
  }
}

const AGENT_STEP = `  - run: gemini --yolo --prompt "Label the issue"
    env:
      GEMINI_API_KEY: \${{ secrets.GEMINI_API_KEY }}
      GITHUB_TOKEN: \${{ github.token }}`

function workflow(code: string): Files {
  const job = [
    code.includes('runs-on:') ? '' : 'runs-on: ubuntu-latest',
    code.includes('permissions:') ? '' : 'permissions: { contents: write, issues: write }',
    code,
    code.includes('steps:') ? '' : 'steps:',
    code.includes('prompt:') ? '' : AGENT_STEP,
  ]
  const event = code.includes('pull_request') ? 'pull_request_target' : 'issues'
  return { '.github/workflows/agent.yml': `on: ${event}\njobs:\n  agent:\n${indented(job.join('\n'))}\n` }
}

function ghAw(code: string): Files {
  const trigger = code.startsWith('on:') ? '' : 'on:\n  issues:\n'
  return { '.github/workflows/agent.md': `---\n${trigger}${code}\n---\n\nLabel the issue.\n` }
}

export function projectAround(dialect: Dialect, file: string, code: string): Files {
  if (dialect === 'settings') return { [file]: code }
  const own: Partial<Record<Dialect, (code: string) => Files>> = {
    python,
    typescript,
    go,
    rust,
    'gh-aw': ghAw,
  }
  return (own[dialect] ?? workflow)(code)
}
