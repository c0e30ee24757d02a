name: Daytona
language: python
packages: ['daytona', 'daytona_sdk']
service: sandbox-vendors
checked: Not checked against a source.
calls:
  - match: 'daytona*.{Daytona,AsyncDaytona}.{create,get,find_one}'
    sandbox:
      kind: remote-service
      resourceLimits: true
      env: 0.env_vars|params.env_vars
      blocksNetwork: 0.network_block_all|params.network_block_all
      allowedHosts: 0.network_allow_list|params.network_allow_list
  - match: ['daytona*.**.process.{exec,code_run}', '?.process.{exec,code_run}']
    effects: { kind: execute, target: command|code|0, shell: true, timeout: { value: timeout } }
  - match: ['daytona*.**.execute_session_command', '?.execute_session_command']
    effects: { kind: execute, target: 1.command, shell: true, timeout: { value: timeout } }
  - match: 'daytona*.**.fs.{download_file,list_files,find_files,search_files}'
    effects: { kind: file-read, target: '0' }
  - match: 'daytona*.**.fs.{upload_file,upload_files,create_folder,move_files,replace_in_files}'
    effects: { kind: file-write }
  - match: 'daytona*.**.fs.delete_file'
    effects: { kind: file-delete, target: '0' }
