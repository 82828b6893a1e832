name: Acompanhar um visitante
description: >-
  Dá as boas-vindas a cada visitante novo da página Presença e a quem for cadastrado com o tipo "Visitante", pelo
  WhatsApp ou, se não der, por e-mail. Escreve de novo uma semana depois, conforme a pessoa tenha voltado ou não, e após
  mais um mês pede ao pastor que ligue.

  Falta configurar: uma conexão de WhatsApp ou de e-mail. Se usar a Meta, aprove os modelos boas_vindas (com o primeiro
  nome como parâmetro), que_bom_que_voltou e venha_de_novo. Marque quem veio na página Presença. Ponha o e-mail do pastor
  no campo "Pastor" do membro; sem ele, o pedido vai para os administradores. O fluxo já é instalado ligado.
nodes:
  signed_up: {name: Visitante cadastrado}
  settle: {name: Esperar uma hora}
  hello:
    name: Dar as boas-vindas
    subject: Boas-vindas!
    text: Olá, {{ member.name | first_name | default('visitante') }}! Foi uma alegria receber você hoje.
    whatsappTemplate:
      name: boas_vindas
      language: pt_BR
      parameters: ["{{ member.name | first_name | default('visitante') }}"]
  week: {name: Esperar uma semana}
  came_back: {name: "A pessoa voltou?"}
  glad:
    name: Agradecer
    subject: Que bom que você voltou
    text: Ficamos felizes em rever você. A casa é sua!
    whatsappTemplate: {name: que_bom_que_voltou, language: pt_BR}
  invite:
    name: Convidar de novo
    subject: Sentimos sua falta
    text: No próximo domingo tem um lugar guardado para você.
    whatsappTemplate: {name: venha_de_novo, language: pt_BR}
  month: {name: Esperar um mês}
  hand_over:
    name: Pedir ao pastor que ligue
    text: Ligue para {{ member.name | default('um visitante') }}.
