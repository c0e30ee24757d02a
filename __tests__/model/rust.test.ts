import { describe, expect, test } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'

const CARGO = '[package]\nname = "notes-mcp"\nversion = "0.1.0"\n'

/** A server with one tool, `act`, whose arguments are `args`. */
const server = (body: string, more = ''): Record<string, string> => ({
  'Cargo.toml': CARGO,
  'src/main.rs': `
use rmcp::{handler::server::wrapper::Parameters, tool, tool_router, ServiceExt};
use std::path::{Path, PathBuf};
use tokio::process::Command;
struct Notes { root: PathBuf }
#[tool_router(server_handler)]
impl Notes {
    #[tool(description = "Acts")]
    async fn act(&self, Parameters(args): Parameters<Args>) -> Result<String, Error> {
        ${body}
        Ok(String::new())
    }
}
${more}
fn main() { Notes { root: PathBuf::from("notes") }.serve(rmcp::transport::stdio()); }`,
})

const effectsOf = async (body: string, more?: string): Promise<string[] | undefined> =>
  effectsByTool(await subjectIn(server(body, more))).act

test('a prefix that is stripped from a text keeps no path in a folder', async () => {
  const body = 'let path = self.root.join(&args.name); path.strip_prefix("/help"); std::fs::read(path)?;'
  expect(await effectsOf(body)).toEqual(['whole file-read'])
})

describe('effects', () => {
  test.each([
    ['Command::new("sh").arg("-c").arg(&args.line).output().await?;', 'whole execute'],
    ['let mut git = Command::new("git"); git.args(["log", &args.rev]); git.spawn()?;', 'part execute'],
    ['reqwest::Client::new().get(&args.url).send().await?;', 'whole fetch'],
    [
      'reqwest::Client::new().delete(format!("https://api.example.com/n/{}", args.id)).send().await?;',
      'part remote-delete',
    ],
    ['let name = args.name; std::fs::write(format!("{name}.md"), "")?;', 'whole file-write'],
    ['let text = json!({ "text": std::fs::read_to_string(&args.path)? });', 'whole file-read'],
    [
      'tokio::select! { _ = tick() => {} done = tokio::fs::remove_file(&args.path) => { done?; } }',
      'whole file-delete',
    ],
    ['args.paths.iter().map(|path| std::fs::remove_file(path)).collect::<Vec<_>>();', 'whole file-delete'],
    ['rusqlite::Connection::open("a.db")?.execute(&args.sql, [])?;', 'whole query'],
  ])('%s', async (body, effect) => {
    expect(await effectsOf(body)).toEqual([effect])
  })
})

describe('a check that returns an error', () => {
  const CHECK = `fn check(root: &Path, path: &Path) -> anyhow::Result<()> {
    anyhow::ensure!(path.canonicalize()?.starts_with(root), "outside");
    Ok(())
  }`
  const after = (use: string): Promise<string[] | undefined> =>
    effectsOf(
      `let path = self.root.join(&args.name); ${use.replace('CALL', 'check(&self.root, &path)')} std::fs::remove_file(path)?;`,
      CHECK,
    )

  test.each([
    'CALL?;',
    'CALL.unwrap();',
    'if let Err(error) = CALL { return Err(error); }',
    'if CALL.is_err() { return Ok("no".into()); }',
    'let Ok(()) = CALL else { return Ok("no".into()) };',
    'match CALL { Ok(_) => {} Err(error) => return Err(error) }',
  ])('guards what follows %s', async (use) => {
    expect(await after(use)).toEqual(['whole file-delete path-containment'])
  })

  test.each(['CALL;', 'let _ = CALL;', 'CALL.ok();', 'if let Err(error) = CALL { eprintln!("{error}"); }'])(
    'guards nothing after %s',
    async (use) => {
      expect(await after(use)).toEqual(['whole file-delete'])
    },
  )
})

test('a variable hides a function only in its own block', async () => {
  const body = 'if let Some(erase) = args.flag { println!("{erase}"); } erase(&args.path);'
  expect(await effectsOf(body, 'fn erase(path: &str) { std::fs::remove_file(path); }')).toEqual([
    'whole file-delete',
  ])
})

