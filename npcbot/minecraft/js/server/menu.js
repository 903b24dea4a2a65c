// An open window: its slots, and keeping the client's copy of them true in the way that Mojang's server does.
const { alike, toWire, fromWire, span } = require('./stacks')

/**
 * One slot of a window. A slot with `taken` holds a product: nothing can be put in it.
 * @typedef {object} Cell
 * @property {Slots} slots
 * @property {number} index
 * @property {(stack: Stack) => boolean} [accepts]
 * @property {() => void} [taken]
 * @property {() => void} [changed]
 */

/** @param {Slots} slots @param {number[]} indices @returns {Cell[]} */
const cellsOf = (slots, indices) => indices.map(index => ({ slots, index }))

/** @param {Stack | null} one @param {Stack | null} other */
const same = (one, other) => one === other || (alike(one, other) && one?.count === other?.count)

class Menu {
  /**
   * @param {Player} player
   * @param {number} id
   * @param {Cell[]} own The window's own slots, which come before the player's bag and hotbar.
   * @param {Cell[]} [after]
   */
  constructor (player, id, own, after = []) {
    this.player = player
    this.id = id
    this.cells = [...own, ...cellsOf(player.slots, span(9, 45)), ...after]
    this.bag = span(own.length, own.length + 27)
    this.hotbar = span(own.length + 27, own.length + 36)
    this.stateId = 0
    /** @type {Stack | null} */
    this.cursor = null
    /** @type {Slots} What the client believes. */
    this.believed = []
    /** @type {Stack | null} */
    this.believedCursor = null
    /** @type {{button: number, slots: Set<number>} | null} */
    this.drag = null
    /** Where a shift-click from the bag or hotbar sends a stack first. @type {(stack: Stack) => number[] | null} */
    this.inlet = () => null
    this.closed = () => {}
    this.stillValid = () => true
  }

  /** @param {number} index */
  get (index) {
    const { slots, index: at } = this.cells[index]
    return slots[at] ?? null
  }

  /** @param {number} index @param {Stack | null} stack */
  set (index, stack) {
    const cell = this.cells[index]
    cell.slots[cell.index] = stack
    cell.changed?.()
  }

  /** @param {number} index @param {Stack} stack */
  accepts (index, stack) {
    const cell = this.cells[index]
    return !cell.taken && (cell.accepts?.(stack) ?? true)
  }

  /** Notes what the client predicted for its click, and corrects it. @param {any} click @param {boolean} stale */
  answer (click, stale) {
    for (const { location, item } of click.changedSlots) if (this.cells[location]) this.believed[location] = fromWire(item)
    this.believedCursor = fromWire(click.cursorItem)
    if (stale) this.sendAll()
    else this.sendChanges()
  }

  sendAll () {
    this.believed = this.cells.map((_, index) => this.get(index))
    this.believedCursor = this.cursor
    this.player.send('window_items', {
      windowId: this.id, stateId: this.nextState(), items: this.believed.map(toWire), carriedItem: toWire(this.cursor)
    })
  }

  sendChanges () {
    this.cells.forEach((_, index) => {
      if (!same(this.get(index), this.believed[index] ?? null)) this.sendSlot(index)
    })
    if (!same(this.cursor, this.believedCursor)) {
      this.believedCursor = this.cursor
      this.player.send('set_cursor_item', { contents: toWire(this.cursor) })
    }
  }

  /** @param {number} index */
  sendSlot (index) {
    this.believed[index] = this.get(index)
    this.player.send('set_slot', { windowId: this.id, stateId: this.nextState(), slot: index, item: toWire(this.get(index)) })
  }

  nextState () {
    this.stateId = (this.stateId + 1) & 0x7fff
    return this.stateId
  }
}

module.exports = { Menu, cellsOf }
