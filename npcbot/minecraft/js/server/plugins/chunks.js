// Sends each player the columns round them, nearest first.
const nbt = require('prismarine-nbt')
const { lightOf, AROUND } = require('../column_light')

const COLUMNS_A_TICK = 6
const LIGHTS_KEPT = 300
// Mojang's client draws these only if the column lists them. The numbers are those of 1.21.3's block entity registry.
/** @type {[RegExp, number][]} */
const BLOCK_ENTITIES = [
  [/^chest$/, 1], [/^trapped_chest$/, 2], [/^ender_chest$/, 3], [/hanging_sign$/, 8], [/_sign$/, 7], [/^enchanting_table$/, 13],
  [/^end_portal$/, 14], [/^beacon$/, 15], [/_skull$|(?<!piston)_head$/, 16], [/_banner$/, 20], [/shulker_box$/, 24], [/_bed$/, 25],
  [/^conduit$/, 26], [/^lectern$/, 30], [/^bell$/, 31], [/campfire$/, 33], [/^decorated_pot$/, 41]
]
/** @param {string} name */
const blockEntityOf = name => BLOCK_ENTITIES.find(([names]) => names.test(name))?.[1]

/** @type {Plugin['server']} */
exports.server = serv => {
  const { terrain } = serv
  /** @type {Map<string, ReturnType<typeof lightOf>>} */
  const lights = new Map()
  serv.on('blockChanged', ({ x, z }) => {
    if (lights.size) for (const [dx, dz] of AROUND) lights.delete(`${(x >> 4) + dx},${(z >> 4) + dz}`)
  })

  serv.columnPacket = (/** @type {number} */ x, /** @type {number} */ z) => {
    const blockEntities = terrain.find(x, z, blockEntityOf).map(at => {
      const { name } = terrain.get(at)
      return { x: at.x & 15, z: at.z & 15, y: at.y, type: blockEntityOf(name), nbtData: name.endsWith('_sign') ? serv.signData(at) : nbt.comp({}) }
    })
    if (lights.size > LIGHTS_KEPT) lights.clear()
    const light = lights.get(`${x},${z}`) ?? lightOf(terrain, x, z)
    lights.set(`${x},${z}`, light)
    return { x, z, heightmaps: nbt.comp({}), chunkData: terrain.column(x, z).dump(), blockEntities, ...light }
  }
}

/** @type {Plugin['player']} */
exports.player = (player, serv, { viewDistance }) => {
  player.columns = new Set()
  /** @type {number[][]} */
  let waiting = []
  let centre = ''

  /** @param {number} x @param {number} z */
  function sendColumn (x, z) {
    player.columns.add(`${x},${z}`)
    player.send('map_chunk', serv.columnPacket(x, z))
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
