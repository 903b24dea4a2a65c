// A player's inventory and the window that is open on it. The server decides; clients are corrected.
const { click } = require('../clicks')
const { Menu, cellsOf } = require('../menu')
const { data } = require('../registry')
const { armourSlot, fromWire, sized, span, stow } = require('../stacks')
const { toNbt } = require('../text')

const OFF_HAND = 45
const STOWING_ORDER = [...span(36, 45), ...span(9, 36)]
const DIG_STATUS = { dropStack: 3, dropOne: 4, swapHands: 6 }
const TOOL_BROKE = 47

/** @type {Plugin['player']} */
exports.player = (player, serv) => {
  const slots = player.slots = /** @type {Slots} */ (Array(46).fill(null))
  player.hotbar = 0
  let windows = 0

  const armour = span(5, 9).map(index => ({ slots, index, accepts: (/** @type {Stack} */ stack) => armourSlot(stack) === index }))
  const grid = serv.craftingGrid(player, 2)
  const own = player.menu = new Menu(player, 0, [...grid.cells, ...armour], cellsOf(slots, [OFF_HAND]))
  own.closed = grid.empty
  own.inlet = stack => {
    const slot = armourSlot(stack)
    return slot && !slots[slot] ? [slot] : null
  }

  player.held = () => slots[36 + player.hotbar]
  player.hold = (/** @type {Stack | null} */ stack) => { slots[36 + player.hotbar] = stack }
  /** Returns what did not fit. */
  player.stow = (/** @type {Stack} */ stack) => stow(own, STOWING_ORDER, stack)
  player.giveOrDrop = (/** @type {Stack | null} */ stack) => player.toss(stack && player.stow(stack))

  player.useUpOne = () => {
    const held = player.held()
    if (held && player.gameMode !== 'creative') player.hold(sized(held, held.count - 1))
  }

  player.wearTool = () => {
    const held = player.held()
    const most = held && data.itemsByName[held.name].maxDurability
    if (!held || !most || player.gameMode === 'creative') return
    const others = (held.components ?? []).filter(({ type }) => type !== 'damage')
    const damage = (held.components?.find(({ type }) => type === 'damage')?.data ?? 0) + 1
    player.hold(damage < most ? { ...held, components: [...others, { type: 'damage', data: damage }] } : null)
    if (damage >= most) serv.toViewersAndSelf(player, 'entity_status', { entityId: player.id, entityStatus: TOOL_BROKE })
  }

  /** Opens a window on a block, which closes again when the block goes or the player does. */
  player.openMenu = (/** @type {import('vec3').Vec3} */ position, /** @type {number} */ type, /** @type {string} */ title, /** @type {import('../menu').Cell[]} */ cells) => {
    closeMenu()
    windows = windows % 100 + 1
    const menu = player.menu = new Menu(player, windows, cells)
    const { name } = serv.terrain.get(position)
    menu.stillValid = () => serv.terrain.get(position).name === name && player.position.distanceTo(position) < 9
    player.send('open_window', { windowId: menu.id, inventoryType: type, windowTitle: toNbt({ translate: title }) })
    menu.sendAll()
    return menu
  }

  function closeMenu () {
    const { menu } = player
    player.giveOrDrop(menu.cursor)
    menu.cursor = null
    menu.closed()
    player.menu = own
    if (menu === own) return
    // What the client believes of its bag carries over from the window that it closed.
    menu.bag.concat(menu.hotbar).forEach((index, nth) => { own.believed[9 + nth] = menu.believed[index] })
  }
  player.closeMenu = closeMenu
  player.on('leaving', closeMenu)
  player._client.on('close_window', () => {
    closeMenu()
    own.sendChanges()
  })

  player.on('tick', () => {
    if (!player.menu.stillValid()) {
      player.send('close_window', { windowId: player.menu.id })
      closeMenu()
    }
    player.menu.sendChanges()
  })

  player._client.on('window_click', (/** @type {any} */ packet) => {
    const { menu } = player
    if (packet.windowId !== menu.id) return
    const stale = packet.stateId !== menu.stateId
    if (player.gameMode !== 'spectator') click(menu, packet)
    menu.answer(packet, stale)
  })

  player._client.on('held_item_slot', (/** @type {any} */ { slotId }) => {
    if (slotId >= 0 && slotId < 9) player.hotbar = slotId
  })

  player._client.on('set_creative_slot', (/** @type {any} */ { slot, item }) => {
    if (player.gameMode !== 'creative') return own.sendAll()
    if (slot < 0) player.toss(fromWire(item))
    else if (slot >= 5 && slot <= OFF_HAND) own.believed[slot] = slots[slot] = fromWire(item)
  })

  player._client.on('block_dig', (/** @type {any} */ { status }) => {
    const held = player.held()
    if (status === DIG_STATUS.swapHands) {
      player.hold(slots[OFF_HAND])
      slots[OFF_HAND] = held
    } else if (held && (status === DIG_STATUS.dropOne || status === DIG_STATUS.dropStack)) {
      const count = status === DIG_STATUS.dropOne ? 1 : held.count
      player.hold(sized(held, held.count - count))
      player.toss(sized(held, count))
    }
  })

  player._client.on('use_item', (/** @type {any} */ { sequence }) => {
    const held = player.held()
    const slot = held && armourSlot(held)
    if (slot && held.count === 1) {
      player.hold(slots[slot])
      slots[slot] = held
    }
    player.acknowledge(sequence)
  })

  player.on('record', record => Object.assign(record, { slots: [...slots], hotbar: player.hotbar }))
  player.on('restore', record => {
    Object.assign(slots, record.slots)
    player.hotbar = record.hotbar
  })
}
