/** One job's share of a fleet. Each repository is scanned in a process of its own, so none can take the rest down. */
import { spawnSync } from 'node:child_process'
import { createHash } from 'node:crypto'
import { mkdirSync, mkdtempSync, readFileSync, existsSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { reasonOf } from '../policy/exit.js'
import type { Report } from '../report/schema.js'
import { clip, printableJson } from '../report/untrusted.js'
import { fetchCommit } from '../source/fetch.js'
import { labelOf, type Listed } from './list.js'
import type { Failure } from './read.js'

/** GitHub refuses a larger matrix. */
export const MAX_JOBS = 256
const REPOSITORIES_PER_JOB = 10
const MAX_REASON = 300

export const jobsFor = (repositories: number): number =>
  Math.min(MAX_JOBS, Math.ceil(repositories / REPOSITORIES_PER_JOB))

/** `shard` counts from 0. Neighbours in a list tend to be alike in size, so they go to different jobs. */
export const shareOf = (list: Listed[], shard: number): Listed[] =>
  list.filter((_, index) => index % jobsFor(list.length) === shard)

export interface Shard {
  /** The command that starts did-score. */
  command: [program: string, ...args: string[]]
  server: string
  token: string | undefined
  subjects: string
  seconds: number
  output: string
}

async function scanned(entry: Listed, shard: Shard, scratch: string): Promise<Report> {
  // The same name on this server may be somebody else's repository.
  if (entry.host !== undefined && entry.host !== new URL(shard.server).hostname)
    throw new Error(`It is on ${entry.host}, and this run fetches only from ${shard.server}.`)
  const url = `${shard.server}/${entry.repository}`
  const authorization =
    shard.token && `Basic ${Buffer.from(`x-access-token:${shard.token}`).toString('base64')}`
  const { repository, commit } = await fetchCommit({ url, authorization, scratch }, entry.ref ?? 'HEAD')
  const file = join(scratch, 'report.json')
  const [program, ...start] = shard.command
  const flags = [`--ref=${commit}`, `--subjects=${shard.subjects}`, '--format=json', `--output=${file}`]
  const { error, stderr, signal } = spawnSync(
    program,
    [...start, 'scan', repository.gitDir, ...flags, ...(entry.subpath ? [`--subpath=${entry.subpath}`] : [])],
    { encoding: 'utf8', timeout: shard.seconds * 1000, killSignal: 'SIGKILL' },
  )
  if (error && 'code' in error && error.code === 'ETIMEDOUT')
    throw new Error(`The scan took more than ${shard.seconds} seconds.`)
  if (signal !== null) throw new Error(`The scan was stopped by ${signal}, perhaps for lack of memory.`)
  if (!existsSync(file))
    throw (
      error ??
      new Error(
        stderr
          .replace(/^error: /, '')
          .split('\n')[0]
          ?.replaceAll(repository.gitDir, entry.repository),
      )
    )
  const report = JSON.parse(readFileSync(file, 'utf8')) as Report
  return { ...report, target: { ...report.target, name: entry.repository, url } }
}

/** Writes a report, or why there is none, as soon as each is known. */
export async function scanShard(
  entries: Listed[],
  shard: Shard,
  tell: (line: string) => void,
): Promise<void> {
  mkdirSync(shard.output, { recursive: true })
  for (const entry of entries) {
    const label = labelOf(entry)
    const scratch = mkdtempSync(join(tmpdir(), 'did-score-fleet-'))
    const result = await scanned(entry, shard, scratch).catch((error: unknown): Failure => ({
      repository: label,
      error: clip(reasonOf(error), MAX_REASON),
    }))
    rmSync(scratch, { recursive: true, force: true, maxRetries: 3 })
    const unique = createHash('sha256').update(label).digest('hex').slice(0, 8)
    const name = `${entry.repository.replace('/', '+')}-${unique}.json`
    writeFileSync(join(shard.output, name), printableJson(result))
    tell(`${label}: ${'error' in result ? result.error : (result.score ?? result.status)}`)
  }
}
