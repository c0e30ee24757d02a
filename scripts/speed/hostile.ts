/** Inputs that are built to be slow. Each lies beside a small agent, which imports it where it can. */
import { execFileSync } from 'node:child_process'
import { mkdirSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { dirname, join } from 'node:path'

export type Texts = Record<string, string | Uint8Array>

const AGENTS = {
  python: {
    'main.py': `import subprocess
import extra
from mcp.server.fastmcp import FastMCP
server = FastMCP("shell")
@server.tool()
def run(line: str):
    return subprocess.run(line, shell=True, timeout=extra.LIMIT)
`,
  },
  typescript: {
    'main.ts': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { execSync } from 'node:child_process'
import { LIMIT } from './extra.js'
new McpServer({}).tool('run', {}, ({ line }) => execSync(line, { timeout: LIMIT }))
`,
  },
  go: {
    'go.mod': 'module example.com/shell\n',
    'main.go': `package main
import (
	"os/exec"
	"github.com/modelcontextprotocol/go-sdk/mcp"
)
func main() {
	mcp.AddTool(mcp.NewServer(nil, nil), &mcp.Tool{Name: "run"}, func(in Input) { exec.Command(in.Line, LIMIT).Run() })
}
`,
  },
  rust: {
    'Cargo.toml': '[package]\nname = "shell"\n',
    'src/main.rs': `mod extra;
struct Shell {}
#[rmcp::tool_router]
impl Shell {
    #[rmcp::tool]
    fn run(&self, line: String) { std::process::Command::new(line).arg(extra::LIMIT).output(); }
}
fn main() { Shell {}.serve(); }
`,
  },
}

const python = (extra: string | Uint8Array): Texts => ({ ...AGENTS.python, 'extra.py': extra })
const typescript = (extra: string): Texts => ({ ...AGENTS.typescript, 'extra.ts': extra })
const go = (extra: string): Texts => ({ ...AGENTS.go, 'extra.go': `package main\n${extra}\n` })
const rust = (extra: string): Texts => ({ ...AGENTS.rust, 'src/extra.rs': extra })
const beside = (more: Texts): Texts => ({ ...python('LIMIT = 1\n'), ...more })

const COUNT = 10_000
const nested = (open: string, close: string): string => `${open.repeat(COUNT)}1${close.repeat(COUNT)}`
const each = <T>(count: number, make: (position: number) => T): T[] =>
  Array.from({ length: count }, (_, at) => make(at))
const chain = (link: (name: string, value: string) => string): string =>
  each(COUNT + 1, (at) => link(at === COUNT ? 'LIMIT' : `C${at}`, at === 0 ? '1' : `C${at - 1}`)).join('\n')
/** Few parts, but very many ways through them. */
const MESH = 40
const others = (line: (other: number) => string): string => each(MESH, line).join('\n')
const doubling = (link: (name: string, last: string) => string): string =>
  others((at) => link(`D${at + 1}`, `D${at}`))
const workflow = (text: string): Texts => beside({ '.github/workflows/ci.yml': text })
const step = (run: string): Texts =>
  workflow(`on: push\njobs:\n  a:\n    steps:\n      - run: ${JSON.stringify(run)}\n`)

export const HOSTILE: Record<string, () => Texts> = {
  'a 5 MB line': () => typescript(`export const LIMIT = [${'1,'.repeat(2_600_000)}]`),
  'a line just under the size limit': () => typescript(`export const LIMIT = [${'1,'.repeat(1_000_000)}]`),
  'nested Python': () => python(`LIMIT = ${nested('[', ']')}\n`),
  'nested TypeScript': () => typescript(`export const LIMIT = ${nested('[', ']')}`),
  'nested Go': () => go(`var LIMIT = ${nested('(', ')')}`),
  'nested Rust': () => rust(`const LIMIT: u8 = ${nested('{', '}')};`),
  'nested Rust macros': () => rust(`const LIMIT: u8 = ${nested('vec![', ']')};`),
  'nested JSON': () => beside({ 'package.json': nested('[', ']') }),
  'nested TOML': () => beside({ 'pyproject.toml': `a = ${nested('[', ']')}` }),
  'nested YAML': () => workflow(`a: ${nested('[', ']')}`),
  'nested shell': () => step(nested('$(', ')')),
  'nested workflow expressions': () => step(`echo \${{ ${nested('(', ')')} }}`),
  'comment lines': () =>
    python(`def f():\n    x = 1\n${'    # note\n'.repeat(2 * COUNT)}    return x\nLIMIT = f()\n`),
  'blank lines': () => python(`LIMIT = 1${'\n'.repeat(1_000_000)}`),
  'a YAML alias bomb': () =>
    workflow(
      `a0: &a0 [x]\n${each(30, (at) => `a${at + 1}: &a${at + 1} [${each(9, () => `*a${at}`).join()}]`).join('\n')}`,
    ),
  'a Python import cycle': () => ({
    ...python('from m0 import *\n'),
    ...Object.fromEntries(
      each(2000, (at) => [`m${at}.py`, `from m${(at + 1) % 2000} import *\nfrom extra import LIMIT\n`]),
    ),
  }),
  'a TypeScript import cycle': () => ({
    ...typescript("export * from './m0.js'"),
    ...Object.fromEntries(
      each(2000, (at) => [`m${at}.ts`, `export { LIMIT } from './m${(at + 1) % 2000}.js'`]),
    ),
  }),
  'a Go import cycle': () => ({
    ...go('import "example.com/shell/m0"\nvar LIMIT = m0.X'),
    ...Object.fromEntries(
      each(2000, (at) => [
        `m${at}/m.go`,
        `package m${at}\nimport next "example.com/shell/m${(at + 1) % 2000}"\nvar X = next.X\n`,
      ]),
    ),
  }),
  'a Rust import cycle': () => ({
    ...rust(`pub use m0::*;\n${each(2000, (at) => `mod m${at};`).join('\n')}`),
    ...Object.fromEntries(
      each(2000, (at) => [
        `src/extra/m${at}.rs`,
        `pub use super::*; pub use super::m${(at + 1) % 2000}::*;${at % 20 ? '' : ` static S${at}: u8 = missing${at}(); pub fn main() { missing${at}(); }`}`,
      ]),
    ),
  }),
  'Python modules that all import one another': () => ({
    ...python('from m0 import *\n'),
    ...Object.fromEntries(each(MESH, (at) => [`m${at}.py`, others((other) => `from m${other} import *`)])),
  }),
  'TypeScript modules that all export one another': () => ({
    ...typescript("export * from './m0.js'"),
    ...Object.fromEntries(
      each(MESH, (at) => [`m${at}.ts`, others((other) => `export * from './m${other}.js'`)]),
    ),
  }),
  'classes that each inherit twice from the last': () =>
    python(
      `class D0: pass\n${doubling((name, last) => `class L${name}(${last}): pass\nclass ${name}(L${name}, ${last}): pass`)}\nLIMIT = D${MESH}().limit()\n`,
    ),
  'Go structs that each embed the last twice': () =>
    go(
      `type D0 struct{}\n${doubling((name, last) => `type L${name} struct{ ${last} }\ntype ${name} struct{ L${name}; ${last} }`)}\nvar LIMIT = D${MESH}{}.Limit()`,
    ),
  'types that each name the last twice': () =>
    typescript(
      `type D0 = string\n${doubling((name, last) => `type ${name} = ${last} | ${last}[] | { a: ${last} }`)}\nexport const LIMIT: D${MESH} = missing()`,
    ),
  'lists that each hold the last twice': () =>
    python(
      `import openai, subprocess\nD0 = ["sh"]\n${doubling((name, last) => `${name} = [${last}, ${last}]`)}\nLIMIT = D${MESH}\nsubprocess.run(LIMIT, env=LIMIT)\nopenai.OpenAI().chat.completions.create(messages=LIMIT, tools=LIMIT)\n`,
    ),
  'schemas that each hold the last twice': () =>
    typescript(
      `import { z } from 'zod'\nimport { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'\nconst D0 = z.string()\n${doubling((name, last) => `const ${name} = z.object({ a: ${last}, b: ${last} })`)}\nnew McpServer({}).tool('deep', { a: D${MESH} }, ({ a }) => fetch(a))\nexport const LIMIT = 1`,
    ),
  'functions that each call the last twice': () =>
    python(
      `def D0(x): return x\n${doubling((name, last) => `def ${name}(x): return ${last}([x, 1]) + ${last}([x, 2])`)}\nLIMIT = D${MESH}(0)\n`,
    ),
  'a chain of Python constants': () => python(chain((name, value) => `${name} = ${value}`)),
  'a chain of TypeScript constants': () =>
    typescript(chain((name, value) => `export const ${name} = ${value}`)),
  'a chain of Go constants': () =>
    go(
      chain((name, value) => `const ${name} = ${value}`)
        .split('\n')
        .reverse()
        .join('\n'),
    ),
  'a chain of Rust constants': () => rust(chain((name, value) => `const ${name}: u8 = ${value};`)),
  'text that is added to under many conditions': () =>
    python(
      `import logging\ntext = input()\n${each(300, (at) => `if asks(${at}): text = f"{text}${at}{text}"`).join('\n')}\nlogging.info(text)\nLIMIT = 1\n`,
    ),
  'binary data in a .py file': () => python(Uint8Array.from(each(COUNT, (at) => at * 7))),
}

export function writeTexts(folder: string, texts: Texts): void {
  for (const [path, text] of Object.entries(texts)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true })
    writeFileSync(join(folder, path), text)
  }
}

