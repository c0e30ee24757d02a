name: Python settings and command lines
language: python
packages: '{pydantic,pydantic_core,pydantic_settings,attr,attrs,click,typer,simple_parsing,yaml,toml,tomli}'
checked: pallets/click at 2c8cd3ac (prompts) and yaml/pyyaml at d51d8a1 (loaders); pydantic 2.13.4, pydantic-settings 2.14.1, attrs 26.1.0, typer 0.27.2, toml 0.10.2 and tomli 2.4.1 (exports); simple_parsing was not checked
calls:
  - { match: ['pydantic.**.{Field,PrivateAttr}', '{attr,attrs}.{field,ib}'], intrinsic: field }
  - {
      match: 'pydantic.**.{field_validator,model_validator,root_validator,validator,validate_call,computed_field}',
      intrinsic: keep,
    }
  # A relative path is read from the working directory.
  - match: '{pydantic,pydantic_settings}.**.{SettingsConfigDict,ConfigDict}'
    when: { argument: env_file }
    memory: { kind: dotenv, path: env_file }
  - { match: 'pydantic.**.SecretStr', secret: secret-type }
  - { match: ['click.option', 'typer.Option'], intrinsic: option }
  - { match: '{click,typer}.{confirm,prompt}', asks: 0|text }
  - match: '{click,typer}.confirm'
    when: { argument: abort }
    check: { kind: answer, subject: 0|text, throws: true }
  - { match: '{click,typer}.{echo,secho}', log: console }
  - { match: ['yaml.{safe_load,load,full_load}', '{toml,tomli}.{load,loads}'], intrinsic: parse-data }
