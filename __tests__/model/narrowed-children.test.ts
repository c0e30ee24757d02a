import { describe, expect, it } from '@jest/globals'
import { acting, agent, answerTo, assessed, type Sources } from './samples.js'

async function rated(id: string, files: Sources) {
  const { subjects } = await assessed(files)
  return subjects[0]?.criteria.find((criterion) => criterion.id === id)?.parameters
}

describe('a shell’s environment', () => {
  const shell = (env: string): Sources => acting(`subprocess.run(text, shell=True, env=${env})`)

  it.each([
    [1, '{"PATH": "/bin", "HOME": "/tmp"}'],
    [0, '{"PATH": "/bin", "GITHUB_TOKEN": os.environ["GITHUB_TOKEN"]}'],
    [0, 'os.environ'],
  ])('earns L%i for identity as %s', async (level, env) => {
    expect(await rated('C1', shell(env))).toMatchObject({ S: { level }, D: { level }, B: { level: 0 } })
  })

  it('earns no strength beside a shell that inherits everything', async () => {
    const files = acting(
      'subprocess.run(text, shell=True, env={"PATH": "/bin"})\n    subprocess.run(text, shell=True)',
    )
    expect((await answerTo('scrubbed-shells', files)).outcome).toBe('not-found')
  })
})

describe('an MCP server’s environment', () => {
  it.each([
    [1, ''],
    [0, ', env=dict(os.environ)'],
  ])('earns L%i for coverage with %j', async (level, env) => {
    const files = agent(
      {},
      {
        more: 'from mcp import StdioServerParameters, stdio_client',
        start: `stdio_client(StdioServerParameters(command="uvx", args=["notes"]${env}))`,
      },
    )
    expect(await rated('C1', files)).toMatchObject({ S: { level: 0 }, C: { level } })
  })
})

describe('a program on the host that is given the model’s arguments', () => {
  it('leaves what it can reach unknown, and accuses no one', async () => {
    const files = acting('subprocess.run(["tar", "-tf", text])')
    expect((await rated('C4', files))?.B).toMatchObject({ level: 0, status: 'unknown' })
  })
})

describe('a shell in a container', () => {
  it.each([
    ['found', ''],
    ['not-found', '"-e", "GITHUB_TOKEN", '],
  ])('is %s to be kept from keys, with %j', async (outcome, flags) => {
    const files = acting(`subprocess.run(["docker", "run", ${flags}"box", "sh", "-c", text])`)
    expect((await answerTo('scrubbed-shells', files)).outcome).toBe(outcome)
  })
})
