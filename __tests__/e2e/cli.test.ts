import { describe, expect, test } from '@jest/globals'
import { spawn, spawnSync } from 'node:child_process'
import { once } from 'node:events'
import { closeSync, openSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { setTimeout } from 'node:timers/promises'
import { FORMATS } from '../../src/report/formats.js'
import type { Report } from '../../src/report/schema.js'
import { toolVersion } from '../../src/version.js'
import { AGENT } from '../policy/projects.js'
import { validRun } from '../report/sarif-schema.js'
import { folderWith } from './folders.js'
import { cli, CLI, commitAll, example, NODE, parseReport } from './product.js'

const agent = example()
const empty = folderWith({ 'notes.txt': 'Nothing to see.' })

describe('scanning the example', () => {
  test('prints a table, without colour in a pipe', () => {
    const { status, stdout, stderr } = cli(agent, 'scan')
    expect({ status, stderr }).toEqual({ status: 0, stderr: '' })
    expect(stdout).toMatch(/^Scored: \d\.\d \/ 10 \((Minimal|Moderate)\)$/m)
    expect(stdout.match(/^C\d+ .* (high|medium|low)$/gm)).toHaveLength(10)
    expect(stdout).not.toContain('\x1b')
  })

  test('gives the same JSON twice, on standard output or in a file', () => {
    const file = join(folderWith(), 'report.json')
    const printed = cli(empty, 'scan', agent, '--format', 'json').stdout
    expect(cli(agent, 'scan', '--format=JSON', '--output', file)).toMatchObject({ status: 0, stdout: '' })
    expect(readFileSync(file, 'utf8')).toBe(printed)
    expect(parseReport(printed).status).toBe('scored')
  })

  test('gives valid SARIF, with a rule for each result', () => {
    const { results = [], tool } = validRun(cli(agent, 'scan', '--format', 'sarif').stdout)
    expect(results).not.toEqual([])
    expect(results.map(({ ruleIndex = -1 }) => tool.driver.rules?.[ruleIndex]?.id)).toEqual(
      results.map(({ ruleId }) => ruleId),
    )
  })

  test('a commit gets permalinks, and does not set its own gate', () => {
    const repository = example({ '.github/did-score.yml': 'min-score: 10' })
    const commit = commitAll(repository)
    const { status, stdout } = cli(repository, 'scan', '--ref', 'HEAD', '--format', 'markdown')
    expect(status).toBe(0)
    expect(stdout).toContain(`(https://github.com/acme/fix-it/blob/${commit}/`)
    expect(cli(repository, 'scan').status).toBe(1)
    expect(cli(repository, 'scan', '--min-score', '0').status).toBe(0)
  })
})

describe('bad input', () => {
  const scan = (files: Record<string, string>) => {
    const { status, stdout } = cli(folderWith(files), 'scan', '--format', 'json')
    return { status, report: parseReport(stdout) }
  }
  const clean = AGENT as Record<string, string>

  test('CRLF, a byte-order mark, and spaces or non-ASCII in paths change nothing', () => {
    const saved = Object.entries(clean).map(
      ([path, text]) => [`mon équipe/${path}`, `\uFEFF${text.replaceAll('\n', '\r\n')}`] as const,
    )
    const gist = ({ score, findings, subjects }: Report) =>
      JSON.stringify([
        score,
        subjects[0]?.criteria,
        findings.map(({ rule, line, lineHash }) => [rule, line, lineHash]),
      ])
    expect(gist(scan(Object.fromEntries(saved)).report).replaceAll('mon équipe/', '')).toBe(
      gist(scan(clean).report),
    )
  })

  test('a file that cannot be parsed is listed, and the scan goes on', () => {
    expect(scan({ ...clean, 'helper/broken.py': 'def ((:' })).toMatchObject({
      status: 0,
      report: { status: 'scored', skipped: [{ file: 'helper/broken.py' }] },
    })
  })

  test('an unsupported language gets no score, and a list of what was looked for', () => {
    const { status, report } = scan({ 'src/Agent.java': 'class Agent {}' })
    expect({ status, report }).toMatchObject({ status: 3, report: { status: 'unsupported', score: null } })
    expect(report.unscored?.lookedFor.join()).toContain('Anthropic')
  })
})

describe('exit codes', () => {
  test.each(FORMATS)('are the same in %s', (format) => {
    const failed = cli(agent, 'scan', '--format', format, '--min-score', '10')
    expect(failed.status).toBe(1)
    expect(format === 'text' ? failed.stdout : failed.stderr).toContain('below 10')
    const unscored = cli(empty, 'scan', '--format', format)
    expect(unscored.status).toBe(3)
    expect(unscored.stdout).toMatch(format === 'badge' ? /not scored/ : /looked ?for/i)
  })

  test('--allow-no-agent lets a folder with none pass', () => {
    expect(cli(empty, 'scan', '--allow-no-agent').status).toBe(0)
  })

  test('repeated list flags add up', () => {
    const flags = ['--require=limits', '--require=sandbox', '--min-criteria=C4=1', '--min-criteria=C2=1']
    const { gate } = parseReport(cli(agent, 'scan', '--format=json', ...flags).stdout)
    expect(gate.checks).toEqual(['C2 at least 1', 'C4 at least 1', 'sandbox in place', 'limits in place'])
  })

  test.each([
    [[], 'Usage: did-score'],
    [['scna'], 'Did you mean scan?'],
    [['scan', '--min-scor', '5'], 'Did you mean --min-score?'],
    [['scan', '--min-score'], '--min-score'],
    [['scan', '--min-score', '4,5'], '--min-score: write `4,5` with a decimal point'],
    [['scan', 'a', 'b'], 'too many arguments'],
    [['scan', 'missing-folder'], 'missing-folder'],
    [['scan', '--config', 'missing.yml'], 'missing.yml'],
    [['scan', '--output', join('missing', 'report.txt')], 'Cannot write the output file'],
  ])('%j is bad usage', (args, message) => {
    expect(cli(agent, ...args)).toMatchObject({
      status: 2,
      stdout: '',
      stderr: expect.stringContaining(message),
    })
  })

  test('help and version succeed', () => {
    expect(cli(empty, '--version')).toMatchObject({ status: 0, stdout: `${toolVersion}\n` })
    expect(cli(empty, 'scan', '--help')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('--min-score'),
    })
  })
})