test('names are followed through modules, globs, traits and the crates of a workspace', async () => {
  const files = server('use shelf::prelude::*; Disk::default().erase(&args.path);')
  const subject = await subjectIn({
    'Cargo.toml': '[workspace]\nmembers = ["app", "shelf"]\n',
    'app/Cargo.toml': CARGO,
    'app/src/main.rs': files['src/main.rs'] ?? '',
    'shelf/Cargo.toml': '[package]\nname = "shelf"\n',
    'shelf/src/lib.rs':
      'mod disk; pub mod prelude; pub trait Store { fn raw(&self, path: &str); fn erase(&self, path: &str) { self.raw(path) } }',
    'shelf/src/prelude.rs': 'pub use super::disk::Local as Disk;',
    'shelf/src/disk/mod.rs':
      '#[derive(Default)] pub struct Local { n: u8 } impl crate::Store for Local { fn raw(&self, path: &str) { std::fs::remove_file(path); } }',
  })
  expect(effectsByTool(subject)).toEqual({ act: ['whole file-delete'] })
})

test('tools whose router waits for a flag are off by default', async () => {
  const subject = await subjectIn({
    'Cargo.toml': CARGO,
    'src/main.rs': `
use rmcp::{tool, tool_router, ServerHandler};
#[derive(clap::Parser)] struct Cli { #[arg(long)] allow_writes: bool }
struct Notes { router: Router }
#[tool_router(router = reads)] impl Notes { #[tool] fn read(&self, path: String) { std::fs::read(path); } }
#[tool_router(router = writes)] impl Notes { #[tool(name = "erase")] fn remove(&self, path: String) { std::fs::remove_file(path); } }
impl ServerHandler for Notes {}
fn main() {
    let mut router = Notes::reads();
    if Cli::parse().allow_writes { router += Notes::writes(); }
    Notes { router }.serve(stdio());
}`,
  })
  expect(effectsByTool(subject)).toEqual({ read: ['whole file-read'], '(erase)': ['whole file-delete'] })
})

test('a hand-written loop is an agent, with a tool for each arm', async () => {
  const subject = await subjectIn({
    'Cargo.toml': '[package]\nname = "helper"\n',
    'src/main.rs': `
use serde_json::json;
fn main() {
    let tools = json!([{ "name": "shell", "input_schema": {} }, { "name": "read", "input_schema": {} }]);
    for _ in 0..20 {
        let body = json!({ "tools": tools });
        let call: serde_json::Value = reqwest::blocking::Client::new().post("https://api.anthropic.com/v1/messages").json(&body).send().unwrap().json().unwrap();
        match call["name"].as_str().unwrap() {
            "shell" => { std::process::Command::new("sh").arg("-c").arg(&call["input"]["line"]).output(); }
            "read" => { std::fs::read(&call["input"]["path"]); }
            _ => break,
        }
    }
}`,
  })
  expect(subject.kind).toBe('agent')
  expect(effectsByTool(subject)).toEqual({ shell: ['whole execute'], read: ['whole file-read'] })
  expect(subject.limits).toMatchObject([{ kind: 'steps', value: 20 }])
})

test('a Rig agent has the tools that it is built with', async () => {
  const subject = await subjectIn({
    'Cargo.toml': '[package]\nname = "helper"\n',
    'src/main.rs': `
use rig::{completion::ToolDefinition, providers::openai, tool::Tool};
struct Erase;
impl Tool for Erase {
    const NAME: &'static str = "erase";
    async fn definition(&self, _: String) -> ToolDefinition {
        ToolDefinition { name: Self::NAME.to_string(), description: "Erases".to_string(), parameters: json!({}) }
    }
    async fn call(&self, args: Self::Args) -> Result<(), Error> { std::fs::remove_file(args.path) }
}
fn main() { openai::Client::from_env().agent("gpt").tool(Erase).build().prompt("tidy up"); }`,
  })
  expect(effectsByTool(subject)).toEqual({ erase: ['whole file-delete'] })
})

test('test modules are left out, and a macro that may act leaves its file unread', async () => {
  const tests = '#[cfg(test)] mod tests { #[test] fn wipes() { std::fs::remove_dir_all(folder()); } }'
  expect(await subjectIn(server('', tests))).toMatchObject({ untraced: [], unread: [] })
  const macro = 'macro_rules! run { ($line:expr) => { Command::new($line).output() } }'
  expect((await subjectIn(server('run!(args.line);', macro))).unread).toEqual(['src/main.rs'])
})

test('what a parser has gathered from the model is still the model’s', async () => {
  const parser = `#[derive(Default)] struct LineParser { lines: Vec<String> }
  impl LineParser {
    fn feed(&mut self, piece: &str) { if let Some(last) = self.lines.last_mut() { last.push_str(piece); } }
    fn finish(self) -> Vec<String> { self.lines }
  }`
  const body =
    'let mut parser = LineParser::default(); parser.feed(&args.text); for path in parser.finish() { std::fs::remove_file(path); }'
  expect(await effectsOf(body, parser)).toEqual(['whole file-delete'])
})
