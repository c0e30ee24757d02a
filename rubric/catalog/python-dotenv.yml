name: python-dotenv
language: python
packages: ['dotenv']
checked: theskumar/python-dotenv at bca6644 (where it looks for the file)
calls:
  # With no path it searches upwards from the calling module, not from the working directory.
  - match: 'dotenv.{load_dotenv,main.load_dotenv,dotenv_values}'
    when: { argument: dotenv_path|0 }
    memory: { kind: dotenv, path: dotenv_path|0 }
  - { match: 'dotenv.{load_dotenv,main.load_dotenv,dotenv_values}', effects: [] }
  - match: 'dotenv.find_dotenv'
    when: { argument: usecwd|2 }
    returns: cwd
  - match: 'dotenv.find_dotenv'
    when: { argument: usecwd|2, not: true }
    returns: own-folder
  - match: 'dotenv.{set_key,unset_key}'
    effects: { kind: file-write, target: dotenv_path|0 }
