// A server of any version that sends one lit column with a gold block in it, and then its light again. The packets are
// written as the protocol's own description has them. It prints its port and ends with its parent.
const { createServer } = require('minecraft-protocol')
const { Vec3 } = require('vec3')

const version = process.argv[2]
const data = require('minecraft-data')(version)
const Column = require('prismarine-chunk')(version)

const GOLD = new Vec3(8, 63, 8)
const column = new Column(data.version['>=']('1.18') ? { minY: -64, worldHeight: 384 } : undefined)
column.setBlockStateId(GOLD, data.blocksByName.gold_block.defaultState)
column.setSkyLight(GOLD.offset(0, 1, 0), 15)
column.setBlockLight(GOLD.offset(0, 1, 0), 7)

const light = data.version['>=']('1.17')
  ? column.dumpLight()
  : { skyLightMask: column.skyLightMask, blockLightMask: column.blockLightMask, emptySkyLightMask: 0, emptyBlockLightMask: 0, data: column.dumpLight() }
const heightmaps = data.version['>=']('1.21.5') ? [] : { type: 'compound', name: '', value: {} }

const server = createServer({ host: '127.0.0.1', port: '0', version, 'online-mode': false })
server.on('playerJoin', client => {
  client.write('login', { ...data.loginPacket, entityId: 1 })
  client.write('map_chunk', { x: 0, z: 0, groundUp: true, bitMap: column.getMask(), biomes: column.dumpBiomes(), heightmaps, chunkData: column.dump(), blockEntities: [], trustEdges: true, ...(data.version['>=']('1.18') ? light : {}) })
  client.write('update_light', { chunkX: 0, chunkZ: 0, trustEdges: true, ...light })
  client.write('position', { x: 8.5, y: 64, z: 8.5, dx: 0, dy: 0, dz: 0, yaw: 0, pitch: 0, flags: data.version['>=']('1.21.2') ? {} : 0, teleportId: 1 })
  client.write('update_health', { health: 20, food: 20, foodSaturation: 5 })
})
server.on('listening', () => console.log(server.socketServer.address().port))
process.stdin.on('end', () => process.exit(0)).resume()
