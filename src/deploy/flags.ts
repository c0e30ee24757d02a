/** The variables and flags on the line that starts the program. */
import type { Data } from '../extract/facts.js'
import { itemsOf, lineOf, textOf } from '../workflows/read/repository.js'
import type { Written } from './deployment.js'

/** These say how a container is reached, and not what the program may do. */
const SERVING = /(^|[-_])(transport|host(name)?|port|https?|sse|stdio|listen|addr(ess)?|bind)([-_]|$)/

export const wordsAt = ({ text, site }: Written): Written[] =>
  (text.match(/[^\s"',[\]]+/g) ?? []).map((word) => ({ text: word, site }))

export const commandIn = (file: string, ...parts: (Data | undefined)[]): Written[] =>
  parts
    .flatMap(itemsOf)
    .flatMap((item) => wordsAt({ text: textOf(item) ?? '', site: lineOf(file, item.line) }))

/** Each flag goes by `--name`, as no variable can. One with no value holds `true`. */
export function settingsOn(words: readonly Written[]): [string, Written][] {
  const program = words.findIndex(({ text }) => !/^(\w+=|(cross-)?env$)/.test(text))
  return words.flatMap(({ text, site }, at): [string, Written][] => {
    const [, dashes = '', name = '', inline] = /^(-{0,2})([A-Za-z][\w-]+)(?:=(.*))?$/.exec(text) ?? []
    if (dashes === '') return at < program && inline !== undefined ? [[name, { text: inline, site }]] : []
    const next = words[at + 1]?.text ?? '-'
    const value = inline ?? (/^-(?!\d)/.test(next) ? 'true' : next)
    return SERVING.test(name) ? [] : [[`--${name}`, { text: value, site }]]
  })
}

/** The lines of a file that compose's `env_file` names. */
export const variablesOfFile = (file: string, text: string): [string, Written][] =>
  text.split('\n').flatMap((line, index): [string, Written][] => {
    const [, name, value = ''] = /^\s*(?:export )?(\w+)=(.*)/.exec(line) ?? []
    const bare = value
      .replace(/\s#.*/, '')
      .trim()
      .replace(/^["']|["']$/g, '')
    return name ? [[name, { text: bare, site: lineOf(file, index + 1) }]] : []
  })
