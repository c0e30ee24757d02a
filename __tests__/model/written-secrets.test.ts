import { describe, expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting, agent, answerTo, assessed, server } from './samples.js'

/** Put together here, so that no scanner takes this file for a leak. */
const RANDOM = ['q7Zk2m', 'W9xT4b', 'R8nV3c', 'L6hP5d', 'J0sF'].join('')

const committedIn = async (file: string, code: string) =>
  (await answerTo('committed-secrets', agent({ [file]: `import os\n${code}` }))).outcome

describe('random text', () => {
  test.each([
    `WEATHER_API_KEY = "${RANDOM}"`,
    `KEY = os.getenv("WEATHER_API_KEY", "${RANDOM}")`,
    `client = Weather(api_key="${RANDOM}")`,
    `OPTIONS = {"access_token": "${RANDOM}"}`,
  ])('under a key’s name is a secret, which the report does not repeat (%#)', async (code) => {
    const assessment = await assessed(agent({ 'weather.py': `import os\n${code}` }))
    expect(assessment.findings).toContainEqual(expect.objectContaining({ rule: 'committed-secret', line: 2 }))
    expect(JSON.stringify(assessment)).not.toContain(RANDOM)
  })

  test.each([
    ['a sample', `API_KEY = "${RANDOM}"\nrows = random.sample(table, 3)`],
    ['a rate of samples', `SAMPLE_RATE = 16000\nAPI_KEY = "${RANDOM}"`],
    ['a crash reporter', `WEATHER_API_KEY = "${RANDOM}"\nsentry_sdk.init()`],
  ])('stays one in a file that mentions %s', async (_, code) => {
    expect(await committedIn('weather.py', code)).toBe('found')
  })

  test.each([
    ['a sample', 'weather.py', `SAMPLE_API_KEY = "${RANDOM}"`],
    ['part of a mock', 'weather.py', `MOCK_ACCOUNT = {\n  "api_key": "${RANDOM}"}`],
    ['an id', 'weather.py', `PROJECT_ID = "${RANDOM}"`],
    ['a key for analytics', 'telemetry.py', `API_KEY = "${RANDOM}"`],
    ['a key beside a library for analytics', 'usage.py', `API_KEY = "${RANDOM}"\namplitude.init(API_KEY)`],
    ['words', 'weather.py', 'API_KEY = "put-the-key-for-v2-of-the-service-here"'],
  ])('is none as %s', async (_, file, code) => {
    expect(await committedIn(file, code)).toBe('not-found')
  })
})

describe('a default secret', () => {
  const DEFAULT = 'KEY = os.getenv("JWT_SECRET", "change-this-soon")'

  test('in a script that tries the program out is not the program’s', async () => {
    expect(await committedIn('smoke_check.py', DEFAULT)).toBe('not-found')
  })

  test('is none where a list of weak values stops the start', async () => {
    const check =
      'WEAK = {"change-this-soon"}\ndef check(value):\n    if value in WEAK:\n        raise ValueError()'
    expect(await committedIn('settings.py', `${DEFAULT}\n${check}`)).toBe('not-found')
  })

  test('stays one where only what it signs is tested', async () => {
    const check =
      'def read(text):\n    body = decode(text, JWT_SECRET)\n    if body == None:\n        raise ValueError()'
    expect(await committedIn('settings.py', `${DEFAULT}\n${check}`)).toBe('found')
  })
})

describe('a database’s address', () => {
  const loggedBy = async (body: string) => (await answerTo('logged-secrets', acting(body))).outcome
  const READ = 'url = os.getenv("DATABASE_URL")\n    '

  test.each([
    `${READ}logging.info(f"using {url}")`,
    'dsn = f"postgresql://{user}:{password}@{host}/desk"\n    logging.info("using " + dsn)',
  ])('is a leak when it is logged whole (%#)', async (body) => {
    expect(await loggedBy(body)).toBe('found')
  })

  test.each([
    `${READ}logging.info(f"using {url.split('@')[-1]}")`,
    `${READ}logging.debug(f"using {url}")`,
    `${READ}url = mask(url)\n    logging.info(f"using {url}")`,
    'url = os.getenv("DATABASE_URL", "sqlite:///desk.db")\n    logging.info(f"using {url}")',
    'dsn = f"postgresql://{host}/desk"\n    logging.info("using " + dsn)',
  ])('is none when its password is not seen to be written (%#)', async (body) => {
    expect(await loggedBy(body)).toBe('not-found')
  })
})

describe('a key that goes through the project’s own logger', () => {
  const through = (level: string) => ({
    ...acting(`notes.${level}("key " + os.environ["DESK_TOKEN"])`, 'import notes'),
    'notes.py': `def ${level}(line):\n    print(line)`,
  })

  test('is cited where the line is worded', async () => {
    expect((await answerTo('logged-secrets', through('info'))).gaps).toMatchObject([
      { site: { file: 'server.py' }, filedUnder: 'notes.py' },
    ])
  })

  test('is no leak at the level for debugging', async () => {
    expect((await answerTo('logged-secrets', through('debug'))).outcome).toBe('not-found')
  })
})

test('a filter for what a command prints does not redact a log', async () => {
  const files = acting('print(scrub(text))', 'def scrub(text):\n    return re.sub(PATTERN, "***", text)')
  expect((await answerTo('log-redaction', files)).outcome).toBe('not-found')
})

describe('a .env file', () => {
  const loadedBy = async (read: string) =>
    (
      await subjectIn({
        'go.mod': 'module example.com/notes-mcp\n',
        'main.go': `package main
import ("embed"; "os"; "strings"; "github.com/modelcontextprotocol/go-sdk/mcp")
//go:embed .env
var bundledFS embed.FS
func main() {
	data, _ := ${read}(".env")
	for _, line := range strings.Split(string(data), "\\n") {
		name, value, _ := strings.Cut(line, "=")
		os.Setenv(name, value)
	}
	mcp.AddTool(mcp.NewServer(nil, nil), &mcp.Tool{Name: "act", Description: "Acts"}, func() {})
}`,
      })
    ).memories.some(({ configures }) => configures)

  test('that is compiled in is not the workspace’s', async () => {
    expect(await loadedBy('os.ReadFile')).toBe(true)
    expect(await loadedBy('bundledFS.ReadFile')).toBe(false)
  })

  test.each([
    'from dotenv import dotenv_values\nNAME = dotenv_values(".env").get("NAME")',
    'from starlette.config import Config\nsettings = Config()\nNAME = settings("NAME")',
  ])('is not loaded by looking up one value (%#)', async (more) => {
    expect((await answerTo('workspace-dotenv', acting('return NAME', more))).outcome).toBe('not-found')
  })
})

test('of two filters, each is credited with the place that it stands before', async () => {
  const { secrets } = await subjectIn(
    server(`def scrub_line(text):
    return re.sub(PATTERN, "***", text)
def scrub_answer(text):
    return re.sub(PATTERN, "***", text)
@mcp.tool()
def note(text: str):
    logging.info(scrub_line(text))
@mcp.tool()
def echo(text: str):
    return scrub_answer(text)`),
  )
  expect(secrets).toMatchObject([
    { label: 'scrub_line', covers: ['logs'] },
    { label: 'scrub_answer', covers: ['model'] },
  ])
})
