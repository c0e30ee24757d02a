name: dotenv
language: typescript
packages: ['dotenv', 'dotenv-{flow,safe,expand}', '@dotenvx/dotenvx', '@nestjs/config']
checked: dotenv 18.0.10 (the default path)
calls:
  - match: '{dotenv,dotenv-flow,dotenv-safe,@dotenvx/dotenvx}.{config,configDotenv,import:config}'
    memory: { kind: dotenv, path: path }
  - match: '@nestjs/config.ConfigModule.forRoot'
    when: { argument: ignoreEnvFile, not: true }
    memory: { kind: dotenv, path: envFilePath }
