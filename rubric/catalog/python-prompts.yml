name: Terminal prompts
language: python
packages: ['rich', 'prompt_toolkit', 'questionary', 'inquirer', 'InquirerPy']
checked: Textualize/rich at 42899d8a and tmbo/questionary at 5a68c2d (signatures); prompt_toolkit 3.0.52, magmax/python-inquirer at 2586ae0 and kazhala/InquirerPy at 714d906 (signatures)
calls:
  - match: ['rich.prompt.{Confirm,Prompt,IntPrompt}.ask', 'rich.**.{Console,get_console}.input']
    asks: prompt|0
  - match:
      [
        'rich.{print,print_json}',
        'rich.**.{Console,get_console}.{print,print_json,log}',
        'prompt_toolkit.**.print_formatted_text',
      ]
    log: console
  - match:
      [
        'prompt_toolkit.{prompt,shortcuts.prompt,shortcuts.confirm}',
        'prompt_toolkit.**.PromptSession.{prompt,prompt_async}',
      ]
    asks: message|0
  # The question is built first and asked by a second call.
  - match:
      [
        'questionary.*.{ask,ask_async,unsafe_ask,unsafe_ask_async}',
        'InquirerPy.inquirer.*.{execute,execute_async}',
      ]
    asks: this.message|this.0
  - match:
      [
        '{questionary,inquirer,InquirerPy}.prompt',
        'questionary.{prompt_async,unsafe_prompt,unsafe_prompt_async}',
        'InquirerPy.prompt_async',
        'inquirer.{confirm,text,list_input}',
      ]
    asks: message|questions|0
