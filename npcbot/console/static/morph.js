// Changes the page to match a newer copy of it, and leaves alone what a person has typed, opened, focused or scrolled.
// Whatever has `data-own` belongs to a script.

const KEPT_ATTRIBUTES = new Set(['open', 'aria-busy', 'aria-disabled', 'tabindex', 'data-sent'])
/** @type {Map<string, string>} What was typed or chosen in fields that have left the page, for when they come back. */
const drafts = new Map()

/** @param {Element} root @returns {(HTMLInputElement | HTMLTextAreaElement | HTMLSelectElement)[]} */
const fieldsIn = root => /** @type {any[]} */ ([root, ...root.querySelectorAll('*')]).filter(each => each.matches(':is(input, textarea, select)[id]'))

/** @param {ReturnType<typeof fieldsIn>[number]} field */
const hasADraft = field => !('defaultValue' in field) || field.value !== (field.dataset.sent ?? field.defaultValue)

/** @param {ChildNode} node */
function remove (node) {
  if (node instanceof Element) {
    // Such as a turn that is being put right, while newer ones push it off the list.
    if (node.matches('li') && fieldsIn(node).some(hasADraft)) return
    for (const field of fieldsIn(node).filter(hasADraft)) drafts.set(field.id, field.value)
  }
  node.remove()
}

/** @param {Element} root */
function restoreDrafts (root) {
  for (const [id, draft] of drafts) {
    const field = /** @type {HTMLInputElement | null} */ (root.querySelector(`#${CSS.escape(id)}`))
    if (!field) continue
    field.value = draft
    if (field instanceof HTMLSelectElement && field.selectedIndex < 0) field.selectedIndex = 0
    drafts.delete(id)
  }
}

/** @param {Node} node */
const idOf = node => node instanceof Element ? node.getAttribute('id') : null

/** @param {Element} old @param {Element} fresh */
function morphChildren (old, fresh) {
  const isLog = old.hasAttribute('data-follow')
  const unmatched = [...old.childNodes]
  // A log's lines have no ids and drop off its top, so each is known by its content.
  const pairs = [...fresh.childNodes].map(wanted => {
    const at = unmatched.findIndex(each => isLog ? each.isEqualNode(wanted) : each.nodeName === wanted.nodeName && idOf(each) === idOf(wanted))
    return { wanted, match: at < 0 ? null : unmatched.splice(at, 1)[0] }
  }).filter(({ wanted }) => !isLog || wanted instanceof Element)
  for (const node of [...unmatched, ...isLog ? [...old.childNodes].filter(each => !(each instanceof Element)) : []]) remove(node)
  let next = old.firstChild
  for (const { wanted, match } of pairs) {
    // Moving an element would take its focus and its scrolling, so text gives way to it.
    while (match instanceof Element && next && next !== match && !(next instanceof Element)) {
      const text = next
      next = next.nextSibling
      match.after(text)
    }
    if (match && match === next) next = match.nextSibling
    else old.insertBefore(match ?? wanted, next)
    if (match && !isLog) morphNode(match, wanted)
  }
}

/** @param {ChildNode} old @param {ChildNode} fresh */
function morphNode (old, fresh) {
  if (!(old instanceof Element && fresh instanceof Element)) {
    if (old.nodeValue !== fresh.nodeValue) old.nodeValue = fresh.nodeValue
    return
  }
  if (old.hasAttribute('data-own') || old.isEqualNode(fresh)) return
  for (const name of new Set([...old.getAttributeNames(), ...fresh.getAttributeNames()])) {
    const value = fresh.getAttribute(name)
    if (KEPT_ATTRIBUTES.has(name) || value === old.getAttribute(name)) continue
    if (value === null) old.removeAttribute(name)
    else old.setAttribute(name, value)
  }
  morphChildren(old, fresh)
}

/** If what had the focus is gone, the nearest thing round it gets it, so that Tab goes on from there. @param {Element[]} focused */
function refocus (focused) {
  if (document.activeElement !== document.body || !focused.length) return
  const heir = document.getElementById(idOf(focused[0]) ?? '') ?? focused.find(each => each.getClientRects().length)
  if (!(heir instanceof HTMLElement) || heir === document.body) return
  if (heir.tabIndex < 0) heir.tabIndex = -1
  heir.focus({ preventScroll: true })
}

/** @param {Document} fresh */
export function morph (fresh) {
  const focused = []
  for (let each = document.activeElement; each; each = each.parentElement) focused.push(each)
  // They are found first, since a new question makes them shorter.
  const scrolledBack = new Set([...document.querySelectorAll('[data-follow]')].filter(log => log.scrollHeight - log.scrollTop - log.clientHeight > 60))
  morphNode(document.body, fresh.body)
  if (document.title !== fresh.title) document.title = fresh.title
  restoreDrafts(document.body)
  refocus(focused)
  for (const log of document.querySelectorAll('[data-follow]')) if (!scrolledBack.has(log)) log.scrollTop = log.scrollHeight
}
