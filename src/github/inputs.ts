import { getInput } from '@actions/core'
import type { OptionSource } from '../policy/options.js'
import { quoted } from '../report/wording.js'

const PREFIX = 'INPUT_'

/**
 * Every input that has a value, known or not: the runner only warns about a misspelt one, and a misspelt
 * threshold would let everything pass.
 */
export function readInputs(): OptionSource {
  const names = Object.keys(process.env)
    .filter((variable) => variable.startsWith(PREFIX))
    .map((variable) => variable.slice(PREFIX.length).toLowerCase())
    .filter((name) => getInput(name) !== '')
  return {
    values: Object.fromEntries(names.sort().map((name) => [name, getInput(name)])),
    noun: 'input',
    label: (name) => `Input ${quoted(name)}`,
  }
}
