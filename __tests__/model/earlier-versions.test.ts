/** An earlier version of an agent that is kept beside the one that runs. */
import { expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { toolless } from './samples.js'

test.each([
  ['print(reply)', []],
  ['import legacy.first', ['mcp-local']],
])('beside a program that goes on with %s, it brings %j', async (rest, kinds) => {
  const { extensions } = await subjectIn({
    ...toolless(rest),
    'legacy/__init__.py': '',
    'legacy/first.py': `import openai, sys
from mcp import StdioServerParameters
openai.OpenAI().chat.completions.create(messages=[])
StdioServerParameters(command=sys.argv[1])
`,
  })
  expect(extensions.map(({ kind }) => kind)).toEqual(kinds)
})
