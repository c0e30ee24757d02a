name: Modal
language: python
packages: ['modal']
service: sandbox-vendors
checked: modal-labs/modal-client at 69519aef4 (Sandbox.create and exec)
calls:
  - match: 'modal.Sandbox.{create,create.aio,from_id,from_id.aio,from_name,from_name.aio}'
    sandbox:
      kind: remote-service
      ephemeral: true
      resourceLimits: true
      env: secrets|env
      blocksNetwork: block_network
      allowedHosts: outbound_domain_allowlist|outbound_cidr_allowlist|cidr_allowlist
  - match: 'modal.Sandbox.**.{exec,exec.aio}'
    effects: { kind: execute, target: '0', args: all, timeout: { value: timeout } }
  - match: 'modal.Sandbox.**.{open,open.aio}'
    effects: { kind: open, target: path|0, mode: mode|1 }
