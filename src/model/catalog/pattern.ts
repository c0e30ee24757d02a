function source(pattern: string, star: string): string {
  return pattern.replace(/\.\*\*|\*|\{([^}]*)\}|[.+?^$()|[\]\\]/g, (token, choices: string | undefined) => {
    if (choices !== undefined) {
      return `(?:${choices
        .split(',')
        .map((choice) => source(choice.trim(), star))
        .join('|')})`
    }
    if (token === '.**') return '(?:\\.[^.]+)*'
    return token === '*' ? star : `\\${token}`
  })
}

/** Matches dotted names, where `*` stays inside one name. */
export function namePattern(patterns: readonly string[]): RegExp {
  return new RegExp(`^(?:${patterns.map((pattern) => source(pattern, '[^.]*')).join('|')})$`)
}

/** Matches hosts, scopes and variables, where `*` is any run of characters. */
export function matchesText(patterns: readonly string[], text: string): boolean {
  let compiled = textPatterns.get(patterns)
  if (!compiled) {
    compiled = new RegExp(`^(?:${patterns.map((pattern) => source(pattern, '.*')).join('|')})$`, 'i')
    textPatterns.set(patterns, compiled)
  }
  return patterns.length > 0 && compiled.test(text)
}

const textPatterns = new WeakMap<readonly string[], RegExp>()
