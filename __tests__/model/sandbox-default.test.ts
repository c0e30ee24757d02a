import { describe, expect, it } from '@jest/globals'
import { acting, answerTo, rulesBroken, type Sources } from './samples.js'

const kernel = (settings: string): Sources =>
  acting(
    'jupyter_client.BlockingKernelClient().execute(text)',
    `import docker, jupyter_client, lost
${settings}
def start():
    if lost.wants_container():
        docker.from_env().containers.run("kernel")
start()`,
  )

describe('a kernel beside a container that no command was followed into', () => {
  it.each([
    'MODE = os.getenv("KERNEL_MODE", "container")',
    'MODE = lost.config.get_str("kernel_mode", "docker")',
    'class Settings:\n    execution_backend: str = Field(default="docker")',
  ])('is inside it where a setting ships so: %j', async (settings) => {
    expect(await answerTo('sandbox', kernel(settings))).toMatchObject({ outcome: 'found', inferred: true })
    expect((await answerTo('sandbox-quiet-exit', kernel(settings))).outcome).toBe('found')
  })

  it.each([
    '',
    'MODE = os.getenv("KERNEL_MODE", "local")',
    'MODE = os.getenv("DEPLOY_MODE", "docker")',
    'MODE = os.getenv("KERNEL_MODE", "docker")\nOTHER = os.getenv("KERNEL_MODE", "local")',
    'def pick(kernel_mode="docker"):\n    pass',
  ])('is not with %j', async (settings) => {
    expect((await answerTo('sandbox', kernel(settings))).outcome).toBe('not-found')
  })
})

it('leaves a shell on the host, whatever such a setting says', async () => {
  const files = acting(
    'subprocess.run(text, shell=True)',
    'import docker\nMODE = os.getenv("SANDBOX_TYPE", "docker")\ndocker.from_env().containers.run("kernel")\n\n\n\n',
  )
  expect(await rulesBroken(files)).toContain('unsandboxed-execution')
})
