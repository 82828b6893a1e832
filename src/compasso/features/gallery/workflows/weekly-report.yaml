id: weekly-report
name: Weekly report
description: >-
  Every Monday, tells the administrators how many members were added and how many people attended in the last seven
  days, beside the attendance of the week before.

  To set up: tick who comes on the Attendance page, and switch the schedule on. With an e-mail
  connection the report also arrives by e-mail.
nodes:
  monday:
    type: schedule_trigger
    name: Mondays at 08:00
    rules: [{kind: weeks, weekdays: [1], hour: 8}]
    catchUp: 1d
    next: added
  added: {type: find_events, name: Count new members, event: member.created, within: 7d, limit: 0, next: attended}
  attended: {type: find_events, name: Count attendance, event: attendance.marked, within: 7d, limit: 0, next: before}
  before:
    type: find_events
    name: Count the week before
    event: attendance.marked
    within: 7d
    until: "{{ now | date_subtract(days=7) }}"
    limit: 0
    next: report
  report:
    type: send_notification
    name: Send the report
    to: admin
    text: |-
      The week up to {{ now | date }}
      New members: {{ steps.added.count }}
      People who attended: {{ steps.attended.subjects }} ({{ steps.before.subjects }} the week before)
