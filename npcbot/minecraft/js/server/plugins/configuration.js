// From the handshake to the end of the configuration phase, in the order that the protocol's documentation gives.
const { data, VERSION } = require('../registry')
const { tags } = require('../tags')

const BRAND = 'npcbot'

/** @param {any} client @param {string} key @param {string[]} values */
const refuse = (client, key, ...values) => client.end(key, JSON.stringify({ translate: `multiplayer.disconnect.${key}`, with: values.length ? values : undefined }))

/** @type {Plugin['server']} */
exports.server = (serv, settings) => {
  serv.whitelist = settings.whitelist && new Set(settings.whitelist.map(name => name.toLowerCase()))

  serv._server.on('connection', (/** @type {any} */ client) => {
    client.on('error', (/** @type {Error} */ error) => console.error(`${client.username}: ${error.stack}`))
    client.on('settings', (/** @type {object} */ chosen) => { client.chosen = chosen })
    // minecraft-protocol hangs up on another version without a word, before there is a state in which to say one.
    client.prependOnceListener('set_protocol', (/** @type {any} */ { protocolVersion, nextState }) => {
      if (nextState === 1 || protocolVersion === data.version.version) return
      client.state = 'login'
      refuse(client, 'incompatible', VERSION)
      client.end = () => {}
    })
    const write = client.write.bind(client)
    client.write = (/** @type {string} */ name, /** @type {any} */ fields) => {
      // minecraft-protocol sends this play packet while the client is still logging in.
      if (name === 'server_data' && client.state !== 'play') return
      // And it gives this 64-bit field as a number, which is written as 0.
      if (name === 'keep_alive') fields = { keepAliveId: BigInt(fields.keepAliveId) }
      const refusal = name === 'success' && refusalOf(fields.username)
      if (refusal) refuse(client, refusal)
      else write(name, fields)
    }
  })

  /** @param {string} name */
  function refusalOf (name) {
    if (!/^\w{1,16}$/.test(name)) return 'invalid_player_data'
    if (serv.whitelist && !serv.whitelist.has(name.toLowerCase())) return 'not_whitelisted'
    return serv.players.length >= serv._server.maxPlayers && 'server_full'
  }

  serv._server.on('login', (/** @type {any} */ client) => {
    client.removeAllListeners('login_acknowledged')
    client.once('login_acknowledged', () => {
      client.state = 'configuration'
      client.write('custom_payload', { channel: 'minecraft:brand', data: Buffer.concat([Buffer.of(BRAND.length), Buffer.from(BRAND)]) })
      client.write('feature_flags', { features: ['minecraft:vanilla'] })
      client.write('select_known_packs', { packs: [{ namespace: 'minecraft', id: 'core', version: VERSION }] })
    })
    client.once('select_known_packs', () => {
      for (const registry of Object.values(data.loginPacket.dimensionCodec)) client.write('registry_data', registry)
      client.write('tags', { tags })
      client.write('finish_configuration', {})
    })
    client.once('finish_configuration', () => {
      client.state = 'play'
      serv.emit('configured', client)
    })
  })
}
