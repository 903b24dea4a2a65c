// The world's blocks: generated columns, with the changes made since kept apart so that columns can be dropped.
const { Vec3 } = require('vec3')
const { AIR, stateById } = require('./states')

const MIN_Y = -64
const MAX_Y = 319
const COLUMNS_KEPT = 1500

/** @param {Vec3} position */
const keyOf = position => `${position.x},${position.y},${position.z}`
/** @param {string} key */
const positionOf = key => {
  const [x, y, z] = key.split(',').map(Number)
  return new Vec3(x, y, z)
}
/** @param {Vec3} position */
const columnKey = position => `${Math.floor(position.x / 16)},${Math.floor(position.z / 16)}`
/** @param {Vec3} position */
const inColumn = position => ({ x: Math.floor(position.x) & 15, y: Math.floor(position.y), z: Math.floor(position.z) & 15 })

class Terrain {
  /**
   * @param {(chunkX: number, chunkZ: number) => any} generate
   * @param {(chunkX: number, chunkZ: number, column: any) => void} [loaded]
   */
  constructor (generate, loaded) {
    this.generate = generate
    this.loaded = loaded
    /** @type {Map<string, any>} */
    this.columns = new Map()
    /** @type {Map<string, Map<string, number>>} State numbers by column, then by position. */
    this.edits = new Map()
    /** @type {Map<string, any>} What a chest, furnace or sign holds, by position. */
    this.contents = new Map()
  }

  /** @param {number} chunkX @param {number} chunkZ */
  column (chunkX, chunkZ) {
    const key = `${chunkX},${chunkZ}`
    let column = this.columns.get(key)
    if (!column) {
      column = this.generate(chunkX, chunkZ)
      for (const [where, id] of this.edits.get(key) ?? []) column.setBlockStateId(inColumn(positionOf(where)), id)
      if (this.columns.size >= COLUMNS_KEPT) this.columns.delete(this.columns.keys().next().value ?? '')
      this.columns.set(key, column)
      this.loaded?.(chunkX, chunkZ, column)
    }
    return column
  }

  /** @param {Vec3} position @returns {BlockState} */
  get (position) {
    if (!this.holds(position)) return AIR
    return stateById(this.column(Math.floor(position.x / 16), Math.floor(position.z / 16)).getBlockStateId(inColumn(position)))
  }

  /** Where in a column the blocks with such names are. @param {number} chunkX @param {number} chunkZ @param {(name: string) => unknown} test */
  find (chunkX, chunkZ, test) {
    const found = []
    for (const [index, { data }] of this.column(chunkX, chunkZ).sections.entries()) {
      /** @type {number[]} */
      const states = data.palette ?? (data.value === undefined ? Array.from({ length: 4096 }, (_, at) => data.get(at)) : [data.value])
      const wanted = new Set(states.filter(id => test(stateById(id).name)))
      for (let at = 0; wanted.size && at < 4096; at++) {
        if (wanted.has(data.get(at))) found.push(new Vec3(chunkX * 16 + (at & 15), MIN_Y + index * 16 + (at >> 8), chunkZ * 16 + ((at >> 4) & 15)))
      }
    }
    return found
  }

  /** @param {Vec3} position @param {BlockState} state */
  set (position, state) {
    const key = columnKey(position)
    this.columns.get(key)?.setBlockStateId(inColumn(position), state.id)
    this.edits.set(key, (this.edits.get(key) ?? new Map()).set(keyOf(position), state.id))
  }

  /** @param {Vec3} position */
  holds (position) {
    return position.y >= MIN_Y && position.y < MAX_Y + 1
  }
}

module.exports = { Terrain, keyOf, positionOf, columnKey, MIN_Y, MAX_Y }
