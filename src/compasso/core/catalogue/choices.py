"""What a form calls the values that a field may take."""

from compasso.core.catalogue.shared import both

CHOICES = {
    "email": both("E-mail | E-mail"),
    "whatsapp": both("WhatsApp | WhatsApp"),
    "sms": both("SMS | SMS"),
    "telegram": both("Telegram | Telegram"),
    "retry": both("Try again | Tentar de novo"),
    "continue": both("Go on | Continuar"),
    "ask": both("Ask an administrator | Perguntar a um administrador"),
    "completed": both("Completed | Concluído"),
    "failed": both("Failed | Falha"),
    "start": both("The start of the run | O início da execução"),
    "now": both("This step | Esta etapa"),
    "skip": both("Skip this time | Pular este horário"),
    "allow": both("Run anyway | Executar mesmo assim"),
    "any": both("The first to answer | O primeiro que responder"),
    "all": both("Everyone must approve | Todos precisam aprovar"),
    "public": both("Anyone with the address | Qualquer pessoa com o endereço"),
    "users": both("Only the team, signed in | Só a equipe, com login"),
    "image": both("Image | Imagem"),
    "video": both("Video | Vídeo"),
    "audio": both("Audio | Áudio"),
    "document": both("Document | Documento"),
    "text": both("Text | Texto"),
    "long_text": both("Long text | Texto longo"),
    "number": both("Number | Número"),
    "boolean": both("Yes or no | Sim ou não"),
    "date": both("Date | Data"),
    "phone": both("Phone | Telefone"),
    "choice": both("List of options | Lista de opções"),
}
