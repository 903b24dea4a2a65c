// Chat and whispers, with Mojang's rules on length, characters and spam.
const { sentId } = require('../registry')
const { toNbt } = require('../text')

const SPAM = { cost: 20, limit: 200 }
// eslint-disable-next-line no-control-regex
const ILLEGAL = /[\x00-\x1f\x7f§]/

/** @type {Plugin['server']} */
exports.server = serv => {
  /** Delivers a line as coming from a player, or from the server where there is none. */
  serv.deliver = (/** @type {Player} */ to, /** @type {Player | undefined} */ from, /** @type {string} */ kind, /** @type {string} */ message, /** @type {string | undefined} */ target) => {
    const type = { chatType: sentId('chat_type', kind) }
    const targetName = target === undefined ? undefined : toNbt(target)
    if (!from) return to.send('profileless_chat', { message: toNbt(message), type, name: toNbt('Rcon'), target: targetName })
    to.send('player_chat', {
      senderUuid: from.uuid,
      index: 0,
      plainMessage: message,
      timestamp: BigInt(Date.now()),
      salt: 0n,
      previousMessages: [],
      filterType: 0,
      type,
      networkName: toNbt(from.username),
      networkTargetName: targetName
    })
  }

  serv.command('msg tell w', (line, { player: from }) => {
    const targets = line.players()
    const message = line.rest()
    for (const to of targets) {
      if (from) serv.deliver(from, from, 'msg_command_outgoing', message, to.username)
      serv.deliver(to, from, 'msg_command_incoming', message)
    }
  }, { op: false })

  serv.command('say', (line, { player: from }) => {
    const message = line.rest()
    for (const to of serv.players) serv.deliver(to, from, 'say_command', message)
  })

  serv.command('tellraw', line => {
    const targets = line.players()
    const text = line.json()
    for (const to of targets) to.tell(text)
  })
}

/** @type {Plugin['player']} */
exports.player = (player, serv) => {
  let spam = 0
  player.on('tick', () => { spam = Math.max(0, spam - 1) })
  player.tell = text => player.send('system_chat', { content: toNbt(text), isActionBar: false })

  /** @param {string} text @param {number} longest */
  function allowed (text, longest) {
    spam += SPAM.cost
    if (ILLEGAL.test(text) || text.length > longest) player.kick({ translate: 'multiplayer.disconnect.illegal_characters' })
    else if (spam > SPAM.limit && !player.op) player.kick({ translate: 'disconnect.spam' })
    return serv.players.includes(player)
  }

  player._client.on('chat_message', (/** @type {any} */ { message }) => {
    if (allowed(message, 256)) for (const to of serv.players) serv.deliver(to, player, 'chat', message)
  })

  for (const packet of ['chat_command', 'chat_command_signed']) {
    player._client.on(packet, (/** @type {any} */ { command }) => {
      const answer = allowed(command, 32767) && serv.runCommand(command, player)
      if (answer) player.tell(answer)
    })
  }
}
