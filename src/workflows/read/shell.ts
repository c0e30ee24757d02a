/** Reads a script for the commands that it runs, and follows values through variables, pipes and files. */
import { posix } from 'node:path'
import type { Node } from '../../extract/node.js'
import { parse } from '../../extract/parser.js'
import type { Site } from '../../model/subject.js'
import type { Repository } from './repository.js'
import { concatenate, HOLE, isKnown, splitWords, type Mark, type Value, type Values } from './values.js'

export interface Command {
  /** The program comes first. */
  words: Value[]
  input?: Value
  /** The step's variables, with those that the script exports or sets for this command. */
  env: Values
  site: Site
  /** Its output goes to a file or a variable, and so not to the job's log. */
  captured: boolean
}

export interface Shell {
  repository: Repository
  /** What earlier commands of the job have written, by path. */
  files: Map<string, Value>
  /** Told of each command. It returns the marks of the command's output, if it knows better than the rule. */
  run: (command: Command) => Mark[] | undefined
}

const PLACE = /\uE000(\d+)\uE001/
const WORDS =
  /^(word|number|string|raw_string|ansi_c_string|concatenation|(simple_)?expansion|\w+_substitution)$/
const FIXED = new Map([
  ['github_env', '/runner/env'],
  ['github_output', '/runner/output'],
  ['github_step_summary', '/runner/summary'],
  ['github_workspace', '.'],
  ['runner_temp', '/runner/temp'],
  ['home', '~'],
])
/** These pass on what they are given as it is. Any other program is taken to pass on text, but no secret. */
const COPIES = /^(echo|printf|cat|tee|envsubst)$/
const COUNTS = /^(wc|test|sha\d*sum|md5sum|date|mktemp)$/

export const fileKey = (path: string): string => posix.normalize(path.trim())

class Script {
  private readonly variables: Map<string, Value>
  private readonly exported: Map<string, Value>
  private readonly arrays = new Map<string, Value[]>()
  /** How many conditions and loops stand around the current statement. */
  private branches = 0

  constructor(
    private readonly shell: Shell,
    private readonly site: Site,
    private readonly places: Value[],
    env: Values,
  ) {
    this.variables = new Map(env)
    this.exported = new Map(env)
  }

  private siteOf(node: Node): Site {
    const start = node.text.split(/[\s\uE000]/, 1)[0] ?? ''
    const skip = node.line - 1 + this.shell.repository.headerLines(this.site)
    return this.shell.repository.locate(this.site, start, skip)
  }

  private literal(text: string): Value {
    const parts = text
      .split(PLACE)
      .map((part, index) => (index % 2 === 1 && this.places[Number(part)]) || { text: part, marks: [] })
    return concatenate(parts, this.site)
  }

  private variable(node: Node): Value {
    const name = (node.find('variable_name') ?? node.find('subscript')?.first)?.text.toLowerCase() ?? ''
    const fixed = FIXED.get(name)
    const list = this.arrays.get(name)
    const value = list ? concatenate(list, this.site, ' ') : this.variables.get(name)
    this.shell.repository.spend((value?.text.length ?? 0) * 20 + (value?.marks.length ?? 0) * 100)
    if (fixed !== undefined) return this.literal(fixed)
    if (!value?.text && node.has(':-') && node.children[1]) return this.word(node.children[1])
    return value ?? this.literal(HOLE)
  }

