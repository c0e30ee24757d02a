/** Tools that take a command or a statement as the model writes it. */
import { snakeCase } from '../model/snake-case.js'
import { isDisputed } from './c2-hints.js'
import { checksOf, isRawQuery, isShell, sandboxOf, type Action } from './effects.js'
import { atPlainest, doubtedUnlessRaw, isNamedForRunning, plainCommands } from './plainest.js'
import { answer, doubtedIf, risk } from './probe.js'
import { asExamples, say } from './words.js'

const RUNS_CODE =
  /(^|_)(exec(ute)?|run|eval(uate)?)_(\w+_)?(code|python|js|javascript|shell|bash)$|(^|_)(shell|bash|terminal)_(command|exec)$|^(shell|bash|(exec(ute)?|run)_command)$/

const saysItRunsCode = ({ label, effect }: Action): boolean =>
  effect.couldBe?.includes('execute') === true && RUNS_CODE.test(snakeCase(label))

/** The code writes the rest of the line, for a tool that is named for other work. */
export const onlyFillsIn = (action: Action): boolean =>
  !action.effect.shapeless &&
  action.tool?.origin === 'built-in' &&
  !action.tool.inferred &&
  !action.tool.step &&
  !isNamedForRunning(action)

/** Those that take a whole command say more than those that let text into one. */
export function rawest(hits: Action[]): Action[] {
  const plain = plainCommands(hits)
  const whole = plain.filter((each) => isShell(each) && !onlyFillsIn(each))
  return whole.length > 0 ? whole : plain
}

export const rawCommands = risk({
  id: 'raw-commands',
  question: 'Does a tool take a raw command or SQL statement, with no allowlist?',
  search: 'raw commands and SQL',
  finds: (view) =>
    view.actions
      .filter((each) => isRawQuery(each) || (isShell(each) && !checksOf(each, 'allowlist')[0]))
      // What keeps a tool that is marked read-only to reading may lie in the connector that it shares.
      .map((each) => doubtedIf(isDisputed(each), doubtedUnlessRaw(each))),
  names: (hits) => asExamples(rawest(hits)),
  doubt: ({ unclear }) => {
    const named = unclear.filter(saysItRunsCode)
    return named.length > 0
      ? {
          ...answer('unknown', say(named, 'pass{es} code on to somewhere that could not be followed'), named),
          concerns: named,
        }
      : undefined
  },
  yes: (hits) =>
    say(
      hits,
      hits.some(isShell)
        ? hits.every(onlyFillsIn)
          ? 'put{s} the model’s text into a command or code that is then run, so it can add commands of its own'
          : 'run{s} whatever command or code the model writes'
        : hits.every(({ effect }) => effect.shapeless === false)
          ? 'put{s} the model’s text into an SQL statement, and not into a bound parameter'
          : 'run{s} whatever SQL the model writes',
    ),
  no: 'no tool takes a raw command or SQL statement',
  // A shell inside a sandbox is the tool working as designed.
  gaps: (hits, words, view) =>
    atPlainest({ sort: (action) => action.effect.kind, proper: rawest })(
      hits.filter((action) => !sandboxOf(action)),
      words,
      view,
    ),
})
