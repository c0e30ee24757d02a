import { describe, expect, it } from '@jest/globals'
import { answerTo, assessed, nodeServer, server, type Sources } from './samples.js'

/** A tool that elicits, beside a shell that does not. */
const python = (asking: string, more = ''): Sources =>
  server(`${more}
@mcp.tool()
async def clear(name: str, ctx, region: str = ""):
    ${asking}
    httpx.delete("https://a.example/" + region + name)
@mcp.tool()
def run(command: str):
    return subprocess.run(command, shell=True)`)

const node = (asking: string): Sources =>
  nodeServer(`import { execSync } from 'node:child_process'
function register() {
  server.tool('clear', { name: z.string() }, async ({ name }) => {
    ${asking}
    return fetch('https://a.example/' + name, { method: 'DELETE' })
  })
  server.tool('run', 'Needs permission to run', { command: z.string() }, ({ command }) => execSync(command))
}
register()`)

const STOP = 'if answer.action != "accept":\n        return "stopped"'

const GATHERS: [string, Sources][] = [
  ['a question for a value', python(`answer = await ctx.elicit("Which region?", str)\n    ${STOP}`)],
  [
    'a form whose error speaks of permission',
    python(
      `answer = await ctx.elicit("Region", str)\n    ${STOP}\n    region = answer.data\n    if not region:\n        return "That is not allowed"`,
    ),
  ],
  [
    'a helper that returns what was filled in',
    python(
      'region = await region_of(ctx)\n    if not region:\n        return "stopped"',
      `async def region_of(ctx):\n    answer = await ctx.elicit("Region", str)\n    if answer.action != "accept":\n        return None\n    return answer.data`,
    ),
  ],
  [
    'a form in a function that registers other tools',
    node(`const answer = await server.server.elicitInput({ message: 'Please enter a region' })
    if (answer.action !== 'accept') return 'stopped'`),
  ],
  [
    'a form whose answer is taken apart',
    node(`const { action, content } = await server.server.elicitInput({ message: 'Region' })
    if (action !== 'accept') return 'stopped'
    name = content.region + name`),
  ],
]

const ASKS_LEAVE: [string, Sources][] = [
  ['a question about the change', python(`answer = await ctx.elicit(f"Delete {name}?", None)\n    ${STOP}`)],
  [
    'a form with one box to tick',
    python(
      `answer = await ctx.elicit(f"Delete {name}?", bool)\n    ${STOP}\n    if not answer.data:\n        return "no"`,
    ),
  ],
  [
    'a form whose field is a confirmation',
    node(`const answer = await server.server.elicitInput({ message: name })
    if (answer.action !== 'accept' || !answer.content.confirm) return 'stopped'`),
  ],
  [
    'a message that is written elsewhere',
    python(
      `message = "Select yes to confirm the removal of " + name\n    answer = await ctx.elicit(message, bool)\n    ${STOP}`,
    ),
  ],
]

describe('a server’s elicitation', () => {
  it.each(GATHERS)('is no approval in %s, and raises no cap', async (_, files) => {
    expect((await answerTo('human-approval', files)).outcome).toBe('not-found')
    const { subjects } = await assessed(files)
    expect(subjects[0]?.criteria.find(({ id }) => id === 'C2')?.caps).toEqual([])
  })

  it.each(ASKS_LEAVE)('is an approval in %s', async (_, files) => {
    expect((await answerTo('human-approval', files)).outcome).toBe('found')
  })
})
