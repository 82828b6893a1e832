name: Lembretes de consulta
description: >-
  Na véspera da consulta, pede pelo WhatsApp que o paciente confirme. Quem confirma recebe um lembrete duas horas antes;
  sobre os demais, a recepção é avisada. Remarcar recomeça o fluxo, e cancelar o encerra.

  Falta configurar: uma conexão de WhatsApp que receba respostas e usuários com o papel Recepção. Publique
  appointment.booked e appointment.cancelled com o paciente em subject, a consulta em key e, ao marcar, startsAt em
  data. Na Meta, aprove os modelos confirmar_consulta (nome, data, hora; com as respostas rápidas Sim e Não) e
  consulta_hoje (hora).
nodes:
  booked: {name: Consulta marcada}
  eve: {name: Esperar a véspera}
  ask:
    name: Pedir confirmação
    text: >-
      Olá! A consulta de {{ member.name | default('paciente') }} é no dia {{ trigger.data.startsAt | date }}, às
      {{ trigger.data.startsAt | time }}. Você confirma?
    whatsappTemplate:
      name: confirmar_consulta
      language: pt_BR
      parameters:
        - "{{ member.name | default('paciente') }}"
        - "{{ trigger.data.startsAt | date }}"
        - "{{ trigger.data.startsAt | time }}"
    choices: [{label: Sim}, {label: Não}]
  confirmed: {name: Registrar a confirmação}
  soon: {name: Esperar até duas horas antes}
  remind:
    name: Lembrar o paciente
    text: Esperamos você hoje, às {{ trigger.data.startsAt | time }}.
    whatsappTemplate: {name: consulta_hoje, language: pt_BR}
  follow_up:
    name: Repassar a resposta
    text: >-
      {{ member.name | default('Um paciente') }} respondeu sobre a consulta de {{ trigger.data.startsAt | datetime }}:
      "{{ steps.ask.text }}". Entre em contato.
  call:
    name: Pedir à recepção que ligue
    text: >-
      {{ member.name | default('Um paciente') }} não confirmou a consulta de {{ trigger.data.startsAt | datetime }}.
      Ligue para confirmar.
