name: Parabéns no aniversário
description: >-
  Dá os parabéns a cada aniversariante pelo WhatsApp, às 9h, ou por e-mail se pelo WhatsApp não der certo. Quem
  pediu para não receber WhatsApp não recebe nenhum dos dois.

  Falta configurar: uma conexão de WhatsApp ou de e-mail e a data de nascimento dos membros. Se usar a Meta, aprove
  o modelo feliz_aniversario, com o primeiro nome como parâmetro. Depois, ligue o fluxo.
nodes:
  birthday: {name: No dia do aniversário}
  greet:
    name: Dar os parabéns
    subject: Feliz aniversário!
    text: Feliz aniversário, {{ member.name | first_name | default('amigo(a)') }}! Desejamos a você um ano maravilhoso.
    whatsappTemplate:
      name: feliz_aniversario
      language: pt_BR
      parameters: ["{{ member.name | first_name | default('amigo(a)') }}"]
