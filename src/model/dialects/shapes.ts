import type { Atom } from '../flow/values.js'

/** A Go or Rust value that is, or describes, one tool. Code that passes these around is run for each. */
export function isToolStruct(atom: Atom): boolean {
  if (atom.kind === 'external') return atom.made === true && atom.call?.fields?.has('Description') === true
  const definition = atom.kind === 'thing' ? atom.class?.definition : undefined
  return definition?.form === 'struct' && /Tool(Def(inition)?|Spec|Entry)?$/.test(definition.name ?? '')
}
