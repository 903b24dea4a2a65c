// Saves the label that a coder chooses for each turn of a replay.
import { byId, get, post, toast } from './server.js'

const { coder, model } = byId('coding').dataset
const route = `/api${location.pathname}`
const lists = /** @type {HTMLSelectElement[]} */ ([...document.querySelectorAll('select[data-turn]')])
// One request at a time, since each needs the moment that the one before returns.
let saving = Promise.resolve()
let unsaved = 0

/** @param {HTMLSelectElement} list @param {{category: string | null, moment: string}} label */
function noteSaved (list, { category, moment }) {
  Object.assign(list.dataset, { saved: category ?? '', moment })
  byId('labelled').textContent = String(lists.filter(each => each.dataset.saved).length)
}

/** Shows the turn's label as the journal has it, which another tab may have changed. @param {HTMLSelectElement} list */
async function restore (list) {
  const label = (await get(route + location.search))?.coding.turns[Number(list.dataset.turn) - 1]
  // What precedes the dot names the participant, who may have withdrawn and left their label to someone else.
  if (label && label.moment.split('.')[0] === list.dataset.moment?.split('.')[0]) noteSaved(list, label)
  list.value = list.dataset.saved ?? ''
}

/** @param {HTMLSelectElement} list */
async function save (list) {
  const { turn, moment, saved } = list.dataset
  if (list.value === saved) return
  const answer = await post(`${route}/labels`, { coder, model: model || null, turn: Number(turn), category: list.value || null, moment })
  if (!answer.failed) return noteSaved(list, answer)
  await restore(list)
  toast(`Turn ${turn} was not saved. ${answer.error}`, true)
}

/** @param {HTMLSelectElement} list */
function saveInTurn (list) {
  unsaved++
  saving = saving.then(() => save(list)).finally(() => { unsaved-- })
}

lists.forEach((list, at) => {
  list.addEventListener('change', () => saveInTurn(list))
  list.addEventListener('keydown', event => {
    if (!/^\d$/.test(event.key) || event.ctrlKey || event.altKey || event.metaKey) return
    event.preventDefault()
    const option = list.options.item(Number(event.key))
    if (!option || option.disabled || event.repeat) return
    option.selected = true
    saveInTurn(list)
    if (!option.value) return
    lists[at + 1]?.focus()
    lists[at + 1]?.scrollIntoView({ block: 'nearest' })
  })
  // It may have been chosen before this script had loaded.
  if (list.value !== list.dataset.saved) saveInTurn(list)
})

addEventListener('beforeunload', event => { if (unsaved) event.preventDefault() })

document.getElementById('coder')?.addEventListener('submit', event => {
  const query = new URLSearchParams(location.search)
  query.set('coder', String(new FormData(/** @type {HTMLFormElement} */ (event.target)).get('coder')))
  location.search = String(query)
})
