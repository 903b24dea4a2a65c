// Breaking blocks: it takes the time that the tool allows, and yields only to a tool of the right tier.
const { Vec3 } = require('vec3')
const { crops } = require('../../../../../game_api/knowledge/farming.json')
const { data, Block } = require('../registry')
const { fluidIn } = require('../states')

const STATUS = { start: 0, cancel: 1, finish: 2 }
// Mojang's server lets a client finish this early, to allow for lag.
const LENIENCE = 0.7

/** @type {Record<string, [number, number]>} minecraft-data's loot tables lose these counts. */
const YIELD = { copper_ore: [2, 5], lapis_ore: [4, 9], redstone_ore: [4, 5], clay: [4, 4], glowstone: [2, 4], melon: [3, 7], bookshelf: [3, 3], snow_block: [4, 4] }

/** An unripe crop gives back its seed. A ripe one gives its produce too, and up to three more seeds. @param {BlockState} crop @returns {Stack[]} */
function harvestOf ({ name, props }) {
  const { seed, produce, ripe } = crops[/** @type {keyof crops} */ (name)]
  if (Number(props.age) < ripe) return [{ name: seed, count: 1 }]
  return [{ name: produce, count: 1 }, { name: seed, count: 1 + [1, 2, 3].filter(() => Math.random() < 4 / 7).length }]
}

/** @param {BlockState} block @param {Stack | null | undefined} tool @returns {Stack[]} */
function lootOf (block, tool) {
  const { name, props } = block
  if (Object.hasOwn(crops, name)) return harvestOf(block)
  const { harvestTools, drops } = data.blocksByName[name]
  if (harvestTools && !(tool && harvestTools[data.itemsByName[tool.name].id])) return []
  /** @param {string} item @param {number} [chance] */
  const one = (item, chance = 1) => data.itemsByName[item] && Math.random() < chance ? [{ name: item, count: 1 }] : []
  if (/_leaves$|^(short_grass|fern|vine)$/.test(name) && tool?.name === 'shears') return one(name)
  if (name.endsWith('_leaves')) return [...one(name.replace('leaves', 'sapling'), 0.05), ...one('stick', 0.02), ...one('apple', name === 'oak_leaves' ? 0.005 : 0)]
  if (name === 'short_grass') return one('wheat_seeds', 0.125)
  if (name === 'gravel') return one(Math.random() < 0.1 ? 'flint' : 'gravel')
  if (props.part || name.endsWith('_door')) return one(name)
  const [least, most] = YIELD[name.replace('deepslate_', '')] ?? [1, 1]
  const count = props.type === 'double' ? 2 : least + Math.floor(Math.random() * (most - least + 1))
  return drops.map((/** @type {number} */ id) => ({ name: data.items[id].name, count }))
}

/** @type {Plugin['server']} */
exports.server = serv => {
  serv.on('breaking', (position, block, player) => {
    if (player?.gameMode !== 'creative') for (const stack of lootOf(block, player?.held())) serv.scatter(stack, position)
  })
}

/** @type {Plugin['player']} */
exports.player = (player, serv) => {
  /** @type {{position: Vec3, block: BlockState, since: number, finished: boolean} | null} */
  let work = null

  /** @param {Vec3} position */
  function breakIt (position) {
    const { hardness } = data.blocksByName[serv.terrain.get(position).name]
    serv.breakBlock(position, player)
    if (hardness > 0) player.wearTool()
    player.tire(0.005)
    stop()
  }

  /** @param {number} destroyStage */
  const crack = destroyStage => work && serv.toViewers(player, 'block_break_animation', { entityId: player.id, location: work.position, destroyStage })

  function stop () {
    crack(-1)
    work = null
  }

  /** As things are now, which is how Mojang's server judges it. @param {BlockState} block @returns {number} */
  function timeFor (block) {
    const held = player.held()
    const isUnderWater = fluidIn(serv.terrain.get(player.position.offset(0, 1.73, 0))) === 'water'
    return Block.fromStateId(block.id, 0).digTime(held && data.itemsByName[held.name].id, player.gameMode === 'creative', isUnderWater, !player.onGround)
  }

  /** @param {Vec3} position */
  function start (position) {
    stop()
    const block = serv.terrain.get(position)
    const creative = player.gameMode === 'creative'
    const breakable = !/^(air|cave_air|water|lava)$/.test(block.name) && (creative || data.blocksByName[block.name].diggable)
    if (!player.mayTouch(position) || player.gameMode === 'adventure' || !breakable) return player.sendBlock(position)
    if (timeFor(block) === 0) breakIt(position)
    else work = { position, block, since: Date.now(), finished: false }
  }

  /** @param {Vec3} position */
  function finish (position) {
    if (work?.position.equals(position) && serv.terrain.get(position) === work.block) {
      if (Date.now() - work.since >= timeFor(work.block) * LENIENCE) return breakIt(position)
      work.finished = true
    }
    player.sendBlock(position)
  }

  player.on('tick', () => {
    if (!work) return
    const share = (Date.now() - work.since) / timeFor(work.block)
    if (serv.terrain.get(work.position) !== work.block) stop()
    else if (work.finished && share >= 1) breakIt(work.position)
    else if (serv.tickCount % 4 === 0) crack(Math.min(9, Math.floor(share * 10)))
  })

  player._client.on('block_dig', (/** @type {any} */ { status, location: { x, y, z }, sequence }) => {
    if (status > STATUS.finish) return
    if (status === STATUS.cancel) stop()
    else (status === STATUS.start ? start : finish)(new Vec3(x, y, z))
    player.acknowledge(sequence)
  })
}
