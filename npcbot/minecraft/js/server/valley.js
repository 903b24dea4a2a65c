// The starter valley: a meadow ringed by hills, with woods, a pond, a rocky knoll and buried ore. A pure function of the seed.
const { Vec3 } = require('vec3')
const randomSeed = require('random-seed')
const { createNoise2D } = require('simplex-noise')
const { Column, sentId } = require('./registry')
const { stateOf } = require('./states')
const { MIN_Y } = require('./terrain')

const FLOOR = 63
const WATER = 62
const TREE_SPACING = 7
const HERDS = { cow: 5, sheep: 8, pig: 4, chicken: 5 }
const FLOWERS = ['poppy', 'dandelion', 'cornflower', 'oxeye_daisy', 'azure_bluet']
/** Veins in each column of chunks, and the heights between which they lie. */
const VEINS = [
  { block: 'gravel', veins: 1, size: 10, low: 30, high: 56 },
  { block: 'coal_ore', veins: 5, size: 8, low: 36, high: 58 },
  { block: 'iron_ore', veins: 4, size: 7, low: 36, high: 55 },
  { block: 'copper_ore', veins: 2, size: 6, low: 36, high: 55 },
  { block: 'lapis_ore', veins: 1, size: 5, low: 28, high: 44 },
  { block: 'gold_ore', veins: 1, size: 5, low: 24, high: 42 },
  { block: 'redstone_ore', veins: 2, size: 5, low: 18, high: 38 },
  { block: 'diamond_ore', veins: 1, size: 4, low: 12, high: 28 }
]

/** 0 at `from`, 1 at `to`, smooth between. @param {number} from @param {number} to @param {number} value */
function ramp (from, to, value) {
  const share = Math.min(1, Math.max(0, (value - from) / (to - from)))
  return share * share * (3 - 2 * share)
}

class Valley {
  /** @param {string} seed */
  constructor (seed) {
    const { random } = randomSeed.create(seed)
    this.salt = Math.floor(random() * 2 ** 31)
    this.noise = createNoise2D(random)
    const angle = random() * 2 * Math.PI
    /** @param {number} turn @param {number} distance */
    const spot = (turn, distance) => ({ x: Math.cos(angle + turn) * distance, z: Math.sin(angle + turn) * distance })
    this.pond = spot(0, 25)
    this.knoll = spot(2.1, 25)
    this.spawn = new Vec3(0.5, FLOOR + 1, 0.5)
    this.chest = new Vec3(-3, FLOOR + 1, -3)
  }

  /** A number from 0 to 1 that depends only on the seed and its arguments. @param {number[]} parts */
  chance (...parts) {
    let hash = this.salt
    for (const part of parts) {
      hash = Math.imul(hash ^ part, 0x85ebca6b)
      hash = Math.imul(hash ^ (hash >>> 15), 0xc2b2ae35)
      hash ^= hash >>> 13
    }
    return (hash >>> 0) / 2 ** 32
  }

  /** The height and kind of the top block. @param {number} x @param {number} z */
  ground (x, z) {
    const fromCentre = Math.hypot(x, z)
    const wobble = this.noise(x / 11, z / 11) * 1.5
    const toPond = Math.hypot(x - this.pond.x, z - this.pond.z) + wobble
    const toKnoll = Math.hypot(x - this.knoll.x, z - this.knoll.z) + wobble
    const swell = (this.noise(x / 40, z / 40) + 1) * 1.2 * ramp(14, 34, fromCentre) * ramp(8, 16, toPond)
    const hills = (12 + this.noise(x / 70 + 50, z / 70) * 8 + this.noise(x / 25, z / 25 + 50) * 2) * ramp(40, 85, fromCentre)
    const height = Math.round(FLOOR + swell + hills + 5 * ramp(10, 0, toKnoll) - 4 * ramp(10, 2, toPond))
    const top = toKnoll < 7 ? 'stone' : toPond < 3 ? 'clay' : toPond < 9.5 ? 'sand' : 'grass_block'
    return { height, top }
  }

  /** Where the first animals stand: four herds on the meadow, on the side away from the pond and the knoll. */
  herds () {
    const away = Math.atan2(this.pond.z, this.pond.x) + 3.3
    return Object.entries(HERDS).flatMap(([name, count], herd) => Array.from({ length: count }, (_, index) => {
      const [angle, distance] = [away + herd * 0.6 + this.chance(herd, index, 9) * 0.4, 16 + this.chance(herd, index, 10) * 10]
      return { name, x: Math.floor(Math.cos(angle) * distance) + 0.5, z: Math.floor(Math.sin(angle) * distance) + 0.5 }
    }))
  }

