/** Scans the reviewed repositories and prints how far the scores agree. See docs/accuracy.md. */
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { Command, InvalidArgumentError } from 'commander'
import { ensureClone } from './benchmark/clone.js'
import { printResults } from './benchmark/print.js'
import { loadReviews, select, type Review, type Selection } from './benchmark/reviews.js'
import { runScan, savedRun, type Run } from './benchmark/run.js'
import { readSnapshot, updateSnapshot } from './benchmark/snapshot.js'

interface Options extends Selection {
  output: string
  reuse?: boolean
  update?: boolean
  worst: number
  jobs: number
  timeout: number
  host: string
}

const list = (value: string, before: string[] = []): string[] => [
  ...before,
  ...(value.match(/[^\s,]+/g) ?? []),
]

const atLeast = (least: number) => (value: string) => {
  if (!/^\d+$/.test(value) || Number(value) < least)
    throw new InvalidArgumentError(`It must be a whole number from ${least}.`)
  return Number(value)
}

async function scanAll(reviews: Review[], clones: string, options: Options): Promise<Map<Review, Run>> {
  const paths = new Map<Review, string>()
  for (const review of reviews)
    paths.set(review, await ensureClone(clones, options.host, review.repo, review.scanCommit))
  const runs = new Map<Review, Run>()
  // The jobs draw from one iterator.
  const queue = paths.entries()
  const job = async (): Promise<void> => {
    for (const [review, path] of queue) {
      runs.set(review, await runScan(review, path, options.output, options.timeout))
      if (process.stderr.isTTY) console.error(`${runs.size}/${reviews.length} ${review.id}`)
    }
  }
  await Promise.all(Array.from({ length: options.jobs }, job))
  return runs
}

async function benchmark(clones: string | undefined, options: Options): Promise<void> {
  if (clones === undefined && !options.reuse) throw new Error('Name a folder of clones, or pass --reuse')
  const reviews = loadReviews()
  const chosen = select(reviews, options)
  const runs = clones === undefined || options.reuse ? undefined : await scanAll(chosen, clones, options)
  const results = chosen.flatMap((review) => {
    const run = runs ? runs.get(review) : savedRun(review, options.output)
    return run ? [{ review, run }] : []
  })
  if (results.length < chosen.length)
    console.error(`${chosen.length - results.length} of ${chosen.length} have no result in ${options.output}`)
  if (results.length === 0) throw new Error('There is nothing to compare')
  console.log(printResults(results, reviews, readSnapshot(), options.worst))
  if (options.update) updateSnapshot(results)
  if (results.some(({ run }) => run.status === 'crashed')) process.exitCode = 1
}

const program = new Command('benchmark')
  .argument('[clones]', 'a folder of clones named owner+name; missing ones are fetched')
  .option('--only <list>', 'repositories whose name holds one of these words', list)
  .option('--language <list>', 'repositories in these languages, such as python,go', list)
  .option('--tuning', 'leave out the repositories that are set aside')
  .option('--output <dir>', 'where reports are saved', join(tmpdir(), 'did-score-benchmark'))
  .option('--reuse', 'print from the saved results, and scan nothing')
  .option('--update', 'write the levels to the snapshot')
  .option('--worst <n>', 'how many disagreements to list', atLeast(0), 10)
  .option('--jobs <n>', 'how many scans run at once', atLeast(1), 1)
  .option('--timeout <seconds>', 'when a scan counts as crashed', atLeast(1), 300)
  .option('--host <url>', 'where missing clones come from', 'https://github.com')
  .action(benchmark)

await program.parseAsync().catch((error: unknown) => {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 2
})
