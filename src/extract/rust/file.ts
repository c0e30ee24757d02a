import type { FileFacts, Statement } from '../facts.js'
import { Locals } from '../locals.js'
import type { Node } from '../node.js'
import type { Context, FileState } from './context.js'
import { item, withAttributes } from './items.js'

const NOT_A_CRATE = /^(self|super|crate|[iuf](\d+|size)|str|char|bool)$/

export function rustFile(root: Node): Pick<FileFacts, 'body' | 'uses' | 'macroLine'> {
  if (root.filter('inner_attribute_item').some(({ first }) => first.text === 'cfg(test)')) return { body: [] }
  const modules = new Set(root.filter('mod_item').map((node) => node.need('name').text))
  const file: FileState = { heads: new Map(), modules, uses: [], files: [], temporaries: 0, macroLine: null }
  // A variable may have the name of a module or a function, which it hides only in its own block.
  const outer = new Set(root.text.match(/(?<![\w:.])[a-z]\w*(?=::|\s*\()/g))
  const context: Context = { file, locals: new Locals(outer), out: [], self: null, within: [] }
  for (const each of withAttributes(root)) item(each, context)
  const crates = [...file.heads]
    .filter(([name]) => !NOT_A_CRATE.test(name))
    .map(([name, at]): Statement => ({
      kind: 'import',
      module: name,
      imported: null,
      local: null,
      typeOnly: false,
      ...at,
    }))
  return {
    body: [...crates, ...file.files, ...context.out],
    uses: file.uses,
    ...(file.macroLine !== null && { macroLine: file.macroLine }),
  }
}
