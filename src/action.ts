import { fail, runAction } from './github/run.js'

// Node's own exit code for a crash is 1, which would read as a failed gate.
process.on('uncaughtException', (error) => {
  fail(error)
  process.exit()
})

void runAction()
