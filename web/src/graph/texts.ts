import { defineTexts } from '@/i18n/texts'

export const useT = defineTexts({
  canvas: ['Steps of the workflow', 'Etapas do fluxo'],
  addAfter: ['Add a step after {{title}}', 'Adicionar etapa depois de {{title}}'],
  insert: ['Insert a step here', 'Inserir etapa aqui'],
  unlink: ['Remove the link', 'Remover a ligação'],
  zoomIn: ['Zoom in', 'Aproximar'],
  zoomOut: ['Zoom out', 'Afastar'],
  fit: ['Show everything', 'Mostrar tudo'],
  nodeHelp: ['Press Enter to open this step.', 'Pressione Enter para abrir esta etapa.'],
  moved: ['Moved to {{x}}, {{y}}', 'Movido para {{x}}, {{y}}'],
})
