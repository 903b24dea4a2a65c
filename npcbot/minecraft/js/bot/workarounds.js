// Faults in the libraries, each with its upstream report where there is one. Remove a work-around when its library is mended.

/** The values that a packet's field can be given by name, or null where it is a plain number. @param {any} bot @param {string} packet @param {string} field */
function namedValues (bot, packet, field) {
  const { type } = bot.registry.protocol.play.toServer.types[`packet_${packet}`][1].find((/** @type {any} */ { name }) => name === field)
  return type[0] === 'mapper' ? Object.values(type[1].mappings) : null
}

/**
 * The game holds a player's size as 32-bit numbers. With 64-bit ones every touch of a wall overlaps it, and Paper sends
 * the move back, so that no step can be climbed. prismarine-physics pull request 146.
 * @param {any} bot
 */
function sizeAsTheGameHasIt ({ physics }) {
  Object.assign(physics, { playerHalfWidth: Math.fround(0.6) / 2, playerHeight: Math.fround(1.8) })
}

/**
 * From 1.21.5 chat carries a checksum of the last 20 signed lines seen. The library takes them in the wrong order, and
 * is kicked from the 21st. A checksum of 0 is not checked. mineflayer issue 3838.
 * @param {any} client
 */
function sendNoChatChecksum (client) {
  const write = client.write.bind(client)
  client.write = (/** @type {string} */ name, /** @type {any} */ fields) => write(name, fields?.checksum ? { ...fields, checksum: 0 } : fields)
}

/**
 * From 1.20.5 an unsigned command acknowledges no chat, but the library counts it as if it did, and is kicked at its
 * next line. See the review of node-minecraft-protocol pull request 1525.
 * @param {any} bot
 */
function keepCountOfChatAfterCommands ({ _client: client, registry }) {
  const { chat } = client
  client.chat = (/** @type {string} */ line) => {
    const pending = client._lastSeenMessages?.pending
    chat(line)
    const isUnsigned = line.startsWith('/') && registry.supportFeature('seperateSignedChatCommandPacket') && !(client.profileKeys && client._session)
    if (isUnsigned) client._lastSeenMessages.pending = pending
  }
}

/**
 * From 1.20.5 an item's enchantments come in a form that the library's digging time fails on, and from 1.21 the server
 * chooses their numbers. mineflayer issue 3589.
 * @param {any} bot
 */
function readEnchantments (bot) {
  bot.enchantmentsOf = (/** @type {any} */ item) => {
    if (!item?.componentMap) return item?.enchants ?? []
    return (item.componentMap.get('enchantments')?.data.enchantments ?? [])
      .map((/** @type {any} */ { id, level }) => ({ name: bot.enchantmentNames?.[id] ?? bot.registry.enchantments[id]?.name, lvl: level }))
  }
  bot.digTime = (/** @type {any} */ block) => {
    const enchantments = [bot.heldItem, bot.inventory.slots[bot.getEquipmentDestSlot('head')]].flatMap(bot.enchantmentsOf)
    const isUnderWater = /water|seagrass|kelp/.test(bot._getBlockAtEyeLevel()?.name)
    return block.digTime(bot.heldItem?.type ?? null, bot.game.gameMode === 'creative', isUnderWater, !bot.entity.onGround, enchantments, bot.entity.effects)
  }
}

/** From 1.21.6 the number that the library sends to leave a bed means "stop sprinting". mineflayer pull request 4047. @param {any} bot */
function leaveBedByName (bot) {
  const actionId = namedValues(bot, 'entity_action', 'actionId')?.find(name => /sleeping|bed/.test(name)) ?? 2
  bot.wake = async () => bot._client.write('entity_action', { entityId: bot.entity.id, actionId, jumpBoost: 0 })
}

/**
 * In the game a window's lower part is the inventory itself. The library keeps a second copy, which stays empty if the
 * server sends only the container's slots, as Minestom does. No upstream report was found.
 * @param {any} bot
 */
function showInventoryInWindows (bot) {
  /** @param {number} slot */
  function copy (slot) {
    const { currentWindow: window, inventory } = bot
    if (!window || slot < inventory.inventoryStart || slot >= inventory.inventoryEnd) return
    const item = inventory.slots[slot]
    window.updateSlot(slot - inventory.inventoryStart + window.inventoryStart, item && Object.assign(Object.create(Object.getPrototypeOf(item)), item))
  }
  bot._client.on('open_window', () => bot.inventory.slots.forEach((/** @type {unknown} */ _, /** @type {number} */ slot) => copy(slot)))
  bot.inventory.on('updateSlot', copy)
}

/** minecraft-data files the ores under this "material" and leaves out the better pickaxes' speeds. @param {any} bot */
function mineOresWithAnyPickaxe ({ registry }) {
  registry.materials.incorrect_for_wooden_tool = registry.materials['mineable/pickaxe']
}

/** Before the login. @param {any} bot */
function workAroundEarly (bot) {
  sendNoChatChecksum(bot._client)
  bot._client.on('registry_data', (/** @type {any} */ { id, entries }) => {
    if (id === 'minecraft:enchantment') bot.enchantmentNames = entries.map((/** @type {any} */ { key }) => key.replace('minecraft:', ''))
  })
  bot.once('login', () => sizeAsTheGameHasIt(bot))
}

/** Once it has spawned. @param {any} bot */
function workAround (bot) {
  for (const mend of [keepCountOfChatAfterCommands, readEnchantments, leaveBedByName, showInventoryInWindows, mineOresWithAnyPickaxe]) mend(bot)
}

module.exports = { workAround, workAroundEarly, namedValues }
