/** Whether a tool's name says that it runs code. Probes ask too, so this file must not load the analyser. */

export const wordsOf = (name: string): string[] =>
  name
    .replace(/([a-z\d])([A-Z])/g, '$1 $2')
    .toLowerCase()
    .split(/[^a-z\d]+/)
    .filter(Boolean)

const NAMED_FOR_CODE = /^(exec(ute)?|eval(uate)?|shell|bash|python|terminal|interpreter|repl|script|sql)$/

export const isNamedForCode = (name: string): boolean =>
  wordsOf(name).some((word) => NAMED_FOR_CODE.test(word))
