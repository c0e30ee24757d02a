import { Command, CommanderError } from 'commander'
import { addExplain } from './commands/explain.js'
import { addFleet } from './commands/fleet.js'
import { addInit } from './commands/init.js'
import { addScan } from './commands/scan.js'
import { describeError, EXIT } from './policy/exit.js'
import { toolVersion } from './version.js'

function fail(error: unknown): void {
  if (error instanceof CommanderError) {
    // Commander has printed the help, the version or its own message.
    process.exitCode = error.exitCode === 0 ? EXIT.passed : EXIT.badUsage
    return
  }
  const { message, exitCode } = describeError(error)
  process.stderr.write(`error: ${message}\n`)
  process.exitCode = exitCode
}

// A reader that stops early, such as `head`, changes nothing. Any other lost output fails the run.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code === 'EPIPE') return
  process.stderr.write(`error: Cannot write to standard output: ${error.message}\n`)
  process.exitCode = EXIT.notAssessed
})
process.stderr.on('error', () => undefined)
// Node's own exit code for a crash is 1, which would read as a failed gate.
process.on('uncaughtException', (error) => {
  fail(error)
  process.exit()
})

const program = new Command('did-score')
  .description("Scores an AI agent's repository on ten defense-in-depth criteria, without running its code.")
  .version(toolVersion)
  .exitOverride()
addScan(program)
addInit(program)
addExplain(program)
addFleet(program)

// No `process.exit` on this path: it would cut off output that a pipe has not taken yet.
program.parseAsync().catch(fail)
