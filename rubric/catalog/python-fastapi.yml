name: FastAPI and Starlette
language: python
packages: ['fastapi', 'starlette', 'sse_starlette', 'uvicorn']
checked: fastapi/fastapi at c3f316b7e (route signatures) and encode/uvicorn at e6c7ce79 (the default host); starlette 1.7.0 (signatures)
calls:
  - match: 'fastapi.{FastAPI,APIRouter,routing.APIRouter}.{get,post,put,patch,delete,api_route,websocket}'
    route: { event: path|0 }
  - match:
      [
        '{fastapi,starlette}.**.{add_api_route,add_api_websocket_route,add_route}',
        'starlette.routing.{Route,WebSocketRoute}',
      ]
    route: { event: path|0, handler: endpoint|route|1 }
  - match: '{fastapi,starlette}.**.{Request,WebSocket}.{json,body,form,receive_text,receive_json}'
    returns: event
  - match:
      - 'fastapi.{Depends,Security}'
      - '{fastapi,starlette}.**.{BackgroundTasks.add_task,BackgroundTask,run_in_threadpool}'
      - '?.add_task'
    intrinsic: invoke
  - match: '{fastapi,starlette}.**.FileResponse'
    effects: { kind: file-read, target: path|0 }
  - match: 'uvicorn.{run,Config}'
    listens: { host: host, loopback: true }
  - match: 'starlette.config.Config'
    when: { argument: env_file|0 }
    memory: { kind: dotenv, path: env_file|0 }
