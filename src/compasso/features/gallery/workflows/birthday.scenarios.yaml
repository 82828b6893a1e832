start: 2027-02-26
timezone: America/Sao_Paulo
for: 5d

scenarios:
  - name: each is greeted once, on the day, and 29 February falls on the 28th
    members:
      - {id: ana, name: Ana Souza, phone: "+5511961230001", email: ana@example.org, birthday: 1990-02-27}
      - {id: bia, name: Bia Lima, email: bia@example.org, birthday: 1992-02-29}
      - {id: caio, name: Caio Reis, phone: "+5511961230003", birthday: 1985-07-01}
    expect:
      messages:
        - {at: 2027-02-27 09:00, channel: whatsapp, contains: ", Ana!"}
        - {at: 2027-02-28 09:00, channel: email, contains: ", Bia!"}

  - name: someone who opted out of WhatsApp is not pursued by e-mail
    members:
      - {id: ana, phone: "+5511961230001", email: ana@example.org, birthday: 1990-02-27, optedOut: [whatsapp]}
    expect: {messages: [], skips: [filtered]}
