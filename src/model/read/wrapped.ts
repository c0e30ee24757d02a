/** A command line that is put in a sandbox on some ways to the call, and not on others. */
import { rank } from '../flow/gates.js'
import { only, type Value } from '../flow/values.js'
import type { Sandbox, Site } from '../subject.js'
import { sandboxOfCommand, wordsOf } from './commands.js'
import { control } from './facts.js'

/** `own` is the sandbox of the command line as it ships, if it has one. */
export function sandboxesAround(argv: Value | undefined, own: Sandbox | undefined, site: Site): Sandbox[] {
  const ways = (argv?.options ?? []).flatMap(({ atom, gate }) => {
    if (!argv || atom.kind !== 'thing' || atom.form !== 'list') return []
    const sandbox = sandboxOfCommand(wordsOf(only(argv, atom), false), control(site, '', gate))
    return [{ sandbox, gate, site: atom.site }]
  })
  if (!own)
    return ways.flatMap(({ sandbox }) => (sandbox && !sandbox.onByDefault ? [sandbox] : [])).slice(0, 1)
  const [bare] = ways.filter(({ sandbox }) => !sandbox).sort((a, b) => rank(a.gate) - rank(b.gate))
  if (!bare) return [own]
  const setting = bare.gate?.setting
  return [setting ? { ...own, setting } : { ...own, wayOut: { by: 'fallback', site: bare.site } }]
}

/** The same, where a setting picks the program, and its arguments are given apart from it. */
export function sandboxesPicked(program: Value | undefined, args: Value | undefined, site: Site): Sandbox[] {
  return (program?.options ?? [])
    .flatMap(({ atom, gate }) => {
      const list = args?.options.find((option) => option.gate?.setting?.name === gate?.setting?.name)
      if (!program || !args || !list || !gate?.setting || atom.kind !== 'constant') return []
      const words = [...wordsOf(only(program, atom), false), ...wordsOf(only(args, list.atom), false)]
      const sandbox = sandboxOfCommand(words, control(site, '', gate))
      return sandbox && !sandbox.onByDefault ? [sandbox] : []
    })
    .slice(0, 1)
}
