start: 2027-03-07 11:00
timezone: America/Sao_Paulo

scenarios:
  - name: a visitor who comes back is thanked
    story:
      - createMember: {id: ana, name: Ana Souza, email: ana@example.org, type: visitor, pastor: rui@example.org}
      - {at: 2027-03-14 10:00, event: {name: attendance.marked, subject: ana}}
    expect:
      messages:
        - {at: 1h, to: ana@example.org, contains: ", Ana!"}
        - {at: 7d1h, node: glad}
        - {at: 37d1h, to: rui@example.org, contains: Ana Souza}
      runs: [{status: completed}]

  - name: a visitor who stays away is invited
    story:
      - createMember: {id: ana, name: Ana Souza, email: ana@example.org, type: visitor}
    expect:
      messages: [{node: hello}, {at: 7d1h, node: invite}, {node: hand_over, to: admin}]
      notReached: [glad]

  - name: a visitor with a phone is written to on WhatsApp alone
    story:
      - createMember: {id: ana, name: Ana Souza, phone: "+5511961230001", email: ana@example.org, type: visitor}
    expect:
      messages: [{node: hello, channel: whatsapp}, {node: invite, channel: whatsapp}, {node: hand_over}]

  - name: a visitor who opts out gets no more mail, and is still called
    story:
      - createMember: {id: ana, name: Ana Souza, email: ana@example.org, type: visitor}
      - {at: 2d, updateMember: {id: ana, optedOut: [email]}}
    expect:
      messages: [{node: hello}, {node: hand_over}]

  - name: someone who is no visitor is left alone
    story:
      - createMember: {id: bia, name: Bia Lima, email: bia@example.org, type: member}
    expect:
      runs: []
      skips: [filtered]
