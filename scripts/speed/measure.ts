import { spawnSync } from 'node:child_process'
import { readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'

export interface Measure {
  wall: number
  cpu: number
  megabytes: number
  status: number | null
  output: string
  error: string
}

/** GNU time counts every thread, and children such as git. */
export function measure(command: string[], seconds = 600): Measure {
  const file = join(tmpdir(), `did-score-speed-${process.pid}`)
  const started = performance.now()
  const run = spawnSync(
    '/usr/bin/time',
    ['-q', '-f', '%U %S %M', '-o', file, 'timeout', String(seconds), ...command],
    {
      encoding: 'utf8',
      maxBuffer: Infinity,
    },
  )
  const wall = (performance.now() - started) / 1000
  if (run.error) throw new Error('GNU time is needed, at /usr/bin/time', { cause: run.error })
  const [user = NaN, system = NaN, kilobytes = NaN] = readFileSync(file, 'utf8').split(' ').map(Number)
  rmSync(file)
  return {
    wall,
    cpu: user + system,
    megabytes: kilobytes / 1024,
    status: run.status,
    output: run.stdout,
    error: run.stderr,
  }
}

/** The least of each figure over some runs, which is the one that other load has disturbed least. */
export function best(runs: number, command: string[], statuses = [0]): Measure {
  const all = Array.from({ length: runs }, () => measure(command))
  const failed = all.find(({ status }) => !statuses.includes(status ?? -1))
  if (failed)
    throw new Error(`${command.join(' ')} ended with ${failed.status ?? 'a signal'}: ${failed.error}`)
  return all.reduce((least, next) => ({
    ...least,
    wall: Math.min(least.wall, next.wall),
    cpu: Math.min(least.cpu, next.cpu),
  }))
}
