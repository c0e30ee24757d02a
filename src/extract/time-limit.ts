import { createContext, Script } from 'node:vm'
import { CannotAssess } from '../errors.js'

/** The largest file that is read takes about three. */
export const MAX_SECONDS_PER_FILE = 20

let runner: { script: Script; context: { work?: () => unknown } } | undefined

/**
 * Node's watchdog thread ends the work, even inside WebAssembly. Skipping the file instead would let the
 * machine's speed change a score.
 */
export function inTime<T>(path: string | (() => string), work: () => T, seconds = MAX_SECONDS_PER_FILE): T {
  runner ??= { script: new Script('work()'), context: createContext() }
  runner.context.work = work
  try {
    return runner.script.runInContext(runner.context, { timeout: seconds * 1000, displayErrors: false }) as T
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_SCRIPT_EXECUTION_TIMEOUT') throw error
    throw new CannotAssess(
      `Parsing ${JSON.stringify(typeof path === 'string' ? path : path())} took more than ${seconds} s. Unless the agent imports it, list it under \`exclude\` in .github/did-score.yml`,
    )
  }
}
