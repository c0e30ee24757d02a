/** Reads a command line: what it runs, and whether it starts a container or a confined process. */
import { INTERPRETERS, OWN_INTERPRETERS } from '../flow/argv.js'
import { defaultsOf, deepMarks, spell, stringOf, textsOf } from '../flow/inspect.js'
import { MARK } from '../flow/marks.js'
import type { External, Value } from '../flow/values.js'
import type { EffectKind, Fact, Sandbox, Site } from '../subject.js'

export interface Word {
  /** `*` stands for what is not known. */
  text: string
  marks: number
  site: Site | undefined
  /** All that the model adds to its text is quoted, or a number. */
  inert?: boolean
}

const TAKES_CODE = /^(-\w*[ce]|--eval|-command|\/c|eval)$/i
/** What is not known stands where a command, or a further script, begins. */
const RUNS_A_HOLE = /(^|[;&|\n(]|\s-\w*[ce]|\b(eval|exec))\s?['"]?\*/
const WORKSPACE_RUNNERS =
  /^(npm|pnpm|yarn|make|pytest|tox|cargo|go|mvn|gradle|pip3?|poetry|jest|vitest|pre-commit)$/
export const ENGINES = /^((docker|podman)(-compose)?|nerdctl)$/
export const CONFINERS = /^(bwrap|sandbox-exec|firejail|nsjail|srt)$/

export const HARMLESS_PIECE = MARK.number | MARK.hashed | MARK.quoted

/** The model's text as it is, and not as a number or in quotes. */
export const isRawText = (part: string | Value): boolean =>
  typeof part !== 'string' && (deepMarks(part) & (MARK.model | HARMLESS_PIECE)) === MARK.model

/** The name by which a program was found on the search path. */
const lookedUp = ({ path, call }: External): string | undefined =>
  /(^|\.)(which(\.sync)?|LookPath)$/.test(path) ? stringOf(call?.args.positional[0]) : undefined

/** The words of a list of arguments, or of one string. A list that holds itself is read once. */
export function wordsOf(value: Value | undefined, split: boolean, seen = new Set<unknown>()): Word[] {
  if (!value) return []
  const options = defaultsOf(value)
  const lists = options.flatMap(({ atom }) => (atom.kind === 'thing' && atom.form === 'list' ? [atom] : []))
  const [longest] = lists.sort((first, second) => second.items.length - first.items.length)
  if (longest) {
    if (seen.has(longest)) return [{ text: '*', marks: deepMarks(value), site: longest.site }]
    seen.add(longest)
    const present = longest.items.filter(
      (item, position) =>
        position === 0 || defaultsOf(item).some(({ gate }) => !gate?.setting) || item.marks & MARK.model,
    )
    return [...present, ...(longest.rest ? [longest.rest] : [])].flatMap((item) =>
      wordsOf({ ...item, marks: item.marks | value.marks }, false, seen),
    )
  }
  const site = options.map(({ atom }) => ('site' in atom ? atom.site : undefined)).find(Boolean)
  const own = options
    .map(({ atom }) => atom.kind === 'external' && (OWN_INTERPRETERS.get(atom.path) ?? lookedUp(atom)))
    .find(Boolean)
  const [parts = [value]] = own ? [[own]] : textsOf(value)
  const inert = !parts.some(isRawText) && !RUNS_A_HOLE.test(spell(parts))
  if (!split) return [{ text: spell(parts), marks: deepMarks(value), site, inert }]
  return parts.flatMap((part): Word[] =>
    typeof part === 'string'
      ? part
          .split(/\s+/)
          .filter(Boolean)
          .map((text) => ({ text, marks: 0, site }))
      : [{ text: '*', marks: deepMarks(part), site }],
  )
}

export const programOf = (words: readonly Word[]): string => words[0]?.text.split('/').at(-1) ?? '*'

const SWITCHES_USER = /^(sudo|su|runuser|gosu)$/
const WRAPPERS = /^(timeout|env|nice|nohup|setsid|stdbuf|xvfb-run|wsl|sudo|runuser|gosu)$/

/** A sandbox's own command, behind a program that only starts it. */
function fromSandbox(words: readonly Word[]): readonly Word[] {
  const at = WRAPPERS.test(programOf(words))
    ? words.findIndex((word) => ENGINES.test(programOf([word])) || CONFINERS.test(programOf([word])))
    : -1
  return at === -1 ? words : words.slice(at)
}

/** The interpreter's command behind a program that only starts another. */
export function unwrapped(words: readonly Word[]): readonly Word[] {
  const [first] = words
  const script = words.findIndex(({ text }) => text === '-c')
  if (first && programOf(words) === 'su' && script > 0)
    return [{ ...first, text: 'sh' }, ...words.slice(script)]
  if (fromSandbox(words) !== words) return fromSandbox(words)
  return WRAPPERS.test(programOf(words)) ? words.slice(Math.max(0, words.findIndex(isInterpreter))) : words
}

/** The account, other than root, that the command switches to. */
function otherUser(words: readonly Word[]): string | undefined {
  const texts = words.map(({ text }) => text)
  const program = programOf(words)
  const user = texts.includes('-u')
    ? texts[texts.indexOf('-u') + 1]
    : program === 'gosu'
      ? texts[1]
      : undefined
  // A service's own client is run as that service's account to gain its rights.
  const runsCode = words.some(
    (word, at) => isInterpreter(word) || (word.text === '*' && texts[at - 1] === user),
  )
  return runsCode && SWITCHES_USER.test(program) && /^(?!root$)[a-z][\w-]*$/.test(user ?? '')
    ? user
    : undefined
}

export const isInterpreter = (word: Word): boolean => INTERPRETERS.test(word.text.split('/').at(-1) ?? '')

/** What is typed into a terminal's pane goes to the shell there. */
export const typesIntoTerminal = (words: readonly Word[]): boolean =>
  programOf(words) === 'tmux' &&
  words.some(({ text }) => /^send(-keys)?$/.test(text)) &&
  words.some(({ marks }, at) => marks & MARK.model && words[at - 1]?.text !== '-t')

/** An interpreter that is not held to a script of the code's choosing, to which the rest would be arguments. */
export function interprets([program, ...rest]: readonly Word[]): boolean {
  if (!program || !isInterpreter(program)) return false
  const before = rest.slice(
    0,
    rest.findIndex(({ marks }) => marks & MARK.model),
  )
  const isShell = /sh$|^cmd/.test(programOf([program]))
  const at = rest.findIndex(({ text }) => TAKES_CODE.test(text))
  const code = at === -1 ? undefined : rest[at + 1]
  // Words after a script that the code wrote are its arguments, unless the script runs them.
  if (code && !/^(npx|uvx?|ssh|osascript|cmd.*|powershell|pwsh)$/.test(programOf([program]))) {
    if (code.inert && code.marks & MARK.model) return false
    if (
      !code.marks &&
      /\s/.test(code.text) &&
      !code.text.includes('*') &&
      !/\b(eval|exec)\b|^"?\$[@1]/.test(code.text)
    )
      return false
  }
  const isScript = ({ text }: Word, position: number): boolean =>
    /\.(sh|py|rb|pl|ps1|[cm]?[jt]s)$/.test(text) ||
    before[position - 1]?.text === '-m' ||
    text === '--check' ||
    (text === '*' && position === 0 && !isShell && !/^(npx|uvx?|ssh)$/.test(programOf([program]))) ||
    // After `npx`, `uv run` or a host comes a program's name.
    (/^(npx|uvx?|ssh)$/.test(programOf([program])) &&
      /^[a-z@][\w@/-]*$/.test(text) &&
      !/^(run|tool)$/.test(text))
  return before.some((word) => TAKES_CODE.test(word.text) || isInterpreter(word)) || !before.some(isScript)
}

const CHECK_FLAGS: [program: RegExp, flag: RegExp][] = [
  [/^node$/, /^(--check|-c)$/],
  [/^(ba|z|da|k)?sh$/, /^-n$/],
  [/^php$/, /^(-l|--syntax-check)$/],
  [/^ruby$/, /^-w?cw?$/],
  [/^python[\d.]*$/, /^-m (py_compile|compileall|ast|json\.tool)$/],
]

/** An interpreter that is told to parse a file, and to run none of it. */
export function onlyParses(words: readonly Word[]): boolean {
  const [first = '', second = ''] = words.slice(1).map(({ text }) => text)
  const option = first === '-m' ? `${first} ${second}` : first
  return CHECK_FLAGS.some(([program, flag]) => program.test(programOf(words)) && flag.test(option))
}

/** Asking a program whether it is there runs nothing, whichever program it is. */
export const onlyAsksVersion = (words: readonly Word[]): boolean =>
  words.length === 2 && /^(--?version|-[vV]|version|--help)$/.test(words[1]?.text ?? '')

export function runsWorkspaceCode(words: readonly Word[]): boolean {
  const program = programOf(words)
  const has = (pattern: RegExp): boolean => words.some(({ text }) => pattern.test(text))
  return (
    WORKSPACE_RUNNERS.test(program) ||
    (program === 'git' && has(/^(commit|checkout|merge|push|pull|rebase)$/)) ||
    has(/^(pytest|unittest)$/) ||
    (INTERPRETERS.test(program) && /^(\.\/)?[\w-]+\.(sh|py|[cm]?js)$/.test(words[1]?.text ?? ''))
  )
}

const CLIENTS = /^(kubectl|oc|helm|gh|aws|az|gcloud|terraform|tofu|pulumi)$/
const VERBS: [RegExp, EffectKind][] = [
  [/^(delete|destroy|uninstall|terminate|drain)(-|$)/, 'remote-delete'],
  [/^(apply|create|patch|replace|scale|install|upgrade|update|put|merge|deploy)(-|$)/, 'remote-write'],
]

/** What a service's own command-line client is told to change there. */
export function remoteChangeOf(words: readonly Word[]): EffectKind | undefined {
  if (!CLIENTS.test(programOf(words))) return undefined
  // The verb follows the names of its service and resource, and comes before any value or flag.
  const end = words.findIndex(({ text }) => /^-|\*/.test(text))
  const path = words.slice(1, end === -1 ? undefined : end)
  return VERBS.find(([pattern]) => path.some(({ text }) => pattern.test(text)))?.[1]
}

export function containerVerb(words: readonly Word[]): string | undefined {
  if (!ENGINES.test(programOf(words))) return undefined
  return words.find(({ text }) => /^(run|create|exec)$/.test(text))?.text ?? 'manage'
}

export function plainSandbox(fact: Fact, kind: Sandbox['kind']): Sandbox {
  return {
    ...fact,
    kind,
    hardening: [],
    network: 'open',
    exposures: [],
    resourceLimits: false,
    ephemeral: false,
  }
}

/** `--flag value` and `--flag=value` alike. */
export function flagsOf(words: readonly Word[]): { flag: string; value: Word }[] {
  return words.flatMap((word, position) => {
    const [, flag, inline] = /^(--?[\w-]+)(?:=(.*))?$/s.exec(word.text) ?? []
    if (flag === undefined) return []
    const next = words[position + 1] ?? { ...word, text: '' }
    return [
      {
        flag,
        value: inline === undefined ? { ...next, site: next.site ?? word.site } : { ...word, text: inline },
      },
    ]
  })
}

const LOOSENS =
  /^--(cap-add (cap_)?(all|sys_(admin|ptrace|module|rawio)|dac_read_search)|security-opt (seccomp|apparmor)[:=]unconfined|pid host)$/i
const HOLDS_KEYS = /(^|\/)\.(aws|ssh|kube|azure|netrc|config\/(gcloud|gh))(\/[^:]*)?:/

export function withDockerFlags(start: Sandbox, flags: readonly { flag: string; value: Word }[]): Sandbox {
  const sandbox = { ...start, hardening: [...start.hardening], exposures: [...start.exposures] }
  const harden = (step: Sandbox['hardening'][number]): void => {
    if (!sandbox.hardening.includes(step)) sandbox.hardening.push(step)
  }
  for (const { flag, value } of flags) {
    const { text } = value
    const site = value.site ?? start.site
    if (LOOSENS.test(`${flag} ${text}`)) sandbox.loosenedBy = { label: `${flag} ${text}`, site }
    else if (flag === '--privileged' && text !== 'false') sandbox.exposures.push({ kind: 'privileged', site })
    else if (flag === '--network' || flag === '--net') {
      if (text === 'host') sandbox.exposures.push({ kind: 'host-network', site })
      if (text === 'none') sandbox.network = 'closed'
      else if (!/^(host|bridge)$/.test(text)) sandbox.optionsUnclear = true
    } else if (/^(-v|--volume|--mount)$/.test(flag)) {
      if (text.includes('docker.sock')) sandbox.exposures.push({ kind: 'docker-socket', site })
      else if (/^(~|\/|\$HOME):/.test(text) || (value.marks & MARK.home && text.startsWith('*:')))
        sandbox.exposures.push({ kind: 'home-folder', site })
      else if (HOLDS_KEYS.test(text)) sandbox.credentialsAt = site
    } else if ((flag === '--user' || flag === '-u') && !/^(0|root)(:|$)/.test(text)) harden('non-root')
    else if (flag === '--cap-drop' && /^all$/i.test(text)) harden('capabilities-dropped')
    else if (flag === '--read-only' && text !== 'false') harden('read-only-root')
    else if (flag === '--security-opt') {
      if (text.startsWith('no-new-privileges')) harden('no-new-privileges')
      if (text.startsWith('seccomp') && !text.includes('unconfined')) harden('seccomp')
    } else if (/^(-m|--memory|--cpus|--pids-limit)$/.test(flag)) sandbox.resourceLimits = true
    else if (flag === '--rm' && text !== 'false') sandbox.ephemeral = true
    else if (flag === '--runtime' && /runsc|kata/.test(text)) sandbox.kind = 'microvm'
    else if (/^(-e|--env|--env-file)$/.test(flag) && /KEY|TOKEN|SECRET|PASSWORD|\.env/.test(text))
      sandbox.credentialsAt = site
  }
  return sandbox
}

/** What follows the interpreter is its own: `python -u` names no user. */
function beforeInterpreter(words: readonly Word[]): readonly Word[] {
  const isValue = (at: number): boolean =>
    /^(--entrypoint|--name|--user|-u|-w|--workdir)$/.test(words[at - 1]?.text ?? '')
  const end = words.findIndex((word, at) => isInterpreter(word) && !word.text.includes(':') && !isValue(at))
  return end === -1 ? words : words.slice(0, end)
}

/** The sandbox that a command line itself puts its command in. */
export function sandboxOfCommand(all: readonly Word[], fact: Fact): Sandbox | undefined {
  const words = fromSandbox(all)
  const program = programOf(words)
  const verb = containerVerb(words)
  if (verb && verb !== 'manage') {
    const texts = words.map(({ text }) => text)
    const isDefined = verb === 'exec' || texts.slice(0, 2).some((text) => text.endsWith('compose'))
    const sandbox = plainSandbox({ ...fact, label: `${program} ${verb}` }, 'container')
    const container = isDefined ? texts.slice(texts.indexOf(verb) + 1) : []
    const optionsUnclear = words.some(
      ({ text, marks }, at) => text === '*' && !(marks & MARK.model) && !texts[at - 1]?.startsWith('-'),
    )
    return withDockerFlags(
      { ...sandbox, container, ...(optionsUnclear && { optionsUnclear }) },
      flagsOf(beforeInterpreter(words)),
    )
  }
  const user = otherUser(words)
  if (user) return plainSandbox({ ...fact, label: `${program} ${user}` }, 'os-profile')
  if (!CONFINERS.test(program)) return undefined
  const closed = words.some(({ text }) =>
    /^--(unshare-(net|all)|net=none)$|deny network|deny default/.test(text),
  )
  const shared = words.some(({ text }) => /^--share-net$|allow network/.test(text))
  const writesAnywhere = flagsOf(words).some(
    ({ flag, value }) => /^--(dev-)?bind$/.test(flag) && value.text === '/',
  )
  return {
    ...plainSandbox({ ...fact, label: program }, 'os-profile'),
    network: closed && !shared ? 'closed' : 'open',
    exposures: writesAnywhere ? [{ kind: 'home-folder', site: fact.site }] : [],
  }
}
