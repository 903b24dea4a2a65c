// One region file of a save: up to 32 by 32 chunks, each compressed by itself. It is only ever opened for reading.
const fs = require('node:fs')
const path = require('node:path')
const zlib = require('node:zlib')
const nbt = require('prismarine-nbt')

const SECTOR = 4096
const SIDE = 32
const IN_ANOTHER_FILE = 128
/** @type {Record<number, (bytes: Buffer) => Buffer>} */
const UNPACK = { 1: zlib.gunzipSync, 2: zlib.inflateSync, 3: bytes => bytes }
const LZ4 = 4

/** Why a part of a save can't be used, in words that follow its file's name. */
class Unreadable extends Error {}

class Region {
  /** @param {string} folder @param {number} x @param {number} z */
  constructor (folder, x, z) {
    this.folder = folder
    this.x = x
    this.z = z
    this.file = path.join(folder, `r.${x}.${z}.mca`)
    // The game leaves empty files behind, for regions that it looked at and never wrote.
    this.size = fs.statSync(this.file, { throwIfNoEntry: false })?.size ?? 0
  }

  /** @param {number} position @param {number} length */
  bytes (position, length) {
    if (position + length > this.size) throw new Unreadable('is damaged: it has been cut short, or is not a region file')
    const bytes = Buffer.alloc(length)
    let file
    try {
      fs.readSync(file = fs.openSync(this.file, 'r'), bytes, { position })
    } catch (error) {
      throw new Unreadable(`can't be read (${error.code})`)
    } finally {
      if (file) fs.closeSync(file)
    }
    return bytes
  }

  /** The chunks that it has, and how much room each takes. */
  chunks () {
    const table = this.size ? this.bytes(0, SECTOR) : Buffer.alloc(SECTOR)
    return Array.from({ length: SIDE * SIDE }, (_, index) => ({
      x: this.x * SIDE + index % SIDE, z: this.z * SIDE + Math.floor(index / SIDE), sectors: table[index * 4 + 3]
    })).filter(({ sectors }) => sectors)
  }

  /** A chunk's data, or null if the region has none for it. @param {number} chunkX @param {number} chunkZ @returns {any} */
  read (chunkX, chunkZ) {
    const start = this.size && this.bytes(4 * ((chunkX & 31) + SIDE * (chunkZ & 31)), 3).readUIntBE(0, 3) * SECTOR
    if (!start) return null
    const head = this.bytes(start, 5)
    const method = head[4] & ~IN_ANOTHER_FILE
    if (method === LZ4) {
      throw new Unreadable('is compressed with LZ4. Set region-file-compression=deflate on its server, and start that once with --recreateRegionFiles')
    }
    const packed = this.bytes(start + 5, Math.max(0, head.readUInt32BE(0) - 1))
    try {
      const whole = head[4] & IN_ANOTHER_FILE ? fs.readFileSync(path.join(this.folder, `c.${chunkX}.${chunkZ}.mcc`)) : packed
      return nbt.simplify(nbt.parseUncompressed(UNPACK[method](whole)))
    } catch {
      throw new Unreadable("is damaged: some of its chunks can't be unpacked")
    }
  }
}

/** @param {string} folder @param {number} chunkX @param {number} chunkZ */
const regionOf = (folder, chunkX, chunkZ) => new Region(folder, chunkX >> 5, chunkZ >> 5)

/** @param {string} folder @returns {{x: number, z: number}[]} */
const regionsIn = folder => fs.readdirSync(folder).flatMap(name => {
  const [, x, z] = /^r\.(-?\d+)\.(-?\d+)\.mca$/.exec(name) ?? []
  return x ? [{ x: Number(x), z: Number(z) }] : []
})

module.exports = { Region, Unreadable, regionOf, regionsIn }
