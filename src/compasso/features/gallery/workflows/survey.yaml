id: survey
name: Satisfaction survey
description: >-
  Two hours after a visit, asks on WhatsApp for a score from 0 to 10, and then for the reason. The reception is told of
  any score below 7. Someone without WhatsApp is asked by e-mail.

  To set up: a WhatsApp connection that receives replies, and users with the role Reception. Publish visit.finished
  with the member as the subject. With Meta, have the template satisfaction_survey approved. Each score is published as
  survey.answered.
reentry: when_finished
nodes:
  visited: {type: event_trigger, name: A visit ends, event: visit.finished, next: score}
  score:
    type: ask
    name: Ask for a score
    after: 2h
    channel: [whatsapp, email]
    subject: How was your visit?
    text: Hello! From 0 to 10, how likely are you to recommend us to a friend?
    whatsappTemplate: {name: satisfaction_survey, language: en_US}
    choices:
      - {id: "0", label: "0"}
      - {id: "1", label: "1"}
      - {id: "2", label: "2"}
      - {id: "3", label: "3"}
      - {id: "4", label: "4"}
      - {id: "5", label: "5"}
      - {id: "6", label: "6"}
      - {id: "7", label: "7"}
      - {id: "8", label: "8"}
      - {id: "9", label: "9"}
      - {id: "10", label: "10"}
    hint: Please answer with a number from 0 to 10.
    askAgain: 1
    timeout: 12h
    next: [keep, is_low, reason]
  keep:
    type: emit_event
    name: Record the score
    event: survey.answered
    data: {score: "{{ steps.score.answer | int }}"}
  is_low: {type: condition, name: "Is it below 7?", if: steps.score.answer | float < 7, then: warn}
  warn:
    type: send_notification
    name: Tell the reception
    to: reception
    text: "{{ member.name | default('Someone') }} gave their visit a {{ steps.score.answer }}. Please get in touch."
  reason:
    type: ask
    name: Ask why
    channel: [whatsapp, email]
    subject: Thank you for your score
    text: Thank you! What is the main reason for your score?
    expect: text
    askAgain: 0
    timeout: 2h
    next: [comment, thanks]
  comment:
    type: emit_event
    name: Record the reason
    event: survey.commented
    data: {score: "{{ steps.score.answer | int }}", comment: "{{ steps.reason.answer }}"}
  thanks:
    type: send_message
    name: Thank them
    channel: [whatsapp, email]
    subject: Thank you
    text: Thank you for helping us to do better.
