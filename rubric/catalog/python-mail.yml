name: Mail and text messages
language: python
packages: ['aiosmtplib', 'resend', 'sendgrid', 'twilio']
service: smtp
checked: resend/resend-python at b972ed9 (method names); the others were not checked
calls:
  - match:
      [
        'aiosmtplib.**.{send,send_message,sendmail}',
        'resend.{Emails,Batch}.send{,_async}',
        'sendgrid.SendGridAPIClient.send',
        'twilio.**.{messages,calls}.create',
      ]
    effects: { kind: message }
