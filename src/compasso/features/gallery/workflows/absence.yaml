id: absence
name: Absent three Sundays
description: >-
  Every Monday, finds who used to attend and has now missed three Sundays, writes to them on WhatsApp and tells their
  pastor. Each absence is noticed once. The segment comes with it.

  To set up: a WhatsApp connection, and a tick on the Attendance page for whoever comes. With Meta, have the template
  we_miss_you approved, with the first name as its parameter. Then switch the schedule on.
nodes:
  monday:
    type: schedule_trigger
    name: Mondays at 10:00
    rules: [{kind: weeks, weekdays: [1], hour: 10}]
    catchUp: 8h
    overlap: allow
    next: absent
  absent: {type: find_members_by_segment, name: Find who is absent, segment: absent, next: each}
  each: {type: for_each, name: For each of them, items: "{{ steps.absent.members }}", each: [write, tell]}
  write:
    type: send_message
    name: Say we miss them
    channel: whatsapp
    text: Hi, {{ member.name | first_name | default('friend') }}! We have missed you on Sundays. Is everything all right?
    whatsappTemplate:
      name: we_miss_you
      language: en_US
      parameters: ["{{ member.name | first_name | default('friend') }}"]
  tell:
    type: send_notification
    name: Tell the pastor
    to: "{{ member.pastor | default('admin') }}"
    text: "{{ member.name | default('A member') }} has not come for three Sundays."
