import { readdirSync, readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { Worker } from 'node:worker_threads'
import { parse } from 'yaml'

/** Where each WebAssembly file comes from. */
export const WASM_SOURCES = {
  runtime: 'web-tree-sitter/web-tree-sitter.wasm',
  python: 'tree-sitter-python/tree-sitter-python.wasm',
  javascript: 'tree-sitter-javascript/tree-sitter-javascript.wasm',
  typescript: 'tree-sitter-typescript/tree-sitter-typescript.wasm',
  tsx: 'tree-sitter-typescript/tree-sitter-tsx.wasm',
  go: 'tree-sitter-go/tree-sitter-go.wasm',
  rust: 'tree-sitter-rust/tree-sitter-rust.wasm',
  bash: 'tree-sitter-bash/tree-sitter-bash.wasm',
} as const

/** Run from source, a worker first has to compile itself, so none is started unasked. */
export const THREADS: number = 1

export function startWorker(): Worker {
  const file = JSON.stringify(new URL('extract/worker.ts', import.meta.url).href)
  return new Worker(`import('tsx/esm/api').then(({ tsImport }) => tsImport(${file}, ${file}))`, {
    eval: true,
    execArgv: [],
  })
}

export function readWasm(name: keyof typeof WASM_SOURCES): Uint8Array {
  return readFileSync(createRequire(import.meta.url).resolve(WASM_SOURCES[name]))
}

/** The YAML files directly in one folder of `rubric/`, parsed but not validated, by name without ending. */
export function readRubricFolder(folder: string): Record<string, unknown> {
  const directory = join(fileURLToPath(import.meta.url), '..', '..', 'rubric', folder)
  const names = readdirSync(directory).filter((name) => name.endsWith('.yml'))
  return Object.fromEntries(
    names.sort().map((name) => [name.slice(0, -4), parse(readFileSync(join(directory, name), 'utf8'))]),
  )
}
