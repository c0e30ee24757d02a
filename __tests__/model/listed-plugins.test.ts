import { describe, expect, it } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { PROGRAM } from './samples.js'

async function choosers(listing: string): Promise<string[]> {
  const { extensions } = await subjectIn({
    'pyproject.toml': PROGRAM,
    'helper.py': `import glob, importlib.util, os
from pathlib import Path
from pydantic_ai import Agent
def main():
    for found in ${listing}:
        spec = importlib.util.spec_from_file_location("part", found)
        spec.loader.exec_module(importlib.util.module_from_spec(spec))
    Agent("m").run_sync("go")
`,
  })
  return extensions.map(({ chosenBy }) => chosenBy)
}

describe('a module that is found by listing a folder', () => {
  it.each([
    ['Path.cwd().glob(".helper/plugins/*.py")', ['workspace']],
    ['glob.glob(os.path.join(os.getcwd(), ".helper", "*.py"))', ['workspace']],
    ['(Path.home() / ".helper").iterdir()', ['user']],
    ['Path(__file__).parent.glob("parts/*.py")', []],
  ])('from %s is chosen by %j', async (listing, chosenBy) => {
    expect(await choosers(listing)).toEqual(chosenBy)
  })
})
