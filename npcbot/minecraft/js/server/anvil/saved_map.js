// A Java Edition save as the world's map. A chunk is read when it is first needed, so a save's size costs nothing.
const fs = require('node:fs')
const path = require('node:path')
const zlib = require('node:zlib')
const nbt = require('prismarine-nbt')
const { Vec3 } = require('vec3')
const { footingNear, surfaceAt } = require('../footing')
const { Column, VERSION, sentId } = require('../registry')
const { stateOf } = require('../states')
const { Terrain } = require('../terrain')
const { OLDEST_DATA, TOO_OLD, isFinished, columnOf, contentsOf, animalsOf } = require('./chunk')
const { Region, Unreadable, regionOf, regionsIn } = require('./region')
const { standInFor } = require('./stand_ins')

const MOST_TRIED = { regions: 16, chunks: 80 }
const KINDS_NAMED = 4

/** The user's reason why the save can't be played. */
class Unplayable extends Error {}

/** Invisible walls, where the save has no finished chunk. */
function edge () {
  const column = new Column()
  column.sections = column.sections.map(() => new Column.section({ singleValue: stateOf('barrier').id }))
  for (const section of column.biomes) section.data.value = sentId('worldgen/biome', 'plains')
  return column
}

/** @template {{x: number, z: number}} T @param {T[]} spots @param {{x: number, z: number}} centre */
const nearestFirst = (spots, { x, z }) => spots.toSorted((one, other) => Math.hypot(one.x - x, one.z - z) - Math.hypot(other.x - x, other.z - z))

class SavedMap {
  /** @type {Set<string>} What is wrong with the files that have been read so far. */
  faults = new Set()
  /** @type {Map<string, Map<string, number>>} For each column, how many blocks of each kind our version lacks. */
  missing = new Map()

  /** @param {{regions: string, level: string | null}} save */
  constructor ({ regions, level }) {
    this.regions = regions
    this.entities = path.join(regions, '..', 'entities')
    this.spawn = this.findSpawn(level ? this.startIn(level) : null)
  }

  get hasAnimals () {
    return fs.existsSync(this.entities)
  }

  /** Null, and a note of the fault, if a part of the file can't be used. @template T @param {string} file @param {() => T} read */
  attempt (file, read) {
    try {
      return read()
    } catch (error) {
      this.faults.add(`${file} ${error instanceof Unreadable ? error.message : `is damaged (${error.message})`}.`)
      return null
    }
  }

  /** @param {number} chunkX @param {number} chunkZ */
  generate (chunkX, chunkZ) {
    const region = regionOf(this.regions, chunkX, chunkZ)
    const missing = new Map()
    return this.attempt(region.file, () => {
      const chunk = region.read(chunkX, chunkZ)
      if (!chunk || !isFinished(chunk)) return null
      const column = Object.assign(columnOf(chunk, missing), { savedContents: contentsOf(chunk) })
      if (missing.size) this.missing.set(`${chunkX},${chunkZ}`, missing)
      return column
    }) ?? edge()
  }

  /** @param {number} chunkX @param {number} chunkZ */
  animalsIn (chunkX, chunkZ) {
    const region = regionOf(this.entities, chunkX, chunkZ)
    return this.attempt(region.file, () => animalsOf(region.read(chunkX, chunkZ))) ?? []
  }

  /** Where its player last stood, or else its spawn point. @param {string} file @returns {Vec3 | null} */
  startIn (file) {
    const level = this.attempt(file, () => nbt.simplify(nbt.parseUncompressed(zlib.gunzipSync(fs.readFileSync(file)))).Data)
    if (!level) return null
    if ((level.DataVersion ?? 0) < OLDEST_DATA) throw new Unplayable(`The save ${path.dirname(file)} ${TOO_OLD}.`)
    const [x, y, z] = (level.Player?.Dimension === 'minecraft:overworld' && level.Player.Pos) || (level.spawn?.pos ?? [level.SpawnX, level.SpawnY, level.SpawnZ])
    return Number.isFinite(x + y + z) ? new Vec3(x, y, z).floored().offset(0.5, 0, 0.5) : null
  }

  /** Safe ground near the start, or with none in the middle of a region. @param {Vec3 | null} start */
  findSpawn (start) {
    const terrain = new Terrain((x, z) => this.generate(x, z))
    const there = start && footingNear(terrain, start, 2)
    if (there) return there
    const regions = nearestFirst(regionsIn(this.regions), { x: (start?.x ?? 0) / 512 - 0.5, z: (start?.z ?? 0) / 512 - 0.5 })
    for (const region of regions.map(({ x, z }) => new Region(this.regions, x, z)).filter(({ size }) => size).slice(0, MOST_TRIED.regions)) {
      const chunks = this.attempt(region.file, () => region.chunks()) ?? []
      // An unfinished chunk is nearly always a small one.
      const large = chunks.filter(({ sectors }) => sectors > 1)
      const likely = large.length ? large : chunks
      const middle = likely.reduce((sum, { x, z }) => sum.offset(x / likely.length, 0, z / likely.length), new Vec3(0, 0, 0))
      const centre = start?.scaled(1 / 16).floored() ?? middle
      for (const { x, z } of new Set([...nearestFirst(chunks, centre).slice(0, MOST_TRIED.chunks), ...nearestFirst(large, centre)])) {
        const spots = [[8, 8], [4, 4], [12, 12], [4, 12], [12, 4]].map(([dx, dz]) => surfaceAt(terrain, x * 16 + dx, z * 16 + dz))
        const roomy = spots.find(spot => spot && [[3, 0], [-3, 0], [0, 3], [0, -3]].every(([dx, dz]) => footingNear(terrain, spot.offset(dx, 0, dz), 2)))
        const spot = roomy ?? spots.find(Boolean)
        if (spot) return spot
      }
    }
    throw new Unplayable([...this.faults][0] ?? `${this.regions} has no finished chunk with dry ground to stand on. Walk about in the save for a minute in Minecraft, and try again.`)
  }

  /** Null if every block read so far is in our version. */
  standIns () {
    /** @type {Map<string, number>} */
    const counts = new Map()
    for (const column of this.missing.values()) for (const [name, count] of column) counts.set(name, (counts.get(name) ?? 0) + count)
    if (!counts.size) return null
    const total = [...counts.values()].reduce((sum, count) => sum + count)
    const named = [...counts].sort((one, other) => other[1] - one[1]).slice(0, KINDS_NAMED).map(([name]) => `${name} by ${standInFor(name)}`)
    const text = `In the land opened so far, Minecraft ${VERSION} lacks ${total.toLocaleString('en')} of the blocks, of ${counts.size} ${counts.size > 1 ? 'kinds' : 'kind'}. ` +
      `They are replaced: ${named.join(', ')}${counts.size > KINDS_NAMED ? ', and so on' : ''}.`
    return { kinds: counts.size, text }
  }
}

module.exports = { SavedMap, Unplayable }
