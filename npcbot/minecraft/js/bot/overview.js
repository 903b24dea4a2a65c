// The world from above, for the console's map.
const { Vec3 } = require('vec3')
const { DOOR, isOpen } = require('./doors')
const { creatures, describe } = require('./sight')
const { feetOf } = require('./travel')
const { Land, SIDEWAYS } = require('./wilderness')

const ABOVE = 24
const BELOW = 24
const RAYS = 360
const NEAR_LEVELS = [-1, 1, -2, 2, -3, 3, -4, 4]
const UNSEEN = /^(.*air|barrier|light|(short_|tall_)?grass|(large_)?fern|vine)$/
const FLAT = /water|lava|snow|seagrass|kelp|bubble_column/
const FURNITURE = /_door$|_gate$|chest$|barrel|_bed$|^(soul_)?lantern|_fence$|_bars$|_pane$|crafting_table|furnace/
const SEEN_THROUGH = /glass|_bars$|_fence|_gate$|_sign$|lantern$|chest$|barrier/

/** @typedef {[ground: string | null, height: number, thing: string | null]} Column */
/** @type {Column} */
const NOTHING = [null, 0, null]
/** @type {WeakMap<object, number>} For each bot, how often its world has changed. */
const changes = new WeakMap()
/** @type {WeakMap<Avatar, {scene: string, columns: Map<string, Column>}>} What it has seen of a scene so far. */
const explored = new WeakMap()

/** @param {any} bot */
function changesOf (bot) {
  if (!changes.has(bot)) {
    changes.set(bot, 0)
    for (const event of ['blockUpdate', 'chunkColumnLoad']) bot.on(event, () => changes.set(bot, (changes.get(bot) ?? 0) + 1))
  }
  return changes.get(bot)
}

/** Whether it is indoors or underground. A tree is no roof. @param {Land} land */
function isRoofed (land) {
  const feet = feetOf(land.bot)
  const above = Array.from({ length: 2 * ABOVE }, (_, up) => land.kind(feet.x, feet.y + 2 + up, feet.z))
  const names = above.filter(kind => kind?.boundingBox === 'block' && !UNSEEN.test(kind.name)).map(kind => kind.name)
  const isTree = names.some(name => name.endsWith('_leaves'))
  return names.some(name => !isTree || !/_leaves$|_log$/.test(name))
}

/** An open door has a name of its own. @param {Land} land @param {Vec3} at */
const nameOnTheMap = (land, at) => `${DOOR.test(land.name(at)) && isOpen(land.bot.blockAt(at, false)) ? 'open_' : ''}${land.name(at)}`

/** The ground as seen from a height, and what stands on it. @param {Land} land @param {number} x @param {number} z @param {number} from @returns {Column} */
function columnAt (land, x, z, from) {
  let thing = null
  for (let y = from; y > from - ABOVE - BELOW; y--) {
    const kind = land.kind(x, y, z)
    if (!kind) break
    const { name, boundingBox } = kind
    if (name === 'air' || UNSEEN.test(name)) continue
    if (FLAT.test(name) || (boundingBox === 'block' && !FURNITURE.test(name))) return [name, y, thing]
    thing ??= nameOnTheMap(land, new Vec3(x, y, z))
  }
  return NOTHING
}

/**
 * Under a roof, the height from which a spot is shown: that of the eyes, or in solid rock that of a step just above or
 * below. Null for rock that faces no open space.
 * @param {Land} land @param {Vec3} at At the level of the eyes.
 */
function cutAt (land, at) {
  const isBuried = land.solid(at) && [0, -1].every(down => SIDEWAYS.every(side => land.solid(at.offset(side.x, down, side.z))))
  const isCeiling = land.solid(at) && !FURNITURE.test(land.name(at)) && [-1, -2].every(down => !land.solid(at.offset(0, down, 0)))
  if (!isBuried && !isCeiling) return at.y
  return NEAR_LEVELS.map(up => at.offset(0, up, 0)).find(each => !land.solid(each))?.y ?? null
}

/** Adds what is now in sight to what it has seen of the scene. @param {Avatar} avatar @param {Land} land @param {string} scene @param {number} radius */
function explore (avatar, land, scene, radius) {
  const { bot } = avatar
  const known = explored.get(avatar)
  const columns = known?.scene === scene ? known.columns : new Map()
  explored.set(avatar, { scene, columns })
  const eyes = bot.entity.position.clone()
  eyes.y = feetOf(bot).y + 1
  /** @type {Map<string, boolean>} */
  const blocksTheView = new Map()
  for (let ray = 0; ray < RAYS; ray++) {
    const [east, south] = [Math.cos(2 * Math.PI * ray / RAYS), Math.sin(2 * Math.PI * ray / RAYS)]
    for (let far = 0; far < radius; far += 0.3) {
      const at = eyes.offset(east * far, 0, south * far).floor()
      const key = `${at.x} ${at.z}`
      if (!blocksTheView.has(key)) {
        const column = columnAt(land, at.x, at.z, at.y)
        columns.set(key, column)
        blocksTheView.set(key, land.solid(at) && !SEEN_THROUGH.test(land.name(at)) && !column[2]?.startsWith('open_'))
      }
      if (blocksTheView.get(key)) break
    }
  }
  return columns
}

/** @type {Record<string, Operation>} */
const operations = {
  // Small enough to be asked for several times a second.
  whereabouts (avatar) {
    const { bot } = avatar
    return { ...describe(bot.entity), changes: changesOf(bot), is_roofed: isRoofed(new Land(avatar)), others: creatures(bot).map(describe) }
  },

  // Row by row from the north-west. `ground` and `things` have places in `names`, or -1. Under a roof it is cut at
  // `level`. With a `scene`, only what it has had in sight there is shown, until an empty one is given.
  overview (avatar, { x, z, size, scene }) {
    const land = new Land(avatar)
    const eyes = feetOf(avatar.bot).y + 1
    if (scene === '') explored.delete(avatar)
    const seen = scene ? explore(avatar, land, scene, size / 3) : null
    const isCut = Boolean(seen) || isRoofed(land)
    const columns = Array.from({ length: size * size }, (_, index) => {
      const [east, south] = [x + index % size, z + Math.floor(index / size)]
      if (seen) return seen.get(`${east} ${south}`) ?? NOTHING
      const from = isCut ? cutAt(land, new Vec3(east, eyes, south)) : eyes + ABOVE
      return from === null ? NOTHING : columnAt(land, east, south, from)
    })
    const names = [...new Set(columns.flatMap(([ground, , thing]) => [ground, thing]))].filter(Boolean)
    return {
      names,
      level: isCut ? eyes : null,
      ground: columns.map(([ground]) => names.indexOf(ground)),
      heights: columns.map(([, height]) => height),
      things: columns.map(([, , thing]) => names.indexOf(thing))
    }
  }
}

/** The block that the map shows at a spot. @param {Avatar} avatar @param {number} x @param {number} z */
function shownAt (avatar, x, z) {
  const land = new Land(avatar)
  const isCut = explored.has(avatar) || isRoofed(land)
  const eyes = feetOf(land.bot).y + 1
  const from = isCut ? cutAt(land, new Vec3(x, eyes, z)) ?? eyes : eyes + ABOVE
  const heights = Array.from({ length: ABOVE + BELOW }, (_, down) => new Vec3(x, from - down, z))
  return heights.find(at => !UNSEEN.test(land.name(at)))
}

module.exports = { FURNITURE, nameOnTheMap, operations, shownAt }
