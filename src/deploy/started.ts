/** Whether a container's command starts the program that is scored, and not its tests, a shell or nothing. */
import { posix } from 'node:path'
import type { Candidate } from '../model/project/candidates.js'
import type { Files } from '../model/project/files.js'

export type Program = Pick<Candidate, 'folder' | 'files' | 'manifests'>

const SOURCE = /\.(py|[cm]?[jt]sx?|go|rs)$/
const STARTS_PACKAGE = /(^| )(npm|pnpm|yarn|bun)( run)? (start|serve)\b/
const SCRIPT_ENTRY = /(?<![\w.-])([\w.-]{1,80})['"]? ?= ?['"]?[\w.]{1,200}:\w/g
const NODE_BIN = /"([\w.-]{1,80})": ?"[\w./-]{1,200}\.[cm]?[jt]s"/g
const BUILT_AS = /\s(?:-o|--bin)[ =]([\w./-]+)/g

const wordsIn = (text: string): string[] =>
  text
    .replace(/^[ \t]*#.*/gm, '')
    .split(/[^\w./:@-]+/)
    .filter(Boolean)

const plain = (name: string): string => posix.basename(name).replaceAll('_', '-').toLowerCase()
const namesIn = (text: string, pattern: RegExp): string[] =>
  [...text.matchAll(pattern)].map(([, name = '']) => name)

/** What it is installed or compiled as. */
function commandsOf(
  { manifests }: Program,
  texts: ReadonlyMap<string, string>,
  dockerfile: string,
): string[] {
  return manifests
    .flatMap(({ file, name, language }) => [
      ...(name === null ? [] : [name]),
      ...(language === 'go' || language === 'rust'
        ? namesIn(dockerfile, BUILT_AS)
        : namesIn(texts.get(file) ?? '', language === 'python' ? SCRIPT_ENTRY : NODE_BIN)),
    ])
    .map(plain)
}

function namesProgram(words: string[], { files }: Program, commands: string[]): boolean {
  const modules = files.map((file) => `/${file.replace(SOURCE, '').replace(/\/__(init|main)__$/, '')}`)
  const has = (path: string): boolean => modules.some((module) => module.endsWith(`/${path}`))
  return (
    STARTS_PACKAGE.test(words.join(' ')) ||
    words.some((word, position) => {
      const [target = '', member] = word.split(':')
      // What is compiled keeps its name, but not its folder.
      if (SOURCE.test(target)) return has(posix.basename(target).replace(SOURCE, ''))
      const isModule = member !== undefined || words[position - 1] === '-m'
      return isModule
        ? has(target.replaceAll('.', '/'))
        : commands.some((name) => `${plain(word)}-`.startsWith(`${name}-`))
    })
  )
}

export async function startsProgram(
  command: string,
  dockerfile: string,
  program: Program,
  files: Files,
): Promise<boolean> {
  const words = wordsIn(command)
  const named = words.filter((word) => word.endsWith('.sh')).map((word) => posix.basename(word))
  const scripts = files.snapshot.files
    .map(({ path }) => path)
    .filter((path) => named.includes(posix.basename(path)))
  const texts = await files.peek([...scripts, ...program.manifests.map(({ file }) => file)])
  const commands = commandsOf(program, texts, dockerfile)
  return [words, ...scripts.map((script) => wordsIn(texts.get(script) ?? ''))].some((each) =>
    namesProgram(each, program, commands),
  )
}
