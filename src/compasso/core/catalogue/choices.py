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
}