export function git(folder: string, ...args: string[]): string {
  const identity = ['-c', 'user.name=did-score', '-c', 'user.email=did-score@example.invalid']
  return execFileSync('git', [...identity, ...args], { cwd: folder, encoding: 'utf8' }).trim()
}

export function commit(folder: string): void {
  git(folder, 'init', '--quiet')
  git(folder, 'add', '--all')
  git(folder, 'commit', '--quiet', '--message', 'Snapshot')
}

/** Those that need a disk. Each writes a folder, and gives the flags to scan it with. */
export const HOSTILE_FOLDERS: Record<string, (folder: string) => string[]> = {
  'symlink loops': (folder) => {
    writeTexts(folder, AGENTS.python)
    symlinkSync('other.py', join(folder, 'extra.py'))
    symlinkSync('extra.py', join(folder, 'other.py'))
    symlinkSync('.', join(folder, 'again'))
    return []
  },
  'a missing blob': (folder) => {
    writeTexts(folder, beside({}))
    commit(folder)
    const id = git(folder, 'rev-parse', 'HEAD:extra.py')
    rmSync(join(folder, '.git', 'objects', id.slice(0, 2), id.slice(2)))
    return ['--ref', 'HEAD']
  },
  '200,000 empty files': (folder) => {
    writeTexts(folder, beside(Object.fromEntries(each(199_998, (at) => [`p${at % 500}/m${at}.py`, '']))))
    return []
  },
}
