# A 37-day journey for each member who is added with `type: visitor`. It needs one e-mail connection.
id: welcome
name: Welcome a new visitor
nodes:
  signed_up:
    type: event_trigger
    event: member.created
    when: member.type == 'visitor'
    next: settle

  settle: {type: wait_delay, duration: 1h, next: hello}
  hello:
    type: send_message
    channel: email
    subject: Boas-vindas!
    text: Olá, {{ member.name | first_name | default('visitante') }}! Foi uma alegria receber você hoje.
    next: week

  week: {type: wait_delay, duration: 7d, next: came_back}
  came_back:
    type: condition
    if: happened('attendance.marked', since=run.triggeredAt)
    then: glad
    else: invite
  glad:
    type: send_message
    channel: email
    subject: Que bom que você voltou
    text: Ficamos felizes em rever você. A casa é sua!
    next: month
  invite:
    type: send_message
    channel: email
    subject: Sentimos sua falta
    text: No próximo domingo tem um lugar guardado para você.
    next: month

  month: {type: wait_delay, duration: 30d, next: hand_over}
  hand_over:
    type: send_notification
    to: "{{ member.pastor | default('admin') }}"
    text: Ligue para {{ member.name | default(member.id) }}.
