name: Pesquisa de satisfação
description: >-
  Duas horas depois de um atendimento, pede pelo WhatsApp uma nota de 0 a 10 e, em seguida, o motivo. A recepção é
  avisada de toda nota abaixo de 7. Quem não tem WhatsApp recebe a pergunta por e-mail.

  Falta configurar: uma conexão de WhatsApp que receba respostas e usuários com o papel Recepção. Publique visit.finished
  com o membro em subject. Na Meta, aprove o modelo pesquisa_satisfacao. Cada nota é publicada como survey.answered.
nodes:
  visited: {name: Atendimento concluído}
  score:
    name: Pedir uma nota
    subject: Como foi o seu atendimento?
    text: Olá! De 0 a 10, quanto você nos recomendaria a um amigo?
    whatsappTemplate: {name: pesquisa_satisfacao, language: pt_BR}
    choices:
      - {label: "0"}
      - {label: "1"}
      - {label: "2"}
      - {label: "3"}
      - {label: "4"}
      - {label: "5"}
      - {label: "6"}
      - {label: "7"}
      - {label: "8"}
      - {label: "9"}
      - {label: "10"}
    hint: Responda com um número de 0 a 10, por favor.
  keep: {name: Registrar a nota}
  is_low: {name: "Abaixo de 7?"}
  warn:
    name: Avisar a recepção
    text: "{{ member.name | default('Alguém') }} deu nota {{ steps.score.answer }} ao atendimento. Entre em contato."
  reason:
    name: Perguntar o motivo
    subject: Obrigado pela sua nota
    text: Obrigado! Qual é o principal motivo da sua nota?
  comment: {name: Registrar o motivo}
  thanks:
    name: Agradecer
    subject: Obrigado
    text: Obrigado por nos ajudar a melhorar.
