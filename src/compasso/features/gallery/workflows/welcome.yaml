id: welcome
name: Welcome a new visitor
description: >-
  Greets each newcomer on the Attendance page, and each member who is added with the type "visitor", on WhatsApp
  or else by e-mail. It writes again a week later according to whether they came back, and a month after that asks their
  pastor to call.

  To set up: a WhatsApp or an e-mail connection. With Meta, have the templates welcome (with the first name as its
  parameter), glad_you_came_back and come_again approved. Tick who comes on the Attendance page. Put the pastor's e-mail
  in the member's field "pastor", or the administrators are asked. It is on as soon as it is installed.
nodes:
  signed_up:
    type: event_trigger
    name: A visitor is added
    event: member.created
    when: member.type == 'visitor'
    next: settle

  settle: {type: wait_delay, name: Wait an hour, duration: 1h, next: hello}
  hello:
    type: send_message
    name: Say welcome
    channel: [whatsapp, email]
    subject: Welcome!
    text: Hello, {{ member.name | first_name | default('friend') }}! It was a joy to have you with us today.
    whatsappTemplate:
      name: welcome
      language: en_US
      parameters: ["{{ member.name | first_name | default('friend') }}"]
    next: week

  week: {type: wait_delay, name: Wait a week, duration: 7d, next: came_back}
  came_back:
    type: condition
    name: Did they come back?
    if: happened('attendance.marked', since=run.triggeredAt)
    then: glad
    else: invite
  glad:
    type: send_message
    name: Thank them
    channel: [whatsapp, email]
    subject: So glad you came back
    text: It was good to see you again. Make yourself at home!
    whatsappTemplate: {name: glad_you_came_back, language: en_US}
    next: month
  invite:
    type: send_message
    name: Invite them again
    channel: [whatsapp, email]
    subject: We missed you
    text: There is a seat saved for you next Sunday.
    whatsappTemplate: {name: come_again, language: en_US}
    next: month

  month: {type: wait_delay, name: Wait a month, duration: 30d, next: hand_over}
  hand_over:
    type: send_notification
    name: Ask the pastor to call
    to: "{{ member.pastor | default('admin') }}"
    text: Please call {{ member.name | default('a visitor') }}.
