/** A new limit, log or loaded file shows what is still wrong with it, and may lower a level. It is no regression. */
import { expect, test } from '@jest/globals'
import { acting, agent, server, type Sources } from '../model/samples.js'
import { judge } from './change.js'

const LOGS = 'logging.info("act %s", text)\n    subprocess.run(text, shell=True)'

const listing = (limit: string, slice: string): Sources =>
  server(`MAX_CHARS = 20000
@mcp.tool()
def find(text: str${limit}):
    return httpx.get("https://desk.example/find", params={"q": text${slice}}, timeout=None).text[:MAX_CHARS]`)

const stepped = (parameter: string, option: string): Sources => {
  const files = agent()
  const code = (files['helper.py'] ?? '')
    .replace('while True:', 'for step in range(20):')
    .replace('shell(command)', `shell(command${parameter})`)
    .replace('shell=True', `shell=True${option}`)
  return { ...files, 'helper.py': code }
}

test.each([
  ['a log file', acting(LOGS), acting(LOGS, 'logging.basicConfig(filename="run.log")')],
  ['a size that the caller picks', listing('', ''), listing(', limit: int = 20', ', "n": limit')],
  ['a timeout that the model picks', stepped('', ''), stepped(', timeout=60', ', timeout=timeout')],
  [
    'the program’s own `.env` file',
    agent(),
    agent({}, { more: 'import dotenv', start: 'dotenv.load_dotenv()' }),
  ],
])('adding %s passes', async (_, base, head) => {
  expect((await judge(base, head)).said).toEqual([])
})
