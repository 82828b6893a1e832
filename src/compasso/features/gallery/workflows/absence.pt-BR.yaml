name: Ausente há três domingos
description: >-
  Toda segunda-feira, encontra quem costumava vir e faltou três domingos seguidos, escreve pelo WhatsApp e avisa o
  pastor. Cada ausência é notada uma única vez. O segmento vem junto.

  Falta configurar: uma conexão de WhatsApp. Marque quem veio na página Presença. Na Meta, aprove o modelo
  sentimos_sua_falta, com o primeiro nome como parâmetro. Depois, ative o agendamento.
nodes:
  monday: {name: Segundas às 10h}
  absent: {name: Buscar os ausentes}
  each: {name: Para cada pessoa}
  write:
    name: Dizer que fez falta
    text: Oi, {{ member.name | first_name | default('amigo(a)') }}! Sentimos sua falta aos domingos. Está tudo bem?
    whatsappTemplate:
      name: sentimos_sua_falta
      language: pt_BR
      parameters: ["{{ member.name | first_name | default('amigo(a)') }}"]
  tell:
    name: Avisar o pastor
    text: "{{ member.name | default('Um membro') }} não vem há três domingos."
