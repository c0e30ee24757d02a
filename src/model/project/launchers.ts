/** What starts a package from outside it: a container's command, and an MCP registry entry. */
import { posix } from 'node:path'
import { dataAt } from '../../extract/data.js'
import type { Data } from '../../extract/facts.js'
import { languageOf } from '../../extract/index.js'
import { emptyManifest, parseEntry, textAt, type Manifest } from './manifests.js'

export const DOCKERFILE_NAME = /(^|\/)(Docker|Container)file$/
export const SERVER_NAME = /(^|\/)server\.json$/

/** The script or module that the last stage runs. Its path is taken from the Dockerfile's folder. */
export function readDockerfile(file: string, text: string): Manifest | undefined {
  const lines = text.replaceAll('\\\n', ' ').split('\n')
  const stage = lines.slice(lines.findLastIndex((line) => /^\s*FROM\s/i.test(line)) + 1)
  const words = [/^\s*ENTRYPOINT\s/i, /^\s*CMD\s/i].flatMap(
    (instruction) => stage.findLast((line) => instruction.test(line))?.match(/[^\s"',[\]]+/g) ?? [],
  )
  const script = words.find((word) => languageOf(word))?.replace(/^\/(usr\/src\/)?\w+\//, '')
  const module = words.find(
    (word, at) => /^[a-z_][\w.]*:[a-z_]\w*$/i.test(word) || (words[at - 1] === '-m' && !/corn$/.test(word)),
  )
  const reference = script ?? module
  if (reference === undefined) return undefined
  const manifest = emptyManifest(file, languageOf(reference) ?? 'python')
  return { ...manifest, programs: [parseEntry(manifest.folder, reference)] }
}

/** The names of the packages that a `server.json` publishes. */
export function readServerNames(data: Data): string[] {
  const packages = dataAt(data, 'packages')
  return (packages?.kind === 'sequence' ? packages.items : []).flatMap((each) => {
    const name = textAt(each, 'identifier') ?? textAt(each, 'name')
    return name === null ? [] : [posix.basename(name).replace(/:.*/, '')]
  })
}
