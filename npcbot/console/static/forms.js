// Sends a page's forms to the JSON routes, each with the moment that it was drawn for.
import { post, refresh, toast } from './server.js'

// Nobody reads a control and decides on it sooner than this, so such a click was meant for what was there before.
const SETTLING_MS = 400
const TOO_SOON = 'That click came too soon after the last change, so it did nothing.'
/** @type {WeakMap<HTMLFormElement, string | undefined>} */
const drawnFor = new WeakMap()
/** @type {WeakMap<HTMLFormElement, string | undefined>} For a form with `data-holds`, the moment at which its typing began. */
const typedFor = new WeakMap()
/** @type {WeakMap<HTMLFormElement, number>} */
const settlingTimers = new WeakMap()

/** @param {HTMLFormElement} form */
const textBoxOf = form => /** @type {HTMLInputElement | null} */ (form.querySelector('input[name=text]:not([type=number])'))

/** @param {HTMLFormElement} form */
function settle (form) {
  const buttons = [...form.querySelectorAll('button')]
  for (const button of buttons) button.ariaDisabled = 'true'
  clearTimeout(settlingTimers.get(form))
  settlingTimers.set(form, setTimeout(() => { for (const button of form.querySelectorAll('button')) button.ariaDisabled = null }, SETTLING_MS))
}

/** @param {boolean} isFirstLook */
function lookOverTheForms (isFirstLook) {
  for (const form of document.forms) {
    // What follows the dot only counts uses, and does not change what a button means.
    const meaning = form.dataset.moment?.split('.')[0]
    const isNew = !drawnFor.has(form) || drawnFor.get(form) !== meaning
    if (isNew && !isFirstLook && !textBoxOf(form)) settle(form)
    // The question before may have been a long one, whose button was far down.
    if (isNew && form.matches('.survey')) scrollTo(0, 0)
    drawnFor.set(form, meaning)
    const choices = /** @type {HTMLInputElement[]} */ ([...form.querySelectorAll('[type=radio]')])
    // A survey suggests no answer.
    if (choices.length && !form.matches('.survey') && !choices.some(each => each.checked)) choices[0].checked = true
  }
}

/** A `data-line` joins the fields into the one line that a terminal would be given. @param {HTMLFormElement} form @param {HTMLElement | null} button */
function fieldsOf (form, button) {
  const data = new FormData(form, button)
  const isAMove = form.hasAttribute('data-takes-moves') && String(data.get('text')).startsWith('/')
  const line = isAMove ? '{text}' : button?.dataset.line ?? form.dataset.line
  const step = data.has('step') ? { step: data.get('step') } : {}
  const fields = line
    ? { ...step, text: line.replace(/\{(\w+)\}/g, (_, name) => data.getAll(name).join(' ')).trim() }
    : Object.fromEntries([...data].filter(([, value]) => value !== ''))
  const moment = button?.dataset.moment ?? typedFor.get(form) ?? form.dataset.moment
  return moment ? { ...fields, moment } : fields
}

document.addEventListener('input', event => {
  const box = /** @type {HTMLInputElement} */ (event.target)
  if (box.form && !box.value) typedFor.delete(box.form)
  else if (box.form?.hasAttribute('data-holds') && !typedFor.has(box.form)) typedFor.set(box.form, box.form.dataset.moment)
})

// Writing under "Other" chooses it, and choosing against it clears what was written.
document.addEventListener('input', event => {
  const field = /** @type {HTMLInputElement} */ (event.target)
  const [choice, words] = /** @type {HTMLInputElement[]} */ ([...field.form?.querySelectorAll('[data-other]') ?? []])
  if (!words) return
  if (field === words) choice.checked ||= words.value !== ''
  else if (!choice.checked) words.value = ''
})

document.addEventListener('click', event => {
  const button = /** @type {Element} */ (event.target).closest('form[data-post] button')
  const isEnterInAField = !event.detail && document.activeElement?.matches('input, select')
  if (!button || isEnterInAField || (event.detail < 2 && button.ariaDisabled !== 'true')) return
  event.preventDefault()
  toast(event.detail > 1 ? 'The second half of a double click does nothing.' : TOO_SOON, true)
})

document.addEventListener('submit', async event => {
  const form = /** @type {HTMLFormElement} */ (event.target)
  event.preventDefault()
  // Before the question, since the page may change while it is asked.
  const fields = fieldsOf(form, event.submitter)
  const warning = event.submitter?.dataset.confirm ?? form.dataset.confirm
  if (!form.dataset.post || (warning && !confirm(warning))) return
  const box = textBoxOf(form)
  const typed = box?.value ?? ''
  if (!typed) settle(form)
  if (box) box.value = ''
  typedFor.delete(form)
  toast('', false)
  form.ariaBusy = 'true'
  // A move may take a while, and the page needs its next moment before that.
  const soon = setTimeout(refresh, 150)
  const answer = await post(form.dataset.post, fields)
  clearTimeout(soon)
  if (answer.failed && box) box.value ||= typed
  for (const field of answer.failed ? [] : form.querySelectorAll('textarea')) field.dataset.sent = field.value
  for (const field of answer.failed ? [] : form.querySelectorAll('input')) if (field.matches('.count')) field.value = ''
  const link = answer.link ?? (!answer.failed && form.dataset.then)
  if (link) return location.assign(link)
  await refresh()
  form.ariaBusy = null
  if (answer.failed || answer.told?.length) toast(answer.failed ? answer.error : answer.told.join(' '), answer.failed)
})

document.addEventListener('refreshed', () => lookOverTheForms(false))
lookOverTheForms(true)
