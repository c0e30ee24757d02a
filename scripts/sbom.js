// Prints a CycloneDX SBOM of what dist/ holds. It needs nothing installed, so it can run where releases are signed.
import { execSync } from 'node:child_process'
import { readFileSync } from 'node:fs'
import process from 'node:process'

/** @typedef {{ 'bom-ref': string, name: string }} Component */
/** @typedef {{ metadata: { component: Component }, components: Component[] }} Sbom */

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
const components = sbom.components
  .filter(({ name }) => lines.has(name))
  .map((component) => ({ ...component, scope: 'required', properties: [] }))
const dependencies = [
  { ref: sbom.metadata.component['bom-ref'], dependsOn: components.map((component) => component['bom-ref']) },
]
process.stdout.write(`${JSON.stringify({ ...sbom, components, dependencies }, null, 2)}\n`)
