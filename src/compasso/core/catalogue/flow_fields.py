"""What a form calls the fields of the nodes that choose, repeat and wait."""

from compasso.core.catalogue.shared import Caption, form_fields

_DEADLINE = Caption("Wait at most | Esperar no máximo", "Empty, it waits for ever. | Se ficar vazio, espera sem prazo.")
_WHO = "An e-mail address, a role or a group. | Um e-mail, um papel ou um grupo."
_TASK = {
    "title": Caption("Title | Título", "As it shows in the inbox. | Como aparece na caixa de entrada."),
    "details": Caption("Details | Detalhes", "What they need to know. | O que a pessoa precisa saber."),
    "timeout": _DEADLINE,
}

FLOW_FIELDS = {
    "condition": {
        "if": Caption("If | Se", "Checked when the run gets here. | Verificado quando a execução chega aqui."),
    },
    "switch": {
        "cases": Caption("Cases | Casos", "Checked in this order. | Verificados nesta ordem."),
        "cases.*.when": Caption("If | Se", "Then this case is taken. | Então segue por este caso."),
    },
    "split": {
        "branches": Caption("Paths | Caminhos", "They start together. | Começam juntos."),
        "branches.*.when": Caption("Only if | Somente se", "Otherwise always. | Sem condição, segue sempre."),
    },
    "group": {"nodes": Caption("Steps | Etapas", "Those inside the group. | As que ficam dentro do grupo.")},
    "for_each": {
        "items": Caption("List | Lista", "Usually from an earlier step. | Em geral, vem de uma etapa anterior."),
        "while": Caption("While | Enquanto", "It stops when this is false. | Para quando isto for falso."),
        "concurrency": Caption("At once | Ao mesmo tempo", "How many items. | Quantos itens."),
        "stopOnError": Caption(
            "Stop at a failure | Parar ao falhar", "No further item starts. | Nenhum outro item começa."
        ),
        "collect": Caption("Collect | Coletar", "A value from each item. | Um valor de cada item."),
        "subject": Caption("About whom | Sobre quem", "The member of each item. | O membro de cada item."),
    },
    "subflow": {
        "workflow": Caption("Workflow | Fluxo", "It runs for the same person. | Roda para a mesma pessoa."),
        "input": Caption("Input | Entrada", "Its variables. | As variáveis dele."),
    },
    "end": {
        "status": Caption("End as | Encerrar como", "By default, completed. | Por padrão, concluído."),
        "output": Caption("Result | Resultado", "What the run gives back. | O que a execução devolve."),
        "message": Caption("Reason | Motivo", "Why it failed. | Por que falhou."),
    },
    "respond": {
        "status": Caption("Status | Status", "By default 200. | Por padrão, 200."),
        "headers": Caption("Headers | Cabeçalhos", "Of the reply. | Da resposta."),
        "body": Caption("Body | Corpo", "Text or JSON. | Texto ou JSON."),
    },
    "wait_delay": {"duration": Caption("How long | Quanto tempo", "At most 365 days. | No máximo 365 dias.")},
    "wait_until": {
        "until": Caption(
            "Until | Até",
            "Such as 10:00, tomorrow 09:00 or next sunday 09:00. | Como 10:00, amanhã às 9h ou próximo domingo às 9h.",
        ),
        "timezone": Caption("Time zone | Fuso horário", "By default the project's. | Por padrão, o do projeto."),
    },
    "wait_event": {
        "event": Caption("Event | Evento", "About the same person. | Sobre a mesma pessoa."),
        "when": Caption("Only if | Somente se", "Other events do not count. | Os demais eventos não contam."),
        "timeout": _DEADLINE,
        "since": Caption("Count from | Contar desde", "By default, the last wait. | Por padrão, a última espera."),
    },
    "wait_callback": {"timeout": _DEADLINE},
    "manual": {**_TASK, **form_fields("fields"), "assignee": Caption("Who does it | Responsável", _WHO)},
    "approval": {
        **_TASK,
        "assignees": Caption("Approvers | Aprovadores", _WHO),
        "rule": Caption("Who decides | Quem decide", "One rejection is enough. | Basta uma rejeição."),
    },
}
