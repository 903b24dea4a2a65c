// What may be dug. The protocol does not say who placed a block, so these rules stand in:
// a block is wild if it is of a kind that the game generates and nothing built lies within two blocks of it,
// and a log is wild only as part of a tree with living leaves.
const { Vec3 } = require('vec3')
// The planner reads the same lists. "neutral" is neither gathered nor a sign of a building: scenery, and what a miner leaves.
const kinds = require('../../../../game_api/knowledge/wilderness.json')

const [GROUND, GROWTH, LOG, NEUTRAL] = [kinds.ground, kinds.growth, kinds.log, kinds.neutral].map(names => new RegExp(names))
const LOOSE = /^(red_)?sand$|^gravel$/
// They look like plants in the data, but someone has put them there.
const PLACED = /^(wheat|carrots|potatoes|beetroots|nether_wart|redstone_wire|tripwire|structure_void)$|_(stem|crop|torch)$/
const CLEARANCE = 2
const LARGEST_TREE = 200
const CLIMBING_REACH = 6

/** A quick view of the loaded world. `blockAt` builds a large object for every call. */
class Land {
  /** @param {Avatar} avatar */
  constructor ({ bot, zones, breakable, site }) {
    this.site = site
    this.breakable = breakable
    this.bot = bot
    this.zones = zones
    /** @type {Map<string, Vec3[]>} */
    this.trees = new Map()
  }

  /** The blocks that players are standing on. */
  floors () {
    return new Set(Object.values(this.bot.players).map((/** @type {any} */ { entity }) => String(entity?.position.offset(0, -0.5, 0).floored())))
  }

  /** The registry's entry for the block, or null where nothing is loaded. @param {number} x @param {number} y @param {number} z */
  kind (x, y, z) {
    const column = this.bot.world.getColumn(x >> 4, z >> 4)
    return column ? this.bot.registry.blocksByStateId[column.getBlockStateId({ x: x & 15, y, z: z & 15 })] : null
  }

  /** @param {Vec3} at @returns {string} */
  name ({ x, y, z }) {
    return this.kind(x, y, z)?.name ?? 'barrier'
  }

  /** @param {Vec3} at */
  solid ({ x, y, z }) {
    return this.kind(x, y, z)?.boundingBox !== 'empty'
  }

  /** @param {Vec3} at */
  liquid (at) {
    return /^(water|lava|bubble_column|kelp|kelp_plant|seagrass|tall_seagrass)$/.test(this.name(at))
  }

  /** @param {Vec3} at */
  exposed (at) {
    return FACES.some(side => !this.solid(at.plus(side)))
  }

  /** Whether taking the block away would let in water or lava. @param {Vec3} at */
  floods (at) {
    return FACES.some(side => side.y >= 0 && this.liquid(at.plus(side)))
  }

  /** @param {Vec3} at */
  keptOff (at) {
    return this.zones.some(({ centre, radius }) => centre.xzDistanceTo(at) <= radius)
  }

  /** Whether this is on, or just under, the ground where it is about to build. @param {Vec3} at */
  reserved (at) {
    return this.site !== null && at.max(this.site[0]).min(this.site[1]).equals(at)
  }

  /** @param {Vec3} at */
  wild (at) {
    if (this.keptOff(at)) return false
    if (this.breakable) return this.breakable.has(String(at))
    const name = this.name(at)
    if (LOG.test(name)) return this.treeAt(at).length > 0
    if (name.endsWith('_leaves') && !this.living(at)) return false
    return (GROUND.test(name) || GROWTH.test(name)) && !this.builtNear(at, CLEARANCE)
  }

  /** Terracotta is ground in the badlands, and a building anywhere else. @param {number} x @param {number} y @param {number} z */
  built (x, y, z) {
    const { registry, world } = this.bot
    const kind = this.kind(x, y, z)
    if (kind?.name.endsWith('terracotta') && !/badlands/.test(registry.biomes[world.getBiome(new Vec3(x, y, z))]?.name)) return true
    return Boolean(kind) && !isNatural(registry, kind)
  }

  /** @param {Vec3} at @param {number} range */
  builtNear ({ x, y, z }, range) {
    for (let dx = -range; dx <= range; dx++) {
      for (let dy = -range; dy <= range; dy++) {
        for (let dz = -range; dz <= range; dz++) {
          if (this.built(x + dx, y + dy, z + dz)) return true
        }
      }
    }
    return false
  }

  /** Leaves that a player placed are "persistent". @param {Vec3} at */
  living (at) {
    const name = this.name(at)
    return name.endsWith('_wart_block') || (name.endsWith('_leaves') && String(this.bot.blockAt(at, false).getProperties().persistent) === 'false')
  }

  /** The logs of the tree that a log is part of. None if it is no tree. @param {Vec3} start @returns {Vec3[]} */
  treeAt (start) {
    const known = this.trees.get(String(start))
    if (known) return known
    const logs = new Map([[String(start), start]])
    let leaves = false
    let built = false
    for (const log of logs.values()) {
      built ||= logs.size > LARGEST_TREE || this.builtNear(log, 1)
      if (built) break
      for (const next of AROUND.map(offset => log.plus(offset))) {
        if (LOG.test(this.name(next))) logs.set(String(next), next)
        else leaves ||= this.living(next)
      }
    }
    const tree = leaves && !built ? [...logs.values()] : []
    for (const key of logs.keys()) this.trees.set(key, tree)
    return tree
  }

  /** The logs of a tree that would be left out of reach if it were not felled whole. None for any other block. @param {Vec3} at */
  tallTreeAt (at) {
    const tree = LOG.test(this.name(at)) && !this.breakable ? this.treeAt(at) : []
    return tree.some(log => !this.lowEnough(log)) ? tree : []
  }

  /** Whether taking a block away would drop sand or gravel on someone standing here. @param {Vec3} feet @param {Vec3} at */
  wouldBury (feet, at) {
    return at.y > feet.y && Math.max(Math.abs(feet.x - at.x - 0.5), Math.abs(feet.z - at.z - 0.5)) < 0.8 && LOOSE.test(this.name(at.offset(0, 1, 0)))
  }

  /** Whether someone standing on the ground below could reach it. @param {Vec3} at */
  lowEnough (at) {
    for (let drop = 1; drop <= CLIMBING_REACH; drop++) {
      const below = at.offset(0, -drop, 0)
      if (this.solid(below) && !LOG.test(this.name(below)) && !this.name(below).endsWith('_leaves')) return true
    }
    return false
  }
}

/** @type {WeakMap<object, boolean>} */
const naturalKinds = new WeakMap()

/** Besides the lists, the data tells a plant: it is soft, can be walked through, and has no recipe. @param {any} registry @param {any} kind */
function isNatural (registry, kind) {
  if (!naturalKinds.has(kind)) {
    const isPlant = kind.boundingBox === 'empty' && kind.hardness >= 0 && kind.hardness <= 0.2 && !registry.recipes[registry.itemsByName[kind.name]?.id] && !PLACED.test(kind.name)
    naturalKinds.set(kind, isPlant || [GROUND, GROWTH, LOG, NEUTRAL].some(names => names.test(kind.name)))
  }
  return naturalKinds.get(kind)
}

const AROUND = [-1, 0, 1].flatMap(x => [-1, 0, 1].flatMap(y => [-1, 0, 1].map(z => new Vec3(x, y, z)))).filter(offset => offset.norm() > 0)
const FACES = AROUND.filter(offset => offset.norm() === 1)
const SIDEWAYS = FACES.filter(side => side.y === 0)

module.exports = { Land, FACES, SIDEWAYS, GROUND, GROWTH, LOG, LOOSE }
