// A client with no game logic. It logs in, sends the packets that it is given one by one, and prints all that it saw.
const { setTimeout } = require('node:timers/promises')
const { createClient } = require('minecraft-protocol')

async function main ({ port, name, version = '1.21.3', send = [], keep = [] }) {
  const client = createClient({ host: '127.0.0.1', port, username: name, version, auth: 'offline' })
  const seen = []
  let stateId = 0
  client.on('packet', (fields, { name, state }) => {
    seen.push({ state, name, ...(keep.includes(name) && { fields }) })
    if (name === 'position') client.write('teleport_confirm', { teleportId: fields.teleportId })
    stateId = fields.stateId ?? stateId
  })
  client.on('error', error => seen.push({ name: 'error', fields: error.message }))
  const next = event => new Promise(resolve => client.once(event, resolve))
  const ended = next('end')
  await Promise.race([next('update_health'), ended])
  for (const [packet, fields] of send) {
    client.write(packet, { stateId, changedSlots: [], cursorItem: { itemCount: 0 }, sequence: 1, ...fields })
    client.write('client_command', { actionId: 'request_stats' })
    await Promise.race([next('statistics'), ended])
  }
  await setTimeout(300)
  const json = JSON.stringify(seen, (_, value) => typeof value === 'bigint' ? String(value) : value)
  process.stdout.write(json, () => process.exit(0))
}

main(JSON.parse(process.argv[2]))
