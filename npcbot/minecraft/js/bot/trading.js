// What a trader must know of items: who threw each, who picked it up, and which are not as they were made.
const { createHash } = require('node:crypto')
const { itemsOnGround } = require('./drops')
const { settle, until } = require('./job')

// No packet says who threw an item. It appears just under the thrower's eyes, who may have moved since we last heard.
const HAND = { height: 1.2, above: 0.9, around: 1.2 }
const TOO_CLOSE_TO_TELL = 0.35
const MOST_PICKUPS = 500
// The inventory is updated on the tick after a pick-up, and a payment comes in parts.
const QUIET_MS = 150

/** An item's name, with a mark after it if it is worn, enchanted, renamed or filled. @param {any} item @returns {string} */
function kindOf ({ name, components = [], nbt }) {
  const tags = Object.entries(nbt?.value ?? {}).filter(([key, tag]) => key !== 'Damage' || tag.value)
  if (!components.length && !tags.length) return name
  return `${name}#${createHash('sha256').update(JSON.stringify([components, tags], (_, value) => typeof value === 'bigint' ? String(value) : value)).digest('hex').slice(0, 8)}`
}

/** Who may have thrown an item that has just appeared. @param {Avatar} avatar @param {any} item @returns {string[]} */
function throwersOf ({ bot, isThrowing }, { position }) {
  const near = Object.values(bot.players)
    .filter((/** @type {any} */ { entity }) => entity && Math.abs(position.y - entity.position.y - HAND.height) < HAND.above)
    .map((/** @type {any} */ { username, entity }) => ({ username, away: entity.position.xzDistanceTo(position) }))
    .filter(({ username, away }) => away < HAND.around && (isThrowing || username !== bot.username))
  if (near.some(({ username }) => username === bot.username)) return [bot.username]
  const nearest = Math.min(...near.map(({ away }) => away))
  return near.filter(({ away }) => away < nearest + TOO_CLOSE_TO_TELL).map(({ username }) => username)
}

/** Each connection needs its own listeners. @param {Avatar} avatar */
function watchItems (avatar) {
  const { bot } = avatar
  bot.on('entitySpawn', (/** @type {any} */ entity) => {
    if (entity.name === 'item') Object.assign(entity, { throwers: throwersOf(avatar, entity), appeared: Date.now() })
  })
  bot._client.on('collect', (/** @type {any} */ { collectedEntityId, collectorEntityId, pickupItemCount: count }) => {
    const [entity, collector] = [bot.entities[collectedEntityId], bot.entities[collectorEntityId]]
    const item = entity?.name === 'item' && entity.getDroppedItem()
    if (!item || !collector) return
    if (collector === bot.entity || entity.throwers?.length) avatar.pickedUpAt = Date.now()
    const by = collector === bot.entity ? bot.username : collector.username ?? collector.name
    const [throwers, last] = [entity.throwers ?? [], avatar.pickups.at(-1)]
    if (last && last.item === item.name && last.by === by && String(last.throwers) === String(throwers)) last.count += count
    else avatar.pickups = [...avatar.pickups.slice(-MOST_PICKUPS), { item: item.name, count, by, throwers }]
  })
  bot.on('death', () => { avatar.diedAt = Date.now() })
}

/** By the drop key, which leaves nothing on the cursor to be lost with the connection. @param {any} bot @param {string} kind @param {number} count */
async function throwExactly (bot, kind, count) {
  for (const { slot, count: there } of bot.inventory.items().filter((/** @type {any} */ item) => kindOf(item) === kind)) {
    if (count >= there) await bot.clickWindow(slot, 1, 4)
    else for (let left = count; left > 0; left--) await bot.clickWindow(slot, 0, 4)
    count -= there
  }
}

/** @type {Record<string, Operation>} */
const senses = {
  // Each pick-up is told once. From now on it neither eats nor builds with `goods`.
  async pockets (avatar, { goods }, signal) {
    const { bot } = avatar
    avatar.goods = new Set(goods)
    if (avatar.pickups.length) await settle(bot)
    await until(() => Date.now() - avatar.pickedUpAt > QUIET_MS, 3000, signal)
    /** @type {Record<string, number>} */
    const items = {}
    for (const item of bot.inventory.items()) items[kindOf(item)] = (items[kindOf(item)] ?? 0) + item.count
    const lying = itemsOnGround(bot).filter(entity => entity.getDroppedItem()).map(entity => ({
      item: entity.getDroppedItem().name,
      position: entity.position.toArray(),
      entity: entity.id,
      throwers: entity.throwers ?? [],
      age_s: (Date.now() - (entity.appeared ?? 0)) / 1000
    }))
    return { items, lying, pickups: avatar.pickups.splice(0), free_slots: bot.inventory.emptySlotCount(), alive_s: (Date.now() - avatar.diedAt) / 1000 }
  }
}

module.exports = { watchItems, throwExactly, senses }
