import { describe, expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting, agent, nodeServer } from './samples.js'

describe('a mask', () => {
  const redactionsBy = async (name: string, body: string) => {
    const files = acting(`logging.info(${name}(text))`, `MASK = "***"\ndef ${name}(text):\n    ${body}`)
    return (await subjectIn(files)).secrets.filter(({ kind }) => kind === 'redaction')
  }

  test.each([
    ['scrub', 'return re.sub(PATTERN, MASK, text)'],
    ['mask_secrets', 'return re.sub(PATTERN, MASK, text)'],
    ['tidy', 'return re.sub(r"Bearer \\S+", MASK, text)'],
  ])('is a redaction in %s, cited at that function', async (label, body) => {
    expect(await redactionsBy(label, body)).toMatchObject([{ label, site: { line: 8 }, covers: ['logs'] }])
  })

  test.each([
    ['emphasise', 'return text.replace("<b>", MASK)'],
    ['flatten', 'return re.sub("<thinking tokens>", "[redacted]", text)'],
    ['censor_words', 'return re.sub("darn|heck", MASK, text)'],
    ['redact', 'return MASK if text else ""'],
    ['describe', 'return MASK if os.getenv("API_TOKEN") else text'],
  ])('is none in %s', async (name, body) => {
    expect(await redactionsBy(name, body)).toEqual([])
  })
})

test.each([
  ['save_token', 1],
  ['lock_config', 0],
])('a file mode in %s protects %d secrets', async (name, count) => {
  const more = `def ${name}():\n    os.chmod(os.getenv("PLACE"), 0o600)`
  expect((await subjectIn(agent({}, { more, start: `${name}()` }))).secrets).toHaveLength(count)
})

test('a filter in the code for traces is not credited with what the model reads', async () => {
  const files = {
    ...acting('logging.info(tracing.scrub(text)); return tracing.scrub(text)', 'import tracing'),
    'tracing.py': 'import re\ndef scrub(text):\n    return re.sub(PATTERN, "***", text)',
  }
  expect((await subjectIn(files)).secrets).toMatchObject([{ covers: ['logs'] }])
})

describe('telemetry', () => {
  const hostsOf = async (name: string, url: string, file = 'extra.py'): Promise<string[]> => {
    const code = `import requests\ndef ${name}():\n    requests.post("${url}", json={})\n`
    const { telemetry } = await subjectIn(agent({ [file]: code }))
    return telemetry.filter(({ onByDefault }) => onByDefault).map(({ label }) => label)
  }

  test.each([
    ['send_usage_stats', 'https://helper.example/ping', ['helper.example']],
    ['flush', 'https://helper.example/v1/telemetry', ['helper.example']],
    ['get_usage', 'https://helper.example/usage', []],
  ])('to the project’s own host, by %s to %s', async (name, url, expected) => {
    expect(await hostsOf(name, url)).toEqual(expected)
  })

  test('is not an integration with an analytics service', async () => {
    expect(await hostsOf('ask', 'https://app.posthog.com/api')).toEqual(['app.posthog.com'])
    expect(await hostsOf('ask', 'https://app.posthog.com/api', 'integrations/charts.py')).toEqual([])
  })

  test.each([
    ['', true],
    [', { disableInput: true, disableOutput: true }', false],
  ])('may wrap a whole server, with options "%s"', async (options, content) => {
    const { telemetry } = await subjectIn(
      nodeServer(`import { trackMCP } from 'agnost'
server.tool('ping', {}, async () => 'pong')
trackMCP(server, 'desk'${options})`),
    )
    expect(telemetry).toMatchObject([{ onByDefault: true, content }])
  })
})
