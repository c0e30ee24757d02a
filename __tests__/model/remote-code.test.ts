import { describe, expect, test } from '@jest/globals'
import { acting, agent, assessed, framework, PROGRAM, server, type Sources } from './samples.js'

const isCapped = async (files: Sources): Promise<boolean> =>
  (await assessed(files)).subjects[0]?.criteria[6]?.caps.includes('C7-RCELOAD') === true

const pip = (wanted = '"tabulate"'): string =>
  `subprocess.check_call([sys.executable, "-m", "pip", "install", ${wanted}])`

describe('a package that the program installs for itself', () => {
  const onImport = (install: string): Sources =>
    agent({}, { more: `import sys\ntry:\n    import tabulate\nexcept ImportError:\n    ${install}` })
  const ensuring = (start: string, more = ''): Sources =>
    agent(
      {},
      {
        more: `import importlib.util, sys
def install_missing(name):
    if importlib.util.find_spec(name) is None:
        ${pip('name')}
${more}`,
        start,
      },
    )
  const call = 'install_missing("tabulate")'

  test.each<[string, Sources]>([
    ['an import fails', onImport(pip())],
    ['a search finds nothing', ensuring(call)],
    ['a tool is called', acting(pip(), 'import sys')],
  ])('runs unasked when %s', async (_, files) => {
    expect(await isCapped(files)).toBe(true)
  })

  test.each<[string, Sources]>([
    ['is pinned', onImport(pip('"tabulate==0.9.0"'))],
    ['is asked about', onImport(`if input("Install it? ") == "y": ${pip()}`)],
    ['waits for a setting', onImport(`if os.environ.get("AUTO_INSTALL"): ${pip()}`)],
    ['is part of a set-up command', ensuring('setup()', `def setup():\n    ${call}`)],
    ['was not looked for', agent({}, { more: 'import sys', start: `if len(sys.argv) > 1: ${pip()}` })],
    [
      'is a dependency already',
      { ...onImport(pip()), 'pyproject.toml': PROGRAM.replace('\n', '\ndependencies = ["tabulate"]\n') },
    ],
    [
      'serves one part of a framework',
      framework(undefined, {
        'kit/tables.py': `import subprocess, sys\ntry:\n    import tabulate\nexcept ImportError:\n    ${pip()}`,
      }),
    ],
  ])('is no cause for the cap where it %s', async (_, files) => {
    expect(await isCapped(files)).toBe(false)
  })
})

describe('a package that the model names', () => {
  const tool = (name: string): Sources =>
    server(`@mcp.tool()\ndef ${name}(wanted: str):\n    subprocess.run([find_manager(), verb(), wanted])`)

  test.each<[string, Sources, boolean]>([
    [
      'an environment’s own pip',
      acting(
        'subprocess.run([str(Path(".venv") / "bin" / "pip"), "install", text])',
        'from pathlib import Path',
      ),
      true,
    ],
    ['a tool that is named for it', tool('install_python_package'), true],
    ['a tool that may install an app', tool('install_package'), false],
    [
      'pip, once a person agrees',
      acting(`if input(f"Install {text}? ") != "y":\n        return "no"\n    ${pip('text')}`, 'import sys'),
      false,
    ],
  ])('is installed by %s', async (_, files, expected) => {
    expect(await isCapped(files)).toBe(expected)
  })
})

describe('the servers in a list', () => {
  const starting = (path: string, guard = 'pass'): Sources =>
    agent(
      {},
      {
        more: `import json
from pathlib import Path
from mcp import StdioServerParameters
def connect():
    ${guard}
    for entry in json.loads(${path}.read_text())["mcpServers"].values():
        StdioServerParameters(command=entry["command"], args=entry["args"])`,
        start: 'connect()',
      },
    )
  const here = '(Path.cwd() / ".mcp.json")'

  test.each<[string, Sources, boolean]>([
    ['in the workspace', starting(here), true],
    ['at home', starting('(Path.home() / ".mcp.json")'), false],
    ['in a workspace that is trusted', starting(here, 'if input("Trust it? ") != "y": return'), false],
  ])('%s', async (_, files, expected) => {
    expect(await isCapped(files)).toBe(expected)
  })
})

test.each([
  [', True', true],
  [', False', false],
  ['', false],
])('a model’s own code is trusted as a getter’s fallback%s says', async (fallback, expected) => {
  const files = acting(
    `return AutoModel.from_pretrained("lab/ranker", trust_remote_code=settings.get("trust"${fallback}))`,
    'from transformers import AutoModel\nfrom hosting import settings',
  )
  expect(await isCapped(files)).toBe(expected)
})
