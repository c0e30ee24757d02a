/** Command-line options, as argparse, click, typer, commander and yargs declare them. */
import type { Expression, Parameter } from '../../extract/facts.js'
import { constantOf, fieldOf, select, stringsIn } from './inspect.js'
import type { Frame } from './scope.js'
import { flagValue } from './settings.js'
import type { LibraryCall } from './trace.js'
import { argsOf, atomsOf, constant, recordOf, UNKNOWN, type Value } from './values.js'

/** The dotted name of the value that holds the parsed options. */
export const OPTIONS_PATH = 'options:parsed'

function defaultOf(call: LibraryCall, flags: string): Value | undefined {
  const { site } = call
  const given = select(call, 'default')
  if (given) return given
  const action = constantOf(select(call, 'action'))?.value
  if (action === 'store_true' || constantOf(select(call, 'is_flag'))?.value) return constant(false, site)
  if (action === 'store_false') return constant(true, site)
  const [first, , ...later] = call.args.positional
  if (call.path.startsWith('typer.'))
    return typeof constantOf(first)?.value === 'string' && flags !== '' ? undefined : first
  if (!call.path.startsWith('commander.')) return undefined
  const last = later.findLast((value) => atomsOf(value, 'closure').length === 0)
  return last ?? (flags.includes('--no-') ? constant(true, site) : undefined)
}

/** Typer takes an option's flag from its parameter's name, and its default from the parameter's. */
export function isCommandOption({ fallback, type }: Parameter): boolean {
  return [fallback, ...(type?.kind === 'annotated' ? type.notes : [])].some(
    (node) => node?.kind === 'call' && 'name' in node.callee && node.callee.name === 'Option',
  )
}

/** `Annotated[User, Depends(signed_in)]` says what `= Depends(signed_in)` does. */
export const dependencyOf = ({ type }: Parameter): Expression | undefined =>
  (type?.kind === 'annotated' ? type.notes : []).find(
    (node) => node.kind === 'call' && 'name' in node.callee && /^(Depends|Security)$/.test(node.callee.name),
  )

/** Node's `parseArgs` declares every option in one table, and gives them back as `values`. */
export function parsedArguments({ machine }: Frame, call: LibraryCall): Value | undefined {
  const [table] = atomsOf(select(call, 'options'), 'thing')
  if (!table) return undefined
  const values = [...table.fields].map(([name, option]): [string, Value] => {
    const site = atomsOf(option, 'thing')[0]?.site ?? call.site
    return [name, flagValue(machine, fieldOf(option, 'default'), `--${name}`, site)]
  })
  return recordOf(Object.entries({ values: recordOf(values, call.site), positionals: UNKNOWN }), call.site)
}

/** Commander's `new Option(flags).default(value)`, as the call to `option` that says the same. */
function asPlainOption(call: LibraryCall): LibraryCall {
  const chain: LibraryCall[] = []
  let value = call.path.endsWith('.addOption') ? call.args.positional[0] : undefined
  for (let link; (link = atomsOf(value, 'external')[0]?.call) && !chain.includes(link); value = link.receiver)
    chain.push(link)
  const made = chain.find(({ path }) => path.endsWith('Option'))
  const [flags] = made?.args.positional ?? []
  if (!made || !flags || chain.some(({ path }) => path.endsWith('.makeOptionMandatory'))) return call
  const fallback = chain.find(({ path }) => path.endsWith('.default'))?.args.positional.slice(0, 1) ?? []
  return { ...call, site: made.site, args: argsOf(flags, UNKNOWN, ...fallback) }
}

export function declareOption(frame: Frame, written: LibraryCall): Value {
  const call = asPlainOption(written)
  // Yargs also takes them all in one table.
  const [table] = call.path.startsWith('yargs.') ? atomsOf(call.args.positional[0], 'thing') : []
  for (const [name, option] of table?.fields ?? []) {
    const site = atomsOf(option, 'thing')[0]?.site ?? call.site
    declareOption(frame, { ...call, site, args: argsOf(constant(name, site), option) })
  }
  const words = call.args.positional
    .slice(0, call.path.startsWith('commander.') ? 1 : undefined)
    .flatMap(stringsIn)
  const flags = words.filter((word) => word.startsWith('-')).join(' ')
  const bare = call.path.startsWith('yargs.') ? words[0] : undefined
  const flag = /--([\w-]+)/.exec(flags)?.[1] ?? bare
  const required =
    constantOf(select(call, 'required|demandOption'))?.value === true || /requiredOption$/.test(call.path)
  const fallback = defaultOf(call, flags) ?? fieldOf(call.args.positional[1], 'default')
  if (flag === undefined) return call.path.startsWith('typer.') && fallback ? fallback : UNKNOWN
  const clears =
    stringsIn(select(call, 'action')).includes('store_false') ||
    (call.path.startsWith('commander.') && flag.startsWith('no-'))
  const value = required ? UNKNOWN : flagValue(frame.machine, fallback, `--${flag}`, call.site, !clears)
  const name =
    stringsIn(select(call, 'dest'))[0] ??
    (call.path.startsWith('commander.') ? flag.replace(/^no-/, '') : flag)
  const camel = name.replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase())
  for (const key of [name.replaceAll('-', '_'), camel]) {
    if (!frame.machine.options.has(key)) frame.machine.options.set(key, value)
  }
  return value
}
