// Jobs for the hands: crafting, setting a block down, equipping, eating and handing over.
const { approach } = require('./approach')
const { breakBlock } = require('./digging')
const { carried, hold } = require('./inventory')
const { Failure, settle, sleep, until, vec, within } = require('./job')
const { placeBlock } = require('./placing')
const { feetOf, goalBeside, goalToTouch, isBlocked, travel, canTouch } = require('./travel')
const { Land } = require('./wilderness')

/** @typedef {import('vec3').Vec3} Vec3 */

const THROWN_DELAY_MS = 2000
/** @type {[RegExp, string][]} */
const WORN_ON = [[/_helmet$/, 'head'], [/_chestplate$|^elytra$/, 'torso'], [/_leggings$/, 'legs'], [/_boots$/, 'feet'], [/^shield$/, 'off-hand']]

/** The pitch at which a thrown item comes to rest this far ahead and this much higher. @param {number} distance @param {number} rise */
function throwingPitch (distance, rise) {
  /** @param {number} pitch */
  function range (pitch) {
    let [x, y, forward, upward] = [0, 1.32, 0.3 * Math.cos(pitch), 0.3 * Math.sin(pitch) + 0.1]
    while (y > rise || upward > 0) {
      upward -= 0.04
      ;[x, y, forward, upward] = [x + forward, y + upward, forward * 0.98, upward * 0.98]
    }
    return x + forward * 1.4
  }
  const pitches = Array.from({ length: 21 }, (_, step) => -1.4 + step / 10)
  return pitches.reduce((best, pitch) => Math.abs(range(pitch) - distance) < Math.abs(range(best) - distance) ? pitch : best)
}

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
      return /air$/.test(land.name(spot)) && firm && !taken && !land.keptOff(spot) && !trail.has(String(floor)) && canTouch(bot, bot.entity.position, spot)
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

  // Returns how many the player picked up.
  async hand_over ({ bot }, { entity: id, items }, signal) {
    // Any closer and the thrower would pick them up again.
    const apart = (/** @type {Vec3} */ at) => goalBeside(bot, at, 3.2, feet => Math.max(Math.abs(feet.x - at.x), Math.abs(feet.z - at.z)) >= 1.9 && Math.abs(feet.y - at.y) < 1.1)
    const player = await approach(bot, id, apart, signal).catch(error =>
      isBlocked(error) ? approach(bot, id, at => goalBeside(bot, at, 3.2), signal) : Promise.reject(error))
    await until(() => Math.hypot(bot.entity.velocity.x, bot.entity.velocity.z) < 0.01, 500, signal)
    const { x, y, z } = player.position.minus(bot.entity.position)
    await bot.look(Math.atan2(-x, -z), throwingPitch(Math.hypot(x, z) + 0.2, y), true)
    await sleep(120, signal)

    const lying = new Set(Object.keys(bot.entities).map(Number))
    let received = 0
    /** @param {any} packet */
    const count = packet => { if (packet.collectorEntityId === id && !lying.has(packet.collectedEntityId)) received += packet.pickupItemCount }
    bot._client.on('collect', count)
    try {
      let thrown = 0
      for (const [name, amount] of Object.entries(/** @type {Record<string, number>} */ (items))) {
        const worn = carried(bot, name)
        if (worn.slot < 9 || worn.slot === 45) await bot.putAway(worn.slot)
        await bot.toss(worn.type, null, amount)
        await settle(bot)
        thrown += amount
      }
      await bot.lookAt(player.position.offset(0, 1.6, 0), true)
      await until(() => received >= thrown, THROWN_DELAY_MS + 2500, signal)
      await sleep(100, signal)
      return received
    } finally {
      bot._client.off('collect', count)
    }
  }
}
