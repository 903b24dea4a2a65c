// What each kind of click does in a window. prismarine-windows has no dragging or double-click, which people use.
const { alike, limitOf, sized, stow } = require('./stacks')

/** @typedef {import('./menu').Menu} Menu */
/** @typedef {(menu: Menu, slot: number, button: number) => void} Click */

const OUTSIDE = -999
const OFF_HAND_KEY = 40

/** Takes up to `count` from a slot; a product comes whole. @param {Menu} menu @param {number} slot @param {number} count */
function take (menu, slot, count) {
  const stack = menu.get(slot)
  if (!stack) return null
  const { taken } = menu.cells[slot]
  const amount = taken ? stack.count : Math.min(count, stack.count)
  menu.set(slot, sized(stack, stack.count - amount))
  taken?.()
  return sized(stack, amount)
}

/** Puts up to `count` from the cursor into a slot. @param {Menu} menu @param {number} slot @param {number} count */
function put (menu, slot, count) {
  if (!menu.cursor || !menu.accepts(slot, menu.cursor)) return
  const amount = Math.min(count, menu.cursor.count)
  const left = stow(menu, [slot], { ...menu.cursor, count: amount })
  menu.cursor = sized(menu.cursor, menu.cursor.count - amount + (left?.count ?? 0))
}

/** @type {Click} */
function pickUp (menu, slot, button) {
  const { cursor } = menu
  if (slot === OUTSIDE) {
    if (!cursor) return
    const count = button ? 1 : cursor.count
    menu.player.toss(sized(cursor, count))
    menu.cursor = sized(cursor, cursor.count - count)
    return
  }
  const there = menu.get(slot)
  if (!cursor) {
    if (there) menu.cursor = take(menu, slot, button ? Math.ceil(there.count / 2) : there.count)
  } else if (!menu.accepts(slot, cursor)) {
    if (there && alike(there, cursor) && cursor.count + there.count <= limitOf(cursor)) {
      menu.cursor = sized(cursor, cursor.count + (take(menu, slot, there.count)?.count ?? 0))
    }
  } else if (!there || alike(there, cursor)) {
    put(menu, slot, button ? 1 : cursor.count)
  } else {
    menu.set(slot, cursor)
    menu.cursor = there
  }
}

/** @type {Click} */
function quickMove (menu, slot) {
  const stack = menu.get(slot)
  if (!stack) return
  const carried = [...menu.bag, ...menu.hotbar]
  if (menu.cells[slot].taken) {
    const room = () => carried.some(index => !menu.get(index) || (alike(menu.get(index), stack) && (menu.get(index)?.count ?? 0) + stack.count <= limitOf(stack)))
    while (alike(menu.get(slot), stack) && room()) stow(menu, carried.toReversed(), take(menu, slot, stack.count) ?? stack)
    return
  }
  const across = menu.bag.includes(slot) ? menu.hotbar : menu.bag
  const targets = carried.includes(slot) ? menu.inlet(stack) ?? across : menu.id ? carried.toReversed() : carried
  menu.set(slot, stow(menu, targets, stack))
}

/** @type {Click} */
function swap (menu, slot, button) {
  if (button !== OFF_HAND_KEY && !(button >= 0 && button < 9)) return
  const index = button === OFF_HAND_KEY ? 45 : 36 + button
  const { slots } = menu.player
  const [mine, there] = [slots[index], menu.get(slot)]
  if (!mine) {
    slots[index] = take(menu, slot, Infinity)
  } else if (menu.accepts(slot, mine)) {
    menu.set(slot, mine)
    slots[index] = there
  }
}

/** @type {Click} */
function clone (menu, slot) {
  const there = menu.get(slot)
  if (menu.player.gameMode === 'creative' && !menu.cursor && there) menu.cursor = sized(there, limitOf(there))
}

/** @type {Click} */
function drop (menu, slot, button) {
  if (!menu.cursor) menu.player.toss(take(menu, slot, button ? Infinity : 1))
}

/** A drag is a start, a click for each slot crossed, and an end. @type {Click} */
function drag (menu, slot, button) {
  const { cursor } = menu
  const stage = button & 3
  if (stage === 0) menu.drag = { button: button >> 2, slots: new Set() }
  if (!menu.drag || !cursor) return
  const { slots } = menu.drag
  if (stage === 1 && slot !== OUTSIDE && slots.size < cursor.count) {
    if (menu.accepts(slot, cursor) && (!menu.get(slot) || alike(menu.get(slot), cursor))) slots.add(slot)
  } else if (stage === 2) {
    const each = menu.drag.button ? 1 : Math.floor(cursor.count / slots.size)
    for (const index of slots) put(menu, index, each)
    menu.drag = null
  }
}

/** @type {Click} */
function gather (menu) {
  menu.cells.forEach((cell, index) => {
    const { cursor } = menu
    if (!cursor || cell.taken || !alike(menu.get(index), cursor)) return
    menu.cursor = sized(cursor, cursor.count + (take(menu, index, limitOf(cursor) - cursor.count)?.count ?? 0))
  })
}

const MODES = [pickUp, quickMove, swap, clone, drop, drag, gather]

/** @param {Menu} menu @param {{mode: number, slot: number, mouseButton: number}} packet */
function click (menu, { mode, slot, mouseButton }) {
  const act = MODES[mode]
  if (menu.cells[slot] || (slot === OUTSIDE && (act === pickUp || act === drag))) act?.(menu, slot, mouseButton)
}

module.exports = { click }
