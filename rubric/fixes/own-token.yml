title: Call other services with the server’s own credential
for: [C1-PASSTHRU, token-passthrough]
examples:
  python: |
    @@
     import httpx
    -from mcp.server.auth.middleware.auth_context import get_access_token

     def find_tickets(query: str) -> str:
    -    token = get_access_token().token
    +    token = os.environ["TICKETS_READ_TOKEN"]
         headers = {"Authorization": f"Bearer {token}"}
         return httpx.get("https://tickets.example.com/search", params={"q": query}, headers=headers).text
  typescript: |
    @@
    -async function findTickets(query: string, extra: { authInfo?: { token: string } }) {
    -  const headers = { Authorization: `Bearer ${extra.authInfo?.token}` }
    +async function findTickets(query: string) {
    +  const headers = { Authorization: `Bearer ${process.env.TICKETS_READ_TOKEN}` }
       const url = `https://tickets.example.com/search?q=${encodeURIComponent(query)}`
       return (await fetch(url, { headers })).text()
     }
  go: |
    @@
    -func authorize(outgoing *http.Request, call mcp.CallToolRequest) {
    -	outgoing.Header.Set("Authorization", call.Header.Get("Authorization"))
    +func authorize(outgoing *http.Request) {
    +	outgoing.Header.Set("Authorization", "Bearer "+os.Getenv("TICKETS_READ_TOKEN"))
     }
  rust: |
    @@
    -fn authorize(outgoing: reqwest::RequestBuilder, call: &http::request::Parts) -> Result<reqwest::RequestBuilder> {
    -    Ok(outgoing.header("authorization", &call.headers["authorization"]))
    +fn authorize(outgoing: reqwest::RequestBuilder) -> Result<reqwest::RequestBuilder> {
    +    Ok(outgoing.bearer_auth(env::var("TICKETS_READ_TOKEN")?))
     }
