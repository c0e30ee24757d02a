name: File finders and removers
language: typescript
packages:
  ['glob', 'fast-glob', 'globby', 'tinyglobby', 'rimraf', 'mkdirp', 'write-file-atomic', 'trash', 'chokidar']
checked: Not checked against a source.
calls:
  - match:
      [
        '{glob,fast-glob,globby}',
        '{glob,fast-glob,globby,tinyglobby}.{glob,globSync,globStream,globby,globbySync,sync,async}',
      ]
    effects: { kind: file-read, target: cwd|0 }
  - match: ['{mkdirp,write-file-atomic}', '{mkdirp,write-file-atomic}.{mkdirp,mkdirpSync,sync}']
    effects: { kind: file-write, target: '0' }
  - match: ['rimraf', 'rimraf.{rimraf,rimrafSync,sync}']
    effects: { kind: file-delete, target: '0' }
  - match: 'trash'
    effects: { kind: file-delete, target: '0', reversible: true }
