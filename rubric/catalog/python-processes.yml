name: psutil, sh and Plumbum
language: python
packages: ['psutil', 'sh', 'plumbum', 'invoke', 'ffmpeg']
checked: amoffat/sh at 3a8f772 and pyinvoke/invoke at 6a71e680 (signatures); psutil 7.2.2, tomerfiliba/plumbum at f277861 and kkroening/ffmpeg-python at df129c7 (method names)
calls:
  - match: 'psutil.Popen'
    effects: { kind: execute, target: args|0, shell: shell, env: env }
  - match: 'psutil.Process.{kill,terminate,suspend,send_signal}'
    effects: { kind: execute }
  - match: ['invoke.{run,sudo}', 'invoke.Context.{run,sudo}']
    effects: { kind: execute, target: command|0, shell: true, timeout: { value: timeout } }
  # The program is in the name, and the call gives its arguments.
  - match: ['sh.{bash,sh,python,python3}', 'sh.Command']
    effects: { kind: execute, target: last, shell: true }
  # These name a path or a variable, and start nothing.
  - match: 'plumbum.local.{path,which,tempdir,cwd,env,env.*}'
    effects: []
  - match: ['sh.*', 'plumbum.{cmd.*,local.**}', 'ffmpeg.**.{run,run_async,probe}']
    effects: { kind: execute }
