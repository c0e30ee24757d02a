/** Among the actions that share one fault, the line where a person will see it soonest. */
import { snakeCase } from '../model/snake-case.js'
import { JUST_AFTER, MAKES_FOLDER, type Site } from '../model/subject.js'
import { is, isRawQuery, isShell, type Action } from './effects.js'
import { doubtedIf, together, type Gap } from './probe.js'
import type { View } from './view.js'
import { asExamples, UNNAMED_TOOL } from './words.js'

/** Helpers that serve the whole program, where no tool's policy belongs. */
const GENERAL_HELPER = /(^|\/)(utils?|common)\/(io|fs|files?|index)\.\w+$/

export const makesFolder = ({ effect }: Action): boolean => MAKES_FOLDER.test(effect.label)

/** Code that is evaluated inside the program, which starts no process for it. */
export const isEvaluated = ({ effect }: Action): boolean =>
  effect.kind === 'execute' && /^((builtins|globalThis)\.)?(eval|exec|Function)$|^vm\./.test(effect.label)

/** Whoever can type can open a terminal, but a keystroke is no command. */
export const isKeystroke = ({ effect }: Action): boolean =>
  effect.kind === 'execute' && /(^|[./])(keyboard|pyautogui|pynput|robotjs|nut-js)\./.test(effect.label)

/** Keystrokes, and what may be filtered or sandboxed, count as a shell but are not reported as one. */
export const doubtedUnlessRaw = (action: Action): Action =>
  doubtedIf(isKeystroke(action) || action.effect.unclearCheck === true, action)

const isInHelper = ({ site, effect }: Action): boolean =>
  effect.via !== undefined && GENERAL_HELPER.test(site.file)

/** The backend that confines a command starts a shell too, just after it has wrapped the command. */
const isWhereConfined = ({ site, effect }: Action): boolean =>
  effect.sandboxes.some(
    (each) =>
      each.site.file === site.file && each.site.line < site.line && site.line <= each.site.line + JUST_AFTER,
  )

/** What counts against a line, the weightiest first. */
const FAULTS: ((action: Action) => boolean)[] = [
  makesFolder,
  isWhereConfined,
  ({ inferred }) => inferred === true,
  (action) => isShell(action) && !isNamedForRunning(action),
  isEvaluated,
  ({ tool }) => tool?.origin === 'library',
  ({ effect }) => effect.reach !== 'whole',
  ({ effect }) => effect.via !== undefined && effect.kind !== 'execute',
  (action) => is(action, 'file-read', 'file-delete'),
]

/** Those with the fewest of these faults first. Each fault outweighs all that follow it. */
export function leastFaulty<T>(items: readonly T[], faults: readonly ((item: T) => boolean)[]): T[] {
  const weight = (item: T): number => faults.reduce((sum, fault) => sum * 2 + Number(fault(item)), 0)
  return items
    .map((item) => ({ item, weight: weight(item) }))
    .sort((a, b) => a.weight - b.weight)
    .map(({ item }) => item)
}

const RUNS_CODE =
  /(^|[\W_])(exec(ute)?|eval(uate)?|run|shell|bash|python|terminal|interpreter|repl|script|command|cmd|sql|query)([\W_]|$)/

export const isNamedForRunning = ({ label }: Action): boolean => RUNS_CODE.test(snakeCase(label))

/**
 * Beside a tool that is there to run commands, another that reaches the same helper most often sends it one of its
 * own making, and one that was only guessed may be no tool at all.
 */
export function plainCommands(all: Action[]): Action[] {
  const isPlain = (action: Action): boolean =>
    (isShell(action) || isRawQuery(action)) &&
    !action.inferred &&
    action.label !== UNNAMED_TOOL &&
    isNamedForRunning(action)
  // Beside a shell that the model is seen to get, one that is only declared may be another program's.
  const given = all.filter(({ tool }) => !tool?.presumed)
  const actions = given.some(isPlain) ? given : all
  const plain = actions.filter(isPlain)
  const mayOnlyShare = ({ inferred, effect, site, label }: Action): boolean =>
    inferred === true ||
    label === UNNAMED_TOOL ||
    (effect.via !== undefined && plain.some((each) => each.site.file === site.file))
  return plain.length > 0
    ? [...plain, ...actions.filter((each) => !isPlain(each) && !mayOnlyShare(each))]
    : actions
}

interface Placing {
  /** What tells the gap from others of its rule. */
  sort: (action: Action) => string
  /** Where some are such proper cases of the fault, only those are named. */
  proper?: (hits: Action[]) => Action[]
  /** A line that is better than the action's own. */
  elsewhere?: (action: Action) => Site | undefined
  /** The gap goes by the file of this line, for the first action. */
  filedBy?: (action: Action) => Site
}

/** One gap for all of them. */
export const atPlainest =
  ({ sort, proper = (hits) => hits, elsewhere, filedBy }: Placing) =>
  (hits: Action[], words: (some: Action[]) => string, view: View): Gap[] =>
    together(sort, filedBy)(hits, words, view).map((gap) => {
      const named = leastFaulty(proper(hits).length > 0 ? proper(hits) : hits, FAULTS)
      const [best] = named
      // Those that can be checked in the file that is cited come first.
      const nearest = leastFaulty(named, [({ site }) => site.file !== best?.site.file])
      const site = best && (elsewhere?.(best) ?? (isInHelper(best) ? best.effect.via?.[0] : best.site))
      return { ...gap, ...(site && { site }), filedUnder: gap.site.file, message: words(asExamples(nearest)) }
    })
