/** Whether a package is an agent, a framework or a server, where its name or layout misleads. */
import { describe, expect, test } from '@jest/globals'
import { readSetuptools } from '../../src/model/project/setuptools.js'
import { subjectIn } from '../support/tools.js'
import { framework, rulesBroken, type Sources } from './samples.js'

const kindOf = async (files: Sources): Promise<string> => (await subjectIn(files)).kind

describe('a setup.cfg', () => {
  const described = (text: string): Sources =>
    framework(undefined, { 'pyproject.toml': '[build-system]\nrequires = []\n', 'setup.cfg': text })

  test('names and publishes a package', async () => {
    const text =
      '[metadata]\nname = kit\ndescription = Parts\n\n[options]\ninstall_requires =\n    anthropic>=1\n'
    expect(await subjectIn(described(text))).toMatchObject({
      name: 'kit',
      description: 'Parts',
      kind: 'framework',
    })
  })

  test('that only sets up a linter publishes nothing', () => {
    expect(readSetuptools('setup.cfg', '[flake8]\nname = kit\nmax-line-length = 100\n')).toBeUndefined()
  })
})

describe('a command whose package exports its agent', () => {
  const told = (readme: string): Sources =>
    framework(undefined, {
      'pyproject.toml':
        '[project]\nname = "kit"\n[project.scripts]\nkit = "kit.cli:main"\n[build-system]\nrequires = []\n',
      'kit/cli.py': 'from kit import Agent\ndef main():\n    Agent([]).run()\n',
      'README.md': readme,
    })
  const RUN = '```sh\nkit --workspace .\n```\n'

  test.each([
    ['only runs it', RUN, 'agent'],
    ['also shows a line to edit', `${RUN}\`\`\`python\nverify = False\n\`\`\`\n`, 'agent'],
    ['also imports it', `${RUN}\`\`\`python\nfrom kit import Agent\n\`\`\`\n`, 'framework'],
    ['calls it a library', `A library.\n${RUN}`, 'framework'],
  ])('with a README that %s', async (_, readme, kind) => {
    expect(await kindOf(told(readme))).toBe(kind)
  })
})

test.each([
  ['mcp-host', 'agent'],
  ['desk-mcp-client', 'agent'],
  ['mcp-hosting', 'tool-server'],
])('%s, which has both a server and an agent, is read as: %s', async (name, kind) => {
  const files = {
    'pyproject.toml': `[project]\nname = "${name}"\n[project.scripts]\nrun = "app:main"\n`,
    'app.py': `import openai
from fastmcp import FastMCP
def main():
    FastMCP("inner")
    openai.OpenAI().chat.completions.create(messages=[], tools=[])
`,
  }
  expect(await kindOf(files)).toBe(kind)
})

const PIPELINE =
  'import openai\ndef write():\n    return openai.OpenAI().chat.completions.create(messages=[])\n'

test('a script that people are told to run is an agent, whatever its manifest calls it', async () => {
  const files = {
    'pyproject.toml':
      '[project]\nname = "kit"\ndescription = "An assistant framework"\n[build-system]\nrequires = []\n',
    'README.md': '```sh\npython chat.py\n```\n',
    'chat.py': `${PIPELINE}if __name__ == "__main__":\n    write()\n`,
  }
  expect(await kindOf(files)).toBe('agent')
})

test('a library that takes no tools is not accused of running its user’s', async () => {
  const files = {
    'pyproject.toml': '[project]\nname = "kit"\n[build-system]\nrequires = []\n',
    'README.md': '```python\nfrom kit import write\n```\n',
    'kit/__init__.py': PIPELINE,
  }
  expect(await rulesBroken(files)).not.toContain('no-approval')
})
