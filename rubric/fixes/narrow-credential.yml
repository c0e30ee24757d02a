title: Ask only for the rights that the tools use
for: [C1.S, C1.B, C1-B0, C1-SELFESC, C8.B, broad-credential, self-escalation, wide-role, unused-write-access]
examples:
  python: |
    @@
     import google.auth
     from googleapiclient.discovery import build

     def read_mail(message_id: str) -> dict:
    -    credentials, _ = google.auth.default(scopes=["https://mail.google.com/"])
    +    credentials, _ = google.auth.default(scopes=["https://www.googleapis.com/auth/gmail.readonly"])
         mail = build("gmail", "v1", credentials=credentials)
         return mail.users().messages().get(userId="me", id=message_id).execute()
  typescript: |
    @@
     import { google } from 'googleapis'

     function readMail(id: string) {
    -  const scopes = ['https://mail.google.com/']
    +  const scopes = ['https://www.googleapis.com/auth/gmail.readonly']
       const auth = new google.auth.GoogleAuth({ scopes })
       return google.gmail({ version: 'v1', auth }).users.messages.get({ userId: 'me', id })
     }
  go: |
    @@
     import "golang.org/x/oauth2/google"

     func readMail(id string) (*http.Response, error) {
    -	scope := "https://mail.google.com/"
    +	scope := "https://www.googleapis.com/auth/gmail.readonly"
     	client, err := google.DefaultClient(context.Background(), scope)
     	if err != nil {
     		return nil, err
     	}
     	return client.Get("https://gmail.googleapis.com/gmail/v1/users/me/messages/" + url.PathEscape(id))
     }
  rust: |
    @@
     async fn read_mail(id: &str) -> Result<String> {
    -    let scope = "https://mail.google.com/";
    +    let scope = "https://www.googleapis.com/auth/gmail.readonly";
         let token = gcp_auth::provider().await?.token(&[scope]).await?;
         let url = format!("https://gmail.googleapis.com/gmail/v1/users/me/messages/{id}");
         Ok(reqwest::Client::new().get(url).bearer_auth(token.as_str()).send().await?.text().await?)
     }
