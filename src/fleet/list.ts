/** A list of repositories, one a line, as `owner/name[/folder][@ref]` or a web address. */
import { UsageError } from '../errors.js'
import { attempt, readText } from '../policy/files.js'
import { quoted } from '../report/wording.js'

export interface Listed {
  /** `owner/name` */
  repository: string
  subpath: string
  ref: string | undefined
}

const ENTRY =
  /^(?<repository>[\w-]+\/[\w.-]+?)(?:\.git)?(?:\/(?<subpath>[^@\s]*?))?\/?(?:@(?<ref>[^\s-]\S*))?$/

export const labelOf = ({ repository, subpath }: Pick<Listed, 'repository' | 'subpath'>): string =>
  [repository, subpath].filter(Boolean).join('/')

function parseEntry(word: string, where: string): Listed {
  const bare = word.replace(/^["']|["']$/g, '').replace(/^(https?:\/\/[^/]+|github\.com)\/|^git@[^:]+:/i, '')
  const { repository, subpath = '', ref } = ENTRY.exec(bare)?.groups ?? {}
  const isPage = word.includes('://') && subpath !== ''
  if (
    repository === undefined ||
    isPage ||
    labelOf({ repository, subpath })
      .split('/')
      .some((name) => /^\.\.?$/.test(name))
  )
    throw new UsageError(`${where}: ${quoted(word)} is not of the form \`owner/name[/folder][@ref]\`.`)
  return { repository, subpath, ref }
}

/** `file` only names the text in messages. */
export function parseList(text: string, file: string): Listed[] {
  if (text.includes('\0')) throw new UsageError(`${file}: this is not UTF-8 text. Save it as UTF-8.`)
  const entries = new Map<string, Listed>()
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    const where = `${file}:${index + 1}`
    for (const word of line
      .replace(/(^|\s)#.*|^\s*[-*]\s/g, '')
      .split(/[\s,;]+/)
      .filter(Boolean)) {
      const entry = parseEntry(word, where)
      const key = labelOf({ ...entry, repository: entry.repository.toLowerCase() })
      const first = entries.get(key) ?? entry
      if (first.ref !== entry.ref)
        throw new UsageError(`${where}: ${quoted(labelOf(entry))} is listed with two refs.`)
      entries.set(key, first)
    }
  }
  if (entries.size === 0) throw new UsageError(`${file}: no repository is listed.`)
  return [...entries.values()]
}

export function readList(file: string): Listed[] {
  const text = attempt('read the list', file, () => readText(file))
  return parseList(text, file)
}
