id: appointment
name: Appointment reminders
description: >-
  On the day before an appointment, asks the patient on WhatsApp to confirm. Whoever does is reminded two hours ahead;
  the reception is told about everyone else. Booking again starts over, and cancelling stops it.

  To set up: a WhatsApp connection that receives replies, and users with the role Reception. Publish appointment.booked
  and appointment.cancelled with the patient as the subject, the appointment as the key and, for a booking, startsAt in
  the data. With Meta, have the templates confirm_appointment (name, date, time; with the quick replies Yes and No) and
  appointment_today (time) approved.
reentry: restart
exitOn: [appointment.cancelled]
nodes:
  booked:
    type: event_trigger
    name: An appointment is booked
    event: appointment.booked
    next: eve
  eve:
    type: wait_until
    name: Wait for the day before
    until: "{{ trigger.data.startsAt | date_subtract(days=1) | date('yyyy-MM-dd') }} 10:00"
    next: ask
  ask:
    type: ask
    name: Ask to confirm
    channel: whatsapp
    text: >-
      Hello! The appointment of {{ member.name | default('the patient') }} is on {{ trigger.data.startsAt | date }} at
      {{ trigger.data.startsAt | time }}. Do you confirm it?
    whatsappTemplate:
      name: confirm_appointment
      language: en_US
      parameters:
        - "{{ member.name | default('the patient') }}"
        - "{{ trigger.data.startsAt | date }}"
        - "{{ trigger.data.startsAt | time }}"
    expires: "{{ trigger.data.startsAt }}"
    choices:
      - {id: "yes", label: "Yes", to: confirmed}
      - {id: "no", label: "No", to: follow_up}
    timeout: 6h
    onTimeout: call
    onUnclear: follow_up
    onError: call

  confirmed: {type: emit_event, name: Record the confirmation, event: appointment.confirmed, next: soon}
  soon:
    type: wait_until
    name: Wait until two hours before
    until: "{{ trigger.data.startsAt | date_subtract('2h') }}"
    next: remind
  remind:
    type: send_message
    name: Remind them
    channel: whatsapp
    text: We look forward to seeing you today at {{ trigger.data.startsAt | time }}.
    whatsappTemplate: {name: appointment_today, language: en_US, parameters: ["{{ trigger.data.startsAt | time }}"]}
    expires: "{{ trigger.data.startsAt }}"

  follow_up:
    type: send_notification
    name: Pass the answer on
    to: reception
    text: >-
      {{ member.name | default('A patient') }} answered about {{ trigger.data.startsAt | datetime }}:
      "{{ steps.ask.text }}". Please get in touch.
  call:
    type: send_notification
    name: Ask the reception to call
    to: reception
    text: >-
      {{ member.name | default('A patient') }} has not confirmed {{ trigger.data.startsAt | datetime }}. Please call.
    expires: "{{ trigger.data.startsAt }}"
