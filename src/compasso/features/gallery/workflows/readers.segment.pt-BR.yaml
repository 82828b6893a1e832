name: Leitores do resumo
