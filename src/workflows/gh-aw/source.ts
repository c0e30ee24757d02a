/** The frontmatter of a gh-aw workflow, with that of the files it imports. */
import { posix } from 'node:path'
import { dataAt } from '../../extract/data.js'
import type { Data } from '../../extract/facts.js'
import type { Site } from '../../model/subject.js'
import type { Cited } from '../../probes/probe.js'
import type { Settings } from '../read/options.js'
import { cachedImport, entriesOf, itemsOf, lineOf, textOf, type Repository } from '../read/repository.js'

/** A workflow as its source states it, or as its lock file implies. */
export interface Frontmatter {
  /** The main file comes first. */
  settings: [Settings, ...Settings[]]
  /** The line that makes it an agent. */
  site: Site
  /** Imports that could not be read. */
  missing: Cited[]
  /** The text of its prompt. */
  prompts: Site[]
}

const MAX_IMPORTS = 100
/** What an import can add. It cannot change triggers, permissions or the sandbox. */
const MERGED = [
  'tools',
  'mcp-servers',
  'network',
  'safe-outputs',
  'steps',
  'env',
  'plugins',
  'engine',
  'max-turns',
  'max-ai-credits',
  'max-daily-ai-credits',
]

function importsOf(file: string, repository: Repository): Cited[] {
  const list = dataAt(repository.data(file), 'imports')
  const listed = itemsOf(dataAt(list, 'aw') ?? list).map((item) => ({
    label: textOf(dataAt(item, 'uses') ?? dataAt(item, 'path') ?? item) ?? '',
    site: lineOf(file, item.line),
  }))
  const inline = repository.lines(file).flatMap((text, index) => {
    const [, optional = '', path] = /^(?:@include|@import|\{\{#import)(\??):? +([^\s}]+)/.exec(text) ?? []
    return path ? [{ label: `${path}${optional}`, site: lineOf(file, index + 1) }] : []
  })
  return [...listed, ...inline]
}

function resolve(reference: string, from: string, repository: Repository): string | undefined {
  const path = reference.replace(/\?$/, '').replace(/#.*/, '')
  if (/^(\.github)?\//.test(path)) return repository.find(path)
  const folders = [posix.dirname(repository.relative(from)), '.github/workflows']
  return [...folders.map((folder) => `${folder}/${path}`), cachedImport(path)]
    .map((each) => repository.find(each))
    .find(Boolean)
}

/** Nothing for a Markdown file with no trigger, which is a shared part or no workflow at all. */
export function readSource(file: string, repository: Repository): Frontmatter | undefined {
  const data = repository.data(file)
  const on = entriesOf(data).find(({ key }) => key === 'on')
  if (!data || !on) return undefined
  const engine = entriesOf(data).find(({ key }) => key === 'engine')
  const result: Frontmatter = {
    settings: [{ file, data }],
    site: lineOf(file, (engine ?? on).line),
    missing: [],
    prompts: [],
  }
  const files = new Set([file])
  for (const from of files) {
    const own = repository.data(from)
    result.prompts.push({ file: from, line: (own?.endLine ?? 0) + 1, endLine: repository.lines(from).length })
    if (from !== file && own?.kind === 'mapping') {
      const merged: Data = { ...own, entries: own.entries.filter(({ key }) => MERGED.includes(key)) }
      result.settings.push({ file: from, data: merged })
    }
    for (const reference of importsOf(from, repository)) {
      const found = files.size < MAX_IMPORTS ? resolve(reference.label, from, repository) : undefined
      if (found !== undefined && repository.text(found) !== undefined && !repository.fault(found))
        files.add(found)
      else if (found !== undefined || !reference.label.endsWith('?')) result.missing.push(reference)
    }
  }
  return result
}
