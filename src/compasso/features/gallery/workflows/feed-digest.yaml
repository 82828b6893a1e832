id: feed-digest
name: Daily feed digest
description: >-
  Each morning, sends one message with what is new in an RSS or Atom feed, and none if nothing is. It goes to whom you
  choose on the team, and to a segment of members on WhatsApp or else by e-mail. The first has only the latest post.

  To set up: put your feed's address in the step "Read the feed". Choose who gets it in "Tell the team" and in "Find the
  readers", whose segment comes empty, and delete what you do not need. Members need a WhatsApp or an e-mail connection.
  With Meta, have the template daily_digest (number of posts, a link) approved. Then switch the schedule on.
nodes:
  morning:
    type: schedule_trigger
    name: Every day at 07:00
    rules: [{kind: days, hour: 7}]
    catchUp: 8h
    next: feed
  feed: {type: rss_feed, name: Read the feed, url: "https://example.org/feed.xml", next: any_news}
  any_news: {type: condition, name: "Anything new?", if: steps.feed.count > 0, then: [digest, readers]}
  digest:
    type: send_notification
    name: Tell the team
    to: admin
    text: |-
      New today:

      {{ steps.feed.headlines }}
  readers: {type: find_members_by_segment, name: Find the readers, segment: readers, next: each}
  each: {type: for_each, name: For each person, items: "{{ steps.readers.members }}", each: send}
  send:
    type: send_message
    name: Send the digest
    channel: [whatsapp, email]
    subject: New today
    text: |-
      New today:

      {{ steps.feed.headlines }}
    whatsappTemplate:
      name: daily_digest
      language: en_US
      parameters: ["{{ steps.feed.count }}", "{{ steps.feed.items[0].link | default('-') }}"]
