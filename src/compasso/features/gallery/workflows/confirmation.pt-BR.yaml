name: Confirmar as consultas de amanhã
description: >-
  Às 10h da véspera de cada consulta guardada no Compasso, pede pelo WhatsApp que o paciente confirme. Um sim a marca
  como confirmada, qualquer outra resposta abre uma conversa e, após seis horas de silêncio, a recepção é avisada para
  ligar. Se a consulta for remarcada, a pergunta é feita de novo.

  Falta configurar: uma conexão de WhatsApp que receba respostas e usuários com o papel Recepção. Cadastre ou importe as
  consultas na coleção que vem junto e, depois, ligue o fluxo. Na Meta, aprove o modelo confirmar_consulta (nome, data,
  hora; com as respostas rápidas Sim e Não).
nodes:
  due: {name: Na véspera da consulta}
  ask:
    name: Pedir confirmação
    text: >-
      Olá! A consulta de {{ member.name | default('paciente') }} é no dia {{ record.startsAt | date }}, às
      {{ record.startsAt | time }}. Você confirma?
    whatsappTemplate:
      name: confirmar_consulta
      language: pt_BR
      parameters:
        - "{{ member.name | default('paciente') }}"
        - "{{ record.startsAt | date }}"
        - "{{ record.startsAt | time }}"
    choices: [{label: Sim}, {label: Não}]
  confirm: {name: Marcar como confirmada}
  talk:
    name: Passar para a equipe
    note: Não confirmou a consulta de {{ record.startsAt | datetime }}.
  unconfirmed: {name: "Ainda sem confirmação?"}
  call:
    name: Pedir à recepção que ligue
    text: >-
      {{ member.name | default('Um paciente') }} não confirmou a consulta de {{ record.startsAt | datetime }}. Ligue para
      confirmar.
  cancelled: {name: Foi cancelada}
  withdraw: {name: Retirar a pergunta}
  moved: {name: Uma confirmada foi remarcada}
  unconfirm: {name: Voltar para marcada}
