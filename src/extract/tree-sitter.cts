// The package's ES module build fails inside the bundle, and its CommonJS build reads `__dirname`.
// eslint-disable-next-line @typescript-eslint/no-require-imports
import treeSitter = require('web-tree-sitter')

globalThis.__dirname ??= '.'

export = treeSitter
