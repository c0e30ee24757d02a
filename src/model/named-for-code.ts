/** Whether a tool's name says that it runs code. Probes ask too, so this file must not load the analyser. */

export const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean)

const NAMED_FOR_CODE = /^(exec(ute)?|eval(uate)?|shell|bash|python|terminal|interpreter|repl|script|sql)$/

/** An `eval` that is listed or managed is a test of a model. */
const ON_RECORDS = /^(get|list|search|manage|create|update|delete)$/

export function isNamedForCode(name: string): boolean {
  const words = wordsOf(name)
  const isOnRecords = words.some((word) => ON_RECORDS.test(word))
  return words.some((word) => NAMED_FOR_CODE.test(word) && !(isOnRecords && word === 'eval'))
}

const RUNS_COMMANDS =
  /(^| )(exec|shell|bash|terminal)( tool)?$|(^| )(run|exec(ute)?) (\w+ )?(command|cmd|script|python)s?( |$)/

/** What it is given has a machine to itself, unlike a statement or an expression. */
export const isNamedForCommands = (name: string): boolean => RUNS_COMMANDS.test(wordsOf(name).join(' '))
