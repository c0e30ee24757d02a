/** One view of an agent's inputs, flags, variables and settings, and the catalog's tests on them. */
import { dataAt, parseData } from '../../extract/data.js'
import type { Data } from '../../extract/facts.js'
import { Unreadable } from '../../extract/unreadable.js'
import type { Cited } from '../../probes/probe.js'
import type { Switched } from '../catalog.js'
import { entriesOf, itemsOf, lineOf, siteOf, textOf } from './repository.js'
import { HOLE, isKnown, shown, type Value, type Values } from './values.js'

export interface Settings {
  file: string
  data: Data
  /** It is a checked-in file that the agent loads by itself. */
  fromWorkspace?: boolean
}

/** `by` is the setting that decided it, where one did. */
export interface Verdict {
  holds: boolean | 'unclear'
  by?: Cited | undefined
}

const OFF = /^(|false|0|no|off|null)$/i

/** Entries between commas, spaces or lines, with brackets kept whole: `Read, Bash(git add:*)`. */
export const splitList = (text: string): string[] => text.match(/(?:\([^()]*\)|[^\s,])+/g) ?? []

/** JSON that a workflow holds in a string, on the lines of that string. */
export function inlineJson({ text, site }: Value, offset = 0): Data | undefined {
  const move = (line: number): number => Math.min(site.endLine, site.line + offset + line - 1)
  const place = (data: Data): Data => {
    const span = { line: move(data.line), endLine: move(data.endLine) }
    if (data.kind === 'scalar') return { ...data, ...span }
    if (data.kind === 'sequence') return { ...data, ...span, items: data.items.map(place) }
    const entries = data.entries.map(({ key, line, value }) => ({
      key,
      line: move(line),
      value: place(value),
    }))
    return { ...data, ...span, entries }
  }
  const quoted = text.replace(/"(?:[^"\\\n]|\\.)*"?|\uFFFC/g, (part) => (part === HOLE ? `"${HOLE}"` : part))
  try {
    return place(parseData('inline.json', quoted))
  } catch (error) {
    if (error instanceof Unreadable) return undefined
    throw error
  }
}

/** The same data, under a path of keys. */
export const nested = (path: string[], data: Data): Data =>
  path.reduceRight(
    (value: Data, key): Data => ({
      kind: 'mapping',
      entries: [{ key, line: data.line, value }],
      line: data.line,
      endLine: data.endLine,
    }),
    data,
  )

/** Mappings are joined at every depth. Otherwise the second wins. */
export function merged(first: Data, second: Data): Data {
  if (first.kind !== 'mapping' || second.kind !== 'mapping') return second
  const entries = new Map(first.entries.map((entry) => [entry.key, entry]))
  for (const entry of second.entries) {
    const old = entries.get(entry.key)
    entries.set(entry.key, old ? { ...old, value: merged(old.value, entry.value) } : entry)
  }
  return { ...first, entries: [...entries.values()] }
}

export class Options {
  /** The first that has a path decides its value. Lists add up. */
  readonly settings: Settings[] = []
  /** Options that hold settings which could not be read. */
  readonly unread: Cited[] = []
  private readonly flags = new Map<string, Value[]>()

  constructor(
    private readonly inputs: Values = new Map(),
    private readonly env: Values = new Map(),
  ) {}

  /** Any word up to the next flag may be a value, since some flags take several. */
  addArguments(words: readonly Value[]): void {
    let open: Value[] | undefined
    for (const word of words) {
      const [, flag, value] = /^(--?[A-Za-z][\w-]*)(?:=([^]*))?$/.exec(word.text) ?? []
      if (flag === undefined) {
        open?.push(word)
        continue
      }
      const values = this.flags.get(flag) ?? []
      this.flags.set(flag, values)
      open = value === undefined ? values : undefined
      values.push({ ...word, text: value ?? flag })
    }
  }

  nodes(path: string): Settings[] {
    return this.settings.flatMap((source) => {
      const keys = path.slice(1).split('.')
      const entry = entriesOf(dataAt(source.data, ...keys.slice(0, -1))).find(
        ({ key }) => key === keys.at(-1),
      )
      if (!entry) return []
      const { value, line } = entry
      return [{ ...source, data: value.kind === 'scalar' ? value : { ...value, line } }]
    })
  }

  values(option: string): Value[] {
    if (option.startsWith('-')) return this.flags.get(option)?.filter(({ text }) => text !== option) ?? []
    if (option.startsWith('.')) {
      const nodes = this.nodes(option)
      return (nodes[0]?.data.kind === 'scalar' ? nodes.slice(0, 1) : nodes).flatMap(({ file, data }) =>
        itemsOf(data).map((item) => ({ text: textOf(item) ?? HOLE, marks: [], site: siteOf(file, item) })),
      )
    }
    const value = option.startsWith('$')
      ? this.env.get(option.slice(1).toLowerCase())
      : this.inputs.get(option)
    return value && value.text.trim() !== '' ? [value] : []
  }

  /** Where it is written, whatever its value. */
  find(option: string): Cited | undefined {
    const [node] = option.startsWith('.') ? this.nodes(option) : []
    const site = node
      ? lineOf(node.file, node.data.line)
      : (this.flags.get(option) ?? this.values(option))[0]?.site
    return site && { label: option.replace(/^[.$]/, ''), site }
  }

  private term(term: string): Verdict {
    const [, not, option = '', sign, wanted = ''] = /^(!?)([^=~]+)([=~]?)(.*)$/.exec(term) ?? []
    const found = this.find(option)
    if (!found) return { holds: not === '!' }
    const values = this.values(option)
    const texts = (value: Value): string[] => (sign === '~' ? splitList(value.text) : [value.text.trim()])
    const choices = wanted.toLowerCase().split('|')
    const match = values.find((value) => texts(value).some((text) => choices.includes(text.toLowerCase())))
    const [first] = values
    const isFlag = option.startsWith('-')
    const holds = sign ? !!match : isFlag ? first?.text !== 'false' : !first || !OFF.test(first.text.trim())
    const hidden = first?.text.trim() === HOLE && (sign ? !match : !isFlag && first.marks.length === 0)
    const value = match ?? (isFlag || values.length > 1 ? undefined : first)
    const glue = isFlag ? ' ' : ': '
    const told = value && isKnown(value) && value.text.length < 40 ? `${glue}${shown(value.text.trim())}` : ''
    const by = { label: `${found.label}${told}`, site: match?.site ?? found.site }
    return { holds: hidden ? 'unclear' : holds !== (not === '!'), by }
  }

  /** Whether any of the tests holds. */
  test(tests: readonly string[]): Verdict {
    const verdicts = tests.map((test): Verdict => {
      const terms = test.split(' & ').map((term) => this.term(term))
      if (terms.some(({ holds }) => holds === false)) return { holds: false }
      return terms.find(({ holds }) => holds === 'unclear') ?? { holds: true, by: terms[0]?.by }
    })
    const first = (wanted: Verdict['holds']) => verdicts.find(({ holds }) => holds === wanted)
    return first(true) ?? first('unclear') ?? { holds: false }
  }

  /** Where it is off, `by` is the setting that took it away. */
  isOn({ when, unless }: Switched): Verdict {
    const on = when ? this.test(when) : { holds: true }
    if (on.holds === false) return on
    const off = this.test(unless)
    return off.holds === false ? on : { holds: off.holds === true ? false : 'unclear', by: off.by }
  }
}
