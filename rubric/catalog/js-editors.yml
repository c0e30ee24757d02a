name: VS Code and Electron
language: typescript
packages: ['vscode', 'electron']
checked: '@types/vscode 1.146.0 and electron 41.7.1 (signatures of dialogs, terminals, files and the language model)'
calls:
  - match: 'vscode.window.{showInformationMessage,showWarningMessage}'
    when: { argument: '1' }
    asks: all
  - match: 'vscode.window.{showQuickPick,showInputBox}'
    asks: all
  - match: 'electron.dialog.showMessageBox{,Sync}'
    when: { argument: buttons }
    asks: last
  - match: ['vscode.**.secrets.{get,store}', '?.secrets.store', 'electron.safeStorage.encryptString']
    secret: keychain
  - match: ['vscode.**.{sendText,executeCommand}', '?.terminal.sendText', '?.shellIntegration.executeCommand']
    effects: { kind: execute, target: '0', shell: true }
  - match: 'vscode.workspace.{openTextDocument,findFiles,fs.readFile,fs.readDirectory}'
    effects: { kind: file-read, target: '0' }
  - match: 'vscode.workspace.{applyEdit,fs.writeFile,fs.createDirectory}'
    effects: { kind: file-write, target: '0' }
  - match: 'vscode.workspace.fs.{rename,copy}'
    effects: { kind: file-write, target: '1' }
  - match: 'electron.shell.trashItem'
    effects: { kind: file-delete, target: '0', reversible: true }
  - match: 'electron.**.executeJavaScript'
    effects: { kind: execute, target: '0' }
  - match: 'vscode.workspace.fs.delete'
    effects: { kind: file-delete, target: '0' }
  - match: ['vscode.Uri.{file,joinPath}']
    intrinsic: join-path
  - match: '{vscode.env.openExternal,electron.shell.openExternal,electron.**.loadURL}'
    effects: { kind: browse, target: '0' }
  - match: 'vscode.lm.**.sendRequest'
    model: { prompt: '0', tools: tools }
  - match: 'electron.app.getPath'
    returns: home
