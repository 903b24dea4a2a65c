// The protocol's description has a column's light as lists of numbers, which are written and read one by one: over
// 50,000 for each column. As blocks of bytes they are the same on the wire.
/** @type {any} */
const minecraftData = require('minecraft-data')

/** Before the first connection of this version. @param {string} version */
module.exports = version => {
  const { types } = minecraftData(version).protocol.play.toClient
  for (const { name, type } of [...types.packet_map_chunk[1], ...types.packet_update_light[1]]) {
    const isAList = (name === 'skyLight' || name === 'blockLight') && type[1]?.type?.[1]?.type === 'u8'
    if (isAList) type[1].type = ['buffer', { countType: 'varint' }]
  }
}
