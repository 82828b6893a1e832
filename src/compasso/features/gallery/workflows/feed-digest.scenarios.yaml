start: 2027-03-01
for: 3d

scenarios:
  - name: a quiet day sends nothing, and a busy one sends each new post once, at first to no member
    members: [{id: ana, email: ana@example.org}]
    replies:
      feed:
        - output: {items: [&first {id: "1", title: Choir, link: "https://example.org/1", publishedAt: "2027-02-28T12:00:00Z"}]}
        - output: {items: [*first]}
        - output:
            items:
              - *first
              - {id: "2", title: Fair, link: "https://example.org/2", publishedAt: "2027-03-02T12:00:00Z"}
              - {id: "3", title: Retreat, link: null, publishedAt: "2027-03-02T13:00:00Z"}
    expect:
      messages:
        - {at: 7h, contains: Choir}
        - {at: 2d7h, contains: ":\n\nFair\nhttps://example.org/2\n\nRetreat"}

  - name: the members who are chosen get it by the first channel that reaches them
    members:
      - {id: ana, phone: "+5511961230001", email: ana@example.org, city: Recife}
      - {id: bia, email: bia@example.org, city: Recife}
      - {id: caio, email: caio@example.org}
    segments:
      readers: {any: [{field: city, op: is, value: Recife}]}
    replies:
      feed: [{output: {items: [*first]}}]
    expect:
      messages:
        - {to: admin}
        - {to: "+5511961230001", channel: whatsapp}
        - {to: bia@example.org, contains: "Choir\nhttps://example.org/1"}
