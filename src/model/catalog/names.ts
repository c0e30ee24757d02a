/** The marks and the intrinsics that a catalog entry can name. */

/** What is known about where a value came from. */
export const MARKS = [
  'model', // chosen by the model
  'call', // part of a tool call, rather than of the model's prose
  'result', // came back from an effect
  'stored', // read from a store that outlives the run
  'event', // sent by whoever triggers a run
  'caller', // the identity that a server's client proved
  'client-token',
  'environment', // all of the environment
  'filtered',
  'resolved', // a path with its links followed
  'relative',
  'host',
  'address',
  'home',
  'cwd',
  'temp',
  'own-folder',
  'time',
  'id',
  'number',
  'bounded',
  'quoted',
  'hashed',
  'encrypted',
  'redacted',
  'fenced',
  'error',
] as const

/** Library behaviour that the interpreter carries out itself. */
export const INTRINSICS = [
  'first', // returns its first argument
  'second',
  'proxy',
  'gather', // returns its arguments as a list
  'items', // returns the items of its first argument, as a list
  'invoke', // calls its first argument with the rest
  'invoke-second', // the same, after an executor
  'item', // one of the items of its first argument
  'same-path',
  'validate', // checks its argument against the receiver, a schema that may hold defaults
  'partial',
  'keep', // a decorator that leaves the function as it is
  'record', // `dict(a, b=1)`
  'merge', // `Object.assign`
  'keys',
  'values',
  'entries',
  'enumerate',
  'range',
  'any',
  'truth',
  'length',
  'number',
  'text',
  'max',
  'min',
  'get-member',
  'set-member',
  'import',
  'environment-variable',
  'field', // a default in `default`, or made by `default_factory`
  'option', // declares a command-line option
  'options', // returns the parsed options
  'parse-data', // parses text, which may be a shipped file's
  'join-path',
  'replace',
  'exit',
  'promise',
  'listen', // adds its second argument as a listener for its first
  'emit',
  'hold', // puts its argument in the receiver, a context variable
  'held',
  'default-record', // a record whose missing entries its argument makes
  'queue', // a list that is filled by `put`
  'add-node', // adds a function to a graph, whose nodes share a state
  'members', // the methods of an object, or what a module defines, each with its name
  'member-names',
  'class-of',
  'own-module', // the names of the module that calls it
] as const
