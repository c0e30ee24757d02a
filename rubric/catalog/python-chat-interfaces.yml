name: Chainlit, Gradio and Streamlit
language: python
packages: ['chainlit', 'gradio', 'streamlit']
checked: Chainlit/chainlit at 488b7457 (signatures); streamlit 1.64.0 (signatures); gradio-app/gradio at 02a62ca35 (the default host); Gradio’s interfaces were not checked
calls:
  - match: 'chainlit.Ask{Action,User}Message.send'
    asks: this.content|this.0
  - match: ['chainlit.Message.send', 'streamlit.{write,markdown,code,json}']
    log: console
  - match: 'chainlit.on_message'
    route: {}
  - match: 'gradio.{Interface,ChatInterface}'
    route: { handler: fn|0 }
  - match: &launch 'gradio.**.launch'
    when: { argument: share, not: true }
    listens: { host: server_name, loopback: true }
  - match: *launch
    when: { argument: share }
    listens: {}
