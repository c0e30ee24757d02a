title: Check who asks before a run starts
for: [C5-PUBLICTRIGGER, open-trigger, no-authentication, no-authorization]
examples:
  python: |
    @@
     @app.post("/run")
     async def start(request: Request) -> str:
    +    if not hmac.compare_digest(request.headers.get("x-api-key", ""), os.environ["RUN_KEY"]):
    +        raise HTTPException(401)
         return (await Runner.run(agent, (await request.json())["task"])).final_output
  typescript: |
    @@
    +import { bearerAuth } from 'hono/bearer-auth'
    +
    +app.use('/run', bearerAuth({ token: process.env.RUN_KEY! }))
     app.post('/run', async (c) => c.json(await agent.generate({ prompt: await c.req.text() })))
  go: |
    @@
     func start(w http.ResponseWriter, r *http.Request) {
    +	if runKey == "" || subtle.ConstantTimeCompare([]byte(r.Header.Get("X-Api-Key")), []byte(runKey)) != 1 {
    +		http.Error(w, "unauthorized", http.StatusUnauthorized)
    +		return
    +	}
     	runAgent(r.Context(), r.FormValue("task"))
     }
  rust: |
    @@
     fn routes() -> Router {
    -    Router::new().route("/run", post(start))
    +    Router::new().route("/run", post(start)).route_layer(middleware::from_fn(require_api_key))
     }
