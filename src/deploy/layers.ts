/** A Compose service, as its file and the override beside that define it together. */
import { dataAt } from '../extract/data.js'
import type { Data } from '../extract/facts.js'
import { entriesOf } from '../workflows/read/repository.js'

/** A value, and the file that it is written in. */
export interface Layer {
  file: string
  data: Data
}

export interface Service {
  name: string
  /** Where it is first defined. */
  file: string
  line: number
  /** The value that counts, for a key that an override replaces. */
  last: (...keys: string[]) => Layer | undefined
  /** Every value, for a key that an override adds to. */
  all: (key: string) => Layer[]
}

const TAG = /:\s+!(reset|override)\b/

/** The parser drops tags, so they are read from the key's line. */
function valuesOf(
  layers: readonly Layer[],
  key: string,
  linesOf: (file: string) => readonly string[],
): Layer[] {
  return layers.reduce<Layer[]>((kept, { file, data }) => {
    const entry = entriesOf(data).find((each) => each.key === key)
    if (!entry) return kept
    const tag = TAG.exec(linesOf(file)[entry.line - 1] ?? '')?.[1]
    return tag === 'reset' ? [] : [...(tag ? [] : kept), { file, data: entry.value }]
  }, [])
}

export function servicesOf(files: readonly Layer[], texts: ReadonlyMap<string, string>): Service[] {
  const lines = new Map(files.map(({ file }) => [file, texts.get(file)?.split('\n') ?? []]))
  const linesOf = (file: string): string[] => lines.get(file) ?? []
  const defined = new Map<string, { file: string; line: number; layers: Layer[] }>()
  for (const { file, data } of files) {
    for (const { key, line, value } of entriesOf(dataAt(data, 'services'))) {
      const service = defined.get(key) ?? { file, line, layers: [] }
      service.layers.push({ file, data: value })
      defined.set(key, service)
    }
  }
  return [...defined].map(([name, { file, line, layers }]) => ({
    name,
    file,
    line,
    all: (key) => valuesOf(layers, key, linesOf),
    last: (...keys) => keys.reduce((within, key) => valuesOf(within, key, linesOf), layers).at(-1),
  }))
}
