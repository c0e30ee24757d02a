/** Text that may be a secret. Where a pattern has a group, that part is safe and the secret follows it. */
const SECRET_SHAPES = [
  /\b(?:sk|pk|rk|xox[a-z]|xapp|gh[opsur]|github_pat|glpat|hf|gsk|npm|pypi|tvly|xai|lsv2)[-_][\w-]*?(?:\d[\w-]{7}|[A-Za-z0-9]{16})/,
  /\b(?:AKIA|ASIA)[A-Z0-9]{12}|\bAIza[\w-]{20}|\beyJ[\w-]{12}|-----BEGIN/,
  /(?<![\w+=-])(?=[\w+=-]{0,200}\d[A-Za-z][\w+=-]{0,200}\d)(?=[\w+=-]{0,200}[A-Za-z0-9]{20})[\w+=-]{24}/,
  /(:\/\/[^\s/:@]{0,100}:)[^\s/@]{1,200}@/,
  /(\b(?:Bearer|Basic) )[\w+/=.-]{8}/,
  /((?:secret|token|passw(?:or)?d|passphrase|pwd|credentials?|[_-]key|apikey|accesskey|privatekey)["'\]]{0,2}\s?(?::\s?[\w[\]| ]{1,30})?\s{0,4}(?:[:=]=?|,|\|\||\?\?)\s{0,4}(?:\w{1,20}\()?[a-z]?)["'`][^"'`{$]/i,
  /((?:SECRET|TOKEN|PASSWORD|_KEY)["']?(?:=|: ))(?![\w.]*[([]|process\.|os\.|\$)[\w+/-]{6}/,
]

/** The text up to the first thing in it that looks like a secret. */
export function beforeAnySecret(text: string): string {
  let end = text.length
  for (const shape of SECRET_SHAPES) {
    const match = shape.exec(text)
    if (match) end = Math.min(end, match.index + (match[1]?.length ?? 0))
  }
  return text.slice(0, end)
}
