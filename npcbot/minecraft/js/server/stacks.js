// Stacks of items, and the lists of slots that hold them.
const { data } = require('./registry')

/** @param {Stack} stack @returns {number} */
const limitOf = stack => data.itemsByName[stack.name].stackSize

/** @param {Stack | null} one @param {Stack | null} other */
const alike = (one, other) =>
  !!one && !!other && one.name === other.name && JSON.stringify(one.components ?? []) === JSON.stringify(other.components ?? [])

/** Stacks are never changed in place, so two slots can't come to share one. @param {Stack} stack @param {number} count @returns {Stack | null} */
const sized = (stack, count) => count > 0 ? { ...stack, count } : null

/**
 * Puts a stack into the given slots, topping up before it fills empty ones. Returns what did not fit.
 * @param {{get(index: number): Stack | null, set(index: number, stack: Stack | null): void}} holder
 * @param {number[]} indices
 * @param {Stack} stack
 */
function stow (holder, indices, stack) {
  let left = stack.count
  for (const index of [...indices.filter(i => alike(holder.get(i), stack)), ...indices.filter(i => !holder.get(i))]) {
    const there = holder.get(index)?.count ?? 0
    const moved = Math.min(left, limitOf(stack) - there)
    if (moved > 0) holder.set(index, sized(stack, there + moved))
    left -= Math.max(0, moved)
  }
  return sized(stack, left)
}

/** @param {Stack | null} stack */
function toWire (stack) {
  if (!stack) return { itemCount: 0 }
  const components = stack.components ?? []
  const itemId = data.itemsByName[stack.name].id
  return { itemCount: stack.count, itemId, addedComponentCount: components.length, removedComponentCount: 0, components, removeComponents: [] }
}

/** @param {any} slot @returns {Stack | null} */
function fromWire (slot) {
  const item = slot.itemCount > 0 && data.items[slot.itemId]
  return item ? { name: item.name, count: slot.itemCount, ...(slot.components.length && { components: slot.components }) } : null
}

/** The inventory window's slot in which an item is worn, if it is armour. @param {Stack} stack */
function armourSlot (stack) {
  const piece = [/_helmet$|^carved_pumpkin$/, /_chestplate$|^elytra$/, /_leggings$/, /_boots$/].findIndex(kind => kind.test(stack.name))
  return piece < 0 ? null : 5 + piece
}

/** @param {number} from @param {number} to Exclusive. */
const span = (from, to) => Array.from({ length: to - from }, (_, index) => from + index)

module.exports = { limitOf, alike, sized, stow, toWire, fromWire, armourSlot, span }
