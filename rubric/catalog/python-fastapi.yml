name: FastAPI and Starlette
language: python
packages: ['fastapi', 'starlette', 'sse_starlette', 'uvicorn']
checked: Not checked against a source.
calls:
  - match: 'fastapi.{FastAPI,APIRouter,routing.APIRouter}.{get,post,put,patch,delete,api_route,websocket}'
    route: { event: path|0 }
  - match: ['{fastapi,starlette}.**.{add_api_route,add_route}', 'starlette.routing.{Route,WebSocketRoute}']
    route: { event: path|0, handler: endpoint|1 }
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
