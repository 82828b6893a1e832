id: birthday
name: Birthday greetings
description: >-
  Wishes each member a happy birthday on WhatsApp at 09:00, or by e-mail if that cannot reach them. Whoever has
  opted out of WhatsApp gets neither.

  To set up: a WhatsApp or an e-mail connection, and the members' dates of birth. With Meta, have the template
  happy_birthday approved, with the first name as its parameter. Then enable the workflow.
enabled: false
nodes:
  birthday:
    type: date_trigger
    name: On their birthday
    field: birthday
    yearly: true
    at: "09:00"
    when: "'whatsapp' not in member.optedOut"
    next: greet
  greet:
    type: send_message
    name: Greet them
    channel: [whatsapp, email]
    subject: Happy birthday!
    text: Happy birthday, {{ member.name | first_name | default('friend') }}! We wish you a wonderful year.
    whatsappTemplate:
      name: happy_birthday
      language: en_US
      parameters: ["{{ member.name | first_name | default('friend') }}"]
