name: Mail and text messages
hosts: ['smtp.*', 'imap.*', 'api.{sendgrid,resend,postmarkapp,twilio}.com', '*.mailgun.net']
variables:
  - {
      match: ['*{SMTP,IMAP,EMAIL,MAIL,GMAIL}_*{PASS,PASSWORD}', '*SMTP_URL'],
      identity: operator,
      reach: service,
      access: write,
    }
  - {
      match: '*{SENDGRID,RESEND,MAILGUN,POSTMARK,TWILIO}_*{KEY,TOKEN}',
      identity: own,
      reach: service,
      access: write,
    }
unscoped: { identity: operator, reach: service, access: write }
messages: ['*/{send,email,emails,messages,Messages.json}']
