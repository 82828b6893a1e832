"""What the palette says of each type, under the label that its class gives."""

from compasso.core.catalogue.shared import both

NODES = {
    "event_trigger": both("When something happens, such as a sign-up | Quando algo acontece, como um cadastro"),
    "condition": both("Takes one path or the other | Segue por um caminho ou por outro"),
    "switch": both("Takes the first case that holds | Segue pelo primeiro caso que for verdadeiro"),
    "split": both("Takes several paths at once | Segue por vários caminhos ao mesmo tempo"),
    "group": both("Goes on when all its steps have ended | Continua quando todas as suas etapas terminam"),
    "for_each": both("Repeats steps for each item of a list | Repete etapas para cada item de uma lista"),
    "subflow": both("Runs another workflow and waits for it | Executa outro fluxo e espera que termine"),
    "end": both("Ends the run at once | Encerra a execução na hora"),
    "wait_delay": both("Waits minutes, hours or days | Espera minutos, horas ou dias"),
    "wait_until": both("Waits for a date or a time of day | Espera até uma data ou um horário"),
    "wait_event": both("Waits for the person to do something | Espera a pessoa fazer algo"),
    "send_message": both("By e-mail, WhatsApp, SMS or Telegram | Por e-mail, WhatsApp, SMS ou Telegram"),
    "send_notification": both("Tells someone on the team | Avisa alguém da equipe"),
    "http_request": both("Calls another system | Chama outro sistema"),
    "script": both("Runs JavaScript | Executa JavaScript"),
    "set_variable": both("Keeps values for later steps | Guarda valores para as próximas etapas"),
    "emit_event": both("Tells other workflows that something happened | Avisa outros fluxos de que algo aconteceu"),
    "create_member": both("Adds a person to the members | Cadastra uma pessoa"),
    "update_member": both("Changes fields of a member | Altera campos de um membro"),
    "find_member": both("By id, e-mail or phone | Por código, e-mail ou telefone"),
    "delete_member": both("Erases a member and their history | Apaga um membro e seu histórico"),
}
