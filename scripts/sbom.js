// Prints a CycloneDX SBOM of what dist/ holds. It needs nothing installed, so it can run where releases are signed.
import { execSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import process from 'node:process'

/** @typedef {{ 'bom-ref': string, name: string }} Component */
/** @typedef {{ ref: string, dependsOn: string[] }} Edges */
/** @typedef {{ metadata: { component: Component }, components: Component[], dependencies: Edges[] }} Sbom */

/** @type {unknown} */
const locked = JSON.parse(
  execSync('npm sbom --sbom-format cyclonedx --sbom-type application --package-lock-only', {
    encoding: 'utf8',
    maxBuffer: Infinity,
  }),
)
const sbom = /** @type {Sbom} */ (locked)

// Every library is a development dependency, so the lock file cannot say which are shipped. The bundler's
// licence files do: each entry starts with a package's name on a line of its own.
const lines = new Set(
  ['licenses.txt', 'wasm-licenses.txt'].flatMap((file) =>
    readFileSync(`dist/${file}`, 'utf8').split(/\r?\n/),
  ),
)
const named = new Set(sbom.components.filter(({ name }) => lines.has(name)).map((each) => each['bom-ref']))

// Following only those from the root leaves out the other versions of them that build tools use.
const shipped = new Set([sbom.metadata.component['bom-ref']])
/** @type {Edges[]} */
const dependencies = []
for (const ref of shipped) {
  const dependsOn =
    sbom.dependencies.find((each) => each.ref === ref)?.dependsOn.filter((each) => named.has(each)) ?? []
  dependencies.push({ ref, dependsOn })
  for (const each of dependsOn) shipped.add(each)
}
const components = sbom.components
  .filter((component) => shipped.has(component['bom-ref']))
  .map((component) => ({ ...component, scope: 'required', properties: [] }))
const missing = [...lines].filter(
  (line) =>
    sbom.components.some(({ name }) => name === line) && !components.some(({ name }) => name === line),
)
if (missing.length > 0) throw new Error(`Bundled, but not reached from package.json: ${missing.join(', ')}`)
process.stdout.write(`${JSON.stringify({ ...sbom, components, dependencies }, null, 2)}\n`)
