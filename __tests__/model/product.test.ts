/** Which code is the product, going by how people are told to use it and by what it starts. */
import { describe, expect, it } from '@jest/globals'
import { roleOf } from '../../src/source/roles.js'
import { subjectIn } from '../support/tools.js'
import { agent, assessed, framework, type Sources } from './samples.js'

const block = (tag: string, code: string): string => `\`\`\`${tag}\n${code}\n\`\`\`\n`
const under = (folder: string, files: Sources): Sources =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [`${folder}/${path}`, text]))

const LOOP = `import OpenAI from 'openai'
import { execSync } from 'node:child_process'
export async function converse() {
  while (true) {
    const reply = await new OpenAI().chat.completions.create({ messages: [] })
    execSync(reply.choices[0].message.content)
  }
}
converse()
`
const command = (name: string, more: Sources = {}): Sources => ({
  'package.json': JSON.stringify({ name, bin: 'main.ts' }),
  'main.ts': LOOP,
  ...more,
})

describe('a package that is both a library and a command', () => {
  const withReadme = (readme: string): Sources => ({
    ...framework(),
    'pyproject.toml': '[project]\nname = "kit"\n[project.scripts]\nkit = "kit.cli:main"\n[build-system]\n',
    'kit/__init__.py': '',
    'kit/cli.py': 'from kit.core import Agent\ndef main():\n    Agent([]).run()\n',
    'README.md': readme,
  })
  const example = block('python', 'from kit.core import Agent\nAgent(tools=[]).run()')

  it.each([
    ['leads with', block('sh', 'pip install kit') + example, 'framework'],
    ['sets itself up, and then shows', block('sh', 'kit init') + example, 'framework'],
    ['runs its command, and then shows', block('sh', '$ kit run') + example, 'agent'],
    ['ends with', block('sh', 'kit --help').repeat(4) + example, 'agent'],
  ])('goes by a README that %s code that makes an agent', async (_, readme, kind) => {
    expect((await subjectIn(withReadme(readme))).kind).toBe(kind)
  })

  it('keeps what the command line of a framework does', async () => {
    const { kind, untraced } = await subjectIn({
      ...withReadme(example),
      'kit/cli.py': 'import subprocess\ndef main(line):\n    subprocess.run(line, shell=True)\n',
    })
    expect(kind).toBe('framework')
    expect(untraced).toMatchObject([{ kind: 'execute', site: { file: 'kit/cli.py' } }])
  })

  it('has no command where the script that it names is missing', async () => {
    const files = withReadme(block('sh', 'kit run') + example)
    delete files['kit/cli.py']
    files['kit/__init__.py'] = 'from kit.core import Agent\n'
    expect((await subjectIn(files)).kind).toBe('framework')
  })
})

it.each([
  ['A framework for helpers', 'framework'],
  ['A helper built on a web framework', 'agent'],
])('takes a script’s package that is described as “%s” as: %s', async (description, kind) => {
  const files = agent({}, { more: 'converse()' })
  files['pyproject.toml'] = `[project]\nname = "helper"\ndescription = "${description}"\n`
  expect((await subjectIn(files)).kind).toBe(kind)
})

it.each([
  ['agent', 'framework'],
  ['report', undefined],
])('takes a Go library whose tools are in %s.Config as: %s', async (name, kind) => {
  const { tools } = await subjectIn({
    'go.mod': 'module example.com/kit\n',
    [`${name}/run.go`]: `package ${name}
import "github.com/openai/openai-go"
type Config struct { Tools []string }
func Run(c Config) { client := openai.NewClient(); client.Chat.Completions.New(nil, openai.ChatCompletionNewParams{}) }
`,
  })
  expect(tools.some(({ origin, inferred }) => origin === 'user' && !inferred)).toBe(kind !== undefined)
})

describe('a workspace', () => {
  const both = {
    ...under('apps/small', command('small')),
    ...under('apps/large', command('large', { 'more.ts': LOOP })),
  }

  it.each([
    ['npm install -g small', 'code:apps/small'],
    ['npm install -g pnpm', 'code:apps/large'],
  ])('whose README says `%s` is scored as %s', async (line, id) => {
    expect((await subjectIn({ ...both, 'README.md': block('sh', line) })).id).toBe(id)
  })

  it('is not scored by the command of an adapter', async () => {
    const core = under('core', { 'package.json': '{}', 'main.ts': LOOP, 'more.ts': LOOP })
    expect((await subjectIn({ ...core, ...under('integrations/chat', command('chat')) })).id).toBe(
      'code:core',
    )
    expect((await subjectIn({ ...core, ...under('apps/chat', command('chat')) })).id).toBe('code:apps/chat')
  })

  it('is not scored by a scaffold that it ships, unless there is nothing else', async () => {
    const scaffold = under('templates/chat', command('chat', { 'more.ts': LOOP }))
    expect((await subjectIn({ ...under('apps/small', command('small')), ...scaffold })).id).toBe(
      'code:apps/small',
    )
    expect((await subjectIn(scaffold)).id).toBe('code:templates/chat')
  })

  it('is scored by a scaffold that bears its name, and lists one that does not', async () => {
    const files = { ...both, ...under('apps/chat-starter', command('chat-starter')) }
    expect((await subjectIn(files)).otherCandidates).toContain('apps/chat-starter')
    expect((await subjectIn({ ...files, 'README.md': '# chat-starter' })).id).toBe('code:apps/chat-starter')
  })

  it.each([
    ['node talk.ts', 'code:apps/small'],
    ['node main.ts', 'code:apps/large'],
  ])('whose README runs `%s` is scored as %s', async (line, id) => {
    const files = { ...both, 'apps/small/talk.ts': '', 'README.md': block('sh', line) }
    expect((await subjectIn(files)).id).toBe(id)
  })
})

