/** Library behaviour that Go and Rust code leans on. `idioms.ts` carries each out. */
export const IDIOMS = [
  'format', // fills the verbs of its first argument
  'decode', // parses `source` into the last argument
  'parse', // a number or a truth value out of text
  'variable', // an environment variable, which is empty when it is not set
  'variable-is-set', // the same, and whether it is
  'flag', // declares the option `name`, with its `default`
  'setting', // reads an option or a key of the configuration
  'prefix', // each key can also be set in the environment, with this before its name
  'bind-variable', // the key that is its first argument is read from the variable that is its second
  'set-default', // gives a key its default, or binds it to an option
  'first-set', // the first argument that is not a zero value
  'equals',
  'mask', // replaces matches in its first argument with its second
  'store', // keeps its arguments in the receiver
  'load', // what was kept
  'into-context', // a context like its first argument, with its third under the key that is its second
  'from-context', // what a context holds under that key
  'contents', // text made from what was kept
  'pairs', // its arguments are names and values in turn
  'middleware', // its arguments each wrap a handler; `hook` is then each as a hook
  'observer', // its argument is told of each call; `hook` is then it as a hook
  'argument', // the receiver's field that its first argument names
  'same', // returns `text`
  'redirects', // `follows` is then false if the receiver checks redirects itself
  'builder', // adds its `fields` to the object that it is called on, and returns that
  'confined', // a folder that refuses any path that leaves it
  'read-limit', // reads at most as many bytes as its last argument says
  'off', // a setting that switches something off
  'verb', // its own name is the request's `method`
  'concat', // one list out of several
] as const

export type Idiom = (typeof IDIOMS)[number]
