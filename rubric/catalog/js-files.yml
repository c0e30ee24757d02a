name: File finders and removers
language: typescript
packages:
  [
    'glob',
    'fast-glob',
    'globby',
    'tinyglobby',
    'rimraf',
    'mkdirp',
    'write-file-atomic',
    'trash',
    'chokidar',
    'fdir',
    'ignore-walk',
    'tmp',
    'tempy',
    'conf',
    'configstore',
  ]
checked: glob 15.0.10, fast-glob 3.3.3, rimraf 6.1.6, trash 10.1.1 and tmp 0.2.7 (exports); globby 16.2.4, tinyglobby 0.2.17, mkdirp 3.0.1, write-file-atomic 7.0.1, fdir 6.5.0, ignore-walk 8.0.0, tempy 3.2.0, conf 15.1.0 and configstore 8.0.0 (exports and method names); chokidar 6.0.1 (its `watch`, which has no entry)
calls:
  - match:
      [
        '{glob,fast-glob,globby}',
        '{glob,fast-glob,globby,tinyglobby}.{glob,globSync,globStream,globIterate,globIterateSync,stream,globby,globbySync,globbyStream,sync,async}',
      ]
    effects: { kind: file-read, target: cwd|0 }
    lists: true
  - match: ['{mkdirp,write-file-atomic}', '{mkdirp,write-file-atomic}.{mkdirp,mkdirpSync,sync}']
    effects: { kind: file-write, target: '0' }
  - match: ['rimraf', 'rimraf.{rimraf,rimrafSync,sync}']
    effects: { kind: file-delete, target: '0' }
  - match: 'trash'
    effects: { kind: file-delete, target: '0', reversible: true }
  - match: ['fdir.fdir.**.crawl', 'ignore-walk{,.sync}']
    effects: { kind: file-read, target: path|0 }
  - match: '{tmp,tempy}.*'
    returns: temp
  - match: '{conf,configstore}.set'
    effects: { kind: file-write }
