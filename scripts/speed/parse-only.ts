/** The floor: parses a commit's runtime files and drops the trees. Prints the megabytes, and the CPU seconds of that alone. */
import { readWasm } from '../../src/assets.js'
import { grammarOf } from '../../src/extract/index.js'
import treeSitter from '../../src/extract/tree-sitter.cjs'
import { openSnapshot } from '../../src/source/index.js'
import { isUnder } from '../../src/source/tree.js'

const [path = '', ref, subpath] = process.argv.slice(2)
const snapshot = await openSnapshot({ path, ref, subpath })
const paths = snapshot.files
  .filter((file) => file.role === 'runtime' && isUnder(file.path, snapshot.subpath) && grammarOf(file.path))
  .map((file) => file.path)
const contents = await snapshot.read(paths)

const before = process.cpuUsage()
await treeSitter.Parser.init({ wasmBinary: readWasm('runtime') })
const parsers = new Map<string, treeSitter.Parser>()
let characters = 0
for (const [file, content] of contents) {
  const grammar = grammarOf(file)
  if (!grammar || !('text' in content)) continue
  const parser =
    parsers.get(grammar) ??
    new treeSitter.Parser().setLanguage(await treeSitter.Language.load(readWasm(grammar)))
  parsers.set(grammar, parser)
  parser.parse(content.text)?.delete()
  characters += content.text.length
}
const { user, system } = process.cpuUsage(before)
console.log(JSON.stringify({ megabytes: characters / 2 ** 20, cpu: (user + system) / 1e6 }))
