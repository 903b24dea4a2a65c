// Furnaces, at Mojang's pace: ten seconds an item.
const { products, fuel_ticks: fuelTicks } = require('../../../../../game_api/knowledge/smelting.json')
const { alike, limitOf, sized } = require('../stacks')
const { changed } = require('../states')
const { keyOf, positionOf } = require('../terrain')

const FURNACE_WINDOW = 14
const TICKS_AN_ITEM = 200
const [INPUT, FUEL, OUTPUT] = [0, 1, 2]

/** @param {string} names @param {Stack | null} stack */
const isAmong = (names, stack) => stack && new RegExp(`^(${names})$`).test(stack.name)
/** @param {Stack | null} stack */
const productOf = stack => Object.entries(products).find(([, inputs]) => isAmong(inputs, stack))?.[0]
/** @param {Stack | null} stack */
const burnTimeOf = stack => Object.entries(fuelTicks).find(([names]) => isAmong(names, stack))?.[1] ?? 0

/** One tick. @param {{slots: Slots, burning?: number, burnTime?: number, cooked?: number}} furnace */
function cook (furnace) {
  const { slots } = furnace
  const [input, fuel, output] = slots
  const name = productOf(input)
  const next = name && { name, count: (output?.count ?? 0) + 1 }
  const possible = input && next && (!output || (alike(output, next) && next.count <= limitOf(next)))
  furnace.burning = Math.max(0, (furnace.burning ?? 0) - 1)
  if (!furnace.burning && possible && fuel && burnTimeOf(fuel)) {
    furnace.burning = furnace.burnTime = burnTimeOf(fuel)
    slots[FUEL] = sized(fuel, fuel.count - 1)
  }
  furnace.cooked = furnace.burning && possible ? (furnace.cooked ?? 0) + 1 : 0
  if (!possible || furnace.cooked < TICKS_AN_ITEM) return
  furnace.cooked = 0
  slots[INPUT] = sized(input, input.count - 1)
  slots[OUTPUT] = next
}

/** @type {Plugin['server']} */
exports.server = serv => {
  const { terrain } = serv
  serv.containers.push([/^furnace$/, 3])

  serv.onUse(/^furnace$/, (player, position) => {
    const slots = serv.slotsAt(position)
    const menu = player.openMenu(position, FURNACE_WINDOW, 'container.furnace', [
      { slots, index: INPUT },
      { slots, index: FUEL, accepts: (/** @type {Stack} */ stack) => burnTimeOf(stack) > 0 },
      { slots, index: OUTPUT, accepts: () => false }
    ])
    menu.inlet = (/** @type {Stack} */ stack) => productOf(stack) ? [INPUT] : burnTimeOf(stack) ? [FUEL] : null
    const gauges = () => {
      const { burning = 0, burnTime = 0, cooked = 0 } = terrain.contents.get(keyOf(position)) ?? {}
      for (const [property, value] of [burning, burnTime, cooked, TICKS_AN_ITEM].entries()) player.send('craft_progress_bar', { windowId: menu.id, property, value })
    }
    player.on('tick', gauges)
    menu.closed = () => player.off('tick', gauges)
    return true
  })

  serv.on('tick', () => {
    for (const [key, furnace] of terrain.contents) {
      if (furnace.slots?.length !== 3 || !(furnace.burning || (furnace.slots[INPUT] && furnace.slots[FUEL]))) continue
      cook(furnace)
      const position = positionOf(key)
      serv.putBlock(position, changed(terrain.get(position), { lit: String(furnace.burning > 0) }))
    }
  })
}
