name: Local stores, and settings that are searched for
language: typescript
packages: ['electron-store', 'idb-keyval', 'cosmiconfig', 'lilconfig', 'c12']
checked: cosmiconfig 9.0.2, lilconfig 3.1.5 and c12 3.3.4 (exports, and that they start from the working directory), the READMEs of cosmiconfig and c12 (both run a script that they find), electron-store 11.0.2 and idb-keyval 6.3.0 (exports)
calls:
  - { match: ['electron-store.set', 'idb-keyval.set'], effects: { kind: memory-write } }
  - { match: ['electron-store.get', 'idb-keyval.get'], effects: { kind: memory-read } }
  - match: ['{cosmiconfig,lilconfig}.*.search', 'c12.loadConfig']
    memory: { kind: workspace-settings }
