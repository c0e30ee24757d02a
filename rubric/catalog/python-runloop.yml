name: Runloop
language: python
packages: ['runloop_api_client']
service: sandbox-vendors
checked: Not checked against a source.
calls:
  - match: 'runloop_api_client.**.{devboxes,devbox}.{create*,retrieve,from_id}'
    sandbox: { kind: remote-service, resourceLimits: true, env: environment_variables }
  # These take the devbox's id, so the call itself carries the sandbox.
  - match: 'runloop_api_client.**.{devboxes.execute*,cmd.exec}'
    sandbox: { kind: remote-service, resourceLimits: true }
    effects: { kind: execute, target: command|0, shell: true }
