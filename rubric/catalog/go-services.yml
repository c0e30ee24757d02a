name: Go service libraries
language: go
packages:
  - '{gorilla/mux,go-chi/chi,gin-gonic/gin,labstack/echo,gofiber/fiber,golang-jwt/jwt,coreos/go-oidc,golang_org/x/time/rate,zalando/go-keyring,99designs/keyring}{,/*}'
  - '{posthog/posthog-go,getsentry/sentry-go,mvdan_cc/sh,creack/pty,manifoldco/promptui,AlecAivazis/survey,charmbracelet/huh,charm_land/huh}{,/*}'
checked: gin-gonic/gin at dcaa4296, golang-jwt/jwt at 1a11d37 and creack/pty at 2cde18b (signatures); gorilla/mux at db9d1d0, go-chi/chi at 735ae2b, labstack/echo at 05489dc1, gofiber/fiber at c344047e1, coreos/go-oidc at 22dfdca, zalando/go-keyring at 5c05d18, 99designs/keyring at 929f178, PostHog/posthog-go at fd8580e, getsentry/sentry-go at b818debe, mvdan/sh at 40b09e18, manifoldco/promptui at c2e487d, AlecAivazis/survey at 160123e and charmbracelet/huh at ffb6a97 (signatures); golang/time at 0bae942cb (`NewLimiter`)
calls:
  - match:
      [
        '{gorilla/mux,go-chi/chi}.**.{HandleFunc,Handle}',
        '{go-chi/chi,gofiber/fiber}.{NewRouter,NewMux,Router,Mux,New,App}.{Get,Post,Put,Patch,Delete}',
        'gin-gonic/gin.**.{GET,POST,PUT,PATCH,DELETE,Any}',
      ]
    route: { event: '0', handler: last }
  - { match: 'gin-gonic/gin.**.Use', beforeRoutes: true }
  - { match: 'gin-gonic/gin.Context.Next', passesOn: true }
  # Echo takes middleware after the handler.
  - match: 'labstack/echo.**.{GET,POST,PUT,PATCH,DELETE,Any}'
    route: { event: '0', handler: '1' }
  - {
      match:
        [
          'gin-gonic/gin.{Default,New,Engine}.Run{,TLS}',
          'labstack/echo.{New,Echo}.Start',
          'gofiber/fiber.{New,App}.Listen',
        ],
      listens: { host: '0' },
    }
  - {
      match: ['golang-jwt/jwt{,.NewParser,.Parser}.Parse{,WithClaims}', 'coreos/go-oidc/*.**.Verify'],
      check: { kind: signature, subject: all, throws: true },
      returns: caller,
    }
  # A limiter holds nothing back until it is asked.
  - match: 'golang_org/x/time/rate.{NewLimiter,Limiter}.{Allow,Wait,Reserve}{,N}'
    limits: { kind: rate, value: this.0 }
  - { match: '{zalando/go-keyring,99designs/keyring}.{Get,Set,Open}', secret: keychain }
  - { match: 'posthog/posthog-go.New{,WithConfig}', telemetry: { content: false, key: '0' } }
  - { match: 'getsentry/sentry-go.Init', telemetry: { content: false, key: 0.Dsn } }
  # The shell is written in Go, and starts programs on the host.
  - {
      match: 'mvdan_cc/sh/interp.{New,Runner}.Run',
      effects: { kind: execute, target: '1', shell: true, timeout: { value: 0.timeout } },
    }
  # What is written to a terminal is typed into the program behind it.
  - match: 'creack/pty.Start{,WithSize,WithAttrs}.Write{,String}'
    effects: { kind: execute, target: '0', shell: true }
  - {
      match:
        ['manifoldco/promptui.{Prompt,Select}.Run', '{charmbracelet,charm_land}/huh.**.Run{,WithContext}'],
      asks: this,
    }
  - { match: 'AlecAivazis/survey.Ask{,One}', asks: '0' }
