name: Resumo diário de um feed
description: >-
  Toda manhã, envia uma mensagem com as novidades de um feed RSS ou Atom, se houver alguma. Ela vai para quem você
  escolher na equipe e para um segmento de membros, pelo WhatsApp ou, se não der, por e-mail. A primeira traz só a
  publicação mais recente.

  Falta configurar: ponha o endereço do seu feed na etapa "Ler o feed". Escolha quem recebe em "Avisar a equipe" e em
  "Buscar os leitores", cujo segmento vem vazio, e exclua o que não for usar. Para os membros, é preciso uma conexão de
  WhatsApp ou de e-mail. Se usar a Meta, aprove o modelo resumo_do_dia (número de publicações, um link). Depois, ative o
  agendamento.
nodes:
  morning: {name: Todo dia às 7h}
  feed: {name: Ler o feed}
  any_news: {name: "Há novidades?"}
  digest:
    name: Avisar a equipe
    text: |-
      Novidades de hoje:

      {{ steps.feed.headlines }}
  readers: {name: Buscar os leitores}
  each: {name: Para cada pessoa}
  send:
    name: Enviar o resumo
    subject: Novidades de hoje
    text: |-
      Novidades de hoje:

      {{ steps.feed.headlines }}
    whatsappTemplate: {name: resumo_do_dia, language: pt_BR}
