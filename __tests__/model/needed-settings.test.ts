/** A setting without which a server has no tools. */
import { expect, test } from '@jest/globals'
import { effectsByTool, subjectIn } from '../support/tools.js'
import { server } from './samples.js'

const toolsOf = async (rest: string): Promise<string[]> =>
  Object.keys(
    effectsByTool(
      await subjectIn(
        server(`def one(text: str): return text
def two(text: str): return text
def three(text: str): return text
if os.getenv("WITH_DESK"):
    mcp.tool(one)
    mcp.tool(two)
${rest}`),
      ),
    ),
  )

test('is taken as given', async () => {
  expect(await toolsOf('')).toEqual(['one', 'two'])
})

test('stays opt-in where another tool needs none', async () => {
  expect(await toolsOf('mcp.tool(three)')).toEqual(['three', '(one)', '(two)'])
})
