// Putting one block in one place.
const Item = require('prismarine-item')
const { Vec3 } = require('vec3')
const { WAYS } = require('./aiming')
const { breakBlock } = require('./digging')
const { hold } = require('./inventory')
const { Failure, settle, sleep, until, centreOf } = require('./job')
const { FACES } = require('./wilderness')

const GIVES_WAY = /^(.*air|water|short_grass|grass|fern|dead_bush|vine)$/
const ON_THE_FLOOR = /_(door|bed|sapling|sign|carpet|pressure_plate|fence_gate)$|^(torch|water_bucket)$/
/** @type {Record<string, number>} */
const YAW = { north: 0, west: Math.PI / 2, south: Math.PI, east: -Math.PI / 2 }

/** Takes a stack from the creative inventory. @param {any} bot @param {string} name @param {number} count */
async function conjure (bot, name, count) {
  const { id, stackSize } = bot.registry.itemsByName[name]
  const Stack = /** @type {any} */ (Item)(bot.registry)
  for (let left = count; left > 0; left -= stackSize) {
    const slot = bot.inventory.firstEmptyInventorySlot()
    if (slot === null) throw new Failure('full')
    const item = new Stack(id, Math.min(left, stackSize))
    // bot.creative.setInventorySlot waits 400 ms a slot for a refusal that the round trip below shows at once.
    bot._client.write('set_creative_slot', { slot, item: Stack.toNotch(item) })
    bot._setSlot(slot, item)
  }
  await settle(bot)
}

/** @type {WeakMap<object, Set<string>>} For each bot, what it took from the creative inventory only to place it. */
const borrowed = new WeakMap()

/** @param {any} bot @param {string} name */
async function holdBlock (bot, name) {
  if (bot.game.gameMode === 'creative' && !bot.inventory.items().some((/** @type {any} */ item) => item.name === name)) {
    const names = borrowed.get(bot) ?? new Set()
    // A building may have more kinds of block than there are slots.
    const spare = !bot.inventory.emptySlotCount() && bot.inventory.items().find((/** @type {any} */ item) => item.count === 1 && names.has(item.name))
    if (spare) bot._setSlot(spare.slot, null)
    await conjure(bot, name, 1)
    borrowed.set(bot, names.add(name))
  }
  await hold(bot, name)
}

/** The face of a neighbour to place against, as the way from it to the cell. @param {any} bot @param {Vec3} at @param {string} item */
function footing (bot, at, item) {
  const faces = ON_THE_FLOOR.test(item) ? [new Vec3(0, 1, 0)] : FACES.toSorted((one, other) => other.y - one.y)
  // Against a ceiling, stairs would hang upside down.
  const firm = faces.filter(face => !(face.y < 0 && item.endsWith('_stairs')) && bot.blockAt(at.minus(face), false)?.boundingBox === 'block')
  return firm.find(face => !isClickable(bot, bot.blockAt(at.minus(face), false))) ?? firm[0]
}

/** From 1.21.2 to 1.21.5 mineflayer tells of sneaking only by a packet that servers do not yet go by. @param {any} bot @param {boolean} down */
function sneak (bot, down) {
  if (bot.getControlState('sneak') === down) return
  bot.setControlState('sneak', down)
  if (bot.registry.version['>=']('1.21.2') && bot.registry.version['<']('1.21.6')) {
    bot._client.write('entity_action', { entityId: bot.entity.id, actionId: down ? 0 : 1, jumpBoost: 0 })
  }
}

/** Whether a click would use the block, unless made while sneaking. @param {any} bot @param {any} block */
const isClickable = (bot, { name }) => bot.pathfinder.movements.interactableBlocks.has(name) || /_(door|gate|bed|trapdoor)$/.test(name)

/** The point of a block's face that is level with a point of the cube beyond it. @param {Vec3} point @param {Vec3} face */
function onTheFace (point, face) {
  const [x, y, z] = face.toArray().map((way, axis) => way ? (way + 1) / 2 : point.toArray()[axis])
  return new Vec3(x, y, z)
}

/**
 * @param {Avatar} avatar
 * @param {{at: Vec3, item: string, facing?: string | null, click?: import('./aiming').Click}} cell
 *   `facing` is the way that the placer looks. With `click`, it takes that face and no other.
 * @param {AbortSignal} signal
 * @returns {Promise<boolean>} Whether the server let it stand.
 */
async function placeBlock (avatar, { at, item, facing, click }, signal) {
  const { bot } = avatar
  if (bot.game.gameMode === 'adventure') throw new Failure('adventure')
  const plant = bot.blockAt(at, false)
  if (!GIVES_WAY.test(plant.name)) {
    if (plant.boundingBox === 'block') return false
    await breakBlock(avatar, at, signal)
  }
  const face = click ? WAYS[click.face] : footing(bot, at, item)
  if (!face) return false
  await holdBlock(bot, item)
  const stack = bot.game.gameMode !== 'creative' && bot.heldItem
  const against = bot.blockAt(at.minus(face), false)
  const before = bot.blockAt(at, false).stateId
  const look = click?.look ?? facing
  const yaw = click?.yaw ?? (look ? YAW[look] ?? bot.entity.yaw : undefined)
  const pitch = look ? WAYS[look].y * Math.PI / 2 : 0
  await (yaw === undefined ? bot.lookAt(centreOf(at).minus(face.scaled(0.5)), true) : bot.look(yaw, pitch, true))
  // A blueprint may have any block to be clicked. But a chest placed while sneaking does not join the one beside it.
  sneak(bot, isClickable(bot, against) || (Boolean(click) && !item.endsWith('chest')))
  const delta = click?.cursor && onTheFace(click.cursor, face)
  try {
    // The look reaches the server on the next tick. This also keeps to a pace that a person could.
    await sleep(yaw !== undefined || item === 'water_bucket' ? 110 : 60, signal)
    if (item === 'water_bucket') bot.activateItem()
    else await bot._genericPlace(against, face, { forceLook: 'ignore', swingArm: 'right', half: 'bottom', delta })
    await settle(bot)
  } finally {
    sneak(bot, false)
  }
  // A click is answered at once. What is poured shows only at the end of the tick.
  const placed = await until(() => bot.blockAt(at, false).stateId !== before, item === 'water_bucket' ? 500 : -1, signal)
  // The server tells of the smaller stack only on its next tick, and the next block must not be tried with an empty hand.
  if (placed && stack) await until(() => bot.heldItem !== stack, 500, signal)
  return placed
}

module.exports = { conjure, footing, holdBlock, placeBlock, sneak }
