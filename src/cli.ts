import { Command, CommanderError, Option } from 'commander'
import { addExplain } from './commands/explain.js'
import { addFleet } from './commands/fleet.js'
import { addInit } from './commands/init.js'
import { UsageError } from './errors.js'
import { describeError, EXIT, exitCodeOf } from './policy/exit.js'
import { parseOptions, withDefaults, type OptionName } from './policy/options.js'
import { scanAndGate, writeOutput } from './policy/run.js'
import { localTarget } from './policy/target.js'
import { terminalBar, watched } from './progress.js'
import { FORMATS, render } from './report/formats.js'
import { CONTROLS, SUBJECT_SETS } from './report/schema.js'
import { renderVerdict } from './report/text.js'
import { toolVersion } from './version.js'

/** A repeated flag adds to its list; replacing it would drop a check unnoticed. */
function listFlag(flags: string, description: string): Option {
  return new Option(flags, description).argParser((value, before?: string) =>
    before === undefined ? value : `${before} ${value}`,
  )
}

const FLAGS = [
  new Option('--ref <rev>', 'score this commit, not the files on disk'),
  new Option('--subpath <dir>', 'the folder that holds the agent; imports may lead outside it'),
  new Option('--subjects <set>', `what to score: ${SUBJECT_SETS.join(', ')}`),
  new Option('--config <file>', 'read this file in place of .github/did-score.yml'),
  new Option('--format <name>', FORMATS.join(', ')),
  new Option('--output <file>', 'write the report to this file, not to standard output'),
  new Option('--min-score <n>', 'fail below this score, from 0 to 10'),
  listFlag('--min-criteria <list>', 'fail below these scores, from 0 to 1, such as C2=0.5,C4=0.5'),
  listFlag('--require <list>', `fail without these controls: ${CONTROLS.join(', ')}`),
  new Option('--fail-on-critical', 'fail on any critical gap'),
  new Option('--base <rev>', 'compare with this commit, and read the config there'),
  new Option('--fail-on-regression', 'fail if a safeguard is weaker than in the base'),
  new Option('--review <file>', 'check this scorecard.json, and show its score beside the measured one'),
  new Option('--allow-no-agent', 'pass when no agent is found'),
]

async function scanCommand(path: string | undefined, flags: Record<string, string | true>): Promise<void> {
  const values: Partial<Record<OptionName, string>> = path === undefined ? {} : { path }
  for (const flag of FLAGS) {
    const value = flags[flag.attributeName()]
    if (value !== undefined) values[flag.name() as OptionName] = String(value)
  }
  const given = parseOptions({
    values,
    noun: 'flag',
    label: (name) => (name === 'path' ? 'PATH' : `--${name}`),
  })
  if (given['fail-on-regression'] && given.base === undefined)
    throw new UsageError('--fail-on-regression: give --base too, such as `--base origin/main`.')
  const bar = process.stderr.isTTY ? terminalBar((text) => process.stderr.write(text)) : undefined
  const { report, options } = await watched(bar, async () =>
    scanAndGate(given, await localTarget(withDefaults(given))),
  )
  const { format, output } = options
  process.exitCode = exitCodeOf(report)
  if (output !== undefined) await writeOutput(report, format, output)
  else process.stdout.write(render(report, format, process.stdout.isTTY && process.stdout.hasColors()))
  if (!report.gate.passed && (output !== undefined || format !== 'text'))
    process.stderr.write(renderVerdict(report))
}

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
const scanner = program
  .command('scan')
  .description('score a folder or a commit')
  .argument('[path]', 'a folder, or with --ref a bare repository (default: the current folder)')
  .addHelpText('after', '\nExit codes: 0 passed, 1 gate failed, 2 bad usage or config, 3 could not assess.')
  .action(scanCommand)
for (const flag of FLAGS) scanner.addOption(flag)
addInit(program)
addExplain(program)
addFleet(program)

// No `process.exit` on this path: it would cut off output that a pipe has not taken yet.
program.parseAsync().catch(fail)
