// Jobs for the hands: crafting, setting a block down, equipping, eating, and using an item on a block.
const { breakBlock } = require('./digging')
const { carried, hold } = require('./inventory')
const { Failure, settle, sleep, vec, within } = require('./job')
const { holdBlock, placeBlock } = require('./placing')
const { GoalWhere, feetOf, goalToTouch, travel, tryTravel, canTouch } = require('./travel')
const { Land } = require('./wilderness')

/** @typedef {import('vec3').Vec3} Vec3 */

/** @type {[RegExp, string][]} */
const WORN_ON = [[/_helmet$/, 'head'], [/_chestplate$|^elytra$/, 'torso'], [/_leggings$/, 'legs'], [/_boots$/, 'feet'], [/^shield$/, 'off-hand']]

/** Somewhere within reach to set a block down, out of everyone's way. @param {Avatar} avatar @returns {Vec3[]} */
function freeSpots (avatar) {
  const { bot, trail } = avatar
  const land = new Land(avatar)
  const feet = feetOf(bot)
  const spots = [-2, -1, 0, 1, 2].flatMap(x => [-2, -1, 0, 1, 2].flatMap(z => [0, 1, -1].map(y => feet.offset(x, y, z))))
  return spots
    .filter(spot => {
      const floor = spot.offset(0, -1, 0)
      const middle = spot.offset(0.5, 0, 0.5)
      const taken = Object.values(bot.entities).some((/** @type {any} */ { name, position }) => name !== 'item' && position.distanceTo(middle) < 1.2)
      const firm = bot.blockAt(floor, false)?.shapes.join() === '0,0,0,1,1,1' && !bot.pathfinder.movements.interactableBlocks.has(land.name(floor))
      return /air$/.test(land.name(spot)) && firm && !taken && !land.keptOff(spot) && !land.reserved(spot) && !trail.has(String(floor)) && canTouch(bot, bot.entity.position, spot)
    })
    .sort((one, other) => one.distanceTo(feet) + Math.abs(one.y - feet.y) - other.distanceTo(feet) - Math.abs(other.y - feet.y))
}

/** In a tunnel there is no room until some is cut from the wall. @param {Avatar} avatar @param {AbortSignal} signal */
async function cutNiche (avatar, signal) {
  const { bot, trail } = avatar
  const land = new Land(avatar)
  const niche = [[1, 0], [-1, 0], [0, 1], [0, -1]].flatMap(([x, z]) => [1, 0].map(y => feetOf(bot).offset(x, y, z))).find(at =>
    land.solid(at) && land.solid(at.offset(0, -1, 0)) && !trail.has(String(at)) && land.wild(at) && !land.floods(at))
  if (!niche) throw new Failure('no_room')
  await breakBlock(avatar, niche, signal)
  return niche
}

/** @type {Record<string, Operation>} */
module.exports = {
  // `grid` has an item's name, or null, for each square.
  async craft ({ bot }, { grid, result, count, table }, signal) {
    if (table) await travel(bot, goalToTouch(bot, vec(table)), signal)
    /** @param {string | null} name */
    const id = name => name ? bot.registry.itemsByName[name].id : -1
    const recipe = { inShape: grid.map((/** @type {string[]} */ row) => row.map(name => ({ id: id(name) }))), result: { id: id(result), count } }
    try {
      await within(bot.craft(recipe, 1, table && bot.blockAt(vec(table))), 6000, table ? 'protected' : 'fault')
    } finally {
      // Closing the window returns whatever is left in the grid.
      await bot.closeWindow(bot.currentWindow ?? bot.inventory)
      await settle(bot)
      await bot._syncWindow(bot.inventory)
    }
  },

  async set_down (avatar, { item }, signal) {
    const { bot, site } = avatar
    const land = new Land(avatar)
    if (site && land.reserved(feetOf(bot))) await tryTravel(bot, new GoalWhere(bot.entity.position, 32, feet => !land.reserved(feet.floored())), signal, { errand: true })
    const spot = freeSpots(avatar)[0] ?? await cutNiche(avatar, signal)
    if (!await placeBlock(avatar, { at: spot, item }, signal)) throw new Failure('protected')
    await sleep(100, signal)
    return spot.toArray()
  },

  async equip ({ bot }, { item }) {
    await bot.equip(carried(bot, item), WORN_ON.find(([kind]) => kind.test(item))?.[1] ?? 'hand')
    await settle(bot)
  },

  async eat ({ bot }, { item }) {
    await hold(bot, item)
    await bot.consume().catch(() => {})
    await settle(bot)
  },

  // Clicks the top of a block with an item, as to till or to sow.
  async apply ({ bot }, { at, item }, signal) {
    if (bot.game.gameMode === 'adventure') throw new Failure('adventure')
    await travel(bot, goalToTouch(bot, vec(at)), signal)
    await holdBlock(bot, item)
    await bot.activateBlock(bot.blockAt(vec(at)))
    // The inventory is updated on the next tick.
    await sleep(100, signal)
    await settle(bot)
  }
}
