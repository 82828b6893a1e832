id: daily-picture
name: Daily picture
description: >-
  Each morning, takes the next quotation of a list, has an AI service draw a picture for it, and sends both to your
  followers on Telegram. One picture is made a day, however many they are. The segment comes with it.

  To set up: a Telegram connection, and an HTTP connection named "ai" to an OpenAI-compatible service. Choose the model,
  write your own quotations, and switch the schedule on.
nodes:
  morning:
    type: schedule_trigger
    name: Every day at 07:00
    rules: [{kind: days, hour: 7}]
    catchUp: 8h
    next: list
  list:
    type: set_variable
    name: Your quotations
    values:
      quotations:
        - A journey of a thousand miles begins with a single step.
        - Still waters run deep.
        - After the storm comes the calm.
        - Many hands make light work.
        - You reap what you sow.
        - A soft answer turns away wrath.
        - Little by little, the bird builds its nest.
    next: today
  today:
    type: set_variable
    name: Take today's
    values:
      quotation: "{{ quotations | of_the_day(now) }}"
    next: draw
  draw:
    type: generate_image
    name: Draw the picture
    connection: ai
    model: gpt-image-2.6-flare
    prompt: "A calm, luminous illustration with no lettering, inspired by this quotation: {{ quotation }}"
    size: 1024x1024
    next: followers
  followers: {type: find_members_by_segment, name: Find the followers, segment: followers, next: each}
  each: {type: for_each, name: For each person, items: "{{ steps.followers.members }}", each: send}
  send:
    type: send_message
    name: Send it
    channel: telegram
    text: "{{ quotation }}"
    media: {file: "{{ steps.draw.file }}"}
