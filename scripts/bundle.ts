/** Writes dist/: one bundle, three entry points into it, and the files that it reads. The bytes are reproducible. */
import { execFileSync } from 'node:child_process'
import { readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join, resolve as resolvePath, sep } from 'node:path'
import { fileURLToPath } from 'node:url'
import { readRubricFolder, readWasm, WASM_SOURCES } from '../src/assets.js'
import { configJsonSchema } from '../src/policy/json-schema.js'
import { reportJsonSchema } from '../src/report/json-schema.js'

const { resolve } = createRequire(import.meta.url)

/** Another folder may be named, to try a bundle without touching dist/. */
const out = resolvePath(process.argv[2] ?? fileURLToPath(new URL('../dist', import.meta.url)))

// Each entry point gets chunks of its own, so the CLI never compiles the Actions toolkit.
const ENTRY = `export const cli = () => import('./cli.js')
export const action = () => import('./action.js')
export const worker = () => import('./extract/worker.js')
`

function run(tool: string, ...args: string[]): void {
  execFileSync(process.execPath, [resolve(tool), ...args], { stdio: 'inherit' })
}

function bundleCode(): void {
  // `npm run typecheck` does the checking.
  run('typescript/bin/tsc', '--project', 'tsconfig.bundle.json', '--noCheck')
  renameSync('lib/assets.bundled.js', 'lib/assets.js')
  writeFileSync('lib/entry.js', ENTRY)
  const flags = ['--out', out, '--license', 'licenses.txt', '--no-cache', '--quiet']
  run('@vercel/ncc/dist/ncc/cli.js', 'build', 'lib/entry.js', ...flags)
  renameSync(`${out}/index.js`, `${out}/bundle.js`)
  const starts = (name: string): string => `import { ${name} } from './bundle.js'\nawait ${name}()\n`
  writeFileSync(`${out}/index.js`, starts('action'))
  writeFileSync(`${out}/worker.js`, starts('worker'))
  writeFileSync(`${out}/cli.js`, `#!/usr/bin/env node\n${starts('cli')}`, { mode: 0o755 })
}

function copyWasm(): void {
  const names = Object.keys(WASM_SOURCES) as (keyof typeof WASM_SOURCES)[]
  for (const name of names) writeFileSync(`${out}/${name}.wasm`, readWasm(name))
  const packages = new Set(names.map((name) => dirname(WASM_SOURCES[name])))
  const licences = [...packages].map(
    (name) => `${name}\n${readFileSync(`node_modules/${name}/LICENSE`, 'utf8')}`,
  )
  writeFileSync(`${out}/wasm-licenses.txt`, licences.join('\n\n'))
}

function writeRubric(): void {
  const folders = readdirSync('rubric', { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join('rubric', path)).isDirectory())
    .map((path) => path.replaceAll(sep, '/'))
  const rubric = Object.fromEntries(
    ['.', ...folders.sort()].map((folder) => [folder, readRubricFolder(folder)]),
  )
  const json = JSON.stringify(rubric, (key, value: unknown) => {
    // YAML's `.inf` would turn into null, and the bundle would score differently from the source.
    if (typeof value === 'number' && !Number.isFinite(value)) throw new Error(`rubric: ${key} is not finite`)
    return value
  })
  writeFileSync(`${out}/rubric.json`, `${json}\n`)
}

process.chdir(fileURLToPath(new URL('..', import.meta.url)))
for (const folder of ['lib', ...(process.argv[2] ? [] : ['dist'])])
  rmSync(folder, { recursive: true, force: true })
bundleCode()
copyWasm()
writeRubric()
writeFileSync(`${out}/config.schema.json`, `${JSON.stringify(configJsonSchema(), null, 2)}\n`)
writeFileSync(`${out}/report.schema.json`, `${JSON.stringify(reportJsonSchema(), null, 2)}\n`)
rmSync('lib', { recursive: true })
