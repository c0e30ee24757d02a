/** Work that a tool hands to a pool, and waits a set time for. */
import { expect, test } from '@jest/globals'
import { subjectIn } from '../support/tools.js'
import { acting } from './samples.js'

const POOL = `import asyncio, concurrent.futures, sqlite3
class Settings:
    @property
    def query_timeout(self):
        return int(os.getenv("QUERY_TIMEOUT", "30"))
pool = concurrent.futures.ThreadPoolExecutor()
def ask(text):
    return sqlite3.connect("a").execute(text)`

test.each([
  ['future.result(timeout=timeout_secs)', 30],
  ['asyncio.wait_for(asyncio.wrap_future(future), timeout=timeout_secs)', 30],
  ['future.result()', undefined],
])('%s gives up after %s seconds', async (wait, seconds) => {
  const body = `future = pool.submit(ask, text)\n    timeout_secs = Settings().query_timeout\n    return ${wait}`
  const { tools } = await subjectIn(acting(body, POOL))
  expect(tools[0]?.effects[0]?.timeout?.value).toBe(seconds)
})
