import { execFile, type ExecFileException } from 'node:child_process'
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { promisify } from 'node:util'
import type { Card } from './card.js'
import { fileName } from './clone.js'
import type { Review } from './reviews.js'

export type Outcome = { status: 'scored'; card: Card } | { status: 'declined' | 'crashed'; reason: string }

/** A crashed scan reports no CPU time or memory. */
export type Run = Outcome & { seconds: number; cpuSeconds?: number; megabytes?: number }

export interface Result {
  review: Review
  run: Run
}

const WORKER = fileURLToPath(new URL('worker.ts', import.meta.url))

const savedAs = (output: string, { id }: Review, ending: string): string =>
  join(output, fileName(id) + ending)

function causeOf({ killed, signal, stderr = '' }: ExecFileException, timeout: number): string {
  if (killed) return `stopped after ${timeout} s`
  const lines = stderr.split('\n').map((line) => line.trim())
  const at = lines.findIndex((line) => /^(\w*Error|FATAL ERROR)\b/.test(line))
  if (at === -1) return signal ? `ended by ${signal}` : stderr.trim()
  return lines.slice(at, at + 2).join(' ')
}

export async function runScan(review: Review, clone: string, output: string, timeout: number): Promise<Run> {
  const report = savedAs(output, review, '.json')
  mkdirSync(output, { recursive: true })
  rmSync(report, { force: true })
  const started = performance.now()
  const outcome = await promisify(execFile)(
    process.execPath,
    ['--import', 'tsx', WORKER, clone, review.scanCommit, review.subpath ?? '', report],
    { timeout: timeout * 1000, killSignal: 'SIGKILL' },
  ).then(
    ({ stdout }) => JSON.parse(stdout) as Outcome,
    (error: unknown): Outcome => ({
      status: 'crashed',
      reason: causeOf(error as ExecFileException, timeout),
    }),
  )
  const run = { ...outcome, seconds: (performance.now() - started) / 1000 }
  writeFileSync(savedAs(output, review, '.run.json'), JSON.stringify(run))
  return run
}

export function savedRun(review: Review, output: string): Run | undefined {
  const file = savedAs(output, review, '.run.json')
  return existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Run) : undefined
}
