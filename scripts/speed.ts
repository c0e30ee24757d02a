/** Measures the bundled CLI's time and memory. See docs/performance.md. */
import { execFileSync } from 'node:child_process'
import { appendFileSync, cpSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs'
import { cpus, loadavg, tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Command } from 'commander'
import { languageOf } from '../src/extract/index.js'
import type { Report } from '../src/report/schema.js'
import { roleOf } from '../src/source/roles.js'
import { ensureClone } from './benchmark/clone.js'
import { loadReviews, type Review } from './benchmark/reviews.js'
import { commit, git, HOSTILE, HOSTILE_FOLDERS, writeTexts } from './speed/hostile.js'
import { best, measure, type Measure } from './speed/measure.js'

interface Options {
  dist: string
  runs: string
  only: string
  shipSafe?: string
  zizmor?: string
}

const REFERENCE = 'langchain-ai/open-swe'
const PARTS = ['floor', 'others', 'base', 'scale', 'hostile']
/** 3 is a refusal, which a repository with no agent gets too. */
const ENDS_WELL = [0, 3]

const program = new Command('speed')
  .argument('<clones>', 'a folder of clones named owner+name; missing ones are fetched')
  .option('--dist <dir>', 'the bundle to measure', 'dist')
  .option('--runs <n>', 'how often to run each command', '3')
  .option('--only <list>', `some of ${PARTS.join()}, or memory, which scans every repository`, PARTS.join())
  .option('--ship-safe <file>', 'its executable; it is run without a network')
  .option('--zizmor <file>', 'its executable')
  .parse()
const options = program.opts<Options>()
const runs = Number(options.runs)
const reviews = loadReviews()
const scratch = mkdtempSync(join(tmpdir(), 'did-score-speed-'))

const cloneOf = ({ repo, scanCommit }: Review): Promise<string> =>
  ensureClone(program.args[0] ?? '', 'https://github.com', repo, scanCommit)
const scan = (...args: string[]): string[] => [
  process.execPath,
  resolve(options.dist, 'cli.js'),
  'scan',
  '--format',
  'json',
  ...args,
]
const scanOf = async (review: Review): Promise<string[]> =>
  scan(
    await cloneOf(review),
    '--ref',
    review.scanCommit,
    ...(review.subpath ? ['--subpath', review.subpath] : []),
  )
const shown = ({ wall, cpu, megabytes }: Measure): string =>
  `${wall.toFixed(2)} s, ${cpu.toFixed(2)} s CPU, ${megabytes.toFixed(0)} MB`
const times = (ours: number, other: number): string => `${(ours / other).toFixed(2)}×`

const reference = reviews.find(({ repo }) => repo === REFERENCE)
if (!reference) throw new Error(`${REFERENCE} is not among the reviews`)

async function checkOut(review: Review, name: string): Promise<string> {
  const folder = join(scratch, name)
  mkdirSync(folder)
  git(await cloneOf(review), 'archive', '--output', `${folder}.tar`, review.scanCommit)
  execFileSync('tar', ['-xf', `${folder}.tar`, '-C', folder])
  return folder
}

const isRuntimeCode = (path: string, subpath = ''): boolean =>
  path.startsWith(subpath) && languageOf(path) !== null && roleOf(path, subpath) === 'runtime'

async function largest(count: number): Promise<Review[]> {
  const sizes = new Map<Review, number>()
  for (const review of reviews) {
    const listing = execFileSync('git', ['ls-tree', '-r', '-l', review.scanCommit], {
      cwd: await cloneOf(review),
      encoding: 'utf8',
      maxBuffer: Infinity,
      stdio: 'pipe',
    })
    const files = [...listing.matchAll(/(\d+)\t(.*)/g)].filter(([, , path = '']) =>
      isRuntimeCode(path, review.subpath ?? ''),
    )
    sizes.set(
      review,
      files.reduce((sum, [, size]) => sum + Number(size), 0),
    )
  }
  return reviews
    .toSorted((first, second) => (sizes.get(second) ?? 0) - (sizes.get(first) ?? 0))
    .slice(0, count)
}

const parts: Record<string, (review: Review) => Promise<void> | void> = {
  async floor(first) {
    for (const review of [first, ...(await largest(3))]) {
      const script = fileURLToPath(new URL('speed/parse-only.ts', import.meta.url))
      const command = [
        process.execPath,
        '--import',
        'tsx',
        script,
        await cloneOf(review),
        review.scanCommit,
        review.subpath ?? '',
      ]
      const floors = Array.from({ length: runs }, () => JSON.parse(best(1, command).output) as Measure)
      const floor = Math.min(...floors.map(({ cpu }) => cpu))
      const ours = best(runs, await scanOf(review), ENDS_WELL)
      console.log(
        `${review.id} (${(floors[0]?.megabytes ?? 0).toFixed(1)} MB): ${shown(ours)}; parsing ${floor.toFixed(2)} s CPU; ${times(ours.cpu, floor)}`,
      )
    }
  },
  async others(review) {
    const folder = await checkOut(review, 'others')
    const pairs: [string, string[], string[] | undefined][] = [
      [
        'zizmor',
        scan(folder, '--subjects', 'workflows'),
        options.zizmor ? [options.zizmor, '--offline', '--no-exit-codes', folder] : undefined,
      ],
      [
        'ship-safe',
        scan(folder),
        options.shipSafe
          ? ['unshare', '--map-root-user', '--net', options.shipSafe, 'ci', folder, '--no-deps']
          : undefined,
      ],
    ]
    for (const [name, own, other] of pairs) {
      const [ours, theirs] = [best(runs, own, ENDS_WELL), other && best(runs, other, [0, 1])]
      console.log(
        `${shown(ours)}; ${name} ${theirs ? `${shown(theirs)}; ${times(ours.wall, theirs.wall)}` : 'was not given'}`,
      )
    }
  },
  async base(review) {
    const folder = await checkOut(review, 'base')
    commit(folder)
    const files = git(folder, 'ls-files', '*.py')
      .split('\n')
      .filter((path) => isRuntimeCode(path))
    for (let at = 0; at < 10; at++)
      appendFileSync(join(folder, files[Math.floor((at * files.length) / 10)] ?? ''), '\nCHANGED = 1\n')
    commit(folder)
    const [one, both] = [best(runs, scan(folder)), best(runs, scan(folder, '--base', 'HEAD~1'))]
    console.log(
      `one scan ${shown(one)}; with a base ${shown(both)}; ${times(both.wall, one.wall)}, ${times(both.cpu, one.cpu)} CPU`,
    )
  },
  async scale(review) {
    const folder = await checkOut(review, 'scale')
    const one = best(runs, scan(folder, '--subjects', 'code'))
    // The copies are part of the same package, so all of them are parsed and followed.
    for (let copy = 1; copy < 10; copy++)
      cpSync(join(folder, 'agent'), join(folder, `agent${copy}`), { recursive: true })
    const ten = best(1, scan(folder, '--subjects', 'code'))
    console.log(
      `once ${shown(one)}; ten times ${shown(ten)}; ${times(ten.wall, one.wall)}, ${times(ten.cpu, one.cpu)} CPU`,
    )
  },
  hostile() {
    const inMemory = Object.entries(HOSTILE).map(([name, texts]): [string, (folder: string) => string[]] => [
      name,
      (folder) => {
        writeTexts(folder, texts())
        return []
      },
    ])
    for (const [name, write] of [...inMemory, ...Object.entries(HOSTILE_FOLDERS)]) {
      const folder = mkdtempSync(join(scratch, 'hostile-'))
      const run = measure(scan(folder, ...write(folder)), 30)
      const report = run.output === '' ? undefined : (JSON.parse(run.output) as Report)
      const end = report
        ? `${report.status}; ${report.skipped[0]?.reason ?? 'nothing skipped'}`
        : run.error.split('\n')[0]
      console.log(`${name}: ${shown(run)}; exit ${run.status ?? 'by a signal'}; ${end ?? ''}`)
      if (
        !ENDS_WELL.includes(run.status ?? -1) ||
        run.error.includes('Internal error') ||
        run.megabytes > 2048
      )
        process.exitCode = 1
    }
  },
  async memory() {
    for (const review of reviews)
      console.log(`${review.id}: ${shown(best(1, await scanOf(review), ENDS_WELL))}`)
  },
}

try {
  console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0]?.model ?? 'unknown'}`)
  for (const name of options.only.split(',')) {
    const part = parts[name] ?? program.error(`--only: there is no part "${name}"`)
    console.log(`\n## ${name} (load ${(loadavg()[0] ?? 0).toFixed(1)})`)
    await part(reference)
  }
} finally {
  rmSync(scratch, { recursive: true, force: true })
}
