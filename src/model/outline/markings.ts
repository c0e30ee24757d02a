/** Fences and screens for untrusted text, where the text was not followed through them. */
import type { Fact as Node } from '../../extract/walk.js'
import type { FunctionDefinition } from '../../extract/facts.js'
import { LEFT_OUT } from '../flow/rewrites.js'
import type { Closure } from '../flow/values.js'
import { snakeCase } from '../snake-case.js'
import type { Input, Site } from '../subject.js'
import { nodesIn, wordOf, writtenName } from './bodies.js'

/** A short line that heads content. A longer text that says as much is a prompt. */
const BANNER =
  /^\W*((the following|below|this) (\w+ ){0,2}is |begin |start of )?(untrusted[ _-](\w+[ _-]){0,2}(content|data|text|input|output|result)|external[ _-]content)[^\n]{0,100}\s*$/i
const BANNER_NAME = /(^|_)untrusted_(\w+_)?(banner|notice|prefix|header|preamble|marker|open|start|begin)$/
const FENCES =
  /^((wrap|fence|mark|tag|frame|label|delimit|quote|format|as)_(\w+_)?untrusted(_\w+)?|(wrap|fence|mark|tag|frame)_(\w+_)?external(_\w+)?|untrusted_(\w+_)?(block|envelope|wrapper|fence)|spotlight\w*)$/
const SCREENS =
  /^_?(detect|scan|check|screen|has|contains|is)_(\w+_)?(prompt_injections?|jailbreaks?)(_\w+)?$/

export interface WrittenMarking {
  site: Site
  label: string
  kind: NonNullable<Input['marking']>['kind']
}

const isBanner = (node: Node): boolean =>
  node.kind === 'literal'
    ? BANNER.test(wordOf(node)) && /[:\]>]\s*$/.test(wordOf(node)) && !LEFT_OUT.test(wordOf(node))
    : BANNER_NAME.test(snakeCase(writtenName(node)))

/** Text of the function's own, or a constant. */
const isDelimiter = (node: Node): boolean =>
  node.kind === 'literal' ? wordOf(node).trim() !== '' : /^_?[A-Z][A-Z_]+$/.test(writtenName(node))

const joinsText = (node: Node): boolean =>
  node.kind === 'template' || node.kind === 'list' || (node.kind === 'binary' && node.operator === '+')

function markingOf({
  name,
  body,
  line,
}: FunctionDefinition): (Pick<WrittenMarking, 'kind'> & { line: number }) | undefined {
  const nodes = nodesIn(body)
  const texts = nodes.filter(joinsText)
  const banner = nodesIn(texts).find(isBanner)
  if (banner) return { kind: 'delimiter', line: banner.line }
  const role = snakeCase(name ?? '')
  if (FENCES.test(role) && nodesIn(texts).some(isDelimiter)) return { kind: 'delimiter', line }
  return SCREENS.test(role) && nodes.some(({ kind }) => kind === 'call')
    ? { kind: 'detector', line }
    : undefined
}

const known = new WeakMap<FunctionDefinition, ReturnType<typeof markingOf>>()

export function markingWrittenIn({ definition, scope }: Closure): WrittenMarking | undefined {
  if (!known.has(definition)) known.set(definition, markingOf(definition))
  const found = known.get(definition)
  if (!found) return undefined
  const site = { file: scope.module.file, line: found.line, endLine: found.line }
  return { site, label: definition.name ?? 'a delimiter', kind: found.kind }
}
