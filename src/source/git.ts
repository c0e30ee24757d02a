import { spawn } from 'node:child_process'
import { dirname } from 'node:path'
import { exec } from '@actions/exec'
import { CannotAssess } from '../errors.js'

export interface Repository {
  gitDir: string
  /** Null for a bare repository. */
  workTree: string | null
}

/** A repository's own config is untrusted, so whatever could run a program or swap content is off. */
const HARDENING = [
  '--no-pager',
  '--no-replace-objects',
  '--literal-pathspecs',
  ...[
    'core.fsmonitor=false',
    'core.hooksPath=/dev/null',
    'core.excludesFile=',
    'core.askPass=',
    'credential.helper=',
    'safe.bareRepository=explicit',
  ].flatMap((setting) => ['-c', setting]),
]

/** Windows looks for a program in the working folder first, so git never starts in the scanned one. */
const NEUTRAL_FOLDER = dirname(process.execPath)

/** Naming the git folder skips discovery, and with it the refusal of a checkout that another user owns. */
function commandLine({ gitDir, workTree }: Repository, args: string[]): string[] {
  const tree = workTree === null ? [] : ['-C', workTree, `--work-tree=${workTree}`]
  return [...HARDENING, `--git-dir=${gitDir}`, ...tree, ...args]
}

/** Inherited settings for git, and the job's own secrets. A company's certificate authority is kept. */
const WITHHELD = /^(GIT_(?!SSL_CA(INFO|PATH)$)|SSH_ASKPASS|INPUT_|ACTIONS_)|TOKEN$/i

function environment(): Record<string, string> {
  const inherited = Object.entries(process.env).filter(
    (entry): entry is [string, string] => entry[1] !== undefined && !WITHHELD.test(entry[0]),
  )
  return {
    ...Object.fromEntries(inherited),
    GIT_CONFIG_NOSYSTEM: '1',
    GIT_CONFIG_GLOBAL: '/dev/null',
    GIT_ALLOW_PROTOCOL: 'none',
    GIT_NO_LAZY_FETCH: '1',
    GIT_OPTIONAL_LOCKS: '0',
    GIT_TERMINAL_PROMPT: '0',
    LC_ALL: 'C',
  }
}

export async function run(
  repository: Repository,
  args: string[],
  variables: Record<string, string> = {},
): Promise<{ code: number; out: string; err: string }> {
  const out: Buffer[] = []
  const err: Buffer[] = []
  const code = await exec('git', commandLine(repository, args), {
    cwd: NEUTRAL_FOLDER,
    env: { ...environment(), ...variables },
    silent: true,
    ignoreReturnCode: true,
    listeners: { stdout: (chunk) => out.push(chunk), stderr: (chunk) => err.push(chunk) },
  }).catch((error: unknown) => {
    throw cannotRun(error)
  })
  return { code, out: Buffer.concat(out).toString(), err: Buffer.concat(err).toString() }
}

function cannotRun(error: unknown): CannotAssess {
  return new CannotAssess(
    `Reading a repository needs git, which did not start: ${error instanceof Error ? error.message : String(error)}`,
  )
}

/** One line of output, or null where git says no. */
export async function gitValue(repository: Repository, ...args: string[]): Promise<string | null> {
  const { code, out } = await run(repository, args)
  return code === 0 ? out.trim() : null
}

/** The records of a command that is given `-z`. */
export async function gitRecords(repository: Repository, ...args: [string, ...string[]]): Promise<string[]> {
  const { code, out, err } = await run(repository, args)
  if (code !== 0) throw new CannotAssess(`git ${args[0]} failed: ${err.trim()}`)
  return out.split('\0').slice(0, -1)
}

/** Blobs by id; missing ones are left out. Through @actions/exec, an early exit of git is an uncaught EPIPE. */
export async function readBlobs(
  repository: Repository,
  ids: readonly string[],
): Promise<Map<string, Buffer>> {
  if (ids.length === 0) return new Map()
  const output = await new Promise<Buffer>((resolve, reject) => {
    const args = commandLine(repository, ['cat-file', '--batch', '--buffer'])
    const child = spawn('git', args, { cwd: NEUTRAL_FOLDER, env: environment(), windowsHide: true })
    const out: Buffer[] = []
    const err: Buffer[] = []
    child.stdout.on('data', (chunk: Buffer) => out.push(chunk))
    child.stderr.on('data', (chunk: Buffer) => err.push(chunk))
    // The exit code reports why git stopped reading.
    child.stdin.on('error', () => undefined)
    child.on('error', (error) => {
      reject(cannotRun(error))
    })
    child.on('close', (code) => {
      if (code === 0) resolve(Buffer.concat(out))
      else reject(new CannotAssess(`git cat-file failed: ${Buffer.concat(err).toString().trim()}`))
    })
    child.stdin.end(`${[...new Set(ids)].join('\n')}\n`)
  })
  const blobs = new Map<string, Buffer>()
  for (let at = 0, end = output.indexOf('\n'); end !== -1; end = output.indexOf('\n', at)) {
    const [id = '', , size] = output.toString('latin1', at, end).split(' ')
    at = end + 1
    if (size === undefined) continue
    blobs.set(id, output.subarray(at, at + Number(size)))
    at += Number(size) + 1
  }
  return blobs
}
