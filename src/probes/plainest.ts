/** Among the actions that share one fault, the line where a person will see it soonest. */
import { isSideline } from '../model/outline/asides.js'
import { snakeCase } from '../model/snake-case.js'
import { JUST_AFTER, MAKES_FOLDER, type Site, type Tool } from '../model/subject.js'
import { is, isRawQuery, isShell, type Action } from './effects.js'
import { doubtedIf, together, type Gap } from './probe.js'
import type { View } from './view.js'
import { asExamples, UNNAMED_TOOL, type Named } from './words.js'

/** Helpers that serve the whole program, where no tool's policy belongs. */
const GENERAL_HELPER = /(^|\/)(utils?|common)\/(io|fs|files?|index)\.\w+$/

const NAMES_TABLE = /(^|\/)constants?[/.]|(^|[/_-])names\.\w+$/

/** A table of names shows nothing of what a tool does. */
export function whereDeclared({ site, typedAt, hints, effects: [first] }: Tool): Site {
  const others = [typedAt, hints?.site, first?.via?.[0], first?.site]
  return NAMES_TABLE.test(site.file) ? (others.find((each) => each && each.file !== site.file) ?? site) : site
}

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
  ({ tool }) => tool?.presumed === true,
  (action) => isShell(action) && !isNamedForRunning(action),
  (action) => (isShell(action) || isRawQuery(action)) && !isOnlyForRunning(action),
  isEvaluated,
  ({ tool }) => tool?.origin === 'library',
  ({ effect }) => effect.reach !== 'whole',
  ({ effect }) => effect.via !== undefined && effect.kind !== 'execute',
  (action) => is(action, 'file-read', 'file-delete'),
]

type Faults<T> = readonly ((item: T) => boolean)[]

const weighed = <T>(items: readonly T[], faults: Faults<T>) =>
  items
    .map((item) => ({ item, weight: faults.reduce((sum, fault) => sum * 2 + Number(fault(item)), 0) }))
    .sort((a, b) => a.weight - b.weight)

/** Those with the fewest of these faults first. Each fault outweighs all that follow it. */
export const leastFaulty = <T>(items: readonly T[], faults: Faults<T>): T[] =>
  weighed(items, faults).map(({ item }) => item)

/** The same order, in which only those that are as plain as the first go by name. */
export function plainestExamples<T extends Named>(tools: readonly T[], faults: Faults<T>): T[] {
  const ranked = weighed(tools, faults)
  return asExamples(
    ranked.map(({ item }) => item),
    ranked.flatMap(({ item, weight }) => (weight === ranked[0]?.weight ? [item] : [])),
  )
}

const RUNS_CODE =
  /(^|[\W_])(exec(ute)?|eval(uate)?|run|shell|bash|python|terminal|interpreter|repl|script|command|cmd|sql|query)([\W_]|$)/

export const isNamedForRunning = ({ label }: Action): boolean => RUNS_CODE.test(snakeCase(label))

const RUNS_ANYTHING =
  /(^|[\W_])((exec(ute)?|run|eval(uate)?)[_-](\w+_)?(command|cmd|code|python|js|javascript|sql|query)|(python|sql)_exec(ute)?|shell|bash|terminal)([\W_]|$)|^(exec(ute)?|eval|query|python)$/

/** Its name says that it runs whatever it is given, and not one program, one package or one kind of statement. */
const isOnlyForRunning = ({ label }: Action): boolean => RUNS_ANYTHING.test(snakeCase(label))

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
  const named = actions.filter(isPlain)
  const plain = new Set(named.some(isOnlyForRunning) ? named.filter(isOnlyForRunning) : named)
  const files = new Set([...plain].map(({ site }) => site.file))
  const mayOnlyShare = ({ inferred, effect, site, label }: Action): boolean =>
    inferred === true || label === UNNAMED_TOOL || (effect.via !== undefined && files.has(site.file))
  return plain.size > 0
    ? [...plain, ...actions.filter((each) => !plain.has(each) && !mayOnlyShare(each))]
    : actions
}

/** A framework's user picks among its tools, and an agent may declare some that only another set-up offers. */
export function ifGiven({ tool }: Action, { subject: { kind } }: View): string | undefined {
  const mayBeLeftOut =
    tool?.origin === 'built-in' &&
    kind !== 'tool-server' &&
    (kind === 'framework' || tool.presumed === true || isSideline(tool.site))
  return mayBeLeftOut ? 'This holds wherever an agent is given such a tool.' : undefined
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
      const nearest = plainestExamples(named, [({ site }) => site.file !== best?.site.file, ...FAULTS])
      const site = best && (elsewhere?.(best) ?? (isInHelper(best) ? best.effect.via?.[0] : best.site))
      const said = { message: words(nearest), caveat: best && ifGiven(best, view) }
      return { ...gap, ...(site && { site }), filedUnder: gap.site.file, ...said }
    })
