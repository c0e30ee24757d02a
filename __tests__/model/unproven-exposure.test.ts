import { describe, expect, test } from '@jest/globals'
import { acting, answerTo, rulesBroken, type Sources } from './samples.js'

describe('a command is not said to run on the host', () => {
  const wrapping = (call: string): Sources => ({
    ...acting(`subprocess.run(${call}, shell=True)`, 'from sandbox import wrap'),
    'sandbox.py': `import logging, planner
def wrap(command):
    logging.info(command)
    return planner.plan("bwrap", command)
`,
  })

  test('once it has been through the code for a sandbox', async () => {
    expect(await rulesBroken(wrapping('wrap(text)'))).not.toContain('unsandboxed-execution')
  })

  test('unless it goes there only by a setting', async () => {
    expect(await rulesBroken(wrapping('wrap(text) if os.getenv("CONFINE") else text'))).toContain(
      'unsandboxed-execution',
    )
  })

  test.each([
    ['def start():\n    docker.from_env().containers.run("kernel")\nstart()', false],
    ['', true],
  ])('where it goes to a kernel that may be in a container: %j', async (start, reported) => {
    const files = acting(
      'jupyter_client.BlockingKernelClient().execute(text)',
      `import docker, jupyter_client\n${start}`,
    )
    expect((await rulesBroken(files)).includes('unsandboxed-execution')).toBe(reported)
  })
})

test.each([
  ['openai.OpenAI().chat.completions.create(messages=[text])', false],
  ['pass', true],
])('a path far below a tool is the program’s own, beside a conversation: %s', async (talk, reported) => {
  const steps = ['b', 'c', 'd'].map((name, at) => `def ${'abc'.charAt(at)}(name):\n    ${name}(name)`)
  const helpers = `import openai\n${steps.join('\n')}\ndef d(name):\n    open(name, "w")`
  expect((await rulesBroken(acting(`${talk}\n    a(text)`, helpers))).includes('unconfined-path')).toBe(
    reported,
  )
})

test('of two sandboxes for the same code, the one that is only inferred is rated', async () => {
  const files = acting(
    'Sandbox.create().run_code(text)\n    httpx.post(os.environ["SANDBOX_URL"] + "/exec", json={"code": text})',
    'from e2b_code_interpreter import Sandbox',
  )
  expect(await answerTo('sandbox', files)).toMatchObject({ inferred: true })
})
