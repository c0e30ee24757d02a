/** Takes the place of assets.ts in the bundle, where every asset lies beside the code. */
import { readFileSync } from 'node:fs'
import { availableParallelism } from 'node:os'
import { dirname, join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Worker } from 'node:worker_threads'
import type * as source from './assets.js'

type Rubric = Record<string, Record<string, unknown> | undefined>

let rubric: Rubric | undefined

// ncc corrupts a file that is named through `new URL(name, import.meta.url)`.
const beside = (name: string): string => join(dirname(fileURLToPath(import.meta.url)), name)
const read = (name: string): Buffer => readFileSync(beside(name))

export const THREADS = availableParallelism()

export const startWorker: typeof source.startWorker = () => new Worker(beside('worker.js'))

export const readWasm: typeof source.readWasm = (name) => read(`${name}.wasm`)

export const readRubricFolder: typeof source.readRubricFolder = (folder) => {
  rubric ??= JSON.parse(read('rubric.json').toString()) as Rubric
  const files = rubric[folder === '' ? '.' : folder]
  if (files === undefined) throw new Error(`rubric/${folder} is not in the bundle`)
  return files
}
