/** Packages that a command downloads, and then installs or runs. */
import { deepMarks, select } from '../flow/inspect.js'
import { MARK } from '../flow/marks.js'
import { isUpdater } from '../outline/downloads.js'
import type { Extension } from '../subject.js'
import { programOf, type Word } from './commands.js'
import { risk } from './facts.js'
import { functionName, type Role } from './reach.js'
import { commandOf } from './shapes.js'

const INSTALLERS = /^(pip3?|pipx|uv|npm|pnpm|yarn|bun|cargo|go|gem|conda|poetry|apt(-get)?|brew)$/
/** A virtual environment has an installer of its own. */
const IN_A_FOLDER = /\/(pip3?|uv|npm)$/
const INSTALLS = /^(install|add|i)$/
const VERBS = /^(run|dlx|install|add|i|pip|tool)$/
/** Flags whose value is no package. */
const TAKES_VALUE =
  /^-(e|v|r|w|u|-(env|env-file|volume|name|mount|network|user|workdir|platform|entrypoint|memory|cpus|publish|python|target|prefix|registry|with|(default-)?index|(extra-)?index-url))$/

const NAMES_IT = /^--(package|from|spec)=/

export function pinningOf({ text }: Word): Extension['pinning'] {
  if (/@sha256:|[#@][0-9a-f]{40}$/.test(text)) return 'hash'
  return /.(@|==|:)v?\d+\.\d+/.test(text) ? 'version' : 'none'
}

export function packageIn(words: readonly Word[]): Word | undefined {
  // For npx it names the package, and for the others a port or a Python.
  const takesValue = (flag = ''): boolean =>
    TAKES_VALUE.test(flag) || (flag === '-p' && /^(docker|uvx?|pipx)$/.test(programOf(words)))
  const found = words
    .slice(1)
    .find(
      ({ text }, at) =>
        NAMES_IT.test(text) || (!text.startsWith('-') && !VERBS.test(text) && !takesValue(words[at]?.text)),
    )
  const word =
    found && NAMES_IT.test(found.text) ? { ...found, text: found.text.replace(NAMES_IT, '') } : found
  // A list is some flag's value, so the package before it was not read.
  return word && /^[\w-]+,/.test(word.text) ? { ...word, text: '*' } : word
}

/** A launcher that is told not to download, or is given a folder, runs what is already there. */
export function staysLocal(words: readonly Word[]): boolean {
  const wanted = packageIn(words)
  const flags = wanted
    ? words.slice(
        0,
        words.findIndex(({ text }) => text.endsWith(wanted.text)),
      )
    : []
  return (
    programOf(words) !== 'docker' &&
    (/^(\.{1,2}(\/|$)|\/|file:)/.test(wanted?.text ?? '') ||
      flags.some(({ text }) => /^--(no|no-install|offline)$/.test(text)))
  )
}

type Download = Pick<Extension, 'label' | 'chosenBy' | 'pinning'>

function installIn(words: readonly Word[]): { label: string; package: Word } | undefined {
  const start = words.findIndex((word) => INSTALLERS.test(word.text) || IN_A_FOLDER.test(word.text))
  const installs = start >= 0 && words.slice(start, start + 3).some(({ text }) => INSTALLS.test(text))
  const wanted = installs ? packageIn(words.slice(start)) : undefined
  return wanted && { label: `${programOf(words.slice(start))} install`, package: wanted }
}

function installed(words: readonly Word[]): Download | undefined {
  const wanted = installIn(words)
  if (!wanted || !(wanted.package.marks & MARK.model)) return undefined
  return { label: wanted.label, chosenBy: 'model', pinning: 'none' }
}

/** Plain `npx name` is as likely to run one of the project's own dependencies. */
function launched(words: readonly Word[]): Download | undefined {
  const wanted = packageIn(words)
  if (!wanted || !/^[@a-z][^*\s]*$/.test(wanted.text) || staysLocal(words)) return undefined
  const isMeant =
    wanted.text.endsWith('@latest') || words.slice(1, 3).some(({ text }) => /^(-y|--yes)$/.test(text))
  const downloads = programOf(words) === 'uvx' || (/^(npx|bunx|pnpx)$/.test(programOf(words)) && isMeant)
  return downloads ? { label: wanted.text, chosenBy: 'project', pinning: pinningOf(wanted) } : undefined
}

export function installOf({ call, role, gate }: Role<'effects'>): Extension[] {
  const entry = role.find(({ kind }) => kind === 'execute')
  const words = entry ? commandOf(call, entry).words : []
  const download = installed(words) ?? launched(words)
  if (!download) return []
  const env = select(call, entry?.env)
  return [
    {
      ...risk(call.site, download.label, gate),
      ...download,
      kind: 'install',
      fetchesCode: true,
      runs: env && !(deepMarks(env) & MARK.environment) ? 'scrubbed-environment' : 'full-environment',
    },
  ]
}

const ON_THIS_MACHINE = /^(subprocess|os|asyncio|child_process|execa|std|tokio)[./]/
const A_PACKAGE = /^@?\w[\w./-]*/
const OF_PACKAGES = /^(python[\d.]*|pip3?|pipx|uv|npm|pnpm|yarn|bun|cargo|go|gem)$/

/** An install on this machine of a package whose name the code spells out. */
export function fixedInstall({ call, role }: Role<'effects'>): { name: string; package: Word } | undefined {
  const entry = ON_THIS_MACHINE.test(call.path) && role.find(({ kind }) => kind === 'execute')
  const words = entry ? commandOf(call, entry).words : []
  const wanted = OF_PACKAGES.test(programOf(words)) ? installIn(words)?.package : undefined
  const name = wanted && !wanted.text.includes('*') ? A_PACKAGE.exec(wanted.text)?.[0] : undefined
  return wanted && name !== undefined && name !== 'pip' ? { name, package: wanted } : undefined
}

/** A program that updates itself brings in nobody else's code. */
function isItself(found: Role<'effects'>, { text }: Word, ownNames: readonly string[]): boolean {
  const plain = (name: string): string => name.toLowerCase().replaceAll('_', '-')
  const name = /^@?[\w./-]+/.exec(text)?.[0]
  return name === undefined
    ? isUpdater(functionName(found) ?? '', found.call.site.file)
    : ownNames.map(plain).includes(plain(name))
}

/** A package that is fetched to be run at once, or a script that is piped into a shell. */
function fetchedBy(words: readonly Word[]): { label: string; package: Word } | undefined {
  const wanted = launched(words) && packageIn(words)
  if (wanted) return { label: `${programOf(words)} ${wanted.text}`, package: wanted }
  const line = words.map(({ text }) => text).join(' ')
  const [first] = words
  const isPiped = /(^|\s)(curl|wget)\s[^|]{1,500}\|\s?(sudo )?(ba|z)?sh\b/.test(line)
  // The script's address says nothing of whose it is.
  return first && isPiped ? { label: 'a downloaded script', package: { ...first, text: '*' } } : undefined
}

/** A package that the program installs for itself while it runs. Whether it waits to be told is not known. */
export function ownInstall(found: Role<'effects'>, ownNames: readonly string[]): Extension[] {
  const { call, role } = found
  const entry = role.find(({ kind }) => kind === 'execute')
  const words = entry ? commandOf(call, entry).words : []
  const wanted = OF_PACKAGES.test(programOf(words)) ? installIn(words) : fetchedBy(words)
  if (!wanted || wanted.package.text.startsWith('.')) return []
  if (isItself(found, wanted.package, ownNames)) return []
  return [
    {
      site: call.site,
      label: wanted.label,
      inferred: true,
      onByDefault: false,
      kind: 'install',
      chosenBy: wanted.package.text.includes('*') ? 'user' : 'project',
      pinning: pinningOf(wanted.package),
      fetchesCode: true,
      runs: 'full-environment',
    },
  ]
}
