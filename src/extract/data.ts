import { parseJson } from './data/json.js'
import { parseToml } from './data/toml.js'
import { parseYaml } from './data/yaml.js'
import type { Data } from './facts.js'
import { normalise } from './lines.js'
import { inTime } from './time-limit.js'
import { Unreadable } from './unreadable.js'

/** Reads YAML, TOML, JSON or JSONC by the path's ending. Throws `Unreadable`, with the line for bad syntax. */
export function parseData(path: string, text: string): Data {
  const parse = /\.ya?ml$/i.test(path)
    ? parseYaml
    : /\.toml$/i.test(path)
      ? parseToml
      : /\.jsonc?$/i.test(path)
        ? parseJson
        : null
  if (!parse) throw new Unreadable('not YAML, TOML or JSON')
  try {
    return inTime(path, () => parse(normalise(text)))
  } catch (error) {
    // The libraries recurse before any depth can be checked.
    if (error instanceof RangeError) throw new Unreadable('nested too deeply to parse')
    throw error
  }
}

/** Follows keys of mappings and positions in sequences. */
export function dataAt(data: Data | undefined, ...keys: (string | number)[]): Data | undefined {
  return keys.reduce((current, key) => {
    if (current?.kind === 'mapping') return current.entries.find((entry) => entry.key === String(key))?.value
    return current?.kind === 'sequence' && typeof key === 'number' ? current.items[key] : undefined
  }, data)
}

/** The same value without lines. */
export function plain(data: Data | undefined): unknown {
  if (data?.kind === 'sequence') return data.items.map(plain)
  if (data?.kind === 'mapping')
    return Object.fromEntries(data.entries.map(({ key, value }) => [key, plain(value)]))
  return data?.value
}
