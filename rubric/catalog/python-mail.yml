name: Mail and text messages
language: python
packages: ['aiosmtplib', 'resend', 'sendgrid', 'twilio']
service: smtp
checked: resend/resend-python at b972ed9 (method names); cole/aiosmtplib at 320180e, sendgrid/sendgrid-python at 76788e7 and twilio/twilio-python at 306691e79 (method names)
calls:
  - match:
      [
        'aiosmtplib.**.{send,send_message,sendmail}',
        'resend.{Emails,Batch}.send{,_async}',
        'sendgrid.SendGridAPIClient.send',
        'twilio.**.{messages,calls}.create{,_async}',
      ]
    effects: { kind: message }
