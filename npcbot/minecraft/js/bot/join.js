// Joins a server, or fails with what the server said.
const { ping } = require('minecraft-protocol')
/** @type {any} */
const minecraftData = require('minecraft-data')
const mineflayer = require('mineflayer')
const { pathfinder } = require('mineflayer-pathfinder')
const lightAsBytes = require('../light_as_bytes')
const { Failure, sleep, until } = require('./job')
const { field } = require('./metadata')
const { startReflexes } = require('./reflexes')
const { listen, plainText } = require('./speech')
const { watchItems } = require('./trading')
const { prepareToWalk } = require('./travel')
const { workAround, workAroundEarly } = require('./workarounds')

// Before 1.16 a chat packet does not say who sent it.
const OLDEST = '1.16.5'
// A night is skipped once everyone online has slept for five seconds.
const STEP_OUT_MS = 7000
const PING_MS = 8000
// The eighth bit of a client's skin settings means nothing to the game, but servers show it to those nearby.
const MARK = 0x80

/** @param {string} host @param {number} port @returns {Promise<string>} */
async function versionAt (host, port) {
  /** @type {any} */
  const status = await ping({ host, port, closeTimeout: PING_MS, noPongTimeout: 500 }).catch(error => {
    throw new Failure('unreachable', error.code ?? error.message)
  })
  const { name = 'unknown', protocol } = status.version ?? {}
  /** @param {string} version */
  const numberOf = version => minecraftData(version).version.version ?? 0
  const known = minecraftData.postNettyVersionsByProtocolVersion.pc[protocol]?.find((/** @type {any} */ { minecraftVersion }) => minecraftData(minecraftVersion))
  if (!known || protocol < numberOf(OLDEST) || protocol > numberOf(mineflayer.latestSupportedVersion)) {
    throw new Failure('version', `${name}; npcbot speaks ${OLDEST} to ${mineflayer.latestSupportedVersion}`)
  }
  // The list has releases such as 26.1.2, whose data is filed under an earlier one.
  return minecraftData(known.minecraftVersion).version.minecraftVersion
}

/** Marks this client as a bot, and notes the others that are. @param {Avatar} avatar */
function recogniseBots ({ bot, marked, isNpc }) {
  const write = bot._client.write.bind(bot._client)
  bot._client.write = (/** @type {string} */ name, /** @type {any} */ fields) =>
    write(name, isNpc && name === 'settings' ? { ...fields, skinParts: fields.skinParts | MARK } : fields)
  bot.on('entityUpdate', (/** @type {any} */ entity) => {
    if (entity.username) marked[field(bot, entity, 'player_mode_customisation') & MARK ? 'add' : 'delete'](entity.username)
  })
}

/** Nothing reads the light that a server sends, and it would take over 100 KB for each column in sight. @param {any} bot */
function keepNoLight (bot) {
  bot._client.prependListener('map_chunk', (/** @type {any} */ packet) => { packet.skyLight = undefined })
  bot.once('login', () => bot._client.removeAllListeners('update_light'))
}

/** @typedef {{host: string, port: number, version: string, name: string, account: string | null, logins: string, npc: boolean}} Options */

/** @param {Avatar} avatar @param {Options} options @param {AbortSignal} signal */
async function connect (avatar, { host, port, version, name, account, logins, npc }, signal) {
  lightAsBytes(version)
  /** @type {any} */
  const bot = avatar.bot = mineflayer.createBot({
    host,
    port,
    version,
    username: account ?? name,
    auth: account ? 'microsoft' : 'offline',
    profilesFolder: logins,
    onMsaCode: ({ verification_uri: address, user_code: code }) => avatar.emit('sign_in', { address, code }),
    defaultChatPatterns: false,
    viewDistance: npc ? 8 : 3,
    hideErrors: true
  })
  bot.setMaxListeners(0)
  workAroundEarly(bot)
  keepNoLight(bot)
  recogniseBots(avatar)
  listen(avatar)

  let reason = ''
  let ended = false
  let spawned = false
  // Not the bot's own `kicked`, which is set up a moment later, and so can miss a quick refusal.
  for (const packet of ['disconnect', 'kick_disconnect']) bot._client.on(packet, (/** @type {any} */ fields) => { reason = plainText(bot, fields.reason) })
  bot.on('error', (/** @type {Error} */ error) => {
    console.error(name, error)
    reason ||= error.message
    // A failed sign-in is reported before there is a connection to end.
    ended ||= !bot._client.socket
  })
  bot.once('end', () => { ended = true })
  bot.once('spawn', () => { spawned = true })
  try {
    await until(() => spawned || ended, account ? 900_000 : 30_000, signal)
    // The end of the connection can overtake the packet that gives the reason.
    if (!spawned) await until(() => reason, 500, signal)
    if (!spawned) throw new Failure('refused', reason || (ended ? 'it closed the connection' : 'it did not finish the login'))
    await until(() => bot.blockAt(bot.entity.position), 5000, signal)
  } catch (error) {
    bot.end()
    throw error
  }
  reason = ''
  bot.once('end', () => avatar.away || depart(avatar, reason))
  bot.on('entityGone', (/** @type {any} */ { username, position }) => {
    if (bot.players[username]) bot.players[username].lastSeen = position.clone()
  })
  bot.on('entityEquip', (/** @type {any} */ { username, equipment }) => {
    for (const item of username ? equipment : []) if (item) avatar.gear.set(username, (avatar.gear.get(username) ?? new Set()).add(item.name))
  })
  let lastCarried = 0
  bot.on('physicsTick', () => { if (bot.inventory.slots.some(Boolean)) lastCarried = Date.now() })
  bot.on('death', () => {
    abortAll(avatar, 'died')
    avatar.emit('died', { position: bot.entity.position.toArray(), dimension: bot.game.dimension, carried: Date.now() - lastCarried < 2000 })
  })
  workAround(bot)
  bot.loadPlugin(pathfinder)
  prepareToWalk(avatar)
  startReflexes(avatar)
  watchItems(avatar)
}

/** @param {Avatar} avatar @param {string} code */
function abortAll (avatar, code) {
  for (const controller of avatar.controllers) controller.abort(new Failure(code))
}

/** @param {Avatar} avatar @param {string} reason */
function depart (avatar, reason) {
  abortAll(avatar, 'disconnected')
  avatar.emit('left', { reason })
}

/** @param {Options} options @param {Avatar['emit']} emit @param {AbortSignal} signal */
async function join (options, emit, signal) {
  /** @type {Avatar} */
  const avatar = {
    bot: null,
    isNpc: options.npc,
    emit,
    busy: Promise.resolve(),
    controllers: new Set(),
    interrupt: null,
    fighting: false,
    marked: new Set(),
    trail: new Set(),
    dug: [],
    pillar: [],
    felling: [],
    zones: [],
    breakable: null,
    site: null,
    gear: new Map(),
    goods: new Set(),
    pickups: [],
    pickedUpAt: 0,
    diedAt: 0,
    isThrowing: false,
    away: null,
    stepOut () {
      const patient = new AbortController().signal
      avatar.away = sleep(STEP_OUT_MS, patient)
        .then(() => connect(avatar, options, patient))
        .catch(error => depart(avatar, error.detail ?? error.message))
        .finally(() => { avatar.away = null })
      avatar.bot.quit()
      return avatar.away
    }
  }
  await connect(avatar, options, signal)
  return avatar
}

module.exports = { join, versionAt }
