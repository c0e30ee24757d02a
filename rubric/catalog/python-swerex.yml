name: SWE-ReX
language: python
packages: ['swerex']
checked: SWE-agent/SWE-ReX at 5c995c3 (deployment configs and the runtime's interface)
calls:
  - match: 'swerex.**.{DockerDeploymentConfig,DockerDeployment}'
    sandbox: { kind: container, ephemeral: true, dockerArgs: docker_args }
  - match: 'swerex.**.{Modal,Fargate,Daytona}{DeploymentConfig,Deployment}'
    sandbox: { kind: remote-service, ephemeral: true, resourceLimits: true }
  # A remote deployment is any machine that runs the server, so nothing is known to isolate it.
  - match: 'swerex.**.{LocalDeploymentConfig,LocalDeployment,LocalRuntime,RemoteDeploymentConfig,RemoteDeployment}'
    sandbox: { kind: host }
  - match: 'swerex.**.{DummyDeploymentConfig,DummyDeployment}'
    sandbox: { kind: none }
  # The config stands for its deployment, which keeps the sandbox attached.
  - match: ['swerex.deployment.{get_deployment,config.get_deployment}', 'swerex.**.*Deployment.from_config']
    intrinsic: first
  - match: ['swerex.**.run_in_session', '?.run_in_session']
    effects:
      {
        kind: execute,
        target: 0.command|action.command,
        shell: true,
        timeout: { value: 0.timeout|action.timeout },
      }
  - match: ['swerex.**.{runtime,*Runtime}.execute', '?.runtime.execute']
    effects:
      { kind: execute, target: 0.command|command.command, shell: 0.shell, timeout: { value: 0.timeout } }
  - match: ['swerex.**.{runtime,*Runtime}.read_file', '?.runtime.read_file']
    effects: { kind: file-read, target: 0.path|request.path }
  - match: ['swerex.**.{runtime,*Runtime}.write_file', '?.runtime.write_file']
    effects: { kind: file-write, target: 0.path|request.path }
  - match: ['swerex.**.{runtime,*Runtime}.upload', '?.runtime.upload']
    effects: { kind: file-write, target: 0.target_path|request.target_path }
