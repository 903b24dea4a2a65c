// Sends each player the columns round them, nearest first.
const nbt = require('prismarine-nbt')
const { stateById } = require('../states')
const { positionOf } = require('../terrain')

const COLUMNS_A_TICK = 6
// Mojang's client draws these only if the column lists them. The numbers are those of 1.21.3's block entity registry.
/** @type {[RegExp, number][]} */
const BLOCK_ENTITIES = [[/^chest$/, 1], [/^trapped_chest$/, 2], [/^ender_chest$/, 3], [/hanging_sign$/, 8], [/_sign$/, 7], [/_banner$/, 20], [/_bed$/, 25]]

// There is no light engine: all is in daylight from y = 0 up. Bit 0 is the section under the world, from y = -80.
const LIT = { from: 5, sections: 8 }
const LIGHT = {
  skyLightMask: [BigInt((2 ** LIT.sections - 1) << LIT.from)],
  skyLight: Array(LIT.sections).fill(Array(2048).fill(0xff)),
  blockLightMask: [],
  blockLight: [],
  emptySkyLightMask: [],
  emptyBlockLightMask: []
}

/** @type {Plugin['player']} */
exports.player = (player, serv, { viewDistance }) => {
  player.columns = new Set()
  /** @type {number[][]} */
  let waiting = []
  let centre = ''

  /** @param {number} x @param {number} z */
  function sendColumn (x, z) {
    const blockEntities = []
    // The generator makes none of these blocks, so they are all among the edits.
    for (const [key, id] of serv.terrain.edits.get(`${x},${z}`) ?? []) {
      const type = BLOCK_ENTITIES.find(([names]) => names.test(stateById(id).name))?.[1]
      if (type === undefined) continue
      const at = positionOf(key)
      blockEntities.push({ x: at.x & 15, z: at.z & 15, y: at.y, type, nbtData: stateById(id).name.endsWith('_sign') ? serv.signData(at) : nbt.comp({}) })
    }
    player.columns.add(`${x},${z}`)
    player.send('map_chunk', { x, z, heightmaps: nbt.comp({}), chunkData: serv.terrain.column(x, z).dump(), blockEntities, ...LIGHT })
  }

  /** @param {number} count */
  function sendSome (count) {
    const [chunkX, chunkZ] = [Math.floor(player.position.x / 16), Math.floor(player.position.z / 16)]
    if (centre !== `${chunkX},${chunkZ}`) {
      centre = `${chunkX},${chunkZ}`
      player.send('update_view_position', { chunkX, chunkZ })
      /** @param {number[]} column */
      const away = ([x, z]) => Math.hypot(x - chunkX, z - chunkZ)
      for (const key of player.columns) {
        const [x, z] = key.split(',').map(Number)
        if (away([x, z]) <= viewDistance + 1.5) continue
        player.columns.delete(key)
        player.send('unload_chunk', { chunkX: x, chunkZ: z })
      }
      waiting = []
      for (let x = chunkX - viewDistance; x <= chunkX + viewDistance; x++) {
        for (let z = chunkZ - viewDistance; z <= chunkZ + viewDistance; z++) {
          if (away([x, z]) <= viewDistance + 0.5 && !player.columns.has(`${x},${z}`)) waiting.push([x, z])
        }
      }
      waiting.sort((one, other) => away(one) - away(other))
    }
    for (const [x, z] of waiting.splice(0, count)) sendColumn(x, z)
  }

  player.sendFirstChunks = () => {
    centre = ''
    sendSome(25)
  }
  player.on('tick', () => sendSome(COLUMNS_A_TICK))
}
