title: Reach only listed hosts, and follow no redirect
for:
  [
    C5,
    C5-WORSTCASE,
    C5-B0,
    open-egress,
    unchecked-redirect,
    wildcard-allowlist,
    injection-worst-case,
    egress-allowlist,
    host-substring-check,
    injection-leak,
    internal-addresses,
  ]
examples:
  python: |
    @@
     import httpx

     def fetch_page(url: str) -> str:
    -    return httpx.get(url, follow_redirects=True).text
    +    if urlparse(url).hostname not in ("docs.python.org", "pypi.org"):
    +        raise ValueError(f"{url} is not on the list")
    +    return httpx.get(url, follow_redirects=False).text
  typescript: |
    @@
     async function fetchPage(url: string) {
    -  return (await fetch(url)).text()
    +  if (!['nodejs.org', 'developer.mozilla.org'].includes(new URL(url).hostname))
    +    throw new Error(`${url} is not on the list`)
    +  return (await fetch(url, { redirect: 'error' })).text()
     }
  go: |
    @@
     func fetchPage(address string) (*http.Response, error) {
    -	return http.Get(address)
    +	parsed, err := url.Parse(address)
    +	if err != nil || !slices.Contains([]string{"go.dev", "pkg.go.dev"}, parsed.Hostname()) {
    +		return nil, fmt.Errorf("%q is not on the list", address)
    +	}
    +	stay := func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
    +	return (&http.Client{CheckRedirect: stay}).Get(address)
     }
  rust: |
    @@
     async fn fetch_page(address: &str) -> Result<String> {
    -    Ok(reqwest::get(address).await?.text().await?)
    +    let url = reqwest::Url::parse(address)?;
    +    if !["docs.rs", "doc.rust-lang.org"].contains(&url.host_str().unwrap_or_default()) {
    +        bail!("{address} is not on the list");
    +    }
    +    let client = reqwest::Client::builder().redirect(reqwest::redirect::Policy::none()).build()?;
    +    Ok(client.get(url).send().await?.text().await?)
     }
