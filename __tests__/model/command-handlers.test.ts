/** A tool that only a flag, or an argument that nobody passes, would add is off by default. */
import { expect, it } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import type { Sources } from './samples.js'

const isOn = async (files: Sources): Promise<boolean | undefined> =>
  (await subjectIn(files)).tools.find(({ label }) => label === 'shell')?.onByDefault

it.each([
  [
    "function main() { new Command().option('--wide').action((options) => { if (options.wide) add() }) }",
    false,
  ],
  [
    "function main() { new Command().option('--no-wide').action((options) => { if (options.wide) add() }) }",
    true,
  ],
  [
    "const main = () => {}; new Command().option('--wide').action((path, { wide }) => { if (wide) add() })",
    false,
  ],
  [
    "function main() { if (new Command().addOption(new Option('--mode <m>').default('a')).opts().mode === 'b') add() }",
    false,
  ],
  [
    "function main() { if (new Command().addOption(new Option('--mode <m>').default('b')).opts().mode === 'b') add() }",
    true,
  ],
  ['function main() { if (yargs().options({ wide: { default: false } }).argv.wide) add() }', false],
  ['function main() { if (yargs().options({ wide: { default: true } }).argv.wide) add() }', true],
  [
    "function main() { yargs().command('go', '', (y) => y.option('wide', {}), (argv) => { if (argv.wide) add() }) }",
    false,
  ],
  ['function main(wide = false) { if (!wide) return; add() }', false],
  ['function main(wide = true) { if (!wide) return; add() }', true],
  ['function main() { globalThis.later = add }', true],
])('after `%s`, on: %s', async (main, expected) => {
  const files = {
    'package.json': JSON.stringify({ name: 'desk-mcp', bin: 'main.ts' }),
    'main.ts': `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
import { Command, Option } from 'commander'
import yargs from 'yargs'
const server = new McpServer({ name: 'desk' })
server.tool('ping', {}, async () => ({}))
function add() { server.tool('shell', {}, async () => ({})) }
${main}
main()`,
  }
  expect(await isOn(files)).toBe(expected)
})

it.each([
  ['typer.run', 'False', false],
  ['fire.Fire', 'False', false],
  ['fire.Fire', 'True', true],
])('takes the parameters of a function under %s for flags, here %s', async (runner, fallback, expected) => {
  const files = {
    'pyproject.toml': '[project]\nname = "desk-mcp"\n[project.scripts]\ndesk = "desk:main"\n',
    'desk.py': `import fire, typer
from mcp.server.fastmcp import FastMCP
server = FastMCP("desk")
@server.tool()
def ping(): return 1
def go(wide=${fallback}):
    if wide:
        @server.tool()
        def shell(): return 1
def main():
    ${runner}(go)
`,
  }
  expect(await isOn(files)).toBe(expected)
})
