// Placing a block with given states. Where there is nothing to click, it puts dirt there for the moment.
const { WAYS, clicksFor, doubles, needsSupport, parseBlock, statesOf } = require('./aiming')
const { breakBlock } = require('./digging')
const { settle, until } = require('./job')
const { footing, holdBlock, placeBlock } = require('./placing')
const { FACES, Land } = require('./wilderness')

const PROP = 'dirt'
const LONGEST_PROP = 3

/** @typedef {import('vec3').Vec3} Vec3 */
/** @typedef {{at: Vec3, item: string, block?: string}} Order */
/** @typedef {{click: import('./aiming').Click, props: Vec3[]}} Approach The props are in the order in which to place them. */

/**
 * How a block could be placed now, if it could.
 * @param {Avatar} avatar @param {Order} order
 * @param {(at: Vec3) => boolean} isAwaited Whether a block is yet to come there, which saves a prop.
 * @param {(at: Vec3) => boolean} mayProp
 * @returns {Approach | undefined}
 */
function approachFor (avatar, { at, item, block = item }, isAwaited, mayProp) {
  const { bot } = avatar
  const land = new Land(avatar)
  const wanted = parseBlock(block)
  const isSolid = bot.registry.blocksByName[wanted.name]?.boundingBox === 'block'
  const options = clicksFor(wanted, isSolid).map(click => ({ click, against: at.minus(WAYS[click.face]) }))
  const direct = options.find(({ click, against }) => land.solid(against) && !(land.name(against) === item && doubles(click, bot.blockAt(against, false), item)))
  if (direct) return { click: direct.click, props: [] }
  const hasProps = bot.game.gameMode === 'creative' || bot.inventory.items().some((/** @type {any} */ each) => each.name === PROP && each.count >= LONGEST_PROP)
  if (!hasProps || needsSupport(wanted, isSolid) || options.some(({ against }) => isAwaited(against))) return undefined

  /** @param {Vec3} spot */
  const isFree = spot => !spot.equals(at) && /air$/.test(land.name(spot)) && mayProp(spot)
  const approaches = options.filter(({ against }) => isFree(against)).map(({ click, against }) => ({ click, props: [against] }))
  for (const { click, props } of approaches) {
    if (footing(bot, props[0], PROP)) return { click, props }
    if (props.length < LONGEST_PROP) approaches.push(...FACES.map(side => props[0].plus(side)).filter(isFree).map(spot => ({ click, props: [spot, ...props] })))
  }
  return undefined
}

/** @param {Avatar} avatar @param {Order} order @param {Approach} approach @param {AbortSignal} signal */
async function placeExactly (avatar, { at, item, block = item }, { click, props }, signal) {
  const { bot } = avatar
  const land = new Land(avatar)
  try {
    for (const prop of props) if (!await placeBlock(avatar, { at: prop, item: PROP }, signal)) return false
    if (!await placeBlock(avatar, { at, item, click }, signal)) return false
  } finally {
    // Not to be interrupted: nothing else knows that the props are there.
    for (const prop of props) if (land.name(prop) === PROP && bot.health > 0 && !bot._client.ended) await breakBlock(avatar, prop, new AbortController().signal)
  }
  const { states } = parseBlock(block)
  if (states.type === 'double') await holdBlock(bot, item)
  // A second click doubles a slab, or opens a door.
  if (states.type === 'double' || (states.open === 'true' && statesOf(bot.blockAt(at, false)).open === 'false')) {
    const held = bot.game.gameMode !== 'creative' && states.type && bot.heldItem
    if (bot.heldItem) await bot._genericPlace(bot.blockAt(at, false), WAYS.up, { forceLook: 'ignore', swingArm: 'right' })
    else await bot.activateBlock(bot.blockAt(at, false))
    await settle(bot)
    if (held) await until(() => bot.heldItem !== held, 500, signal)
  }
  return true
}

module.exports = { approachFor, placeExactly }
