// give, clear and item.
const { data } = require('../registry')
const { limitOf, sized } = require('../stacks')
const { toNbt } = require('../text')
const { Mistake, nameOf, parseJson } = require('./line')

/** @type {Record<string, number>} */
const WORN = { 'armor.head': 5, 'armor.chest': 6, 'armor.legs': 7, 'armor.feet': 8, 'weapon.offhand': 45 }

/** @param {Stack} stack */
const shown = stack => `[${data.itemsByName[stack.name].displayName}]`

/** A slot's name in a command, as a slot of the inventory window. @param {Player} player @param {string} name */
function slotOf (player, name) {
  if (name === 'weapon' || name === 'weapon.mainhand') return 36 + player.hotbar
  const [, part, digits] = /^(hotbar|inventory|container)\.(\d+)$/.exec(name) ?? []
  const number = Number(digits) + (part === 'inventory' ? 9 : 0)
  if (number < (part === 'hotbar' ? 9 : 36)) return number < 9 ? 36 + number : number
  if (Object.hasOwn(WORN, name)) return WORN[name]
  throw new Mistake(`Unknown slot '${name}'`)
}

/** @param {Server} serv */
module.exports = serv => {
  /** From a component as a command writes it to the same as the protocol does. */
  serv.itemComponents = {
    damage: Number,
    custom_name: (/** @type {string} */ json) => toNbt(parseJson(json))
  }

  serv.command('give', line => {
    const [players, item] = [line.players(), line.item()]
    const count = line.more ? line.integer(1, limitOf(item) * 100) : 1
    for (const player of players) {
      for (let left = count; left > 0; left -= limitOf(item)) player.giveOrDrop(sized(item, Math.min(left, limitOf(item))))
      player.menu.sendChanges()
    }
    return `Gave ${count} ${shown(item)} to ${nameOf(players, 'players')}`
  })

  serv.command('clear', (line, source) => {
    const players = (line.more || !source.player ? line.selection() : [source.player]).filter(({ type }) => type === 'player')
    const item = line.more ? line.item() : null
    const most = line.more ? line.integer(0, 2 ** 31) : Infinity
    if (!players.length) throw new Mistake('No player was found')
    let found = 0
    for (const { slots, menu } of /** @type {Player[]} */ (players)) {
      let allowance = most
      slots.forEach((stack, index) => {
        if (!stack || (item && stack.name !== item.name)) return
        const removed = Math.min(allowance, stack.count)
        found += most ? removed : stack.count
        allowance -= removed
        slots[index] = sized(stack, stack.count - removed)
      })
      menu.sendChanges()
    }
    const who = `${players.length === 1 ? 'player ' : ''}${nameOf(players, 'players')}`
    if (!found) throw new Mistake(`No items were found on ${who}`)
    return most ? `Removed ${found} item(s) from ${who}` : `Found ${found} matching item(s) on ${who}`
  })

  serv.command('item', line => {
    line.choice('replace')
    const position = line.choice('block', 'entity') === 'block' ? line.blockPosition() : null
    const players = position ? [] : line.players()
    const slot = line.word()
    line.choice('with')
    const item = line.item()
    const stack = item.name === 'air' ? null : sized(item, line.more ? line.integer(1, limitOf(item)) : 1)
    if (!position) {
      for (const player of players) player.slots[slotOf(player, slot)] = stack
      return `Replaced a slot on ${nameOf(players, 'entities')} with ${shown(item)}`
    }
    const where = position.toArray().join(', ')
    const slots = serv.slotsAt(position)
    if (!slots) throw new Mistake(`Target position ${where} is not a container`)
    const index = Number(/^container\.(\d+)$/.exec(slot)?.[1])
    if (!(index < slots.length)) throw new Mistake(`The target does not have slot ${slot}`)
    slots[index] = stack
    return `Replaced a slot at ${where} with ${shown(item)}`
  })
}