describe('standard output', () => {
  const tool = (index: number) => `@server.tool()\ndef run_${index}(command: str):\n    os.system(command)\n`
  const head = 'import os\nfrom mcp.server.fastmcp import FastMCP\nserver = FastMCP("many")\n'
  const large = folderWith({
    'server.py': `${head}${Array.from({ length: 400 }, (_, index) => tool(index)).join('')}server.run()\n`,
  })
  const args = [CLI, 'scan', large, '--format', 'json', '--min-score', '10']

  test('a slow reader gets all of a large report', async () => {
    const child = spawn(NODE, args)
    // The verdict goes to standard error after the report has been handed to the pipe.
    await once(child.stderr, 'data')
    await setTimeout(200)
    const json = await text(child.stdout)
    expect(json.length).toBeGreaterThan(200_000)
    expect(parseReport(json).subjects[0]?.tools).toHaveLength(400)
  })

  test('a reader that leaves causes no error, and the gate still decides', async () => {
    const child = spawn(NODE, args)
    child.stdout.destroy()
    const [stderr] = await Promise.all([text(child.stderr), once(child, 'close')])
    expect(stderr).toMatch(/^Failed: /)
    expect(stderr).not.toMatch(/EPIPE|error/)
    expect(child.exitCode).toBe(1)
  })

  test('output that cannot be written fails the run', () => {
    const readOnly = openSync(join(empty, 'notes.txt'), 'r')
    const { status, stderr } = spawnSync(NODE, [CLI, 'scan', agent], {
      stdio: ['ignore', readOnly, 'pipe'],
      encoding: 'utf8',
    })
    closeSync(readOnly)
    expect(status).toBe(3)
    expect(stderr).toContain('Cannot write to standard output')
  })
})
