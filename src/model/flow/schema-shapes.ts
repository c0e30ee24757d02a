/** How the parts of a tool's declaration are usually written. */
import { fieldOf, stringOf } from './inspect.js'
import { atomsOf, type Value } from './values.js'

/** These say "a tool's" by themselves. */
export const TOOL_SCHEMA_FIELDS = ['inputSchema', 'input_schema', 'parameters', 'args_schema']
/** The others may as well be a command's, a form's or a route's. */
export const SCHEMA_FIELDS = [...TOOL_SCHEMA_FIELDS, 'schema', 'args', 'params']

export const isFunction = (value: Value): boolean => atomsOf(value, 'closure').length > 0

export const isJsonSchema = (value: Value | undefined): boolean =>
  stringOf(fieldOf(value, 'type')) === 'object'

/** One word, unlike a description that stands in the same place. */
export const toolNameIn = (value: Value | undefined): string | undefined =>
  /^[\w.-]+$/.exec(stringOf(value) ?? '')?.[0]

const HOSTED = /^(web_search|web_fetch|file_search|code_interpreter|code_execution)(_preview)?(_[\d_]+)?$/

/** The tool that a record asks the model's provider to run itself, as OpenAI's and Anthropic's APIs spell it. */
export const hostedToolIn = (value: Value): string | undefined =>
  HOSTED.exec(stringOf(fieldOf(value, 'type')) ?? '')?.[1]
