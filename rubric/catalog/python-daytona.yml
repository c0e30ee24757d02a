name: Daytona
language: python
packages: ['daytona', 'daytona_sdk']
service: sandbox-vendors
checked: daytonaio/daytona at b5a5d9e78 (creation options, and process, file and Git signatures); its release 0.110.0 (`find_one`)
calls:
  - match: 'daytona*.{Daytona,AsyncDaytona}.{create,get,find_one}'
    sandbox:
      kind: remote-service
      resourceLimits: true
      env: 0.env_vars|params.env_vars
      blocksNetwork: 0.network_block_all|params.network_block_all
      allowedHosts: 0.network_allow_list|params.network_allow_list|0.domain_allow_list|params.domain_allow_list
  - match: ['daytona*.**.process.exec', '?.process.exec']
    effects: { kind: execute, target: command|0, shell: true, timeout: { value: timeout|3 } }
  - match: ['daytona*.**.process.code_run', '?.process.code_run']
    effects: { kind: execute, target: code|0, shell: true, timeout: { value: timeout|2 } }
  - match: ['daytona*.**.code_interpreter.run_code', '?.code_interpreter.run_code']
    effects: { kind: execute, target: code|0, shell: true, timeout: { value: timeout, default: 600 } }
  - match: ['daytona*.**.execute_session_command', '?.execute_session_command']
    effects: { kind: execute, target: req.command|1.command, shell: true, timeout: { value: timeout|2 } }
  - match: 'daytona*.**.fs.{download_file*,list_files,find_files,search_files}'
    effects: { kind: file-read, target: '0' }
  - match: 'daytona*.**.fs.{upload_file*,create_folder,move_files,replace_in_files}'
    effects: { kind: file-write }
  - match: 'daytona*.**.fs.delete_file'
    effects: { kind: file-delete, target: '0' }
  - match: 'daytona*.**.git.clone'
    effects: { kind: fetch, target: url|0 }
  - match: 'daytona*.**.git.push'
    effects: { kind: remote-write }
