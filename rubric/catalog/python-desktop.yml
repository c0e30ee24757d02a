name: Mouse, keyboard and screen control
language: python
packages: ['pyautogui', 'pynput', 'mss', 'pyperclip']
checked: asweigart/pyautogui at b4255d0 (function names); moses-palmer/pynput at 74c5220, BoboTiG/python-mss at bd21711 and pyperclip 1.11.0 (class and method names)
calls:
  # Whoever can type can open a terminal.
  - match: ['pyautogui.{write,typewrite,press,hotkey,keyDown}', 'pynput.keyboard.Controller.{type,press,tap}']
    effects: { kind: execute, target: '0', shell: true }
  - match:
      ['pyautogui.{click,*Click,drag*,mouseDown,*scroll}', 'pynput.mouse.Controller.{click,press,scroll}']
    effects: { kind: browse }
  - match: ['pyautogui.screenshot', 'mss.{mss,MSS}.{grab,shot}', 'pyperclip.paste']
    returns: result
