import { defineTexts } from '@/i18n/texts'

export const useT = defineTexts({
  insertVariable: ['Insert a variable', 'Inserir variável'],
  searchVariables: ['Search the variables', 'Buscar variável'],
  useTyped: ['Use "{{text}}"', 'Usar "{{text}}"'],
  chooseOrType: ['Choose or type', 'Escolha ou digite'],
  usual: ['Default', 'Padrão'],
  asJson: ['Write a number, list or object', 'Escrever número, lista ou objeto'],
  asText: ['Write text', 'Escrever texto'],
  badJson: ['This is not valid JSON yet', 'Isto ainda não é um JSON válido'],
  name: ['Name', 'Nome'],
  value: ['Value', 'Valor'],
  badName: ['Give it a name of its own', 'Dê um nome que não se repita'],
  fromVariable: ['Use a variable', 'Usar uma variável'],
  fixed: ['Use a fixed time', 'Usar um tempo fixo'],
  immediately: ['Immediately', 'Imediato'],
  amount: ['How many', 'Quantidade'],
  afterTrigger: ['after the trigger', 'após o gatilho'],
  preview: ['Preview', 'Prévia'],
  previewFor: ['Preview for {{name}}', 'Prévia para {{name}}'],
  pressEnter: ['Type and press Enter', 'Digite e pressione Enter'],
})
