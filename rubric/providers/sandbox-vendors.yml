name: Sandbox and browser services
hosts: ['*.e2b.{dev,app}', '*.modal.com', '*.daytona.io', '*.runloop.ai', '*.browserbase.com']
variables:
  - {
      match: ['*{E2B,DAYTONA,RUNLOOP,BROWSERBASE}_API_KEY', 'MODAL_TOKEN_{ID,SECRET}'],
      identity: own,
      reach: project,
      access: write,
    }
unscoped: { identity: own, reach: project, access: write }
