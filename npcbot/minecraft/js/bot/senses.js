// What the body knows. Each answer is one JSON value, because every property read over the bridge is a round trip.
const { crops } = require('../../../../game_api/knowledge/farming.json')
const { wholeOf } = require('./double_chests')
const { itemsOnGround } = require('./drops')
const { tally } = require('./inventory')
const { until, vec } = require('./job')
const { judge } = require('./ownership')
const { sectionsNear, bestBlocks } = require('./search')
const { statesOf } = require('./aiming')
const { creatures, describe, describeBlock, gazeOf, isInSight } = require('./sight')
const { Land, GROUND, GROWTH, LOG, LOOSE } = require('./wilderness')

/** @typedef {import('vec3').Vec3} Vec3 */

const MOST_JUDGED = 40
// Cutting a step down takes about as long as walking this many blocks.
const STEP_COST = 6
// And these for each log of a tree that must be felled whole, and for a block under sand or gravel.
const LOG_COST = 2
const LOOSE_COST = 20

/** How much more trouble than its distance a block is to gather. @param {Avatar} avatar @param {Land} land @param {Set<string>} [skipped] */
function gatheringCost ({ bot, trail }, land, skipped) {
  const floors = land.floors()
  const feet = Math.floor(bot.entity.position.y)
  /** @param {Vec3} at @param {number} budget */
  return (at, budget) => {
    const depth = Math.max(0, feet - at.y)
    const cost = land.exposed(at) ? 2 * depth : STEP_COST * (depth + 2)
    const key = String(at)
    if (cost >= budget || skipped?.has(key) || trail.has(key) || floors.has(key) || land.reserved(at)) return Infinity
    if (land.floods(at) || land.name(at.offset(0, -1, 0)) === 'lava' || !land.lowEnough(at) || !land.wild(at)) return Infinity
    return cost + land.tallTreeAt(at).length * LOG_COST + (LOOSE.test(land.name(at.offset(0, 1, 0))) ? LOOSE_COST : 0)
  }
}