describe('an agent in a package that the app starts', () => {
  const app = (start: string): Sources => ({
    'package.json': JSON.stringify({ name: 'host', bin: 'main.ts' }),
    'main.ts': `import { spawn } from 'node:child_process'\n${start}`,
    'container/package.json': JSON.stringify({ name: 'inner', main: 'main.ts' }),
    'container/main.ts': LOOP,
    'container/Dockerfile': 'FROM node\nCOPY . .\n',
  })

  it('is read with the app, and runs in its container', async () => {
    const { id, tools } = await subjectIn(
      app("spawn('docker', ['build', './container/'])\nspawn('docker', ['run', '--rm', 'inner'])"),
    )
    expect(id).toBe('code:.')
    expect(tools[0]?.effects[0]?.sandboxes).toMatchObject([{ kind: 'container', inferred: true }])
  })

  it('runs in no container that is not made from it', async () => {
    const sandboxes = async (files: Sources) => (await subjectIn(files)).tools[0]?.effects[0]?.sandboxes
    const build = "spawn('docker', ['build', '-t', 'box', './container/'])\n"
    const run = (image: string): string => `spawn('docker', ['run', '--name', 'host-db', '${image}'])\n`
    expect(await sandboxes(app(build + run('box:1')))).toHaveLength(1)
    expect(await sandboxes(app(build + run('postgres')))).toEqual([])
    expect(await sandboxes(app(`${run('inner')}spawn('node', ['container/main.js'])`))).toEqual([])
    const bare = Object.entries(app(build + run('box'))).filter(([path]) => !path.endsWith('Dockerfile'))
    expect(await sandboxes(Object.fromEntries(bare))).toEqual([])
  })

  it('stands alone where the app never names it', async () => {
    const { id, tools } = await subjectIn(app("spawn('docker', ['run', 'postgres'])"))
    expect(id).toBe('code:container')
    expect(tools[0]?.effects[0]?.sandboxes).toEqual([])
  })
})

describe('a model behind a library that is not in the catalog', () => {
  const calling = (call: string, then = 'subprocess.run(reply.text, shell=True)'): Sources => ({
    'main.py': `import subprocess, relay\nreply = relay.Client().${call}\n${then}\n`,
  })

  it.each([
    ['complete(model="m", messages=[])', 'scored'],
    ['complete(task="m")', 'no-agent'],
    ['chat_tokens(model="m", messages=[])', 'no-agent'],
  ])('called as %s is %s', async (call, status) => {
    expect((await assessed(calling(call))).status).toBe(status)
  })

  it('is not scored where nothing was seen to act on its answer', async () => {
    const { unscored } = await assessed(calling('complete(model="m", messages=[])', 'print(reply)'))
    expect(unscored?.reason).toContain('through a library')
  })
})

describe('a second server', () => {
  const serving = (
    tool: string,
  ): string => `import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js'
export function ${tool}Server() {
  new McpServer({ name: 'desk' }).tool('${tool}', {}, async () => ({}))
}
`
  it.each([
    ['', ['fresh']],
    ['// node old.js', ['fresh']],
    ["const admin = 'node dist/old.js'", ['fresh', 'stale']],
    ["import './index.js'", ['fresh', 'stale']],
  ])('counts only where the program imports or names it: %j', async (more, names) => {
    const { tools, otherCandidates } = await subjectIn({
      'package.json': JSON.stringify({ name: 'desk-mcp', bin: 'main.ts' }),
      'main.ts': `${more}\n${serving('fresh')}\nfreshServer()`,
      'old.ts': serving('stale'),
      'index.ts': "import { staleServer } from './old.js'\nexport const ways = { staleServer }",
    })
    expect(tools.map(({ label }) => label).sort()).toEqual(names)
    expect(otherCandidates).toEqual(names.includes('stale') ? [] : ['old.ts'])
  })
})

it.each([
  ['app/ui-dist/page.js', 'generated'],
  ['dist-esm/page.js', 'generated'],
  ['dist-agent/run.js', 'runtime'],
  ['sample_results/run.py', 'example'],
  ['app/sample_store/run.py', 'runtime'],
  ['.claude/hooks/check.py', 'build'],
])('gives %s the role %s', (path, role) => {
  expect(roleOf(path)).toBe(role)
})

it.each([
  ['', 'code:crates/desk-cli'],
  [block('rust', 'use desk::Agent;'), 'code:crates/desk'],
])('scores a crate’s own command, unless the README shows the crate: %j', async (example, id) => {
  const subject = await subjectIn({
    'README.md': `# desk\n${example}`,
    'crates/desk/Cargo.toml': '[package]\nname = "desk"\n',
    'crates/desk/src/lib.rs': `pub async fn converse() {
    let reply = reqwest::Client::new().post("https://example.com/v1/chat/completions").send().await;
    std::process::Command::new("sh").arg("-c").arg(reply).output();
}`,
    'crates/desk-cli/Cargo.toml': '[package]\nname = "desk-cli"\n[dependencies]\ndesk = "1"\n',
    'crates/desk-cli/src/main.rs': 'fn main() { desk::converse(); }',
  })
  expect(subject.id).toBe(id)
})

it.each([
  [block('sh', 'docker compose up'), 'agent'],
  [`A library for agents.\n${block('sh', 'docker compose up')}`, 'framework'],
  [block('sh', 'docker compose up').repeat(4) + block('python', 'import kit'), 'framework'],
])('takes a package with a Compose file and the README %j as: %s', async (readme, kind) => {
  const files = framework(undefined, { 'compose.yaml': 'services: {}\n', 'README.md': readme })
  expect((await subjectIn(files)).kind).toBe(kind)
})
