/** Fills a Helm template in from its chart's values, as far as plain references and conditions go. */
import { dataAt, plain } from '../extract/data.js'
import type { Data } from '../extract/facts.js'
import type { Site } from '../model/subject.js'
import { entriesOf, itemsOf, lineOf, textOf } from '../workflows/read/repository.js'

/** What stands for a value that takes Helm itself to work out. Compose's rule reads it as unknown. */
const UNKNOWN = '$unknown'
const ACTION = /\{\{-?((?:[^{}]|\{(?!\{)){0,500}?)-?\}\}/g
const LONGEST_VALUE = 20_000

const isSet = (data: Data | undefined): boolean =>
  data?.kind === 'scalar'
    ? !/^(|false|0)$/.test(textOf(data) ?? '')
    : itemsOf(data).length + entriesOf(data).length > 0

interface Block {
  /** Undefined where the condition is beyond this reader, so that neither branch is kept. */
  holds: boolean | undefined
  /** What `.` is inside it. */
  dot: Data | undefined
}

/** Lines keep their numbers. `origins` says which of them took a value from `file`, the chart's values. */
export function render(
  template: string,
  values: Data,
  file: string,
): { text: string; origins: Map<number, Site> } {
  const origins = new Map<number, Site>()
  const blocks: Block[] = []
  let room = 50 * LONGEST_VALUE
  const lookUp = (reference: string): { data: Data | undefined } | undefined => {
    const path = /^\$?\.Values\.([\w.]+)$/.exec(reference)?.[1]
    const dot = blocks.at(-1)?.dot
    return path
      ? { data: dataAt(values, ...path.split('.')) }
      : reference === '.' && dot
        ? { data: dot }
        : undefined
  }

  function test(words: string[]): boolean | undefined {
    const [first = '', ...rest] = words
    const operands = (/^(not|and|or)$/.test(first) ? rest : words).map(lookUp)
    if (operands.length === 0 || operands.includes(undefined)) return undefined
    const set = operands.map((operand) => isSet(operand?.data))
    return first === 'not' ? !set[0] : first === 'or' ? set.includes(true) : !set.includes(false)
  }

  function act(action: string, line: number): string {
    const [keyword = '', ...words] = action.trim().split(/\s+/)
    const top = blocks.at(-1)
    const isLive = (): boolean => blocks.every(({ holds }) => holds)
    if (/^(if|with|range|define|block)$/.test(keyword) && blocks.length < 100) {
      const dot = keyword === 'with' ? lookUp(words.join(' '))?.data : top?.dot
      blocks.push({ holds: keyword === 'if' || keyword === 'with' ? test(words) : undefined, dot })
    } else if (keyword === 'else' && top) {
      top.holds =
        top.holds === undefined ? undefined : top.holds ? false : words.length === 0 ? true : undefined
    } else if (keyword === 'end') blocks.pop()
    else if (isLive() && !keyword.startsWith('/*') && words[0] !== ':=') {
      const [source = '', ...filters] = action.split('|').map((part) => part.trim())
      const data = lookUp(source.replace(/^(toYaml|quote|toJson) /, ''))?.data
      // Names that come from one helper stay equal, so that a binding finds its role.
      if (/^(include|template) /.test(source) && !filters.some((filter) => filter.includes('indent')))
        return `${UNKNOWN}-${/"([\w.-]+)"/.exec(source)?.[1] ?? ''}`
      const text =
        data?.kind === 'scalar' && !filters.includes('quote')
          ? (textOf(data) ?? '')
          : JSON.stringify(plain(data) ?? null)
      if (!data || text.length > LONGEST_VALUE || text.includes('\n') || (room -= text.length) < 0)
        return filters.some((filter) => filter.includes('indent')) ? '' : UNKNOWN
      origins.set(line, lineOf(file, data.line))
      return text
    }
    return ''
  }

  const lines = template
    .replace(/\{\{-? ?\/\*(?:[^*]|\*(?!\/)){0,2000}\*\/ ?-?\}\}/g, (comment) => comment.replace(/[^\n]/g, ''))
    .split('\n')
  const text = lines.map((written, index) => {
    const parts = written.split(ACTION)
    const kept = parts.map((part, at) =>
      at % 2 === 1 ? act(part, index + 1) : blocks.every(({ holds }) => holds) ? part : '',
    )
    // `nindent` places a value, wherever its action stands.
    const indent = Number(/^\s*\{\{.*indent (\d\d?)/.exec(written)?.[1] ?? NaN)
    return Number.isNaN(indent) ? kept.join('') : `${' '.repeat(indent + 1)}${kept.join('').trim()}`
  })
  return { text: text.join('\n'), origins }
}
