"""What a form calls the ports, and the fields that whole families of nodes have."""

from compasso.core.fields import Words
from compasso.core.node import Action, OutsideAction, Trigger


class Caption:
    """A field's label and help, each written as `English | Portuguese`."""

    def __init__(self, label: str, help: str) -> None:
        self.label, self.help = both(label), both(help)


def both(text: str) -> Words:
    return Words(*text.split(" | "))


def form_fields(path: str) -> dict[str, Caption]:
    return {
        path: Caption("Questions | Perguntas", "What the person fills in. | O que a pessoa preenche."),
        f"{path}.*.name": Caption("Variable | Variável", "The name of the answer. | O nome da resposta."),
        f"{path}.*.type": Caption("Type | Tipo", "The answer is checked. | A resposta é conferida."),
        f"{path}.*.label": Caption("Question | Pergunta", "What the person reads. | O que a pessoa lê."),
        f"{path}.*.required": Caption("Required | Obrigatória", "It cannot be blank. | Não pode ficar em branco."),
        f"{path}.*.options": Caption("Options | Opções", "For a list of options. | Para uma lista de opções."),
    }


PORTS = {
    "next": both("next | próximo"),
    "then": both("true | verdadeiro"),
    "condition.else": both("false | falso"),
    "else": both("otherwise | senão"),
    "cases.*.to": both("case | caso"),
    "branches.*.to": both("path | caminho"),
    "each": both("each item | cada item"),
    "for_each.next": both("at the end | ao terminar"),
    "wait_event.next": both("happened | aconteceu"),
    "approval.next": both("approved | aprovado"),
    "onReject": both("rejected | rejeitado"),
    "onTimeout": both("time is up | prazo esgotado"),
    "onError": both("if it fails | se falhar"),
}

SHARED: dict[type, dict[str, Caption]] = {
    Trigger: {
        "when": Caption("Only if | Somente se", "Others do not enter the workflow. | Os demais não entram no fluxo."),
        "subject": Caption("About whom | Sobre quem", "Usually a member's id. | Em geral, o código de um membro."),
        "key": Caption(
            "About what | Sobre o quê",
            "Tells one order or appointment from another. | Distingue um pedido ou uma consulta de outra.",
        ),
    },
    Action: {
        "after": Caption("When to run | Quando executar", "Counted from the trigger. | Contado a partir do gatilho."),
        "expires": Caption(
            "Valid until | Válido até", "From then on the step is skipped. | Depois disso, a etapa é ignorada."
        ),
    },
    OutsideAction: {
        "timeout": Caption("Time limit | Tempo limite", "For each attempt. | Para cada tentativa."),
        "retry": Caption("Retries | Novas tentativas", "After a passing failure. | Após uma falha passageira."),
        "retry.attempts": Caption("Attempts | Tentativas", "The first included. | Contando a primeira."),
        "retry.delay": Caption("Pause between them | Pausa entre elas", "It doubles each time. | Dobra a cada vez."),
        "ifUncertain": Caption(
            "If the result is unknown | Se o resultado for incerto",
            "By default only what is safe to repeat is repeated. | Por padrão, só se repete o que é seguro repetir.",
        ),
        "urgent": Caption(
            "Urgent | Urgente", "Goes out even outside the connection's hours. | Sai mesmo fora do horário da conexão."
        ),
    },
}
