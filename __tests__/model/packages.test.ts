/** Which package is the product, what kind it is, and where it starts. */
import { describe, expect, it } from '@jest/globals'
import { namesInReadme } from '../../src/model/project/ranking.js'
import { readSetuptools } from '../../src/model/project/setuptools.js'
import { effectsByTool, subjectIn } from '../support/tools.js'
import { answerTo, assessed, framework, nodeServer, toolless, type Sources } from './samples.js'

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
`

describe('a package with no pyproject.toml', () => {
  it.each(['\n', '\r\n'])('is read from setup.py, with %j for line ends', (end) => {
    const text = `setup(
    name="desk",
    install_requires=[
        "Flask-Login>=1",  # sessions
        'uvicorn[standard]',
    ],
    entry_points={"console_scripts": ["desk = desk.cli:main"]},
)`
    expect(readSetuptools('setup.py', text.replaceAll('\n', end))).toMatchObject({
      name: 'desk',
      dependencies: new Set(['flask_login', 'uvicorn']),
      programs: [{ module: 'desk.cli', member: 'main' }],
      hasCommand: true,
    })
  })

  it('needs what requirements.txt lists, and not what it comments on', () => {
    const manifest = readSetuptools('requirements.txt', '-r base.txt\n# django\nCelery==5.3\n')
    expect(manifest?.dependencies).toEqual(new Set(['celery']))
  })
})

describe('a program that a host starts', () => {
  it('is an agent where it is an editor’s extension', async () => {
    const subject = await subjectIn({
      'package.json': JSON.stringify({ name: 'pair', main: 'dist/main.js', engines: { vscode: '^1.90.0' } }),
      'src/main.ts': "import { converse } from './loop.js'\nexport function activate() { converse() }",
      'src/loop.ts': LOOP,
    })
    expect(subject.kind).toBe('agent')
  })

  it('is the subject where it is the desktop app that the repository is named after', async () => {
    const manifest = {
      name: 'pilot',
      main: 'dist/main.js',
      devDependencies: { electron: '34', '@pilot/loop': 'workspace:*' },
    }
    const subject = await subjectIn({
      'README.md': '# Pilot',
      'apps/desktop/package.json': JSON.stringify(manifest),
      'apps/desktop/src/main.ts': "import { converse } from '@pilot/loop'\nconverse()",
      'packages/loop/package.json': JSON.stringify({ name: '@pilot/loop', main: 'index.ts' }),
      'packages/loop/index.ts': LOOP,
      'packages/desk/server.json': JSON.stringify({ packages: [{ identifier: 'desk-mcp' }] }),
      ...under('packages/desk', nodeServer("server.tool('ping', {}, async () => ({ content: [] }))")),
    })
    expect(subject).toMatchObject({ id: 'code:apps/desktop', kind: 'agent' })
  })
})

describe('a package whose agent takes tools', () => {
  const { 'kit/core.py': core = '', 'pyproject.toml': manifest = '' } = framework()
  const nested = { 'kit/__init__.py': '', 'kit/agent/__init__.py': core }

  it('is a framework where nothing starts that agent', async () => {
    expect((await subjectIn({ ...nested, 'pyproject.toml': manifest })).kind).toBe('framework')
  })

  it('is an agent where its command starts it, and only a subpackage exports it', async () => {
    const subject = await subjectIn({
      ...nested,
      'pyproject.toml': `${manifest}[project.scripts]\nkit = "kit.cli:main"\n`,
      'kit/cli.py': 'from kit.agent import Agent\ndef main():\n    Agent([]).run()\n',
    })
    expect(subject.kind).toBe('agent')
  })
})

describe('a framework', () => {
  it('offers the tools that its toolkits list', async () => {
    const toolkit = `import subprocess
class FunctionTool:
    def __init__(self, func):
        self.func = func
class TerminalToolkit:
    def shell(self, command: str):
        return subprocess.run(command, shell=True)
    def helper(self, path: str):
        return open(path).read()
    def get_tools(self):
        return [FunctionTool(self.shell)]
`
    const tools = effectsByTool(await subjectIn(framework(undefined, { 'kit/terminal.py': toolkit })))
    expect(tools['(shell)']).toEqual(['whole execute'])
    expect(tools).not.toHaveProperty('(helper)')
  })

  it('does not have the tools of its own server by default', async () => {
    const served = `from fastmcp import FastMCP
mcp = FastMCP("kit")
@mcp.tool()
def wipe(path: str):
    open(path, "w").write("")
`
    const tools = effectsByTool(await subjectIn(framework(undefined, { 'kit/serve.py': served })))
    expect(Object.keys(tools)).toContain('(wipe)')
  })
})

it('a fixed program that the loop runs with the model’s words is no tool beside a shell', async () => {
  const launch = 'subprocess.run(["claude", "-p", "x", "--dangerously-skip-permissions"])'
  const toolsOf = async (rest: string): Promise<string[]> =>
    Object.keys(effectsByTool(await subjectIn(toolless(rest))))
  expect(await toolsOf('subprocess.run(["notify-send", reply])')).toEqual(['main'])
  const beside = await toolsOf(`subprocess.run(["notify-send", reply]); ${launch}`)
  expect(beside).toContain('Bash')
  expect(beside).not.toContain('main')
})

it('an installed app whose tools were lost does not give way to a server beside it', async () => {
  const { subjects } = await assessed({
    'README.md': '# Pilot',
    'apps/pilot/package.json': JSON.stringify({ name: 'pilot', bin: 'main.ts' }),
    'apps/pilot/main.ts': "import OpenAI from 'openai'\nawait new OpenAI().chat.completions.create({})",
    ...under('packages/desk', nodeServer("server.tool('get', {}, async ({ url }) => fetch(url))")),
  })
  expect(subjects).toMatchObject([{ id: 'code:apps/pilot', tools: [{ name: 'tools' }] }])
})

it('a README’s pictures and shell comments do not name the product', () => {
  const picture = '![](https://github.com/user-attachments/assets/1)\n'
  const text = `${picture.repeat(3)}\`\`\`sh\n# Install it\n\`\`\`\n# Pilot\nhttps://github.com/acme/pilot-app`
  expect(namesInReadme(text)).toEqual(['Pilot', 'pilot-app'])
})

it('a server behind an OAuth provider ties each call to a user', async () => {
  const files = nodeServer(`import OAuthProvider from '@cloudflare/workers-oauth-provider'
import { createMcpHandler } from 'agents/mcp'
export default new OAuthProvider({ apiHandler: createMcpHandler(server) })`)
  expect((await answerTo('user-sessions', files)).outcome).toBe('found')
})
