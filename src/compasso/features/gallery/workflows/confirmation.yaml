id: confirmation
name: Confirm tomorrow's appointments
description: >-
  At 10:00 on the day before each appointment that is kept in Compasso, asks the patient on WhatsApp to confirm. A yes
  marks it as confirmed, any other answer opens a conversation, and after six hours of silence the reception is asked
  to call. An appointment that is moved is asked about again.

  To set up: a WhatsApp connection that receives replies, and users with the role Reception. Add or import appointments
  into the collection that comes with it, and then enable the workflow. With Meta, have the template
  confirm_appointment (name, date, time; with the quick replies Yes and No) approved.
enabled: false
exitOn: [appointment.cancelled]
nodes:
  due:
    type: date_trigger
    name: The day before the appointment
    collection: appointments
    field: startsAt
    offset: -1d
    at: "10:00"
    when: record.status != 'cancelled'
    next: ask
  ask:
    type: ask
    name: Ask to confirm
    channel: whatsapp
    text: >-
      Hello! The appointment of {{ member.name | default('the patient') }} is on {{ record.startsAt | date }} at
      {{ record.startsAt | time }}. Do you confirm it?
    whatsappTemplate:
      name: confirm_appointment
      language: en_US
      parameters:
        - "{{ member.name | default('the patient') }}"
        - "{{ record.startsAt | date }}"
        - "{{ record.startsAt | time }}"
    choices:
      - {id: "yes", label: "Yes", to: confirm}
      - {id: "no", label: "No", to: talk}
    timeout: 6h
    onTimeout: unconfirmed
    onUnclear: talk
    onError: unconfirmed
  confirm: {type: update_record, name: Mark it as confirmed, collection: appointments, set: {status: confirmed}}
  talk:
    type: hand_over
    name: Let the team answer
    note: Did not confirm the appointment of {{ record.startsAt | datetime }}.
  unconfirmed: {type: condition, name: "Still not confirmed?", if: record.status != 'confirmed', then: call}
  call:
    type: send_notification
    name: Ask the reception to call
    to: reception
    text: >-
      {{ member.name | default('A patient') }} has not confirmed {{ record.startsAt | datetime }}. Please call.

  # By `exitOn`, this ends a run whose question is open or has yet to leave. A move or a deletion does so by itself.
  cancelled:
    type: event_trigger
    name: It is cancelled
    event: appointments.updated
    when: record.status == 'cancelled'
    next: withdraw
  withdraw: {type: emit_event, name: Withdraw the question, event: appointment.cancelled}

  moved:
    type: event_trigger
    name: A confirmed appointment is moved
    event: appointments.updated
    when: trigger.data.changed.startsAt and record.status == 'confirmed' and not trigger.data.changed.status
    next: unconfirm
  unconfirm: {type: update_record, name: Mark it as booked, collection: appointments, set: {status: booked}}
