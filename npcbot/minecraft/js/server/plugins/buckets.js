// Buckets of water and lava.
const { AIR, isReplaceable, stateOf } = require('../states')

const REACH = 4.5

/** @type {Plugin['player']} */
exports.player = (player, serv) => {
  player._client.on('use_item', () => {
    const name = player.held()?.name
    if (!name || !/^(water_|lava_)?bucket$/.test(name) || player.gameMode === 'adventure') return
    let before = null
    for (let distance = 0; distance < REACH; distance += 0.05) {
      const at = player.position.offset(0, 1.62, 0).plus(player.gaze().scaled(distance)).floored()
      const block = serv.terrain.get(at)
      if (name === 'bucket' && /^(water|lava)$/.test(block.name) && block.props.level === '0') return change(at, AIR, `${block.name}_bucket`)
      if (block.solid) return name !== 'bucket' && before && isReplaceable(serv.terrain.get(before)) && change(before, stateOf(name.replace('_bucket', '')), 'bucket')
      before = at
    }
  })

  /** @param {import('vec3').Vec3} position @param {BlockState} block @param {string} left */
  function change (position, block, left) {
    if (!player.mayTouch(position)) return
    serv.setBlock(position, block)
    if (player.gameMode === 'creative') return
    player.useUpOne()
    player.giveOrDrop({ name: left, count: 1 })
  }
}
