/** What a command-line library passes to the function that it runs. */
import type { Parameter } from '../../extract/facts.js'
import type { Machine } from './machine.js'
import { OPTIONS_PATH } from './options.js'
import { configurable } from './settings.js'
import { argsOf, constant, external, UNKNOWN, type Args, type Closure, type Value } from './values.js'

const PASSES_OPTIONS = /^(commander\..*action|yargs\..*command)$/
const PARAMETERS_ARE_FLAGS = /^(typer\.run|fire\.Fire)$/
const HOLDS_OPTIONS = /(opts|options|flags|argv|^o)$/i

const holdsOptions = ({ target, rest }: Parameter, path: string, isAlone: boolean): boolean =>
  !rest &&
  (target.kind === 'entries' ||
    (target.kind === 'name' &&
      (HOLDS_OPTIONS.test(target.name) || (isAlone && path.startsWith('yargs.') && target.name === 'args'))))

function flagsOf({ definition, scope }: Closure): Map<string, Value> {
  return new Map(
    definition.parameters.flatMap(({ target, fallback, line }): [string, Value][] => {
      if (target.kind !== 'name' || fallback?.kind !== 'literal') return []
      const site = { file: scope.module.file, line, endLine: line }
      const name = `--${target.name.replaceAll('_', '-')}`
      return [[target.name, configurable(constant(fallback.value, site), { name, source: 'flag', site })]]
    }),
  )
}

/** Undefined where the call at `path`, which was handed the function, is no such library's. */
export function commandArguments({ options }: Machine, path: string, handler: Closure): Args | undefined {
  if (PARAMETERS_ARE_FLAGS.test(path)) return { positional: [], named: flagsOf(handler), spread: UNKNOWN }
  if (!PASSES_OPTIONS.test(path)) return undefined
  const { parameters } = handler.definition
  // Yargs hands itself to the function that declares a command's options.
  const first = parameters[0]?.target
  if (path.startsWith('yargs.') && first?.kind === 'name' && /^(y|yargs\w*)$/.test(first.name))
    return argsOf(external('yargs'))
  if (options.size === 0) return undefined
  const at = parameters.findIndex((parameter) => holdsOptions(parameter, path, parameters.length === 1))
  const positional = [...parameters.slice(0, at).map(() => UNKNOWN), external(OPTIONS_PATH)]
  return at === -1 ? undefined : { positional, named: new Map(), spread: UNKNOWN }
}