  /** Text with expansions in it, as between double quotes or in a here-document. */
  private interpolated(node: Node, start: number, end: number): Value {
    const parts: Value[] = []
    const plain = (to: number): void => {
      parts.push(this.literal(node.source.text.slice(start, to).replace(/\\\n|\\(["\\$`])/g, '$1')))
    }
    for (const child of node.children.filter(({ type }) => !type.endsWith('_content'))) {
      plain(child.start + child.text.search(/\S/))
      parts.push(this.word(child))
      start = child.end
    }
    plain(end)
    return concatenate(parts, this.site)
  }

  private word(node: Node): Value {
    const { type, children, text } = node
    if (type === 'raw_string' || type === 'ansi_c_string') return this.literal(text.replace(/^\$?'|'$/g, ''))
    if (type === 'string') return this.interpolated(node, node.start + 1, node.end - 1)
    if (type === 'simple_expansion' || type === 'expansion') return this.variable(node)
    if (type.endsWith('_substitution')) {
      const read = node.find('file_redirect')?.get('destination')
      const output = read ? this.contents(this.word(read)) : this.sequence(children, undefined, true)
      return { ...output, text: output.text.trimEnd() }
    }
    if (type === 'concatenation' || type === 'command_name')
      return concatenate(
        children.map((child) => this.word(child)),
        this.site,
      )
    return this.literal(WORDS.test(type) ? text.replace(/\\(.)/g, '$1') : HOLE)
  }

  private words(node: Node): Value[] {
    const site = this.siteOf(node)
    const list = this.arrays.get(/^"?\$\{(\w+)\[[@*]\]\}"?$/.exec(node.text)?.[1]?.toLowerCase() ?? '')
    this.shell.repository.spend((list?.length ?? 1) * 200)
    if (list) return list
    const value = this.word(node)
    if (!/expansion$/.test(node.type) || !isKnown(value)) return [{ ...value, site }]
    return splitWords(value.text).map((text) => ({
      ...value,
      text,
      site: this.shell.repository.locate(value.site, text),
    }))
  }

  private contents(path: Value): Value {
    const content = this.shell.files.get(fileKey(path.text)) ?? { ...path, text: HOLE }
    this.shell.repository.spend(content.text.length * 20)
    return content
  }

  private assign(node: Node, ...into: Map<string, Value>[]): void {
    const name = node.need('name').text.toLowerCase()
    const written = node.get('value')
    if (written?.type === 'array') {
      const before = node.has('+=') ? (this.arrays.get(name) ?? []) : []
      this.shell.repository.spend(before.length * 10)
      this.arrays.set(name, [...before, ...written.children.flatMap((child) => this.words(child))])
      return
    }
    const before = node.has('+=') ? this.variables.get(name) : undefined
    const parts = [before ?? [], written ? this.word(written) : []].flat()
    const assigned = concatenate(parts, this.siteOf(node))
    const old = this.variables.get(name)
    // After a branch it is one or the other, unless the branch only adds to it.
    const isEither = this.branches > 0 && old && old.text !== '' && !assigned.text.includes(old.text)
    const value = isEither ? { ...concatenate([old, assigned], assigned.site), text: HOLE } : assigned
    for (const map of into) map.set(name, value)
  }

  private command(node: Node, piped: Value | undefined, captured: boolean, more: Node[]): Value {
    const env = new Map(this.exported)
    for (const assignment of node.filter('variable_assignment')) this.assign(assignment, env)
    const words = [node.need('name').first, ...node.all('argument'), ...more].flatMap((each) =>
      this.words(each),
    )
    const here = node.find('herestring_redirect')
    const input = here ? this.word(here.first) : piped
    const site = this.siteOf(node.need('name'))
    const own = this.shell.run({ words, input, env, site, captured })
    if (own) return { text: HOLE, marks: own, site }

    const [program = '', ...rest] = words.map(({ text }) => text)
    const operands = words.slice(1).filter(({ text }) => !/^-\w*$/.test(text))
    if (program === 'echo') return concatenate([concatenate(operands, site, ' '), this.literal('\n')], site)
    const read = operands.flatMap(({ text }) => this.shell.files.get(fileKey(text)) ?? [])
    if (program === 'tee' && input) for (const path of operands) this.write(path, input, rest.includes('-a'))
    if (program === 'cat' && operands.length > 0)
      return concatenate(
        operands.map((path) => this.contents(path)),
        site,
      )
    if (/^(cat|tee)$/.test(program) && input) return input
    if (program === 'printf' && operands[0]) {
      const [pattern, ...values] = operands
      const pieces = pattern.text.replaceAll('\\n', '\n').split(/%[sbq]/)
      const filled = pieces.flatMap((text, index) =>
        [{ text, marks: pattern.marks }, values[index] ?? []].flat(),
      )
      return concatenate([...filled, ...values.slice(pieces.length)], site)
    }
    const marks = concatenate([...words, ...read, ...(input ? [input] : [])], site).marks
    const passes = ({ kind }: Mark): boolean => COPIES.test(program) || !/secret|token/.test(kind)
    return { text: HOLE, marks: COUNTS.test(program) ? [] : marks.filter(passes), site }
  }

  private write(path: Value, content: Value, appends: boolean): void {
    const key = fileKey(path.text)
    if (key.startsWith('/dev/') || key === HOLE) return
    const before = appends ? this.shell.files.get(key) : undefined
    // The runner reads these files line by line, so each write is kept apart.
    const own = /^\/runner\/(env|output)$/.test(key) ? `${key}#${this.shell.files.size}` : key
    this.shell.files.set(own, before ? concatenate([before, content], before.site) : content)
  }

  private redirected(node: Node, piped: Value | undefined, captured: boolean): Value {
    const heredoc = node.find('heredoc_redirect')
    const redirects = [...node.filter('file_redirect'), ...(heredoc?.filter('file_redirect') ?? [])]
    const target = (redirect: Node): Value => this.word(redirect.need('destination'))
    const from = redirects.find((each) => each.has('<'))
    const to = redirects.find(
      (each) => /^(1?|&)>>?(?!&)/.test(each.text) && each.need('destination').text !== '/dev/stdout',
    )
    const body = heredoc?.find('heredoc_body')
    const document = body && {
      ...this.interpolated(body, body.start, body.end),
      site: { ...this.site, line: this.siteOf(node).line },
    }
    const input = document ?? (from ? this.contents(target(from)) : piped)
    // The grammar hangs whatever follows a redirection onto it.
    const more = [
      ...(heredoc?.all('argument') ?? []),
      ...redirects.flatMap((each) => each.all('destination').slice(1)),
    ]
    const rest = heredoc?.children.find(({ type, field }) => type === 'pipeline' || field === 'right')
    const output = this.statement(
      node.need('body'),
      input,
      captured || !!to || rest?.type === 'pipeline',
      more,
    )
    if (to) this.write(target(to), output, to.has('>>'))
    const passed = to ? this.literal('') : output
    return rest ? this.statement(rest, passed, captured) : passed
  }

  private statement(node: Node, input: Value | undefined, captured: boolean, more: Node[] = []): Value {
    switch (node.type) {
      case 'command':
        return this.command(node, input, captured, more)
      case 'redirected_statement':
        return this.redirected(node, input, captured)
      case 'pipeline':
        return node.children.reduce((piped: Value | undefined, child, index) => {
          const filtered = node.children.slice(index + 1).some(({ text }) => !/^tee\b/.test(text))
          return this.statement(
            child,
            piped,
            captured || filtered,
            index === node.children.length - 1 ? more : [],
          )
        }, input) as Value
      case 'variable_assignment': {
        const shared = this.exported.has(node.need('name').text.toLowerCase())
        this.assign(node, this.variables, ...(shared ? [this.exported] : []))
        return this.literal('')
      }
      case 'declaration_command':
        for (const name of node.has('export') ? node.filter('variable_name') : []) {
          const value = this.variables.get(name.text.toLowerCase())
          if (value) this.exported.set(name.text.toLowerCase(), value)
        }
        for (const each of node.filter('variable_assignment'))
          this.assign(each, this.variables, ...(node.has('export') ? [this.exported] : []))
        return this.literal('')
      default: {
        const branches = Number(/^(if|case|for|while)_statement$/.test(node.type))
        this.branches += branches
        const output = this.sequence(node.children, input, captured)
        this.branches -= branches
        return output
      }
    }
  }

  sequence(nodes: Node[], input: Value | undefined, captured: boolean): Value {
    const outputs = nodes.map((node) => this.statement(node, input, captured))
    return concatenate(outputs, outputs.find(({ text }) => text !== '')?.site ?? this.site)
  }
}

/** `parts` are the script's text, and the values of the expressions in it. The bash grammar must be loaded. */
export function readScript(parts: (string | Value)[], site: Site, env: Values, shell: Shell): void {
  const places: Value[] = []
  const text = parts
    .map((part) => {
      if (typeof part === 'string') return part
      return isKnown(part) && part.marks.length === 0 && !part.text.includes('\n')
        ? part.text
        : `\uE000${places.push(part) - 1}\uE001`
    })
    .join('')
  // The grammar takes quadratic time over here-documents.
  shell.repository.spend((text.length + text.split('<<').length ** 2) * 100)
  new Script(shell, site, places, env).sequence(parse('bash', `${text}\n`).root.children, undefined, false)
}

/** Takes what a script has written to `GITHUB_ENV` or `GITHUB_OUTPUT`, by name in lower case. */
export function takeWritten(files: Map<string, Value>, which: 'env' | 'output'): Map<string, Value> {
  const written = new Map<string, Value>()
  let open: { name: string; until: string } | undefined
  for (const [key, content] of files) {
    if (!key.startsWith(`/runner/${which}#`) || content.text === '') continue
    // Deleting it would let a later write take its number.
    files.set(key, { ...content, text: '', marks: [] })
    for (const line of content.text.replace(/\n$/, '').split('\n')) {
      const [, name, sign, rest = ''] = (open ? undefined : /^([\w-]+)(=|<<)(.*)$/.exec(line)) ?? []
      const part = { ...content, text: name ? rest : line, marks: line.includes(HOLE) ? content.marks : [] }
      if (name && sign === '<<') open = { name: name.toLowerCase(), until: rest }
      else if (name) written.set(name.toLowerCase(), part)
      else if (open && line === open.until && part.marks.length === 0) open = undefined
      else if (open) {
        const before = written.get(open.name)
        written.set(open.name, before ? concatenate([before, part], before.site, '\n') : part)
      }
    }
  }
  return written
}
