name: Terminal prompts
language: typescript
packages: ['inquirer', '@inquirer/*', 'prompts', 'enquirer', '@clack/prompts', 'readline-sync']
checked: '@inquirer/prompts 8.8.2 (exports)'
calls:
  - match:
      - '{inquirer,enquirer,prompts}.prompt'
      - 'prompts'
      - '@inquirer/{confirm,input,select,expand,checkbox}'
      - '@inquirer/prompts.{confirm,input,select,expand,checkbox,rawlist,editor}'
      - '@clack/prompts.{confirm,text,select,selectKey,multiselect}'
      - 'readline-sync.{question,keyInYN,keyInYNStrict,keyInSelect}'
    asks: message|0.*.message|0
  - match: '@clack/prompts.{note,intro,outro,log.*}'
    log: console
