import { defineTexts } from '@/i18n/texts'

export const useT = defineTexts({
  skip: ['Skip to the content', 'Pular para o conteúdo'],
  menu: ['Menu', 'Menu'],
  settings: ['Settings', 'Configurações'],
  language: ['Language', 'Idioma'],
  light: ['Light theme', 'Tema claro'],
  dark: ['Dark theme', 'Tema escuro'],
  account: ['Account', 'Conta'],
  signOut: ['Sign out', 'Sair'],
  signedOut: ['You were signed out', 'Sua sessão terminou'],
  signedOutHelp: [
    'Sign in again in another tab, then come back: what you were doing is still here.',
    'Entre de novo em outra aba e volte para cá: o que você estava fazendo continua aqui.',
  ],
  signIn: ['Sign in', 'Entrar'],
  clock: ['Test clock', 'Relógio de teste'],
  clockHelp: [
    'Time stands still here until you move it. Whatever falls due on the way happens.',
    'Aqui o tempo fica parado até você avançar. Tudo o que vencer no caminho acontece.',
  ],
  advanceBy: ['Another amount', 'Outro intervalo'],
  advance: ['Advance', 'Avançar'],
  notFound: ['There is no such page', 'Esta página não existe'],
  notFoundHelp: ['The address may be mistyped or out of date.', 'O endereço pode estar errado ou desatualizado.'],
  home: ['Go to the workflows', 'Ir para os fluxos'],
  crash: ['This page could not be shown', 'Não foi possível mostrar esta página'],
  crashHelp: [
    'Compasso may have been updated since you opened it.',
    'O Compasso pode ter sido atualizado desde que você o abriu.',
  ],
  reload: ['Reload', 'Recarregar'],
})
