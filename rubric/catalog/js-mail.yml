name: Mail and text messages
language: typescript
packages: ['nodemailer', 'resend', '@sendgrid/mail', 'twilio']
service: smtp
checked: nodemailer 11.1.0, resend 6.45.0 and @sendgrid/mail 8.1.6 (method names); twilio 6.3.1 (signatures)
calls:
  - match:
      [
        'nodemailer.**.sendMail',
        'resend.Resend.{emails,batch}.{send,create}',
        '@sendgrid/mail.**.{send,sendMultiple}',
        'twilio.**.{messages,calls}.create',
        '?.sendMail',
      ]
    effects: { kind: message }
