// Changing a block: the neighbours react, and clients are told at the end of the tick.
const { Vec3 } = require('vec3')
const { crops } = require('../../../../../game_api/knowledge/farming.json')
const { data } = require('../registry')
const { AIR, SIDES, HORIZONTAL, changed, fluidIn, isCube, stateOf } = require('../states')
const { keyOf, columnKey } = require('../terrain')

const REACH = 6
const BREAK_EFFECT = 2001
const STANDING = /_(sapling|tulip|carpet|pressure_plate|sign|banner|door)$|^((short|tall)_grass|(large_)?fern|dead_bush|lilac|rose_bush|peony|sunflower|lily_of_the_valley|snow|fire|poppy|dandelion|cornflower|oxeye_daisy|azure_bluet|allium|blue_orchid|sugar_cane|cactus|torch|rail)$/
const SOIL = /^(grass_block|dirt|coarse_dirt|rooted_dirt|podzol|mycelium|moss_block|mud|farmland)$/
const JOINING = /_fence$|_pane$|^iron_bars$/

/** Where the block is that holds this one up, if it needs one. @param {BlockState} block @returns {Vec3 | null} */
function supportOf ({ name, props }) {
  if (props.face) return props.face === 'wall' ? SIDES[props.facing].scaled(-1) : SIDES[props.face === 'floor' ? 'down' : 'up']
  if (/wall_(torch|sign|banner)$|^ladder$/.test(name)) return SIDES[props.facing].scaled(-1)
  return (STANDING.test(name) && !name.includes('hanging')) || Object.hasOwn(crops, name) ? SIDES.down : null
}

/** @param {BlockState} support @param {BlockState} block */
function holdsUp (support, { name }) {
  if (Object.hasOwn(crops, name)) return support.name === 'farmland'
  return name.endsWith('_sapling') ? SOIL.test(support.name) : support.solid && support.name !== 'farmland'
}

/** Where the other half of a door, bed or tall plant is. @param {BlockState} block @returns {Vec3 | null} */
function otherHalfOf ({ props }) {
  if (props.half === 'lower' || props.half === 'upper') return props.half === 'lower' ? SIDES.up : SIDES.down
  return props.part ? SIDES[props.facing].scaled(props.part === 'foot' ? 1 : -1) : null
}

/** @type {Plugin['server']} */
exports.server = serv => {
  const { terrain } = serv
  /** @type {Map<string, Vec3>} */
  const unsent = new Map()
  serv.supportOf = supportOf
  serv.holdsUp = holdsUp
  serv.otherHalfOf = otherHalfOf

  serv.watchersOf = (/** @type {Vec3} */ position) => serv.players.filter(player => player.columns.has(columnKey(position)))

  /** Sets one block and leaves its neighbours as they are. Returns whether it changed. */
  serv.putBlock = (/** @type {Vec3} */ position, /** @type {BlockState} */ block) => {
    const before = terrain.get(position)
    if (before === block || !terrain.holds(position)) return false
    terrain.set(position, block)
    if (before.name !== block.name) terrain.contents.delete(keyOf(position))
    unsent.set(keyOf(position), position)
    serv.emit('blockChanged', position, block, before)
    return true
  }

  serv.on('tickEnd', () => {
    if (!unsent.size) return
    // Or each block of a large fill would be a write of its own.
    const sockets = serv.players.map(player => player._client.socket)
    for (const socket of sockets) socket.cork()
    process.nextTick(() => { for (const socket of sockets) socket.uncork() })
    for (const position of unsent.values()) {
      for (const player of serv.watchersOf(position)) player.sendBlock(position)
      serv.emit('blockSent', position)
    }
    unsent.clear()
  })
  serv.sendLater = (/** @type {Vec3} */ position) => unsent.set(keyOf(position), position)

  serv.setBlock = (/** @type {Vec3} */ position, /** @type {BlockState} */ block) => {
    const done = serv.putBlock(position, block)
    if (done) serv.updateNeighbours(position)
    return done
  }

  serv.updateNeighbours = (/** @type {Vec3} */ position) => {
    join(position)
    serv.emit('disturbed', position, terrain.get(position))
    for (const side of Object.values(SIDES)) {
      const at = position.plus(side)
      serv.emit('disturbed', at, terrain.get(at))
      const block = terrain.get(at)
      /** @param {Vec3 | null} offset */
      const leansHere = offset => offset && at.plus(offset).equals(position)
      const here = terrain.get(position)
      if (leansHere(otherHalfOf(block))) {
        if (here.name !== block.name) serv.setBlock(at, AIR)
      } else if (leansHere(supportOf(block))) {
        if (!holdsUp(here, block) && here.name !== block.name) serv.breakBlock(at)
      } else join(at)
    }
  }

  /** Breaks a block as a player with this tool would, dropping what it yields. */
  serv.breakBlock = (/** @type {Vec3} */ position, /** @type {Player | undefined} */ player) => {
    const block = terrain.get(position)
    serv.emit('breaking', position, block, player)
    for (const other of serv.watchersOf(position)) {
      if (other !== player) other.send('world_event', { effectId: BREAK_EFFECT, location: position, data: block.id, global: false })
    }
    serv.setBlock(position, fluidIn(block) === 'water' ? stateOf('water') : AIR)
  }

  serv.playSound = (/** @type {string} */ name, /** @type {Vec3} */ at, /** @type {Player | undefined} */ except) => {
    // minecraft-data counts sounds from 1.
    const sound = { soundId: data.soundsByName[name].id - 1 }
    const { x, y, z } = at.scaled(8).floored()
    for (const player of serv.watchersOf(at)) {
      if (player !== except) player.send('sound_effect', { sound, soundCategory: 'block', x, y, z, volume: 0.6, pitch: 1, seed: 0n })
    }
  }

  /** Fences and panes reach out to their neighbours. @param {Vec3} position */
  function join (position) {
    const block = terrain.get(position)
    if (!JOINING.test(block.name)) return
    const kin = block.name.endsWith('_fence') ? /_fence(_gate)?$/ : /_pane$|^iron_bars$/
    serv.putBlock(position, changed(block, Object.fromEntries(HORIZONTAL.map(side => {
      const next = terrain.get(position.plus(SIDES[side]))
      return [side, String(kin.test(next.name) || (isCube(next) && !next.name.endsWith('_leaves')))]
    }))))
  }
}

/** @type {Plugin['player']} */
exports.player = (player, serv, { spawnProtection }) => {
  player.sendBlock = (/** @type {Vec3} */ position) => player.send('block_change', { location: position, type: serv.terrain.get(position).id })

  // Until this arrives, Mojang's client keeps showing what it predicted. So it follows the tick's changes.
  let sequenceId = -1
  player.acknowledge = (/** @type {number} */ sequence) => { sequenceId = Math.max(sequenceId, sequence) }
  player.on('tickEnd', () => {
    if (sequenceId >= 0) player.send('acknowledge_player_digging', { sequenceId })
    sequenceId = -1
  })

  /** Whether the block is within reach, and outside the protected square round the spawn point. */
  player.mayTouch = (/** @type {Vec3} */ position) => {
    const fromSpawn = position.minus(serv.spawnPoint.floored()).abs()
    const guarded = !player.op && spawnProtection > 0 && Math.max(fromSpawn.x, fromSpawn.z) <= spawnProtection
    const eyes = player.position.plus(new Vec3(0, 1.62, 0))
    return !guarded && player.health > 0 && player.gameMode !== 'spectator' && eyes.distanceTo(position.offset(0.5, 0.5, 0.5)) <= REACH
  }
}
