// The package's ES module build fails inside the bundle, and its CommonJS build reads `__dirname`.
import treeSitter = require('web-tree-sitter')

if (!('__dirname' in globalThis)) Object.assign(globalThis, { __dirname: '.' })

export = treeSitter
