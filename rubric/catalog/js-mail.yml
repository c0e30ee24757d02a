name: Mail and text messages
language: typescript
packages: ['nodemailer', 'resend', '@sendgrid/mail', 'twilio']
service: smtp
checked: Not checked against a source.
calls:
  - match:
      [
        'nodemailer.**.sendMail',
        'resend.Resend.{emails,batch}.send',
        '@sendgrid/mail.**.send',
        'twilio.**.{messages,calls}.create',
        '?.sendMail',
      ]
    effects: { kind: message }
