name: Mouse, keyboard and screen control
language: python
packages: ['pyautogui', 'pynput', 'mss', 'pyperclip']
checked: asweigart/pyautogui at b4255d0 (function names); the others were not checked
calls:
  # Whoever can type can open a terminal.
  - match: ['pyautogui.{write,typewrite,press,hotkey,keyDown}', 'pynput.keyboard.Controller.{type,press,tap}']
    effects: { kind: execute, target: '0', shell: true }
  - match:
      ['pyautogui.{click,*Click,drag*,mouseDown,*scroll}', 'pynput.mouse.Controller.{click,press,scroll}']
    effects: { kind: browse }
  - match: ['pyautogui.screenshot', 'mss.mss.{grab,shot}', 'pyperclip.paste']
    returns: result