/** @type {Record<string, Operation>} */
module.exports = {
  status: ({ bot }) => ({
    position: bot.entity.position.toArray(),
    yaw: bot.entity.yaw,
    health: bot.health,
    food: bot.food,
    held: bot.heldItem?.name ?? null,
    inventory: tally(bot.inventory.slots.slice(5)),
    worn: [...bot.inventory.slots.slice(5, 9), bot.inventory.slots[45]].filter(Boolean).map(item => item.name),
    free_slots: bot.inventory.emptySlotCount(),
    creative: bot.game.gameMode === 'creative',
    dimension: bot.game.dimension,
    uses_left: bot.heldItem?.maxDurability ? bot.heldItem.maxDurability - (bot.heldItem.durabilityUsed ?? 0) : null,
    time: bot.time.timeOfDay ?? 0,
    raining: Boolean(bot.isRaining),
    sleeping: Boolean(bot.isSleeping),
    biome: bot.registry.biomes[bot.world.getBiome(bot.entity.position.floored())]?.name ?? ''
  }),

  gear_of: ({ gear }, { player }) => [...gear.get(player) ?? []],

  // Items on the ground, nearest first.
  dropped: ({ bot }) => itemsOnGround(bot)
    .sort((one, other) => one.position.distanceTo(bot.entity.position) - other.position.distanceTo(bot.entity.position))
    .flatMap(entity => entity.getDroppedItem() ? [{ ...describe(entity), name: entity.getDroppedItem().name }] : []),

  crops: ({ bot }, query) => bestBlocks(bot, sectionsNear(bot, query.radius), query, () => 0).map(crop => ({
    ...describeBlock(crop),
    young: Number(bot.blockAt(crop.position, false).getProperties().age) < crops[/** @type {keyof crops} */ (crop.name)].ripe
  })),

  // Blocks with a clear line to its eyes.
  visible (avatar, query) {
    const { bot } = avatar
    const land = new Land(avatar)
    return bestBlocks(bot, sectionsNear(bot, query.radius), query, at => !isInSight(bot, at) || !wholeOf(land, at).equals(at) ? Infinity : 0).map(describeBlock)
  },

  creatures: ({ bot }) => creatures(bot).map(describe),

  mobs: avatar => creatures(avatar.bot)
    .filter(entity => entity.type !== 'player')
    .slice(0, MOST_JUDGED)
    .map(entity => ({ ...describe(entity), ...judge(avatar, entity) })),

  // For each position: its block's name, and whether that block is solid and wild.
  inspect (avatar, { positions }) {
    const land = new Land(avatar)
    return positions.map(vec).map((/** @type {Vec3} */ at) => [land.name(at), land.solid(at), land.wild(at) && !(land.solid(at) && land.floods(at))])
  },

  states_at: ({ bot }, { positions }) => positions.map((/** @type {Xyz} */ at) => statesOf(bot.blockAt(vec(at), false))),

  // For each position: the block as a command would name it, and a sign's lines. Null where nothing is loaded.
  async describe ({ bot }, { positions }, signal) {
    await until(() => positions.every((/** @type {Xyz} */ at) => bot.world.getColumnAt(vec(at))), 15_000, signal)
    return positions.map((/** @type {Xyz} */ at) => {
      const block = bot.blockAt(vec(at))
      if (!block) return null
      const usual = block.constructor.fromStateId(bot.registry.blocks[block.type].defaultState, 0).getProperties()
      const states = Object.entries(block.getProperties()).filter(([key, value]) => usual[key] !== value || key === 'half').map(pair => pair.join('='))
      const lines = block.name.endsWith('_sign') ? (block.getSignText()[0] ?? '').split('\n') : []
      return { block: block.name + (states.length ? `[${states}]` : ''), lines }
    })
  },

  keep_off (avatar, { zones }) {
    avatar.zones = zones.map((/** @type {[Xyz, number]} */ [centre, radius]) => ({ centre: vec(centre), radius }))
  },

  spare_steps ({ trail }, { steps }) {
    for (const feet of steps) trail.add(String(vec(feet).offset(0, -1, 0)))
  },

  reserve (avatar, { corners }) {
    avatar.site = corners && corners.map(vec)
  },

  // With a list, nothing else may be broken and nothing placed.
  confine (avatar, { breakable }) {
    avatar.breakable = breakable && new Set(breakable.map((/** @type {Xyz} */ at) => String(vec(at))))
  },

  last_seen: ({ bot }, { player }) => bot.players[player]?.entity ? null : bot.players[player]?.lastSeen?.toArray(),

  // A newcomer is shown to others a moment after they join.
  notice_player: ({ bot }, { name }, signal) => until(() => bot.players[name]?.entity, 1000, signal),

  blocks (avatar, query) {
    const { bot } = avatar
    const land = new Land(avatar)
    return bestBlocks(bot, sectionsNear(bot, query.radius), query, at => wholeOf(land, at).equals(at) ? 0 : Infinity).map(describeBlock)
  },

  gatherable (avatar, query) {
    const { bot } = avatar
    const skipped = new Set(query.skip.map((/** @type {Xyz} */ at) => String(vec(at))))
    return bestBlocks(bot, sectionsNear(bot, query.radius), query, gatheringCost(avatar, new Land(avatar), skipped)).map(describeBlock)
  },

  // For each kind of block that could be gathered, the cost of getting to the easiest one.
  survey (avatar, { radius }) {
    const { bot } = avatar
    const sections = sectionsNear(bot, radius)
    const cost = gatheringCost(avatar, new Land(avatar))
    const states = new Set(sections.flatMap(({ states }) => states ?? []))
    const names = new Set([...states].map(id => bot.registry.blocksByStateId[id].name))
    return Object.fromEntries([...names]
      .filter(name => [GROUND, GROWTH, LOG].some(kinds => kinds.test(name)))
      .flatMap(name => bestBlocks(bot, sections, { names: [name], radius, limit: 1 }, cost).map(best => [name, best.cost])))
  },

  // The creature or block that a player is looking at.
  gaze (avatar, { player }) {
    const { bot } = avatar
    const viewer = bot.players[player]?.entity
    return viewer && gazeOf(new Land(avatar), viewer, creatures(bot).filter(entity => entity !== viewer))
  }
}
