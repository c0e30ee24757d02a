name: Effect
language: typescript
packages: ['effect', 'effect/Config']
checked: the configuration guide at effect.website (the default provider reads the environment)
partial: true
calls:
  - {
      match:
        ['effect.Config.{string,nonEmptyString,redacted}', 'effect/Config.{string,nonEmptyString,redacted}'],
      intrinsic: environment-variable,
    }
