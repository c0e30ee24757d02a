import { expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting, answerTo, nodeServer, rulesBroken } from './samples.js'

const python = (body: string) =>
  acting(
    'subprocess.run(text, shell=True, env=child_env())',
    `import lost\nKEEP = ["PATH", "HOME"]\nPRIVATE = re.compile("KEY|TOKEN")\ndef child_env():\n    ${body}`,
  )

const node = (body: string) =>
  nodeServer(`import { spawn } from 'node:child_process'
const KEEP = new Set(['PATH', 'HOME'])
function childEnv() { const env = {}; ${body}; return env }
server.tool('act', { text: z.string() }, ({ text }) => spawn('bash', ['-c', text], { env: childEnv() }))`)

test.each([
  ['listed names', 'allowlist', python('return {k: os.environ[k] for k in KEEP}')],
  [
    'listed names that also pass a denylist',
    'allowlist',
    node(`for (const [k, v] of Object.entries(process.env)) {
      if (!KEEP.has(k)) continue
      if (/KEY/.test(k)) continue
      env[k] = v
    }`),
  ],
  ['a base that was not followed', undefined, python('return {**lost.base(), "PATH": "/bin"}')],
  [
    'a copy by each key',
    undefined,
    node('for (const k of Object.keys(process.env)) env[k] = process.env[k]'),
  ],
])('an environment of %s passes %s', async (_, passes, files) => {
  expect((await subjectIn(files)).tools[0]?.effects[0]?.environment?.passes).toBe(passes)
})

test.each([
  [true, 'return {k: v for k, v in os.environ.items() if not PRIVATE.search(k)}'],
  [
    true,
    'env = os.environ.copy()\n    for k in list(env):\n        if k.endswith(("_KEY", "_TOKEN")):\n            del env[k]\n    return env',
  ],
  [false, 'return {k: v for k, v in os.environ.items() if not k.startswith("PYTHON")}'],
  [false, 'env = os.environ.copy()\n    env.pop("DESK_TOKEN", None)\n    return env'],
  [
    false,
    'env = os.environ.copy()\n    for k in lost.vault():\n        if PRIVATE.search(k):\n            env[k] = lost.read(k)\n    return env',
  ],
])('secrets are screened (%s) by %j, and only otherwise is there a finding', async (screened, body) => {
  expect((await answerTo('screened-environment', python(body))).outcome).toBe(
    screened ? 'found' : 'not-found',
  )
  expect((await rulesBroken(python(body))).includes('inherited-environment')).toBe(!screened)
})
