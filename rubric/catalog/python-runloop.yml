name: Runloop
language: python
packages: ['runloop_api_client']
service: sandbox-vendors
checked: runloopai/api-client-python at ae5ffd5f (method names and signatures)
calls:
  - match: 'runloop_api_client.**.{devboxes,devbox}.{create*,retrieve,from_id}'
    sandbox: { kind: remote-service, resourceLimits: true, env: environment_variables }
  # These take the devbox's id, so the call itself carries the sandbox.
  - match: 'runloop_api_client.**.{devboxes.execute*,cmd.exec,cmd.exec_async}'
    sandbox: &devbox { kind: remote-service, resourceLimits: true }
    effects: { kind: execute, target: command|0, shell: true }
  - match: 'runloop_api_client.**.{devboxes.read_file_contents,devboxes.download_file,file.read,file.download}'
    sandbox: *devbox
    effects: { kind: file-read, target: file_path|path }
  - match: 'runloop_api_client.**.{devboxes.write_file_contents,devboxes.upload_file,file.write,file.upload}'
    sandbox: *devbox
    effects: { kind: file-write, target: file_path|path }
