name: JavaScript schemas and command lines
language: typescript
packages: '{zod,zod-to-json-schema,commander,yargs,yaml,js-yaml,toml,smol-toml,@iarna/toml}'
checked: commander 14.0.3 (signatures, `addOption` and what an action is passed) and zod 4.6.7 (signatures); yargs 18.2.1 (also `options` and `argv`), yaml 2.9.1, js-yaml 5.6.1, toml 5.0.1 and smol-toml 1.9.1 (signatures); @iarna/toml 3.0.0 and zod-to-json-schema 3.25.2 (exports)
calls:
  - { match: 'zod.**.{parse,parseAsync}', intrinsic: validate }
  - { match: 'zod.**.{safeParse,safeParseAsync}', intrinsic: validate }
  - { match: ['commander.**.{option,requiredOption,addOption}', 'yargs.**.option{,s}'], intrinsic: option }
  - { match: ['commander.**.opts', 'yargs.**.{parse,parseSync,parseAsync}'], intrinsic: options }
  - { match: '{yaml,js-yaml,toml,smol-toml,@iarna/toml}.{parse,load}', intrinsic: parse-data }
