import { setFlagsFromString } from 'node:v8'
import { readWasm, type WASM_SOURCES } from '../assets.js'
import { MAX_NODES, MAX_SYNTAX_DEPTH, tooComplex, tooDeep } from './limits.js'
import { lineFinder } from './lines.js'
import { Node, type Source } from './node.js'
import treeSitter from './tree-sitter.cjs'
import { Unreadable } from './unreadable.js'

export type GrammarName = Exclude<keyof typeof WASM_SOURCES, 'runtime'>

interface Grammar {
  parser: treeSitter.Parser
  types: string[]
  fields: (string | null)[]
  named: boolean[]
}

export interface Parsed {
  root: Node
  errorLine: number | null
  /** Some syntax error stands in code that runs. */
  incomplete: boolean
}

const IGNORED = new Set([
  'comment',
  'html_comment',
  'line_comment',
  'block_comment',
  'line_continuation',
  'hash_bang_line',
])
/** Only the extent of these is ever read. */
const LEAVES = new Set(['identifier', 'property_identifier', 'string_content', 'string_start', 'string_end'])

/**
 * The runtime's own cursor functions, which work on the cursor that was used last. The library's wrappers
 * copy that cursor in and out on every call, which costs as much as parsing does.
 */
type Step =
  | 'delete'
  | `goto_${'first_child' | 'next_sibling' | 'parent'}`
  | `${'start' | 'end'}_index`
  | `current_${'node_type' | 'field'}_id`
  | 'new'
type Cursor = Record<`_ts_tree_${`cursor_${Step}` | 'root_node'}_wasm`, (tree: number) => number>

/** `Parser.init` adds the runtime's functions to the options that it is given. */
const wasm = {} as Cursor
let runtime: Promise<void> | undefined
const loading = new Map<GrammarName, Promise<void>>()
const grammars = new Map<GrammarName, Grammar>()

export function loadGrammar(name: GrammarName): Promise<void> {
  const pending = loading.get(name) ?? load(name)
  loading.set(name, pending)
  return pending
}

async function load(name: GrammarName): Promise<void> {
  // Optimising Bash's lexer takes a second, which the process waits for, and a workflow's scripts are short.
  if (name === 'bash') setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up')
  await (runtime ??= treeSitter.Parser.init(Object.assign(wasm, { wasmBinary: readWasm('runtime') })))
  const language = await treeSitter.Language.load(readWasm(name))
  grammars.set(name, {
    parser: new treeSitter.Parser().setLanguage(language),
    types: language.types,
    fields: language.fields,
    named: language.types.map((_, id) => language.nodeTypeIsNamed(id)),
  })
}

/** The parser sees `masked`, which has the same length as `text`; nodes take text and lines from `text`. */
export function parse(name: GrammarName, text: string, masked = text, firstLine = 1): Parsed {
  const grammar = grammars.get(name)
  if (!grammar) throw new Error(`The ${name} grammar is not loaded`)
  const tree = grammar.parser.parse(masked)
  if (!tree) throw new Unreadable('the parser gave up')
  try {
    const source = { text, lineAt: lineFinder(text, firstLine) }
    const root = copyAll((tree as unknown as [number])[0], grammar, source)
    if (!tree.rootNode.hasError) return { root, errorLine: null, incomplete: false }
    return { root, errorLine: source.lineAt(firstError(tree.rootNode)), incomplete: hidesCode(tree.rootNode) }
  } finally {
    tree.delete()
  }
}

/** Nothing else may call the runtime while the cursor is open. */
function copyAll(tree: number, grammar: Grammar, source: Source): Node {
  wasm._ts_tree_root_node_wasm(tree)
  wasm._ts_tree_cursor_new_wasm(tree)
  try {
    return copy(tree, grammar, source)
  } finally {
    wasm._ts_tree_cursor_delete_wasm(tree)
  }
}

function copy(tree: number, grammar: Grammar, source: Source): Node {
  const {
    _ts_tree_cursor_goto_first_child_wasm: firstChild,
    _ts_tree_cursor_goto_next_sibling_wasm: nextSibling,
    _ts_tree_cursor_goto_parent_wasm: toParent,
    _ts_tree_cursor_start_index_wasm: start,
    _ts_tree_cursor_end_index_wasm: end,
    _ts_tree_cursor_current_node_type_id_wasm: typeId,
    _ts_tree_cursor_current_field_id_wasm: fieldId,
  } = wasm
  const root = new Node(source, grammar.types[typeId(tree)] ?? 'ERROR', null, 0, source.text.length, 0)
  const ancestors: Node[] = []
  let parent = root
  let count = 0
  if (!firstChild(tree)) return root
  for (;;) {
    const id = typeId(tree)
    const type = grammar.types[id] ?? 'ERROR'
    // A Rust macro's punctuation is all the structure that it has.
    if (grammar.named[id] === false && parent.type !== 'token_tree') parent.tokens.push(type)
    else if (!IGNORED.has(type)) {
      const field = grammar.fields[fieldId(tree)] ?? null
      const node = new Node(source, type, field, start(tree), end(tree), parent.tokens.length)
      parent.children.push(node)
      if (++count > MAX_NODES) throw tooComplex()
      if (!LEAVES.has(type) && firstChild(tree)) {
        if (ancestors.push(parent) > MAX_SYNTAX_DEPTH) throw tooDeep(node.line)
        parent = node
        continue
      }
    }
    while (!nextSibling(tree)) {
      const above = ancestors.pop()
      if (!above) return root
      if (parent.type === 'block') trimBlock(parent, above, ancestors)
      toParent(tree)
      parent = above
    }
  }
}

/** A Python block, and whatever ends with it, would otherwise extend over the comments below it. */
function trimBlock(block: Node, owner: Node, ancestors: Node[]): void {
  const [before, after] = [block.end, block.children.at(-1)?.end ?? block.end]
  if (before === after) return
  for (const node of [block, owner, ...ancestors]) if (node.end === before) node.end = after
}

function firstError(root: treeSitter.Node): number {
  for (let node = root; ;) {
    const inner = node.children.find((child) => child.hasError || child.isMissing)
    if (!inner) return node.startIndex
    node = inner
  }
}

/** Nothing in these runs. */
const ONLY_TYPES =
  /^(type_(annotation|arguments|parameters|alias_declaration)|interface_body|ambient_declaration)$/
/** A longer error has swallowed the code after the type. */
const LITTLE_TEXT = 200

/** Even one stray character can split a name or move a bracket, and so hide a call. */
function hidesCode(node: treeSitter.Node, isInert = false): boolean {
  if (node.isError || node.isMissing) return !isInert || node.endIndex - node.startIndex > LITTLE_TEXT
  const isMarkup = node.type === 'jsx_element'
  const inType = isInert || ONLY_TYPES.test(node.type)
  return node.children.some(
    (child) =>
      (child.hasError || child.isMissing) &&
      !isTestModule(child) &&
      hidesCode(child, inType || (isMarkup && child.isError)),
  )
}

/** Rust keeps its tests in the file that they test. */
const isTestModule = (node: treeSitter.Node): boolean =>
  node.type === 'mod_item' && node.previousNamedSibling?.text === '#[cfg(test)]'
