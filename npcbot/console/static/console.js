// What every page loads. The server writes all markup but the map's and the editor's.
import './editor.js'
import './forms.js'
import './steering.js'
import { refresh, sleep, token } from './server.js'

const REFRESH_MS = 800

document.addEventListener('keydown', event => {
  const box = document.querySelector('[data-chat]')
  if (event.key === '/' && box instanceof HTMLElement && !document.activeElement?.matches('input, textarea, select')) {
    event.preventDefault()
    box.focus()
  }
})

for (const log of document.querySelectorAll('[data-follow]')) log.scrollTop = log.scrollHeight
while (document.body.hasAttribute('data-live')) {
  await sleep(REFRESH_MS)
  // A guest's page goes on in the background, so that it has the ending even if npcbot then exits.
  if (!document.hidden || !token) await refresh()
}