  /** @param {number} chunkX @param {number} chunkZ */
  generate (chunkX, chunkZ) {
    const column = new Column()
    const plains = sentId('worldgen/biome', 'plains')
    for (const section of column.biomes) section.data.value = plains
    // Whole sections of one block cost nothing to make or to send.
    for (let y = MIN_Y; y < 48; y += 16) {
      column.sections[(y - MIN_Y) / 16] = new Column.section({ singleValue: stateOf(y < 0 ? 'deepslate' : 'stone').id })
    }
    const painter = new Painter(column, chunkX * 16, chunkZ * 16)
    for (let x = painter.x; x < painter.x + 16; x++) {
      for (let z = painter.z; z < painter.z + 16; z++) this.soil(painter, x, z)
    }
    this.ores(painter)
    for (let x = Math.floor((painter.x - 2) / TREE_SPACING); x * TREE_SPACING < painter.x + 18; x++) {
      for (let z = Math.floor((painter.z - 2) / TREE_SPACING); z * TREE_SPACING < painter.z + 18; z++) this.tree(painter, x, z)
    }
    return column
  }

  /** @param {Painter} painter @param {number} x @param {number} z */
  soil (painter, x, z) {
    const { height, top } = this.ground(x, z)
    const under = top === 'grass_block' ? 'dirt' : top
    painter.put(x, MIN_Y, z, 'bedrock')
    for (let y = 48; y <= Math.max(height, WATER); y++) {
      painter.put(x, y, z, y > height ? 'water' : y === height ? top : y > height - 3 ? under : 'stone')
    }
    const luck = this.chance(x, z, 1)
    if (top === 'sand' && height === WATER && luck < 0.3 && this.besideWater(x, z)) {
      for (let y = 1; y <= 3; y++) painter.put(x, height + y, z, 'sugar_cane')
    } else if (top === 'grass_block' && Math.hypot(x, z) > 6) {
      const flower = FLOWERS[Math.floor(this.chance(x >> 3, z >> 3, 2) * FLOWERS.length)]
      if (luck < (this.noise(x / 9 + 99, z / 9) > 0.4 ? 0.1 : 0.008)) painter.put(x, height + 1, z, flower)
      else if (luck > 0.9) painter.put(x, height + 1, z, 'short_grass')
    }
  }

  /** @param {number} x @param {number} z */
  besideWater (x, z) {
    return [[1, 0], [-1, 0], [0, 1], [0, -1]].some(([dx, dz]) => this.ground(x + dx, z + dz).height < WATER)
  }

  /** @param {Painter} painter */
  ores (painter) {
    let draws = 0
    /** @param {number} limit */
    const draw = limit => Math.floor(this.chance(painter.x, painter.z, 3, draws++) * limit)
    for (const { block, veins, size, low, high } of VEINS) {
      for (let vein = 0; vein < veins; vein++) {
        const at = [painter.x + 2 + draw(12), low + draw(high - low), painter.z + 2 + draw(12)]
        for (let step = 0; step < size; step++) {
          painter.put(at[0], at[1], at[2], block, 'stone')
          at[step % 3] += draw(2) ? 1 : -1
        }
      }
    }
  }

  /** Each square of the grid may hold one tree. @param {Painter} painter @param {number} gridX @param {number} gridZ */
  tree (painter, gridX, gridZ) {
    const x = gridX * TREE_SPACING + Math.floor(this.chance(gridX, gridZ, 4) * 4)
    const z = gridZ * TREE_SPACING + Math.floor(this.chance(gridX, gridZ, 5) * 4)
    const { height, top } = this.ground(x, z)
    const density = Math.hypot(x, z) < 14 ? 0 : this.noise(x / 30 - 99, z / 30) > 0.1 ? 0.85 : 0.25
    if (top !== 'grass_block' || this.chance(gridX, gridZ, 6) >= density) return
    const wood = this.chance(gridX, gridZ, 7) < 0.25 ? 'birch' : 'oak'
    const crown = height + 5 + Math.floor(this.chance(gridX, gridZ, 8) * 2)
    for (let y = crown - 2; y <= crown + 1; y++) {
      const reach = y < crown ? 2 : 1
      for (let dx = -reach; dx <= reach; dx++) {
        for (let dz = -reach; dz <= reach; dz++) {
          const corner = Math.abs(dx) === reach && Math.abs(dz) === reach
          if (!corner || (y <= crown && this.chance(x + dx, y, z + dz) < 0.4)) painter.put(x + dx, y, z + dz, `${wood}_leaves`, 'air')
        }
      }
    }
    painter.put(x, height, z, 'dirt')
    for (let y = height + 1; y <= crown; y++) painter.put(x, y, z, `${wood}_log`)
  }
}

/** @type {Record<string, number>} */
const stateIds = {}
/** @param {string} name */
const idOf = name => (stateIds[name] ??= stateOf(name, { distance: '1' }).id)

/** Writes to one column in the world's coordinates, and ignores what falls outside it. */
class Painter {
  /** @param {any} column @param {number} x @param {number} z */
  constructor (column, x, z) {
    this.column = column
    this.x = x
    this.z = z
  }

  /** @param {number} x @param {number} y @param {number} z @param {string} name @param {string} [onlyOver] */
  put (x, y, z, name, onlyOver) {
    const at = { x: x - this.x, y, z: z - this.z }
    if (at.x < 0 || at.x > 15 || at.z < 0 || at.z > 15) return
    if (!onlyOver || this.column.getBlockStateId(at) === idOf(onlyOver)) this.column.setBlockStateId(at, idOf(name))
  }
}

module.exports = { Valley }
