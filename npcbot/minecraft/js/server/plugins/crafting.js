// Crafting, in the inventory's 2x2 grid and at a table.
const { productOf } = require('../recipes')
const { sized } = require('../stacks')

const CRAFTING_WINDOW = 12
/** @type {Record<string, string>} */
const LEFT_BEHIND = { milk_bucket: 'bucket', honey_bottle: 'glass_bottle' }

/** @type {Plugin['server']} */
exports.server = serv => {
  /** A window's first slots: the product, then the grid. */
  serv.craftingGrid = (/** @type {Player} */ player, /** @type {number} */ width) => {
    /** @type {Slots} */
    const grid = Array(width * width).fill(null)
    /** @type {Slots} */
    const product = [null]

    // Mojang's server sends the product after every change to the grid, even an empty one, and mineflayer waits for it.
    function changed () {
      product[0] = productOf(grid)
      player.menu.sendSlot(0)
    }

    function taken () {
      grid.forEach((stack, index) => {
        if (!stack) return
        grid[index] = sized(stack, stack.count - 1)
        if (LEFT_BEHIND[stack.name]) player.giveOrDrop({ name: LEFT_BEHIND[stack.name], count: 1 })
      })
      changed()
    }

    function empty () {
      grid.forEach(player.giveOrDrop)
      grid.fill(null)
      product[0] = null
    }

    return { cells: [{ slots: product, index: 0, taken }, ...grid.map((_, index) => ({ slots: grid, index, changed }))], empty }
  }

  serv.onUse(/^crafting_table$/, (player, position) => {
    const { cells, empty } = serv.craftingGrid(player, 3)
    player.openMenu(position, CRAFTING_WINDOW, 'container.crafting', cells).closed = empty
    return true
  })
}
