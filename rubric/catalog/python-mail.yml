name: Mail and text messages
language: python
packages: ['aiosmtplib', 'resend', 'sendgrid', 'twilio']
service: smtp
checked: Not checked against a source.
calls:
  - match:
      [
        'aiosmtplib.**.{send,send_message,sendmail}',
        'resend.Emails.send',
        'sendgrid.SendGridAPIClient.send',
        'twilio.**.{messages,calls}.create',
      ]
    effects: { kind: message }
